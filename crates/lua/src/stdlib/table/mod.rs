//! The `table` library. As in Lua 5.1, all of it reads and writes raw.

mod list;
mod sort;
mod storage;
mod visit;

pub(super) use storage::preload;

use super::add_library;
use crate::Machine;

pub(super) fn open(lua: &mut Machine) {
    let table = add_library(
        lua,
        "table",
        &[
            ("concat", list::concat),
            ("foreach", visit::foreach),
            ("foreachi", visit::foreachi),
            ("getn", list::getn),
            ("insert", list::insert),
            ("maxn", visit::maxn),
            ("remove", list::remove),
            ("sort", sort::sort),
        ],
    );
    if lua.features().extended_library {
        lua.register(table, &[("move", list::move_items)]);
    } else {
        lua.register(table, &[("setn", list::setn)]);
    }
}

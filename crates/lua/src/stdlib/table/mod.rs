//! The `table` library. As in Lua 5.1, all of it reads and writes raw.

mod list;
mod sort;
mod visit;

use super::add_library;
use crate::Machine;

pub(super) fn open(lua: &mut Machine) {
    add_library(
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
            ("setn", list::setn),
            ("sort", sort::sort),
        ],
    );
}

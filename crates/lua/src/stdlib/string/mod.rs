//! The `string` library, which is also what strings are indexed through.

mod bytes;
mod dump;
mod format;
mod gsub;
mod printf;
mod search;

pub(super) use dump::undump;

use super::add_library;
use crate::{Machine, Meta};

pub(super) fn open(lua: &mut Machine) {
    let string = add_library(
        lua,
        "string",
        &[
            ("byte", bytes::byte),
            ("char", bytes::char),
            ("dump", dump::dump),
            ("find", search::find),
            ("format", format::format),
            ("gmatch", search::gmatch),
            ("gsub", gsub::gsub),
            ("len", bytes::len),
            ("lower", bytes::lower),
            ("match", search::r#match),
            ("rep", bytes::rep),
            ("reverse", bytes::reverse),
            ("sub", bytes::sub),
            ("upper", bytes::upper),
        ],
    );
    lua.heap.set_field(string, "gfind", lua.heap.field(string, "gmatch"));
    let (metatable, any_string) = (lua.heap.new_table(), lua.heap.intern(""));
    lua.heap.set(metatable, Meta::Index, string);
    lua.heap.set_metatable(any_string.into(), Some(metatable));
}

//! The names that files had for their tables, which would otherwise go when each file has run.

use std::rc::Rc;

use lua::{Machine, State, TableRef, Text};
use rustc_hash::FxHashMap;

use crate::calls::file_run_by;

/// A program can run a file again and again, so the names need a limit.
const MAX_NAMES: usize = 10_000;

/// The top-level local that first held each table, by the table's serial number.
#[derive(Clone, Default)]
pub struct FileLocals(Rc<FxHashMap<u32, Text>>);

impl State for FileLocals {}

impl FileLocals {
    /// Notes the locals of the file whose top level is the innermost call, if it is returning.
    pub fn note_return(lua: &mut Machine) {
        if lua.calls().next().is_some_and(|call| call.is_returning()) {
            Self::note_calls(lua, 1);
        }
    }

    /// Notes the locals of the files among so many calls, from the innermost.
    pub fn note_calls(lua: &mut Machine, most: usize) {
        let files = lua.calls().take(most).filter(|call| file_run_by(lua, call).is_some());
        let locals = files.flat_map(|file| file.locals());
        let tables = locals.filter(|(name, held)| is_written(name) && held.as_table().is_some());
        let named: Vec<_> = tables
            .filter_map(|(name, held)| Some((lua.heap.serial(held)?, name.clone())))
            .collect();
        let known = &mut lua.state::<Self>().0;
        for (serial, name) in named {
            if known.len() < MAX_NAMES && !known.contains_key(&serial) {
                Rc::make_mut(known).insert(serial, name);
            }
        }
    }

    pub(super) fn name_of(lua: &Machine, table: TableRef) -> Option<&Text> {
        lua.existing_state::<Self>()?.0.get(&lua.heap.serial(table.into())?)
    }
}

/// Whether a local is in the source. A loop's hidden ones have names in brackets.
pub fn is_written(name: &[u8]) -> bool {
    !name.starts_with(b"(")
}

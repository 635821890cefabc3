//! The functions that a profile has met. All the closures of one definition count as one.

use lua::{Machine, TableRef, Text, Value};
use project::{Message, message};
use rustc_hash::FxHashMap;

use crate::function_name::FunctionName;
use crate::model::clip;

/// An index into `Functions::names`.
pub type FunctionId = usize;

/// The engine's own work in a frame, such as actions and physics. It calls all the rest.
pub const ENGINE: FunctionId = 0;
pub const COLLECTOR: FunctionId = 1;
/// Any native function that no library holds, such as the iterator from `gmatch`.
pub const UNNAMED_NATIVE: FunctionId = 2;

/// A file, and the line and offset at which a function begins in it.
type Definition = (Text, u32, u32);

pub struct Functions {
    pub names: Vec<FunctionName>,
    /// Code that the program has loaded from strings counts as one function, with no definition.
    written: FxHashMap<Option<Definition>, FunctionId>,
    /// By serial number.
    natives: FxHashMap<u32, FunctionId>,
    /// `tolua.getcfunction` makes a new function for the same method each time.
    natives_by_name: FxHashMap<String, FunctionId>,
    library_names: FxHashMap<u32, String>,
}

impl Functions {
    pub fn new(lua: &Machine) -> Functions {
        let names = [
            message!("(engine)", "（引擎）"),
            message!("(garbage collector)", "（垃圾回收）"),
            message!("(built-in function)", "（内置函数）"),
        ];
        Functions {
            names: names.map(FunctionName::placeless).into(),
            written: FxHashMap::default(),
            natives: FxHashMap::default(),
            natives_by_name: FxHashMap::default(),
            library_names: library_names(lua),
        }
    }

    pub fn identify(&mut self, lua: &Machine, function: Value) -> FunctionId {
        let Some(closure) = function.as_closure() else {
            return self.native(lua, function).unwrap_or(UNNAMED_NATIVE);
        };
        let (code, names) = (lua.proto(closure), &mut self.names);
        let definition = (code.chunk.owner != lua::Owner::Program)
            .then(|| (code.chunk.name.clone(), code.first_line, code.heading.start));
        *self.written.entry(definition).or_insert_with(|| {
            names.push(FunctionName::of(code));
            names.len() - 1
        })
    }

    fn native(&mut self, lua: &Machine, function: Value) -> Option<FunctionId> {
        let serial = lua.heap.serial(function)?;
        if let Some(&known) = self.natives.get(&serial) {
            return Some(known);
        }
        let name = bindings::method_title(lua, function);
        let name = name.or_else(|| self.library_names.remove(&serial))?;
        let names = &mut self.names;
        let id = *self.natives_by_name.entry(name).or_insert_with_key(|name| {
            names.push(FunctionName::placeless(Message::verbatim(name.clone())));
            names.len() - 1
        });
        self.natives.insert(serial, id);
        Some(id)
    }
}

/// The native functions among the globals and in the libraries, as in `print` and `table.sort`.
fn library_names(lua: &Machine) -> FxHashMap<u32, String> {
    const MAX_FIELDS: usize = 2_000;
    let heap = &lua.heap;
    let fields = |table: TableRef| {
        let pairs = heap[table].pairs().take(MAX_FIELDS);
        pairs.filter_map(|(key, value)| Some((&heap[key.as_string()?], value)))
    };
    let loaded = heap.field(lua.registry(), "_LOADED").as_table();
    let libraries = loaded.into_iter().chain([lua.globals()]).flat_map(fields);
    let mut names = FxHashMap::default();
    for (library, table) in libraries {
        let Some(table) = table.as_table() else { continue };
        for (key, function) in fields(table).filter(|(_, value)| value.as_native().is_some()) {
            names.entry(heap.serial(function).unwrap_or_default()).or_insert_with(|| {
                let is_global = table == lua.globals();
                if is_global { clip(key) } else { format!("{}.{}", clip(library), clip(key)) }
            });
        }
    }
    names
}

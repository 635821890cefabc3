//! The variables that functions have captured, and which functions share each one.

use lua::{CellRef, ClosureRef, Machine, Owner, Text, Value};
use rustc_hash::FxHashMap;

use super::holders::MAX_HOLDERS;
use super::names::Names;

/// The most functions that are named as sharing one variable, from the oldest.
const MAX_SHARERS_NAMED: usize = 4;

/// The project's functions, by the variables that they have captured. Two functions share an upvalue
/// when they have the same variable, and not merely the same name or value.
pub struct Captures<'a> {
    lua: &'a Machine,
    functions: FxHashMap<CellRef, Vec<ClosureRef>>,
}

impl<'a> Captures<'a> {
    pub fn of(lua: &'a Machine) -> Captures<'a> {
        let is_projects = |&it: &ClosureRef| lua.proto(it).chunk.owner == Owner::Project;
        let mut closures: Vec<_> =
            lua.heap.closures().take(MAX_HOLDERS).filter(is_projects).collect();
        closures.sort_by_key(|&it| lua.heap.serial(it.into()));
        let mut functions = FxHashMap::<_, Vec<_>>::default();
        for closure in closures {
            for cell in lua.upvalues(closure).filter_map(|it| lua.upvalue_cell(closure, it.0)) {
                functions.entry(cell).or_default().push(closure);
            }
        }
        Captures { lua, functions }
    }

    /// The names of the other functions that have `closure`'s upvalue `name`. A last "…" stands for more.
    pub fn sharers(&self, closure: ClosureRef, name: &Text) -> Vec<String> {
        let all = self.lua.upvalue_cell(closure, name).and_then(|cell| self.functions.get(&cell));
        let mut others = all.into_iter().flatten().filter(|&&other| other != closure);
        let named = others.by_ref().take(MAX_SHARERS_NAMED);
        let mut names: Vec<_> =
            named.map(|&it| Names(self.lua).function(Value::from(it))).collect();
        names.extend(others.next().map(|_| "…".to_owned()));
        names
    }
}

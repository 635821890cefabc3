//! What the names in a question mean.

use lua::{CellRef, Level, Machine, Owner, TableRef, Text, Value};
use project::{Language, message};
use runtime::Playback;

use super::enclosing::{LocalValue, enclosing_locals};
use super::file_scope::last_in_scope;
use crate::model::clip;

pub(super) struct Scope {
    /// The names that are not globals.
    pub variables: Vec<(Text, LocalValue)>,
    /// Where the others are looked up. `setfenv` and `module` give a function its own.
    pub environment: TableRef,
    pub varargs: Option<Vec<Value>>,
}

/// A name whose value cannot be told.
pub(super) enum UnresolvedName {
    Lost(Text),
    Ambiguous(Text),
}

impl UnresolvedName {
    pub fn text(&self, language: Language) -> String {
        let (UnresolvedName::Lost(name) | UnresolvedName::Ambiguous(name)) = self;
        let name = clip(name);
        match self {
            UnresolvedName::Lost(_) => message!("This function does not use the local {name}, so its value is out of reach. Step back to a line that uses it.", "这个函数没有用到局部变量 {name}，所以取不到它的值。请退回到用到它的那一行。").text(language),
            UnresolvedName::Ambiguous(_) => message!("Several functions have their own {name}. Pause inside the one that you mean.", "有多个函数各自带着一个 {name}。请先暂停在你想查看的那个函数里。").text(language),
        }
    }
}

impl Scope {
    /// A call's own locals and upvalues. That is the whole scope of a file's top level.
    pub fn own(lua: &Machine, call: Level, names: &[Text]) -> Scope {
        let function = call.function().and_then(Value::as_closure);
        let variable = |name: &Text| {
            let upvalue = || Some(lua.heap[lua.upvalue_cell(function?, name)?]);
            let local = call.locals().filter(|(own, _)| *own == name).last();
            Some((name.clone(), LocalValue::Value(local.map(|(_, value)| value).or_else(upvalue)?)))
        };
        Scope {
            variables: names.iter().filter_map(variable).collect(),
            environment: function.map_or(lua.globals(), |it| lua.heap[it].environment),
            varargs: call.varargs().map(<[Value]>::to_vec),
        }
    }

    /// Lua's own scope, as if the question were written where `call` stands.
    pub fn of_call(playback: &Playback, call: Level, names: &[Text]) -> Scope {
        let mut scope = Scope::own(playback.world().lua(), call, names);
        if let Some(function) = call.function().and_then(Value::as_closure) {
            scope.variables.extend(enclosing_locals(playback, function, scope.unbound(names)));
        }
        scope
    }

    /// With no call in progress, Lua has only globals. So that there is more to ask about, any
    /// other name may be a variable that the project's functions have captured.
    pub fn between_calls(playback: &Playback, names: &[Text]) -> Result<Scope, UnresolvedName> {
        let lua = playback.world().lua();
        let mut variables = Vec::new();
        for name in names.iter().filter(|name| lua.heap.field(lua.globals(), name).is_nil()) {
            let cell = captured(playback, name)?;
            variables.extend(cell.map(|cell| (name.clone(), LocalValue::Value(lua.heap[cell]))));
        }
        Ok(Scope { variables, environment: lua.globals(), varargs: None })
    }

    /// Those of `names` that are not its variables.
    pub fn unbound(&self, names: &[Text]) -> Vec<Text> {
        let is_bound = |name: &Text| self.variables.iter().any(|(own, _)| own == name);
        names.iter().filter(|name| !is_bound(name)).cloned().collect()
    }
}

/// The one captured variable of this name, or else the one among them that is a file's own.
fn captured(playback: &Playback, name: &Text) -> Result<Option<CellRef>, UnresolvedName> {
    let lua = playback.world().lua();
    let functions = lua.heap.closures().filter(|&it| lua.proto(it).chunk.owner == Owner::Project);
    let cells: Vec<_> = functions.filter_map(|function| lua.upvalue_cell(function, name)).collect();
    if cells.iter().all(|&cell| cell == cells[0]) {
        return Ok(cells.first().copied());
    }
    let past = last_in_scope(playback, std::slice::from_ref(name));
    match past.and_then(|past| past.world().lua().innermost_local(name)) {
        Some(local) => Ok(local.cell.filter(|cell| cells.contains(cell))),
        None => Err(UnresolvedName::Ambiguous(name.clone())),
    }
}

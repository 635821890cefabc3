//! One run of a solution, under watch.
//!
//! A check's own Lua runs inside the solution's world, so that it can try the solution's classes
//! on new input. It sees the main file's top-level locals and the program's globals. But any global
//! that was there before the program began, such as `type` or `tolua`, it sees as it was then.

use engine::Input;
use engine::nodes::label::Label;
use lens::calls::file_run_by;
use lens::hints::Hints;
use lens::lookup::{LookupKind, LookupObserver, ObservedLookup};
use lens::stage;
use lens::{Names, Role};
use lua::{Chunk, Machine, Owner, Searched, State, TableRef, Text, Tracer, Value};
use project::{Language, Project, message};
use runtime::LogKind;
use runtime::{Progress, Setup, World, files_of};
use rustc_hash::FxHashMap;

use super::spec::plainly;

/// The most instructions that one check may take, the main file's among them.
pub const MAX_CHECK_FUEL: u64 = 10_000_000;

/// What the checks' Lua will see. It lives in the machine, for the collector's sake, but no
/// program can reach it.
#[derive(Clone, Default)]
struct Scope {
    /// Starts as a copy of the globals and their libraries.
    environment: Option<TableRef>,
    locals: Vec<(Text, Value)>,
}

impl State for Scope {
    fn trace(&self, tracer: &mut Tracer) {
        tracer.values(self.environment);
        tracer.values(self.locals.iter().map(|&(_, value)| value));
    }
}

#[derive(Clone)]
pub struct Trial {
    world: World,
    main: String,
    fuel_limit: u64,
    lookups: LookupObserver,
    /// Who answered the last read of each key.
    answers: FxHashMap<String, String>,
    /// How much of the console was there before the part that is judged.
    first_entry: usize,
    /// Whether to follow lookups, which is slow.
    pub is_watching: bool,
}

impl Trial {
    /// Runs the main file.
    pub fn start(solution: &Project) -> Trial {
        let mut world = World::new(solution, files_of(solution), &Setup::headless(&Hints));
        let lua = world.lua_mut();
        lua.state::<Scope>().environment = Some(copy_globals(lua));
        let mut trial = Trial {
            fuel_limit: lua.fuel_used() + MAX_CHECK_FUEL,
            world,
            main: solution.main.clone(),
            lookups: LookupObserver::default(),
            answers: FxHashMap::default(),
            first_entry: 0,
            is_watching: true,
        };
        trial.finish();
        open_scope(trial.world.lua_mut());
        trial
    }

    pub fn play_frame(&mut self, inputs: &[Input]) {
        self.world.begin_frame(inputs);
        self.finish();
    }

    /// Runs a check's Lua, and describes its results.
    pub fn evaluate(&mut self, name: &str, code: &str) -> String {
        let chunk = Chunk::file(name, code.as_bytes().into(), Owner::Project);
        let lua = self.world.lua_mut();
        let environment = lua.state::<Scope>().environment;
        let Some((function, environment)) = lua.load(chunk).ok().zip(environment) else {
            return String::new();
        };
        lua.heap[function].environment = environment;
        // The program may end the run inside the call, and then there are no results.
        if !self.world.begin_call(function.into()) || !self.finish() {
            return String::new();
        }
        let results = self.world.lua().results().iter();
        let results: Vec<_> = results.map(|&value| self.describe(value)).collect();
        results.join(", ")
    }

    /// Leaves what has been printed and looked up so far out of the judgement.
    pub fn turn_page(&mut self) {
        self.answers.clear();
        self.first_entry = self.world.console().log.total();
    }

    /// Why the run cannot be judged, if it cannot.
    pub fn failure(&self, language: Language) -> Option<String> {
        let error = self.world.console().errors.entries().next();
        error.map(|error| error.text.clone()).or_else(|| {
            (self.world.progress() == Progress::Working).then(|| {
                message!(
                    "The program was still running after {MAX_CHECK_FUEL} instructions.",
                    "执行了 {MAX_CHECK_FUEL} 条指令之后，程序仍未结束。"
                )
                .text(language)
            })
        })
    }

    /// With a space for each tab.
    pub fn printed(&self) -> Vec<String> {
        let log = &self.world.console().log;
        let entries = log.entries().skip(self.first_entry.saturating_sub(log.dropped()));
        let prints = entries.filter(|entry| entry.kind == LogKind::Print);
        prints.map(|entry| entry.text.replace('\t', " ")).collect()
    }

    /// The text of each label that can be seen.
    pub fn shown(&self) -> Vec<String> {
        let engine = &self.world.host().engine;
        let (mut texts, mut pending) = (Vec::new(), stage::visible_scenes(engine));
        while let Some(id) = pending.pop() {
            if let Some(node) = engine.get(id).filter(|node| node.visible) {
                texts.extend(node.state::<Label>().map(|label| label.string()));
                pending.extend(node.children().rev());
            }
        }
        texts
    }

    pub fn answer_to(&self, key: &str) -> Option<&str> {
        self.answers.get(key).map(String::as_str)
    }

    /// Works until the frame or call is over. Says whether it returned.
    fn finish(&mut self) -> bool {
        while self.world.progress() == Progress::Working {
            let fuel_left = self.fuel_limit.saturating_sub(self.world.lua().fuel_used());
            if fuel_left == 0 {
                return false;
            } else if self.is_watching {
                self.world.step();
                self.note_locals();
                self.note_lookups();
            } else {
                self.world.run(fuel_left);
            }
        }
        self.world.lua().depth() == 0
    }

    /// The last time that the main file is the innermost call, it is about to end.
    fn note_locals(&mut self) {
        let lua = self.world.lua();
        let is_main = |call: &_| file_run_by(lua, call).and_then(Chunk::path) == Some(&self.main);
        let Some(call) = lua.paused_calls().next().filter(is_main) else {
            return;
        };
        let locals = call.locals().map(|(name, value)| (name.clone(), value)).collect();
        self.world.lua_mut().state::<Scope>().locals = locals;
    }

    fn note_lookups(&mut self) {
        self.lookups.follow(self.world.lua(), |at| at.chunk.owner == Owner::Project);
        let is_read =
            |lookup: &&ObservedLookup| lookup.kind == LookupKind::Read && !lookup.hops.is_empty();
        for lookup in self.lookups.closed().iter().filter(is_read) {
            let key = Names(self.world.lua()).key(lookup.key);
            self.answers.insert(key, answered_by(self.world.lua_mut(), lookup));
        }
    }

    fn describe(&self, value: Value) -> String {
        let lua = self.world.lua();
        match bindings::object_of(lua, value) {
            Some(id) if self.world.host().engine.objects.is_alive(id) => "alive".to_owned(),
            Some(_) => "freed".to_owned(),
            None if lua.heap.serial(value).is_some() => value.type_name().to_owned(),
            None => plainly(lua, value),
        }
    }
}

/// A class or a table by its name, or else `object`, `peer`, `function` or `nil`.
fn answered_by(lua: &mut Machine, lookup: &ObservedLookup) -> String {
    let last = lookup.hops.len() - 1;
    let variable = match lookup.hops[last].place {
        Searched::Table(table) => {
            let mut locals = lua.state::<Scope>().locals.iter();
            locals.find(|(_, value)| *value == table.into()).map(|(name, _)| name.clone())
        }
        _ => None,
    };
    if lookup.result.is_none_or(Value::is_nil) {
        return "nil".to_owned();
    }
    let (names, hop) = (Names(lua), lookup.hops[last]);
    let other_variable = || match hop.place {
        Searched::Table(table) if names.class_of(table).is_none() => names.variable_holding(table),
        _ => None,
    };
    let name = || names.of_hop(lookup, last, Language::En).1;
    match (names.documented_role(hop), variable) {
        (Role::Object, _) => "object".to_owned(),
        (Role::Peer, _) => "peer".to_owned(),
        (Role::Function, _) => "function".to_owned(),
        (Role::Table, Some(name)) => String::from_utf8_lossy(&name).into_owned(),
        (Role::Table, None) => other_variable().unwrap_or_else(name),
        (Role::Class | Role::Native, _) => name(),
    }
}

/// The globals, with a copy of each library among them.
fn copy_globals(lua: &mut Machine) -> TableRef {
    const LIBRARIES: [&str; 8] =
        ["coroutine", "debug", "display", "math", "os", "string", "table", "tolua"];
    let copy = shallow_copy(lua, lua.globals());
    for name in LIBRARIES {
        if let Some(library) = lua.heap.field(copy, name).as_table() {
            let library = shallow_copy(lua, library);
            lua.heap.set_field(copy, name, library);
        }
    }
    copy
}

fn shallow_copy(lua: &mut Machine, table: TableRef) -> TableRef {
    let copy = lua.heap.new_table();
    for (key, value) in Vec::from_iter(lua.heap[table].pairs()) {
        lua.heap.set(copy, key, value);
    }
    copy
}

/// Lets the program's own names into the checks' environment, behind those that are there.
fn open_scope(lua: &mut Machine) {
    let Scope { environment, locals } = lua.state::<Scope>().clone();
    let Some(environment) = environment else {
        return;
    };
    for (name, value) in locals.into_iter().rev() {
        if lua.heap.field(environment, &name).is_nil() {
            lua.heap.set_field(environment, &name, value);
        }
    }
    let metatable = lua.heap.new_table();
    lua.heap.set_field(metatable, "__index", lua.globals());
    lua.heap.set_metatable(environment.into(), Some(metatable));
}

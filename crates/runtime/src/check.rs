//! The part of a run that a lesson's check adds: Lua of its own, before the frames and after them.
//!
//! The world makes those calls itself, as the last thing in frame 0 and in the check's last frame.
//! So a check's run replays like any other, and the lens shows the very run that was marked.
//!
//! A check's Lua sees the main file's top-level locals and the program's globals. But any global
//! that was there before the program began, such as `type` or `tolua`, it sees as it was then.

use std::rc::Rc;

use lua::{Chunk, Level, Machine, Owner, State, Status, TableRef, Text, Tracer, Value};
use serde::{Deserialize, Serialize};

use super::monitor::{Monitor, report_syntax_error};
use super::world::Progress;

/// The most instructions that one check may take, the main file's among them.
pub const MAX_CHECK_FUEL: u64 = 10_000_000;

/// The names under which a check's Lua appears in errors and in the editor.
pub const PREPARE_FILE: &str = "(prepare).lua";
pub const PROBE_FILE: &str = "(probe).lua";

/// What a check does to a run, besides giving it inputs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CheckScript {
    pub title: String,
    pub prepare: Option<String>,
    pub frames: u32,
    pub probe: Option<String>,
}

impl CheckScript {
    pub fn source(&self, path: &str) -> Option<&str> {
        match path {
            PREPARE_FILE => self.prepare.as_deref(),
            PROBE_FILE => self.probe.as_deref(),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckStage {
    Main,
    /// `prepare`, and then the frames.
    Frames,
    Probe,
    /// The program may play on, as it would with no check.
    Over,
    OutOfFuel,
}

/// How far a world has got with its check.
#[derive(Clone)]
pub struct CheckRun {
    pub script: Rc<CheckScript>,
    pub stage: CheckStage,
    fuel_limit: u64,
    /// The file to call at the next step. Until then the last call's end stays to be looked at.
    due: Option<&'static str>,
    /// A program that has ended gets no more frames, though the check's Lua still runs.
    has_ended: bool,
}

/// What the check's Lua will see. It lives in the machine, for the collector's sake.
#[derive(Clone, Default)]
struct Scope {
    /// Starts as a copy of the globals and their libraries.
    environment: Option<TableRef>,
    /// The main file, until its locals have been let into the environment.
    main: Option<Rc<str>>,
    locals: Vec<(Text, Value)>,
}

impl State for Scope {
    fn trace(&self, tracer: &mut Tracer) {
        tracer.values(self.environment);
        tracer.values(self.locals.iter().map(|&(_, value)| value));
    }
}

impl Scope {
    /// The locals of a call, if it is the main file's top level.
    fn locals_in(&self, lua: &Machine, call: Level) -> Option<Vec<(Text, Value)>> {
        let (main, code) = (self.main.as_deref()?, lua.proto(call.function()?.as_closure()?));
        let is_main = code.is_top_level()
            && code.chunk.owner == Owner::Project
            && code.chunk.path() == Some(main);
        is_main.then(|| call.locals().map(|(name, value)| (name.clone(), value)).collect())
    }
}

/// The top-level locals of a checked run's main file: as they are, or as they were when it returned.
pub fn main_locals(lua: &Machine) -> Vec<(Text, Value)> {
    let Some(scope) = lua.existing_state::<Scope>() else { return Vec::new() };
    let running = lua.paused_calls().find_map(|call| scope.locals_in(lua, call));
    running.unwrap_or_else(|| scope.locals.clone())
}

/// At a probe, keeps the main file's locals if it is about to return and lose them.
pub(super) fn note_return(lua: &mut Machine) {
    let locals = lua
        .existing_state::<Scope>()
        .and_then(|scope| scope.locals_in(lua, lua.calls().next().filter(Level::is_returning)?));
    if let Some(locals) = locals {
        lua.state::<Scope>().locals = locals;
    }
}

impl CheckRun {
    pub(super) fn new(script: Rc<CheckScript>, main: &str, lua: &mut Machine) -> CheckRun {
        let environment = Some(copy_globals(lua));
        *lua.state() = Scope { environment, main: Some(main.into()), locals: Vec::new() };
        CheckRun {
            script,
            stage: CheckStage::Main,
            fuel_limit: lua.fuel_used() + MAX_CHECK_FUEL,
            due: None,
            has_ended: false,
        }
    }

    pub(super) fn run(&mut self, lua: &mut Machine, fuel: u64) -> Status {
        let limit = match self.stage {
            CheckStage::Over | CheckStage::OutOfFuel => u64::MAX,
            _ => self.fuel_limit,
        };
        // Compiling a call that is due uses some of the fuel.
        let deadline = lua.fuel_used().saturating_add(fuel).min(limit);
        self.advance(lua, |lua| lua.run(deadline.saturating_sub(lua.fuel_used())))
    }

    pub(super) fn step(&mut self, lua: &mut Machine) -> Status {
        self.advance(lua, Machine::step)
    }

    fn advance(&mut self, lua: &mut Machine, go: impl FnOnce(&mut Machine) -> Status) -> Status {
        self.begin_due_call(lua);
        let status = go(lua);
        if self.stage == CheckStage::Main && status != Status::Paused {
            open_scope(lua);
        }
        status
    }

    /// Says whether the fuel has just run out. The run must then end.
    pub(super) fn runs_out(&mut self, lua: &Machine) -> bool {
        let is_out = self.stage != CheckStage::Over && lua.fuel_used() >= self.fuel_limit;
        if is_out {
            self.stage = CheckStage::OutOfFuel;
        }
        is_out
    }

    /// What becomes of a world that has finished a frame or a call, and would be at `progress`.
    pub(super) fn go_on(&mut self, lua: &Machine, frame: u32, progress: Progress) -> Progress {
        self.has_ended |= progress == Progress::Ended;
        // After an error the check has failed, and its Lua would only add errors that follow from it.
        let is_sound = Monitor::of(lua).console.errors.total() == 0;
        loop {
            let frames_are_over = self.has_ended || frame >= self.script.frames;
            let (next, file) = match self.stage {
                CheckStage::Main => (CheckStage::Frames, Some(PREPARE_FILE)),
                CheckStage::Frames if frames_are_over => (CheckStage::Probe, Some(PROBE_FILE)),
                CheckStage::Probe => (CheckStage::Over, None),
                _ if self.has_ended => return Progress::Ended,
                _ => return Progress::BetweenFrames,
            };
            self.stage = next;
            self.due = file.filter(|file| is_sound && self.script.source(file).is_some());
            if self.due.is_some() {
                return Progress::Working;
            }
        }
    }

    fn begin_due_call(&mut self, lua: &mut Machine) {
        let Some(file) = self.due.take() else { return };
        let source = self.script.source(file).unwrap_or_default();
        match lua.load(Chunk::file(file, source.as_bytes().into(), Owner::Project)) {
            Ok(function) => {
                let environment = lua.state::<Scope>().environment;
                lua.heap[function].environment = environment.unwrap_or(lua.globals());
                lua.start(function.into(), &[]);
            }
            Err(error) => report_syntax_error(lua, &error),
        }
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

/// Lets the program's own names into the check's environment, behind those that are there.
fn open_scope(lua: &mut Machine) {
    // A main file that has ended in `os.exit` never came to a return, and its call still stands.
    let locals = main_locals(lua);
    let scope = lua.state::<Scope>();
    (scope.main, scope.locals) = (None, locals.clone());
    let Some(environment) = scope.environment else { return };
    for (name, value) in locals.into_iter().rev() {
        if lua.heap.field(environment, &name).is_nil() {
            lua.heap.set_field(environment, &name, value);
        }
    }
    let metatable = lua.heap.new_table();
    lua.heap.set_field(metatable, "__index", lua.globals());
    lua.heap.set_metatable(environment.into(), Some(metatable));
}

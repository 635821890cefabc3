//! The part of a run that a lesson's check adds: Lua of its own, before the frames and after them.
//!
//! The world makes those calls itself, as the last thing in frame 0 and in the check's last frame.
//! So a check's run replays like any other, and the lens shows the very run that was marked.
//!
//! A check's Lua sees the main file's top-level locals and the program's globals. But any global
//! that was there before the program began, such as `type` or `tolua`, it sees as it was then.

use std::rc::Rc;

use lua::{Chunk, Machine, Owner, State, Status, TableRef, Text, Tracer, Value};
use serde::{Deserialize, Serialize};

use super::monitor::Monitor;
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
    main: Rc<str>,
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
    locals: Vec<(Text, Value)>,
}

impl State for Scope {
    fn trace(&self, tracer: &mut Tracer) {
        tracer.values(self.environment);
        tracer.values(self.locals.iter().map(|&(_, value)| value));
    }
}

/// The top-level locals of a checked run's main file, as they were when it last ran.
pub fn main_locals(lua: &Machine) -> &[(Text, Value)] {
    lua.existing_state::<Scope>().map_or(&[], |scope| &scope.locals)
}

impl CheckRun {
    pub(super) fn new(script: Rc<CheckScript>, main: &str, lua: &mut Machine) -> CheckRun {
        lua.state::<Scope>().environment = Some(copy_globals(lua));
        CheckRun {
            script,
            stage: CheckStage::Main,
            main: main.into(),
            fuel_limit: lua.fuel_used() + MAX_CHECK_FUEL,
            due: None,
            has_ended: false,
        }
    }

    pub(super) fn run(&mut self, lua: &mut Machine, fuel: u64) -> Status {
        let deadline = lua.fuel_used().saturating_add(fuel);
        match self.stage {
            CheckStage::Over | CheckStage::OutOfFuel => lua.run(fuel),
            CheckStage::Main if deadline >= self.fuel_limit && self.spends_all(lua) => {
                Status::Paused
            }
            // Only a step at a time shows the main file's locals before they are gone.
            CheckStage::Main => {
                let mut status = Status::Paused;
                while matches!(status, Status::Paused)
                    && lua.fuel_used() < deadline.min(self.fuel_limit)
                {
                    status = self.step(lua);
                }
                status
            }
            CheckStage::Frames | CheckStage::Probe => {
                self.begin_due_call(lua);
                lua.run(deadline.min(self.fuel_limit).saturating_sub(lua.fuel_used()))
            }
        }
    }

    pub(super) fn step(&mut self, lua: &mut Machine) -> Status {
        self.begin_due_call(lua);
        let status = lua.step();
        match (self.stage, &status) {
            (CheckStage::Main, Status::Paused) => self.note_locals(lua),
            (CheckStage::Main, _) => open_scope(lua),
            _ => {}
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

    /// Goes straight to the fuel's end, if the main file never finishes. Its locals are then of no use.
    fn spends_all(&self, lua: &mut Machine) -> bool {
        let mut ahead = lua.clone();
        let fuel = self.fuel_limit.saturating_sub(lua.fuel_used());
        let is_endless = matches!(ahead.run(fuel), Status::Paused);
        if is_endless {
            *lua = ahead;
        }
        is_endless
    }

    fn begin_due_call(&mut self, lua: &mut Machine) {
        let Some(file) = self.due.take() else { return };
        let source = self.script.source(file).unwrap_or_default();
        let loaded = lua.load(Chunk::file(file, source.as_bytes().into(), Owner::Project));
        // A lesson's Lua was compiled when it was read. A link's may be anything.
        if let Some((function, environment)) = loaded.ok().zip(lua.state::<Scope>().environment) {
            lua.heap[function].environment = environment;
            lua.start(function.into(), &[]);
        }
    }

    /// The last time that the main file is the innermost call, it is about to end.
    fn note_locals(&self, lua: &mut Machine) {
        let call = lua.paused_calls().next().filter(|call| {
            let code = call.function().and_then(|it| it.as_closure()).map(|it| lua.proto(it));
            code.is_some_and(|code| {
                code.is_top_level()
                    && code.chunk.owner == Owner::Project
                    && code.chunk.path() == Some(&self.main)
            })
        });
        let Some(call) = call else { return };
        let locals = call.locals().map(|(name, value)| (name.clone(), value)).collect();
        lua.state::<Scope>().locals = locals;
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

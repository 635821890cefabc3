//! One program at one moment.

use std::rc::Rc;

use bindings::EngineHost;
use engine::{Engine, Files, FixedMetrics, Input, TextMeasure};
use lua::{Chunk, Flavor, Halt, Machine, Owner, Status, Value, stdlib};
use project::{Dialect, Framework, Project};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::booted::Booted;
use super::check::{self, CheckRun, CheckScript, CheckStage, MAX_CHECK_FUEL};
use super::console::Console;
use super::monitor::{Monitor, notify_watcher, report_error, report_syntax_error};
use super::saved::SavedData;
use super::time_zone::TimeZone;
use super::watcher::{WatchEvent, Watcher};
use crate::framework;

/// The most instructions that one frame or the main file may take, where nobody can press Pause.
pub const MAX_FRAME_FUEL: u64 = 500_000_000;

/// All that a run takes from outside, besides its inputs.
#[derive(Clone)]
pub struct Setup {
    pub seed: u32,
    /// Seconds since 1970.
    pub start_time: f64,
    pub zone: TimeZone,
    pub saved: SavedData,
    pub text_measure: Rc<dyn TextMeasure>,
    /// Whether `MAX_FRAME_FUEL` applies.
    pub limits_frames: bool,
    pub watcher: &'static dyn Watcher,
    pub check: Option<Rc<CheckScript>>,
}

impl Setup {
    /// The same on every run: the first second of 2015 in UTC, and fixed metrics.
    pub fn headless(watcher: &'static dyn Watcher) -> Setup {
        Setup {
            seed: 1,
            start_time: 1_420_070_400.0,
            zone: TimeZone::default(),
            saved: SavedData::default(),
            text_measure: Rc::new(FixedMetrics),
            limits_frames: true,
            watcher,
            check: None,
        }
    }
}

/// A point in a run. Every step of the machine leads to a later one.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify,
)]
pub struct Moment {
    pub fuel: u64,
    /// Steps taken since the fuel last changed. Only the hops of a lookup are free.
    pub hops: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// In the middle of the main file or a frame.
    Working,
    BetweenFrames,
    Ended,
}

/// A machine with its engine. A clone is a checkpoint.
pub struct World {
    lua: Machine,
    dialect: Dialect,
    progress: Progress,
    /// The frame under way or last finished. The main file is frame 0.
    frame: u32,
    frame_began: u64,
    first_serial: u32,
    hops: u32,
    limits_frames: bool,
    check: Option<CheckRun>,
}

lua::clone_by_field!(World {
    lua,
    dialect,
    progress,
    frame,
    frame_began,
    first_serial,
    hops,
    limits_frames,
    check,
});

pub fn flavor_of(dialect: Dialect) -> Flavor {
    if dialect == Dialect::Plain { Flavor::Standard } else { Flavor::LuaJit }
}

/// A project's files as the engine finds them.
pub fn files_of(project: &Project) -> Files {
    with_search_paths(Files::new(project.files.iter().map(|it| (&it.path, &it.bytes[..]))), project)
}

pub(super) fn with_search_paths(mut files: Files, project: &Project) -> Files {
    // Paths beyond the engine's limit are of no use to the program either.
    let _ = project.search_paths.iter().try_for_each(|path| files.search_paths.add(path, false));
    files
}

pub(super) fn report(lua: &mut Machine, error: Value) {
    let mut message = Vec::new();
    lua.heap.write_plainly(error, &mut message);
    report_error(lua, &message);
}

fn on_probe(lua: &mut Machine) -> bool {
    check::note_return(lua);
    Monitor::of(lua).watcher.is_none_or(|watcher| watcher.probe(lua))
}

impl World {
    /// A world that is about to run the project's main file. `files` are its `files_of`.
    pub fn new(project: &Project, files: Files, setup: &Setup) -> World {
        let source = files.get(&project.main).map(|file| file.bytes).unwrap_or_default();
        let Booted { mut lua, run_main } = Booted::for_project(project, &files);
        let host = lua.host_mut::<EngineHost>();
        let (zone, start_time) = (setup.zone.clone(), setup.start_time);
        host.start_time = start_time;
        host.zone_at = Rc::new(move |time| zone.at(time, start_time));
        host.engine.set_project(files, setup.text_measure.clone());
        *lua.state() = stdlib::Random::new(setup.seed);
        setup.saved.copy_into(&mut lua);
        if project.framework == Framework::Project {
            framework::prefer_project(&mut lua);
        }

        let check = setup.check.clone().map(|it| CheckRun::new(it, &project.main, &mut lua));
        let first_serial = lua.heap.objects_made() + 1;
        Monitor::of_mut(&mut lua).watcher = Some(setup.watcher);
        lua.watch_probes(on_probe);
        setup.watcher.start(&mut lua, project);

        let progress = match lua.load(Chunk::file(&project.main, source, Owner::Project)) {
            Ok(main) => {
                match run_main {
                    Some(run_main) => bindings::start_chunk(&mut lua, run_main, &[main.into()]),
                    None => bindings::start_chunk(&mut lua, main.into(), &[]),
                }
                Progress::Working
            }
            Err(error) => {
                report_syntax_error(&mut lua, &error);
                notify_watcher(&mut lua, WatchEvent::Syntax(&error));
                Progress::Ended
            }
        };
        let (dialect, limits_frames) = (project.dialect, setup.limits_frames);
        World {
            frame_began: lua.fuel_used(),
            lua,
            dialect,
            progress,
            first_serial,
            frame: 0,
            hops: 0,
            limits_frames,
            check,
        }
    }

    /// The serial number of the program's first object. Older ones are the libraries'.
    pub fn first_serial(&self) -> u32 {
        self.first_serial
    }

    pub fn lua(&self) -> &Machine {
        &self.lua
    }

    pub fn host(&self) -> &EngineHost {
        self.lua.host()
    }

    pub fn monitor(&self) -> &Monitor {
        Monitor::of(&self.lua)
    }

    pub fn console(&self) -> &Console {
        &self.monitor().console
    }

    /// The engine, unless the dialect has none.
    pub fn engine(&self) -> Option<&Engine> {
        (self.dialect != Dialect::Plain).then(|| &self.host().engine)
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// Whether it has come to the end of this frame or a later one, or of the whole run.
    pub fn has_finished(&self, frame: u32) -> bool {
        match self.progress {
            Progress::Working => false,
            Progress::BetweenFrames => self.frame >= frame,
            Progress::Ended => true,
        }
    }

    pub fn moment(&self) -> Moment {
        Moment { fuel: self.lua.fuel_used(), hops: self.hops }
    }

    pub fn saved(&self) -> SavedData {
        SavedData::of(&self.lua)
    }

    /// About how much memory a clone takes.
    pub fn size(&self) -> usize {
        self.lua.heap.size() + self.host().engine.size()
    }

    /// A clone, in the memory of an `old` one if there is one to spare. That saves allocating, and
    /// copying the tables that the two have in common.
    pub(super) fn clone_over(&self, old: Option<World>) -> World {
        let Some(mut world) = old else { return self.clone() };
        world.clone_from(self);
        world
    }

    /// A machine to try things on, with no effect on this world.
    pub fn scratch_copy(&self) -> Machine {
        self.lua.clone()
    }

    /// For trials on a copy. A change here cannot be replayed.
    pub fn lua_mut(&mut self) -> &mut Machine {
        &mut self.lua
    }

    pub fn check(&self) -> Option<&CheckRun> {
        self.check.as_ref()
    }

    /// Goes on with another check, from just after the main file. So checks share that one run.
    pub fn switch_check(&mut self, script: Rc<CheckScript>) {
        if let Some(check) = self.check.as_mut().filter(|it| it.stage != CheckStage::OutOfFuel) {
            (check.script, check.stage) = (script, CheckStage::Main);
            self.progress = check.go_on(&self.lua, self.frame, self.progress);
        }
    }

    /// For tests: a missed root then shows at once.
    pub fn collect_at_every_chance(&mut self) {
        self.lua.collect_at_every_chance();
    }

    /// Begins the next frame, if the last one is over.
    pub fn begin_frame(&mut self, inputs: &[Input]) {
        if self.progress == Progress::BetweenFrames {
            (self.frame, self.frame_began) = (self.frame + 1, self.lua.fuel_used());
            self.progress = Progress::Working;
            Monitor::of_mut(&mut self.lua).journal.frame = self.frame;
            bindings::start_frame(&mut self.lua, inputs);
        }
    }

    /// Goes on with the current frame for about this much fuel.
    pub fn run(&mut self, fuel: u64) -> Progress {
        self.advance(|lua, check| match check {
            Some(check) => check.run(lua, fuel),
            None => lua.run(fuel),
        })
    }

    /// Goes on by one instruction or hop. The machine's `events` then say what it did.
    pub fn step(&mut self) -> Progress {
        self.advance(|lua, check| match check {
            Some(check) => check.step(lua),
            None => lua.step(),
        })
    }

    fn advance(
        &mut self,
        go: impl FnOnce(&mut Machine, Option<&mut CheckRun>) -> Status,
    ) -> Progress {
        if self.progress != Progress::Working {
            return self.progress;
        }
        let before = self.lua.fuel_used();
        let status = go(&mut self.lua, self.check.as_mut());
        self.hops = if self.lua.fuel_used() == before { self.hops + 1 } else { 0 };
        self.progress = match status {
            Status::Paused if self.is_overlong() => self.end_with(self.overlong_message()),
            Status::Paused if self.check.as_mut().is_some_and(|it| it.runs_out(&self.lua)) => {
                self.end_with(format!("the check ran past its {MAX_CHECK_FUEL} instructions"))
            }
            Status::Paused => Progress::Working,
            Status::Finished => self.after_frame(),
            // Callbacks are protected, so this is a finalizer's error between two of them.
            Status::Failed(error) => {
                report(&mut self.lua, error);
                self.after_frame()
            }
            Status::Halted(Halt::Limit(message)) => self.end_with(message),
            Status::Halted(Halt::Exit(_)) => Progress::Ended,
        };
        if self.progress != Progress::Working {
            Monitor::of_mut(&mut self.lua).console.flush();
            notify_watcher(&mut self.lua, WatchEvent::FrameEnded(self.frame));
            if let Some(check) = &mut self.check {
                self.progress = check.go_on(&self.lua, self.frame, self.progress);
            }
        }
        self.progress
    }

    fn after_frame(&self) -> Progress {
        let has_more = self.engine().is_some() && !self.host().has_ended();
        if has_more { Progress::BetweenFrames } else { Progress::Ended }
    }

    fn is_overlong(&self) -> bool {
        self.limits_frames && self.lua.fuel_used() - self.frame_began > MAX_FRAME_FUEL
    }

    fn overlong_message(&self) -> String {
        let what = match self.frame {
            0 => "the main file".to_owned(),
            frame => format!("frame {frame}"),
        };
        format!("{what} ran past the limit of {} million instructions", MAX_FRAME_FUEL / 1_000_000)
    }

    /// Ends the run with an error at the innermost place in the user's own files.
    fn end_with(&mut self, problem: String) -> Progress {
        let place = self.lua.locations().find(|at| at.chunk.owner == Owner::Project);
        let prefix =
            place.map(|at| [at.chunk.short_name(), format!(":{}: ", at.line).into()].concat());
        report_error(&mut self.lua, &[prefix.unwrap_or_default(), problem.into()].concat());
        Progress::Ended
    }
}

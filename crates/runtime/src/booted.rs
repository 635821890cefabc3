//! A machine with a dialect's framework loaded, before it knows anything of a project.
//!
//! Loading the framework is most of the time that starting a snippet takes, and the page starts
//! one whenever typing pauses. So the last such machine is kept, and every run begins as its clone.

use std::cell::RefCell;
use std::rc::Rc;

use bindings::EngineHost;
use engine::{Engine, Files, FixedMetrics, Size};
use lua::{Machine, Status, Value, stdlib};
use project::{Dialect, Framework, Project, Resolution};

use super::journal;
use super::monitor::Monitor;
use super::world::flavor_of;
use crate::framework;

/// All that loading the framework depends on.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    dialect: Dialect,
    resolution: Option<Resolution>,
    has_own_framework: bool,
}

thread_local! {
    static LAST: RefCell<Option<(Key, Booted)>> = const { RefCell::new(None) };
}

#[derive(Clone)]
pub struct Booted {
    pub lua: Machine,
    /// The framework's function that runs a main file, if the dialect has a framework.
    pub run_main: Option<Value>,
}

impl Booted {
    pub fn for_project(project: &Project, files: &Files) -> Booted {
        let Project { dialect, resolution, .. } = *project;
        let has_own_framework = project.framework == Framework::Project
            && framework::has_whole_framework(dialect.generation(), files);
        let key = Key { dialect, resolution, has_own_framework };
        LAST.with_borrow_mut(|last| {
            last.take_if(|(known, _)| *known != key);
            last.get_or_insert_with(|| (key, Booted::new(key))).1.clone()
        })
    }

    fn new(Key { dialect, resolution, has_own_framework }: Key) -> Booted {
        let mut engine = Engine::new(dialect.generation(), Files::default(), Rc::new(FixedMetrics));
        if let Some(Resolution { width, height }) = resolution {
            engine.view.pin_frame_size(Size::new(width as f32, height as f32));
        }
        let mut lua = Machine::new(flavor_of(dialect), EngineHost::new(engine, Monitor::default()));
        stdlib::open(&mut lua);
        if dialect == Dialect::Plain {
            framework::install(&mut lua, None);
            return Booted { lua, run_main: None };
        }
        bindings::install(&mut lua);
        journal::watch_constructors(&mut lua);
        framework::install(&mut lua, Some(dialect.generation()));
        let run_main = require(&mut lua, framework::BOOT_MODULE);
        if !has_own_framework {
            require(&mut lua, framework::SETUP_MODULE);
        }
        Booted { lua, run_main }
    }
}

fn require(lua: &mut Machine, module: &str) -> Option<Value> {
    let module = lua.string(module);
    lua.start(lua.heap.field(lua.globals(), "require"), &[module.into()]);
    if let Status::Failed(error) = lua.run(u64::MAX) {
        super::world::report(lua, error);
        return None;
    }
    lua.results().first().copied()
}

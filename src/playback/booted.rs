//! A machine with a dialect's framework loaded, before it knows anything of a project.
//!
//! Loading the framework is most of the time that starting a snippet takes, and the page starts
//! one whenever typing pauses. So the last such machine is kept, and every run begins as its clone.

use std::cell::RefCell;
use std::rc::Rc;

use super::world::flavor_of;
use crate::bindings::{self, Runtime};
use crate::engine::{Engine, Files, FixedMetrics, Size};
use crate::framework;
use crate::lua::{Machine, Status, Value, stdlib};
use crate::project::{Dialect, Project, Resolution};

/// All that loading the framework depends on.
type Key = (Dialect, Option<Resolution>);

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
    pub fn for_project(project: &Project) -> Booted {
        let key = (project.dialect, project.resolution);
        LAST.with_borrow_mut(|last| {
            last.take_if(|(known, _)| *known != key);
            last.get_or_insert_with(|| (key, Booted::new(key))).1.clone()
        })
    }

    fn new((dialect, resolution): Key) -> Booted {
        let mut engine = Engine::new(dialect.generation(), Files::default(), Rc::new(FixedMetrics));
        if let Some(Resolution { width, height }) = resolution {
            engine.view.pin_frame_size(Size::new(width as f32, height as f32));
        }
        let mut lua = Machine::new(flavor_of(dialect), Runtime::new(engine, 0.0));
        stdlib::open(&mut lua);
        if dialect == Dialect::Plain {
            bindings::install_loader(&mut lua);
            return Booted { lua, run_main: None };
        }
        bindings::install(&mut lua);
        framework::install(&mut lua, dialect.generation());
        let module = lua.string(framework::BOOT_MODULE);
        lua.start(lua.heap.field(lua.globals(), "require"), &[module.into()]);
        if let Status::Failed(error) = lua.run(u64::MAX) {
            super::world::report(&mut lua, error);
            return Booted { lua, run_main: None };
        }
        let run_main = lua.results().first().copied();
        Booted { lua, run_main }
    }
}

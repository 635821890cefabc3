//! What the rules know of the project, besides its running code.

use std::rc::Rc;

use crate::lua::{Machine, State};
use crate::project::{Dialect, File, Project};

/// Whether a piece of Lua runs without an error in a dialect, on a machine of its own.
pub type DialectTest = fn(Dialect, &str) -> bool;

#[derive(Clone)]
pub struct Setting {
    /// The project's settings and the paths of its scripts. Their bytes are with the engine.
    pub outline: Rc<Project>,
    pub(super) runs_in: DialectTest,
}

impl Default for Setting {
    fn default() -> Self {
        Self { outline: Rc::default(), runs_in: |_, _| false }
    }
}

impl State for Setting {}

impl Setting {
    pub(super) fn new(project: &Project, runs_in: DialectTest) -> Self {
        let scripts = project.files.iter().filter(|file| file.is_script());
        let outline = Project {
            files: scripts.map(|file| File::new(&file.path, [])).collect(),
            main: project.main.clone(),
            dialect: project.dialect,
            search_paths: project.search_paths.clone(),
            resolution: project.resolution,
            framework: project.framework,
            omissions: Vec::new(),
        };
        Self { outline: Rc::new(outline), runs_in }
    }

    pub fn of(lua: &Machine) -> Self {
        lua.existing_state().cloned().unwrap_or_default()
    }
}

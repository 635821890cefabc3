//! What the rules know of the project, besides its running code.

use std::rc::Rc;

use lua::{Machine, State};
use project::{File, Project};
use runtime::World;

#[derive(Clone, Default)]
pub struct ProjectInfo {
    /// The project's settings and the paths of its scripts. Their bytes are with the engine.
    pub outline: Rc<Project>,
}

impl State for ProjectInfo {}

impl ProjectInfo {
    pub(super) fn new(project: &Project) -> Self {
        let scripts = project.files.iter().filter(|file| file.is_script());
        let outline = Project {
            files: scripts.map(|file| File::new(&file.path, [])).collect(),
            main: project.main.clone(),
            dialect: project.dialect,
            search_paths: project.search_paths.clone(),
            resolution: project.resolution,
            framework: project.framework,
            ..Project::default()
        };
        Self { outline: Rc::new(outline) }
    }

    /// The project that a world runs, without its assets.
    pub fn scripts_of(world: &World) -> Project {
        let mut project = Project::clone(&Self::of(world.lua()).outline);
        for script in &mut project.files {
            let file = world.host().engine.files.get(&script.path);
            script.bytes = file.map_or(Vec::new(), |file| file.bytes.to_vec());
        }
        project
    }

    pub fn of(lua: &Machine) -> Self {
        lua.existing_state().cloned().unwrap_or_default()
    }
}

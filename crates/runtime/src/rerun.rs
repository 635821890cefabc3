//! Running other code with the inputs of a run, on a copy that nobody sees.

use std::rc::Rc;

use engine::Files;
use project::Project;

use super::replay::{Inputs, Replay};
use super::watcher::Watcher;
use super::world::{Setup, World, with_search_paths};

/// All that has come into a run from outside.
#[derive(Clone)]
pub struct ExternalInputs {
    pub(super) setup: Setup,
    pub(super) inputs: Rc<Inputs>,
}

impl ExternalInputs {
    /// Those of a run with no page and no inputs.
    pub fn headless(watcher: &'static dyn Watcher) -> Self {
        Self { setup: Setup::headless(watcher), inputs: Rc::default() }
    }

    /// Goes on from a world of the run that had these inputs.
    pub fn replay(&self, world: World) -> Replay {
        Replay { world, inputs: self.inputs.clone() }
    }

    /// Begins a run of `project`, whose own files are laid over `others`. So it need hold only its
    /// scripts, and shares the bytes of its assets with the first run.
    pub fn rerun(&self, project: &Project, others: &Files) -> Replay {
        let shared = others.iter().map(|file| (file.path, file.bytes));
        let own = project.files.iter().map(|file| (Rc::from(&*file.path), file.bytes[..].into()));
        let files = with_search_paths(Files::new(shared.chain(own)), project);
        Replay { world: World::new(project, files, &self.setup), inputs: self.inputs.clone() }
    }
}

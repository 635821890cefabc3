//! Running other code in the circumstances of a run, on a copy that nobody sees.

use std::cell::RefCell;
use std::rc::Rc;

use super::replay::{Inputs, Replay};
use super::world::{Progress, Setup, World, files_of};
use crate::engine::Files;
use crate::lua::{Chunk, Machine, Status};
use crate::project::{Dialect, File, Project};

/// Enough to load any module of the framework's.
const MAX_TEST_FUEL: u64 = 5_000_000;

thread_local! {
    /// A machine of each dialect that has been asked about, as an empty program leaves it.
    static BLANKS: RefCell<Vec<(Dialect, Machine)>> = const { RefCell::new(Vec::new()) };
}

/// All that has come into a run from outside.
#[derive(Clone)]
pub struct Circumstances {
    pub(super) setup: Setup,
    pub(super) inputs: Rc<Inputs>,
}

impl Circumstances {
    /// Those of a run with no page and no inputs.
    pub fn headless() -> Self {
        Self { setup: Setup::headless(), inputs: Rc::default() }
    }

    /// Begins a run of `project`, whose own files are laid over `others`. So it need hold only its
    /// scripts, and shares the bytes of its assets with the first run.
    pub fn rerun(&self, project: &Project, others: &Files) -> Replay {
        let shared = others.iter().map(|file| (file.path, file.bytes));
        let own = project.files.iter().map(|file| (Rc::from(&*file.path), file.bytes[..].into()));
        let mut files = Files::new(shared.chain(own));
        // As in `files_of`, paths beyond the engine's limit are left out.
        let _ = project.search_paths.iter().try_for_each(|path| files.add_search_path(path, false));
        Replay { world: World::new(project, files, &self.setup), inputs: self.inputs.clone() }
    }
}

/// Whether a piece of Lua runs without an error in a dialect.
pub(super) fn runs_in(dialect: Dialect, source: &str) -> bool {
    let known = BLANKS.with_borrow(|blanks| blanks.iter().find(|it| it.0 == dialect).cloned());
    let (_, mut lua) = known.unwrap_or_else(|| {
        let blank = (dialect, blank_machine(dialect));
        BLANKS.with_borrow_mut(|blanks| blanks.push(blank.clone()));
        blank
    });
    lua.load(Chunk { source: source.as_bytes().into(), ..Chunk::default() }).is_ok_and(|test| {
        lua.start(test.into(), &[]);
        matches!(lua.run(MAX_TEST_FUEL), Status::Finished)
    })
}

fn blank_machine(dialect: Dialect) -> Machine {
    let project = Project::snippet(File::new("main.lua", []), dialect);
    let mut world = World::new(&project, files_of(&project), &Setup::headless());
    while world.run(MAX_TEST_FUEL) == Progress::Working {}
    world.scratch_copy()
}

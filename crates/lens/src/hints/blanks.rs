//! Asking a dialect what it has, on a machine that has run an empty program.

use std::cell::RefCell;

use lua::{Chunk, Machine, Status};
use project::{Dialect, File, Project};
use runtime::{Progress, Setup, World, files_of};

use super::Hints;

/// Enough to load any module of the framework's.
const MAX_TEST_FUEL: u64 = 5_000_000;

thread_local! {
    /// A machine of each dialect that has been asked about, as an empty program leaves it.
    static BLANKS: RefCell<Vec<(Dialect, Machine)>> = const { RefCell::new(Vec::new()) };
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
    let mut world = World::new(&project, files_of(&project), &Setup::headless(&Hints));
    while world.run(MAX_TEST_FUEL) == Progress::Working {}
    world.scratch_copy()
}

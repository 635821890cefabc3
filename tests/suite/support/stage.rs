//! A `cocos3` program with a folder of fixtures, played frame by frame.

use std::path::Path;

use lens::hints::Hints;
use project::{Dialect, File, Project};
use runtime::{Progress, Setup, World, files_of};

use super::disk::files_under;

/// Plays a frame, in which there must be no error.
pub fn play(world: &mut World) {
    world.begin_frame(&[]);
    assert_eq!(world.run(u64::MAX), Progress::BetweenFrames);
    assert_eq!(world.console().errors.entries().next().map(|error| &error.text), None);
}

/// The world after the main file and one frame.
pub fn running(fixtures: &str, main: &str) -> World {
    let mut project = Project::snippet(File::new("main.lua", main), Dialect::Cocos3);
    project.files.extend(files_under(Path::new(fixtures)).iter().map(|path| {
        let name = path.strip_prefix(fixtures).unwrap().to_string_lossy();
        File::new(name, std::fs::read(path).unwrap())
    }));
    started(&project)
}

/// The same, for a project of the test's own making.
pub fn started(project: &Project) -> World {
    let mut world = World::new(project, files_of(project), &Setup::headless(&Hints));
    (0..2).for_each(|_| play(&mut world));
    world
}

//! Where a lesson's link into the lens leads.

use lens::Names;
use lens::hints::Hints;
use lens::lookup::Trails;
use lua::Location;
use project::Project;
use runtime::{Moment, Progress, Setup, World, files_of};

use super::trial::MAX_CHECK_FUEL;

const FRAMES_SEARCHED: u32 = 600;

/// The first time that an untouched run comes to a line of its main file. With a key, the last hop
/// of the first lookup of it there.
pub fn find_moment(project: &Project, line: u32, key: Option<&str>) -> Option<Moment> {
    let mut world = World::new(project, files_of(project), &Setup::headless(&Hints));
    let (mut trails, limit) = (Trails::default(), world.lua().fuel_used() + MAX_CHECK_FUEL);
    let is_there = |at: &Location| at.line == line && at.chunk.path() == Some(&project.main);
    let mut hopped = None;
    while world.progress() != Progress::Ended
        && world.frame() <= FRAMES_SEARCHED
        && world.lua().fuel_used() < limit
    {
        world.begin_frame(&[]);
        world.step();
        let lua = world.lua();
        let Some(key) = key else {
            if lua.upcoming_statement().as_ref().is_some_and(is_there) {
                return Some(world.moment());
            }
            continue;
        };
        trails.follow(lua, is_there);
        let trail = trails.moved().filter(|trail| Names(lua).key(trail.key) == key);
        if let Some(trail) = trail.filter(|trail| !trail.hops.is_empty()) {
            // The return from an `__index` function is no further hop.
            if hopped.is_none_or(|(hops, _)| hops < trail.hops.len()) {
                hopped = Some((trail.hops.len(), world.moment()));
            }
            if trail.result.is_some() {
                break;
            }
        }
    }
    hopped.map(|(_, moment)| moment)
}

//! Where a lesson's link into the lens leads.

use lens::Names;
use lens::hints::Hints;
use lens::lookup::LookupObserver;
use lua::Location;
use project::Project;
use runtime::{MAX_CHECK_FUEL, Moment, Progress, Setup, World, files_of};

const MAX_FRAMES_SEARCHED: u32 = 600;

/// The first time that an untouched run comes to a line of its main file. With a key, the last hop
/// of the first lookup of it there.
pub fn find_moment(project: &Project, line: u32, key: Option<&str>) -> Option<Moment> {
    let mut world = World::new(project, files_of(project), &Setup::headless(&Hints));
    let (mut lookups, limit) =
        (LookupObserver::default(), world.lua().fuel_used() + MAX_CHECK_FUEL);
    let is_there = |at: &Location| at.line == line && at.chunk.path() == Some(&project.main);
    let mut hopped = None;
    while world.progress() != Progress::Ended
        && world.frame() <= MAX_FRAMES_SEARCHED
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
        lookups.follow(lua, is_there);
        let lookup = lookups.moved().filter(|lookup| Names(lua).key(lookup.key) == key);
        if let Some(lookup) = lookup.filter(|lookup| !lookup.hops.is_empty()) {
            // The return from an `__index` function is no further hop.
            if hopped.is_none_or(|(hops, _)| hops < lookup.hops.len()) {
                hopped = Some((lookup.hops.len(), world.moment()));
            }
            if lookup.result.is_some() {
                break;
            }
        }
    }
    hopped.map(|(_, moment)| moment)
}

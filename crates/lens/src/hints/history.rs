//! What a later hint may need to know: where objects were freed, and where timers were scheduled.

use std::collections::{BTreeMap, VecDeque};

use bindings::{EngineHost, project_location};
use engine::ObjectId;
use lua::{Location, Machine, State};

/// How many freed objects, and how many timers, are remembered.
const MAX_REMEMBERED: usize = 2_048;

/// How an object that Lua knew came to be freed.
#[derive(Clone)]
pub struct FreeRecord {
    /// The project's call that did it, or nothing if the frame loop did.
    pub location: Option<Location>,
    /// Whether it did not outlive the frame in which it was made.
    pub was_young: bool,
}

#[derive(Clone, Default)]
struct History {
    frees: VecDeque<(ObjectId, FreeRecord)>,
    timers: BTreeMap<u32, Location>,
}

impl State for History {}

pub fn free_record(lua: &Machine, id: ObjectId) -> Option<&FreeRecord> {
    let mut frees = lua.existing_state::<History>()?.frees.iter().rev();
    frees.find(|(freed, _)| *freed == id).map(|(_, record)| record)
}

/// Where the project scheduled a timer.
pub fn origin_of_timer(lua: &Machine, id: u32) -> Option<&Location> {
    lua.existing_state::<History>()?.timers.get(&id)
}

pub fn note_free(lua: &mut Machine, id: ObjectId) {
    let location = project_location(lua);
    let objects = &lua.host::<EngineHost>().engine.objects;
    let was_young = location.is_none() && objects.was_made_in_last_frame(id);
    let frees = &mut lua.state::<History>().frees;
    if frees.len() == MAX_REMEMBERED {
        frees.pop_front();
    }
    frees.push_back((id, FreeRecord { location, was_young }));
}

pub fn note_timer(lua: &mut Machine, id: u32) {
    let Some(location) = project_location(lua) else {
        return;
    };
    let timers = &mut lua.state::<History>().timers;
    if timers.len() == MAX_REMEMBERED {
        timers.pop_first();
    }
    timers.insert(id, location);
}

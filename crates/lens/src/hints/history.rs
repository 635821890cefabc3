//! What the bindings tell whoever gives hints, and the little history that it needs.

use std::collections::{BTreeMap, VecDeque};

use super::errors::project_location;
use super::objects::peer_of;
use super::runtime::Runtime;
use crate::engine::{NodeId, ObjectId};
use crate::lua::{Location, Machine, SyntaxError};

/// How many freed objects, and how many timers, are remembered.
const MAX_REMEMBERED: usize = 2_048;

/// Something that may deserve a hint.
pub enum Occasion<'a> {
    /// An error has just been reported, and the failed calls still stand.
    Failure(&'a [u8]),
    /// One of the project's files did not compile.
    Syntax(&'a SyntaxError),
    /// A node with Lua fields has entered, and no script was told.
    EnteredUnheard(NodeId),
}

/// How an object that Lua knew came to be freed.
#[derive(Clone)]
pub struct FreeRecord {
    /// The project's call that did it, or nothing if the frame loop did.
    pub location: Option<Location>,
    /// Whether it did not outlive the frame in which it was made.
    pub was_young: bool,
}

#[derive(Clone, Default)]
pub struct Watching {
    pub watcher: Option<fn(&mut Machine, Occasion)>,
    frees: VecDeque<(ObjectId, FreeRecord)>,
    timers: BTreeMap<u32, Location>,
}

impl Watching {
    pub fn free_record(&self, id: ObjectId) -> Option<&FreeRecord> {
        let mut frees = self.frees.iter().rev();
        frees.find(|(freed, _)| *freed == id).map(|(_, record)| record)
    }

    /// Where the project scheduled a timer.
    pub fn origin_of_timer(&self, id: u32) -> Option<&Location> {
        self.timers.get(&id)
    }
}

pub fn tell(lua: &mut Machine, occasion: Occasion) {
    if let Some(watcher) = lua.host::<Runtime>().watching.watcher {
        watcher(lua, occasion);
    }
}

pub(super) fn tell_of_entries(lua: &mut Machine) {
    for node in lua.host_mut::<Runtime>().engine.take_unhandled_enters() {
        if peer_of(lua, node.erased()).is_some() {
            tell(lua, Occasion::EnteredUnheard(node));
        }
    }
}

pub(super) fn note_free(lua: &mut Machine, id: ObjectId) {
    let location = project_location(lua);
    let Runtime { engine, watching, .. } = lua.host_mut();
    let was_young = location.is_none() && engine.objects.was_made_in_last_frame(id);
    if watching.frees.len() == MAX_REMEMBERED {
        watching.frees.pop_front();
    }
    watching.frees.push_back((id, FreeRecord { location, was_young }));
}

pub(super) fn note_timer(lua: &mut Machine, id: u32) {
    let Some(location) = project_location(lua) else {
        return;
    };
    let timers = &mut lua.host_mut::<Runtime>().watching.timers;
    if timers.len() == MAX_REMEMBERED {
        timers.pop_first();
    }
    timers.insert(id, location);
}

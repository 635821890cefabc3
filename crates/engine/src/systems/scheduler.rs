//! The updates that nodes ask for in every frame, and the time scale of all that is stepped.

use std::collections::BTreeMap;

use crate::{Engine, Handler, Id, Job, Links, NodeId, Object, Operation, System};

pub type SchedulerId = Id<OwnScheduler>;

/// A scheduler that a script has made. The original gives Lua no way to step one, so nothing that
/// is scheduled on it ever happens.
#[derive(Clone)]
pub struct OwnScheduler {
    pub time_scale: f32,
}

impl Object for OwnScheduler {
    fn links(&self, _: &mut Links) {}
}

/// A node's request to be updated in every frame.
#[derive(Clone, Copy)]
pub struct Update {
    pub listener: UpdateListener,
    paused: bool,
    place: Place,
}

/// Who hears of an update, besides the node's own class.
#[derive(Clone, Copy)]
pub enum UpdateListener {
    Nobody,
    Script(Handler),
    /// The node's `NODE_ENTER_FRAME_EVENT` listener.
    Quick,
}

/// The priority in its high half, and the order of registration in its low.
type Place = u64;

#[derive(Clone)]
pub struct Scheduler {
    /// Multiplies the time step of everything scheduled.
    pub time_scale: f32,
    updates: BTreeMap<Place, NodeId>,
    updates_made: u32,
}

impl Default for Scheduler {
    fn default() -> Self {
        Self { time_scale: 1.0, updates: BTreeMap::new(), updates_made: 0 }
    }
}

impl System for Scheduler {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        self.updates.len() * Links::ITEM_BYTES
    }

    fn step(engine: &mut Engine, dt: f32) -> Operation {
        Operation::job(Round {
            dt,
            last: None,
            next: None,
            updates_made_before: engine.scheduler.updates_made,
            visited: Vec::new(),
        })
    }
}

/// One frame's walk along the updates.
///
/// The original keeps three lists, for the priorities below zero, at it and above it. In each, it
/// notes the next entry before it calls the present one. So an update that is scheduled on the way
/// has its turn in this very frame, unless it has come in before that next entry or after the end.
#[derive(Clone)]
struct Round {
    dt: f32,
    last: Option<Place>,
    /// What followed `last` in its list, before `last` had its turn.
    next: Option<Place>,
    updates_made_before: u32,
    /// A node that is scheduled anew does not get a second turn.
    visited: Vec<NodeId>,
}

/// The first place of the list for zero, and of that for the priorities above it.
const LIST_STARTS: [Place; 2] = [place_of(0, 0), place_of(1, 0)];

const fn place_of(priority: i32, order: u32) -> Place {
    (priority.abs_diff(i32::MIN) as Place) << 32 | order as Place
}

/// Where the list after that of a place starts.
fn next_list(place: Place) -> Option<Place> {
    LIST_STARTS.into_iter().find(|&start| start > place)
}

impl Job for Round {
    fn next(&mut self, engine: &mut Engine, _: bool) -> Option<Operation> {
        let from = self.next.or(self.last.map_or(Some(0), next_list))?;
        let mut following = engine.scheduler.updates.range(from..);
        let (&place, &id) = following.next()?;
        let is_in_same_list = |&next: &Place| next_list(next) == next_list(place);
        (self.last, self.next) =
            (Some(place), following.next().map(|it| *it.0).filter(is_in_same_list));
        if place as u32 > self.updates_made_before {
            engine.charge(self.visited.len() / 16);
            if self.visited.contains(&id) {
                return Some(Operation::done());
            }
        }
        self.visited.push(id);
        Some(engine.update_node(id, self.dt).unwrap_or_default())
    }

    fn links(&self, links: &mut Links) {
        links.bytes += self.visited.len() * Links::ITEM_BYTES;
    }
}

impl Engine {
    /// Updates the node in every frame while it is running, lower priorities first.
    pub fn schedule_update(&mut self, id: NodeId, priority: i32, listener: UpdateListener) {
        self.unschedule_update(id);
        let order = self.scheduler.updates_made.wrapping_add(1);
        self.scheduler.updates_made = order;
        let place = place_of(priority, order);
        let Some(node) = self.get_mut(id) else { return };
        node.update = Some(Update { listener, paused: !node.is_running(), place });
        if node.uncommon().scheduler.is_none() {
            self.scheduler.updates.insert(place, id);
        }
    }

    /// Gives the node a scheduler of the script's own, or the director's back. Its updates end.
    pub fn set_scheduler(&mut self, id: NodeId, new: Option<SchedulerId>) {
        let Some(node) = self.get_mut(id).filter(|it| it.uncommon().scheduler != new) else {
            return;
        };
        let old = std::mem::replace(&mut node.uncommon_mut().scheduler, new);
        self.unschedule_update(id);
        self.exchange(old, new);
    }

    pub fn unschedule_update(&mut self, id: NodeId) {
        let update = self.get_mut(id).and_then(|node| node.update.take());
        self.forget_update(update);
    }

    pub fn set_update_paused(&mut self, id: NodeId, paused: bool) {
        if let Some(update) = self.get_mut(id).and_then(|node| node.update.as_mut()) {
            update.paused = paused;
        }
    }

    pub fn is_update_paused(&self, id: NodeId) -> bool {
        self.get(id).and_then(|node| node.update).is_some_and(|update| update.paused)
    }

    fn update_node(&mut self, id: NodeId, dt: f32) -> Option<Operation> {
        let update = self.get(id)?.update.filter(|update| !update.paused)?;
        let own = (self.hooks(id)?.update)(self, id, dt);
        Some(own.unwrap_or_default().and(match update.listener {
            UpdateListener::Nobody => Operation::done(),
            UpdateListener::Script(handler) => Operation::call(handler, [dt.into()]),
            UpdateListener::Quick => self.tell_quick_frame(id, dt),
        }))
    }

    pub(crate) fn forget_update(&mut self, update: Option<Update>) {
        if let Some(update) = update {
            self.scheduler.updates.remove(&update.place);
        }
    }
}

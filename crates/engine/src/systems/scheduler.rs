//! The updates that nodes ask for in every frame, and the time scale of all that is stepped.

use std::collections::BTreeMap;

use crate::{Engine, Handler, Id, Links, NodeId, Object, Operation, System};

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
        let due = engine.scheduler.updates.values().map(|&id| (id, dt)).collect();
        Operation::each(due, |engine, (id, dt)| {
            let update = engine.get(id).and_then(|node| node.update);
            let Some(update) = update.filter(|update| !update.paused) else {
                return Operation::done();
            };
            let own = engine.hooks(id).and_then(|hooks| (hooks.update)(engine, id, dt));
            own.unwrap_or_default().and(match update.listener {
                UpdateListener::Nobody => Operation::done(),
                UpdateListener::Script(handler) => Operation::call(handler, [dt.into()]),
                UpdateListener::Quick => engine.tell_quick_frame(id, dt),
            })
        })
    }
}

impl Engine {
    /// Updates the node in every frame while it is running, lower priorities first.
    pub fn schedule_update(&mut self, id: NodeId, priority: i32, listener: UpdateListener) {
        self.unschedule_update(id);
        let order = self.scheduler.updates_made.wrapping_add(1);
        self.scheduler.updates_made = order;
        let place = Place::from(priority.abs_diff(i32::MIN)) << 32 | Place::from(order);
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

    pub(crate) fn forget_update(&mut self, update: Option<Update>) {
        if let Some(update) = update {
            self.scheduler.updates.remove(&update.place);
        }
    }
}

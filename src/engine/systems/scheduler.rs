//! What runs in every frame: actions, then nodes' updates, then the scripts' timers.

use std::collections::BTreeMap;

use crate::engine::{Engine, EngineError, Handler, Links, NodeId, Operation};

/// The most script timers that can be scheduled at once.
pub const MAX_TIMERS: usize = 100_000;

/// A node's request to be updated in every frame.
#[derive(Clone, Copy)]
pub struct Update {
    pub listener: UpdateListener,
    paused: bool,
    place: Place,
}

/// Who hears of an update, besides the node's own kind.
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
struct Timer {
    handler: Handler,
    interval: f32,
    paused: bool,
    /// `None` until a tick has armed the timer.
    elapsed: Option<f32>,
}

impl Timer {
    /// Returns the time since the last firing, if it is time for another.
    fn advance(&mut self, dt: f32) -> Option<f32> {
        let Some(elapsed) = &mut self.elapsed else {
            self.elapsed = Some(0.0);
            return None;
        };
        *elapsed += dt;
        (*elapsed >= self.interval).then(|| std::mem::take(elapsed))
    }
}

#[derive(Clone)]
pub struct Scheduler {
    /// Multiplies the time step of everything scheduled.
    pub time_scale: f32,
    updates: BTreeMap<Place, NodeId>,
    updates_made: u32,
    /// The scroll views that are moving by themselves.
    pub(in crate::engine) animating: Vec<NodeId>,
    timers: BTreeMap<u32, Timer>,
    timers_made: u32,
    firing: Option<u32>,
}

impl Default for Scheduler {
    fn default() -> Self {
        Self {
            time_scale: 1.0,
            updates: BTreeMap::new(),
            updates_made: 0,
            animating: Vec::new(),
            timers: BTreeMap::new(),
            timers_made: 0,
            firing: None,
        }
    }
}

impl Scheduler {
    /// Calls `handler` every `interval` seconds until it is unscheduled by the id returned.
    pub fn schedule_timer(
        &mut self,
        handler: Handler,
        interval: f32,
        paused: bool,
    ) -> Result<u32, EngineError> {
        EngineError::at_most(self.timers.len() + 1, MAX_TIMERS, "timers")?;
        self.timers_made = self.timers_made.wrapping_add(1);
        self.timers.insert(self.timers_made, Timer { handler, interval, paused, elapsed: None });
        Ok(self.timers_made)
    }

    /// The timer whose callback is running.
    pub fn firing(&self) -> Option<u32> {
        self.firing
    }

    /// Takes effect at once, even within a tick. An unknown id is ignored.
    pub fn unschedule_timer(&mut self, id: u32) {
        self.timers.remove(&id);
    }

    /// Each timer's handler and interval, oldest first.
    pub fn timers(&self) -> impl Iterator<Item = (Handler, f32)> {
        self.timers.values().map(|timer| (timer.handler, timer.interval))
    }

    pub(in crate::engine) fn links(&self, links: &mut Links) {
        links.stored(self.timers.values().map(|timer| timer.handler));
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
        self.scheduler.updates.insert(place, id);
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

    pub(in crate::engine) fn forget_update(&mut self, update: Option<Update>) {
        if let Some(update) = update {
            self.scheduler.updates.remove(&update.place);
        }
    }

    /// Lets `dt` seconds pass.
    pub(in crate::engine) fn tick(&mut self, dt: f32) -> Operation {
        let dt = dt * self.scheduler.time_scale;
        self.step_actions(dt)
            .then(dt, Self::run_updates)
            .then(dt, Self::animate_scroll_views)
            .then((), |engine, ()| engine.deliver_texture())
            .then(dt, Self::run_timers)
    }

    fn run_updates(&mut self, dt: f32) -> Operation {
        let due = self.scheduler.updates.values().map(|&id| (id, dt)).collect();
        Operation::each(due, |engine, (id, dt)| {
            let update = engine.get(id).and_then(|node| node.update);
            let Some(update) = update.filter(|update| !update.paused) else {
                return Operation::done();
            };
            let own = engine.update_kind(id, dt);
            own.and(match update.listener {
                UpdateListener::Nobody => Operation::done(),
                UpdateListener::Script(handler) => Operation::call(handler, [dt.into()]),
                UpdateListener::Quick => engine.tell_quick_frame(id, dt),
            })
        })
    }

    fn run_timers(&mut self, dt: f32) -> Operation {
        let newest_first = self.scheduler.timers.keys().rev().map(|&id| (id, dt)).collect();
        let firings = Operation::each(newest_first, |engine, (id, dt)| {
            engine.scheduler.firing = Some(id);
            let timer = engine.scheduler.timers.get_mut(&id).filter(|timer| !timer.paused);
            let firing = timer.and_then(|timer| Some((timer.handler, timer.advance(dt)?)));
            firing.map_or_else(Operation::done, |(handler, elapsed)| {
                Operation::call(handler, [elapsed.into()])
            })
        });
        firings.then((), |engine, ()| {
            engine.scheduler.firing = None;
            Operation::done()
        })
    }
}

//! The scripts' timers, as `scheduleScriptFunc` makes them. The newest fires first.

use std::collections::BTreeMap;

use crate::{Engine, EngineError, Handler, Links, Operation, System};

/// The most script timers that can be scheduled at once.
pub const MAX_TIMERS: usize = 100_000;

#[derive(Clone)]
struct Timer {
    handler: Handler,
    interval: f32,
    paused: bool,
    /// `None` until a tick has armed the timer.
    elapsed: Option<f32>,
}

impl Timer {
    /// Returns the time to report, if it is time to fire. A timer fires at most once in a frame.
    fn advance(&mut self, dt: f32, keeps_remainder: bool) -> Option<f32> {
        let Some(elapsed) = &mut self.elapsed else {
            self.elapsed = Some(0.0);
            return None;
        };
        *elapsed += dt;
        (*elapsed >= self.interval).then(|| {
            let spent =
                if keeps_remainder && self.interval > 0.0 { self.interval } else { *elapsed };
            *elapsed -= spent;
            spent
        })
    }
}

#[derive(Clone, Default)]
pub struct Timers {
    by_id: BTreeMap<u32, Timer>,
    made: u32,
    firing: Option<u32>,
}

impl Timers {
    /// Calls `handler` every `interval` seconds until it is unscheduled by the id returned.
    pub fn schedule(
        &mut self,
        handler: Handler,
        interval: f32,
        paused: bool,
    ) -> Result<u32, EngineError> {
        EngineError::at_most(self.by_id.len() + 1, MAX_TIMERS, "timers")?;
        let id = self.next_id();
        self.by_id.insert(id, Timer { handler, interval, paused, elapsed: None });
        Ok(id)
    }

    /// Takes an id. All schedulers number their timers from one count.
    pub fn next_id(&mut self) -> u32 {
        self.made = self.made.wrapping_add(1);
        self.made
    }

    /// The timer whose callback is running.
    pub fn firing(&self) -> Option<u32> {
        self.firing
    }

    /// Takes effect at once, even within a tick. An unknown id is ignored.
    pub fn unschedule(&mut self, id: u32) {
        self.by_id.remove(&id);
    }

    /// Each timer's handler and interval, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (Handler, f32)> {
        self.by_id.values().map(|timer| (timer.handler, timer.interval))
    }
}

impl System for Timers {
    fn links(&self, links: &mut Links) {
        links.stored(self.by_id.values().map(|timer| timer.handler));
    }

    fn size(&self) -> usize {
        self.by_id.len() * Links::ITEM_BYTES
    }

    fn step(engine: &mut Engine, dt: f32) -> Operation {
        let newest_first = engine.timers.by_id.keys().rev().map(|&id| (id, dt)).collect();
        let firings = Operation::each(newest_first, |engine, (id, dt)| {
            engine.timers.firing = Some(id);
            let keeps = engine.quirks.timer_keeps_remainder;
            let timer = engine.timers.by_id.get_mut(&id).filter(|timer| !timer.paused);
            let firing = timer.and_then(|timer| Some((timer.handler, timer.advance(dt, keeps)?)));
            firing.map_or_else(Operation::done, |(handler, elapsed)| {
                Operation::call(handler, [elapsed.into()])
            })
        });
        firings.then((), |engine, ()| {
            engine.timers.firing = None;
            Operation::done()
        })
    }
}

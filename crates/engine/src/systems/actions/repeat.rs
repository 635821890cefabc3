//! Running one action several times over.
//!
//! An update first finishes every lap whose time has gone by, then moves the lap in progress on.

use super::ActionId;
use super::perform::{Command, CommandStack};
use crate::{NodeId, Quirks};

/// The state of a `Repeat`.
#[derive(Clone, Copy)]
pub struct Repeat {
    pub(super) inner: ActionId,
    pub(super) laps: u32,
    /// Whether the inner action is instant, and so has nothing to show between laps.
    instant: bool,
    finished: u32,
    /// The share of the whole that one lap takes.
    lap: f32,
    /// The share at which the lap in progress ends.
    lap_end: f32,
}

impl Repeat {
    pub(super) fn new(inner: ActionId, laps: u32, instant: bool) -> Self {
        Self { inner, laps, instant, finished: 0, lap: 0.0, lap_end: 0.0 }
    }

    pub(super) fn is_done(&self) -> bool {
        self.finished == self.laps
    }

    pub(super) fn start(&mut self, lap: f32) {
        (self.finished, self.lap, self.lap_end) = (0, lap, lap);
    }

    pub(super) fn update(
        &mut self,
        own: ActionId,
        t: f32,
        quirks: &Quirks,
        commands: &mut CommandStack,
    ) {
        if t >= self.lap_end {
            self.catch_up(own, t, quirks, commands);
        } else {
            commands.next([Command::Update(self.inner, (t * self.laps as f32) % 1.0)]);
        }
    }

    /// Finishes one more lap if its time has gone by, and otherwise ends the update.
    pub(super) fn catch_up(
        &mut self,
        own: ActionId,
        t: f32,
        quirks: &Quirks,
        commands: &mut CommandStack,
    ) {
        let exact = quirks.repeat_ends_laps_exactly;
        let over = t > self.lap_end || (exact && t == self.lap_end);
        let end_lap = Command::Update(self.inner, 1.0);
        if self.finished < self.laps && over {
            return commands.next([end_lap, Command::NextLap(own, t)]);
        }
        // Rounding can put the last lap's end just past the end of the whole.
        let cut_short = self.finished < self.laps && t >= 1.0 && (!exact || t == 1.0);
        self.finished += u32::from(cut_short);
        if self.instant {
            return;
        }
        if !self.is_done() {
            commands.next([Command::Update(self.inner, t - (self.lap_end - self.lap))]);
        } else if exact {
            commands.next([Command::Stop(self.inner)]);
        } else {
            // Where the last lap has ended already, quick's engines play it once more.
            commands.next([end_lap, Command::Stop(self.inner)]);
        }
        if exact && cut_short {
            commands.next([end_lap]);
        }
    }

    /// Counts a lap that has had its final update, and starts another.
    pub(super) fn next_lap(
        &mut self,
        target: Option<NodeId>,
        quirks: &Quirks,
        commands: &mut CommandStack,
    ) {
        self.finished = self.finished.saturating_add(1);
        self.lap_end = if quirks.repeat_adds_up_lap_ends {
            self.lap_end + self.lap
        } else {
            self.lap * (self.finished as f32 + 1.0)
        };
        commands.next([Command::Stop(self.inner), Command::Start(self.inner, target)]);
    }
}

//! The custom events that the director sends, such as `director_after_draw`.

use super::Event;
use crate::{Engine, Operation};

#[derive(Clone, Copy)]
pub enum DirectorEvent {
    BeforeUpdate,
    AfterUpdate,
    BeforeDraw,
    BeforeSetNextScene,
    AfterSetNextScene,
    AfterVisit,
    AfterDraw,
    ProjectionChanged,
    Reset,
}

impl DirectorEvent {
    fn name(self) -> &'static str {
        match self {
            Self::BeforeUpdate => "director_before_update",
            Self::AfterUpdate => "director_after_update",
            Self::BeforeDraw => "director_before_draw",
            Self::BeforeSetNextScene => "director_before_set_next_scene",
            Self::AfterSetNextScene => "director_after_set_next_scene",
            Self::AfterVisit => "director_after_visit",
            Self::AfterDraw => "director_after_draw",
            Self::ProjectionChanged => "director_projection_changed",
            Self::Reset => "director_reset",
        }
    }

    fn is_in_every_version(self) -> bool {
        matches!(
            self,
            Self::AfterUpdate | Self::AfterVisit | Self::AfterDraw | Self::ProjectionChanged
        )
    }
}

impl Engine {
    /// Sends one of the director's events.
    pub fn announce(&mut self, event: DirectorEvent) -> Operation {
        let is_sent = event.is_in_every_version() || self.quirks.has_later_director_events;
        if !is_sent {
            return Operation::done();
        }
        self.send("cc.EventCustom", Event::custom(event.name()))
    }
}

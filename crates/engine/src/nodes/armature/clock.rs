//! How far a movement has got. The armature has one clock, and each bone another.

/// A movement's frames last this long, whatever the director's do.
const FRAME_SECONDS: f32 = 1.0 / 60.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    /// A movement of no length.
    Still,
    /// On the way from the old pose to the first keys.
    LeadIn {
        loops: bool,
    },
    Looping,
    Once,
}

/// Its lengths are in frames.
#[derive(Clone)]
pub(super) struct Clock {
    pub phase: Phase,
    pub speed: f32,
    pub is_paused: bool,
    pub is_complete: bool,
    /// The length of the timeline, and how long it takes to play.
    pub length: i32,
    pub duration: i32,
    /// How long the present phase takes.
    pub span: i32,
    /// How much of that has passed, and the same as a share, which can exceed 1.
    pub elapsed: f32,
    pub share: f32,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            phase: Phase::Looping,
            speed: 1.0,
            is_paused: true,
            is_complete: true,
            length: 0,
            duration: 0,
            span: 0,
            elapsed: 0.0,
            share: 0.0,
        }
    }
}

impl Clock {
    pub fn start(&mut self, length: i32, lead_in: i32, loops: bool) {
        self.phase = if length == 0 { Phase::Still } else { Phase::LeadIn { loops } };
        (self.is_paused, self.is_complete) = (false, false);
        (self.length, self.span, self.elapsed) = (length, lead_in, 0.0);
    }

    /// Lets time pass, and says whether the clock is running.
    pub fn tick(&mut self, dt: f32) -> bool {
        // The original takes a step of over a second for a stall, and skips it.
        if self.is_complete || self.is_paused || self.length <= 0 || dt > 1.0 {
            return false;
        }
        if self.span <= 0 {
            (self.share, self.elapsed) = (1.0, 0.0);
        } else {
            let (elapsed, span) =
                (self.elapsed + self.speed * (dt / FRAME_SECONDS), self.span as f32);
            (self.share, self.elapsed) = (elapsed / span, elapsed % span);
        }
        true
    }

    /// Skips any lead-in, and runs on from a frame of the timeline.
    pub fn jump_to(&mut self, frame: i32) {
        if let Phase::LeadIn { loops } = self.phase {
            self.phase = if loops { Phase::Looping } else { Phase::Once };
        }
        (self.is_paused, self.is_complete, self.span) = (false, false, self.duration);
        self.share = frame as f32 / self.last_frame();
        self.elapsed = self.span as f32 * self.share;
    }

    pub fn finish(&mut self) {
        (self.share, self.is_complete) = (1.0, true);
    }

    pub fn last_frame(&self) -> f32 {
        self.length as f32 - 1.0
    }
}

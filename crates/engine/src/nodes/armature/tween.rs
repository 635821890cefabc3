//! Moves one bone along its track. It touches no node, and lists what else must happen as
//! [`Effect`]s.
//!
//! At any time a tween is on a *segment* between two keys. It has the look that it set out from,
//! and the change that takes that to the next key's. The first segment of a movement starts from
//! wherever the bone was.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::rc::Rc;

use formats::armature::{Key, Look, Pose, Track};

use super::clock::{Clock, Phase};
use crate::systems::actions::Easing;
use crate::{Point, Quirks};

/// The easing that stands for none at all, under which a bone does not move.
pub(super) const NO_EASING: i32 = 10_000;
const LINEAR: i32 = 0;

pub(super) enum Effect {
    /// A segment has begun with this look. The bone's own armature is to play the movement, if any.
    Arrived(Look, String),
    /// A key with an event has been passed: the event's name, its frame, and the present frame.
    Passed(String, i32, i32),
}

/// How a movement is to be played.
#[derive(Clone, Copy)]
pub(super) struct PlayOptions {
    pub length: i32,
    pub duration: i32,
    pub lead_in: i32,
    pub loops: bool,
    pub easing: i32,
    pub quirks: &'static Quirks,
}

#[derive(Clone)]
pub(super) struct Tween {
    pub clock: Clock,
    /// The bone's look as of now.
    pub look: Look,
    /// Whether the pose, or the colour, has been set since the bone last asked.
    pub has_moved: bool,
    pub has_recolored: bool,
    track: Option<Rc<Track>>,
    options: Option<PlayOptions>,
    from: Look,
    /// Its pose and colour are differences. Once it has a colour, it always has.
    change: Look,
    /// The key that the segment leaves, if it leaves one, and that key's easing.
    key: Option<usize>,
    easing: i32,
    /// The key from which the next search begins, and the segment's place on the timeline.
    next_key: usize,
    segment_start: i32,
    segment_length: i32,
    is_past_last_key: bool,
}

impl Default for Tween {
    fn default() -> Self {
        Self {
            clock: Clock::default(),
            look: Look { display: -1, ..Look::default() },
            has_moved: true,
            has_recolored: false,
            track: None,
            options: None,
            from: Look::default(),
            change: Look::default(),
            key: None,
            easing: LINEAR,
            next_key: 0,
            segment_start: 0,
            segment_length: 0,
            is_past_last_key: false,
        }
    }
}

impl Tween {
    /// `rest` is the bone's own pose, if keys are offsets from it.
    pub fn play(
        &mut self,
        track: &Rc<Track>,
        options: PlayOptions,
        rest: Option<Pose>,
        effects: &mut Vec<Effect>,
    ) {
        let is_again = self.track.replace(track.clone()).is_some_and(|old| Rc::ptr_eq(&old, track));
        self.clock.start(options.length, options.lead_in, options.loops);
        self.options = Some(options);
        self.forget_segment();
        let first = &track.keys[0];
        self.look.display = first.look.display;
        // The original takes the rest pose off a look that never included it, so a lead-in jumps.
        if let Some(rest) = rest {
            self.look.pose = self.look.pose.plus(-1.0, rest);
            self.look.pose.scale += 1.0;
        }

        let is_still = options.length == 0;
        if is_still {
            self.easing = LINEAR;
        } else if track.keys.len() > 1 {
            self.clock.duration = (options.duration as f32 * track.stretch) as i32;
        } else {
            return self.show(0.0);
        }
        if !is_still && options.loops && track.delay != 0.0 {
            let share = self.find_segment(track, 1.0 - track.delay, effects);
            let base = Look { has_color: self.change.has_color, ..Look::default() };
            self.lead_to(self.look_at(share, base), effects);
        } else if options.lead_in == 0 || (is_again && !is_still) {
            self.rest_on(track, 0, effects);
        } else {
            self.lead_to(first.look, effects);
        }
        self.show(0.0);
    }

    /// How many keys it has passed in this round of the track.
    pub fn key_index(&self) -> usize {
        self.next_key
    }

    pub fn jump_to(&mut self, frame: i32) {
        self.clock.jump_to(frame);
        self.forget_segment();
    }

    pub fn advance(&mut self, dt: f32, effects: &mut Vec<Effect>) {
        let Some(track) = self.track.clone().filter(|_| self.clock.tick(dt)) else { return };
        if self.clock.share >= 1.0 {
            self.end_phase(&track);
        }
        let share = match self.clock.phase {
            Phase::Looping | Phase::Once => self.find_segment(&track, self.clock.share, effects),
            _ if self.clock.share < 1.0 => libm::sinf(self.clock.share * FRAC_PI_2),
            _ => self.clock.share,
        };
        if self.easing != NO_EASING {
            self.show(share);
        }
    }

    fn end_phase(&mut self, track: &Track) {
        let clock = &mut self.clock;
        match clock.phase {
            Phase::Looping => return,
            Phase::Still | Phase::Once => return clock.finish(),
            Phase::LeadIn { loops: true } => {
                (clock.phase, clock.span) = (Phase::Looping, clock.duration.max(1));
                let start = if track.delay == 0.0 { 0.0 } else { 1.0 - track.delay };
                clock.elapsed = start * clock.span as f32;
                clock.share = clock.elapsed / clock.span as f32;
            }
            Phase::LeadIn { loops: false } => {
                clock.phase = Phase::Once;
                clock.share = (clock.share - 1.0) * clock.span as f32 / clock.duration as f32;
                if clock.duration <= 0 || clock.share >= 1.0 {
                    return clock.finish();
                }
                (clock.span, clock.elapsed) = (clock.duration, clock.share * clock.duration as f32);
            }
        }
        self.forget_segment();
    }

    fn forget_segment(&mut self) {
        (self.next_key, self.segment_start, self.segment_length) = (0, 0, 0);
    }

    /// Gets onto the segment that lies at a share of the timeline, and gives the eased share of it.
    fn find_segment(&mut self, track: &Track, share: f32, effects: &mut Vec<Effect>) -> f32 {
        let share = if share > 1.0 && track.delay != 0.0 { share % 1.0 } else { share };
        let (now, last) = (self.clock.last_frame() * share, track.keys.len() - 1);
        let segment_end = self.segment_start.saturating_add(self.segment_length);
        if now < self.segment_start as f32 || now >= segment_end as f32 {
            let is_early = now < track.keys[0].frame as f32;
            let is_late = now >= track.keys[last].frame as f32;
            if is_early || (is_late && self.is_past_last_key) {
                self.rest_on(track, if is_early { 0 } else { last }, effects);
                return self.clock.share;
            }
            self.is_past_last_key = is_late;
            self.walk_to(&track.keys, now, effects);
        }
        let share = match self.segment_length {
            0 => 0.0,
            length => (now - self.segment_start as f32) / length as f32,
        };
        let Some(options) = self.options.filter(|_| !self.is_past_last_key) else { return share };
        let easing = if self.easing == LINEAR { options.easing } else { self.easing };
        let key = self.key.and_then(|key| track.keys.get(key));
        let curve = Easing::numbered(easing, key.map_or(&[], |key| &key.easing_parameters));
        curve.map_or(share, |curve| curve.at(share, options.quirks))
    }

    /// Goes round the keys as far as the last before `now`, and passes the events on the way.
    fn walk_to(&mut self, keys: &[Key], now: f32, effects: &mut Vec<Effect>) {
        for index in (self.next_key..keys.len()).chain(0..self.next_key) {
            let next = (index + 1) % keys.len();
            let (from, to) = (&keys[index], &keys[next]);
            if !from.event.is_empty() {
                effects.push(Effect::Passed(from.event.clone(), from.frame, now as i32));
            }
            let is_within = (from.frame as f32..to.frame as f32).contains(&now);
            if is_within || now == from.frame as f32 || (self.is_past_last_key && next == 0) {
                (self.next_key, self.key, self.easing) = (next, Some(index), from.easing);
                (self.segment_start, self.segment_length) =
                    (from.frame, to.frame.saturating_sub(from.frame));
                self.begin_segment(from.look, to.look, false);
                return effects.push(Effect::Arrived(from.look, from.movement.clone()));
            }
        }
    }

    fn rest_on(&mut self, track: &Track, index: usize, effects: &mut Vec<Effect>) {
        let Key { look, movement, .. } = &track.keys[index];
        self.key = Some(index);
        self.begin_segment(*look, *look, true);
        effects.push(Effect::Arrived(*look, movement.clone()));
    }

    fn lead_to(&mut self, target: Look, effects: &mut Vec<Effect>) {
        self.key = None;
        self.begin_segment(self.look, target, true);
        effects.push(Effect::Arrived(self.look, String::new()));
    }

    /// Begins a segment. A bone that appears or vanishes on it does not move.
    fn begin_segment(&mut self, from: Look, to: Look, takes_short_way: bool) {
        let is_steady = (from.display < 0) == (to.display < 0);
        self.from = if is_steady || to.display < 0 { from } else { to };
        let start = if is_steady { from } else { to };

        let change = &mut self.change;
        change.pose = to.pose.plus(-1.0, start.pose);
        change.has_color |= start.has_color || to.has_color;
        change.color = std::array::from_fn(|channel| to.color[channel] - start.color[channel]);
        let shorter = |turn: f32| if turn.abs() > PI { turn - TAU.copysign(turn) } else { turn };
        if takes_short_way {
            change.pose.skew = change.pose.skew.map(shorter);
        }
        change.pose.skew += Point::new(TAU, -TAU) * to.turns;

        if !from.tweens {
            self.look = Look { tweens: true, ..from };
        }
        self.look.z = from.z;
    }

    /// `base`, with the pose and the colour that are at a share of the segment.
    fn look_at(&self, share: f32, base: Look) -> Look {
        let Self { from, change, .. } = self;
        let share = if from.tweens { share } else { 0.0 };
        let level =
            |channel: usize| (from.color[channel] + share * change.color[channel]) as i32 as f32;
        Look {
            pose: from.pose.plus(share, change.pose),
            color: if change.has_color { std::array::from_fn(level) } else { base.color },
            ..base
        }
    }

    fn show(&mut self, share: f32) {
        self.look = self.look_at(share, self.look);
        self.has_moved = true;
        self.has_recolored |= self.change.has_color;
    }
}

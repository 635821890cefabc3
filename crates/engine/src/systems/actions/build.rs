//! Making actions, and putting them together.

use super::repeat::Repeat;
use super::{Action, ActionId, Easing, Instant, Kind, Tween};
use crate::{Engine, EngineError, Holder, Links, NodeId, Object, ObjectId};

/// The most parts that one action can be made of. A part counts as often as it is used, or
/// sixty lines of `a = cc.Spawn:create(a, a)` would make an action that no frame could finish.
pub const MAX_ACTION_PARTS: usize = 500_000;

const TOO_MANY_PARTS: EngineError = EngineError::TooMany("parts in one action", MAX_ACTION_PARTS);

type Built = Result<ActionId, EngineError>;

impl Engine {
    /// Makes an autoreleased action. One that should last no time at all lasts next to none.
    pub fn action(&mut self, duration: f32, kind: Kind) -> Built {
        let parts = kind.parts().iter().filter_map(|&part| self.get(part));
        let size = 1 + parts.map(|part| part.size).sum::<usize>();
        if size > MAX_ACTION_PARTS {
            return Err(TOO_MANY_PARTS);
        }
        let shortest = self.quirks.shortest_action;
        let duration =
            if kind.is_timed() && duration.abs() < shortest { shortest } else { duration };
        self.create(kind.class(), Action::new(duration, kind, size))
    }

    pub fn delay(&mut self, duration: f32) -> Built {
        self.action(duration, Kind::Delay)
    }

    pub fn tween(&mut self, duration: f32, tween: Tween) -> Built {
        self.action(duration, Kind::Tween(tween))
    }

    pub fn instant(&mut self, instant: Instant) -> Built {
        self.action(0.0, Kind::Instant(instant))
    }

    pub fn ease(&mut self, inner: ActionId, easing: Easing) -> Built {
        self.action(self.duration_of(inner), Kind::Ease(inner, easing))
    }

    /// Plays a copy of the action from its end to its start.
    pub fn backwards(&mut self, action: ActionId) -> Built {
        let inner = self.copy_action(action)?;
        self.action(self.duration_of(inner), Kind::Backwards(inner))
    }

    pub fn targeted(&mut self, node: NodeId, inner: ActionId) -> Built {
        self.action(self.duration_of(inner), Kind::Targeted(inner, node))
    }

    pub fn repeat(&mut self, inner: ActionId, times: u32) -> Built {
        let instant = matches!(self.get(inner).map(|inner| &inner.kind), Some(Kind::Instant(_)));
        let short = instant && self.quirks.repeat_skips_one_instant;
        let laps = times.wrapping_sub(short.into());
        let duration = self.duration_of(inner) * times as f32;
        self.action(duration, Kind::Repeat(Repeat::new(inner, laps, instant)))
    }

    /// The parts one after another.
    pub fn sequence(&mut self, parts: &[ActionId]) -> Built {
        self.pair_up(parts, |engine, parts| {
            let duration = engine.duration_of(parts[0]) + engine.duration_of(parts[1]);
            let kind = Kind::Sequence { parts, split: 0.0, current: None };
            engine.action(duration, kind)
        })
    }

    /// The parts all at once, for as long as the longest takes.
    pub fn spawn(&mut self, parts: &[ActionId]) -> Built {
        self.pair_up(parts, |engine, [one, other]| {
            let duration = engine.duration_of(one).max(engine.duration_of(other));
            let parts = [engine.padded(one, duration)?, engine.padded(other, duration)?];
            engine.action(duration, Kind::Spawn(parts))
        })
    }

    /// Joins the parts two at a time, from the left. The rounding of durations depends on that.
    fn pair_up(
        &mut self,
        parts: &[ActionId],
        join: fn(&mut Self, [ActionId; 2]) -> Built,
    ) -> Built {
        match *parts {
            [] => Err(EngineError::Assertion("Argument must be non-nil")),
            [only] => {
                let filler = self.instant(Instant::Nothing)?;
                join(self, [only, filler])
            }
            [first, ref rest @ ..] => {
                rest.iter().try_fold(first, |joined, &part| join(self, [joined, part]))
            }
        }
    }

    fn padded(&mut self, action: ActionId, duration: f32) -> Built {
        let missing = duration - self.duration_of(action);
        if missing > 0.0 {
            let wait = self.delay(missing)?;
            return self.sequence(&[action, wait]);
        }
        Ok(action)
    }

    /// Replaces the one part of a repeat or a speed. The duration stays as it was.
    pub fn set_inner_action(&mut self, id: ActionId, inner: ActionId) -> Result<(), EngineError> {
        self.refuse_cycle(id, inner)?;
        if let Some([part]) = self.get_mut(id).map(|action| action.kind.parts_mut()) {
            let old = std::mem::replace(part, inner);
            self.exchange(Some(old), Some(inner));
        }
        Ok(())
    }

    /// An action of any class that does nothing until it is initialized.
    pub fn blank_action(&mut self, class: &'static str) -> Built {
        self.create(class, Action::new(0.0, Kind::Delay, 1))
    }

    /// Makes an action do what `model` does, from the start. It keeps its class, tag and target.
    pub fn initialize_action(&mut self, id: ActionId, model: ActionId) -> Result<(), EngineError> {
        self.refuse_cycle(id, model)?;
        let (old, new) = (self.retained_by(id), self.retained_by(model));
        if let Some((model, action)) = self.get(model).cloned().zip(self.get_mut(id)) {
            (action.kind, action.size) = (model.kind, model.size);
            (action.duration, action.clock) = (model.duration, None);
            let holder = Holder::Object(id.erased());
            new.into_iter().for_each(|object| self.retain_for(holder, object));
            old.into_iter().for_each(|object| self.release_for(holder, object));
        }
        Ok(())
    }

    fn retained_by(&self, id: ActionId) -> Vec<ObjectId> {
        let mut links = Links::default();
        if let Some(action) = self.get(id) {
            action.links(&mut links);
        }
        links.objects
    }

    /// Fails if `id` is in the tree of what is to become its part.
    fn refuse_cycle(&self, id: ActionId, inner: ActionId) -> Result<(), EngineError> {
        let mut pending = vec![inner];
        for _ in 1..MAX_ACTION_PARTS {
            let Some(part) = pending.pop() else { break };
            self.charge(1);
            EngineError::assert(part != id, "an action cannot be a part of itself")?;
            pending.extend(self.get(part).iter().flat_map(|part| part.kind.parts()));
        }
        if pending.is_empty() { Ok(()) } else { Err(TOO_MANY_PARTS) }
    }
}

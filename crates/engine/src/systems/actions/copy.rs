//! `clone` and `reverse`: new trees made from old ones, leaves first.

use super::{ActionId, Instant, Kind, Tween};
use crate::{Engine, EngineError};

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Same,
    Opposite,
}

#[derive(Clone, Copy)]
enum Work {
    /// Rebuild the action's parts first.
    Open(ActionId, Direction),
    /// Make the new action from the parts that were finished last.
    Assemble(ActionId, Direction),
}

/// Only a script's `release` too many frees a part of a live action.
const FREED_PART: EngineError = EngineError::Assertion("a part of this action has been released");

impl Engine {
    /// A copy that has not started, and has no tag.
    pub fn copy_action(&mut self, id: ActionId) -> Result<ActionId, EngineError> {
        self.rebuild(id, Direction::Same)
    }

    /// An action that undoes this one. One that leads *to* a value cannot know the way back.
    pub fn reverse_action(&mut self, id: ActionId) -> Result<ActionId, EngineError> {
        self.rebuild(id, Direction::Opposite)
    }

    fn rebuild(&mut self, root: ActionId, direction: Direction) -> Result<ActionId, EngineError> {
        let mut pending = vec![Work::Open(root, direction)];
        let mut finished = Vec::new();
        while let Some(work) = pending.pop() {
            match work {
                Work::Open(id, direction) => match &self.get(id).ok_or(FREED_PART)?.kind {
                    Kind::Backwards(inner) if direction == Direction::Opposite => {
                        pending.push(Work::Open(*inner, Direction::Same));
                    }
                    kind => {
                        pending.push(Work::Assemble(id, direction));
                        let parts = kind.parts().iter().rev();
                        pending.extend(parts.map(|&part| Work::Open(part, direction)));
                    }
                },
                Work::Assemble(id, direction) => {
                    let action = self.assemble(id, direction, &mut finished)?;
                    finished.push(action);
                }
            }
        }
        finished.pop().ok_or(FREED_PART)
    }

    fn assemble(
        &mut self,
        id: ActionId,
        direction: Direction,
        finished: &mut Vec<ActionId>,
    ) -> Result<ActionId, EngineError> {
        let model = self.get(id).ok_or(FREED_PART)?;
        if let Kind::Custom(custom) = &model.kind {
            return (custom.hooks().copy)(self, id);
        }
        let (duration, mut kind) = (model.duration, model.kind.clone());
        if let Kind::Tween(Tween::Animate(animate)) = &kind {
            let animation =
                self.copy_animation(animate.animation, direction == Direction::Opposite)?;
            return self.animate(animation);
        }
        if direction == Direction::Opposite && matches!(kind, Kind::Tween(Tween::Grid(_))) {
            return self.backwards(id);
        }
        for part in kind.parts_mut().iter_mut().rev() {
            *part = finished.pop().ok_or(FREED_PART)?;
        }
        if direction == Direction::Opposite {
            match &mut kind {
                Kind::Sequence { parts, .. } => parts.reverse(),
                Kind::Ease(_, easing) => *easing = easing.reversed(self.quirks),
                Kind::Instant(instant) => *instant = instant.reversed(),
                Kind::Tween(tween) => *tween = tween.reversed(id, self.quirks)?,
                _ => {}
            }
        }
        // A branch works out its duration afresh from its parts.
        match kind {
            Kind::Sequence { parts, .. } => self.sequence(&parts),
            Kind::Spawn(parts) => self.spawn(&parts),
            Kind::Ease(inner, easing) => self.ease(inner, easing),
            Kind::Targeted(inner, node) => self.targeted(node, inner),
            Kind::Repeat(repeat) => self.repeat(repeat.inner, repeat.laps),
            Kind::Instant(Instant::CallFunc(_)) => self.instant(Instant::CallFuncOf(id)),
            kind => self.action(duration, kind),
        }
    }
}

//! Showing an animation's frames on a sprite.

use std::rc::Rc;

use super::{ActionId, Kind, Tween};
use crate::assets::SpriteFrameId;
use crate::assets::animation::{AnimationFrameId, AnimationId};
use crate::systems::events::Event;
use crate::{Engine, EngineError, Links, NodeId, Operation};

/// `cc.ANIMATION_FRAME_DISPLAYED_NOTIFICATION`.
const FRAME_DISPLAYED: &str = "CCAnimationFrameDisplayedNotification";

/// The state of an `Animate`.
#[derive(Clone)]
pub struct Animate {
    /// It is retained. Replacing it leaves the timing as it was.
    pub animation: AnimationId,
    /// The share of a loop at which each frame appears.
    split_times: Rc<[f32]>,
    /// The index of the frame that appeared last.
    pub current: usize,
    /// How many frames of this loop have appeared.
    shown: usize,
    loops_done: u32,
    /// How many of the frames that have appeared are yet to be announced.
    unannounced: usize,
    /// The picture to restore. It is retained.
    original: Option<SpriteFrameId>,
}

impl Engine {
    /// An action that plays the animation with the timing that it has now.
    pub fn animate(&mut self, animation: AnimationId) -> Result<ActionId, EngineError> {
        let missing = EngineError::Assertion("Animate: argument Animation must be non-nullptr");
        let model = self.get(animation).ok_or(missing)?;
        let (one_loop, loops) = (model.duration(), model.loops);
        let unit = one_loop / model.total_units();
        let mut units_before = 0.0;
        let split_time = |&frame: &AnimationFrameId| {
            let share = units_before * unit / one_loop;
            units_before += self.get(frame).map_or(0.0, |frame| frame.units);
            share
        };
        let split_times: Rc<[f32]> = model.frames().iter().map(split_time).collect();
        self.charge(split_times.len());
        let animate = Animate {
            animation,
            split_times,
            current: 0,
            shown: 0,
            loops_done: 0,
            unannounced: 0,
            original: None,
        };
        self.action(one_loop * loops as f32, Kind::Tween(Tween::Animate(animate)))
    }

    /// Sends an event for each frame with user info that an `Animate` has just shown.
    pub(super) fn announce_frames(&mut self, id: ActionId) -> Option<Operation> {
        let Kind::Tween(Tween::Animate(animate)) = &mut self.get_mut(id)?.kind else { return None };
        let count = Some(std::mem::take(&mut animate.unannounced)).filter(|&count| count > 0)?;
        Some(Operation::each(vec![(); count], |engine, ()| {
            let event = engine.create("cc.EventCustom", Event::custom(FRAME_DISPLAYED));
            event.map(|event| engine.dispatch(None, event)).unwrap_or_default()
        }))
    }
}

impl Animate {
    pub(super) fn links(&self, links: &mut Links) {
        links.retained([self.animation]);
        links.retained(self.original);
        links.bytes += 4 * self.split_times.len();
    }

    pub(super) fn start(&mut self, engine: &mut Engine, sprite: NodeId) {
        (self.shown, self.loops_done) = (0, 0);
        if engine.sprite_frame(sprite).is_none() {
            engine.warn_once("cc.Animate does nothing on a node that is not a sprite".into());
        }
        let restores = engine.get(self.animation).is_some_and(|it| it.restores);
        let original = if restores { engine.frame_object_of(sprite).ok().flatten() } else { None };
        let old = std::mem::replace(&mut self.original, original);
        engine.exchange(old, original);
    }

    pub(super) fn update(&mut self, engine: &mut Engine, sprite: NodeId, mut t: f32) -> Option<()> {
        if t < 1.0 {
            t *= engine.get(self.animation)?.loops as f32;
            if t as u32 > self.loops_done {
                (self.shown, self.loops_done) = (0, self.loops_done + 1);
            }
            t %= 1.0;
        }
        let due = self.split_times.iter().skip(self.shown).take_while(|&&share| share <= t).count();
        engine.charge(due);
        self.unannounced += engine.announced_frames(self.animation, self.shown..self.shown + due);
        self.shown += due;
        if due > 0 {
            self.current = self.shown - 1;
            let picture = engine.animation_picture(self.animation, self.current)?;
            show(engine, sprite, picture)?;
        }
        Some(())
    }

    pub(super) fn stop(&self, engine: &mut Engine, sprite: NodeId) -> Option<()> {
        show(engine, sprite, self.original?)
    }
}

fn show(engine: &mut Engine, sprite: NodeId, picture: SpriteFrameId) -> Option<()> {
    let blend = engine.get(sprite)?.sprite()?.blend;
    engine.show_frame_object(sprite, picture);
    if engine.quirks.animate_keeps_blending {
        engine.get_mut(sprite)?.sprite_mut()?.blend = blend;
    }
    Some(())
}

//! `cc.Animation` and its frames.

use std::ops::Range;

use crate::assets::SpriteFrameId;
use crate::{Engine, EngineError, Handler, Id, Links, Object};

/// The most frames that one animation can have.
pub const MAX_ANIMATION_FRAMES: usize = 10_000;

pub type AnimationId = Id<Animation>;
pub type AnimationFrameId = Id<AnimationFrame>;

/// A picture, and how long it shows.
#[derive(Clone, Copy)]
pub struct AnimationFrame {
    pub picture: SpriteFrameId,
    /// Its time, in the animation's units of delay.
    pub units: f32,
    /// A table of the script's own.
    pub user_info: Option<Handler>,
    /// Whether showing it sends an event, as it does if its user info is not empty.
    pub is_announced: bool,
}

impl AnimationFrame {
    pub const CLASS: &str = "cc.AnimationFrame";

    pub fn new(picture: SpriteFrameId, units: f32) -> Self {
        Self { picture, units, user_info: None, is_announced: false }
    }
}

impl Object for AnimationFrame {
    fn links(&self, links: &mut Links) {
        links.retained([self.picture]);
        links.stored(self.user_info);
    }
}

/// Frames to show in turn. It is only data: any number of actions can play it.
#[derive(Clone)]
pub struct Animation {
    frames: Vec<AnimationFrameId>,
    /// The frames' units as they were added. Like the original's, it is never counted again.
    total_units: f32,
    /// Seconds.
    pub delay_per_unit: f32,
    pub loops: u32,
    /// Whether the sprite gets back the picture that it had before.
    pub restores: bool,
}

impl Animation {
    pub const CLASS: &str = "cc.Animation";

    pub fn frames(&self) -> &[AnimationFrameId] {
        &self.frames
    }

    pub fn total_units(&self) -> f32 {
        self.total_units
    }

    /// The seconds that one loop takes.
    pub fn duration(&self) -> f32 {
        self.total_units * self.delay_per_unit
    }
}

impl Object for Animation {
    fn links(&self, links: &mut Links) {
        links.retained(self.frames.iter().copied());
        links.bytes += 8 * self.frames.len();
    }
}

fn check_length(frames: usize) -> Result<(), EngineError> {
    EngineError::at_most(frames, MAX_ANIMATION_FRAMES, "frames in one animation")
}

impl Engine {
    pub fn create_animation(
        &mut self,
        frames: Vec<AnimationFrameId>,
        delay_per_unit: f32,
        loops: u32,
    ) -> Result<AnimationId, EngineError> {
        check_length(frames.len())?;
        let total_units = self.units_of(&frames);
        let animation = Animation { frames, total_units, delay_per_unit, loops, restores: false };
        self.create(Animation::CLASS, animation)
    }

    /// An animation that shows each picture for `delay` seconds.
    pub fn animation_of_pictures(
        &mut self,
        pictures: &[SpriteFrameId],
        delay: f32,
        loops: u32,
    ) -> Result<AnimationId, EngineError> {
        let frame =
            |&picture| self.create(AnimationFrame::CLASS, AnimationFrame::new(picture, 1.0));
        let frames = pictures.iter().map(frame).collect::<Result<_, _>>()?;
        self.create_animation(frames, delay, loops)
    }

    /// Another animation with the same frames, in the same order or from last to first.
    pub fn copy_animation(
        &mut self,
        id: AnimationId,
        reversed: bool,
    ) -> Result<AnimationId, EngineError> {
        let freed = EngineError::Assertion("the animation has been released");
        let mut copy = self.get(id).ok_or(freed)?.clone();
        if reversed {
            copy.frames.reverse();
        }
        copy.total_units = self.units_of(&copy.frames);
        self.create(Animation::CLASS, copy)
    }

    /// Adds a picture at the end, for one unit of delay.
    pub fn add_animation_picture(
        &mut self,
        id: AnimationId,
        picture: SpriteFrameId,
    ) -> Result<(), EngineError> {
        check_length(self.get(id).map_or(0, |animation| animation.frames.len()) + 1)?;
        let frame = self.create(AnimationFrame::CLASS, AnimationFrame::new(picture, 1.0))?;
        if let Some(animation) = self.get_mut(id) {
            animation.frames.push(frame);
            animation.total_units += 1.0;
            self.retain(frame);
        }
        Ok(())
    }

    /// Gives a new animation its frames, and so its length.
    pub fn init_animation_frames(
        &mut self,
        id: AnimationId,
        frames: Vec<AnimationFrameId>,
    ) -> Result<(), EngineError> {
        let units = self.units_of(&frames);
        self.set_animation_frames(id, frames)?;
        if let Some(animation) = self.get_mut(id) {
            animation.total_units += units;
        }
        Ok(())
    }

    /// As in the original, the animation keeps the length that it had.
    pub fn set_animation_frames(
        &mut self,
        id: AnimationId,
        frames: Vec<AnimationFrameId>,
    ) -> Result<(), EngineError> {
        check_length(frames.len())?;
        frames.iter().for_each(|&frame| self.retain(frame));
        let old =
            self.get_mut(id).map(|animation| std::mem::replace(&mut animation.frames, frames));
        old.into_iter().flatten().for_each(|frame| self.release(frame));
        Ok(())
    }

    fn units_of(&self, frames: &[AnimationFrameId]) -> f32 {
        let frames = frames.iter().filter_map(|&frame| self.get(frame));
        frames.fold(0.0, |total, frame| total + frame.units)
    }

    /// How many of some of an animation's frames send an event when they are shown.
    pub(crate) fn announced_frames(&self, id: AnimationId, indices: Range<usize>) -> usize {
        let frames = self.get(id).and_then(|it| it.frames.get(indices)).unwrap_or_default();
        frames.iter().filter(|&&frame| self.get(frame).is_some_and(|it| it.is_announced)).count()
    }

    /// What one of an animation's frames shows.
    pub fn animation_picture(&self, id: AnimationId, index: usize) -> Option<SpriteFrameId> {
        Some(self.get(*self.get(id)?.frames.get(index)?)?.picture)
    }
}

//! Animations by name, and the property lists that describe them.

use std::collections::BTreeMap;
use std::rc::Rc;

use formats::Plist;

use super::{AnimationFrame, AnimationId};
use crate::files::beside;
use crate::{Engine, EngineError, Links, System};

/// The most animations that the cache can hold.
pub const MAX_CACHED_ANIMATIONS: usize = 100_000;

/// The longest name that an animation can be cached under, in bytes.
const MAX_NAME_BYTES: usize = 1024;

/// Retains animations under their names. It is shared between checkpoints until it changes.
#[derive(Clone, Default)]
pub struct AnimationCache(Rc<BTreeMap<Rc<str>, AnimationId>>);

impl System for AnimationCache {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        0
    }
}

impl Engine {
    pub fn cached_animation(&self, name: &str) -> Option<AnimationId> {
        self.animations.0.get(name).copied()
    }

    /// Caches an animation in place of any other of that name.
    pub fn cache_animation(&mut self, name: &str, id: AnimationId) -> Result<(), EngineError> {
        EngineError::at_most(name.len(), MAX_NAME_BYTES, "bytes in an animation's name")?;
        EngineError::at_most(
            self.animations.0.len() + 1,
            MAX_CACHED_ANIMATIONS,
            "cached animations",
        )?;
        let old = Rc::make_mut(&mut self.animations.0).insert(name.into(), id);
        self.exchange(old, Some(id));
        Ok(())
    }

    pub fn uncache_animation(&mut self, name: &str) {
        let old = Rc::make_mut(&mut self.animations.0).remove(name);
        self.exchange(old, None);
    }

    pub fn clear_animation_cache(&mut self) {
        for &animation in std::mem::take(&mut self.animations).0.values() {
            self.release(animation);
        }
    }

    /// Caches the animations of a property list, with the sprite sheets that it names beside
    /// `file`.
    pub fn load_animations(&mut self, list: &Plist, file: &str) -> Result<(), EngineError> {
        let Plist::Dict(animations) = list.get("animations") else {
            self.warn_once(format!("there are no animations in \"{file}\""));
            return Ok(());
        };
        let properties = list.get("properties");
        for sheet in properties.get("spritesheets").items() {
            self.load_sheet(&beside(file, sheet.text()), None)?;
        }
        let format = number_or(properties.get("format"), 1.0);
        EngineError::assert(format == 1.0 || format == 2.0, "Invalid animation format")?;
        for (name, entry) in animations {
            self.load_animation(name, entry, format == 2.0)?;
        }
        Ok(())
    }

    /// Format 1 lists the names of sprite frames. Format 2 is `detailed`: a dictionary for each.
    fn load_animation(
        &mut self,
        name: &str,
        entry: &Plist,
        detailed: bool,
    ) -> Result<(), EngineError> {
        let mut frames = Vec::new();
        for frame in entry.get("frames").items() {
            let (picture, units) = if detailed {
                (frame.get("spriteframe").text(), frame.get("delayUnits").number())
            } else {
                (frame.text(), 1.0)
            };
            let Some(picture) = self.cached_frame(picture) else {
                self.warn_once(format!(
                    "the animation \"{name}\" goes without \"{picture}\", which is not a cached \
                     sprite frame"
                ));
                continue;
            };
            let is_announced =
                matches!(frame.get("notification"), Plist::Dict(it) if !it.is_empty());
            let frame = AnimationFrame { is_announced, ..AnimationFrame::new(picture, units) };
            frames.push(self.create(AnimationFrame::CLASS, frame)?);
        }
        if frames.is_empty() {
            return Ok(());
        }
        let delay = entry.get(if detailed { "delayPerUnit" } else { "delay" }).number();
        let loops = number_or(entry.get("loops"), 1.0) as i32 as u32;
        let id = self.create_animation(frames, delay, loops)?;
        if let Some(animation) = self.get_mut(id) {
            animation.restores = entry.get("restoreOriginalFrame").flag();
        }
        self.cache_animation(name, id)
    }
}

fn number_or(value: &Plist, default: f32) -> f32 {
    if *value == Plist::Absent { default } else { value.number() }
}

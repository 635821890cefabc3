//! The cache that retains sprite frames under their names.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use formats::{Region, Sheet};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{SpriteFrame, SpriteFrameId, TextureId};
use crate::display::outline::union_of_triangles;
use crate::files::beside;
use crate::{Engine, EngineError, Point};

/// The most names that the sprite frame cache can hold, aliases included.
pub const MAX_CACHED_FRAMES: usize = 100_000;

#[derive(Clone, Default)]
pub(super) struct FrameCache {
    frames: BTreeMap<Rc<str>, SpriteFrameId>,
    aliases: FxHashMap<Rc<str>, Rc<str>>,
    /// The sheets that need not be read again.
    loaded: FxHashSet<Rc<str>>,
    /// For a frame's name, the sheets that would have to be read again if it were removed.
    sheets_of: FxHashMap<Rc<str>, BTreeSet<Rc<str>>>,
}

impl Engine {
    /// The cached frame that has this name or alias.
    pub fn cached_frame(&self, name: &str) -> Option<SpriteFrameId> {
        let FrameCache { frames, aliases, .. } = &*self.assets.frames;
        let frame = frames.get(name).or_else(|| frames.get(aliases.get(name)?));
        frame.copied().filter(|&frame| self.objects.is_alive(frame))
    }

    /// The name under which the cache has this picture.
    pub fn frame_name(&self, frame: &SpriteFrame) -> Option<&str> {
        let mut named = self.assets.frames.frames.iter();
        named.find(|&(_, &id)| self.get(id) == Some(frame)).map(|(name, _)| &**name)
    }

    /// Caches a frame under a name, in place of any other.
    pub fn cache_frame(&mut self, name: &str, frame: SpriteFrameId) -> Result<(), EngineError> {
        self.check_frame_room(1)?;
        let replaced = self.frame_cache().frames.insert(name.into(), frame);
        self.exchange(replaced, Some(frame));
        Ok(())
    }

    /// Whether this sheet's frames have been added, and none removed since.
    pub fn is_sheet_loaded(&mut self, name: &str) -> bool {
        let file = self.find_file(name);
        file.is_some_and(|file| self.assets.frames.loaded.contains(&file.path))
    }

    /// Caches the frames of a sheet's file, or else warns. They show `texture`, or else the image
    /// that the sheet names, or else the PNG that shares the sheet's own name.
    pub fn load_sheet(
        &mut self,
        name: &str,
        texture: Option<TextureId>,
    ) -> Result<(), EngineError> {
        if self.is_sheet_loaded(name) {
            return Ok(());
        }
        let Some((path, sheet)) = self.read_sheet(name) else {
            return Ok(());
        };
        let texture = match texture {
            Some(texture) => texture,
            None if sheet.texture.is_empty() => {
                let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
                self.load_texture(&format!("{stem}.png"))?
            }
            None => self.load_texture(&beside(name, &sheet.texture))?,
        };
        self.cache_sheet(&sheet, texture)?;
        let cache = self.frame_cache();
        for (name, _) in &sheet.frames {
            cache.sheets_of.entry(name.as_str().into()).or_default().insert(path.clone());
        }
        cache.loaded.insert(path);
        Ok(())
    }

    /// Caches a sheet's frames anew, if any of them is still cached. Returns whether one was.
    pub fn reload_sheet(&mut self, name: &str) -> Result<bool, EngineError> {
        let Some(file) = self.find_file(name) else { return Ok(false) };
        let sheets_of = &self.assets.frames.sheets_of;
        self.charge(sheets_of.len());
        let is_in_use = sheets_of.values().any(|sheets| sheets.contains(&file.path));
        if is_in_use {
            self.unload_sheet(name);
            self.load_sheet(name, None)?;
        }
        Ok(is_in_use)
    }

    /// Caches a sheet's frames. A name that is already cached keeps its frame.
    pub fn cache_sheet(&mut self, sheet: &Sheet, texture: TextureId) -> Result<(), EngineError> {
        self.check_frame_room(sheet.frames.len() + sheet.aliases.len())?;
        for (name, region) in &sheet.frames {
            if self.cached_frame(name).is_none() {
                let mut region = region.scaled(self.assets.content_scale.recip());
                if !self.quirks.sheets_have_polygons_and_anchors {
                    region.anchor = None;
                } else if let Some(triangles) = sheet.polygons.get(name) {
                    self.cut_polygon(texture, &region, triangles);
                }
                let frame = self.create(SpriteFrame::CLASS, SpriteFrame { texture, region })?;
                self.cache_frame(name, frame)?;
            }
        }
        for (alias, name) in &sheet.aliases {
            let aliases = &mut self.frame_cache().aliases;
            aliases.insert(alias.as_str().into(), name.as_str().into());
        }
        Ok(())
    }

    /// Drops from the cache the frames that a sheet's file lists.
    pub fn unload_sheet(&mut self, name: &str) {
        if let Some((_, sheet)) = self.read_sheet(name) {
            self.uncache_sheet(&sheet);
        }
    }

    /// Drops from the cache the frames that a sheet lists.
    pub fn uncache_sheet(&mut self, sheet: &Sheet) {
        for (name, _) in &sheet.frames {
            self.uncache_frame(name);
        }
    }

    /// Drops from the cache the frame that has this name or alias.
    pub fn uncache_frame(&mut self, name: &str) {
        let cache = self.frame_cache();
        let real_name = cache.aliases.remove(name);
        let name = real_name.as_deref().unwrap_or(name);
        if let Some(frame) = cache.frames.remove(name) {
            for sheet in cache.sheets_of.remove(name).unwrap_or_default() {
                cache.loaded.remove(&sheet);
            }
            self.release(frame);
        }
    }

    /// Drops from the cache the frames that pass a test.
    pub fn uncache_frames(&mut self, test: impl Fn(&Self, SpriteFrameId) -> bool) {
        let cache = &self.assets.frames;
        self.charge(cache.frames.len() + cache.aliases.len());
        let leaving = cache.frames.iter().filter(|(_, frame)| test(self, **frame));
        for name in leaving.map(|(name, _)| name.clone()).collect::<Vec<_>>() {
            self.uncache_frame(&name);
        }
        let FrameCache { frames, aliases, .. } = self.frame_cache();
        aliases.retain(|_, name| frames.contains_key(name));
    }

    /// The triangles are in pixels, from the top-left corner of the untrimmed picture.
    fn cut_polygon(&mut self, texture: TextureId, region: &Region, triangles: &[[Point; 3]]) {
        let top_left = Point::Y * region.original.height - region.trimmed().origin;
        let pixel = Point::new(1.0, -1.0) / self.assets.content_scale;
        let placed = triangles.iter().map(|corners| corners.map(|it| top_left + it * pixel));
        self.charge(triangles.len());
        if let Some(texture) = self.get_mut(texture) {
            texture.set_outline(region, union_of_triangles(placed));
        }
    }

    fn read_sheet(&mut self, name: &str) -> Option<(Rc<str>, Sheet)> {
        self.read_asset("sprite sheet", name, |file| {
            Ok((file.path.clone(), Sheet::parse(&file.bytes)?))
        })
    }

    fn check_frame_room(&self, more: usize) -> Result<(), EngineError> {
        let cache = &self.assets.frames;
        EngineError::at_most(
            cache.frames.len() + cache.aliases.len() + more,
            MAX_CACHED_FRAMES,
            "cached sprite frames",
        )
    }

    fn frame_cache(&mut self) -> &mut FrameCache {
        Rc::make_mut(&mut self.assets.frames)
    }
}

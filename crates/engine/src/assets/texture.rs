//! Textures, and the cache that retains each under its file's path.

use std::collections::BTreeMap;
use std::rc::Rc;

use formats::{AssetError, Image, Pixels, Region};

use super::builtin;
use crate::display::{BlendFunc, Filter, Picture, Rendering};
use crate::files::normalize;
use crate::{Engine, EngineError, Id, Links, Object, Point, Rect, Size};

/// The most textures that the cache can hold.
pub const MAX_CACHED_TEXTURES: usize = 20_000;

/// How many of the pictures that a program has saved can be loaded again. They are the latest.
const MAX_SAVED_PICTURES: usize = 8;

/// How many bytes of an image's file are checked for one unit of work. None of them is parsed.
const BYTES_CHECKED_PER_WORK: usize = 32;

/// The original's key for the texture of sprites that were given none.
const WHITE_KEY: &str = "/cc_2x2_white_image";

pub type TextureId = Id<Texture>;

/// An image that scripts can hold.
#[derive(Clone, Debug)]
pub struct Texture {
    pub image: Rc<Image>,
    /// Whether the image is the placeholder, because the file is missing or broken.
    pub missing: bool,
    /// Whether scaling blends neighbouring pixels.
    pub smooth: bool,
    /// Whether a rectangle that reaches past the edges shows the image again.
    pub repeats: bool,
    /// Only remembered: the browser decides how a shrunken image is smoothed.
    pub has_mipmaps: bool,
    /// Only remembered: the pixel format that was asked for when it loaded.
    pub asked_format: i32,
    /// What has been drawn into it, if it belongs to a render texture or is a copy of one.
    pub rendering: Option<Rc<Rendering>>,
    /// The polygons that a sheet has cut from it, by their frames' rectangles. Each starts from the
    /// bottom-left corner of its trimmed picture.
    outlines: Rc<BTreeMap<[u32; 4], Vec<Point>>>,
}

impl Object for Texture {
    fn links(&self, links: &mut Links) {
        links.bytes += self.rendering.as_ref().map_or(0, |rendering| rendering.bytes());
        links.bytes += self.outlines.values().map(|it| size_of_val(&it[..])).sum::<usize>();
    }
}

impl Texture {
    pub const CLASS: &str = "cc.Texture2D";

    pub fn new(image: Image) -> Self {
        Self {
            image: Rc::new(image),
            missing: false,
            smooth: true,
            repeats: false,
            has_mipmaps: false,
            asked_format: 0,
            rendering: None,
            outlines: Rc::default(),
        }
    }

    /// A texture of this size in points, whose pixels are drawn and not loaded.
    pub fn rendered(size: Size, rendering: Rendering) -> Self {
        let image = Image::new("".into(), size, Pixels::Rgba(0, Rc::default()));
        Self { rendering: Some(Rc::new(rendering)), ..Self::new(image) }
    }

    /// Whether the original multiplies its colours by its alpha. `None` where we cannot tell.
    pub fn is_premultiplied(&self) -> Option<bool> {
        let is_white = matches!(self.image.pixels, Pixels::White);
        self.image.has_alpha().map(|has_alpha| has_alpha && !is_white)
    }

    /// What a canvas must do to its pixels, to give the result of this blend function.
    pub fn filter_for(&self, function: BlendFunc) -> Filter {
        let is_dimmed = function.dims_premultiplied() && self.is_premultiplied() == Some(true);
        if is_dimmed { Filter::Dimmed } else { Filter::None }
    }

    /// Part of it, for a display list.
    #[inline]
    pub fn picture(&self, source: Rect, abuts: bool, filter: Filter) -> Picture {
        let (image, rendering) = (self.image.clone(), self.rendering.clone());
        Picture { image, rendering, source, smooth: self.smooth, abuts, filter }
    }

    /// The polygon outside which nothing of a frame shows, if its sheet gave it one.
    #[inline]
    pub fn outline_of(&self, region: &Region) -> Option<&Vec<Point>> {
        if self.outlines.is_empty() { None } else { self.outlines.get(&outline_key(region)) }
    }

    pub(super) fn set_outline(&mut self, region: &Region, outline: Vec<Point>) {
        Rc::make_mut(&mut self.outlines).insert(outline_key(region), outline);
    }

    /// Whether all of the rectangle lies within the image, to the nearest point.
    pub fn covers(&self, rect: Rect) -> bool {
        let whole = Rect::of_size(self.image.size).grown(0.5);
        whole.contains(rect.origin) && whole.contains(rect.max())
    }
}

fn outline_key(Region { rect, .. }: &Region) -> [u32; 4] {
    [rect.origin.x, rect.origin.y, rect.size.width, rect.size.height].map(f32::to_bits)
}

impl Engine {
    /// The texture for an image's name: the project's file, or else the built-in image, or else,
    /// with a warning, a placeholder.
    pub fn load_texture(&mut self, name: &str) -> Result<TextureId, EngineError> {
        let key = self.texture_key(name);
        if let Some(texture) = self.texture_under(&key) {
            return Ok(texture);
        }
        let texture = self.read_texture(&key);
        let texture = texture.unwrap_or_else(|cause| {
            self.warn_of_file("image", name, &cause);
            Texture { missing: true, ..Texture::new(builtin::placeholder_image()) }
        });
        self.cache_texture(key, texture)
    }

    /// The texture cached under the image's name, which is made of `image` if there is none.
    pub fn texture_of_image(&mut self, image: Image) -> Result<TextureId, EngineError> {
        match self.texture_under(&image.name) {
            Some(texture) => Ok(texture),
            None => self.cache_texture(image.name.clone(), Texture::new(image)),
        }
    }

    /// The texture cached under a key, which is `texture` if there is none.
    pub fn adopt_texture(&mut self, key: &str, texture: Texture) -> Result<TextureId, EngineError> {
        let key = self.texture_key(key);
        self.texture_under(&key).map_or_else(|| self.cache_texture(key, texture), Ok)
    }

    /// Loads an image without looking in the cache or adding to it.
    pub fn uncached_texture(&mut self, name: &str) -> Option<Texture> {
        let key = self.texture_key(name);
        self.read_texture(&key).ok()
    }

    /// Lets a picture be loaded from a path for the rest of the run, as if a file had been written.
    pub fn save_picture(&mut self, path: &str, picture: Texture) {
        let (path, saved) = (normalize(path).into(), &mut self.assets.saved_pictures);
        saved.retain(|(other, _)| *other != path);
        if saved.len() == MAX_SAVED_PICTURES {
            saved.remove(0);
        }
        saved.push((path, picture));
    }

    /// The texture of a sprite that was given none. Any rectangle of it is plain white.
    pub fn white_texture(&mut self) -> Result<TextureId, EngineError> {
        self.texture_of_image(Image::new(WHITE_KEY.into(), Size::new(2.0, 2.0), Pixels::White))
    }

    /// Whether a built-in image has this name.
    pub fn is_builtin_image(name: &str) -> bool {
        builtin::named(&normalize(name)).is_some()
    }

    /// The texture for an image's name, if it is in the cache.
    pub fn cached_texture(&mut self, name: &str) -> Option<TextureId> {
        let key = self.texture_key(name);
        self.texture_under(&key)
    }

    /// Every cached texture with its key, in the order of the keys.
    pub fn cached_textures(&self) -> impl Iterator<Item = (&str, TextureId)> {
        self.charge(self.assets.textures.len());
        let entries = self.assets.textures.iter();
        entries.map(|(key, texture)| (&**key, *texture))
    }

    /// Drops from the cache the textures that pass a test.
    pub fn uncache_textures(&mut self, test: impl Fn(&Self, TextureId) -> bool) {
        let leaving: Vec<_> = self
            .cached_textures()
            .filter(|&(_, texture)| test(self, texture))
            .map(|(key, texture)| (key.to_owned(), texture))
            .collect();
        for (key, texture) in leaving {
            Rc::make_mut(&mut self.assets.textures).remove(key.as_str());
            self.release(texture);
        }
    }

    /// Gives a cached texture the image of another name, and caches it under that one instead.
    pub fn rename_texture(&mut self, from: &str, to: &str) -> Option<()> {
        let (id, picture) = (self.cached_texture(from)?, self.uncached_texture(to)?);
        *self.get_mut(id)? = picture;
        let [from, to] = [from, to].map(|name| self.texture_key(name));
        let textures = Rc::make_mut(&mut self.assets.textures);
        textures.remove(&from);
        // As in the original, a texture that has the new name already keeps it.
        if *textures.entry(to).or_insert(id) != id {
            self.release(id);
        }
        Some(())
    }

    /// The blend function that a node gets with this texture.
    pub fn blend_for(&self, texture: TextureId) -> BlendFunc {
        match self.get(texture).and_then(Texture::is_premultiplied) {
            Some(true) => BlendFunc::default(),
            _ => BlendFunc::STRAIGHT,
        }
    }

    /// A texture's size in points.
    pub fn texture_size(&self, texture: TextureId) -> Size {
        self.get(texture).map_or(Size::ZERO, |it| it.image.size)
    }

    fn texture_key(&mut self, name: &str) -> Rc<str> {
        let path = normalize(name);
        if self.assets.saved_pictures.iter().any(|(saved, _)| **saved == *path) {
            return path.into();
        }
        self.find_file(name).map_or_else(|| path.into(), |file| file.path)
    }

    fn texture_under(&self, key: &str) -> Option<TextureId> {
        let texture = *self.assets.textures.get(key)?;
        self.objects.is_alive(texture).then_some(texture)
    }

    fn read_texture(&self, key: &str) -> Result<Texture, AssetError> {
        let saved = self.assets.saved_pictures.iter().find(|(path, _)| &**path == key);
        saved.map_or_else(|| self.read_image(key).map(Texture::new), |(_, it)| Ok(it.clone()))
    }

    fn read_image(&self, key: &str) -> Result<Image, AssetError> {
        let Some(file) = self.files.get(key) else {
            return builtin::named(key).ok_or(AssetError::Missing);
        };
        self.charge(file.bytes.len() / BYTES_CHECKED_PER_WORK);
        let mut image = Image::parse(file.path, file.bytes)?;
        if matches!(image.pixels, Pixels::Pvr(_)) {
            // Checking it meant unpacking it.
            self.charge((image.size.width * image.size.height) as usize / 16);
        }
        image.size = (image.size.to_point() / self.assets.content_scale).into();
        Ok(image)
    }

    fn cache_texture(&mut self, key: Rc<str>, texture: Texture) -> Result<TextureId, EngineError> {
        EngineError::at_most(
            self.assets.textures.len() + 1,
            MAX_CACHED_TEXTURES,
            "cached textures",
        )?;
        let texture = Texture { asked_format: self.assets.pixel_format, ..texture };
        // Unlike frames, textures are not autoreleased: the cache holds the only reference.
        let texture = self.create_owned(Texture::CLASS, texture)?;
        Rc::make_mut(&mut self.assets.textures).insert(key, texture);
        Ok(texture)
    }
}

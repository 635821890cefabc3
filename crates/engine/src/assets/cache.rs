//! What the engine remembers of the files that it has read, and how it reads them.

use std::collections::BTreeMap;
use std::rc::Rc;

use formats::{AssetError, BitmapFont, FontFile, Plist};
use rustc_hash::{FxHashMap, FxHashSet};

use super::TextureId;
use super::frame_cache::FrameCache;
use super::requests::Requests;
use crate::files::{File, LetterCase};
use crate::{Engine, Links, Operation, System};

/// After this many different warnings about assets, the rest go unsaid.
const MAX_ASSET_WARNINGS: usize = 1000;

/// How many bytes of a file are read for one unit of work.
const BYTES_PER_WORK: usize = 4;

/// The engine's caches. Each is shared between checkpoints until it changes.
#[derive(Clone)]
pub struct Assets {
    /// How many pixels of a project's image make one point, as `setContentScaleFactor` sets it.
    pub content_scale: f32,
    /// The pixel format that textures are asked to take as they load, counted from RGBA8888. Only
    /// getters read it.
    pub pixel_format: i32,
    pub(super) textures: Rc<BTreeMap<Rc<str>, TextureId>>,
    pub(super) frames: Rc<FrameCache>,
    pub(super) requests: Requests,
    /// By path, from the oldest to the newest.
    pub(super) saved_pictures: Vec<(Rc<str>, super::Texture)>,
    bitmap_fonts: Rc<FxHashMap<Rc<str>, Rc<BitmapFont>>>,
    warned: Rc<FxHashSet<Rc<str>>>,
}

impl Default for Assets {
    fn default() -> Self {
        Self {
            content_scale: 1.0,
            pixel_format: 0,
            textures: Rc::default(),
            frames: Rc::default(),
            requests: Requests::default(),
            saved_pictures: Vec::new(),
            bitmap_fonts: Rc::default(),
            warned: Rc::default(),
        }
    }
}

impl System for Assets {
    fn links(&self, links: &mut Links) {
        self.requests.links(links);
    }

    fn size(&self) -> usize {
        let renderings = self.saved_pictures.iter().filter_map(|(_, it)| it.rendering.as_ref());
        self.requests.size() + renderings.map(|it| it.bytes()).sum::<usize>()
    }

    fn step(engine: &mut Engine, _: f32) -> Operation {
        engine.deliver_texture()
    }
}

impl Engine {
    /// Gives a warning, unless the same has been given before.
    pub fn warn_once(&mut self, message: String) {
        let warned = &mut self.assets.warned;
        if warned.len() < MAX_ASSET_WARNINGS && !warned.contains(message.as_str()) {
            Rc::make_mut(warned).insert(message.as_str().into());
            self.warn(message);
        }
    }

    /// Warns that the file `name`, wanted as a `kind` such as "font", cannot be used.
    pub fn warn_of_file(&mut self, kind: &str, name: &str, cause: &AssetError) {
        self.warn_once(format!("cannot load the {kind} \"{name}\": {cause}"));
    }

    /// Finds a file through the search paths, at the cost of the search. One that is found only in
    /// another letter case gets a warning.
    pub fn find_file(&mut self, name: &str) -> Option<File> {
        self.charge(self.files.places() * (1 + name.len() / BYTES_PER_WORK));
        self.files.find(name, LetterCase::Same).or_else(|| {
            let file = self.files.find(name, LetterCase::Any)?;
            self.warn_of_letter_case(&file);
            Some(file)
        })
    }

    fn warn_of_letter_case(&mut self, file: &File) {
        self.warn_once(format!(
            "the file \"{}\" is asked for in another letter case, so a phone would not find it",
            file.path
        ));
    }

    /// Finds a file and parses it, or else warns why it cannot serve as a `kind`.
    pub fn read_asset<T>(
        &mut self,
        kind: &str,
        name: &str,
        parse: impl FnOnce(&File) -> Result<T, AssetError>,
    ) -> Option<T> {
        let file = self.find_file(name);
        self.parse_asset(kind, name, file, parse)
    }

    fn parse_asset<T>(
        &mut self,
        kind: &str,
        name: &str,
        file: Option<File>,
        parse: impl FnOnce(&File) -> Result<T, AssetError>,
    ) -> Option<T> {
        file.ok_or(AssetError::Missing)
            .inspect(|file| self.charge_for_reading(&file.bytes))
            .and_then(|file| parse(&file))
            .inspect_err(|cause| self.warn_of_file(kind, name, cause))
            .ok()
    }

    /// Counts the parsing of these bytes against the script's fuel.
    pub fn charge_for_reading(&self, bytes: &[u8]) {
        self.charge(bytes.len() / BYTES_PER_WORK);
    }

    /// The property list in a file, or else a warning.
    pub fn read_plist(&mut self, name: &str) -> Option<Plist> {
        let file = self.find_file(name);
        self.parse_plist(name, file)
    }

    /// The same, for a caller that has searched for the file itself.
    pub fn parse_plist(&mut self, name: &str, file: Option<File>) -> Option<Plist> {
        self.parse_asset("property list", name, file, |file| Plist::parse(&file.bytes))
    }

    /// The TrueType or OpenType font in a file, or else a warning.
    pub fn load_font_file(&mut self, name: &str) -> Option<FontFile> {
        let file = self.find_file(name).ok_or(AssetError::Missing);
        file.and_then(|file| FontFile::parse(file.path, &file.bytes))
            .inspect_err(|cause| self.warn_of_file("font", name, cause))
            .ok()
    }

    /// The bitmap font in a `.fnt` file, or else a warning.
    pub fn load_bitmap_font(&mut self, name: &str) -> Option<Rc<BitmapFont>> {
        let file = self.find_file(name);
        if let Some(font) = file.and_then(|file| self.assets.bitmap_fonts.get(&file.path)) {
            return Some(font.clone());
        }
        let (path, font) = self.read_asset("bitmap font", name, |file| {
            Ok((file.path.clone(), Rc::new(BitmapFont::parse(&file.bytes)?)))
        })?;
        Rc::make_mut(&mut self.assets.bitmap_fonts).insert(path, font.clone());
        Some(font)
    }
}

//! Fonts: loading a project's own, naming them to the canvas, and measuring text in them.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::rc::Rc;

use engine::files::File;
use engine::text::Typeface;
use engine::{Files, Font, TextMeasure};
use formats::FontFile;
use js_sys::{Array, Promise, Reflect, Uint8Array};
use rustc_hash::FxBuildHasher;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{FontFace, FontFaceSet};

use super::surface::Surface;

/// Where letters come from that the chosen font lacks. Chinese fonts are named, because a worker
/// has no page language and might otherwise be given Japanese forms.
const FALLBACKS: &str =
    r#"Arial, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif"#;

/// The project's font files that the worker has been given.
#[derive(Default)]
pub struct Fonts {
    loaded: BTreeMap<Rc<str>, (Rc<[u8]>, FontFace)>,
}

impl Fonts {
    /// Makes the worker's fonts those of this project. The promise resolves when they are ready.
    pub fn load(&mut self, files: &Files) -> Promise {
        let set = Reflect::get(&js_sys::global(), &"fonts".into()).unwrap_or_default();
        let set: FontFaceSet = set.unchecked_into();
        self.loaded.retain(|path, (bytes, face)| {
            let unchanged = files.get(path).is_some_and(|file| file.bytes == *bytes);
            if !unchanged {
                set.delete(face);
            }
            unchanged
        });
        for file in
            files.iter().filter(|file| FontFile::parse(file.path.clone(), &file.bytes).is_ok())
        {
            if !self.loaded.contains_key(&file.path)
                && let Ok(face) = font_face(&file)
                && set.add(&face).is_ok()
            {
                self.loaded.insert(file.path, (file.bytes, face));
            }
        }
        // A font that the browser refuses leaves its labels to the fallbacks.
        let loads = self.loaded.values().filter_map(|(_, face)| face.load().ok());
        Promise::all_settled(&Array::from_iter(loads))
    }
}

fn font_face(file: &File) -> Result<FontFace, JsValue> {
    let bytes = Uint8Array::from(&*file.bytes);
    FontFace::new_with_array_buffer(&family_of(&file.path), &bytes.buffer())
}

/// A font file's name in CSS, which is safe whatever its path holds.
fn family_of(path: &str) -> String {
    format!("project-font-{:x}", FxBuildHasher.hash_one(path))
}

/// A font as CSS writes it.
pub fn css_font(font: &Font) -> String {
    let size = font.size;
    match &font.face {
        Typeface::File(path) => format!("{size}px {}, {FALLBACKS}", family_of(path)),
        Typeface::System(name) => {
            // iOS puts the style in the name, as in "Helvetica-BoldOblique".
            let (family, style) = name.split_once('-').unwrap_or((name, ""));
            let slanted = style.contains("Italic") || style.contains("Oblique");
            let slant = if slanted { "italic " } else { "" };
            let weight = if style.contains("Bold") { "bold " } else { "" };
            let family = family.replace(|c: char| c == '"' || c == '\\' || c.is_control(), "");
            format!("{slant}{weight}{size}px \"{family}\", {FALLBACKS}")
        }
    }
}

/// Measures text in the browser's fonts.
pub struct BrowserMetrics(Surface);

impl BrowserMetrics {
    pub fn new() -> Result<Self, JsValue> {
        Surface::new(1, 1).map(Self)
    }
}

impl TextMeasure for BrowserMetrics {
    fn width(&self, font: &Font, line: &str) -> f32 {
        self.0.context.set_font(&css_font(font));
        let metrics = self.0.context.measure_text(line);
        metrics.map_or(0.0, |metrics| metrics.width() as f32)
    }
}

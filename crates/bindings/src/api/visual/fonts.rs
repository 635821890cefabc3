//! From the arguments that choose a label's font to the font itself.

use std::rc::Rc;

use engine::Engine;
use engine::assets::TextureId;
use engine::files::beside;
use engine::nodes::label::{LabelFont, TextStyle};
use formats::BitmapFont;

use super::values::Name;
use crate::prelude::*;

/// The font that a label is to be given, with its name and size.
pub struct FontChoice {
    font: LabelFont,
    name: Rc<str>,
    size: Option<f32>,
}

impl FontChoice {
    /// The font file of this name, as on every platform but iOS, or else the system's font.
    pub fn system(engine: &mut Engine, name: &str, size: f32) -> Self {
        let file = engine.find_file(name).and_then(|_| engine.load_font_file(name));
        Self { font: LabelFont::System(file), name: name.into(), size: Some(size) }
    }

    /// A TrueType font, or else a warning.
    pub fn file(engine: &mut Engine, name: &str, size: f32) -> Option<Self> {
        Some(Self {
            font: LabelFont::File(engine.load_font_file(name)?),
            name: name.into(),
            size: Some(size),
        })
    }

    /// A `.fnt` font, or else a warning.
    pub fn bitmap(
        engine: &mut Engine,
        name: &str,
        offset: Option<Point>,
    ) -> Result<Option<Self>, EngineError> {
        let Some(font) = engine.load_bitmap_font(name) else {
            return Ok(None);
        };
        let texture = engine.load_texture(&beside(name, &font.image))?;
        Ok(Some(Self {
            font: LabelFont::Bitmap { font, texture, offset: offset.unwrap_or_default() },
            name: name.into(),
            size: None,
        }))
    }

    /// A texture cut into cells of this many points, which count up from the character `first`.
    pub fn grid(engine: &Engine, texture: TextureId, cell: Size, first: u32) -> Self {
        let pixels = |size: Size| Size::from(size.to_point() * engine.assets.content_scale);
        let missing = engine.get(texture).is_some_and(|texture| texture.missing);
        // The placeholder stands in for every cell.
        let image =
            if missing { Size::from(cell.to_point() * 16.0) } else { engine.texture_size(texture) };
        let font = Rc::new(BitmapFont::grid(pixels(image), pixels(cell), first));
        Self {
            font: LabelFont::Bitmap { font, texture, offset: Point::ZERO },
            name: "".into(),
            size: None,
        }
    }

    /// The grid that a property list describes, or else a warning.
    pub fn char_map(engine: &mut Engine, name: &str) -> Result<Option<Self>, EngineError> {
        let Some(plist) = engine.read_plist(name) else {
            return Ok(None);
        };
        let number = |key| plist.get(key).number();
        EngineError::assert(
            number("version") == 1.0,
            "Unsupported version. Upgrade cocos2d version",
        )?;
        let texture = engine.load_texture(&beside(name, plist.get("textureFilename").text()))?;
        let cell =
            Point::new(number("itemWidth"), number("itemHeight")) / engine.assets.content_scale;
        Ok(Some(Self::grid(engine, texture, cell.into(), number("firstChar") as u32)))
    }

    pub fn apply(self, style: &mut TextStyle) {
        (style.font, style.font_name) = (self.font, self.name);
        style.font_size = self.size.unwrap_or(style.font_size);
        (style.line_height, style.bitmap_size) = (None, None);
    }
}

/// The image of a character map: a file or a texture.
pub enum CellImage {
    File(Name),
    Texture(TextureId),
}

impl CellImage {
    pub fn cut(
        self,
        engine: &mut Engine,
        width: u32,
        height: u32,
        first: u32,
    ) -> Result<FontChoice, EngineError> {
        let texture = match self {
            Self::File(name) => engine.load_texture(&name)?,
            Self::Texture(texture) => texture,
        };
        Ok(FontChoice::grid(engine, texture, Size::new(width as f32, height as f32), first))
    }
}

impl FromLua for CellImage {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        cx.convert(value).map(Self::Texture).or_else(|_| cx.convert(value).map(Self::File))
    }
}

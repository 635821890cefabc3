//! Labels of every class and kind of font.
//!
//! A label is a [`TextStyle`], which scripts change, and the typesetting that follows from it.
//! Every change sets the text again at once, so the content size is always right and drawing has
//! nothing to measure.

mod draw;
mod letters;
mod pen;
mod typeset;

use std::collections::BTreeMap;
use std::rc::Rc;

use formats::{BitmapFont, FontFile};

pub use self::draw::BOLD_OFFSET;
use self::letters::Letter;
use self::typeset::Typeset;
use crate::assets::TextureId;
use crate::display::{BlendFunc, Paint, Recorder};
use crate::text::TextBox;
use crate::{
    Budget, Color, Engine, EngineError, Links, Node, NodeClass, NodeId, Point, Quota, Size,
};

/// The `rotationSkewX` that makes a label italic, in degrees.
pub const ITALIC_SLANT: f32 = 12.0;

/// The most text that one label can hold.
pub const MAX_LABEL_BYTES: usize = 100_000;

/// The most text that all live labels can hold together.
pub const MAX_TOTAL_LABEL_BYTES: usize = 4_000_000;

const TEXT_BYTES: Quota = Quota { what: "bytes in all labels", limit: MAX_TOTAL_LABEL_BYTES };

/// What a label's letters are made of.
#[derive(Clone)]
pub enum LabelFont {
    /// Text that the platform draws: in this file, or else in its font of the style's name.
    System(Option<FontFile>),
    /// A file whose letters the engine places itself.
    File(FontFile),
    Bitmap {
        font: Rc<BitmapFont>,
        /// Retained by the label.
        texture: TextureId,
        /// Where the font's image starts within the texture.
        offset: Point,
    },
}

/// What surrounds each letter.
#[derive(Clone, Copy, PartialEq)]
pub enum LabelEffect {
    /// A line of this width.
    Outline(f32, Color),
    Glow(Color),
}

/// A copy of the text, drawn behind it.
#[derive(Clone, Copy)]
pub struct Shadow {
    pub color: Color,
    pub offset: Point,
}

/// A line that is drawn along each line of text.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    Under,
    Through,
}

/// All that a script can say about a label's text.
#[derive(Clone)]
pub struct TextStyle {
    pub text: Rc<[u8]>,
    pub font: LabelFont,
    /// The name of the font or its file, as the script gave it.
    pub font_name: Rc<str>,
    /// In points. A bitmap font has a size of its own.
    pub font_size: f32,
    /// The size to scale a bitmap font to, in points.
    pub bitmap_size: Option<f32>,
    /// The node's colour multiplies this.
    pub color: Color,
    pub text_box: TextBox,
    /// Overrides the font's.
    pub line_height: Option<f32>,
    /// Added between letters.
    pub spacing: f32,
    pub edge: Option<LabelEffect>,
    pub shadow: Option<Shadow>,
    pub bold: bool,
    pub rule: Option<Rule>,
}

impl Default for TextStyle {
    fn default() -> Self {
        Self {
            text: Rc::default(),
            font: LabelFont::System(None),
            font_name: "Helvetica".into(),
            font_size: 12.0,
            bitmap_size: None,
            color: Color::WHITE,
            text_box: TextBox::default(),
            line_height: None,
            spacing: 0.0,
            edge: None,
            shadow: None,
            bold: false,
            rule: None,
        }
    }
}

impl TextStyle {
    /// The room between letters. Bold letters stand a point further apart, if the engine sets them.
    pub fn letter_spacing(&self) -> f32 {
        self.spacing + f32::from(self.bold && !matches!(self.font, LabelFont::System(_)))
    }

    /// The size of the font, whatever its kind, before any shrinking.
    fn nominal_size(&self, engine: &Engine) -> f32 {
        match &self.font {
            LabelFont::Bitmap { font, .. } => {
                self.bitmap_size.unwrap_or(font.size / engine.assets.content_scale)
            }
            _ => self.font_size,
        }
    }

    /// A bitmap font's texture.
    pub fn texture(&self) -> Option<TextureId> {
        match self.font {
            LabelFont::Bitmap { texture, .. } => Some(texture),
            _ => None,
        }
    }
}

/// A label's own state.
#[derive(Clone, Default)]
pub struct Label {
    pub blend: BlendFunc,
    /// Mirrors the text within its box, on each axis that is true.
    pub flips: [bool; 2],
    /// Only remembered. 3.17 does nothing with it either.
    pub clips_margin: bool,
    style: Rc<TextStyle>,
    typeset: Rc<Typeset>,
    /// The letters that have been handed to child sprites, by their index in the text.
    letters: BTreeMap<u64, NodeId>,
    /// Whether a letter has ever been asked for, so that each one needs its own place.
    is_set_by_letter: bool,
}

impl NodeClass for Label {
    fn links(&self, links: &mut Links) {
        links.retained(self.style.texture());
    }

    fn refund(&self, budget: &mut Budget) {
        budget.refund(TEXT_BYTES, self.style.text.len());
    }

    fn draw(&self, engine: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        self.draw_text(engine, paint, out);
    }

    fn tinted_children(&self) -> Vec<NodeId> {
        self.letters.values().copied().collect()
    }

    fn forget_child(engine: &mut Engine, id: NodeId, child: NodeId) {
        engine.charge(engine.state::<Self>(id).map_or(0, |label| label.letters.len() / 8));
        if let Some(label) = engine.state_mut::<Self>(id) {
            label.letters.retain(|_, &mut letter| letter != child);
        }
    }

    fn before_draw(engine: &mut Engine, id: NodeId) {
        if !engine.quirks.label_keeps_spare_letters {
            Self::drop_spare_letters(engine, id);
        }
    }

    fn text(&self, _: &Engine) -> Option<String> {
        Some(self.string())
    }

    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        Some(&mut self.blend)
    }
}

impl Label {
    pub fn style(&self) -> &TextStyle {
        &self.style
    }

    /// The text, for showing.
    pub fn string(&self) -> String {
        String::from_utf8_lossy(&self.style.text).into_owned()
    }

    pub fn line_count(&self) -> usize {
        self.typeset.paragraph.lines.len()
    }

    pub fn line_height(&self) -> f32 {
        self.typeset.line_height
    }

    /// The size at which the font is drawn, after any shrinking.
    pub fn rendering_size(&self) -> f32 {
        self.typeset.font_size
    }

    /// Makes an autoreleased label of the script class `class`.
    pub fn create(
        engine: &mut Engine,
        class: &'static str,
        style: TextStyle,
    ) -> Result<NodeId, EngineError> {
        let id = engine.create(class, Node::centered(Self::default(), Size::ZERO))?;
        Self::restyle(engine, id, |blank| *blank = style)?;
        Ok(id)
    }

    /// Has a label in a bitmap font cut its letters from another texture.
    pub fn set_texture(engine: &mut Engine, id: NodeId, new: TextureId) -> Result<(), EngineError> {
        Self::restyle(engine, id, |style| {
            if let LabelFont::Bitmap { texture, .. } = &mut style.font {
                *texture = new;
            }
        })
    }

    /// Changes a label's style, and sets its text again.
    pub fn restyle(
        engine: &mut Engine,
        id: NodeId,
        change: impl FnOnce(&mut TextStyle),
    ) -> Result<(), EngineError> {
        let Some(label) = engine.state::<Self>(id) else { return Ok(()) };
        let (old, by_letter) = (label.style.clone(), label.is_set_by_letter);
        let mut style = TextStyle::clone(&old);
        change(&mut style);
        EngineError::at_most(style.text.len(), MAX_LABEL_BYTES, "bytes in one label")?;
        engine.budget.replace(TEXT_BYTES, old.text.len(), style.text.len())?;
        let typeset = Rc::new(Typeset::of(engine, &style, by_letter));
        let (texture, size) = (style.texture(), typeset.paragraph.size);
        if let Some(node) = engine.get_mut(id) {
            node.size = size;
            if let Some(label) = node.state_mut::<Self>() {
                (label.style, label.typeset) = (Rc::new(style), typeset);
            }
        }
        engine.exchange(old.texture(), texture);
        Self::refresh_letters(engine, id)
    }
}

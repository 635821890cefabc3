//! Labels of every class and kind of font.
//!
//! A label is a [`TextStyle`], which scripts change, and the typesetting that follows from it.
//! Every change sets the text again at once, so the content size is always right and drawing has
//! nothing to measure.

mod typeset;

use std::collections::BTreeMap;
use std::rc::Rc;

use formats::{BitmapFont, FontFile};

use self::typeset::{Ink, Typeset};
use super::sprite::Sprite;
use crate::assets::{SpriteFrame, TextureId};
use crate::display::{BlendFunc, Figure, Filter, Paint, Recorder, mirror};
use crate::text::TextBox;
use crate::{
    Affine, Budget, Color, Engine, EngineError, Links, Node, NodeClass, NodeId, Point, Quota, Rect,
    Size,
};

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

/// All that a script can say about a label's text.
#[derive(Clone)]
pub struct TextStyle {
    pub text: Rc<[u8]>,
    pub font: LabelFont,
    /// The name of the font or its file, as the script gave it.
    pub font_name: Rc<str>,
    /// In points. A bitmap font has a size of its own.
    pub font_size: f32,
    /// The node's colour multiplies this.
    pub color: Color,
    pub text_box: TextBox,
    /// Overrides the font's.
    pub line_height: Option<f32>,
    /// Added between letters.
    pub spacing: f32,
    pub edge: Option<LabelEffect>,
    pub shadow: Option<Shadow>,
}

impl Default for TextStyle {
    fn default() -> Self {
        Self {
            text: Rc::default(),
            font: LabelFont::System(None),
            font_name: "Helvetica".into(),
            font_size: 12.0,
            color: Color::WHITE,
            text_box: TextBox::default(),
            line_height: None,
            spacing: 0.0,
            edge: None,
            shadow: None,
        }
    }
}

impl TextStyle {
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
    style: Rc<TextStyle>,
    typeset: Rc<Typeset>,
    /// The letters that have been handed to child sprites, by their index in the text.
    letters: BTreeMap<u64, NodeId>,
}

impl NodeClass for Label {
    fn links(&self, links: &mut Links) {
        links.retained(self.style.texture());
    }

    fn refund(&self, budget: &mut Budget) {
        budget.refund(TEXT_BYTES, self.style.text.len());
    }

    fn draw(&self, engine: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        let paint = paint.within(mirror(self.flips, self.typeset.size)).blended(self.blend);
        let faded = |color: Color| color.tinted(Color::WHITE.with_alpha(paint.color.a));
        if let Some(Shadow { color, offset }) = self.style.shadow {
            let paint = paint.within(Affine::from_translation(offset));
            self.draw_ink(engine, paint.colored(faded(color)), faded(color), out);
        }
        let edge = match self.style.edge {
            Some(LabelEffect::Outline(_, color) | LabelEffect::Glow(color)) => {
                color.tinted(paint.color)
            }
            None => paint.color,
        };
        let paint = paint.colored(self.style.color.tinted(paint.color));
        self.draw_ink(engine, paint, edge, out);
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
        self.typeset.line_count
    }

    pub fn line_height(&self) -> f32 {
        self.typeset.line_height
    }

    fn draw_ink(&self, engine: &Engine, paint: Paint, edge_color: Color, out: &mut Recorder) {
        match &self.typeset.ink {
            Ink::Text { fill, edge } => {
                let bounds = Rect::of_size(self.typeset.size).grown(fill.font.size);
                if let Some(edge) = edge {
                    let bounds = bounds.grown(edge.spread + edge.blur);
                    out.draw(bounds, paint.colored(edge_color), || Figure::Text(edge.clone()));
                }
                out.draw(bounds, paint, || Figure::Text(fill.clone()));
            }
            Ink::Letters(letters) => {
                let Some(texture) = self.style.texture().and_then(|id| engine.get(id)) else {
                    return;
                };
                for letter in letters.iter().filter(|it| !self.letters.contains_key(&it.index)) {
                    let paint = paint.within(Affine::from_translation(letter.origin));
                    out.frame(texture, &letter.region, Filter::None, paint);
                }
            }
        }
    }

    /// The frame of a bitmap font's letter, and where its centre goes.
    fn letter(&self, index: u64) -> Option<(SpriteFrame, Point)> {
        let Ink::Letters(letters) = &self.typeset.ink else {
            return None;
        };
        let letter = &letters[letters.binary_search_by_key(&index, |it| it.index).ok()?];
        let frame = SpriteFrame { texture: self.style.texture()?, region: letter.region };
        Some((frame, letter.origin + letter.region.original.to_point() / 2.0))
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

    /// Changes a label's style, and sets its text again.
    pub fn restyle(
        engine: &mut Engine,
        id: NodeId,
        change: impl FnOnce(&mut TextStyle),
    ) -> Result<(), EngineError> {
        let Some(old) = engine.state::<Self>(id).map(|label| label.style.clone()) else {
            return Ok(());
        };
        let mut style = TextStyle::clone(&old);
        change(&mut style);
        EngineError::at_most(style.text.len(), MAX_LABEL_BYTES, "bytes in one label")?;
        engine.budget.replace(TEXT_BYTES, old.text.len(), style.text.len())?;
        let typeset = Rc::new(Typeset::of(engine, &style));
        let (texture, size) = (style.texture(), typeset.size);
        if let Some(node) = engine.get_mut(id) {
            node.size = size;
            if let Some(label) = node.state_mut::<Self>() {
                (label.style, label.typeset) = (Rc::new(style), typeset);
            }
        }
        engine.exchange(old.texture(), texture);
        Self::refresh_letters(engine, id);
        Ok(())
    }

    /// The sprite that shows one letter of a bitmap font's label, made a child on first request.
    pub fn letter_sprite(
        engine: &mut Engine,
        id: NodeId,
        index: u64,
    ) -> Result<Option<NodeId>, EngineError> {
        let Some(label) = engine.state::<Self>(id) else {
            return Ok(None);
        };
        let Some((frame, position)) = label.letter(index) else {
            return Ok(None);
        };
        if let Some(&sprite) = label.letters.get(&index).filter(|&&it| engine.objects.is_alive(it))
        {
            return Ok(Some(sprite));
        }
        let mut sprite = Sprite::new(frame).into_node();
        (sprite.position, sprite.tag) = (position, index as i32);
        let sprite = engine.create(Sprite::CLASS, sprite)?;
        engine.attach(id, sprite, 0)?;
        if let Some(node) = engine.get_mut(id) {
            (node.cascades_color, node.cascades_opacity) = (true, true);
            node.state_mut::<Self>().map(|label| label.letters.insert(index, sprite));
        }
        Ok(Some(sprite))
    }

    /// Gives each letter's sprite the letter that now has its index, or hides it.
    fn refresh_letters(engine: &mut Engine, id: NodeId) {
        let Some(label) = engine.state::<Self>(id) else {
            return;
        };
        let sprites = label.letters.iter();
        let sprites: Vec<_> =
            sprites.map(|(&index, &sprite)| (sprite, label.letter(index))).collect();
        engine.charge(sprites.len());
        for (sprite, letter) in sprites {
            if let Some(node) = engine.get_mut(sprite) {
                node.visible = letter.is_some();
                node.position = letter.map_or(node.position, |(_, position)| position);
            }
            if let Some((frame, _)) = letter {
                engine.set_sprite_frame(sprite, frame);
            }
        }
    }
}

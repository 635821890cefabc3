//! What a rich text is made of, and the label or sprite that shows each.

use std::rc::Rc;

use crate::nodes::label::{ITALIC_SLANT, Label, LabelEffect, LabelFont, Rule, Shadow, TextStyle};
use crate::nodes::sprite::Sprite;
use crate::{Color, Engine, EngineError, Links, NodeId, Object, Size};

#[derive(Clone)]
pub struct RichElement {
    /// Its alpha is the element's opacity.
    pub color: Color,
    pub content: Content,
}

/// In the order of the original's `RichElement::Type`.
#[derive(Clone)]
pub enum Content {
    Text(Rc<str>, RichFont),
    Image(RichImage),
    /// Retained.
    Node(NodeId),
    NewLine,
}

#[derive(Clone, Default)]
pub struct RichFont {
    /// A font's file, or else the name of one of the system's.
    pub name: Rc<str>,
    pub size: f32,
    pub italic: bool,
    pub bold: bool,
    pub rule: Option<Rule>,
    pub outline: Option<(f32, Color)>,
    pub shadow: Option<Shadow>,
    pub glow: Option<Color>,
}

#[derive(Clone)]
pub struct RichImage {
    pub name: Rc<str>,
    /// Whether `name` is a sprite frame's, not a file's.
    pub from_sheet: bool,
    /// The width and the height, where they are not the picture's own.
    pub size: [Option<f32>; 2],
}

impl Object for RichElement {
    fn links(&self, links: &mut Links) {
        links.retained(self.node());
        links.bytes += match &self.content {
            Content::Text(text, font) => text.len() + font.name.len(),
            Content::Image(image) => image.name.len(),
            Content::Node(_) | Content::NewLine => 0,
        };
    }
}

impl RichElement {
    /// The class that scripts know it by.
    pub fn class(&self) -> &'static str {
        match self.content {
            Content::Text(..) => "ccui.RichElementText",
            Content::Image(_) => "ccui.RichElementImage",
            Content::Node(_) => "ccui.RichElementCustomNode",
            Content::NewLine => "ccui.RichElementNewLine",
        }
    }

    /// The node of a custom element.
    pub fn node(&self) -> Option<NodeId> {
        match self.content {
            Content::Node(node) => Some(node),
            _ => None,
        }
    }
}

impl RichFont {
    pub(super) fn label(
        &self,
        engine: &mut Engine,
        text: &str,
        color: Color,
    ) -> Result<NodeId, EngineError> {
        let file = engine.find_file(&self.name).and_then(|_| engine.load_font_file(&self.name));
        let outline = self.outline.filter(|&(width, _)| width > 0.0);
        let glow = self.glow.filter(|_| file.is_some()).map(LabelEffect::Glow);
        let style = TextStyle {
            text: text.as_bytes().into(),
            font: file.map_or(LabelFont::System(None), LabelFont::File),
            font_name: self.name.clone(),
            font_size: self.size,
            color: color.with_alpha(255),
            bold: self.bold,
            rule: self.rule,
            edge: glow.or(outline.map(|(width, color)| LabelEffect::Outline(width, color))),
            shadow: self.shadow,
            ..TextStyle::default()
        };
        let label = Label::create(engine, "cc.Label", style)?;
        if let Some(node) = engine.get_mut(label) {
            node.color.a = color.a;
            node.rotation.x = if self.italic { ITALIC_SLANT } else { 0.0 };
        }
        Ok(label)
    }
}

impl RichImage {
    /// A sprite that is scaled to the wanted size, unless there is no frame of this name.
    pub(super) fn sprite(&self, engine: &mut Engine) -> Result<Option<NodeId>, EngineError> {
        let frame = if self.from_sheet {
            engine.cached_frame(&self.name).and_then(|frame| engine.get(frame).copied())
        } else {
            let texture = engine.load_texture(&self.name)?;
            Some(engine.frame_of_texture(texture, None))
        };
        let Some(frame) = frame else {
            engine.warn_once(format!("Invalid spriteFrameName: {}", self.name));
            return Ok(None);
        };
        let (mut node, own) = (Sprite::new(frame).into_node(), frame.region.original);
        let [width, height] = self.size;
        let size = Size::new(width.unwrap_or(own.width), height.unwrap_or(own.height));
        if !own.is_empty() {
            node.scale = size.to_point() / own.to_point();
        }
        engine.create(Sprite::CLASS, node).map(Some)
    }
}

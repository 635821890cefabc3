//! `ccui.RichText`: texts, pictures and nodes that flow along lines.
//!
//! Scripts give it a list of [`RichElement`]s. Before it is drawn, it turns those into *pieces*,
//! which are protected children: a label for each line of a text, and a sprite for each picture.

mod element;
mod flow;
mod markup;
mod wrap;

use std::rc::Rc;

pub use element::{Content, RichElement, RichFont, RichImage};
pub use markup::{Effect, LinkStyle, parse_color};

use super::{Widget, WidgetClass};
use crate::text::Align;
use crate::{Engine, EngineError, Id, Links, NodeId, Operation, Size};

/// The most elements that one rich text can have, and the most pieces.
const MAX_RICH_PIECES: usize = 10_000;

#[derive(Clone)]
pub struct RichText {
    /// The room between lines, when it has a width.
    pub line_gap: f32,
    pub breaks_inside_words: bool,
    pub align: Align,
    /// What markup starts from. Colours are kept as they were written, such as `#ff0000`.
    pub font_name: String,
    pub font_size: f32,
    pub font_color: String,
    pub link: LinkStyle,
    pub needs_format: bool,
    /// Retained.
    elements: Rc<Vec<Id<RichElement>>>,
    /// The labels and sprites that it has made. The nodes that scripts gave it are not among them.
    pieces: Rc<Vec<NodeId>>,
    /// Whether it was last formatted to a width.
    was_wrapped: bool,
}

impl Default for RichText {
    fn default() -> Self {
        Self {
            line_gap: 0.0,
            breaks_inside_words: false,
            align: Align::Start,
            font_name: "Verdana".into(),
            font_size: 12.0,
            font_color: "#ffffff".into(),
            link: LinkStyle::default(),
            needs_format: true,
            elements: Rc::default(),
            pieces: Rc::default(),
            was_wrapped: false,
        }
    }
}

impl WidgetClass for RichText {
    fn links(&self, links: &mut Links) {
        links.retained(self.elements.iter().copied());
        links.bytes += self.font_name.len() + self.font_color.len() + self.link.color.len();
    }

    fn natural_size(&self, _: &Engine, _: &Widget) -> Option<Size> {
        None
    }

    fn before_draw(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        let error = Self::format(engine, id).err()?;
        engine.warn_once(error.to_string());
        Some(())
    }
}

impl RichText {
    pub fn elements(&self) -> &[Id<RichElement>] {
        &self.elements
    }

    /// Adds an element at an index, or at the end if there is none that high.
    pub fn insert(
        engine: &mut Engine,
        id: NodeId,
        element: Id<RichElement>,
        index: usize,
    ) -> Result<Operation, EngineError> {
        let count = Self::of(engine, id).map_or(0, |text| text.elements.len());
        EngineError::at_most(count + 1, MAX_RICH_PIECES, "elements in one rich text")?;
        let node = engine.get(element).and_then(RichElement::node);
        let entering = node.map(|node| Widget::add_protected(engine, id, node, 1)).transpose()?;
        if let Some(text) = Self::of_mut(engine, id) {
            Rc::make_mut(&mut text.elements).insert(index.min(count), element);
            text.needs_format = true;
            engine.retain(element);
        }
        Ok(entering.unwrap_or_default())
    }

    pub fn remove(engine: &mut Engine, id: NodeId, index: usize) -> Option<Operation> {
        let text = Self::of_mut(engine, id).filter(|text| index < text.elements.len())?;
        text.needs_format = true;
        let element = Rc::make_mut(&mut text.elements).remove(index);
        let node = engine.get(element).and_then(RichElement::node);
        engine.release(element);
        let node = node.filter(|&node| engine.parent(node) == Some(id))?;
        Some(engine.remove_from_parent(node, true))
    }

    /// Makes and places the pieces, if anything has changed. A new size alone does not count.
    pub fn format(engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        let Some((widget, text)) = engine.state::<Widget>(id).zip(Self::of(engine, id)) else {
            return Ok(());
        };
        let width = (!widget.prefers_natural_size).then_some(widget.given_size.width);
        if !text.needs_format && text.was_wrapped == width.is_some() {
            return Ok(());
        }
        let text = text.clone();
        for &piece in text.pieces.iter() {
            let leaving = engine.remove_from_parent(piece, false);
            leaving.finish_unheard(engine);
        }
        let mut pieces = Vec::new();
        let outcome = flow::arrange(engine, id, &text, width, &mut pieces);
        if let Some(text) = Self::of_mut(engine, id) {
            (text.needs_format, text.was_wrapped) = (false, width.is_some());
            text.pieces = Rc::new(pieces);
        }
        outcome
    }
}

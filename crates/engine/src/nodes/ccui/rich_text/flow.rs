//! Fills a rich text's lines with pieces, and then places the lines.

use super::{Content, MAX_RICH_PIECES, RichElement, RichFont, RichText, wrap};
use crate::nodes::ccui::Widget;
use crate::nodes::label::Label;
use crate::text::Align;
use crate::{Color, Engine, EngineError, NodeId, Point, Size};

/// No more of a text than this is measured at once, so that a long one wraps in linear time.
const MAX_MEASURED_CHARS: usize = 500;

#[derive(Default)]
struct Line {
    /// Each with the room that it takes.
    nodes: Vec<(NodeId, Size)>,
    /// How high the line is if it stays empty.
    blank_height: f32,
}

struct Flow<'a> {
    engine: &'a mut Engine,
    id: NodeId,
    text: &'a RichText,
    /// `None` if lines end only where they are told to.
    width: Option<f32>,
    full: Vec<Line>,
    line: Line,
    /// What is left of the width on this line.
    room: f32,
    pieces: &'a mut Vec<NodeId>,
}

/// Shows the elements of `text`, and lists in `pieces` the nodes that it makes for that.
pub(super) fn arrange(
    engine: &mut Engine,
    id: NodeId,
    text: &RichText,
    width: Option<f32>,
    pieces: &mut Vec<NodeId>,
) -> Result<(), EngineError> {
    let line = Line { nodes: Vec::new(), blank_height: text.font_size };
    let room = width.unwrap_or_default();
    let mut flow = Flow { engine, id, text, width, full: Vec::new(), line, room, pieces };
    let outcome = text.elements.iter().try_for_each(|&element| {
        flow.engine.get(element).cloned().map_or(Ok(()), |element| flow.add(&element))
    });
    flow.end_line(0.0);
    flow.place_lines();
    outcome
}

impl Flow<'_> {
    fn add(&mut self, RichElement { color, content }: &RichElement) -> Result<(), EngineError> {
        match content {
            Content::NewLine => self.end_line(self.text.font_size),
            Content::Text(text, font) if self.width.is_none() => {
                let label = font.label(self.engine, text, *color)?;
                self.keep(label)?;
                self.put(label, Point::ONE);
            }
            Content::Text(text, font) => {
                for (index, paragraph) in text.split_terminator('\n').enumerate() {
                    if index > 0 {
                        self.end_line(font.size);
                    }
                    self.add_paragraph(paragraph, font, *color)?;
                }
            }
            Content::Image(image) => {
                let Some(sprite) = image.sprite(self.engine)? else { return Ok(()) };
                self.keep(sprite)?;
                let scale = self.engine.get(sprite).map_or(Point::ONE, |sprite| sprite.scale);
                self.put_whole(sprite, scale, *color, image.size != [None; 2]);
            }
            &Content::Node(node) => self.put_whole(node, Point::ONE, *color, true),
        }
        Ok(())
    }

    fn add_paragraph(
        &mut self,
        text: &str,
        font: &RichFont,
        color: Color,
    ) -> Result<(), EngineError> {
        let letters: Vec<char> = text.chars().collect();
        let mut rest = &letters[..];
        while !rest.is_empty() {
            let window = &rest[..rest.len().min(MAX_MEASURED_CHARS)];
            let label = font.label(self.engine, "", color)?;
            let mut show = |count: usize| {
                let text = String::from_iter(&window[..count]);
                Label::restyle(self.engine, label, |style| style.text = text.as_bytes().into())?;
                Ok(self.engine.get(label).map_or(0.0, |label| label.size.width))
            };
            let is_fresh = self.line.nodes.is_empty();
            let room = wrap::Room { width: self.room, is_fresh };
            let count = wrap::fitting(window, room, self.text.breaks_inside_words, &mut show)?;
            if count > 0 {
                show(count)?;
                self.keep(label)?;
                self.put(label, Point::ONE);
            }
            if count < window.len() {
                self.end_line(font.size);
            }
            rest = &rest[count..];
        }
        Ok(())
    }

    /// Makes a new node one of the pieces.
    fn keep(&mut self, piece: NodeId) -> Result<(), EngineError> {
        EngineError::at_most(self.pieces.len() + 1, MAX_RICH_PIECES, "pieces in one rich text")?;
        let entering = Widget::add_protected(self.engine, self.id, piece, 1)?;
        entering.finish_unheard(self.engine);
        self.pieces.push(piece);
        Ok(())
    }

    /// Adds what cannot be split. As in the original, it takes its element's opacity, and perhaps
    /// its colour, only in a text that has no width.
    fn put_whole(&mut self, node: NodeId, scale: Point, color: Color, is_tinted: bool) {
        if self.width.is_none() {
            self.engine.set_opacity(node, color.a);
            if is_tinted {
                self.engine.set_color(node, color);
            }
        } else if self.engine.get(node).is_some_and(|it| it.size.width * scale.x > self.room) {
            self.end_line(self.text.font_size);
        }
        self.put(node, scale);
    }

    fn put(&mut self, node: NodeId, scale: Point) {
        let size = self.engine.get(node).map_or(Point::ZERO, |node| node.size.to_point() * scale);
        self.room -= size.x;
        self.line.nodes.push((node, size.into()));
    }

    /// `blank_height` is for the line that begins.
    fn end_line(&mut self, blank_height: f32) {
        self.full.push(std::mem::replace(&mut self.line, Line { nodes: Vec::new(), blank_height }));
        self.room = self.width.unwrap_or_default();
    }

    fn place_lines(mut self) {
        let lines = std::mem::take(&mut self.full);
        let tallest = |line: &Line| line.nodes.iter().map(|(_, size)| size.height).reduce(f32::max);
        let size = match self.width {
            Some(width) => {
                let heights = lines.iter().map(|line| tallest(line).unwrap_or(line.blank_height));
                let gaps = self.text.line_gap * (lines.len() - 1) as f32;
                Size::new(width, heights.sum::<f32>() + gaps)
            }
            // The original adds up the widths of all the lines.
            None => {
                let width = lines.iter().map(Line::width).sum();
                Size::new(width, lines.iter().filter_map(tallest).sum())
            }
        };
        // With no width, the first line stands on the bottom edge and the others hang below it.
        let mut top = if self.width.is_some() { size.height } else { 0.0 };
        for line in &lines {
            if self.width.is_some() {
                top -= tallest(line).unwrap_or(line.blank_height);
                self.place_line(line, top, size.width);
                top -= self.text.line_gap;
            } else {
                self.place_line(line, top, size.width);
                top -= tallest(line).unwrap_or_default();
            }
        }
        Widget::set_size(self.engine, self.id, size);
    }

    fn place_line(&mut self, line: &Line, bottom: f32, width: f32) {
        let mut x = match self.text.align {
            Align::Start => 0.0,
            Align::Center => (width - line.width() + self.trim(line).unwrap_or_default()) / 2.0,
            Align::End => width - line.width() + self.trim(line).unwrap_or_default(),
        };
        for &(node, size) in &line.nodes {
            if let Some(node) = self.engine.get_mut(node) {
                (node.anchor, node.position) = (Point::ZERO, Point::new(x, bottom));
            }
            x += size.width;
        }
    }

    /// Drops the white space at the end of a line, and returns the width that this saves.
    fn trim(&mut self, line: &Line) -> Option<f32> {
        let &(last, size) = line.nodes.last()?;
        let text = self.engine.state::<Label>(last)?.style().text.trim_ascii_end().into();
        Label::restyle(self.engine, last, |style| style.text = text).ok()?;
        Some(size.width - self.engine.get(last)?.size.width)
    }
}

impl Line {
    fn width(&self) -> f32 {
        self.nodes.iter().fold(0.0, |width, (_, size)| width + size.width)
    }
}

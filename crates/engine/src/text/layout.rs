//! Places the lines of a text in a box, whatever kind of font will draw them.

use std::ops::Range;

use super::wrap::wrap;
use crate::{Point, Size};

/// Where lines go when the box has room to spare. The start is the left, or the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Start,
    Center,
    End,
}

impl Align {
    /// How much of the spare room goes before the text.
    fn before(self, spare: f32) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Center => spare / 2.0,
            Self::End => spare,
        }
    }
}

/// How a text is to be arranged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TextBox {
    /// A width wraps the text, and a height drops the lines that do not fit. Zero fits the text.
    pub dimensions: Size,
    /// Without a width in `dimensions`, wraps the text here while the box still fits it.
    pub max_line_width: f32,
    pub breaks_inside_words: bool,
    pub horizontal: Align,
    pub vertical: Align,
}

/// One line of an arranged text.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Its bytes in the text.
    pub range: Range<usize>,
    /// Its top-left corner, from the box's bottom-left.
    pub corner: Point,
}

/// An arranged text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paragraph {
    pub size: Size,
    pub lines: Vec<Line>,
}

impl TextBox {
    /// Arranges `text`, given how high a line is and how wide any piece of one.
    pub fn arrange(&self, text: &str, line_height: f32, width: impl Fn(&str) -> f32) -> Paragraph {
        let Size { width: box_width, height: box_height } = self.dimensions;
        let mut ranges = self.break_lines(text, &width);
        if box_height > 0.0 {
            ranges.truncate(((box_height / line_height) as usize).max(1));
        }
        let widths: Vec<_> = ranges.iter().map(|range| width(&text[range.clone()])).collect();
        let text_width = widths.iter().copied().fold(0.0, f32::max).ceil();
        let text_height = line_height * ranges.len() as f32;
        let size = Size::new(
            if box_width > 0.0 { box_width } else { text_width },
            if box_height > 0.0 { box_height } else { text_height },
        );
        let top = size.height - self.vertical.before(size.height - text_height);
        let lines = ranges.into_iter().zip(widths).enumerate();
        let lines = lines.map(|(row, (range, width))| Line {
            range,
            corner: Point::new(
                self.horizontal.before(size.width - width),
                top - line_height * row as f32,
            ),
        });
        Paragraph { size, lines: lines.collect() }
    }

    /// Where lines wrap, or zero if they do not.
    pub fn wrap_width(&self) -> f32 {
        if self.dimensions.width > 0.0 { self.dimensions.width } else { self.max_line_width }
    }

    fn break_lines(&self, text: &str, width: &impl Fn(&str) -> f32) -> Vec<Range<usize>> {
        let limit = self.wrap_width();
        let mut ranges = Vec::new();
        let mut start = 0;
        for whole in text.split_inclusive('\n') {
            let line = whole.trim_end_matches(['\n', '\r']);
            if limit > 0.0 && width(line) > limit {
                let parts = wrap(line, limit, self.breaks_inside_words, width).into_iter();
                ranges.extend(parts.map(|part| start + part.start..start + part.end));
            } else {
                ranges.push(start..start + line.len());
            }
            start += whole.len();
        }
        ranges
    }
}

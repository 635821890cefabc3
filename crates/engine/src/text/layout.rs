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

/// What becomes of text that does not fit its box, in the order of `cc.LabelOverflow`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overflow {
    /// It runs over the sides.
    #[default]
    None,
    /// It is cut off at the sides.
    Clamp,
    /// The font is made smaller.
    Shrink,
    /// The box grows downwards.
    ResizeHeight,
}

/// What the layout needs to know of a font.
pub struct Metrics<'a> {
    pub line_height: f32,
    /// How much room a piece of a line takes.
    pub width: &'a dyn Fn(&str) -> f32,
    /// How far its last letter reaches, which decides whether it still fits.
    pub reach: &'a dyn Fn(&str) -> f32,
    /// Whether lines that are too many for the box's height stay, for the caller to cut off.
    pub keeps_every_line: bool,
}

/// How a text is to be arranged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TextBox {
    /// A width wraps the text, and a height limits its lines. Zero fits the text.
    pub dimensions: Size,
    /// Without a width in `dimensions`, wraps the text here while the box still fits it.
    pub max_line_width: f32,
    pub breaks_inside_words: bool,
    /// Whether lines break only where the text has a line feed.
    pub keeps_lines_whole: bool,
    pub overflow: Overflow,
    /// Added between lines.
    pub line_spacing: f32,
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
    pub width: f32,
}

/// An arranged text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paragraph {
    pub size: Size,
    /// The size of the lines alone, before any were dropped.
    pub needed: Size,
    pub lines: Vec<Line>,
}

impl TextBox {
    pub fn arrange(&self, text: &str, font: &Metrics) -> Paragraph {
        let Size { width: box_width, height: box_height } = self.dimensions;
        let pitch = font.line_height + self.line_spacing;
        let height_of = |lines: usize| (pitch * lines as f32 - self.line_spacing).max(0.0);
        let mut ranges = self.break_lines(text, font);
        let needed_height = height_of(ranges.len());
        if box_height > 0.0 && !font.keeps_every_line {
            ranges.truncate((((box_height + self.line_spacing) / pitch) as usize).max(1));
        }
        let widths: Vec<_> =
            ranges.iter().map(|range| (font.width)(&text[range.clone()])).collect();
        let text_width = widths.iter().copied().fold(0.0, f32::max);
        let text_height = height_of(ranges.len());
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
                top - pitch * row as f32,
            ),
            width,
        });
        Paragraph { size, needed: Size::new(text_width, needed_height), lines: lines.collect() }
    }

    /// Where lines wrap, or zero if they do not.
    pub fn wrap_width(&self) -> f32 {
        if self.dimensions.width > 0.0 { self.dimensions.width } else { self.max_line_width }
    }

    fn break_lines(&self, text: &str, font: &Metrics) -> Vec<Range<usize>> {
        let limit = if self.keeps_lines_whole { 0.0 } else { self.wrap_width() };
        let mut ranges = Vec::new();
        let mut start = 0;
        for whole in text.split_inclusive('\n') {
            let line = whole.trim_end_matches(['\n', '\r']);
            if limit > 0.0 && (font.reach)(line) > limit {
                let parts = wrap(line, limit, self.breaks_inside_words, font).into_iter();
                ranges.extend(parts.map(|part| start + part.start..start + part.end));
            } else {
                ranges.push(start..start + line.len());
            }
            start += whole.len();
        }
        if font.keeps_every_line && text.ends_with('\n') {
            ranges.push(start..start);
        }
        ranges
    }
}

//! Turns a label's style into what is drawn: runs of text, or the pictures of letters.

use std::rc::Rc;

use formats::{BitmapFont, Glyph, Region};

use super::{LabelEffect, LabelFont, TextStyle};
use crate::display::{Run, TextBlock};
use crate::text::{Paragraph, Typeface};
use crate::{Engine, Font, Point, Rect, Size};

/// Arial's ascent and line height in ems. Every system font is given these, so that a label is as
/// high on one device as on another.
const SYSTEM_METRICS: (f32, f32) = (0.92, 1.15);

/// How far a glow reaches, in ems.
const GLOW_REACH: f32 = 0.25;

/// The work of measuring a piece of text, beyond that for its length.
const MEASURING_WORK: usize = 16;

/// A label's text, ready to draw.
#[derive(Default)]
pub(super) struct Typeset {
    pub size: Size,
    pub line_count: usize,
    pub line_height: f32,
    pub ink: Ink,
}

pub(super) enum Ink {
    /// For the browser to draw, over its outline or glow.
    Text { fill: Rc<TextBlock>, edge: Option<Rc<TextBlock>> },
    /// In the order of the text.
    Letters(Vec<Letter>),
}

impl Default for Ink {
    fn default() -> Self {
        Self::Letters(Vec::new())
    }
}

/// One picture from a bitmap font.
pub(super) struct Letter {
    /// Counts characters from 0.
    pub index: u64,
    pub region: Region,
    /// Its bottom-left corner in the label.
    pub origin: Point,
}

impl Typeset {
    fn new(paragraph: &Paragraph, line_height: f32, ink: Ink) -> Self {
        Self { size: paragraph.size, line_count: paragraph.lines.len(), line_height, ink }
    }

    pub(super) fn of(engine: &Engine, style: &TextStyle) -> Self {
        let text = String::from_utf8_lossy(&style.text);
        engine.charge(text.len());
        match &style.font {
            LabelFont::System(None) => {
                let face = Typeface::System(style.font_name.clone());
                Self::of_text(engine, &text, style, face, SYSTEM_METRICS)
            }
            LabelFont::System(Some(file)) | LabelFont::File(file) => {
                let face = Typeface::File(file.path.clone());
                Self::of_text(engine, &text, style, face, (file.ascent, file.line_height))
            }
            LabelFont::Bitmap { font, offset, .. } => {
                let pen = Pen {
                    font,
                    image_offset: *offset,
                    scale: engine.assets.content_scale.recip(),
                    spacing: style.spacing,
                };
                pen.set_letters(&text, style)
            }
        }
    }

    fn of_text(
        engine: &Engine,
        text: &str,
        style: &TextStyle,
        face: Typeface,
        (ascent, height): (f32, f32),
    ) -> Self {
        let font = Font {
            face,
            size: if style.font_size.is_finite() { style.font_size.max(0.0) } else { 0.0 },
        };
        let measure = |piece: &str| {
            engine.charge(MEASURING_WORK + piece.len());
            engine.text_measure.width(&font, piece)
        };
        let spaced = style.spacing != 0.0;
        let width = |line: &str| match spaced {
            true => {
                letters(line).map(|it| measure(it) + style.spacing).sum::<f32>() - style.spacing
            }
            false => measure(line),
        };
        let line_height = style.line_height.unwrap_or((height * font.size).round());
        let paragraph = style.text_box.arrange(text, line_height, width);
        let mut runs = Vec::new();
        for line in &paragraph.lines {
            let mut origin = line.corner - Point::new(0.0, (ascent * font.size).round());
            let line = &text[line.range.clone()];
            if spaced {
                for letter in letters(line) {
                    runs.push(Run { text: letter.to_owned(), origin });
                    origin.x += measure(letter) + style.spacing;
                }
            } else if !line.is_empty() {
                runs.push(Run { text: line.to_owned(), origin });
            }
        }
        Self::new(&paragraph, line_height, text_ink(font, runs, style.edge))
    }
}

fn letters(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive(|_| true)
}

fn text_ink(font: Font, runs: Vec<Run>, edge: Option<LabelEffect>) -> Ink {
    let fill = TextBlock { font, runs, spread: 0.0, blur: 0.0 };
    let edge = edge.map(|edge| match edge {
        LabelEffect::Outline(spread, _) => TextBlock { spread, ..fill.clone() },
        LabelEffect::Glow(_) => TextBlock { blur: GLOW_REACH * fill.font.size, ..fill.clone() },
    });
    Ink::Text { fill: Rc::new(fill), edge: edge.map(Rc::new) }
}

/// Writes with a bitmap font.
struct Pen<'a> {
    font: &'a BitmapFont,
    image_offset: Point,
    /// Points to one of the font's pixels.
    scale: f32,
    spacing: f32,
}

impl Pen<'_> {
    fn set_letters(&self, text: &str, style: &TextStyle) -> Typeset {
        let line_height = style.line_height.unwrap_or(self.font.line_height * self.scale);
        let paragraph = style.text_box.arrange(text, line_height, |line| self.width(line));
        let mut letters = Vec::new();
        let (mut counted, mut first) = (0, 0);
        for line in &paragraph.lines {
            first += text[counted..line.range.start].chars().count();
            counted = line.range.start;
            letters.extend(self.write(&text[line.range.clone()]).map(|(index, x, glyph)| {
                let Rect { origin, size } = glyph.rect.scaled(self.scale);
                let offset = glyph.offset * self.scale;
                Letter {
                    index: (first + index) as u64,
                    region: Region::plain(Rect { origin: origin + self.image_offset, size }),
                    origin: line.corner + Point::new(x + offset.x, -offset.y - size.height),
                }
            }));
        }
        Typeset::new(&paragraph, line_height, Ink::Letters(letters))
    }

    /// Each letter that the font has, with its index in the line and where the pen is for it.
    fn write(&self, line: &str) -> impl Iterator<Item = (usize, f32, Glyph)> {
        let (mut x, mut previous) = (0.0, '\0');
        line.chars().enumerate().filter_map(move |(index, letter)| {
            let glyph = self.font.glyph(letter)?;
            let at = x + self.font.kerning(previous, letter) * self.scale;
            (x, previous) = (at + glyph.advance * self.scale + self.spacing, letter);
            Some((index, at, glyph))
        })
    }

    /// The last letter counts with its picture's width, if that is more than its advance.
    fn width(&self, line: &str) -> f32 {
        let end = |(_, x, glyph): (_, f32, Glyph)| {
            x + glyph.advance.max(glyph.rect.size.width) * self.scale
        };
        self.write(line).last().map_or(0.0, end)
    }
}

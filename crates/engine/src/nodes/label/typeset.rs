//! Turns a label's style into what is drawn: runs of text, or the pictures of letters.

use std::rc::Rc;

use super::pen::Pen;
use super::{LabelEffect, LabelFont, Letter, TextStyle};
use crate::display::{Run, TextBlock};
use crate::text::{Line, Metrics, Overflow, Paragraph, Typeface};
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
    pub paragraph: Paragraph,
    pub line_height: f32,
    /// The size of the font, after any shrinking.
    pub font_size: f32,
    /// For the browser to draw: a font's letters, and their outline or glow.
    pub fill: Option<Rc<TextBlock>>,
    pub edge: Option<Rc<TextBlock>>,
    /// In the order of the text. In a font file there is one for each run, or none at all.
    pub letters: Vec<Letter>,
}

impl Typeset {
    /// `by_letter` asks for the place of every letter, which a bitmap font always gives.
    pub(super) fn of(engine: &Engine, style: &TextStyle, by_letter: bool) -> Self {
        let text = String::from_utf8_lossy(&style.text);
        let full = style.nominal_size(engine);
        let set = |smaller_by: u16| {
            engine.charge(text.len());
            Self::at_size(engine, &text, style, full - f32::from(smaller_by), by_letter)
        };
        let mut typeset = set(0);
        if style.text_box.overflow == Overflow::Shrink && typeset.overflows() {
            // The font shrinks by whole points, and the first size that fits is found by halving.
            let (mut too_little, mut enough) = (0, (full.ceil() as u16).saturating_sub(1));
            while enough > too_little + 1 {
                let middle = too_little.midpoint(enough);
                *(if set(middle).overflows() { &mut too_little } else { &mut enough }) = middle;
            }
            typeset = set(enough);
        }
        if text.is_empty() && engine.quirks.empty_label_has_no_size {
            typeset.paragraph.size = Size::ZERO;
        }
        typeset
    }

    fn overflows(&self) -> bool {
        let Paragraph { size, needed, .. } = self.paragraph;
        needed.to_point().cmpgt(size.to_point()).any()
    }

    fn at_size(engine: &Engine, text: &str, style: &TextStyle, size: f32, by_letter: bool) -> Self {
        let size = if size.is_finite() { size.max(0.0) } else { 0.0 };
        let rounded =
            |(ascent, height): (f32, f32)| ((ascent * size).round(), (height * size).round());
        let (face, metrics) = match &style.font {
            LabelFont::System(None) => {
                (Typeface::System(style.font_name.clone()), rounded(SYSTEM_METRICS))
            }
            LabelFont::File(file) if engine.quirks.font_file_lines_round_outwards => {
                let [ascent, descent] = [file.ascent, file.descent].map(|ems| (ems * size).ceil());
                (Typeface::File(file.path.clone()), (ascent, ascent + descent))
            }
            LabelFont::System(Some(file)) | LabelFont::File(file) => {
                (Typeface::File(file.path.clone()), rounded((file.ascent, file.line_height)))
            }
            LabelFont::Bitmap { font, offset, .. } => {
                return Pen::new(engine, font, *offset, style, size).set(text, style);
            }
        };
        Self::of_text(engine, text, style, Font { face, size }, metrics, by_letter)
    }

    fn of_text(
        engine: &Engine,
        text: &str,
        style: &TextStyle,
        font: Font,
        (ascent, height): (f32, f32),
        by_letter: bool,
    ) -> Self {
        let measure = |piece: &str| {
            engine.charge(MEASURING_WORK + piece.len());
            engine.text_measure.width(&font, piece)
        };
        let spacing = style.letter_spacing();
        let last_gap = if engine.quirks.label_counts_advances { 0.0 } else { spacing };
        let width = &|line: &str| match spacing == 0.0 {
            true => measure(line),
            false => letters(line).map(|it| measure(it) + spacing).sum::<f32>() - last_gap,
        };
        let is_file = matches!(style.font, LabelFont::File(_));
        let line_height = style.line_height.unwrap_or(height);
        let keeps_every_line = is_file && engine.quirks.label_clips_its_letters;
        let metrics = Metrics { line_height, width, reach: width, keeps_every_line };
        let mut paragraph = style.text_box.arrange(text, &metrics);
        paragraph.size.width = paragraph.size.width.ceil();

        let (mut runs, mut places) = (Vec::new(), Vec::new());
        for (first, line) in numbered_lines(text, &paragraph) {
            let mut origin = line.corner - Point::new(0.0, ascent);
            let content = &text[line.range.clone()];
            if spacing != 0.0 || by_letter {
                for (index, letter) in (first..).zip(letters(content)) {
                    let advance = measure(letter);
                    let area =
                        Rect::new(origin.x, line.corner.y - line_height, advance, line_height);
                    runs.push(Run { text: letter.to_owned(), origin });
                    places.push(Letter { index, area, region: None });
                    origin.x += advance + spacing;
                }
            } else if !content.is_empty() {
                runs.push(Run { text: content.to_owned(), origin });
            }
        }
        let font_size = font.size;
        let fill = TextBlock { font, runs, spread: 0.0, blur: 0.0 };
        let edge = style.edge.map(|edge| match edge {
            LabelEffect::Outline(spread, _) => TextBlock { spread, ..fill.clone() },
            LabelEffect::Glow(_) => TextBlock { blur: GLOW_REACH * font_size, ..fill.clone() },
        });
        let (fill, edge) = (Some(Rc::new(fill)), edge.map(Rc::new));
        Self { paragraph, line_height, font_size, fill, edge, letters: places }
    }
}

/// Each line, with the index of its first character in the whole text.
pub(super) fn numbered_lines<'a>(
    text: &'a str,
    paragraph: &'a Paragraph,
) -> impl Iterator<Item = (u64, &'a Line)> {
    let (mut counted, mut first) = (0, 0);
    paragraph.lines.iter().map(move |line| {
        first += text[counted..line.range.start].chars().count() as u64;
        counted = line.range.start;
        (first, line)
    })
}

fn letters(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive(|_| true)
}

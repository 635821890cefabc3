//! Writing with a bitmap font.

use formats::{BitmapFont, Glyph, Region};

use super::typeset::{Typeset, numbered_lines};
use super::{Letter, TextStyle};
use crate::text::Metrics;
use crate::{Engine, Point, Quirks, Rect};

pub(super) struct Pen<'a> {
    font: &'a BitmapFont,
    quirks: &'a Quirks,
    image_offset: Point,
    /// How many points of the image one of the font's pixels is.
    pixel: f32,
    /// How many times larger than in the image the letters are written.
    zoom: f32,
    size: f32,
    spacing: f32,
}

impl<'a> Pen<'a> {
    pub fn new(
        engine: &Engine,
        font: &'a BitmapFont,
        image_offset: Point,
        style: &TextStyle,
        size: f32,
    ) -> Self {
        let pixel = engine.assets.content_scale.recip();
        let zoom = if font.size > 0.0 { size / (font.size * pixel) } else { 1.0 };
        let spacing = style.letter_spacing();
        Self { font, quirks: engine.quirks, image_offset, pixel, zoom, size, spacing }
    }

    pub fn set(&self, text: &str, style: &TextStyle) -> Typeset {
        let line_height =
            style.line_height.unwrap_or(self.font.line_height * self.pixel) * self.zoom;
        let metrics = Metrics {
            line_height,
            width: &|line| self.extent(line, false),
            reach: &|line| self.extent(line, true),
            keeps_every_line: self.quirks.label_clips_its_letters,
        };
        let paragraph = style.text_box.arrange(text, &metrics);
        let mut letters = Vec::new();
        for (first, line) in numbered_lines(text, &paragraph) {
            letters.extend(self.write(&text[line.range.clone()]).map(|(index, x, glyph)| {
                let Rect { origin, size } = glyph.rect.scaled(self.pixel);
                let region = Region::plain(Rect { origin: origin + self.image_offset, size });
                let (offset, size) = (glyph.offset * self.scale(), size.to_point() * self.zoom);
                let origin = line.corner + Point::new(x + offset.x, -offset.y - size.y);
                let area = Rect { origin, size: size.into() };
                Letter { index: first + index, area, region: Some(region) }
            }));
        }
        Typeset { paragraph, line_height, font_size: self.size, letters, ..Typeset::default() }
    }

    /// How many points of the label one of the font's pixels is.
    fn scale(&self) -> f32 {
        self.pixel * self.zoom
    }

    /// Each letter that the font has, with its index in the line and where the pen is for it.
    fn write(&self, line: &str) -> impl Iterator<Item = (u64, f32, Glyph)> {
        let (mut x, mut previous) = (0.0, None);
        let following = line.chars().skip(1).chain(['\0']);
        (0..).zip(line.chars().zip(following)).filter_map(move |(index, (letter, next))| {
            let glyph = self.font.glyph(letter)?;
            let kerning = match previous.replace(letter) {
                None => 0.0,
                Some(_) if self.quirks.label_kerns_a_letter_early => {
                    self.font.kerning(letter, next)
                }
                Some(previous) => self.font.kerning(previous, letter),
            };
            let at = x + kerning * self.pixel;
            x = at + glyph.advance * self.scale() + self.spacing;
            Some((index, at, glyph))
        })
    }

    /// Where a line ends: at the last letter's picture, or where the pen comes to rest.
    fn extent(&self, line: &str, to_picture: bool) -> f32 {
        let Some((_, x, Glyph { rect, offset, advance })) = self.write(line).last() else {
            return 0.0;
        };
        x + match (self.quirks.label_counts_advances, to_picture) {
            (true, true) => (offset.x + rect.size.width) * self.scale(),
            (true, false) => advance * self.scale() + self.spacing,
            (false, _) => advance.max(rect.size.width) * self.scale(),
        }
    }
}

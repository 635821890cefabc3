//! The one question that the engine asks about fonts: how wide is this line?

use std::rc::Rc;

use unicode_width::UnicodeWidthChar;

/// Where a font's letters come from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Typeface {
    /// One of the device's fonts, by the name that the program gave, such as `Arial`.
    System(Rc<str>),
    /// A TrueType or OpenType file, by its path in the project.
    File(Rc<str>),
}

/// A typeface at a size.
#[derive(Clone, Debug, PartialEq)]
pub struct Font {
    pub face: Typeface,
    /// The height of the em square, in points.
    pub size: f32,
}

/// Measures text. This is all that a program can learn about the device's fonts, so a recording of
/// the answers makes a replay exact. Heights are not asked for: they follow from the font's size.
pub trait TextMeasure {
    /// The advance width, in points, of `line`, which holds no line break.
    fn width(&self, font: &Font, line: &str) -> f32;
}

/// The metrics of headless runs, the same for every typeface: a character is half an em wide, a
/// wide one (Chinese, Japanese, Korean, emoji) a whole em, and a combining mark takes no room.
#[derive(Clone, Copy, Debug, Default)]
pub struct FixedMetrics;

impl TextMeasure for FixedMetrics {
    fn width(&self, font: &Font, line: &str) -> f32 {
        let half_ems: usize = line.chars().map(|c| c.width().unwrap_or(1)).sum();
        half_ems as f32 * font.size / 2.0
    }
}

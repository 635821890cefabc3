//! OpenGL's blend functions, and the nearest thing that a canvas has to each.

use super::Blend;
use crate::Color;

const ZERO: u32 = 0;
const ONE: u32 = 1;
const SRC_COLOR: u32 = 0x300;
const ONE_MINUS_SRC_COLOR: u32 = 0x301;
const SRC_ALPHA: u32 = 0x302;
const ONE_MINUS_SRC_ALPHA: u32 = 0x303;
const DST_ALPHA: u32 = 0x304;
const DST_COLOR: u32 = 0x306;
const ONE_MINUS_DST_COLOR: u32 = 0x307;

/// The OpenGL factors for the colour being drawn, and for the one behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlendFunc {
    pub source: u32,
    pub destination: u32,
}

impl Default for BlendFunc {
    /// Ordinary blending of premultiplied colours.
    fn default() -> Self {
        Self::new(ONE, ONE_MINUS_SRC_ALPHA)
    }
}

impl BlendFunc {
    /// Ordinary blending of colours that are not premultiplied.
    pub const STRAIGHT: Self = Self::new(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);
    pub const ADDITIVE: Self = Self::new(SRC_ALPHA, ONE);

    pub const fn new(source: u32, destination: u32) -> Self {
        Self { source, destination }
    }

    /// The colour that gives this function's result for a picture whose colours are premultiplied.
    /// Those hold the opacity already, so `SRC_ALPHA` applies it for a second time.
    pub fn color_for_premultiplied(self, color: Color) -> Color {
        let Color { a, .. } = color;
        match (self.source, self.mode()) {
            (SRC_ALPHA, Blend::Add) => color.tinted(Color::WHITE.with_alpha(a)),
            (SRC_ALPHA, _) => color.tinted(Color::rgb(a, a, a)),
            _ => color,
        }
    }

    /// The canvas's equivalent, if it has one.
    pub fn equivalent(self) -> Option<Blend> {
        Some(match (self.source, self.destination) {
            (ONE | SRC_ALPHA, ONE_MINUS_SRC_ALPHA) => Blend::Normal,
            (ONE | SRC_ALPHA, ZERO) => Blend::Replace,
            (DST_ALPHA, ONE_MINUS_SRC_ALPHA | ZERO) => Blend::Inside,
            (ONE | SRC_ALPHA | DST_ALPHA, ONE | DST_ALPHA) => Blend::Add,
            (DST_COLOR, ZERO | ONE_MINUS_SRC_ALPHA) | (ZERO, SRC_COLOR) => Blend::Multiply,
            (ONE | SRC_ALPHA, ONE_MINUS_SRC_COLOR) | (ONE_MINUS_DST_COLOR, ONE) => Blend::Screen,
            (ZERO, ONE_MINUS_SRC_ALPHA) => Blend::Erase,
            _ => return None,
        })
    }

    /// The canvas's equivalent, or else ordinary blending.
    pub fn mode(self) -> Blend {
        self.equivalent().unwrap_or_default()
    }
}

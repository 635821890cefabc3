//! OpenGL's blend functions.
//!
//! OpenGL multiplies the colour being drawn, the *source*, by one factor, multiplies the colour
//! behind it, the *destination*, by another, and adds the two. A canvas has modes of its own for
//! the commonest pairs of factors. For any other pair, the painter works that sum out in layers.

use self::Factor::{Of, One, OneMinus, Zero};
use self::Operand::{DestinationAlpha, DestinationColor, SourceAlpha, SourceColor};
use crate::Color;

const GL_ZERO: u32 = 0;
const GL_ONE: u32 = 1;
const GL_SRC_COLOR: u32 = 0x300;
const GL_SRC_ALPHA: u32 = 0x302;
const GL_ONE_MINUS_SRC_ALPHA: u32 = 0x303;
const GL_SRC_ALPHA_SATURATE: u32 = 0x308;

/// How a colour combines with what is behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    #[default]
    Normal,
    Add,
    Multiply,
    Screen,
    /// Rubs out what is behind it where it is opaque. On the stage, that leaves black.
    Erase,
    /// Takes the place of what is behind it, however transparent it is. A display list has an
    /// erasure and an ordinary drawing instead.
    Replace,
    /// What a canvas has no mode for. A display list has a [`Blended`](super::Blended) figure.
    Factors(Equation),
}

impl Blend {
    /// What it comes to where the destination is opaque, as the stage is.
    pub fn on_opaque(self) -> Self {
        let Self::Factors(equation) = self else { return self };
        let [source, destination] = [equation.source, equation.destination].map(|it| match it {
            Of(DestinationAlpha) => One,
            OneMinus(DestinationAlpha) => Zero,
            other => other,
        });
        Equation { source, destination, ..equation }.simplified()
    }
}

/// What the source and the destination are each multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Equation {
    pub source: Factor,
    pub destination: Factor,
    /// Whether the source's opacity is in its alpha alone, and has not dimmed its colour.
    pub is_straight: bool,
}

impl Equation {
    fn simplified(self) -> Blend {
        match (self.source, self.destination) {
            (Of(SourceAlpha), OneMinus(SourceAlpha)) => Blend::Normal,
            (Of(SourceAlpha), One) => Blend::Add,
            (Zero, OneMinus(SourceAlpha)) => Blend::Erase,
            _ if self.is_straight => Blend::Factors(self),
            (One, OneMinus(SourceAlpha)) => Blend::Normal,
            (One, One) => Blend::Add,
            (One, Zero) => Blend::Replace,
            (Of(DestinationColor), OneMinus(SourceAlpha)) => Blend::Multiply,
            (One, OneMinus(SourceColor)) | (OneMinus(DestinationColor), One) => Blend::Screen,
            _ => Blend::Factors(self),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    Zero,
    One,
    Of(Operand),
    OneMinus(Operand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    SourceColor,
    SourceAlpha,
    DestinationAlpha,
    DestinationColor,
}

impl Factor {
    /// OpenGL numbers each operand in this order, and then one minus it.
    const OPERANDS: [Operand; 4] = [SourceColor, SourceAlpha, DestinationAlpha, DestinationColor];

    fn numbered(number: u32) -> Option<Self> {
        Some(match number {
            GL_ZERO => Zero,
            GL_ONE => One,
            // OpenGL takes the lesser of this and the source's alpha. On the stage, this is zero.
            GL_SRC_ALPHA_SATURATE => OneMinus(DestinationAlpha),
            _ => {
                let index = number.checked_sub(GL_SRC_COLOR)? as usize;
                let operand = *Self::OPERANDS.get(index / 2)?;
                if index.is_multiple_of(2) { Of(operand) } else { OneMinus(operand) }
            }
        })
    }
}

/// OpenGL's numbers for the two factors, as a script gave them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlendFunc {
    pub source: u32,
    pub destination: u32,
}

impl Default for BlendFunc {
    /// Ordinary blending of premultiplied colours.
    fn default() -> Self {
        Self::new(GL_ONE, GL_ONE_MINUS_SRC_ALPHA)
    }
}

impl BlendFunc {
    /// Ordinary blending of colours that are not premultiplied.
    pub const STRAIGHT: Self = Self::new(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    pub const ADDITIVE: Self = Self::new(GL_SRC_ALPHA, GL_ONE);

    pub const fn new(source: u32, destination: u32) -> Self {
        Self { source, destination }
    }

    /// Whether both numbers are factors that can be drawn. If not, blending is ordinary.
    pub fn is_drawn(self) -> bool {
        self.equation(false).is_some()
    }

    /// The blending for a source whose opacity has dimmed its colour.
    pub fn mode(self) -> Blend {
        self.equation(false).map_or(Blend::Normal, Equation::simplified)
    }

    /// The blending for a source of this opacity, which has not dimmed its colour.
    pub fn straight_mode(self, opacity: u8) -> Blend {
        self.equation(opacity < u8::MAX).map_or(Blend::Normal, Equation::simplified)
    }

    /// The colour that gives this function's result in one of a canvas's own modes, for a source
    /// whose opacity has dimmed its colour. `SRC_ALPHA` then applies it for a second time.
    pub fn color_for_premultiplied(self, color: Color) -> Color {
        let Color { a, .. } = color;
        match (self.source, self.mode().on_opaque()) {
            (GL_SRC_ALPHA, Blend::Add) => color.tinted(Color::WHITE.with_alpha(a)),
            (GL_SRC_ALPHA, Blend::Normal) => color.tinted(Color::rgb(a, a, a)),
            _ => color,
        }
    }

    /// Whether one of a canvas's own modes stands for it, but leaves out a factor of the source's
    /// alpha where the source is premultiplied.
    pub fn dims_premultiplied(self) -> bool {
        self.source == GL_SRC_ALPHA && matches!(self.mode().on_opaque(), Blend::Normal | Blend::Add)
    }

    fn equation(self, is_straight: bool) -> Option<Equation> {
        let [source, destination] = [self.source, self.destination].map(Factor::numbered);
        Some(Equation { source: source?, destination: destination?, is_straight })
    }
}

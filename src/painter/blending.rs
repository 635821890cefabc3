//! Blending that a canvas has no mode for.
//!
//! OpenGL adds two products: the source times one factor, and the destination times another. A
//! canvas can multiply whole layers by each other's colour or alpha, and can add them. So each
//! product is made on a layer, and their sum takes the destination's place.

use engine::display::{Blend, Equation, Factor, Operand};
use engine::{Color, Point};
use wasm_bindgen::JsValue;

use super::surface::Surface;

/// Canvases of one size, which stand for the same small part of the target.
pub struct Layers<'a> {
    pub source: &'a Surface,
    /// The source again. It differs where opacity has not dimmed the source's colour.
    pub source_alpha: &'a Surface,
    /// Opaque wherever the source counts.
    pub geometry: &'a Surface,
    /// Clear ones to work on.
    pub spare: [&'a Surface; 4],
}

impl Layers<'_> {
    /// Blends the source into the target, at this pixel.
    pub fn blend(&self, target: &Surface, at: Point, equation: Equation) -> Result<(), JsValue> {
        let [destination, sum, other, _] = self.spare;
        let is_transparent = target.is_transparent.get();
        destination.copy_at(target, -at)?;
        self.multiply(sum, self.source, equation.source, is_transparent)?;
        self.multiply(other, destination, equation.destination, is_transparent)?;
        sum.blending(Blend::Add, || sum.copy(other, 1.0))?;
        if !is_transparent {
            flatten(sum)?;
        }
        sum.compositing("destination-in", || sum.copy(self.geometry, 1.0))?;
        target.blending(Blend::Erase, || target.copy_at(self.geometry, at))?;
        target.blending(Blend::Add, || target.copy_at(sum, at))
    }

    /// Makes `product`, which is clear, `base` times a factor.
    fn multiply(
        &self,
        product: &Surface,
        base: &Surface,
        factor: Factor,
        is_transparent: bool,
    ) -> Result<(), JsValue> {
        let [destination, .., multiplier] = self.spare;
        let (operand, is_inverse) = match factor {
            Factor::Zero => return Ok(()),
            Factor::One => return product.copy(base, 1.0),
            Factor::Of(operand) => (operand, false),
            Factor::OneMinus(operand) => (operand, true),
        };
        let by_alpha_of = |layer, is_inverse| {
            let operation = if is_inverse { "destination-out" } else { "destination-in" };
            product.compositing(operation, || product.copy(layer, 1.0))
        };
        product.copy(base, 1.0)?;
        let colors = match operand {
            Operand::SourceAlpha => return by_alpha_of(self.source_alpha, is_inverse),
            Operand::DestinationAlpha => return by_alpha_of(destination, is_inverse),
            Operand::SourceColor => self.source,
            Operand::DestinationColor => destination,
        };
        multiplier.fill(Color::BLACK)?;
        multiplier.copy(colors, 1.0)?;
        if is_inverse {
            multiplier.compositing("difference", || multiplier.fill(Color::WHITE))?;
        }
        // A canvas multiplies exactly only what is opaque.
        flatten(product)?;
        product.blending(Blend::Multiply, || product.copy(multiplier, 1.0))?;
        if is_transparent { by_alpha_of(base, false) } else { Ok(()) }
    }
}

/// Makes a layer opaque, and leaves its premultiplied colours as they are.
fn flatten(layer: &Surface) -> Result<(), JsValue> {
    layer.compositing("destination-over", || layer.fill(Color::BLACK))
}

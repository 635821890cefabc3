//! The random numbers from which particles draw their quantities.

use std::ops::{Add, Mul};

use glam::Vec4;

use super::Spread;
use crate::Point;

/// An emitter's random numbers: the PCG generator, in its RXS-M-XS form.
#[derive(Clone, Copy, Default)]
pub(super) struct Rng(pub u32);

impl Rng {
    /// A number from -1 to 1.
    fn signed_unit(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        let mixed = ((self.0 >> ((self.0 >> 28) + 4)) ^ self.0).wrapping_mul(277_803_737);
        ((mixed >> 22) ^ mixed) as i32 as f32 / i32::MAX as f32
    }

    pub fn number(&mut self, spread: Spread<f32>) -> f32 {
        vary(spread, self.signed_unit())
    }

    pub fn point(&mut self, spread: Spread<Point>) -> Point {
        vary(spread, Point::new(self.signed_unit(), self.signed_unit()))
    }

    pub fn color(&mut self, spread: Spread<Vec4>) -> Vec4 {
        let signed_units = Vec4::from_array([(); 4].map(|()| self.signed_unit()));
        vary(spread, signed_units).max(Vec4::ZERO).min(Vec4::ONE)
    }
}

fn vary<T: Add<Output = T> + Mul<Output = T>>(spread: Spread<T>, signed_unit: T) -> T {
    spread.base + spread.variance * signed_unit
}

//! The life of one particle.

use std::ops::{Add, Div, Mul, Sub};

use glam::Vec4;
use libm::{atan2f, sincosf};

use super::Quantity::*;
use super::rng::Rng;
use super::settings::UNCHANGING;
use super::{Mode, Settings};
use crate::Point;

/// A value that changes at a steady rate.
#[derive(Clone, Copy)]
pub(super) struct Ramp<T> {
    pub now: T,
    per_second: T,
}

impl<T> Ramp<T>
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T> + Div<f32, Output = T>,
{
    fn new(from: T, to: T, seconds: f32) -> Self {
        Self { now: from, per_second: (to - from) / seconds }
    }

    fn advance(&mut self, dt: f32) {
        self.now = self.now + self.per_second * dt;
    }
}

#[derive(Clone, Copy)]
enum Motion {
    Gravity {
        velocity: Point,
        radial: f32,
        tangential: f32,
    },
    /// The angle is in radians.
    Radius {
        angle: Ramp<f32>,
        radius: Ramp<f32>,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Particle {
    pub life_left: f32,
    /// Where it is, measured from where the emitter was at its birth.
    pub position: Point,
    /// Where the emitter was then, in the space that the position type ties it to.
    pub birthplace: Point,
    /// Where it is drawn, in the emitter's space as of the last update.
    pub shown_at: Point,
    pub color: Ramp<Vec4>,
    pub size: Ramp<f32>,
    /// Clockwise degrees.
    pub spin: Ramp<f32>,
    motion: Motion,
}

impl Particle {
    pub fn new(settings: &Settings, rng: &mut Rng, birthplace: Point) -> Self {
        let life = rng.number(settings[Life]).max(0.0);
        let position = rng.point(settings.source);
        let color = Ramp::new(rng.color(settings.start_color), rng.color(settings.end_color), life);
        let [start_size, end_size] =
            ends(settings, rng, [StartSize, EndSize]).map(|size| size.max(0.0));
        let mut spin =
            Ramp::new(rng.number(settings[StartSpin]), rng.number(settings[EndSpin]), life);
        let motion = Motion::new(settings, rng, life);
        if let (Motion::Gravity { velocity, .. }, true) = (motion, settings.rotation_is_direction) {
            spin.now = -atan2f(velocity.y, velocity.x).to_degrees();
        }
        let size = Ramp::new(start_size, end_size, life);
        Self {
            life_left: life,
            position,
            birthplace,
            shown_at: position,
            color,
            size,
            spin,
            motion,
        }
    }

    /// Lets time pass, and tells whether the particle is still alive.
    pub fn advance(&mut self, settings: &Settings, dt: f32) -> bool {
        self.life_left -= dt;
        let flip = if settings.upside_down { -1.0 } else { 1.0 };
        match &mut self.motion {
            Motion::Gravity { velocity, radial, tangential } => {
                let away = self.position.normalize_or_zero();
                *velocity += (away * *radial + away.perp() * *tangential + settings.gravity) * dt;
                // The original mirrors both axes here, though the setting names only y.
                self.position += *velocity * dt * flip;
            }
            Motion::Radius { angle, radius } => {
                angle.advance(dt);
                radius.advance(dt);
                self.position = -heading(angle.now) * radius.now * Point::new(1.0, flip);
            }
        }
        self.color.advance(dt);
        self.size.advance(dt);
        self.spin.advance(dt);
        self.life_left > 0.0
    }
}

impl Motion {
    fn new(settings: &Settings, rng: &mut Rng, life: f32) -> Self {
        let angle = rng.number(settings[Angle]).to_radians();
        match settings.mode {
            Mode::Gravity => Self::Gravity {
                velocity: heading(angle) * rng.number(settings[Speed]),
                radial: rng.number(settings[RadialAccel]),
                tangential: rng.number(settings[TangentialAccel]),
            },
            Mode::Radius => {
                let [from, to] = ends(settings, rng, [StartRadius, EndRadius]);
                let per_second = rng.number(settings[RotatePerSecond]).to_radians();
                Self::Radius {
                    angle: Ramp { now: angle, per_second },
                    radius: Ramp::new(from, to, life),
                }
            }
        }
    }
}

/// Draws a quantity's first and last value. The last may be set to mean "as the first".
fn ends(settings: &Settings, rng: &mut Rng, [start, end]: [super::Quantity; 2]) -> [f32; 2] {
    let first = rng.number(settings[start]);
    let unchanging = settings[end].base == UNCHANGING;
    [first, if unchanging { first } else { rng.number(settings[end]) }]
}

fn heading(radians: f32) -> Point {
    let (y, x) = sincosf(radians);
    Point::new(x, y)
}

//! What scripts and files can say about an emitter's particles.

use std::ops::{Index, IndexMut};

use glam::Vec4;

use crate::{EngineError, Point};

/// As a duration, for ever. As an end size or an end radius, the same as at the start.
pub(super) const UNCHANGING: f32 = -1.0;

/// A value that differs from particle to particle, by up to `variance` either way.
#[derive(Clone, Copy, Default)]
pub struct Spread<T> {
    pub base: T,
    pub variance: T,
}

/// How particles move.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mode {
    /// Thrown, then pulled by gravity, away from the emitter, and around it.
    #[default]
    Gravity,
    /// In circles about the emitter, whose radius changes.
    Radius,
}

/// What particles do when their emitter moves.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum PositionType {
    /// They stay where they are in the world.
    #[default]
    Free,
    /// They stay where they are in the emitter's parent.
    Relative,
    /// They go with it.
    Grouped,
}

/// A number that each particle draws for itself. Angles are degrees, and times are seconds.
#[derive(Clone, Copy)]
pub enum Quantity {
    Life,
    Angle,
    StartSize,
    EndSize,
    StartSpin,
    EndSpin,
    Speed,
    RadialAccel,
    TangentialAccel,
    StartRadius,
    EndRadius,
    RotatePerSecond,
}

/// Each quantity, with the keys of its base and variance in a file.
#[rustfmt::skip]
pub(super) const QUANTITIES: [(Quantity, [&str; 2]); 12] = [
    (Quantity::Life, ["particleLifespan", "particleLifespanVariance"]),
    (Quantity::Angle, ["angle", "angleVariance"]),
    (Quantity::StartSize, ["startParticleSize", "startParticleSizeVariance"]),
    (Quantity::EndSize, ["finishParticleSize", "finishParticleSizeVariance"]),
    (Quantity::StartSpin, ["rotationStart", "rotationStartVariance"]),
    (Quantity::EndSpin, ["rotationEnd", "rotationEndVariance"]),
    (Quantity::Speed, ["speed", "speedVariance"]),
    (Quantity::RadialAccel, ["radialAcceleration", "radialAccelVariance"]),
    (Quantity::TangentialAccel, ["tangentialAcceleration", "tangentialAccelVariance"]),
    (Quantity::StartRadius, ["maxRadius", "maxRadiusVariance"]),
    (Quantity::EndRadius, ["minRadius", "minRadiusVariance"]),
    (Quantity::RotatePerSecond, ["rotatePerSecond", "rotatePerSecondVariance"]),
];

impl Quantity {
    /// The only mode in which it means anything, if there is one.
    pub fn mode(self) -> Option<Mode> {
        match self {
            Self::Speed | Self::RadialAccel | Self::TangentialAccel => Some(Mode::Gravity),
            Self::StartRadius | Self::EndRadius | Self::RotatePerSecond => Some(Mode::Radius),
            _ => None,
        }
    }
}

/// What an emitter's particles are like. Indexing by a [`Quantity`] gives its spread.
#[derive(Clone, Default)]
pub struct Settings {
    quantities: [Spread<f32>; QUANTITIES.len()],
    /// Red, green, blue and alpha, from 0 to 1.
    pub start_color: Spread<Vec4>,
    pub end_color: Spread<Vec4>,
    /// Where particles are born, in the emitter's space.
    pub source: Spread<Point>,
    pub gravity: Point,
    /// Whether a particle starts out turned the way that it is thrown.
    pub rotation_is_direction: bool,
    /// Whether motion is mirrored top to bottom, as files from editors with y down ask.
    pub upside_down: bool,
    pub mode: Mode,
    pub position_type: PositionType,
    /// Seconds of emitting.
    pub duration: f32,
    /// Particles a second.
    pub emission_rate: f32,
}

impl Settings {
    /// Refuses what belongs to the other mode, as the original's accessors do.
    pub fn require(&self, mode: Mode) -> Result<(), EngineError> {
        let message = match mode {
            Mode::Gravity => "Particle Mode should be Gravity",
            Mode::Radius => "Particle Mode should be Radius",
        };
        EngineError::assert(self.mode == mode, message)
    }

    /// Emits at the rate that keeps about `capacity` particles alive.
    pub(super) fn pace_for(&mut self, capacity: usize) {
        self.emission_rate = capacity as f32 / self[Quantity::Life].base;
    }
}

impl Index<Quantity> for Settings {
    type Output = Spread<f32>;

    fn index(&self, quantity: Quantity) -> &Spread<f32> {
        &self.quantities[quantity as usize]
    }
}

impl IndexMut<Quantity> for Settings {
    fn index_mut(&mut self, quantity: Quantity) -> &mut Spread<f32> {
        &mut self.quantities[quantity as usize]
    }
}

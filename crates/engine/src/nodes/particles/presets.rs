//! The ready-made emitters, `cc.ParticleFire` and the rest. Pairs are a base and its variance.

use formats::{Image, Pixels};
use glam::Vec4;

use super::Quantity::*;
use super::settings::UNCHANGING;
use super::system::Template;
use super::{ParticleSystem, Settings, Spread};
use crate::display::BlendFunc;
use crate::{Engine, EngineError, NodeId, Point, Size};

/// The side of the texture that they all use, in pixels.
const GLOW_SIDE: u32 = 32;

/// A ready-made emitter.
pub struct Preset {
    class: &'static str,
    pub capacity: usize,
    pace: Pace,
    source: Source,
    additive: bool,
    gravity: [f32; 2],
    life: [f32; 2],
    angle: [f32; 2],
    size: [f32; 2],
    speed: [f32; 2],
    radial: [f32; 2],
    tangential: [f32; 2],
    start_color: [[f32; 4]; 2],
    end_color: [[f32; 4]; 2],
}

enum Pace {
    /// For ever, as fast as particles die.
    Steady,
    /// For ever, this many a second.
    Fixed(f32),
    /// All of them within this many seconds.
    Burst(f32),
}

/// Where on the stage particles are born.
enum Source {
    Centre,
    /// Near the middle of the bottom edge.
    Ground {
        height: f32,
        reach: [f32; 2],
    },
    /// All along the top edge.
    Sky {
        above: f32,
    },
}

const PLAIN: Preset = Preset {
    class: "",
    capacity: 0,
    pace: Pace::Steady,
    source: Source::Centre,
    additive: false,
    gravity: [0.0; 2],
    life: [0.0; 2],
    angle: [90.0, 360.0],
    size: [0.0; 2],
    speed: [0.0; 2],
    radial: [0.0; 2],
    tangential: [0.0; 2],
    start_color: [[0.0; 4]; 2],
    end_color: [[0.0, 0.0, 0.0, 1.0], [0.0; 4]],
};

static PRESETS: [Preset; 11] = [
    Preset {
        class: "cc.ParticleFire",
        capacity: 250,
        source: Source::Ground { height: 60.0, reach: [40.0, 20.0] },
        additive: true,
        life: [3.0, 0.25],
        angle: [90.0, 10.0],
        size: [54.0, 10.0],
        speed: [60.0, 20.0],
        start_color: [[0.76, 0.25, 0.12, 1.0], [0.0; 4]],
        ..PLAIN
    },
    Preset {
        class: "cc.ParticleFireworks",
        capacity: 1500,
        gravity: [0.0, -90.0],
        life: [3.5, 1.0],
        angle: [90.0, 20.0],
        size: [8.0, 2.0],
        speed: [180.0, 50.0],
        start_color: [[0.5, 0.5, 0.5, 1.0], [0.5, 0.5, 0.5, 0.1]],
        end_color: [[0.1, 0.1, 0.1, 0.2], [0.1, 0.1, 0.1, 0.2]],
        ..PLAIN
    },
    Preset {
        class: "cc.ParticleSun",
        capacity: 350,
        additive: true,
        life: [1.0, 0.5],
        size: [30.0, 10.0],
        speed: [20.0, 5.0],
        start_color: [[0.76, 0.25, 0.12, 1.0], [0.0; 4]],
        ..PLAIN
    },
    Preset {
        class: "cc.ParticleGalaxy",
        capacity: 200,
        additive: true,
        life: [4.0, 1.0],
        size: [37.0, 10.0],
        speed: [60.0, 10.0],
        radial: [-80.0, 0.0],
        tangential: [80.0, 0.0],
        start_color: [[0.12, 0.25, 0.76, 1.0], [0.0; 4]],
        ..PLAIN
    },
    Preset {
        class: "cc.ParticleFlower",
        capacity: 250,
        additive: true,
        life: [4.0, 1.0],
        size: [30.0, 10.0],
        speed: [80.0, 10.0],
        radial: [-60.0, 0.0],
        tangential: [15.0, 0.0],
        start_color: [[0.5, 0.5, 0.5, 1.0], [0.5, 0.5, 0.5, 0.5]],
        ..PLAIN
    },
    Preset {
        class: "cc.ParticleMeteor",
        capacity: 150,
        additive: true,
        gravity: [-200.0, 200.0],
        life: [2.0, 1.0],
        size: [60.0, 10.0],
        speed: [15.0, 5.0],
        start_color: [[0.2, 0.4, 0.7, 1.0], [0.0, 0.0, 0.2, 0.1]],
        ..PLAIN
    },
    Preset {
        class: "cc.ParticleSpiral",
        capacity: 500,
        life: [12.0, 0.0],
        angle: [90.0, 0.0],
        size: [20.0, 0.0],
        speed: [150.0, 0.0],
        radial: [-380.0, 0.0],
        tangential: [45.0, 0.0],
        start_color: [[0.5, 0.5, 0.5, 1.0], [0.5, 0.5, 0.5, 0.0]],
        end_color: [[0.5, 0.5, 0.5, 1.0], [0.5, 0.5, 0.5, 0.0]],
        ..PLAIN
    },
    Preset {
        class: "cc.ParticleExplosion",
        capacity: 700,
        pace: Pace::Burst(0.1),
        life: [5.0, 2.0],
        size: [15.0, 10.0],
        speed: [70.0, 40.0],
        start_color: [[0.7, 0.1, 0.2, 1.0], [0.5, 0.5, 0.5, 0.0]],
        end_color: [[0.5, 0.5, 0.5, 0.0], [0.5, 0.5, 0.5, 0.0]],
        ..PLAIN
    },
    Preset {
        class: "cc.ParticleSmoke",
        capacity: 200,
        source: Source::Ground { height: 0.0, reach: [20.0, 0.0] },
        life: [4.0, 1.0],
        angle: [90.0, 5.0],
        size: [60.0, 10.0],
        speed: [25.0, 10.0],
        start_color: [[0.8, 0.8, 0.8, 1.0], [0.02, 0.02, 0.02, 0.0]],
        ..PLAIN
    },
    Preset {
        class: "cc.ParticleSnow",
        capacity: 700,
        pace: Pace::Fixed(10.0),
        source: Source::Sky { above: 10.0 },
        gravity: [0.0, -1.0],
        life: [45.0, 15.0],
        angle: [-90.0, 5.0],
        size: [10.0, 5.0],
        speed: [5.0, 1.0],
        radial: [0.0, 1.0],
        tangential: [0.0, 1.0],
        start_color: [[1.0, 1.0, 1.0, 1.0], [0.0; 4]],
        end_color: [[1.0, 1.0, 1.0, 0.0], [0.0; 4]],
        ..PLAIN
    },
    Preset {
        class: "cc.ParticleRain",
        capacity: 1000,
        pace: Pace::Fixed(20.0),
        source: Source::Sky { above: 0.0 },
        gravity: [10.0, -10.0],
        life: [4.5, 0.0],
        angle: [-90.0, 5.0],
        size: [4.0, 2.0],
        speed: [130.0, 30.0],
        radial: [0.0, 1.0],
        tangential: [0.0, 1.0],
        start_color: [[0.7, 0.8, 1.0, 1.0], [0.0; 4]],
        end_color: [[0.7, 0.8, 1.0, 0.5], [0.0; 4]],
        ..PLAIN
    },
];

impl Preset {
    /// The preset that scripts know as this class.
    pub fn of_class(class: &str) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.class == class)
    }

    /// Makes an emitter this one, with room for `capacity` particles, at its place on the stage.
    pub fn apply(
        &self,
        engine: &mut Engine,
        id: NodeId,
        capacity: usize,
    ) -> Result<(), EngineError> {
        let stage = engine.win_size();
        let middle = stage.width / 2.0;
        let (height, reach) = match self.source {
            Source::Centre => (stage.height / 2.0, Point::ZERO),
            Source::Ground { height, reach } => (height, reach.into()),
            Source::Sky { above } => (stage.height + above, Point::X * middle),
        };
        let texture = engine.texture_of_image(glow())?;
        let mut settings = self.settings(capacity);
        settings.source.variance = reach;
        let blend = if self.additive { BlendFunc::ADDITIVE } else { BlendFunc::default() };
        let position = Some(Point::new(middle, height));
        ParticleSystem::apply(engine, id, Template { settings, blend, texture, capacity, position })
    }

    fn settings(&self, capacity: usize) -> Settings {
        let mut settings = Settings::default();
        for (quantity, [base, variance]) in [
            (Life, self.life),
            (Angle, self.angle),
            (StartSize, self.size),
            (EndSize, [UNCHANGING, 0.0]),
            (Speed, self.speed),
            (RadialAccel, self.radial),
            (TangentialAccel, self.tangential),
        ] {
            settings[quantity] = Spread { base, variance };
        }
        [settings.start_color, settings.end_color] = [self.start_color, self.end_color]
            .map(|colors| colors.map(Vec4::from_array))
            .map(|[base, variance]| Spread { base, variance });
        settings.gravity = self.gravity.into();
        settings.duration = UNCHANGING;
        match self.pace {
            Pace::Steady => settings.pace_for(capacity),
            Pace::Fixed(rate) => settings.emission_rate = rate,
            Pace::Burst(seconds) => {
                settings.duration = seconds;
                settings.emission_rate = capacity as f32 / seconds;
            }
        }
        settings
    }
}

/// A white dot that fades out towards its rim.
fn glow() -> Image {
    let radius = GLOW_SIDE as f32 / 2.0;
    let pixels = (0..GLOW_SIDE * GLOW_SIDE).flat_map(|index| {
        let centre = Point::new((index % GLOW_SIDE) as f32, (index / GLOW_SIDE) as f32) + 0.5;
        let inside = (1.0 - (centre / radius - 1.0).length_squared()).max(0.0);
        [255, 255, 255, (inside * 255.0) as u8]
    });
    let size = Size::new(2.0 * radius, 2.0 * radius);
    Image::new("/__firePngData".into(), size, Pixels::Rgba(GLOW_SIDE, pixels.collect()))
}

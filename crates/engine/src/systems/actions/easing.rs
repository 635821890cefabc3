//! Easing curves: how an action's share of its time becomes its share of the way.
//!
//! Most families are one curve, which speeds up from rest, used three ways: as it is (`In`),
//! turned half a circle (`Out`), or both at half size (`InOut`). The exceptions are the engine's.

use std::f32::consts::{FRAC_PI_2, TAU};

use libm::{cosf, exp2f, powf, sqrtf};

use crate::Quirks;

/// The period of an elastic curve for which none was given.
const DEFAULT_PERIOD: f32 = 0.3;

/// How far a back curve pulls away before it sets off: about a tenth of the way.
const OVERSHOOT: f32 = 1.70158;

/// The end of an action at which a curve has its effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    In,
    Out,
    InOut,
}

/// The shape of a curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    /// Time raised to the given rate.
    Rate(f32),
    /// Time raised to a whole power: linear to quintic.
    Polynomial(u8),
    Sine,
    Circle,
    Exponential,
    Back,
    /// A spring with the given period.
    Elastic(f32),
    Bounce,
    /// A cubic Bézier curve through four values, the same for every side.
    Bezier([f32; 4]),
}

impl Side {
    const ALL: [Self; 3] = [Self::In, Self::Out, Self::InOut];
}

/// Each family that has sides, with its classes in the order of [`Side::ALL`].
const EASINGS: [(Family, [&str; 3]); 11] = [
    (Family::Rate(1.0), ["cc.EaseIn", "cc.EaseOut", "cc.EaseInOut"]),
    (Family::Sine, ["cc.EaseSineIn", "cc.EaseSineOut", "cc.EaseSineInOut"]),
    (
        Family::Exponential,
        ["cc.EaseExponentialIn", "cc.EaseExponentialOut", "cc.EaseExponentialInOut"],
    ),
    (Family::Back, ["cc.EaseBackIn", "cc.EaseBackOut", "cc.EaseBackInOut"]),
    (Family::Bounce, ["cc.EaseBounceIn", "cc.EaseBounceOut", "cc.EaseBounceInOut"]),
    (
        Family::Elastic(DEFAULT_PERIOD),
        ["cc.EaseElasticIn", "cc.EaseElasticOut", "cc.EaseElasticInOut"],
    ),
    (
        Family::Circle,
        ["cc.EaseCircleActionIn", "cc.EaseCircleActionOut", "cc.EaseCircleActionInOut"],
    ),
    (
        Family::Polynomial(2),
        ["cc.EaseQuadraticActionIn", "cc.EaseQuadraticActionOut", "cc.EaseQuadraticActionInOut"],
    ),
    (
        Family::Polynomial(3),
        ["cc.EaseCubicActionIn", "cc.EaseCubicActionOut", "cc.EaseCubicActionInOut"],
    ),
    (
        Family::Polynomial(4),
        ["cc.EaseQuarticActionIn", "cc.EaseQuarticActionOut", "cc.EaseQuarticActionInOut"],
    ),
    (
        Family::Polynomial(5),
        ["cc.EaseQuinticActionIn", "cc.EaseQuinticActionOut", "cc.EaseQuinticActionInOut"],
    ),
];

/// A curve from (0, 0) to (1, 1), which may leave that range on the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Easing {
    pub family: Family,
    pub side: Side,
}

impl Easing {
    pub const fn new(family: Family, side: Side) -> Self {
        Self { family, side }
    }

    /// The curve of the class that has this name, with its default rate or period.
    pub fn of_class(class: &str) -> Self {
        let listed = EASINGS.iter().find_map(|(family, classes)| {
            let side = classes.iter().position(|&listed| listed == class)?;
            Some(Self::new(*family, Side::ALL[side]))
        });
        listed.unwrap_or(Self::new(Family::Polynomial(1), Side::In))
    }

    /// The rate or the period, for the families that have one.
    pub fn parameter(&mut self) -> Option<&mut f32> {
        match &mut self.family {
            Family::Rate(parameter) | Family::Elastic(parameter) => Some(parameter),
            _ => None,
        }
    }

    /// The class that scripts know an action with this curve by.
    pub(super) fn class(self) -> &'static str {
        let family = match self.family {
            Family::Rate(_) => Family::Rate(1.0),
            Family::Elastic(_) => Family::Elastic(DEFAULT_PERIOD),
            Family::Polynomial(1) => return "cc.ActionEase",
            other => other,
        };
        let listed = EASINGS.iter().find(|(listed, _)| *listed == family);
        listed.map_or("cc.EaseBezierAction", |(_, classes)| classes[self.side as usize])
    }

    /// The curve that Cocos Studio's files mean by a number, as `tweenfunc::TweenType` has them.
    /// Linear, and the number for no easing at all, are `None`.
    pub fn numbered(number: i32, parameters: &[f32]) -> Option<Self> {
        let family = match (number, parameters) {
            (-1, &[_, a, _, b, _, c, _, d, ..]) => Family::Bezier([a, b, c, d]),
            (-1 | 0 | 10_000, _) => return None,
            (1..=3, _) => Family::Sine,
            (4..=15, _) => Family::Polynomial(((number - 4) / 3 + 2) as u8),
            (16..=18, _) => Family::Exponential,
            (19..=21, _) => Family::Circle,
            (22..=24, _) => Family::Elastic(parameters.first().copied().unwrap_or(DEFAULT_PERIOD)),
            (25..=27, _) => Family::Back,
            (28..=30, _) => Family::Bounce,
            _ => return Some(Self::new(Family::Sine, Side::InOut)),
        };
        Some(Self::new(family, Side::ALL[(number - 1).rem_euclid(3) as usize]))
    }

    /// The share of the way at share `t` of the time.
    pub fn at(self, t: f32, quirks: &Quirks) -> f32 {
        match (self.family, self.side) {
            (Family::Bezier(values), _) => cubic_bezier(values, t),
            (Family::Elastic(_), _) if t == 0.0 || t == 1.0 => t,
            (Family::Rate(rate), Side::Out) => powf(t, 1.0 / rate),
            (Family::Exponential, Side::In) if t == 0.0 => 0.0,
            (Family::Exponential, Side::In) => self.rise(t) - 0.001,
            (Family::Exponential, Side::Out) if t == 1.0 => 1.0,
            (Family::Exponential, _)
                if quirks.exponential_in_out_arrives && (t == 0.0 || t == 1.0) =>
            {
                t
            }
            (_, Side::In) => self.rise(t),
            (_, Side::Out) => 1.0 - self.rise(1.0 - t),
            (_, Side::InOut) if t < 0.5 => self.rise(2.0 * t) / 2.0,
            (_, Side::InOut) => 1.0 - self.rise(2.0 - 2.0 * t) / 2.0,
        }
    }

    /// The curve that `reverse()` gives. Only some families swap their sides.
    pub(super) fn reversed(self, quirks: &Quirks) -> Self {
        match (self.family, self.side) {
            (Family::Bezier([a, b, c, d]), side) => Self::new(Family::Bezier([d, c, b, a]), side),
            (Family::Rate(rate), side)
                if side != Side::InOut || quirks.reversed_in_out_inverts_rate =>
            {
                Self::new(Family::Rate(1.0 / rate), side)
            }
            (_, Side::InOut) | (Family::Polynomial(_) | Family::Circle, _) => self,
            (family, Side::In) => Self::new(family, Side::Out),
            (family, Side::Out) => Self::new(family, Side::In),
        }
    }

    /// The family's curve from rest to full speed.
    fn rise(self, t: f32) -> f32 {
        let both_sides = self.side == Side::InOut;
        match self.family {
            Family::Rate(rate) => powf(t, rate),
            Family::Polynomial(degree) => (0..degree).fold(1.0, |power, _| power * t),
            Family::Sine if t == 1.0 => 1.0,
            Family::Sine => 1.0 - cosf(t * FRAC_PI_2),
            Family::Circle => 1.0 - sqrtf(1.0 - t * t),
            Family::Exponential => exp2f(10.0 * (t - 1.0)),
            Family::Back if both_sides => back(t, OVERSHOOT * 1.525),
            Family::Back => back(t, OVERSHOOT),
            Family::Elastic(0.0) if both_sides => spring(t, DEFAULT_PERIOD * 1.5),
            Family::Elastic(period) => spring(t, period),
            Family::Bounce => 1.0 - bounce(1.0 - t),
            Family::Bezier(values) => cubic_bezier(values, t),
        }
    }
}

/// One coordinate of the cubic Bézier curve with these four control values.
pub(super) fn cubic_bezier([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    let rest = 1.0 - t;
    rest * rest * rest * a + 3.0 * t * (rest * rest) * b + 3.0 * (t * t) * rest * c + t * t * t * d
}

fn back(t: f32, overshoot: f32) -> f32 {
    t * t * ((overshoot + 1.0) * t - overshoot)
}

fn spring(t: f32, period: f32) -> f32 {
    exp2f(10.0 * (t - 1.0)) * cosf((t - 1.0) * TAU / period)
}

/// A ball that falls from 0 to 1 and rebounds three times, each a quarter as high.
fn bounce(t: f32) -> f32 {
    let (apex, height) = match t * 2.75 {
        ..1.0 => (0.0, 0.0),
        ..2.0 => (1.5, 0.75),
        ..2.5 => (2.25, 0.9375),
        _ => (2.625, 0.984375),
    };
    let from_apex = t - apex / 2.75;
    7.5625 * from_apex * from_apex + height
}

//! Actions that change a node bit by bit.

use glam::Vec3;

use super::animate::Animate;
use super::{Action, ActionId, GridEffect, Kind, Movement, Orbit, Spline};
use crate::{Color, Engine, EngineError, Node, NodeId, Operation, Point, Quirks};

/// Whether an action's argument is where to end, or how far to go.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    To,
    By,
}

impl Aim {
    pub(super) fn pick(self, [to, by]: [&'static str; 2]) -> &'static str {
        if self == Self::To { to } else { by }
    }
}

/// A node's property that has an x and a y.
#[derive(Clone, Copy)]
pub enum Property {
    Rotation,
    Skew,
    /// The turn about the x axis and the y axis.
    Tilt,
}

/// Where a fade ends.
#[derive(Clone, Copy)]
pub enum Fade {
    To(u8),
    /// At full opacity, or where the fade that it is the reverse of began.
    In(Option<ActionId>),
    /// At none, or where the fade that it is the reverse of began.
    Out(Option<ActionId>),
}

/// A leaf that takes time. Each notes its starting values when it starts, not when it is made.
#[derive(Clone)]
pub enum Tween {
    Movement(Movement),
    Spline(Spline),
    Animate(Animate),
    Orbit(Orbit),
    Grid(GridEffect),
    /// A progress timer's percentage, from a given one or else from the timer's own.
    Progress {
        given: Option<f32>,
        from: f32,
        to: f32,
    },
    Pair {
        property: Property,
        aim: Aim,
        given: Point,
        from: Point,
        change: Point,
    },
    Scale {
        aim: Aim,
        given: Vec3,
        from: Vec3,
        change: Vec3,
    },
    /// A turn about all three axes: a pair for the tilt, and one for the plain rotation.
    Turn(Box<[Tween; 2]>),
    Fade {
        fade: Fade,
        from: u8,
        to: u8,
    },
    Tint {
        aim: Aim,
        given: [i16; 3],
        from: Color,
    },
    Blink {
        times: u32,
        was_visible: bool,
    },
    /// A number that the target's class sets by a function of its own, which may call a script.
    Delegated {
        set: fn(&mut Engine, NodeId, f32) -> Option<Operation>,
        from: f32,
        to: f32,
    },
}

impl Tween {
    pub fn pair(property: Property, aim: Aim, given: Point) -> Self {
        Self::Pair { property, aim, given, from: Point::ZERO, change: Point::ZERO }
    }

    pub fn scale(aim: Aim, given: Vec3) -> Self {
        Self::Scale { aim, given, from: Vec3::ZERO, change: Vec3::ZERO }
    }

    /// To the same scale on all three axes.
    pub fn scale_to(scale: f32) -> Self {
        Self::scale(Aim::To, Vec3::splat(scale))
    }

    /// Degrees about the x axis and the y axis, and then in the plane.
    pub fn turn(aim: Aim, tilt: Point, rotation: f32) -> Self {
        let rotation = Self::pair(Property::Rotation, aim, Point::splat(rotation));
        Self::Turn(Box::new([Self::pair(Property::Tilt, aim, tilt), rotation]))
    }

    pub fn fade(fade: Fade) -> Self {
        Self::Fade { fade, from: 0, to: 0 }
    }

    pub fn tint(aim: Aim, given: [i16; 3]) -> Self {
        Self::Tint { aim, given, from: Color::WHITE }
    }

    pub fn progress(given: Option<f32>, to: f32) -> Self {
        Self::Progress { given, from: given.unwrap_or(0.0), to }
    }

    pub fn blink(times: u32) -> Self {
        Self::Blink { times, was_visible: true }
    }

    pub(super) fn class(&self) -> &'static str {
        match self {
            Self::Movement(movement) => movement.class(),
            Self::Spline(spline) => spline.class(),
            Self::Animate(_) => "cc.Animate",
            Self::Turn(parts) => parts[0].class(),
            Self::Orbit(_) => "cc.OrbitCamera",
            Self::Grid(effect) => effect.class,
            Self::Progress { given: None, .. } => "cc.ProgressTo",
            Self::Progress { .. } => "cc.ProgressFromTo",
            Self::Pair { property, aim, .. } => aim.pick(match property {
                Property::Rotation | Property::Tilt => ["cc.RotateTo", "cc.RotateBy"],
                Property::Skew => ["cc.SkewTo", "cc.SkewBy"],
            }),
            Self::Scale { aim, .. } => aim.pick(["cc.ScaleTo", "cc.ScaleBy"]),
            Self::Fade { fade, .. } => match fade {
                Fade::To(_) => "cc.FadeTo",
                Fade::In(_) => "cc.FadeIn",
                Fade::Out(_) => "cc.FadeOut",
            },
            Self::Tint { aim, .. } => aim.pick(["cc.TintTo", "cc.TintBy"]),
            Self::Blink { .. } => "cc.Blink",
            Self::Delegated { .. } => "cc.ActionTween",
        }
    }

    pub(super) fn start(&mut self, engine: &mut Engine, target: NodeId) -> Option<()> {
        let node = engine.get(target)?;
        match self {
            Self::Movement(movement) => movement.start(node.position, engine.quirks),
            Self::Spline(spline) => spline.start(node.position),
            Self::Animate(animate) => animate.start(engine, target),
            Self::Grid(effect) => effect.start(engine, target)?,
            Self::Turn(parts) => parts.iter_mut().try_for_each(|it| it.start(engine, target))?,
            Self::Progress { given: None, from, .. } => {
                *from = engine.get_mut(target)?.class_mut().sweep_mut()?.percent();
                if *from == 100.0 && engine.quirks.progress_to_restarts_when_full {
                    *from = 0.0;
                }
            }
            Self::Progress { .. } | Self::Orbit(_) | Self::Delegated { .. } => {}
            Self::Pair { property, aim, given, from, change } => {
                (*from, *change) = property.span(node, *aim, *given);
            }
            Self::Scale { aim, given, from, change } => {
                *from = node.scale.extend(node.scale_z);
                *change = if *aim == Aim::To { *given } else { *from * *given } - *from;
            }
            Self::Fade { fade, from, to } => {
                (*from, *to) = fade.span(engine, engine.own_color(target).a)
            }
            Self::Tint { from, .. } => *from = engine.own_color(target),
            Self::Blink { was_visible, .. } => *was_visible = node.visible,
        }
        Some(())
    }

    pub(super) fn update(&mut self, engine: &mut Engine, target: NodeId, t: f32) -> Option<()> {
        let is_3d = engine.quirks.moves_in_three_dimensions;
        let node = engine.get_mut(target)?;
        let position = node.position;
        match self {
            Self::Movement(movement) if is_3d && movement.is_straight() => {
                node.set_position(movement.update(position, t))
            }
            Self::Movement(movement) => engine.place(target, movement.update(position, t)),
            Self::Spline(spline) => engine.place(target, spline.update(position, t)),
            Self::Animate(animate) => animate.update(engine, target, t)?,
            Self::Grid(_) | Self::Delegated { .. } => {}
            Self::Turn(parts) => {
                parts.iter_mut().try_for_each(|it| it.update(engine, target, t))?
            }
            Self::Orbit(orbit) => node.uncommon_mut().orbit = Some(orbit.view_at(t)),
            Self::Progress { from, to, .. } => {
                node.class_mut().sweep_mut()?.set_percent(*from + (*to - *from) * t)
            }
            Self::Pair { property, from, change, .. } => property.set(node, *from + *change * t),
            Self::Scale { from, change, .. } => {
                let scale = *from + *change * t;
                (node.scale, node.scale_z) = (scale.truncate(), scale.z);
            }
            Self::Fade { from, to, .. } => {
                engine.set_opacity(target, channel(*from, i16::from(*to) - i16::from(*from), t));
            }
            Self::Tint { aim, given, from } => {
                let mut color = *from;
                let Color { r, g, b, .. } = &mut color;
                for ((own, from), given) in
                    [r, g, b].into_iter().zip([from.r, from.g, from.b]).zip(*given)
                {
                    let change = if *aim == Aim::To { given - i16::from(from) } else { given };
                    *own = channel(from, change, t);
                }
                engine.set_color(target, color);
            }
            Self::Blink { times, .. } => {
                let slice = 1.0 / *times as f32;
                node.visible = t % slice > slice / 2.0;
            }
        }
        Some(())
    }

    pub(super) fn stop(&mut self, engine: &mut Engine, target: NodeId) -> Option<()> {
        match self {
            Self::Blink { was_visible, .. } => engine.get_mut(target)?.visible = *was_visible,
            Self::Animate(animate) => animate.stop(engine, target)?,
            _ => {}
        }
        Some(())
    }

    /// The tween that undoes this one, which belongs to the action `own`.
    pub(super) fn reversed(&self, own: ActionId, quirks: &Quirks) -> Result<Self, EngineError> {
        let refuse = |message| Err(EngineError::Assertion(message));
        match *self {
            Self::Movement(movement) => movement.reversed(quirks).map(Self::Movement),
            Self::Spline(ref spline) => Ok(Self::Spline(spline.reversed())),
            Self::Pair { property, aim, given, .. } => match (property, aim) {
                (_, Aim::By) => Ok(Self::pair(property, aim, -given)),
                (Property::Rotation | Property::Tilt, _) => {
                    refuse("RotateTo doesn't support the 'reverse' method")
                }
                (Property::Skew, _) => refuse("reverse() not supported in SkewTo"),
            },
            Self::Scale { aim: Aim::To, .. } => refuse("reverse() not supported in ScaleTo"),
            Self::Scale { aim, given, .. } => Ok(Self::scale(aim, given.recip())),
            Self::Fade { fade, .. } => match fade {
                Fade::In(_) => Ok(Self::fade(Fade::Out(Some(own)))),
                Fade::Out(_) => Ok(Self::fade(Fade::In(Some(own)))),
                Fade::To(_) => refuse("reverse() not supported in FadeTo"),
            },
            Self::Tint { aim: Aim::To, .. } => refuse("reverse() not supported in TintTo"),
            Self::Tint { aim, given, .. } => Ok(Self::tint(aim, given.map(i16::wrapping_neg))),
            Self::Turn(ref parts) => {
                let [tilt, rotation] = parts.each_ref().map(|it| it.reversed(own, quirks));
                Ok(Self::Turn(Box::new([tilt?, rotation?])))
            }
            Self::Orbit(orbit) => Ok(Self::Orbit(orbit.reversed())),
            Self::Progress { given: None, .. } => refuse("reverse() not supported in ProgressTo"),
            Self::Progress { from, to, .. } => Ok(Self::progress(Some(to), from)),
            Self::Delegated { set, from, to } => Ok(Self::Delegated { set, from: to, to: from }),
            Self::Blink { .. } | Self::Animate(_) | Self::Grid(_) => Ok(self.clone()),
        }
    }
}

/// A colour channel part of the way along. Past 0 or 255 it wraps round, as C's cast does.
fn channel(from: u8, change: i16, t: f32) -> u8 {
    (f32::from(from) + f32::from(change) * t) as i32 as u8
}

impl Property {
    fn set(self, node: &mut Node, value: Point) {
        match self {
            Self::Rotation => node.rotation = value,
            Self::Skew => node.skew = value,
            Self::Tilt => node.uncommon_mut().tilt = value,
        }
    }

    /// The value to start from, and how much it is to change.
    fn span(self, node: &Node, aim: Aim, given: Point) -> (Point, Point) {
        let from = match (self, aim) {
            (Self::Rotation, Aim::To) => node.rotation % 360.0,
            (Self::Rotation, Aim::By) => node.rotation,
            (Self::Tilt, Aim::To) => node.uncommon().tilt % 360.0,
            (Self::Tilt, Aim::By) => node.uncommon().tilt,
            (Self::Skew, _) => node.skew % Point::new(180.0, 360.0),
        };
        (from, if aim == Aim::To { (given - from).map(shorter_turn) } else { given })
    }
}

/// Takes one whole turn off an angle beyond half a turn. A larger angle keeps the rest.
fn shorter_turn(degrees: f32) -> f32 {
    if degrees.abs() > 180.0 { degrees - 360.0_f32.copysign(degrees) } else { degrees }
}

impl Fade {
    /// The opacities to go from and to.
    fn span(self, engine: &Engine, opacity: u8) -> (u8, u8) {
        let start_of = |id: Option<ActionId>| match engine.get(id?)? {
            Action { kind: Kind::Tween(Tween::Fade { from, .. }), .. } => Some(*from),
            _ => None,
        };
        match self {
            Self::To(to) => (opacity, to),
            Self::In(_) if engine.quirks.fades_start_from_the_far_end => (0, 255),
            Self::Out(_) if engine.quirks.fades_start_from_the_far_end => (255, 0),
            Self::In(undone) => (opacity, start_of(undone).unwrap_or(255)),
            Self::Out(undone) => (opacity, start_of(undone).unwrap_or(0)),
        }
    }
}

//! What each kind of joint demands of its bodies in one step.
//!
//! Most become a [`Constraint`], which Rapier solves along with the contacts. Two kinds cannot.
//! Rapier's springs lose energy that the original's keep, so a spring just gives its bodies a push.
//! And it has no gears, so a gear's bodies are brought into step before the solve and again after.

use super::{Forces, Mover, Movers};
use crate::physics::{Joint, JointId, JointKind, WorldId, in_range};
use crate::{Engine, Point};

/// What the second body's speed must be, relative to the first's, in one direction.
#[derive(Clone, Copy)]
pub(super) enum TargetSpeed {
    Exactly(f32),
    AtLeast(f32),
    AtMost(f32),
}

impl TargetSpeed {
    pub fn speed(self) -> f32 {
        let (Self::Exactly(speed) | Self::AtLeast(speed) | Self::AtMost(speed)) = self;
        speed
    }

    /// What brings `value` back between two bounds, if it has left them.
    fn within(value: f32, [min, max]: [f32; 2], rate: f32) -> Option<Self> {
        if value > max {
            Some(Self::AtMost((max - value) * rate))
        } else {
            (value < min).then_some(Self::AtLeast((min - value) * rate))
        }
    }
}

/// A joint's demands for one step.
pub(super) struct Constraint {
    pub joint: JointId,
    pub movers: [usize; 2],
    /// The point of the world at which the bodies pull on each other.
    pub point: Point,
    /// A unit vector.
    pub axis: Point,
    /// Along the axis, across it, and of turning.
    pub targets: [Option<TargetSpeed>; 3],
    pub max_impulse: f32,
}

pub(super) struct Gear {
    movers: [usize; 2],
    ratio: f32,
    /// What the second's spin times the ratio, less the first's, is to be.
    slip: f32,
    /// For each of the two times that it is meshed.
    max_impulse: f32,
}

impl Gear {
    pub fn mesh(&self, movers: &mut [Mover]) {
        let [a, b] = self.movers;
        let (inverse_a, inverse_b) =
            (movers[a].inverse_moment / self.ratio, movers[b].inverse_moment);
        let slip = movers[b].velocity.angular * self.ratio - movers[a].velocity.angular;
        let impulse = (self.slip - slip) / (inverse_a + inverse_b * self.ratio);
        if impulse.is_finite() {
            let impulse = impulse.max(-self.max_impulse).min(self.max_impulse);
            movers[a].velocity.angular -= impulse * inverse_a;
            movers[b].velocity.angular += impulse * inverse_b;
        }
    }
}

/// Lets a world's springs act, and lists what its other joints demand.
pub(super) fn constrain(
    engine: &mut Engine,
    world: WorldId,
    movers: &mut Movers,
    forces: Forces,
) -> (Vec<Constraint>, Vec<Gear>) {
    let remainder = libm::powf(1.0 - engine.quirks.physics.joint_correction, 60.0 * forces.dt);
    let mut plan = Plan {
        constraints: Vec::new(),
        gears: Vec::new(),
        rate: (1.0 - remainder) / forces.dt,
        forces,
    };
    for id in engine.get(world).map(|world| world.joints.clone()).unwrap_or_default() {
        plan.add(engine, id, movers);
    }
    (plan.constraints, plan.gears)
}

struct Plan {
    constraints: Vec<Constraint>,
    gears: Vec<Gear>,
    /// The speed at which an error of 1 is undone.
    rate: f32,
    forces: Forces,
}

impl Plan {
    fn add(&mut self, engine: &mut Engine, id: JointId, movers: &mut Movers) -> Option<()> {
        let joint = engine.get(id).filter(|joint| !joint.is_unmeasured && joint.pivot.is_none())?;
        let acts = |&body: &_| engine.get(body).is_some_and(crate::physics::Body::is_enabled);
        let anchors = joint.world_anchors(engine).filter(|_| joint.bodies.iter().all(acts))?;
        let pair = movers.pair(engine, joint.bodies, self.forces)?;
        let constraint =
            self.constraint(engine.get_mut(id)?, id, anchors, pair, &mut movers.list)?;
        let is_sound = |target: &TargetSpeed| in_range(Point::splat(target.speed()));
        if in_range(constraint.point) && constraint.targets.iter().flatten().all(is_sound) {
            self.constraints.push(constraint);
        }
        Some(())
    }

    fn constraint(
        &mut self,
        joint: &mut Joint,
        id: JointId,
        [from, to]: [Point; 2],
        pair: [usize; 2],
        movers: &mut [Mover],
    ) -> Option<Constraint> {
        let ([a, b], rate, dt) = (pair.map(|index| movers[index]), self.rate, self.forces.dt);
        let (gap, turn) = (to - from, b.angle - a.angle);
        let undo = |error: f32| Some(TargetSpeed::Exactly(-error * rate));
        let (mut axis, max_impulse) = (gap.normalize_or(Point::X), joint.max_force.max(0.0) * dt);
        let targets = match &mut joint.kind {
            kind @ (JointKind::Fixed | JointKind::Pin) => {
                axis = Point::X;
                [undo(gap.x), undo(gap.y), undo(turn).filter(|_| matches!(kind, JointKind::Fixed))]
            }
            JointKind::Distance { length } => [undo(gap.length() - *length), None, None],
            JointKind::Limit { min, max } => {
                [TargetSpeed::within(gap.length(), [*min, *max], rate), None, None]
            }
            JointKind::Groove { end } => {
                let groove = Point::from_angle(a.angle).rotate(*end - joint.anchors[0]);
                axis = groove.normalize_or(Point::X);
                let along = TargetSpeed::within(gap.dot(axis), [0.0, groove.length()], rate);
                [along, undo(gap.dot(axis.perp())), None]
            }
            JointKind::RotaryLimit { min, max } => {
                [None, None, TargetSpeed::within(turn, [*min, *max], rate)]
            }
            JointKind::Ratchet { angle, phase, pitch } => {
                let has_slipped = (*angle - turn) * *pitch > 0.0;
                if !has_slipped {
                    *angle = ((turn - *phase) / *pitch).floor() * *pitch + *phase;
                }
                [None, None, TargetSpeed::within(turn, [*angle; 2], rate).filter(|_| has_slipped)]
            }
            JointKind::Motor { rate } => [None, None, Some(TargetSpeed::Exactly(-*rate))],
            JointKind::Gear { phase, ratio } if *ratio == 1.0 => [None, None, undo(turn - *phase)],
            &mut JointKind::Gear { phase, ratio } => {
                let slip = -(b.angle * ratio - a.angle - phase) * rate;
                self.gears.push(Gear { movers: pair, ratio, slip, max_impulse: max_impulse / 2.0 });
                return None;
            }
            &mut JointKind::Spring { rest_length, stiffness, damping } => {
                let arms = [from - a.origin, to - b.origin];
                let inverse_mass =
                    a.inverse_mass_along(axis, arms[0]) + b.inverse_mass_along(axis, arms[1]);
                let speed = (b.velocity.at(arms[1]) - a.velocity.at(arms[0])).dot(axis);
                let force = (rest_length - gap.length()) * stiffness;
                let impulse = axis * spring_impulse(force, speed, inverse_mass, damping, dt)?;
                movers[pair[0]].velocity = a.velocity + a.response_to(-impulse, arms[0]);
                movers[pair[1]].velocity = b.velocity + b.response_to(impulse, arms[1]);
                return None;
            }
            &mut JointKind::RotarySpring { rest_angle, stiffness, damping } => {
                let inverse_mass = a.inverse_moment + b.inverse_moment;
                let speed = b.velocity.angular - a.velocity.angular;
                let torque = (-turn - rest_angle) * stiffness;
                let impulse = spring_impulse(torque, speed, inverse_mass, damping, dt)?;
                movers[pair[0]].velocity.angular -= impulse * a.inverse_moment;
                movers[pair[1]].velocity.angular += impulse * b.inverse_moment;
                return None;
            }
        };
        // Anchors that should meet may be far apart. The body that can turn is pulled by its own.
        let point = if b.inverse_moment > 0.0 { to } else { from };
        let point = if matches!(joint.kind, JointKind::Groove { .. }) { to } else { point };
        Some(Constraint { joint: id, movers: pair, point, axis, targets, max_impulse })
    }
}

/// What a spring gives its second body: its force for `dt`, less what damps the speed that results.
fn spring_impulse(force: f32, speed: f32, inverse_mass: f32, damping: f32, dt: f32) -> Option<f32> {
    let (push, damped) = (force * dt, 1.0 - libm::expf(-damping * dt * inverse_mass));
    Some(push - (speed / inverse_mass + push) * damped).filter(|impulse| impulse.is_finite())
}

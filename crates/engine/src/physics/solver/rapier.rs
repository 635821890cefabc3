//! Rapier's copy of the bodies that are pushing or pulling on each other.
//!
//! It lasts from step to step only so that each solve can start from the last one's impulses,
//! without which a pile would never settle. Every position and velocity is written anew each time,
//! and only velocities are read back.
//!
//! Rapier takes no target speeds. But when it is made perfectly stiff, it closes any error in one
//! step of [`DT`]. So a speed is asked for by telling it of an error of that speed times `DT`.

use std::collections::BTreeMap;

use rapier2d::dynamics::SpringCoefficients;
use rapier2d::prelude::{
    ActiveHooks, BroadPhaseBvh, CCDSolver, ColliderBuilder, ColliderHandle, ColliderSet,
    ContactModificationContext, GenericJoint, ImpulseJointHandle, ImpulseJointSet,
    IntegrationParameters, IslandManager, JointAxesMask, JointAxis, MassProperties,
    MultibodyJointSet, NarrowPhase, PhysicsHooks, PhysicsPipeline, Pose, RigidBodyBuilder,
    RigidBodyHandle, RigidBodySet, RigidBodyType, SoftBodySet, Vector,
};
use rustc_hash::FxHashMap;

use super::joints::{Constraint, TargetSpeed};
use super::{Collision, ITERATIONS, Mover};
use crate::Point;
use crate::physics::collision::{PartId, TOUCHING};
use crate::physics::geometry::Part;
use crate::physics::{BodyId, JointId, Velocity, to_point, to_vector};

/// The step that Rapier is told of, whatever the real one. A long one keeps the errors that stand
/// for speeds well above the rounding of positions.
const DT: f32 = 1.0 / 16.0;

const STIFF: SpringCoefficients<f32> =
    SpringCoefficients { natural_frequency: 1e9, damping_ratio: 1.0 };

/// Rapier's tolerances are fractions of this many points.
const LENGTH_UNIT: f32 = 25.0;

/// The most that a restitution or a friction counts for.
const MAX_COEFFICIENT: f32 = 1e6;

// What Rapier keeps for each, roughly.
const BODY_BYTES: usize = 640;
const COLLIDER_BYTES: usize = 384;
const PAIR_BYTES: usize = 480;
const JOINT_BYTES: usize = 320;

/// Rapier's handles for one kind of thing, each with what it was made from.
#[derive(Clone)]
struct Handles<K, H, S> {
    entries: BTreeMap<K, (H, S, bool)>,
}

impl<K, H, S> Default for Handles<K, H, S> {
    fn default() -> Self {
        Self { entries: BTreeMap::new() }
    }
}

impl<K: Ord, H: Copy, S: PartialEq> Handles<K, H, S> {
    /// The handle for `key`, if it was made from the same `source`. It outlasts the next sweep.
    fn keep(&mut self, key: &K, source: &S) -> Option<H> {
        let (handle, _, is_kept) = self.entries.get_mut(key).filter(|it| it.1 == *source)?;
        *is_kept = true;
        Some(*handle)
    }

    /// Returns the handle that it displaces.
    fn insert(&mut self, key: K, handle: H, source: S) -> Option<H> {
        self.entries.insert(key, (handle, source, true)).map(|(old, ..)| old)
    }

    /// Gives up the handles that have not been asked for since the last sweep.
    fn sweep(&mut self) -> Vec<H> {
        let mut unused = Vec::new();
        self.entries.retain(|_, (handle, _, is_kept)| {
            unused.extend(Some(*handle).filter(|_| !*is_kept));
            std::mem::take(is_kept)
        });
        unused
    }
}

#[derive(Clone, Default)]
pub struct Solver {
    islands: IslandManager,
    broad_phase: BroadPhaseBvh,
    narrow_phase: NarrowPhase,
    bodies: RigidBodySet,
    colliders: ColliderSet,
    joints: ImpulseJointSet,
    body_handles: Handles<BodyId, RigidBodyHandle, (RigidBodyType, [f32; 2])>,
    collider_handles: Handles<PartId, ColliderHandle, (RigidBodyHandle, u32)>,
    joint_handles: Handles<JointId, ImpulseJointHandle, [RigidBodyHandle; 2]>,
}

impl Solver {
    /// Roughly how many bytes a checkpoint must copy.
    pub fn size(&self) -> usize {
        self.bodies.len() * BODY_BYTES
            + self.colliders.len() * COLLIDER_BYTES
            + self.narrow_phase.contact_pairs().count() * PAIR_BYTES
            + self.joints.len() * JOINT_BYTES
    }

    /// Corrects the movers' velocities. If that overflows, it says false and is of no more use.
    pub(super) fn solve(
        &mut self,
        movers: &mut [Mover],
        collisions: &[Collision],
        constraints: &[Constraint],
    ) -> bool {
        let bodies: Vec<_> = movers.iter().map(|mover| self.mirror_body(mover)).collect();
        let mut hook = Hook { movers, pairs: FxHashMap::default() };
        hook.pairs.reserve(collisions.len());
        for collision in collisions {
            let [a, b] = [0, 1].map(|side| {
                self.mirror_part(&collision.parts[side], bodies[collision.movers[side]])
            });
            hook.pairs.insert([a, b], collision);
        }
        for constraint in constraints {
            self.mirror_constraint(
                constraint,
                constraint.movers.map(|it| (bodies[it], movers[it].pose)),
            );
        }
        self.sweep();
        let is_sound = self.step(&hook);
        let solved = bodies.iter().map(|&handle| {
            let body = &self.bodies[handle];
            Velocity { linear: to_point(body.linvel()), angular: body.angvel() }
        });
        if !is_sound || !solved.clone().all(Velocity::is_in_range) {
            return false;
        }
        movers.iter_mut().zip(solved).for_each(|(mover, velocity)| mover.velocity = velocity);
        true
    }

    fn step(&mut self, hook: &Hook) -> bool {
        let parameters = IntegrationParameters {
            dt: DT,
            length_unit: LENGTH_UNIT,
            contact_softness: STIFF,
            static_contact_softness: STIFF,
            normalized_prediction_distance: 10.0 * TOUCHING / LENGTH_UNIT,
            normalized_max_corrective_velocity: f32::MAX,
            normalized_max_linear_velocity: f32::MAX,
            num_solver_iterations: 1,
            num_internal_pgs_iterations: ITERATIONS,
            num_internal_stabilization_iterations: 0,
            max_ccd_substeps: 0,
            contact_recycling: false,
            friction_in_bias_pass: true,
            warmstart_joints: true,
            ..IntegrationParameters::default()
        };
        // A pipeline cannot be cloned. With a new one each time, a checkpoint loses nothing.
        let mut pipeline = PhysicsPipeline::new();
        pipeline.step(
            Vector::ZERO,
            &parameters,
            &mut self.islands,
            &mut self.broad_phase,
            &mut self.narrow_phase,
            &mut self.bodies,
            &mut self.colliders,
            &mut self.joints,
            &mut MultibodyJointSet::new(),
            &mut SoftBodySet::new(),
            &mut CCDSolver::new(),
            hook,
            &(),
        );
        pipeline.quarantine().is_empty()
    }

    fn mirror_body(&mut self, mover: &Mover) -> RigidBodyHandle {
        let inverses = [mover.inverse_mass, mover.inverse_moment];
        let kind = match (inverses == [0.0; 2], mover.velocity == Velocity::default()) {
            (false, _) => RigidBodyType::Dynamic,
            (true, false) => RigidBodyType::KinematicVelocityBased,
            (true, true) => RigidBodyType::Fixed,
        };
        let handle = self.body_handles.keep(&mover.id, &(kind, inverses)).unwrap_or_else(|| {
            // To Rapier, a mass of zero is infinite.
            let [mass, moment] = inverses.map(|it| if it > 0.0 { it.recip() } else { 0.0 });
            let body = RigidBodyBuilder::new(kind)
                .additional_mass_properties(MassProperties::new(Vector::ZERO, mass, moment))
                .allow_fast_rotation(true)
                .can_sleep(false);
            let handle = self.bodies.insert(body);
            let old = self.body_handles.insert(mover.id, handle, (kind, inverses));
            old.into_iter().for_each(|old| self.remove_body(old));
            handle
        });
        if kind != RigidBodyType::Fixed || *self.bodies[handle].position() != mover.pose {
            let body = &mut self.bodies[handle];
            body.set_position(mover.pose, false);
            body.set_linvel(to_vector(mover.velocity.linear), false);
            body.set_angvel(mover.velocity.angular, false);
        }
        handle
    }

    fn mirror_part(
        &mut self,
        (id, revision, part): &(PartId, u32, Part),
        body: RigidBodyHandle,
    ) -> ColliderHandle {
        self.collider_handles.keep(id, &(body, *revision)).unwrap_or_else(|| {
            let collider = ColliderBuilder::new(part.shape.clone())
                .translation(to_vector(part.offset))
                .density(0.0)
                .active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS);
            let handle = self.colliders.insert_with_parent(collider, body, &mut self.bodies);
            let old = self.collider_handles.insert(*id, handle, (body, *revision));
            old.into_iter().for_each(|old| self.remove_collider(old));
            handle
        })
    }

    fn mirror_constraint(&mut self, constraint: &Constraint, [a, b]: [(RigidBodyHandle, Pose); 2]) {
        let handle = self.joint_handles.keep(&constraint.joint, &[a.0, b.0]).unwrap_or_else(|| {
            let handle = self.joints.insert(a.0, b.0, GenericJoint::default(), false);
            let old = self.joint_handles.insert(constraint.joint, handle, [a.0, b.0]);
            if let Some(old) = old {
                self.joints.remove(old, false);
            }
            handle
        });
        if let Some(joint) = self.joints.get_mut(handle, false) {
            express(constraint, [a.1, b.1], &mut joint.data);
        }
    }

    fn sweep(&mut self) {
        for joint in self.joint_handles.sweep() {
            self.joints.remove(joint, false);
        }
        self.collider_handles.sweep().into_iter().for_each(|it| self.remove_collider(it));
        self.body_handles.sweep().into_iter().for_each(|it| self.remove_body(it));
    }

    fn remove_collider(&mut self, handle: ColliderHandle) {
        let Self { colliders, islands, bodies, .. } = self;
        colliders.remove(handle, islands, bodies, &mut SoftBodySet::new(), false);
    }

    fn remove_body(&mut self, handle: RigidBodyHandle) {
        let Self { colliders, islands, bodies, joints, .. } = self;
        let (mut multibodies, mut soft_bodies) = (MultibodyJointSet::new(), SoftBodySet::new());
        bodies.remove(handle, islands, colliders, joints, &mut multibodies, &mut soft_bodies, true);
    }
}

/// Puts a constraint's target speeds to Rapier, keeping the impulses that the joint remembers.
fn express(constraint: &Constraint, [a, b]: [Pose; 2], joint: &mut GenericJoint) {
    joint.softness = STIFF;
    (joint.locked_axes, joint.limit_axes) = (JointAxesMask::empty(), JointAxesMask::empty());
    joint.motor_axes = JointAxesMask::empty();
    let max_force = (constraint.max_impulse / DT).min(f32::MAX);
    // How far the first body's end of the joint is put from the second's.
    let mut errors = [0.0; 3];
    let axes = [JointAxis::LinX, JointAxis::LinY, JointAxis::AngX];
    for ((axis, target), error) in axes.into_iter().zip(constraint.targets).zip(&mut errors) {
        let Some(target) = target else { continue };
        // An angle must stay well within half a turn.
        let reach = if axis == JointAxis::AngX { 1.0 } else { 1e12 };
        let distance = (target.speed() * DT).clamp(-reach, reach);
        match target {
            TargetSpeed::AtLeast(_) => {
                _ = joint.set_limits(axis, [distance, distance + 2.0 * reach])
            }
            TargetSpeed::AtMost(_) => {
                _ = joint.set_limits(axis, [distance - 2.0 * reach, distance])
            }
            TargetSpeed::Exactly(_) if max_force > 1e30 && distance.abs() < reach / 2.0 => {
                joint.lock_axes(axis.into());
                *error = distance;
            }
            TargetSpeed::Exactly(speed) => {
                joint.set_motor_velocity(axis, speed, 1e12).set_motor_max_force(axis, max_force);
            }
        }
    }
    let angle = libm::atan2f(constraint.axis.y, constraint.axis.x);
    let first = constraint.point + constraint.axis.rotate(Point::new(errors[0], errors[1]));
    joint.local_frame1 = a.inv_mul(&Pose::new(to_vector(first), angle));
    // Rapier takes the sine of an angle for its error.
    let turned = angle - libm::asinf(errors[2]);
    joint.local_frame2 = b.inv_mul(&Pose::new(to_vector(constraint.point), turned));
}

/// Lets Rapier solve only the contacts that were admitted, each with its own response.
struct Hook<'a> {
    movers: &'a [Mover],
    pairs: FxHashMap<[ColliderHandle; 2], &'a Collision>,
}

impl PhysicsHooks for Hook<'_> {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let (first, second) = (context.collider1, context.collider2);
        let Some(manifold) = context.rigid_mut() else { return };
        let (collision, is_flipped) = match self.pairs.get(&[first, second]) {
            Some(collision) => (collision, false),
            None => match self.pairs.get(&[second, first]) {
                Some(collision) => (collision, true),
                None => return manifold.solver_contacts.clear(),
            },
        };
        let bounded = |value: f32| if value > 0.0 { value.min(MAX_COEFFICIENT) } else { 0.0 };
        let (response, [a, b]) = (collision.response, collision.movers.map(|it| &self.movers[it]));
        let sign = if is_flipped { -1.0 } else { 1.0 };
        let normal = *manifold.normal;
        (*manifold.friction, *manifold.restitution) = (bounded(response.friction), 0.0);
        let slide = Velocity { linear: response.surface_velocity * -sign, angular: 0.0 };
        manifold.solver_contacts.retain(|contact| contact.dist < TOUCHING);
        for contact in manifold.solver_contacts.iter_mut() {
            // They meet on the surface of a body that can turn, so that a ball rolls at its radius.
            let is_on_first = (a.inverse_moment > 0.0) != is_flipped;
            let point = if is_on_first { contact.anchor1 } else { contact.anchor2 };
            let speed_of = |it: &Mover| it.incoming.at(to_point(point) - it.origin);
            let parting = (speed_of(b) - speed_of(a)).dot(to_point(normal)) * sign;
            contact.dist = (parting * bounded(response.restitution) * DT).clamp(-1e9, 1e9);
            contact.anchor1 = point - normal * (contact.dist / 2.0);
            contact.anchor2 = point + normal * (contact.dist / 2.0);
            if slide.is_in_range() {
                contact.tangent_velocity = to_vector(slide.linear);
            }
        }
    }
}

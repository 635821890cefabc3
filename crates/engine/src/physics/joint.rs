//! `cc.PhysicsJoint`: a rule that ties two bodies together. `solver` says what each rule demands.
//!
//! Scripts do not count a joint's references. Its bodies keep it until it is destroyed.

use super::{Body, BodyId, WorldId};
use crate::{Engine, EngineError, Id, Links, Object, Point};

pub type JointId = Id<Joint>;

/// The most joints that one world, or one body, can have.
pub const MAX_JOINTS: usize = 20_000;

/// Lengths are between the two anchors. Angles are in radians, of the second body less the first.
#[derive(Clone, Copy, Debug)]
pub enum JointKind {
    /// The anchors stay together, and the bodies at the same angle.
    Fixed,
    /// The anchors stay together.
    Pin,
    Limit {
        min: f32,
        max: f32,
    },
    Distance {
        length: f32,
    },
    Spring {
        rest_length: f32,
        stiffness: f32,
        damping: f32,
    },
    /// The second anchor stays on the first body's line from its own anchor to `end`.
    Groove {
        end: Point,
    },
    /// Its rest angle is that of the first body less the second.
    RotarySpring {
        rest_angle: f32,
        stiffness: f32,
        damping: f32,
    },
    RotaryLimit {
        min: f32,
        max: f32,
    },
    /// The angle cannot go back past `angle`, the last of the teeth that are `pitch` apart.
    Ratchet {
        angle: f32,
        phase: f32,
        pitch: f32,
    },
    /// The second body's angle times `ratio` stays `phase` ahead of the first's.
    Gear {
        phase: f32,
        ratio: f32,
    },
    /// The first body turns this much faster than the second.
    Motor {
        rate: f32,
    },
}

#[derive(Clone)]
pub struct Joint {
    pub kind: JointKind,
    pub bodies: [BodyId; 2],
    /// Each is in its own body's space.
    pub anchors: [Point; 2],
    /// A point of the world at which both anchors are yet to be put.
    pub(super) pivot: Option<Point>,
    /// Whether its length or its angle is yet to be taken from how the bodies stand.
    pub is_unmeasured: bool,
    pub tag: i32,
    pub max_force: f32,
    pub lets_collide: bool,
    /// Only `setEnable` changes this. It starts as false, although the joint acts.
    pub is_enabled: bool,
    world: Option<WorldId>,
}

impl Object for Joint {
    fn links(&self, _: &mut Links) {}
}

impl Joint {
    pub fn new(kind: JointKind, bodies: [BodyId; 2], anchors: [Point; 2]) -> Self {
        Self {
            kind,
            bodies,
            anchors,
            pivot: None,
            is_unmeasured: true,
            tag: 0,
            max_force: f32::MAX,
            lets_collide: true,
            is_enabled: false,
            world: None,
        }
    }

    /// A joint whose anchors are both at one point of the world.
    pub fn around(kind: JointKind, bodies: [BodyId; 2], pivot: Point) -> Self {
        Self { pivot: Some(pivot), ..Self::new(kind, bodies, [Point::ZERO; 2]) }
    }

    /// Gives the joint to its bodies. It acts once it has been added to a world.
    pub fn create(self, engine: &mut Engine, class: &'static str) -> Result<JointId, EngineError> {
        let (bodies, quirks) = (self.bodies, engine.quirks.physics);
        EngineError::assert(bodies[0] != bodies[1], "the two bodies are equal")?;
        for body in bodies.iter().filter_map(|&body| engine.get(body)) {
            EngineError::at_most(body.joints.len() + 1, MAX_JOINTS, "joints on a physics body")?;
        }
        let id = engine.create_owned(class, Self { max_force: quirks.infinity, ..self })?;
        engine.retain(id);
        for body in bodies {
            if let Some(body) = engine.get_mut(body) {
                body.joints.push(id);
            }
        }
        if !quirks.joints_wait_for_step {
            Self::prepare(engine, id);
        }
        Ok(id)
    }

    pub fn world(&self) -> Option<WorldId> {
        self.world
    }

    /// Moves the joint into a world, or into none.
    pub fn set_world(
        engine: &mut Engine,
        id: JointId,
        new: Option<WorldId>,
    ) -> Result<(), EngineError> {
        let count = new.and_then(|world| engine.get(world)).map_or(0, |world| world.joints.len());
        EngineError::at_most(count + 1, MAX_JOINTS, "joints in a physics world")?;
        Self::leave_world(engine, id);
        if let Some(joint) = engine.get_mut(id) {
            joint.world = new;
        }
        if let Some(world) = new.and_then(|world| engine.get_mut(world)) {
            world.joints.push(id);
            engine.retain(id);
        }
        Ok(())
    }

    fn leave_world(engine: &mut Engine, id: JointId) -> Option<()> {
        let world = engine.get_mut(id)?.world.take()?;
        let mut joints = std::mem::take(&mut engine.get_mut(world)?.joints);
        remove_from_list(engine, &mut joints, id);
        engine.get_mut(world)?.joints = joints;
        Some(())
    }

    pub fn destroy(engine: &mut Engine, id: JointId) {
        let bodies = engine.get(id).map(|joint| joint.bodies);
        Self::leave_world(engine, id);
        for body in bodies.into_iter().flatten() {
            let Some(owner) = engine.get_mut(body) else { continue };
            let mut joints = std::mem::take(&mut owner.joints);
            remove_from_list(engine, &mut joints, id);
            if let Some(owner) = engine.get_mut(body) {
                owner.joints = joints;
            }
        }
    }

    /// Where the anchors are in the world.
    pub fn world_anchors(&self, engine: &Engine) -> Option<[Point; 2]> {
        let place = |side: usize| {
            Some(engine.get(self.bodies[side])?.transform().transform_point2(self.anchors[side]))
        };
        Some([place(0)?, place(1)?])
    }

    /// The length that a limit or a spring takes by default. As in the original, each anchor is
    /// measured on the wrong body.
    pub fn span(&self, engine: &Engine) -> Option<f32> {
        let [a, b] = self.anchors;
        let [a, b] = Self { anchors: [b, a], ..self.clone() }.world_anchors(engine)?;
        Some(a.distance(b))
    }

    pub(super) fn prepare_all(engine: &mut Engine, world: WorldId) {
        for joint in engine.get(world).map(|world| world.joints.clone()).unwrap_or_default() {
            engine.charge(1);
            Self::prepare(engine, joint);
        }
    }

    /// Takes from the bodies whatever the joint has yet to learn of them.
    fn prepare(engine: &mut Engine, id: JointId) -> Option<()> {
        let mut joint = engine.get(id).filter(|it| it.is_unmeasured || it.pivot.is_some())?.clone();
        for body in joint.bodies {
            if let (JointKind::Fixed, Some(pivot)) = (joint.kind, joint.pivot) {
                joint.lets_collide = false;
                if let Some(node) = engine.get(body)?.node().and_then(|it| engine.get_mut(it)) {
                    node.position = pivot;
                }
            }
            Body::follow_node(engine, body);
        }
        let (a, b) = (engine.get(joint.bodies[0])?, engine.get(joint.bodies[1])?);
        if let Some(pivot) = joint.pivot.take() {
            joint.anchors = [a, b].map(|body| body.transform().inverse().transform_point2(pivot));
        }
        let ([from, to], span) = (joint.world_anchors(engine)?, joint.span(engine)?);
        match &mut joint.kind {
            _ if !joint.is_unmeasured => {}
            JointKind::Distance { length } => *length = from.distance(to),
            JointKind::Spring { rest_length, .. } => *rest_length = span,
            // The original hands these degrees to a spring that expects radians.
            JointKind::RotarySpring { rest_angle, .. } => *rest_angle = b.rotation() - a.rotation(),
            JointKind::Ratchet { angle, .. } => *angle = b.angle - a.angle,
            _ => {}
        }
        *engine.get_mut(id)? = Self { is_unmeasured: false, ..joint };
        Some(())
    }
}

/// Takes a joint off a list that has retained it.
fn remove_from_list(engine: &mut Engine, joints: &mut Vec<JointId>, id: JointId) {
    engine.charge(joints.len() / 16);
    if let Some(index) = joints.iter().position(|&joint| joint == id) {
        engine.release(joints.remove(index));
    }
}

//! An armature's update: working out where each bone is, and moving its display there.

use formats::armature::Pose;

use super::{Armature, Bone, DisplayKind, MAX_NESTING, Playback};
use crate::nodes::particles::ParticleSystem;
use crate::{Affine, Engine, NodeClass, NodeId, Operation, Point};

/// One armature's turn within an update.
#[derive(Clone, Copy)]
struct Turn {
    armature: NodeId,
    dt: f32,
    /// How many armatures lie around it.
    depth: usize,
    /// Whether the bone that shows it has just moved.
    is_carried: bool,
}

impl Armature {
    /// Lets `dt` seconds pass for the armature and all that it shows.
    pub fn step(engine: &mut Engine, id: NodeId, dt: f32) -> Operation {
        Playback::advance(engine, id, dt, 0);
        Self::settle(engine, id, dt)
    }

    /// The rest of a step, once the armature's own clocks have moved.
    pub(super) fn settle(engine: &mut Engine, armature: NodeId, dt: f32) -> Operation {
        finish(engine, Turn { armature, dt, depth: 0, is_carried: false })
    }
}

fn finish(engine: &mut Engine, turn: Turn) -> Operation {
    let events = Playback::deliver(engine, turn.armature);
    if events.is_done() { pose_bones(engine, turn) } else { events.then(turn, pose_bones) }
}

/// As in the original, a bone is posed only if its track or its parent has moved it.
fn pose_bones(engine: &mut Engine, turn: Turn) -> Operation {
    let Some(armature) = engine.state::<Armature>(turn.armature) else { return Operation::done() };
    let carrier = armature.parent_bone;
    let own = carrier.and_then(|_| Some(engine.get(turn.armature)?.transform()));
    let is_root = |&bone: &NodeId| {
        let parent = engine.state::<Bone>(bone).and_then(|bone| bone.parent);
        parent.is_none_or(|parent| !engine.objects.is_alive(parent))
    };
    let roots = armature.bones.iter().rev().copied().filter(is_root);
    let mut pending: Vec<_> = roots.map(|bone| (bone, carrier, turn.is_carried)).collect();
    let mut rest = Operation::done();
    while let Some((id, parent, is_carried)) = pending.pop() {
        engine.charge(1);
        let Some(bone) = engine.state::<Bone>(id) else { continue };
        let moves = is_carried || bone.is_dirty();
        pending.extend(bone.children.iter().rev().map(|&child| (child, Some(id), moves)));
        if moves {
            pose(engine, id, parent, own);
        }
        rest = rest.and(update_display(engine, id, moves, turn).unwrap_or_default());
    }
    rest
}

/// `own` is the transform of the bone's armature, if another armature shows that.
fn pose(
    engine: &mut Engine,
    id: NodeId,
    parent: Option<NodeId>,
    own: Option<Affine>,
) -> Option<()> {
    let node = engine.get(id)?;
    let bone = node.state::<Bone>()?;
    let mut pose = bone.tween.look.pose;
    if let Some((rest, _)) = bone.rest {
        pose = pose.plus(1.0, rest);
        pose.scale -= 1.0;
    }
    pose.position += node.position;
    pose.scale *= node.scale;
    // The original adds a skew in degrees to angles in radians.
    pose.skew += node.skew + node.rotation.map(f32::to_radians) * Point::new(1.0, -1.0);
    // Scales multiply and angles add, which is not quite the product of the two transforms.
    if let Some(parent) = parent.and_then(|parent| engine.state::<Bone>(parent)) {
        pose = Pose {
            position: parent.transform.matrix2 * pose.position + parent.world_pose.position,
            scale: pose.scale * parent.world_pose.scale,
            skew: pose.skew + parent.world_pose.skew,
        };
    }
    let bone = engine.state_mut::<Bone>(id)?;
    bone.transform = own.map_or(pose.transform(), |own| pose.transform() * own);
    bone.world_pose = pose;
    bone.set_dirty(false);
    Some(())
}

fn update_display(engine: &mut Engine, id: NodeId, moves: bool, turn: Turn) -> Option<Operation> {
    let bone = engine.state::<Bone>(id)?;
    let (shown, transform) = (bone.displays.shown?, bone.transform);
    match DisplayKind::of(engine, Some(shown)) {
        DisplayKind::Skin => None,
        DisplayKind::Armature => {
            let armature =
                Bone::nested_armature(engine, id).filter(|_| turn.depth < MAX_NESTING)?;
            let inner = Turn { armature, dt: turn.dt, depth: turn.depth + 1, is_carried: moves };
            Playback::advance(engine, armature, turn.dt, inner.depth);
            Some(finish(engine, inner))
        }
        DisplayKind::Particles => {
            // An emitter has no parent, so it is placed in the world, where free particles stay.
            let Pose { position, scale, .. } = Pose::of_transform(transform);
            let outermost = engine.world_transform(Armature::around(engine, id).last()?);
            let upright = Affine::from_translation(position) * Affine::from_scale(scale);
            let node = engine.get_mut(shown)?;
            (node.position, node.scale) = (Point::ZERO, Point::ONE);
            node.uncommon_mut().additional_transform = Some(outermost * upright);
            ParticleSystem::update(engine, shown, turn.dt)
        }
        DisplayKind::Other => {
            engine.get_mut(shown)?.uncommon_mut().additional_transform = Some(transform);
            None
        }
    }
}

//! How a body and its node keep together.
//!
//! In 3.x the node leads: before a step each body is put where its node is, and afterwards the node
//! is put where the body went. In quick 2 the body leads, and a node that is bound to it follows.

use super::{Body, BodyId, World, WorldId};
use crate::{Affine, Cue, Engine, EngineError, Lifecycle, Node, NodeId, Operation, Point};

const MIDDLE: Point = Point::splat(0.5);

/// A body's node, and how the two stood when they last agreed.
#[derive(Clone, Copy)]
pub(super) struct Mount {
    pub node: Option<NodeId>,
    pub retains_node: bool,
    /// From the body's position to its origin.
    position_offset: Point,
    rotation_offset: f32,
    /// The middle of the node's content, and the node's scale, when it was given the body.
    center: Point,
    first_scale: Point,
    scale: Point,
    /// From the node's position to the body's, in the parent's space.
    shift: Point,
    /// Where the body was put before this step, to tell whether it has moved since.
    origin: Point,
    /// The rotation that was last set, and its angle. Until the body turns, `rotation` gives back
    /// that very number, with no rounding.
    rotation: (f32, f32),
}

impl Default for Mount {
    fn default() -> Self {
        Self {
            node: None,
            retains_node: false,
            position_offset: Point::ZERO,
            rotation_offset: 0.0,
            center: Point::ZERO,
            first_scale: Point::ONE,
            scale: Point::ONE,
            shift: Point::ZERO,
            origin: Point::ZERO,
            rotation: (0.0, 0.0),
        }
    }
}

/// A node's space, as physics sees it. Scales multiply and rotations add, whatever the skew.
#[derive(Clone, Copy)]
struct Space {
    transform: Affine,
    scale: Point,
    rotation: f32,
}

impl Space {
    const WORLD: Self = Self { transform: Affine::IDENTITY, scale: Point::ONE, rotation: 0.0 };

    /// The space of a scene's children. 3.17 applies the scene's own transform twice.
    fn of_scene(engine: &Engine, scene: NodeId) -> Self {
        match engine.get(scene).filter(|_| engine.quirks.physics.body_is_component) {
            Some(scene) => Self { transform: scene.transform(), ..Self::WORLD }.within(scene),
            None => Self::WORLD,
        }
    }

    fn within(self, node: &Node) -> Self {
        Self {
            transform: self.transform * node.transform(),
            scale: self.scale * node.scale,
            rotation: self.rotation + node.rotation.x,
        }
    }
}

/// A node whose body has been placed for a step, and how the node stood then.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    node: NodeId,
    body: BodyId,
    parent: Option<NodeId>,
    space: Space,
    position: Point,
    rotation: f32,
}

impl Body {
    pub fn node(&self) -> Option<NodeId> {
        self.mount.node
    }

    pub fn position(&self) -> Point {
        self.origin - self.mount.position_offset
    }

    pub fn position_offset(&self) -> Point {
        self.mount.position_offset
    }

    pub fn set_position_offset(&mut self, offset: Point) {
        let change = offset - std::mem::replace(&mut self.mount.position_offset, offset);
        self.origin += change;
        self.mount.origin += change;
    }

    pub fn rotation(&self) -> f32 {
        match self.mount.rotation {
            (rotation, angle) if angle == self.angle => rotation,
            _ => -self.angle.to_degrees() - self.mount.rotation_offset,
        }
    }

    pub fn set_rotation(&mut self, rotation: f32) {
        self.angle = -(rotation + self.mount.rotation_offset).to_radians();
        self.mount.rotation = (rotation, self.angle);
    }

    pub fn rotation_offset(&self) -> f32 {
        self.mount.rotation_offset
    }

    /// A change of half a degree or less is ignored.
    pub fn set_rotation_offset(&mut self, offset: f32) {
        if (offset - self.mount.rotation_offset).abs() > 0.5 {
            let rotation = self.rotation();
            self.mount.rotation_offset = offset;
            self.set_rotation(rotation);
        }
    }

    /// Gives a node a body, or none, in place of any that it has.
    pub fn mount(engine: &mut Engine, node: NodeId, body: Option<BodyId>) -> Operation {
        let old = engine.get(node).and_then(|node| node.body);
        if old == body {
            return Operation::done();
        }
        // The new body must outlast its old node's letting go of it.
        engine.exchange(None, body);
        let displaced = old.into_iter().chain(body).collect();
        Operation::each(displaced, Self::dismount).then((node, body), |engine, (node, body)| {
            if let Some(body) = body {
                Self::attach_to(engine, body, node);
                engine.release(body);
            }
            Operation::done()
        })
    }

    /// As [`mount`](Self::mount), but neither the node nor the body may be taken already.
    pub fn add_as_component(
        engine: &mut Engine,
        node: NodeId,
        id: BodyId,
    ) -> Result<Operation, EngineError> {
        let owner = engine.get(id).and_then(|body| engine.get(body.mount.node?));
        EngineError::assert(owner.is_none(), "Component already added. It can't be added again")?;
        let is_first = engine.get(node).is_some_and(|node| node.body.is_none());
        EngineError::assert(is_first, "ComponentContainer already have this kind of component")?;
        Ok(Self::mount(engine, node, Some(id)))
    }

    fn dismount(engine: &mut Engine, id: BodyId) -> Operation {
        World::remove_body(engine, id).then(id, |engine, id| {
            let node = engine.get_mut(id).and_then(|body| body.mount.node.take());
            let held = node.and_then(|node| engine.get_mut(node)?.body.take_if(|it| *it == id));
            engine.exchange(held, None);
            Operation::done()
        })
    }

    fn attach_to(engine: &mut Engine, id: BodyId, node_id: NodeId) -> Option<()> {
        let is_component = engine.quirks.physics.body_is_component;
        let node = engine.get_mut(node_id)?;
        let (size, scale, rotation) = (node.size, node.scale, node.rotation.x);
        if !is_component {
            node.anchor = MIDDLE;
        }
        let old = node.body.replace(id);
        engine.exchange(old, Some(id));
        let body = engine.get_mut(id)?;
        body.mount.node = Some(node_id);
        if is_component {
            body.mount.center = size.to_point() / 2.0;
            body.set_rotation_offset(rotation);
        } else {
            body.mount.first_scale = scale;
        }
        join(engine, world_over(engine, node_id)?, node_id)
    }

    /// In quick 2, has a node follow the body, or none. The body retains it.
    pub fn bind(engine: &mut Engine, id: BodyId, node: Option<NodeId>) {
        let Some(body) = engine.get_mut(id) else { return };
        body.mount.retains_node = true;
        let old = std::mem::replace(&mut body.mount.node, node);
        engine.exchange(old, node);
    }

    /// In quick 2, puts the node that is bound to the body where the body is.
    pub(super) fn lead_node(engine: &mut Engine, id: BodyId) -> Option<()> {
        let body = engine.get(id)?;
        let (position, rotation) = (body.origin, body.rotation());
        let node = engine.get_mut(body.mount.node?)?;
        (node.position, node.rotation) = (position, Point::splat(rotation));
        Some(())
    }

    /// Brings a body up to date with its node, in a version whose setters would have done so.
    pub fn follow_node(engine: &mut Engine, id: BodyId) -> Option<()> {
        let body = engine.get(id).filter(|body| !body.mount.retains_node)?;
        let world = body.world().and_then(|world| engine.get(world));
        if engine.quirks.physics.body_is_component || world.is_some_and(|it| it.is_updating()) {
            return None;
        }
        let node = body.mount.node?;
        let mut ancestors: Vec<_> = engine.lineage(node).skip(1).collect();
        ancestors.truncate(if world.is_some() { ancestors.len().saturating_sub(1) } else { 0 });
        let ancestors = ancestors.into_iter().filter_map(|ancestor| engine.get(ancestor));
        place(engine, node, ancestors.rfold(Space::WORLD, Space::within)).map(drop)
    }
}

/// The world of the scene that a node is under.
fn world_over(engine: &Engine, node: NodeId) -> Option<WorldId> {
    engine.get(engine.lineage(node).skip(1).last()?)?.physics_world
}

fn join(engine: &mut Engine, world: WorldId, node: NodeId) -> Option<()> {
    let added: Result<(), EngineError> = World::add_body(engine, world, engine.get(node)?.body?);
    added.map_err(|error| engine.budget.exceed(error)).ok()
}

/// Hears what happens to the tree, and keeps each scene's world in step with it.
pub(super) fn respond(engine: &mut Engine, cue: Cue) -> Option<Operation> {
    let quirks = engine.quirks.physics;
    match cue {
        Cue::Heard(node, event) if quirks.bodies_join_on_enter => {
            let body = engine.get(node)?.body?;
            if event == Lifecycle::Exit {
                return Some(World::remove_body(engine, body));
            }
            join(engine, world_over(engine, node)?, node);
            None
        }
        Cue::Attached(root) if !quirks.bodies_join_on_enter => {
            let world = world_over(engine, root)?;
            for node in engine.subtree(root).collect::<Vec<_>>() {
                join(engine, world, node);
            }
            None
        }
        Cue::Detaching(root) if !quirks.bodies_join_on_enter => {
            Some(World::remove_bodies_under(engine, root))
        }
        Cue::Frame if quirks.director_steps_world => {
            let world = engine.get(engine.running_scene()?)?.physics_world?;
            World::damp_as_components(engine, world);
            Some(World::update(engine, world, crate::FRAME_TIME))
        }
        _ => None,
    }
}

/// Puts every body under a scene where its node is.
pub(super) fn place_bodies(engine: &mut Engine, scene: NodeId) -> Vec<Placement> {
    let mut carriers = Vec::new();
    let mut parents = vec![(scene, Space::of_scene(engine, scene))];
    while let Some((parent, space)) = parents.pop() {
        for id in engine.children(parent) {
            let Some(node) = engine.get(id) else { continue };
            if node.body.is_some() {
                carriers.push((id, space));
            }
            if node.child_count() > 0 {
                parents.push((id, space.within(node)));
            }
        }
    }
    carriers.into_iter().filter_map(|(node, space)| place(engine, node, space)).collect()
}

fn place(engine: &mut Engine, id: NodeId, space: Space) -> Option<Placement> {
    let is_component = engine.quirks.physics.body_is_component;
    if !is_component && engine.get(id)?.anchor != MIDDLE {
        engine.get_mut(id)?.anchor = MIDDLE;
    }
    let node = engine.get(id)?;
    let (body_id, position, rotation) = (node.body?, node.position, node.rotation.x);
    let mount = engine.get(body_id)?.mount;
    let is_at_anchor = mount.center == node.anchor_in_points() && !node.ignores_anchor;
    let center = if is_at_anchor || !is_component {
        position
    } else {
        node.transform().transform_point2(mount.center)
    };
    let shift = if node.anchor == MIDDLE { mount.shift } else { center - position };
    let (parent, scale) = (node.parent(), space.scale * node.scale / mount.first_scale);
    if scale != mount.scale && scale.is_finite() {
        Body::scale_shapes(engine, body_id, scale, is_component);
    }
    let body = engine.get_mut(body_id)?;
    if body.rotation() != space.rotation + rotation {
        body.set_rotation(space.rotation + rotation);
    }
    body.origin = space.transform.transform_point2(center) + mount.position_offset;
    (body.mount.origin, body.mount.scale, body.mount.shift) = (body.origin, scale, shift);
    Some(Placement { node: id, body: body_id, parent, space, position, rotation })
}

/// Puts a node where its body has gone.
pub(super) fn follow_body(engine: &mut Engine, placed: Placement) -> Option<()> {
    // Where setters move the body, what a contact's handler has done to the node stands.
    let overrules = engine.quirks.physics.body_is_component;
    let body = engine.get(placed.body)?;
    let (has_moved, shift) = (body.origin != body.mount.origin, body.mount.shift);
    let (position, rotation) = (body.position(), body.rotation() - placed.space.rotation);
    let node = engine.get_mut(placed.node)?;
    if node.body != Some(placed.body) || node.parent() != placed.parent {
        return None;
    }
    let transform = placed.space.transform;
    let can_move = transform.matrix2.determinant() != 0.0;
    if has_moved && can_move && (overrules || node.position == placed.position) {
        node.position = transform.inverse().transform_point2(position) - shift;
    }
    if node.rotation.x != rotation && (overrules || node.rotation.x == placed.rotation) {
        node.rotation = Point::splat(rotation);
    }
    Some(())
}

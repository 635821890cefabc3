//! A node's physics body, or a scene's world: what it is like, and where its shapes are.

mod why;

use engine::display::outline;
use engine::physics::{Body, BodyId, Geometry, Shape, World};
use engine::{Affine, NodeId, Point};
use project::{Message, message};
use serde::Serialize;
use tsify::Tsify;

pub use self::why::ContactAnswer;
use super::Fact;
use super::scope::{Scope, figure, pair};

/// The most shapes that are listed, and the most other bodies that are offered to ask about.
const MAX_SHAPES: usize = 12;
const MAX_NEIGHBORS: usize = 30;

/// Outlines stop once they have this many points.
const MAX_OUTLINE_POINTS: usize = 20_000;

const CIRCLE_SIDES: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PhysicsView {
    pub title: String,
    pub facts: Vec<Fact>,
    /// Each shape's class and size, with its masks and its material.
    pub shapes: Vec<Fact>,
    /// The nearest other bodies.
    pub neighbors: Vec<Neighbor>,
    /// Lines along the shapes, through points that are given as an `Outline`'s are.
    pub outlines: Vec<Vec<(f32, f32)>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Neighbor {
    /// The body's own serial number.
    pub body: u32,
    pub title: String,
}

impl<'a> Scope<'a> {
    /// For a node that has a body, that body. For one that has a world, all of its bodies.
    pub fn physics(self, serial: u32) -> Option<PhysicsView> {
        let node = self.find(serial)?;
        match self.body_of(node) {
            Some(body) => self.body_view(body),
            None => Some(self.world_view(self.engine.get(self.engine.get(node)?.physics_world?)?)),
        }
    }

    fn world_view(self, world: &World) -> PhysicsView {
        let facts = [
            (message!("gravity", "重力"), pair(world.gravity)),
            (message!("bodies", "刚体数"), world.bodies().count().to_string()),
            (message!("joints", "关节数"), world.joints().len().to_string()),
        ];
        PhysicsView {
            title: message!("Physics world", "物理世界").text(self.language),
            facts: facts.map(|(label, value)| self.labelled(label, value)).into(),
            shapes: Vec::new(),
            neighbors: Vec::new(),
            outlines: self.outlines(world.bodies()),
        }
    }

    fn body_view(self, id: BodyId) -> Option<PhysicsView> {
        let (body, language) = (self.engine.get(id)?, self.language);
        let amount = |value: f32| if value >= f32::MAX { "∞".to_owned() } else { figure(value) };
        let kind = match (body.is_enabled(), body.is_dynamic()) {
            (false, _) => message!("not enabled", "未启用"),
            (true, true) => message!("dynamic", "动态"),
            (true, false) => message!("static", "静态"),
        };
        let facts = [
            (message!("kind", "类型"), kind.text(language)),
            (message!("mass", "质量"), amount(body.mass.get())),
            (message!("velocity", "速度"), pair(body.velocity.linear)),
            (message!("spin", "角速度"), figure(body.velocity.angular)),
            (message!("shapes", "形状数"), body.shapes().len().to_string()),
            (message!("joints", "关节数"), body.joints().len().to_string()),
        ];
        let shapes = body.shapes().iter().take(MAX_SHAPES).filter_map(|&it| self.engine.get(it));
        Some(PhysicsView {
            title: message!("Physics body", "物理刚体").text(language),
            facts: facts.map(|(label, value)| self.labelled(label, value)).into(),
            shapes: shapes.map(|shape| self.describe_shape(shape)).collect(),
            neighbors: self.neighbors(id, body),
            outlines: self.outlines([id].into_iter()),
        })
    }

    fn labelled(self, label: Message, value: String) -> Fact {
        Fact { label: label.text(self.language), value }
    }

    fn describe_shape(self, shape: &Shape) -> Fact {
        let (filter, kind) = (shape.filter, shape.kind);
        let (group, collision_type) = (filter.group, filter.collision_type);
        let [category, collision, contact] =
            [filter.category, filter.collision, filter.contact_test].map(mask);
        let masks = if self.engine.quirks.physics.filters_by_layers {
            message!(
                "layers {category}, collision type {collision_type}, group {group}",
                "层 {category}，碰撞类型 {collision_type}，组 {group}"
            )
        } else {
            message!(
                "category {category}, collision {collision}, contact test {contact}, group {group}",
                "类别 {category}，碰撞掩码 {collision}，接触掩码 {contact}，组 {group}"
            )
        };
        let [restitution, friction] =
            [shape.material.restitution, shape.material.friction].map(figure);
        let value = if shape.is_sensor {
            message!([masks] "{masks}; a sensor", "{masks}；传感器")
        } else {
            message!(
                [masks] "{masks}; restitution {restitution}, friction {friction}",
                "{masks}；弹性 {restitution}，摩擦 {friction}"
            )
        };
        Fact { label: format!("{kind:?}"), value: value.text(self.language) }
    }

    /// Every body that a node has or that is in a world. Some come twice.
    fn all_bodies(self) -> impl Iterator<Item = BodyId> + 'a {
        let engine = self.engine;
        let nodes = engine.objects.nodes().filter_map(move |node| engine.get(node));
        nodes.flat_map(move |node| {
            let world = node.physics_world.and_then(|world| engine.get(world));
            node.body.into_iter().chain(world.into_iter().flat_map(World::bodies))
        })
    }

    /// In quick 2, it is the body that knows its node.
    fn body_of(self, node: NodeId) -> Option<BodyId> {
        let is_its = |&body: &BodyId| self.engine.get(body).and_then(Body::node) == Some(node);
        self.engine.get(node)?.body.or_else(|| self.all_bodies().find(is_its))
    }

    /// A body goes by its node's name, if it has a node.
    fn body_title(self, id: BodyId) -> String {
        let node = self.engine.get(id).and_then(Body::node);
        match node.filter(|&node| self.engine.objects.is_alive(node)) {
            Some(node) => self.title(node),
            None => self.title(id),
        }
    }

    /// Those that it has met come first.
    fn neighbors(self, id: BodyId, body: &Body) -> Vec<Neighbor> {
        let others = self.all_bodies().filter(|&other| other != id).filter_map(|other| {
            let distance = self.engine.get(other)?.origin.distance(body.origin);
            let is_stranger = self.monitor.contacts.last_meeting([id, other]).is_none();
            Some((is_stranger, distance.to_bits(), other))
        });
        let mut others: Vec<_> = others.collect();
        others.sort_unstable();
        others.dedup();
        others.truncate(MAX_NEIGHBORS);
        // The list must keep still while the bodies move.
        others.sort_unstable_by_key(|&(.., other)| other);
        let neighbor =
            |(.., it): (_, _, BodyId)| Neighbor { body: it.serial(), title: self.body_title(it) };
        others.into_iter().map(neighbor).collect()
    }

    fn outlines(self, bodies: impl Iterator<Item = BodyId>) -> Vec<Vec<(f32, f32)>> {
        let engine = self.engine;
        let placed = bodies.filter_map(|id| Some((engine.get(id)?, self.body_to_scene(id)?)));
        let lines = placed.flat_map(|(body, transform)| {
            let shapes = body.shapes().iter().filter_map(|&shape| engine.get(shape));
            shapes.map(move |shape| -> Vec<_> {
                let points = trace(shape.geometry()).into_iter();
                points.map(|point| self.on_stage(transform.transform_point2(point))).collect()
            })
        });
        let mut room = MAX_OUTLINE_POINTS;
        let sound = lines.filter(|line| line.iter().all(|(x, y)| x.is_finite() && y.is_finite()));
        sound
            .take_while(|line| room.checked_sub(line.len()).map(|left| room = left).is_some())
            .collect()
    }

    /// A body that is in no world is nowhere.
    fn body_to_scene(self, id: BodyId) -> Option<Affine> {
        let (engine, body) = (self.engine, self.engine.get(id)?);
        let world = engine.get(body.world()?)?;
        let quirks = engine.quirks.physics;
        if quirks.body_is_component {
            return Some(body.transform());
        }
        let holder = body.node().and_then(|node| engine.parent(node));
        let space = holder.filter(|_| quirks.world_is_node).unwrap_or(world.node);
        Some(engine.world_transform(space) * body.transform())
    }
}

/// One line along the whole of a shape.
fn trace(geometry: &Geometry) -> Vec<Point> {
    match *geometry {
        Geometry::Circle { center, radius } => {
            outline::ellipse(center, Point::splat(radius), 0.0, CIRCLE_SIDES)
        }
        _ => {
            let first = geometry.points().first().copied();
            first.into_iter().chain(geometry.segments().map(|[_, end]| end)).collect()
        }
    }
}

/// As programs write it.
fn mask(bits: i32) -> String {
    format!("0x{bits:X}")
}

//! Which pairs of shapes collide, and which are reported. These are separate questions, and in each
//! of them both shapes must agree. The answer is settled when a contact begins, and lasts as long.

use super::{Body, Shape, ShapeId};
use crate::Engine;

/// What a shape is, and what it heeds.
#[derive(Clone, Copy, Debug)]
pub struct Filter {
    /// In quick 2, its layers.
    pub category: i32,
    /// The categories that it collides with.
    pub collision: i32,
    /// The categories whose contacts with it are reported.
    pub contact_test: i32,
    /// Shapes that share a positive group always collide, and those of a negative one never do.
    pub group: i32,
    /// In quick 2, what its listeners know it by.
    pub collision_type: i32,
}

impl Default for Filter {
    fn default() -> Self {
        Self { category: -1, collision: -1, contact_test: 0, group: 0, collision_type: 0 }
    }
}

/// What keeps two shapes from colliding, or from being reported. An index names one of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocker {
    Group(i32),
    NoSharedLayer,
    /// Both have infinite mass.
    Immovable,
    /// A joint between their bodies has its collisions off.
    Joint,
    /// That shape's collision mask lacks the other's category.
    CollisionMask(usize),
    /// That shape's contact test mask lacks the other's category.
    ContactTestMask(usize),
    Sensor(usize),
}

/// What the rules say of two shapes, before any handler has been asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// What keeps them from going any further than `begin`.
    pub collision: Option<Blocker>,
    pub report: Option<Blocker>,
    /// What keeps them from pushing each other, although they get as far as `preSolve`.
    pub push: Option<Blocker>,
}

/// A shape with its body.
pub(super) type Fixture<'a> = (&'a Shape, &'a Body);

pub(super) fn fixture(engine: &Engine, shape: ShapeId) -> Option<Fixture<'_>> {
    let shape = engine.get(shape)?;
    Some((shape, engine.get(shape.body?)?))
}

/// What keeps two shapes from even being tested for contact.
pub(super) fn exclusion(engine: &Engine, [a, b]: [Fixture; 2]) -> Option<Blocker> {
    let (quirks, group) = (engine.quirks.physics, a.0.filter.group);
    if group == b.0.filter.group && (group < 0 || (group > 0 && quirks.filters_by_layers)) {
        Some(Blocker::Group(group))
    } else if quirks.filters_by_layers && a.0.filter.category & b.0.filter.category == 0 {
        Some(Blocker::NoSharedLayer)
    } else {
        (!quirks.immovable_bodies_meet && are_immovable([a, b])).then_some(Blocker::Immovable)
    }
}

fn are_immovable(fixtures: [Fixture; 2]) -> bool {
    fixtures.iter().all(|(_, body)| body.inverse_mass() == 0.0)
}

/// What keeps two shapes from pushing each other just now.
pub(super) fn push_blocker(fixtures: [Fixture; 2]) -> Option<Blocker> {
    let sensor = fixtures.iter().position(|(shape, _)| shape.is_sensor);
    sensor.map(Blocker::Sensor).or(are_immovable(fixtures).then_some(Blocker::Immovable))
}

impl Verdict {
    /// There is none unless both shapes have bodies.
    pub fn of(engine: &Engine, shapes: [ShapeId; 2]) -> Option<Self> {
        let fixtures = [fixture(engine, shapes[0])?, fixture(engine, shapes[1])?];
        let push = push_blocker(fixtures);
        let outright = exclusion(engine, fixtures).or_else(|| joint_blocker(engine, fixtures));
        if outright.is_some() || engine.quirks.physics.filters_by_layers {
            return Some(Self { collision: outright, report: outright, push });
        }
        let filters = fixtures.map(|(shape, _)| shape.filter);
        let lacking = |mask: fn(Filter) -> i32| {
            (0..2).find(|&side| mask(filters[side]) & filters[1 - side].category == 0)
        };
        let share_group = filters[0].group > 0 && filters[0].group == filters[1].group;
        Some(Self {
            collision: lacking(|it| it.collision)
                .filter(|_| !share_group)
                .map(Blocker::CollisionMask),
            report: lacking(|it| it.contact_test).map(Blocker::ContactTestMask),
            push,
        })
    }
}

fn joint_blocker(engine: &Engine, [a, b]: [Fixture; 2]) -> Option<Blocker> {
    let (fewer, other) = if a.1.joints.len() < b.1.joints.len() { (a, b) } else { (b, a) };
    engine.charge(fewer.1.joints.len());
    let other = other.0.body?;
    let mut joints = fewer.1.joints.iter().filter_map(|&joint| engine.get(joint));
    joints
        .any(|it| it.world().is_some() && !it.lets_collide && it.bodies.contains(&other))
        .then_some(Blocker::Joint)
}

//! The node that shows a world's shapes, joints and contacts.

use std::rc::Rc;

use super::{Body, Geometry, Joint, JointKind, World, WorldId, in_range};
use crate::display::{Figure, Paint, Recorder, Shape as Mark, outline};
use crate::{
    Affine, Bounds, Color, Engine, EngineError, Links, Measure, Node, NodeClass, NodeId, Operation,
    Point, Rect,
};

// The bits of a world's debug mask.
const SHAPES: i32 = 1;
const JOINTS: i32 = 2;
const CONTACTS: i32 = 4;

const CIRCLE_SIDES: usize = 12;
const ANCHOR_RADIUS: f32 = 2.0;

/// One version's colours.
#[derive(Debug)]
pub(super) struct Style {
    pub fill: Color,
    pub static_fill: Color,
    pub sensor_fill: Option<Color>,
    /// Without one, outlines take the colour of the fill, and circles are round and have a spoke.
    pub outline: Option<Color>,
    pub link: Color,
    pub anchor: Color,
    pub contact: Option<Color>,
    /// Whether it draws in the stage's space, wherever its parent is.
    pub ignores_parent: bool,
}

#[derive(Clone)]
pub struct DebugDraw {
    world: WorldId,
    /// What to draw, or none to do as the world's mask says.
    mask: Option<i32>,
}

impl NodeClass for DebugDraw {
    fn links(&self, _: &mut Links) {}

    fn bounds(&self, _: &Measure) -> Bounds {
        Bounds::Unbounded
    }

    fn draw(&self, engine: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        let Some(world) = engine.get(self.world) else { return };
        let (style, mask) =
            (&engine.quirks.physics.debug_style, self.mask.unwrap_or(world.debug_mask));
        let mut sketch = Sketch { engine, style, marks: Vec::new() };
        if mask & SHAPES != 0 {
            world.participants(engine).for_each(|(_, body)| sketch.body(body));
        }
        if mask & JOINTS != 0 {
            world.joints.iter().filter_map(|&it| engine.get(it)).for_each(|it| sketch.joint(it));
        }
        if let Some(color) = style.contact.filter(|_| mask & CONTACTS != 0) {
            sketch.contacts(world, color);
        }
        let mut marks = sketch.marks;
        marks.retain(|mark| mark.points().iter().all(|&point| in_range(point)));
        let transform = if style.ignores_parent { Affine::IDENTITY } else { paint.transform };
        let paint = Paint { transform, ..paint.colored(Color::WHITE) };
        if let Some(bounds) = marks.iter().filter_map(extent).reduce(Rect::union) {
            out.draw(bounds, paint, || Figure::Shapes(Rc::new(marks)));
        }
    }
}

fn extent(mark: &Mark) -> Option<Rect> {
    let reach = if let Mark::Capsule { radius, .. } = mark { *radius } else { 2.0 };
    Some(Rect::around(mark.points())?.grown(reach))
}

impl DebugDraw {
    /// Makes quick 2's node, which shows all of a world wherever a script puts it.
    pub fn create(engine: &mut Engine, world: WorldId) -> Result<NodeId, EngineError> {
        let state = Self { world, mask: Some(SHAPES | JOINTS) };
        engine.create("cc.PhysicsDebugNode", Node::new(state))
    }

    /// Adds the node to a world's scene, if the world's mask asks for one and there is none.
    pub(super) fn show_if_asked(engine: &mut Engine, id: WorldId) -> Option<()> {
        let scene = engine.get(id).filter(|it| it.debug_mask != 0 && it.debug_node.is_none())?.node;
        let node = engine.create("cc.DrawNode", Node::new(Self { world: id, mask: None })).ok()?;
        engine.get_mut(id)?.debug_node = Some(node);
        engine.attach(scene, node, 0).ok()
    }
}

impl World {
    pub fn debug_mask(&self) -> i32 {
        self.debug_mask
    }

    /// The drawing appears with the next step, and goes at once.
    pub fn set_debug_mask(engine: &mut Engine, id: WorldId, mask: i32) -> Operation {
        let Some(world) = engine.get_mut(id) else { return Operation::done() };
        world.debug_mask = mask;
        let unwanted = world.debug_node.take_if(|_| mask == 0);
        unwanted.map(|node| engine.remove_from_parent(node, true)).unwrap_or_default()
    }
}

struct Sketch<'a> {
    engine: &'a Engine,
    style: &'a Style,
    marks: Vec<Mark>,
}

impl Sketch<'_> {
    fn line(&mut self, ends: [Point; 2], radius: f32, color: Color) {
        if in_range(Point::splat(radius)) {
            self.marks.push(Mark::Capsule { ends, radius: radius.max(1.0), color });
        }
    }

    fn polygon(&mut self, points: Vec<Point>, fill: Color) {
        self.marks.push(Mark::Fill { points: points.clone(), color: fill });
        let color = self.style.outline.unwrap_or(fill.with_alpha(191));
        self.marks.push(Mark::Border { points, width: 2.0, color });
    }

    fn body(&mut self, body: &Body) {
        let (style, engine, transform) = (self.style, self.engine, body.transform());
        let place = |point| transform.transform_point2(point);
        for shape in body.shapes.iter().filter_map(|&shape| engine.get(shape)) {
            let usual = if body.is_dynamic { style.fill } else { style.static_fill };
            let fill = style.sensor_fill.filter(|_| shape.is_sensor).unwrap_or(usual);
            match *shape.geometry() {
                Geometry::Circle { center, radius } if style.outline.is_none() => {
                    self.line([place(center); 2], radius, fill);
                    self.line([center, center + Point::X * radius].map(place), 1.0, fill);
                }
                Geometry::Circle { center, radius } => {
                    let rim =
                        outline::ellipse(place(center), Point::splat(radius), 0.0, CIRCLE_SIDES);
                    self.polygon(rim.into_iter().take(CIRCLE_SIDES).collect(), fill);
                }
                Geometry::Polygon { ref points, .. } => {
                    self.polygon(points.iter().copied().map(place).collect(), fill);
                }
                Geometry::Edges { radius, .. } => {
                    for ends in shape.geometry().segments() {
                        self.line(ends.map(place), radius, style.outline.unwrap_or(fill));
                    }
                }
            }
        }
    }

    /// A joint that concerns only angles has nothing to show.
    fn joint(&mut self, joint: &Joint) {
        let Some([a, b]) = joint.world_anchors(self.engine) else { return };
        let (link, anchors) = match joint.kind {
            JointKind::Fixed | JointKind::Pin => (None, [a, b]),
            JointKind::Limit { .. } | JointKind::Distance { .. } | JointKind::Spring { .. } => {
                (Some([a, b]), [a, b])
            }
            JointKind::Groove { end } => {
                let owner = self.engine.get(joint.bodies[0]);
                (owner.map(|body| [a, body.transform().transform_point2(end)]), [b, b])
            }
            _ => return,
        };
        if let Some(ends) = link {
            self.line(ends, 1.0, self.style.link);
        }
        for anchor in anchors {
            self.line([anchor; 2], ANCHOR_RADIUS, self.style.anchor);
        }
    }

    fn contacts(&mut self, world: &World, color: Color) {
        for manifold in world.arbiters.iter().filter(|it| it.is_solved).map(|it| it.manifold) {
            for point in manifold.points() {
                let ends =
                    [-2.0, point.distance + 2.0].map(|it| point.position + manifold.normal * it);
                self.line(ends, 1.0, color);
            }
        }
    }
}

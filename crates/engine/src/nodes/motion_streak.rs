//! `cc.MotionStreak`: a ribbon along the places where its node has lately been.
//!
//! The node's position does not move the ribbon. It is only where the next joint is laid, so the
//! joints stay put in the parent's space while they fade.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::assets::TextureId;
use crate::display::{BlendFunc, Figure, Filter, Mesh, Paint, Recorder, Triangle};
use crate::{
    Affine, Bounds, Color, Engine, EngineError, FRAME_TIME, Links, Measure, Node, NodeClass,
    NodeId, Operation, Placed, Point, Rect, UpdateListener, Walk,
};

/// The most joints in one ribbon, which is a minute's worth.
pub const MAX_STREAK_JOINTS: usize = 3_600;

#[derive(Clone, Copy)]
struct Joint {
    centre: Point,
    /// The way across the ribbon, when the joint was the newest.
    across: Point,
    /// How much of its time is left, from 1 down to 0.
    life: f32,
    color: Color,
}

#[derive(Clone)]
pub struct MotionStreak {
    texture: TextureId,
    pub blend: BlendFunc,
    pub width: f32,
    /// Whether a joint keeps the direction that it was laid with, rather than fitting the bend.
    pub is_fast: bool,
    /// Whether it lays joints even at the origin, where a node is before it is given a position.
    pub has_started: bool,
    /// How long a joint lasts, in seconds.
    fade: f32,
    /// The least distance between two joints.
    spacing: f32,
    /// From the oldest to the newest.
    joints: VecDeque<Joint>,
}

impl NodeClass for MotionStreak {
    fn links(&self, links: &mut Links) {
        links.retained([self.texture]);
        links.bytes += self.joints.len() * Links::ITEM_BYTES;
    }

    fn visit<'a>(&self, mut placed: Placed<'a>, walk: &mut Walk<'a>) {
        let own = placed.node.transform();
        let unmoved = Affine::from_translation(-placed.node.position) * own;
        placed.paint = placed.paint.within(own.inverse() * unmoved);
        walk.family(placed);
    }

    fn draw(&self, engine: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        let Some(texture) = engine.get(self.texture) else { return };
        let triangles = self.triangles(texture.image.size.to_point());
        let corners: Vec<_> = triangles.iter().flat_map(|triangle| triangle.corners).collect();
        let Some(bounds) = Rect::around(&corners) else { return };
        let picture = texture.picture(Rect::of_size(texture.image.size), false, Filter::None);
        let paint = paint.colored(Color::WHITE).blended(self.blend);
        out.draw(bounds, paint, || Figure::Mesh(Rc::new(Mesh { picture, bounds, triangles })));
    }

    fn bounds(&self, _: &Measure) -> Bounds {
        Bounds::Unbounded
    }

    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        Some(&mut self.blend)
    }

    fn update(engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        let color = engine.displayed_color(id);
        let node = engine.get_mut(id)?;
        let position = node.position;
        let streak = node.state_mut::<Self>()?;
        streak.has_started |= position != Point::ZERO;
        if streak.has_started {
            let ageing = dt / streak.fade;
            streak.joints.iter_mut().for_each(|joint| joint.life -= ageing);
            streak.joints.retain(|joint| joint.life > 0.0);
            streak.lay_joint(position, color);
        }
        let work = streak.joints.len() / 8;
        engine.charge(work);
        None
    }
}

impl MotionStreak {
    /// A spacing of -1 stands for a fifth of the width.
    pub fn new(fade: f32, spacing: f32, width: f32, texture: TextureId) -> Self {
        Self {
            texture,
            blend: BlendFunc::STRAIGHT,
            width,
            is_fast: true,
            has_started: false,
            fade,
            spacing: if spacing == -1.0 { width / 5.0 } else { spacing.abs() },
            joints: VecDeque::new(),
        }
    }

    pub fn create(self, engine: &mut Engine, color: Color) -> Result<NodeId, EngineError> {
        let mut node = Node::new(self);
        (node.ignores_anchor, node.color) = (true, color.with_alpha(255));
        let id = engine.create("cc.MotionStreak", node)?;
        engine.schedule_update(id, 0, UpdateListener::Nobody);
        Ok(id)
    }

    /// Makes the node of `id` this streak instead.
    pub fn replace(self, engine: &mut Engine, id: NodeId) -> Option<()> {
        Self::set_texture(engine, id, self.texture);
        engine.state_mut::<Self>(id).map(|streak| *streak = self)
    }

    pub fn texture(&self) -> TextureId {
        self.texture
    }

    pub fn set_texture(engine: &mut Engine, id: NodeId, texture: TextureId) {
        if let Some(streak) = engine.state_mut::<Self>(id) {
            let old = std::mem::replace(&mut streak.texture, texture);
            engine.exchange(Some(old), Some(texture));
        }
    }

    /// Colours the joints that are already laid.
    pub fn tint(&mut self, color: Color) {
        self.joints.iter_mut().for_each(|joint| joint.color = color);
    }

    pub fn clear(&mut self) {
        self.joints.clear();
    }

    fn lay_joint(&mut self, centre: Point, color: Color) {
        let room = ((self.fade / FRAME_TIME) as usize).saturating_add(2).min(MAX_STREAK_JOINTS);
        // It keeps further from the joint before the last, so that a sharp turn makes no knot.
        let mut recent = self.joints.iter().rev().zip([1.0, 2.0]);
        let is_crowded = recent.any(|(joint, factor)| {
            joint.centre.distance_squared(centre) < self.spacing * self.spacing * factor
        });
        if is_crowded || self.joints.len() >= room {
            return;
        }
        let last = self.joints.back().map_or(centre, |joint| joint.centre);
        let across = (last - centre).normalize_or_zero().perp();
        if let Some(first) = self.joints.front_mut().filter(|it| it.across == Point::ZERO) {
            first.across = across;
        }
        self.joints.push_back(Joint { centre, across, life: 1.0, color });
    }

    /// The way across the ribbon at a joint.
    fn across(&self, index: usize) -> Point {
        let joint = self.joints[index];
        let before = index.checked_sub(1).map(|index| self.joints[index].centre);
        match (before, self.joints.get(index + 1)) {
            (Some(before), Some(after)) if !self.is_fast => {
                let legs = [before - joint.centre, joint.centre - after.centre];
                let along: Point = legs.map(Point::normalize_or_zero).iter().sum();
                along.try_normalize().map_or(joint.across, Point::perp)
            }
            _ => joint.across,
        }
    }

    /// Two triangles between each joint and the next. The image runs from the tail to the head.
    fn triangles(&self, image: Point) -> Vec<Triangle> {
        let mut triangles = Vec::new();
        let mut last: Option<(Joint, Point, f32)> = None;
        for (index, &joint) in self.joints.iter().enumerate() {
            let mut half = self.across(index) * self.width / 2.0;
            let row = image.y * index as f32 / self.joints.len() as f32;
            if let Some((old, old_half, old_row)) = last {
                // Where the path doubles back, the edges change sides rather than cross.
                half *= if half.dot(old_half) < 0.0 { -1.0 } else { 1.0 };
                let ends = [(old.centre, old_half), (joint.centre, half)];
                let [[a, b], [c, d]] = ends.map(|(centre, half)| [centre + half, centre - half]);
                let [[p, q], [r, s]] =
                    [old_row, row].map(|y| [Point::new(0.0, y), Point::new(image.x, y)]);
                let color = joint.color.with_alpha(((old.life + joint.life) * 127.5) as u8);
                triangles.push(Triangle { corners: [a, b, c], sources: [p, q, r], color });
                triangles.push(Triangle { corners: [b, d, c], sources: [q, s, r], color });
            }
            last = Some((joint, half, row));
        }
        triangles
    }
}

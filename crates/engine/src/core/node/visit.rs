//! Builds the display list, by visiting the tree in the order of drawing.
//!
//! The original's `visit` calls itself for each child. Trees can be too deep for that, so here a
//! class only tells the [`Walk`] what is to be drawn, in order, and the walk keeps a stack of what
//! remains.

use glam::Vec3;

use super::culling::MIN_CULLED_CHILDREN;
use super::{Node, NodeId, to_spatial};
use crate::display::{Blend, DisplayList, Item, Paint, Recorder};
use crate::{Affine, Color, Engine, MAX_NODES, Point, Rect};

/// Stencils can be shared, or contain the node that they clip, so visits may outnumber nodes.
const MAX_VISITS: usize = 4 * MAX_NODES;

/// A visible node that is being visited, with its place in the scene and its displayed colour.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub id: NodeId,
    pub node: &'a Node,
    pub paint: Paint,
}

/// Something that remains to be done.
enum Step<'a> {
    /// Draw a node and all below it, given its parent's transform and a tint from outside the tree.
    Visit(NodeId, Affine, Color),
    /// The same for each of these siblings.
    VisitEach(std::vec::IntoIter<NodeId>, Affine, Color),
    /// Draw a node alone.
    Draw(&'a Node, Paint),
    Clip(Vec<Point>),
    Fade(f32),
    Stencil(f32),
    Mask {
        inverted: bool,
    },
    End,
    LeavePlane,
}

/// One pass over the tree.
pub struct Walk<'a> {
    engine: &'a Engine,
    out: Recorder,
    /// The next step is the last, except for those that the node being visited has added so far.
    steps: Vec<Step<'a>>,
    /// How many steps there were when the visit of that node began.
    older_steps: usize,
    visits: usize,
    /// Where the camera is, if it sees in perspective.
    eye: Option<Vec3>,
    /// The tint from outside the tree on the node being visited, such as a widget's on its part.
    tint: Color,
    /// Nodes that their global z takes out of the tree's order.
    lifted: Vec<(f32, Lifted<'a>)>,
}

enum Lifted<'a> {
    Node(&'a Node, Paint),
    Items(Vec<Item>),
}

impl Engine {
    /// What the stage shows now.
    pub fn display_list(&self) -> DisplayList {
        let stage = self.view.visible_rect();
        let scene = self.running_scene();
        let mut items = scene.map_or_else(Vec::new, |scene| self.display_items(scene, stage));
        if let Some(overlay) = self.director.notification_node() {
            items.append(&mut self.display_items(overlay, stage));
        }
        let background = self.director.clear_color.map_or(Color::BLACK, |it| it.with_alpha(255));
        DisplayList { stage, background, items }
    }

    /// What shows of `root` and all below it, within the part `stage` of its parent's space.
    pub fn display_items(&self, root: NodeId, stage: Rect) -> Vec<Item> {
        self.uncharged(|engine| engine.record(root, Affine::IDENTITY, Recorder::new(stage)))
    }

    /// Where the camera is, unless it sees without perspective.
    fn eye(&self) -> Option<Vec3> {
        let size = self.win_size();
        let eye =
            (size.to_point() / 2.0).extend(size.height / self.quirks.height_per_camera_distance);
        self.has_perspective().then_some(eye)
    }

    /// What `out` holds once `root` and all below it are drawn on it, under this transform.
    pub(crate) fn record(&self, root: NodeId, transform: Affine, out: Recorder) -> Vec<Item> {
        let mut walk = Walk {
            engine: self,
            eye: self.eye().filter(|_| !out.is_offscreen()),
            out,
            steps: vec![Step::Visit(root, transform, Color::WHITE)],
            older_steps: 0,
            visits: 0,
            tint: Color::WHITE,
            lifted: Vec::new(),
        };
        walk.run();
        self.charge(walk.visits);
        walk.finish()
    }
}

impl<'a> Walk<'a> {
    /// Draws the children that go behind a node, the node, and the children that go in front.
    pub fn family(&mut self, placed: Placed<'a>) {
        let Placed { node, paint, .. } = placed;
        if node.child_count() == 0 && self.is_caught_up() {
            self.draw(node, paint);
        } else {
            self.children_around(placed, |walk| walk.add(Step::Draw(node, paint)));
        }
    }

    /// As [`family`](Self::family), with whatever `between` draws in the place of the node.
    pub fn children_around(&mut self, placed: Placed<'a>, between: impl FnOnce(&mut Self)) {
        let Placed { id, node, paint } = placed;
        if node.child_count() == 0 {
            return between(self);
        }
        let mut children = self.children_in_sight(id, node, paint.transform);
        let is_behind = |&child: &NodeId| self.engine.get(child).is_some_and(|it| it.z() < 0);
        let behind = children.partition_point(is_behind);
        let tint = node.cascade(self.tint);
        let visit = |nodes: Vec<NodeId>| Step::VisitEach(nodes.into_iter(), paint.transform, tint);
        if behind > 0 {
            self.steps.push(visit(children.drain(..behind).collect()));
        }
        between(self);
        self.steps.push(visit(children));
    }

    /// Draws any node and all below it, as if its parent had this transform and cascaded `tint`.
    pub fn subtree(&mut self, root: NodeId, transform: Affine, tint: Color) {
        self.steps.push(Step::Visit(root, transform, tint));
    }

    /// Draws a node without its children.
    pub fn alone(&mut self, placed: Placed<'a>) {
        self.add(Step::Draw(placed.node, placed.paint));
    }

    /// Draws part of a node as if it were a node of this global z.
    pub fn at_depth(&mut self, global_z: f32, draw: impl FnOnce(&mut Recorder)) {
        if global_z == 0.0 || self.out.is_layered() {
            return draw(&mut self.out);
        }
        let items = self.out.aside(draw);
        self.lifted.push((global_z, Lifted::Items(items)));
    }

    /// The part of the scene in which a drawing could show.
    pub fn visible(&self) -> Rect {
        self.out.visible()
    }

    /// Shows only as much of what `inside` draws as lies within a polygon of the scene.
    pub fn clipped(&mut self, polygon: Vec<Point>, inside: impl FnOnce(&mut Self)) {
        self.add(Step::Clip(polygon));
        inside(self);
        self.add(Step::End);
    }

    /// Fades what `inside` draws as one picture. It needs a spare layer.
    pub fn faded(&mut self, opacity: f32, inside: impl FnOnce(&mut Self)) {
        self.add(Step::Fade(opacity));
        inside(self);
        self.add(Step::End);
    }

    /// Shows what `inside` draws only where the alpha of what `stencil` draws passes a threshold,
    /// or if `inverted`, only elsewhere. It needs a spare layer.
    pub fn masked(
        &mut self,
        threshold: f32,
        inverted: bool,
        stencil: impl FnOnce(&mut Self),
        inside: impl FnOnce(&mut Self),
    ) {
        self.add(Step::Stencil(threshold));
        stencil(self);
        self.steps.push(Step::Mask { inverted });
        inside(self);
        self.add(Step::End);
    }

    /// The engine that is being drawn.
    pub fn engine(&self) -> &'a Engine {
        self.engine
    }

    /// Whether another mask or fade can begin.
    pub fn has_spare_layer(&self) -> bool {
        self.out.has_spare_layer()
    }

    /// Whether all that the node being visited has asked for so far has been done.
    fn is_caught_up(&self) -> bool {
        self.steps.len() == self.older_steps
    }

    /// A step that need not wait is done at once, so that a clip is in force by the time that the
    /// children within it are culled.
    fn add(&mut self, step: Step<'a>) {
        if self.is_caught_up() { self.perform(step) } else { self.steps.push(step) }
    }

    fn run(&mut self) {
        while let Some(step) = self.steps.pop() {
            self.perform(step);
        }
    }

    fn perform(&mut self, step: Step<'a>) {
        match step {
            Step::Visit(id, transform, tint) => self.visit(id, transform, tint),
            Step::VisitEach(nodes, transform, tint) => self.visit_each(nodes, transform, tint),
            Step::Draw(node, paint) => self.draw(node, paint),
            Step::Clip(polygon) => self.out.clip(polygon),
            Step::Fade(opacity) => self.out.fade(opacity),
            Step::Stencil(threshold) => self.out.stencil(threshold),
            Step::Mask { inverted } => self.out.mask(inverted),
            Step::End => self.out.end(),
            Step::LeavePlane => self.out.leave_plane(),
        }
    }

    /// Visits siblings until one leaves steps behind, and puts the others under those steps.
    fn visit_each(
        &mut self,
        mut nodes: std::vec::IntoIter<NodeId>,
        transform: Affine,
        tint: Color,
    ) {
        let height = self.steps.len();
        while let Some(id) = nodes.next() {
            self.visit(id, transform, tint);
            if self.steps.len() > height {
                return self.steps.insert(height, Step::VisitEach(nodes, transform, tint));
            }
        }
    }

    fn visit(&mut self, id: NodeId, transform: Affine, tint: Color) {
        self.visits += 1;
        if self.visits > MAX_VISITS || self.out.is_closed() {
            return;
        }
        let Some(node) = self.engine.get(id).filter(|node| node.visible) else {
            return;
        };
        let eye = self.eye.filter(|_| node.has_depth());
        if let Some(eye) = eye {
            self.out.enter_plane(to_spatial(transform) * node.spatial_transform(), eye);
        }
        let paint = Paint {
            transform: if eye.is_some() { Affine::IDENTITY } else { transform * node.transform() },
            color: node.displayed_color().tinted(tint),
            blend: Blend::Normal,
        };
        (self.older_steps, self.tint) = (self.steps.len(), tint);
        node.class().visit(Placed { id, node, paint }, self);
        if eye.is_some() {
            self.add(Step::LeavePlane);
        }
        if !self.is_caught_up() {
            self.steps[self.older_steps..].reverse();
        }
    }

    fn children_in_sight(&self, id: NodeId, node: &Node, transform: Affine) -> Vec<NodeId> {
        if node.child_count() >= MIN_CULLED_CHILDREN && self.out.is_confined() {
            // The margin covers rounding. A flattened node has no inverse.
            let window = self.out.visible().grown(1.0).transformed(transform.inverse());
            if window.max().is_finite() {
                return self.engine.children_within(id, node, window);
            }
        }
        self.engine.children_in_draw_order(node)
    }

    fn draw(&mut self, node: &'a Node, paint: Paint) {
        if node.uncommon().camera_mask & 1 == 0 {
            return;
        }
        let is_tested = self.engine.director.tests_depth && node.global_z == 0.0;
        let global_z = if is_tested { node.position_z } else { node.global_z };
        // As in the original, a global z lifts a node out of a scissor, but not out of a mask.
        if global_z != 0.0 && !self.out.is_layered() && !self.out.is_on_plane() {
            self.lifted.push((global_z, Lifted::Node(node, paint)));
        } else {
            let engine = self.engine;
            self.at_depth(global_z, |out| node.class().draw(engine, node, paint, out));
        }
    }

    fn finish(mut self) -> Vec<Item> {
        if self.lifted.is_empty() {
            return self.out.items;
        }
        self.lifted.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        let mut tree = std::mem::take(&mut self.out.items);
        for (global_z, lifted) in self.lifted {
            if global_z > 0.0 {
                self.out.items.append(&mut tree);
            }
            match lifted {
                Lifted::Node(node, paint) => {
                    node.class().draw(self.engine, node, paint, &mut self.out)
                }
                Lifted::Items(items) => self.out.items.extend(items),
            }
        }
        self.out.items.append(&mut tree);
        self.out.items
    }
}

//! Visits the tree in the order of drawing, with a stack of its own, since trees can be deep.

use super::culling::MIN_CULLED_CHILDREN;
use crate::engine::display::{Blend, DisplayList, Item, Paint, Recorder, outline};
use crate::engine::nodes::ccui::Widget;
use crate::engine::nodes::clipping::ClippingRectangleNode;
use crate::engine::nodes::transition::{Cover, Transition};
use crate::engine::{Affine, Color, Engine, MAX_NODES, Node, NodeId, NodeKind, Point, Rect};

/// Stencils can be shared, or contain the node that they clip, so visits may outnumber nodes.
const MAX_VISITS: usize = 4 * MAX_NODES;

/// A node that is yet to be drawn, with what it inherits.
#[derive(Clone, Copy)]
pub struct Visit {
    pub node: NodeId,
    /// From its parent's space to the scene's.
    pub transform: Affine,
    /// What its parent cascades.
    pub tint: Color,
}

/// Something that remains to be done.
pub enum Step<'a> {
    /// Draw a node and all below it.
    Visit(Visit),
    /// Draw a node alone.
    Draw(&'a Node, Paint),
    /// Call [`Recorder::mask`].
    Mask { inverted: bool },
    /// Call [`Recorder::clip`].
    Clip(Vec<Point>),
    /// Call [`Recorder::fade`].
    Fade(f32),
    /// Call [`Recorder::end`].
    End,
}

struct Walk<'a> {
    engine: &'a Engine,
    out: Recorder,
    /// The next step is the last.
    steps: Vec<Step<'a>>,
    /// Nodes that their global z takes out of the tree's order.
    lifted: Vec<(&'a Node, Paint)>,
}

impl Engine {
    /// What the stage shows now.
    pub fn display_list(&self) -> DisplayList {
        let stage = self.view.visible_rect();
        let scene = self.running_scene();
        DisplayList {
            stage,
            background: Color::BLACK,
            items: scene.map_or_else(Vec::new, |scene| self.display_items(scene, stage)),
        }
    }

    /// What shows of `root` and all below it, within the part `stage` of its parent's space.
    pub fn display_items(&self, root: NodeId, stage: Rect) -> Vec<Item> {
        let mut walk = Walk {
            engine: self,
            out: Recorder::new(stage),
            steps: vec![Step::Visit(Visit {
                node: root,
                transform: Affine::IDENTITY,
                tint: Color::WHITE,
            })],
            lifted: Vec::new(),
        };
        walk.run();
        walk.finish()
    }
}

impl<'a> Walk<'a> {
    fn run(&mut self) {
        let mut visits = 0;
        while let Some(step) = self.steps.pop() {
            match step {
                Step::Visit(visit) => {
                    visits += 1;
                    if visits <= MAX_VISITS && !self.out.is_closed() {
                        self.visit(visit);
                    }
                }
                Step::Draw(node, paint) => self.draw(node, paint),
                Step::Mask { inverted } => self.out.mask(inverted),
                Step::Clip(polygon) => self.out.clip(polygon),
                Step::Fade(opacity) => self.out.fade(opacity),
                Step::End => self.out.end(),
            }
        }
    }

    fn visit(&mut self, visit: Visit) {
        let id = visit.node;
        let Some(node) = self.engine.get(id).filter(|node| node.visible) else {
            return;
        };
        let paint = Paint {
            transform: visit.transform * node.transform(),
            color: node.color.tinted(visit.tint),
            blend: Blend::Normal,
        };
        match &node.kind {
            NodeKind::ClippingRectangleNode(clip) if clip.enabled => {
                self.out.clip(clip.polygon(paint.transform));
                self.steps.push(Step::End);
                self.schedule_family(id, node, paint);
            }
            NodeKind::ScrollView(view) if view.clips => {
                let window =
                    ClippingRectangleNode { region: Rect::of_size(node.size), enabled: true };
                self.out.clip(window.polygon(paint.transform));
                self.steps.push(Step::End);
                self.schedule_family(id, node, paint);
            }
            NodeKind::Widget(widget) => {
                if widget.clips() {
                    self.out.clip(corners(Rect::of_size(node.size), paint.transform));
                    self.steps.push(Step::End);
                }
                self.schedule_family(id, node, paint);
            }
            NodeKind::ClippingNode(clip) if self.out.has_spare_layer() => {
                self.out.stencil(clip.alpha_threshold);
                self.steps.push(Step::End);
                self.schedule_family(id, node, paint);
                self.steps.push(Step::Mask { inverted: clip.inverted });
                self.steps.extend(clip.stencil.map(|stencil| {
                    Step::Visit(Visit {
                        node: stencil,
                        transform: paint.transform,
                        tint: Color::WHITE,
                    })
                }));
            }
            NodeKind::Transition(transition) => self.schedule_scenes(id, node, transition, paint),
            _ if node.child_count() == 0 => self.draw(node, paint),
            _ => self.schedule_family(id, node, paint),
        }
    }

    /// Schedules a transition's two scenes, with whatever it draws itself.
    fn schedule_scenes(
        &mut self,
        id: NodeId,
        node: &'a Node,
        transition: &Transition,
        paint: Paint,
    ) {
        let (lower, upper, cover) = transition.layers(node.size);
        let visit =
            |node| Step::Visit(Visit { node, transform: paint.transform, tint: Color::WHITE });
        match cover {
            Cover::Clipped(polygon) => {
                self.steps.extend([Step::End, visit(upper)]);
                self.schedule_family(id, node, paint);
                self.steps.push(Step::Clip(polygon));
            }
            Cover::Faded(opacity) if self.out.has_spare_layer() => {
                self.schedule_family(id, node, paint);
                self.steps.extend([Step::End, visit(upper), Step::Fade(opacity)]);
            }
            _ => {
                self.schedule_family(id, node, paint);
                self.steps.push(visit(upper));
            }
        }
        self.steps.push(visit(lower));
    }

    /// Schedules the children that go behind a node, the node, and the children that go in front.
    fn schedule_family(&mut self, id: NodeId, node: &'a Node, paint: Paint) {
        let children = self.children_in_sight(id, node, paint.transform);
        let is_behind = |&child: &NodeId| self.engine.get(child).is_some_and(|it| it.z() < 0);
        let (behind, in_front) = children.split_at(children.partition_point(is_behind));
        let tint = node.cascade(paint.color);
        let visit = |&node: &NodeId| Step::Visit(Visit { node, transform: paint.transform, tint });
        self.steps.extend(in_front.iter().rev().map(visit));
        match node.widget() {
            Some(widget) => self.schedule_parts(widget, paint),
            None => self.steps.push(Step::Draw(node, paint)),
        }
        self.steps.extend(behind.iter().rev().map(visit));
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

    /// A widget's parts take its colour whether it cascades or not.
    fn schedule_parts(&mut self, widget: &Widget, paint: Paint) {
        let Paint { transform, color: tint, .. } = paint;
        for (node, crop) in widget.parts().rev() {
            self.steps.extend(crop.map(|_| Step::End));
            self.steps.push(Step::Visit(Visit { node, transform, tint }));
            self.steps.extend(crop.map(|crop| Step::Clip(corners(crop, transform))));
        }
    }

    fn draw(&mut self, node: &'a Node, paint: Paint) {
        // As in the original, a global z lifts a node out of a scissor, but not out of a mask.
        if node.global_z != 0.0 && !self.out.is_layered() {
            self.lifted.push((node, paint));
        } else {
            self.engine.draw_node(node, paint, &mut self.out);
        }
    }

    fn finish(mut self) -> Vec<Item> {
        if self.lifted.is_empty() {
            return self.out.items;
        }
        self.lifted.sort_by(|(a, _), (b, _)| a.global_z.total_cmp(&b.global_z));
        let mut tree = std::mem::take(&mut self.out.items);
        for (node, paint) in self.lifted {
            if node.global_z > 0.0 {
                self.out.items.append(&mut tree);
            }
            self.engine.draw_node(node, paint, &mut self.out);
        }
        self.out.items.append(&mut tree);
        self.out.items
    }
}

/// Where a rectangle of a node's space lies in the scene.
fn corners(rect: Rect, transform: Affine) -> Vec<Point> {
    let corners = outline::rectangle(rect.origin, rect.max()).into_iter();
    corners.map(|corner| transform.transform_point2(corner)).collect()
}

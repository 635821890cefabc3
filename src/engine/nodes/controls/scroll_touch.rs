//! How a `cc.ScrollView` follows fingers: one drags, two pinch.

use super::ScrollView;
use crate::engine::systems::events::TouchId;
use crate::engine::{Engine, NodeId, Operation, Point, Rect, TouchPhase};

/// How many pixels a finger must move before the content does: 7/160 inch at 160 to the inch.
const DRAG_THRESHOLD: f32 = 7.0;

/// The share of a finger's movement that content out of its range follows.
const RESISTANCE: f32 = 0.35;

#[derive(Clone, Default)]
pub(super) struct Drag {
    fingers: Vec<TouchId>,
    dragging: bool,
    /// Whether the finger has gone past the threshold.
    moved: bool,
    /// Where the finger was last, or the middle of a pinch, in the view's space.
    point: Point,
    last_step: Point,
    /// How far apart two fingers landed, in the content's space.
    span: Option<f32>,
}

impl Drag {
    pub fn pinch_centre(&self) -> Option<Point> {
        self.span.map(|_| self.point)
    }
}

impl ScrollView {
    pub fn is_dragging(&self) -> bool {
        self.drag.dragging
    }

    pub fn is_touch_moved(&self) -> bool {
        self.drag.moved
    }
}

impl Engine {
    /// `None` means that a finger that has just landed is not the view's.
    pub(in crate::engine) fn touch_scroll_view(
        &mut self,
        id: NodeId,
        phase: TouchPhase,
        touch: TouchId,
    ) -> Option<Operation> {
        match phase {
            TouchPhase::Down => self.land_on_view(id, touch).map(|()| Operation::done()),
            TouchPhase::Move if !self.get(id)?.visible => None,
            TouchPhase::Move => match self.scroll_view(id)?.drag {
                Drag { dragging: true, .. } => self.drag_content(id, touch),
                Drag { span: Some(span), .. } => {
                    let zoom = self.scroll_container(id)?.scale.x * self.span(id)? / span;
                    self.set_zoom(id, zoom)
                }
                _ => None,
            },
            TouchPhase::Up | TouchPhase::Cancel => {
                self.lift_from_view(id, touch, phase == TouchPhase::Up);
                None
            }
        }
    }

    fn land_on_view(&mut self, id: NodeId, touch: TouchId) -> Option<()> {
        let at = self.get(touch)?.location;
        let window = Rect::of_size(self.get(id)?.size).transformed(self.world_transform(id));
        if !self.is_shown(id) || !window.contains(at) {
            return None;
        }
        let point = self.to_node_space(id, at);
        // A finger can lift unheard, while the view is out of the scene.
        let mut fingers = self.scroll_view(id)?.drag.fingers.clone();
        fingers.retain(|&finger| self.objects.is_alive(finger));
        let drag = &mut self.scroll_view(id)?.drag;
        match fingers[..] {
            [] => *drag = Drag { fingers: vec![touch], dragging: true, point, ..Drag::default() },
            [first] if !drag.moved => {
                *drag = Drag {
                    fingers: vec![first, touch],
                    point: drag.point.midpoint(point),
                    ..Drag::default()
                };
                self.scroll_view(id)?.drag.span = self.span(id);
            }
            _ => return None,
        }
        Some(())
    }

    fn span(&mut self, id: NodeId) -> Option<f32> {
        let view = self.scroll_view(id)?;
        let (&[first, second], container) = (&view.drag.fingers[..], view.container) else {
            return None;
        };
        let place = |touch: TouchId| Some(self.to_node_space(container, self.get(touch)?.location));
        Some(place(first)?.distance(place(second)?)).filter(|&span| span > 0.0)
    }

    fn drag_content(&mut self, id: NodeId, touch: TouchId) -> Option<Operation> {
        let point = self.to_node_space(id, self.get(touch)?.location);
        let (least, offset) = (self.min_offset(id)?, self.scroll_container(id)?.position);
        let pixels = self.view.scale().element_sum() / 2.0;
        let view = self.scroll_view(id)?;
        let movement = Point::select(view.direction.axes(), point - view.drag.point, Point::ZERO);
        let drag = &mut view.drag;
        if !drag.moved && movement.length() * pixels < DRAG_THRESHOLD {
            return None;
        }
        let in_range = offset.cmpge(least) & offset.cmple(Point::ZERO);
        // The movement that crosses the threshold is discarded.
        let step = if drag.moved {
            Point::select(in_range, movement, movement * RESISTANCE)
        } else {
            Point::ZERO
        };
        (drag.point, drag.moved, drag.last_step) = (point, true, step);
        self.set_offset(id, offset + step)
    }

    fn lift_from_view(&mut self, id: NodeId, touch: TouchId, glides: bool) {
        let Some(view) = self.scroll_view(id) else {
            return;
        };
        view.drag.fingers.retain(|&finger| finger != touch);
        if !view.drag.fingers.is_empty() {
            return;
        }
        let drag = std::mem::take(&mut view.drag);
        if glides && drag.moved {
            view.glide = Some(drag.last_step);
            self.start_animating(id);
        }
    }
}

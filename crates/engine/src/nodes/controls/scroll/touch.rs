//! How a `cc.ScrollView` follows fingers: one drags, two pinch.

use super::ScrollView;
use crate::systems::events::TouchId;
use crate::{Engine, NodeId, Operation, Point, Rect, TouchPhase};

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

    /// `None` means that a finger that has just landed is not the view's.
    pub(super) fn follow_finger(
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        touch: TouchId,
    ) -> Option<Operation> {
        match phase {
            TouchPhase::Down => Self::land(engine, id, touch).map(|()| Operation::done()),
            TouchPhase::Move if !engine.get(id)?.visible => None,
            TouchPhase::Move => match engine.state_mut::<Self>(id)?.drag {
                Drag { dragging: true, .. } => Self::drag_content(engine, id, touch),
                Drag { span: Some(span), .. } => {
                    let zoom =
                        Self::container_mut(engine, id)?.scale.x * Self::span(engine, id)? / span;
                    Self::set_zoom(engine, id, zoom)
                }
                _ => None,
            },
            TouchPhase::Up | TouchPhase::Cancel => {
                Self::lift(engine, id, touch, phase == TouchPhase::Up);
                None
            }
        }
    }

    fn land(engine: &mut Engine, id: NodeId, touch: TouchId) -> Option<()> {
        let at = engine.get(touch)?.location;
        let window = Rect::of_size(engine.get(id)?.size).transformed(engine.world_transform(id));
        if !engine.is_shown(id) || !window.contains(at) {
            return None;
        }
        let point = engine.to_node_space(id, at);
        // A finger can lift unheard, while the view is out of the scene.
        let mut fingers = engine.state_mut::<Self>(id)?.drag.fingers.clone();
        fingers.retain(|&finger| engine.objects.is_alive(finger));
        let drag = &mut engine.state_mut::<Self>(id)?.drag;
        match fingers[..] {
            [] => *drag = Drag { fingers: vec![touch], dragging: true, point, ..Drag::default() },
            [first] if !drag.moved => {
                *drag = Drag {
                    fingers: vec![first, touch],
                    point: drag.point.midpoint(point),
                    ..Drag::default()
                };
                engine.state_mut::<Self>(id)?.drag.span = Self::span(engine, id);
            }
            _ => return None,
        }
        Some(())
    }

    fn span(engine: &mut Engine, id: NodeId) -> Option<f32> {
        let view = engine.state_mut::<Self>(id)?;
        let (&[first, second], container) = (&view.drag.fingers[..], view.container) else {
            return None;
        };
        let place =
            |touch: TouchId| Some(engine.to_node_space(container, engine.get(touch)?.location));
        Some(place(first)?.distance(place(second)?)).filter(|&span| span > 0.0)
    }

    fn drag_content(engine: &mut Engine, id: NodeId, touch: TouchId) -> Option<Operation> {
        let point = engine.to_node_space(id, engine.get(touch)?.location);
        let [least, most] = Self::offset_range(engine, id)?;
        let offset = Self::container_mut(engine, id)?.position;
        let pixels = engine.view.scale().element_sum() / 2.0;
        let view = engine.state_mut::<Self>(id)?;
        let movement = Point::select(view.direction.axes(), point - view.drag.point, Point::ZERO);
        let drag = &mut view.drag;
        if !drag.moved && movement.length() * pixels < DRAG_THRESHOLD {
            return None;
        }
        let in_range = offset.cmpge(least) & offset.cmple(most);
        // The movement that crosses the threshold is discarded.
        let step = if drag.moved {
            Point::select(in_range, movement, movement * RESISTANCE)
        } else {
            Point::ZERO
        };
        (drag.point, drag.moved, drag.last_step) = (point, true, step);
        Self::set_offset(engine, id, offset + step)
    }

    fn lift(engine: &mut Engine, id: NodeId, touch: TouchId, glides: bool) {
        let Some(view) = engine.state_mut::<Self>(id) else {
            return;
        };
        view.drag.fingers.retain(|&finger| finger != touch);
        if !view.drag.fingers.is_empty() {
            return;
        }
        let drag = std::mem::take(&mut view.drag);
        if glides && drag.moved {
            view.glide = Some(drag.last_step);
            Self::start_animating(engine, id);
        }
    }
}

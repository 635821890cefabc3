//! What sets one class of widget apart from another.

use std::any::Any;

use dyn_clone::DynClone;

use super::{Crop, Widget};
use crate::{Engine, Links, Node, NodeId, Operation, Point, Rect, Size, TouchPhase};

/// The state and the behaviour of one class of widget.
///
/// A method that is given the engine is called on a snapshot of the state. To change the widget,
/// it goes through [`Widget::change_state`].
#[expect(unused_variables, reason = "the defaults name their parameters for the reader")]
pub trait WidgetClass: Any + DynClone {
    /// Lists the objects that the state has retained, and the handlers that it stores.
    fn links(&self, links: &mut Links);

    /// Whether a new widget takes touches.
    fn starts_touch_enabled(&self) -> bool {
        false
    }

    /// The size of what the widget shows, or `None` if it always has the size that it is given.
    fn natural_size(&self, engine: &Engine, widget: &Widget) -> Option<Size> {
        Some(widget.picture_or_label_size(engine))
    }

    /// Places the parts for a widget of this size, and returns the one to be cropped, if any.
    fn arrange(&self, engine: &mut Engine, id: NodeId, widget: &Widget, size: Size)
    -> Option<Crop>;

    /// Makes the changes that the original makes just before it draws the widget.
    fn before_draw(&self, engine: &mut Engine, id: NodeId) {}

    /// Whether its children show, and take touches, only within it.
    fn clips(&self) -> bool {
        false
    }

    /// Where it takes touches, in its own space.
    fn touch_area(&self, node: &Node) -> Rect {
        Rect::of_size(node.size)
    }

    /// Whether it keeps a finger wherever that goes, even from a scroll view around it.
    fn follows_drags(&self) -> bool {
        false
    }

    /// Responds to a touch, once the widget's touch and click listeners have heard of it.
    fn respond(
        &self,
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        at: Point,
    ) -> Option<Operation> {
        None
    }
}

/// A bare `ccui.Widget`.
#[derive(Clone)]
pub struct PlainWidget;

impl WidgetClass for PlainWidget {
    fn links(&self, _: &mut Links) {}

    fn natural_size(&self, _: &Engine, _: &Widget) -> Option<Size> {
        None
    }

    fn arrange(&self, _: &mut Engine, _: NodeId, _: &Widget, _: Size) -> Option<Crop> {
        None
    }
}

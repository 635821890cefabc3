//! What sets one class of widget apart from another.
//!
//! A class that derives from another, as a list does from a scroll view, holds that one's state as
//! a field and names it in [`WidgetClass::base`]. It then inherits every method that it leaves out.

use std::any::Any;

use dyn_clone::DynClone;

use super::{Crop, Finger, Scroller, Slot, Widget};
use crate::{Engine, EngineError, Lifecycle, Links, Node, NodeId, Operation, Point, Rect, Size};

/// How a panel keeps its children within it, as `ccui.ClippingType` counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clipping {
    /// The window turns with the panel.
    Stencil,
    /// The window stays upright.
    Scissor,
}

/// What an empty name does to the picture in a slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unloading {
    /// The picture stays, but the widget acts as if it had none.
    Disowns,
    Empties,
}

/// The state and the behaviour of one class of widget.
///
/// A method that is given the engine is called on a snapshot of the state. To change the widget,
/// it goes through [`of_mut`](Self::of_mut) or [`Widget::change_state`].
pub trait WidgetClass: Any + DynClone {
    /// Lists the objects that the state has retained, and the handlers that it stores. Those of
    /// its base are listed already.
    fn links(&self, links: &mut Links);

    /// The state of the class that this one derives from.
    fn base(&self) -> Option<&dyn WidgetClass> {
        None
    }

    /// The same state as [`base`](Self::base).
    fn base_mut(&mut self) -> Option<&mut dyn WidgetClass> {
        None
    }

    /// The state of a node, if it is a widget of this class or of one that derives from it.
    fn of(engine: &Engine, id: NodeId) -> Option<&Self>
    where
        Self: Sized,
    {
        engine.state::<Widget>(id)?.state()
    }

    /// As [`of`](Self::of), for a change that leaves the widget's size and parts alone.
    fn of_mut(engine: &mut Engine, id: NodeId) -> Option<&mut Self>
    where
        Self: Sized,
    {
        engine.state_mut::<Widget>(id)?.state_mut()
    }

    /// Finishes a widget that has just been made.
    fn init(&self, engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        self.base().map_or(Ok(()), |base| base.init(engine, id))
    }

    /// Drops what a copy of the widget must not share with it.
    fn forget_original(&mut self) {
        if let Some(base) = self.base_mut() {
            base.forget_original();
        }
    }

    /// The size of what the widget shows, or `None` if it always has the size that it is given.
    fn natural_size(&self, engine: &Engine, widget: &Widget) -> Option<Size> {
        match self.base() {
            Some(base) => base.natural_size(engine, widget),
            None => Some(widget.picture_or_label_size(engine)),
        }
    }

    /// Whether the picture in a slot is a plain sprite, which cannot be sliced.
    fn has_plain_picture(&self, slot: Slot) -> bool {
        self.base().is_some_and(|base| base.has_plain_picture(slot))
    }

    /// `None` where an empty name leaves the picture as it is.
    fn unloading(&self, slot: Slot) -> Option<Unloading> {
        self.base()?.unloading(slot)
    }

    /// Places the parts for a widget of this size, and returns the one to be cropped, if any.
    fn arrange(
        &self,
        engine: &mut Engine,
        id: NodeId,
        widget: &Widget,
        size: Size,
    ) -> Option<Crop> {
        self.base()?.arrange(engine, id, widget, size)
    }

    /// Shows the parts that suit a widget which is at rest, pressed or dimmed.
    fn show_look(&self, engine: &mut Engine, widget: &Widget, size: Size) -> Option<()> {
        self.base()?.show_look(engine, widget, size)
    }

    /// Follows a change in the widget's size.
    fn resized(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        self.base()?.resized(engine, id)
    }

    /// Has the children placed again before the widget is next drawn.
    fn request_layout(&mut self) {
        if let Some(base) = self.base_mut() {
            base.request_layout();
        }
    }

    /// Makes the changes that the original makes just before it draws the widget.
    fn before_draw(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        self.base()?.before_draw(engine, id)
    }

    /// Lets `dt` seconds pass, after [`Widget::keep_updating`].
    fn update(&self, engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        self.base()?.update(engine, id, dt)
    }

    fn lifecycle(&self, engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<()> {
        self.base()?.lifecycle(engine, id, event)
    }

    /// The node that holds what scripts add to the widget, if that is not the widget itself.
    fn container(&self) -> Option<NodeId> {
        self.base()?.container()
    }

    /// Prepares for a child that is about to be attached.
    fn admit_child(&self, engine: &mut Engine, id: NodeId, child: NodeId) -> Option<()> {
        self.base()?.admit_child(engine, id, child)
    }

    /// Forgets a child that has been removed or freed.
    fn forget_child(&self, engine: &mut Engine, id: NodeId, child: NodeId) -> Option<()> {
        self.base()?.forget_child(engine, id, child)
    }

    /// `Some` if its children show, and take touches, only within it.
    fn clipping(&self) -> Option<Clipping> {
        self.base()?.clipping()
    }

    /// Whether it takes a touch at this point of its own space.
    fn is_hit(&self, engine: &Engine, node: &Node, at: Point) -> bool {
        match self.base() {
            Some(base) => base.is_hit(engine, node, at),
            None => !node.size.is_empty() && Rect::of_size(node.size).contains(at),
        }
    }

    /// Whether it keeps a moving finger to itself, from its own listener and from a view around it.
    fn follows_drags(&self) -> bool {
        self.base().is_some_and(WidgetClass::follows_drags)
    }

    /// Responds to a finger, once the widget's touch and click listeners have heard of it.
    fn respond(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<Operation> {
        self.base()?.respond(engine, id, finger)
    }

    /// Responds to a finger on `sender`, a widget below. `None` passes it on to the widget above.
    fn intercept(
        &self,
        engine: &mut Engine,
        id: NodeId,
        sender: NodeId,
        finger: Finger,
    ) -> Option<()> {
        self.base()?.intercept(engine, id, sender, finger)
    }

    /// How it scrolls, if it is some kind of scroll view.
    fn scroller(&self) -> Option<&dyn Scroller> {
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
}

/// Writes [`WidgetClass::base`] and its twin, for a class that keeps its base in this field.
macro_rules! inherits {
    ($field:ident) => {
        fn base(&self) -> Option<&dyn WidgetClass> {
            Some(&self.$field)
        }

        fn base_mut(&mut self) -> Option<&mut dyn WidgetClass> {
            Some(&mut self.$field)
        }
    };
}

pub(super) use inherits;

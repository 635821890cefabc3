//! What every widget has.

use std::any::Any;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::parts::Parts;
use super::{
    Clipping, Crop, Finger, LayoutParameter, ListView, Share, Slot, TextField, WidgetClass,
};
use crate::display::{Paint, outline};
use crate::nodes::label::Label;
use crate::nodes::owned::{kept_alive, pass_on};
use crate::systems::events::{ListenerId, TouchId};
use crate::{
    Bounds, Engine, EngineError, Handler, Id, Lifecycle, Links, Measure, Node, NodeClass, NodeId,
    Operation, Placed, Point, Rect, Size, TextInput, TouchPhase, UpdateListener, Walk,
};

/// A widget's own state.
#[derive(Clone)]
pub struct Widget {
    pub(super) class: Rc<dyn WidgetClass>,
    pub enabled: bool,
    /// A widget that is not bright looks disabled, whether it is or not.
    pub bright: bool,
    /// Whether a finger that lifted now would click it.
    pub highlighted: bool,
    pub looks_pressed: bool,
    /// How much it grows under a finger, if its class does.
    pub zoom: f32,
    /// -1 on each axis on which it is flipped. The node's scale includes this.
    pub mirror: Point,

    /// Whether it takes the size of what it shows, whatever size it was given.
    pub prefers_natural_size: bool,
    /// Whether it has whichever came last: the size that it was given, or that of what it shows.
    pub unifies_size: bool,
    pub given_size: Size,
    /// Whether its pictures stretch as nine slices. It then has the size that it was given.
    pub sliced: bool,
    pub size_share: Share,
    pub position_share: Share,
    /// Whether a layout component places it, so that the two shares do not.
    pub uses_layout_component: bool,
    pub layout_parameter: Option<Id<LayoutParameter>>,

    /// Where its latest touch began, last moved and ended.
    pub touch_points: [Point; 3],
    /// Whether a scroll view around it hears of its touches.
    pub propagates_touches: bool,
    pub focused: bool,
    pub takes_focus: bool,
    pub on_touch: Option<Handler>,
    pub on_click: Option<Handler>,
    /// Hears what is particular to the class, such as a change of value.
    pub on_event: Option<Handler>,

    /// What Cocos Studio knows it by.
    pub action_tag: i32,
    /// The function that Cocos Studio says it should call, and for which kind of event.
    pub callback_name: Rc<str>,
    pub callback_type: Rc<str>,
    /// Whether its label has been given a font, and a size. Until then, the original reports its
    /// own.
    pub has_font_name: bool,
    pub has_font_size: bool,

    pub(super) listener: Option<ListenerId>,
    pub(super) parts: Rc<Parts>,
    pub(super) cropped: Option<Crop>,
    /// The children that scripts do not find among its children.
    pub(super) protected: Rc<BTreeSet<NodeId>>,
    /// Events that have happened, each with the listener that is yet to hear of it.
    pub(super) unheard: Vec<(Handler, i32)>,
    /// Whether it has heard of a finger through a child, since its own touch began.
    pub(super) has_lost_finger: bool,
    /// Whether `given_size` comes from `size_share`, and not from a script.
    pub(super) has_shared_size: bool,
    /// Its natural size when it was last arranged.
    pub(super) seen_natural: Option<Size>,
}

impl NodeClass for Widget {
    fn links(&self, links: &mut Links) {
        links.retained(self.parts.nodes().map(|(_, part)| part));
        links.retained(self.layout_parameter);
        links.stored([self.on_touch, self.on_click, self.on_event].into_iter().flatten());
        links.stored(self.unheard.iter().map(|&(listener, _)| listener));
        links.bytes += (self.unheard.len() + self.protected.len()) * Links::ITEM_BYTES;
        links.bytes += self.callback_name.len() + self.callback_type.len();
        self.classes().for_each(|class| class.links(links));
    }

    /// A widget's parts take its colour whether it cascades or not.
    fn visit<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        if self.is_hidden_as_disabled(walk.engine(), placed.id) {
            return;
        }
        let Paint { transform, color, .. } = placed.paint;
        let show_parts = |walk: &mut Walk<'a>, in_front: bool| {
            for (slot, part) in self.shown_parts().filter(|it| it.0.is_in_front() == in_front) {
                let show = |walk: &mut Walk<'a>| walk.subtree(part, transform, color);
                match self.cropped.filter(|&(cropped, _)| cropped == slot) {
                    Some((_, crop)) => walk.clipped(outline::corners(crop, transform), show),
                    None => show(walk),
                }
            }
        };
        let show_all = |walk: &mut Walk<'a>| {
            walk.children_around(placed, |walk| show_parts(walk, false));
            show_parts(walk, true);
        };
        let window = Rect::of_size(placed.node.size);
        match self.class.clipping() {
            Some(Clipping::Stencil) => walk.clipped(outline::corners(window, transform), show_all),
            Some(Clipping::Scissor) => walk.clipped(outline::scissor(window, transform), show_all),
            None => show_all(walk),
        }
    }

    fn tinted_children(&self) -> Vec<NodeId> {
        self.protected_children().collect()
    }

    fn bounds(&self, measure: &Measure) -> Bounds {
        self.shown_parts().map(|(_, part)| measure.part(part)).fold(Bounds::Empty, Bounds::union)
    }

    fn text(&self, engine: &Engine) -> Option<String> {
        let text = |slot| Some(engine.state::<Label>(self.part(slot)?)?.string());
        let own = text(Slot::Label);
        own.clone().filter(|own| !own.is_empty()).or(text(Slot::Placeholder)).or(own)
    }

    fn parent_for(engine: &Engine, id: NodeId, _: NodeId) -> Result<NodeId, EngineError> {
        Ok(Self::holder(engine, id))
    }

    fn child_passed_on(engine: &mut Engine, id: NodeId, child: NodeId) {
        ListView::list(engine, id, child, usize::MAX);
    }

    fn admit_child(engine: &mut Engine, id: NodeId, child: NodeId) -> Result<(), EngineError> {
        Self::share_origin(engine, id, Some(child));
        Self::class(engine, id).and_then(|class| class.admit_child(engine, id, child));
        Ok(())
    }

    fn forget_child(engine: &mut Engine, id: NodeId, child: NodeId) {
        if let Some(child) = engine.get_mut(child) {
            child.parent_origin = Point::ZERO;
        }
        if let Some(widget) = engine.state_mut::<Self>(id) {
            Rc::make_mut(&mut widget.protected).remove(&child);
            widget.class.clone().forget_child(engine, id, child);
        }
    }

    fn placed(engine: &mut Engine, id: NodeId) {
        Self::note_position(engine, id);
    }

    fn before_draw(engine: &mut Engine, id: NodeId) {
        Self::share_origin(engine, id, None);
        Self::class(engine, id).and_then(|class| class.before_draw(engine, id));
    }

    fn update(engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        Some(Self::report(engine, id).then((id, dt), |engine, (id, dt)| {
            let own = Self::class(engine, id).and_then(|class| class.update(engine, id, dt));
            Self::report(engine, id).and(own.unwrap_or_default())
        }))
    }

    fn touch(
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        touch: TouchId,
    ) -> Option<Operation> {
        Self::follow_finger(engine, id, Finger::new(phase, engine.get(touch)?))
    }

    fn text_input(engine: &mut Engine, id: NodeId, input: TextInput) -> Option<Operation> {
        TextField::receive(engine, id, input)
    }

    fn lifecycle(engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<Operation> {
        match event {
            Lifecycle::Enter => Self::follow_parent(engine, id, None),
            Lifecycle::Exit => engine.unschedule_update(id),
            _ => {}
        }
        Self::class(engine, id)?.lifecycle(engine, id, event);
        let parts = engine.state::<Self>(id)?.shown_parts();
        let told = parts.map(|(_, part)| pass_on(engine, id, part, event)).reduce(Operation::and);
        Some(Self::report(engine, id).and(told.unwrap_or_default()))
    }
}

impl Widget {
    fn new(class: Rc<dyn WidgetClass>) -> Self {
        Self {
            class,
            enabled: true,
            bright: true,
            highlighted: false,
            looks_pressed: false,
            zoom: 0.1,
            mirror: Point::ONE,
            prefers_natural_size: true,
            unifies_size: false,
            given_size: Size::ZERO,
            sliced: false,
            size_share: Share::default(),
            position_share: Share::default(),
            uses_layout_component: false,
            layout_parameter: None,
            touch_points: [Point::ZERO; 3],
            propagates_touches: true,
            focused: false,
            takes_focus: true,
            on_touch: None,
            on_click: None,
            on_event: None,
            action_tag: 0,
            callback_name: Rc::default(),
            callback_type: Rc::default(),
            has_font_name: false,
            has_font_size: false,
            listener: None,
            parts: Rc::default(),
            cropped: None,
            protected: Rc::default(),
            unheard: Vec::new(),
            has_lost_finger: false,
            has_shared_size: false,
            seen_natural: None,
        }
    }

    /// Makes an autoreleased widget that shows nothing yet. Scripts know its class as `class`.
    pub fn create(
        engine: &mut Engine,
        class: &'static str,
        state: impl WidgetClass,
    ) -> Result<NodeId, EngineError> {
        let state = Rc::new(state);
        let id = engine.create(class, Node::centered(Self::new(state.clone()), Size::ZERO))?;
        state.init(engine, id).map(|()| id)
    }

    /// The widget's class, its base, and so on.
    fn classes(&self) -> impl Iterator<Item = &dyn WidgetClass> {
        std::iter::successors(Some(&*self.class), |&class| class.base())
    }

    /// A snapshot of a widget's class, to call while the engine changes.
    pub(super) fn class(engine: &Engine, id: NodeId) -> Option<Rc<dyn WidgetClass>> {
        Some(engine.state::<Self>(id)?.class.clone())
    }

    pub(super) fn class_mut(&mut self) -> &mut dyn WidgetClass {
        dyn_clone::rc_make_mut(&mut self.class)
    }

    /// The state of the widget's class or of one of its bases, if that is `T`.
    pub fn state<T: WidgetClass>(&self) -> Option<&T> {
        self.classes().find_map(|class| (class as &dyn Any).downcast_ref())
    }

    /// As [`state`](Self::state), for a change that leaves the widget's size and parts alone.
    pub fn state_mut<T: WidgetClass>(&mut self) -> Option<&mut T> {
        let mut class = self.class_mut();
        while !(&*class as &dyn Any).is::<T>() {
            class = class.base_mut()?;
        }
        (class as &mut dyn Any).downcast_mut()
    }

    /// Changes a widget, and brings its size and its parts up to date.
    pub fn change(engine: &mut Engine, id: NodeId, change: impl FnOnce(&mut Self)) {
        let Some(widget) = engine.state_mut::<Self>(id) else { return };
        let look = widget.look();
        change(widget);
        let looks_different = widget.look() != look;
        Self::arrange(engine, id);
        if looks_different {
            Self::show_look(engine, id);
        }
    }

    /// As [`change`](Self::change), for the state of the widget's class.
    pub fn change_state<T: WidgetClass>(
        engine: &mut Engine,
        id: NodeId,
        change: impl FnOnce(&mut T),
    ) {
        Self::change(engine, id, |widget| widget.state_mut().map_or((), change));
        Self::show_look(engine, id);
    }

    /// Has the widget's class updated in every frame, until the widget exits.
    pub(super) fn keep_updating(engine: &mut Engine, id: NodeId) {
        if engine.get(id).is_some_and(|node| node.update_listener().is_none()) {
            engine.schedule_update(id, 0, UpdateListener::Nobody);
        }
    }

    /// Notes an event for a listener, if there is one, to hear at the next report.
    pub(super) fn queue(engine: &mut Engine, id: NodeId, listener: Option<Handler>, event: i32) {
        if let Some(listener) = listener
            && let Some(widget) = engine.state_mut::<Self>(id)
        {
            widget.unheard.push((listener, event));
        }
    }

    /// As [`queue`](Self::queue), for the listener of the widget's class.
    pub(super) fn queue_own(engine: &mut Engine, id: NodeId, event: i32) {
        let listener = engine.state::<Self>(id).and_then(|widget| widget.on_event);
        Self::queue(engine, id, listener, event);
    }

    /// Tells the widget's listeners of the events that are queued.
    pub fn report(engine: &mut Engine, id: NodeId) -> Operation {
        if engine.state::<Self>(id).is_none_or(|widget| widget.unheard.is_empty()) {
            return Operation::done();
        }
        let events = engine.state_mut::<Self>(id).map(|it| std::mem::take(&mut it.unheard));
        let calls = events.into_iter().flatten().fold(Operation::done(), |calls, (to, event)| {
            calls.and(Operation::call(to, [id.into(), event.into()]))
        });
        // A listener may remove the widget, which must last until the others have heard.
        kept_alive(engine, id, calls)
    }
}

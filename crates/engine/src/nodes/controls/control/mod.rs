//! `cc.Control` and the widgets on it, such as `cc.ControlButton`.
//!
//! Every such node has the same state, a [`Control`]: its flags, its handlers, and the nodes that
//! are its parts. What sets one kind apart is a [`ControlClass`] inside it.
//!
//! As in the original, a control is made blank and then given its parts by an `init` function.

mod button;
mod colour_picker;
mod potentiometer;
mod slider;
mod stepper;
mod switch;

use std::any::Any;
use std::collections::BTreeMap;

use dyn_clone::DynClone;

pub use self::button::Button;
pub use self::colour_picker::{ColourPicker, HuePicker, SaturationPicker};
pub use self::potentiometer::Potentiometer;
pub use self::slider::Slider;
pub use self::stepper::Stepper;
pub use self::switch::Switch;
use crate::systems::events::TouchId;
use crate::{
    Arg, Color, Engine, EngineError, Handler, Links, Node, NodeClass, NodeId, Operation, Point,
    Size, TouchPhase, UpdateListener,
};

/// The control events, as `cc.CONTROL_EVENTTYPE_*` numbers them. Each is one bit.
pub mod event {
    pub const TOUCH_DOWN: i32 = 1 << 0;
    pub const DRAG_INSIDE: i32 = 1 << 1;
    pub const DRAG_OUTSIDE: i32 = 1 << 2;
    pub const DRAG_ENTER: i32 = 1 << 3;
    pub const DRAG_EXIT: i32 = 1 << 4;
    pub const TOUCH_UP_INSIDE: i32 = 1 << 5;
    pub const TOUCH_UP_OUTSIDE: i32 = 1 << 6;
    pub const TOUCH_CANCEL: i32 = 1 << 7;
    pub const VALUE_CHANGED: i32 = 1 << 8;

    /// Each of the events in a set.
    pub(super) fn each(events: i32) -> impl Iterator<Item = i32> + Clone {
        (0..9).map(|bit| 1 << bit).filter(move |event| events & event != 0)
    }
}

/// One of `cc.CONTROL_STATE_*`. A script can keep a title under any other number too.
pub type State = i32;

pub const NORMAL: State = 1;
pub const HIGHLIGHTED: State = 2;
pub const DISABLED: State = 4;

/// The tint of a part that a finger is holding.
const HELD: Color = Color::rgb(166, 166, 166);

/// What a node does for its control.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Background,
    Progress,
    Thumb,
    HeldThumb,
    Title,
    BackgroundFor(State),
    TitleFor(State),
    On,
    Off,
    OnLabel,
    OffLabel,
    Minus,
    Plus,
    MinusLabel,
    PlusLabel,
    Overlay,
    Shadow,
    HuePicker,
    SaturationPicker,
}

/// What one kind of control has and does. Points are in the world's space.
#[expect(unused_variables, reason = "the defaults name their parameters for the reader")]
pub trait ControlClass: Any + DynClone {
    /// Roughly how much data of unbounded size it holds.
    fn bytes(&self) -> usize {
        0
    }

    /// Whether a finger there is on the control.
    fn contains(engine: &Engine, id: NodeId, at: Point) -> Option<bool>
    where
        Self: Sized,
    {
        let at = engine.to_node_space(engine.parent(id)?, at);
        Some(engine.get(id)?.bounding_box().contains(at))
    }

    /// Responds to a finger. One that lands is offered only if the control is visible and enabled,
    /// and `None` then declines it.
    fn touch(engine: &mut Engine, id: NodeId, phase: TouchPhase, at: Point) -> Option<Operation>
    where
        Self: Sized,
    {
        None
    }

    /// Brings the parts up to date with the control's state.
    fn lay_out(engine: &mut Engine, id: NodeId) -> Option<()>
    where
        Self: Sized,
    {
        None
    }

    /// Shows that the control has been enabled or disabled.
    fn show_enabled(engine: &mut Engine, id: NodeId, enabled: bool) -> Option<()>
    where
        Self: Sized,
    {
        let thumb = Control::part(engine, id, Part::Thumb)?;
        engine.set_opacity(thumb, if enabled { 255 } else { 128 });
        Some(())
    }

    /// Lets `dt` seconds pass, after [`Control::start_updates`].
    fn update(engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation>
    where
        Self: Sized,
    {
        None
    }
}

dyn_clone::clone_trait_object!(ControlClass);

/// `cc.Control` itself, which does nothing.
#[derive(Clone, Default)]
pub struct PlainControl;

impl ControlClass for PlainControl {}

/// The methods of a [`ControlClass`] that take no `self`.
struct Hooks {
    contains: fn(&Engine, NodeId, Point) -> Option<bool>,
    touch: fn(&mut Engine, NodeId, TouchPhase, Point) -> Option<Operation>,
    lay_out: fn(&mut Engine, NodeId) -> Option<()>,
    show_enabled: fn(&mut Engine, NodeId, bool) -> Option<()>,
    update: fn(&mut Engine, NodeId, f32) -> Option<Operation>,
}

#[derive(Clone)]
pub struct Control {
    pub state: State,
    pub enabled: bool,
    pub selected: bool,
    pub highlighted: bool,
    /// By event, or in 2.x by set of events.
    handlers: BTreeMap<i32, Handler>,
    /// Retained, whether or not they are among its children.
    parts: BTreeMap<Part, NodeId>,
    class: Box<dyn ControlClass>,
    hooks: &'static Hooks,
}

impl NodeClass for Control {
    fn links(&self, links: &mut Links) {
        links.stored(self.handlers.values().copied());
        links.retained(self.parts.values().copied());
        links.bytes += self.class.bytes();
    }

    fn before_draw(engine: &mut Engine, id: NodeId) {
        Button::pass_on_color(engine, id);
    }

    fn update(engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        (engine.state::<Self>(id)?.hooks.update)(engine, id, dt)
    }

    fn touch(
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        touch: TouchId,
    ) -> Option<Operation> {
        let (control, at) = (engine.state::<Self>(id)?, engine.get(touch)?.location);
        (phase != TouchPhase::Down || (control.enabled && engine.get(id)?.visible)).then_some(())?;
        (control.hooks.touch)(engine, id, phase, at)
    }
}

impl Control {
    /// A control with no parts yet. Like any layer, it is as large as the stage.
    pub fn create<T: ControlClass + Default>(
        engine: &mut Engine,
        class: &'static str,
    ) -> Result<NodeId, EngineError> {
        let hooks = &const {
            Hooks {
                contains: T::contains,
                touch: T::touch,
                lay_out: T::lay_out,
                show_enabled: T::show_enabled,
                update: T::update,
            }
        };
        let control = Self {
            state: NORMAL,
            enabled: true,
            selected: false,
            highlighted: false,
            handlers: BTreeMap::new(),
            parts: BTreeMap::new(),
            class: Box::new(T::default()),
            hooks,
        };
        let id = engine.create(class, Node::layer(control, engine.win_size()))?;
        engine.listen_for_class(id, true).map(|_| id)
    }

    /// What is particular to the control, if it is of kind `T`.
    pub fn class<T: ControlClass>(engine: &Engine, id: NodeId) -> Option<&T> {
        (&*engine.state::<Self>(id)?.class as &dyn Any).downcast_ref()
    }

    /// What is particular to the control, if it is of kind `T`.
    pub fn class_mut<T: ControlClass>(engine: &mut Engine, id: NodeId) -> Option<&mut T> {
        (&mut *engine.state_mut::<Self>(id)?.class as &mut dyn Any).downcast_mut()
    }

    pub fn part(engine: &Engine, id: NodeId, part: Part) -> Option<NodeId> {
        engine.state::<Self>(id)?.parts.get(&part).copied()
    }

    /// Names another node as a part. That does not make it a child.
    pub fn set_part(engine: &mut Engine, id: NodeId, part: Part, node: NodeId) {
        if let Some(control) = engine.state_mut::<Self>(id) {
            let old = control.parts.insert(part, node);
            engine.exchange(old, Some(node));
        }
    }

    pub fn contains(engine: &Engine, id: NodeId, at: Point) -> bool {
        engine.state::<Self>(id).and_then(|it| (it.hooks.contains)(engine, id, at)) == Some(true)
    }

    pub fn lay_out(engine: &mut Engine, id: NodeId) -> Option<()> {
        (engine.state::<Self>(id)?.hooks.lay_out)(engine, id)
    }

    pub fn set_enabled(engine: &mut Engine, id: NodeId, enabled: bool) -> Option<()> {
        let control = engine.state_mut::<Self>(id)?;
        (control.enabled, control.state) = (enabled, if enabled { NORMAL } else { DISABLED });
        (control.hooks.show_enabled)(engine, id, enabled);
        Self::lay_out(engine, id)
    }

    /// Sets or removes the handler of some events.
    pub fn listen(engine: &mut Engine, id: NodeId, events: i32, handler: Option<Handler>) {
        let keys = Self::keys(engine, events);
        let Some(control) = engine.state_mut::<Self>(id) else { return };
        for key in keys {
            match handler {
                Some(handler) => control.handlers.insert(key, handler),
                None => control.handlers.remove(&key),
            };
        }
    }

    /// Tells the handlers of some events. As in the original, each hears of every event of the set.
    pub fn send(engine: &Engine, id: NodeId, events: i32) -> Operation {
        let keys = Self::keys(engine, events);
        let calls = event::each(events).flat_map(|_| keys.iter().map(|&key| (id, key, events)));
        Operation::each(calls.collect(), |engine, (id, key, events)| {
            let handler = engine.state::<Self>(id).and_then(|it| it.handlers.get(&key).copied());
            let args = if engine.quirks.control_handler_gets_event_name {
                [Arg::from(""), id.into()]
            } else {
                [id.into(), events.into()]
            };
            handler.map(|handler| Operation::call(handler, args)).unwrap_or_default()
        })
    }

    /// What the handlers of a set of events are kept under.
    fn keys(engine: &Engine, events: i32) -> Vec<i32> {
        if engine.quirks.control_handler_needs_exact_events {
            vec![events]
        } else {
            event::each(events).collect()
        }
    }

    fn part_mut(engine: &mut Engine, id: NodeId, part: Part) -> Option<&mut Node> {
        let node = Self::part(engine, id, part)?;
        engine.get_mut(node)
    }

    fn part_size(engine: &Engine, id: NodeId, part: Part) -> Option<Size> {
        Some(engine.get(Self::part(engine, id, part)?)?.size)
    }

    /// Makes a node a part, and a child of `parent`.
    fn mount(
        engine: &mut Engine,
        id: NodeId,
        part: Part,
        node: NodeId,
        parent: NodeId,
    ) -> Result<(), EngineError> {
        engine.attach(parent, node, engine.get(node).map_or(0, Node::z))?;
        Self::set_part(engine, id, part, node);
        Ok(())
    }

    /// Gives the control a size, and has it placed by its centre.
    fn resize(engine: &mut Engine, id: NodeId, size: Size) {
        if let Some(node) = engine.get_mut(id) {
            (node.size, node.ignores_anchor) = (size, false);
        }
    }

    /// Shows whether a finger is holding a part.
    fn tint_held(engine: &mut Engine, id: NodeId, part: Part, is_held: bool) {
        if let Some(node) = Self::part(engine, id, part) {
            engine.set_color(node, if is_held { HELD } else { Color::WHITE });
        }
    }

    /// Has the control updated in every frame from now on, unless it already is.
    fn start_updates(engine: &mut Engine, id: NodeId) {
        if engine.get(id).is_some_and(|node| node.update_listener().is_none()) {
            engine.schedule_update(id, 0, UpdateListener::Nobody);
        }
    }
}

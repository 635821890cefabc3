//! quick's touch model.
//!
//! When the first finger lands, the touch-enabled nodes under it are tried from front to back.
//! For each, the capture listeners from its outermost ancestor down to itself may veto it. If none
//! does, the node becomes a target and its own listeners are called. A target that swallows ends
//! the search, whatever its listeners returned. The rest of the gesture goes to the targets.

use std::rc::Rc;

use super::NodeEvent;
use super::listeners::Asking;
use crate::systems::events::{Listener, ListenerId, Priority, Responder, Topic, Touch, TouchMode};
use crate::{
    Arg, Engine, EngineError, Handler, Links, NodeId, Operation, Rect, System, TouchPhase,
};

/// The whole model is one native listener, just ahead of those that belong to nodes.
const PRIORITY: Priority = Priority::Fixed(-1);

/// How a node takes part in touches.
#[derive(Clone, Copy)]
pub struct TouchSettings {
    pub enabled: bool,
    pub swallows: bool,
    /// False keeps touches from the node and from all below it.
    pub captures: bool,
    pub mode: TouchMode,
    /// Whether it is tried wherever the touch falls.
    pub unbounded: bool,
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self {
            enabled: false,
            swallows: true,
            captures: true,
            mode: TouchMode::OneByOne,
            unbounded: false,
        }
    }
}

/// The gesture in progress.
#[derive(Clone, Default)]
pub struct Gesture {
    listener: Option<ListenerId>,
    /// `cc.Node.EventDispatcher`, if the project's own framework has defined it. The original keeps
    /// a node's listeners in Lua, and hands every touch to that function.
    pub script_dispatcher: Option<Handler>,
    /// The numbers of the fingers that are down.
    fingers: Vec<i32>,
    pub(super) targets: Vec<Target>,
    /// The node whose capture listener has turned down the node being tried.
    pub(super) veto: Option<NodeId>,
    pub(super) swallowed: bool,
}

impl System for Gesture {
    fn links(&self, links: &mut Links) {
        links.stored(self.script_dispatcher);
    }

    fn size(&self) -> usize {
        self.targets.len() * Links::ITEM_BYTES
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Target {
    pub node: NodeId,
    /// The finger that it follows, or `None` for all at once.
    pub finger: Option<i32>,
}

/// What happened, as listeners will be told it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change {
    Phase(TouchPhase),
    /// A further finger landed.
    Added,
    /// A finger lifted, but not the last.
    Removed,
}

pub(super) const BEGAN: Change = Change::Phase(TouchPhase::Down);

/// One change on its way to one target.
#[derive(Clone)]
pub(super) struct Message {
    pub target: Target,
    pub change: Change,
    pub touches: Rc<[Touch]>,
}

impl Message {
    fn event(&self, phase: &str) -> Arg {
        let name = match self.change {
            Change::Phase(phase) => phase.name(),
            Change::Added => "added",
            Change::Removed if self.target.finger.is_some() => "ended",
            Change::Removed => "removed",
        };
        let mode =
            if self.target.finger.is_some() { TouchMode::OneByOne } else { TouchMode::AllAtOnce };
        let mut fields =
            vec![field("name", name), field("mode", mode as i32), field("phase", phase)];
        match self.own_touch() {
            Some(touch) => fields.extend(coordinates(touch)),
            None => {
                fields.push(field("points", Arg::Record(self.touches.iter().map(point).collect())))
            }
        }
        Arg::Record(fields)
    }

    fn own_touch(&self) -> Option<&Touch> {
        self.touches.iter().find(|touch| Some(touch.number) == self.target.finger)
    }

    fn concerns_target(&self) -> bool {
        self.target.finger.is_none() || self.own_touch().is_some()
    }
}

fn field(name: &str, value: impl Into<Arg>) -> (String, Arg) {
    (name.to_owned(), value.into())
}

fn coordinates(&Touch { location, previous, .. }: &Touch) -> [(String, Arg); 4] {
    [
        field("x", location.x),
        field("y", location.y),
        field("prevX", previous.x),
        field("prevY", previous.y),
    ]
}

fn point(touch: &Touch) -> (String, Arg) {
    let id = touch.number.to_string();
    let fields = coordinates(touch).into_iter().chain([field("id", id.as_str())]);
    (id, Arg::Record(fields.collect()))
}

impl Engine {
    /// Changes a node's touch settings, which come into being with the first change.
    pub fn configure_touch(
        &mut self,
        id: NodeId,
        change: impl FnOnce(&mut TouchSettings),
    ) -> Result<(), EngineError> {
        if !self.gesture.listener.is_some_and(|listener| self.objects.is_alive(listener)) {
            let listener = Listener::new(Topic::TouchAllAtOnce, Responder::Quick);
            self.gesture.listener = Some(self.listen(listener, PRIORITY)?);
        }
        if let Some(quick) = self.quick_or_insert(id) {
            change(quick.touch.get_or_insert_default());
        }
        Ok(())
    }

    /// Sets the node's cascade box, in world space. With an empty one, it is measured again.
    pub fn fix_cascade_box(&mut self, id: NodeId, area: Rect) {
        if let Some(quick) = self.quick_or_insert(id) {
            quick.cascade_box = Some(area).filter(|area| !area.size.is_empty());
        }
    }

    pub fn remove_touch_settings(&mut self, id: NodeId) {
        if let Some(quick) = self.quick_mut(id) {
            quick.touch = None;
        }
    }

    /// The node's touch settings, if it has any.
    pub fn touch_settings(&self, id: NodeId) -> Option<TouchSettings> {
        self.quick(id)?.touch
    }

    pub(crate) fn route_quick_touches(
        &mut self,
        phase: TouchPhase,
        touches: Vec<Touch>,
    ) -> Operation {
        if phase == TouchPhase::Down {
            self.forget_lost_fingers(&touches);
        }
        let gesture = &mut self.gesture;
        let numbers = touches.iter().map(|touch| touch.number);
        match phase {
            TouchPhase::Down => gesture.fingers.extend(numbers),
            TouchPhase::Up => {
                gesture.fingers.retain(|&finger| numbers.clone().all(|lifted| lifted != finger))
            }
            TouchPhase::Cancel => gesture.fingers.clear(),
            TouchPhase::Move => {}
        }
        let change = match phase {
            TouchPhase::Down if gesture.targets.is_empty() => return self.search(touches.into()),
            TouchPhase::Down => Change::Added,
            TouchPhase::Up if !gesture.fingers.is_empty() => Change::Removed,
            phase => Change::Phase(phase),
        };
        self.tell_targets(change, touches.into())
    }

    /// A finger that lifted unheard, as during a transition, must not keep its gesture going.
    fn forget_lost_fingers(&mut self, landing: &[Touch]) {
        let fingers = &self.fingers;
        let held = |&number: &i32| {
            fingers.is_down(number) && landing.iter().all(|touch| touch.number != number)
        };
        self.gesture.fingers.retain(held);
        if self.gesture.fingers.is_empty() {
            self.gesture.targets.clear();
        }
    }

    fn tell_targets(&mut self, change: Change, touches: Rc<[Touch]>) -> Operation {
        let mut messages = Vec::new();
        for target in std::mem::take(&mut self.gesture.targets) {
            let message = Message { target, change, touches: touches.clone() };
            let lifted = change == Change::Removed && message.own_touch().is_some();
            if self.is_running(target.node) && !lifted && !self.gesture.fingers.is_empty() {
                self.gesture.targets.push(target);
            }
            messages.extend(Some(message).filter(Message::concerns_target));
        }
        Operation::each(messages, |engine, message| {
            if !engine.is_running(message.target.node)
                || engine.touch_settings(message.target.node).is_none()
            {
                return Operation::done();
            }
            engine.capture(&message).then(message, |engine, message| engine.tell_target(&message))
        })
    }

    pub(super) fn capture(&self, message: &Message) -> Operation {
        let path =
            self.lineage(message.target.node).filter(|&id| self.touch_settings(id).is_some());
        let mut path: Vec<_> = path.map(|id| (id, message.clone())).collect();
        path.reverse();
        Operation::each(path, |engine, (id, message)| {
            let may_veto = message.change == BEGAN && message.target.finger.is_some();
            if may_veto && engine.gesture.veto.is_some() {
                return Operation::done();
            }
            let event = || message.event("capturing");
            match engine.dispatch_in_script(id, NodeEvent::TOUCH_CAPTURE, event) {
                Some(call) if may_veto => {
                    engine.gesture.veto = Some(id);
                    call.if_true((), |engine, ()| {
                        engine.gesture.veto = None;
                        Operation::done()
                    })
                }
                Some(call) => call,
                None => {
                    let asking = if may_veto { Asking::Permission } else { Asking::Nothing };
                    engine.ask_quick(id, NodeEvent::TOUCH_CAPTURE, event, asking)
                }
            }
        })
    }

    pub(super) fn tell_target(&self, message: &Message) -> Operation {
        let asking = if message.change == BEGAN { Asking::Interest } else { Asking::Nothing };
        let (node, event) = (message.target.node, || message.event("targeting"));
        self.dispatch_in_script(node, NodeEvent::TOUCH, event)
            .unwrap_or_else(|| self.ask_quick(node, NodeEvent::TOUCH, event, asking))
    }

    fn dispatch_in_script(
        &self,
        node: NodeId,
        kind: NodeEvent,
        event: impl FnOnce() -> Arg,
    ) -> Option<Operation> {
        Some(Operation::call(
            self.gesture.script_dispatcher?,
            [node.into(), kind.0.into(), event()],
        ))
    }
}

//! The listeners that `addNodeEventListener` keeps on a node.
//!
//! In 3.3 they hear the lifecycle through the node's one script handler, which they take over the
//! first time that they are used and give up at `cleanup`. Hence two pitfalls: a later
//! `registerScriptHandler` silences them, and a node that was cleaned up never hears again.

use super::TouchSettings;
use crate::systems::events::keys::{ESCAPE, LEFT_ALT};
use crate::systems::events::{Listener, ListenerId, Priority, Responder, Topic};
use crate::{Arg, Engine, EngineError, Handler, Job, Lifecycle, Links, NodeId, Operation, Rect};

/// The most listeners that one node can have.
pub const MAX_NODE_LISTENERS: usize = 10_000;

/// What a listener listens for, numbered as `cc.NODE_EVENT` and its fellows are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeEvent(pub i32);

impl NodeEvent {
    pub const LIFECYCLE: Self = Self(0);
    pub const ENTER_FRAME: Self = Self(1);
    pub const TOUCH: Self = Self(2);
    pub const TOUCH_CAPTURE: Self = Self(3);
    pub const MENU_ITEM_CLICKED: Self = Self(4);
    pub const KEYPAD: Self = Self(6);
}

#[derive(Clone, Copy)]
pub struct NodeListener {
    /// Counts the node's listeners from 1.
    pub handle: u32,
    pub event: NodeEvent,
    pub handler: Handler,
    pub tag: i32,
    /// Whether it declined the current gesture, and so hears no more of it.
    declined: bool,
}

/// The state that quick adds to a node.
#[derive(Clone, Default)]
pub struct QuickNode {
    /// In order of their handles.
    listeners: Vec<NodeListener>,
    handles_made: u32,
    /// Whether the listeners hold the node's script handler.
    pub(crate) hears_lifecycle: bool,
    pub(super) touch: Option<TouchSettings>,
    pub(crate) cascade_box: Option<Rect>,
    keypad: Option<ListenerId>,
}

impl QuickNode {
    pub fn listeners(&self) -> &[NodeListener] {
        &self.listeners
    }

    /// `None` until one of the touch setters has been called.
    pub fn touch(&self) -> Option<TouchSettings> {
        self.touch
    }

    /// Whether a touch listener wants the current gesture, if there is any such listener.
    pub(super) fn interest(&self) -> Option<bool> {
        let listeners = self.listeners.iter().filter(|listener| listener.event == NodeEvent::TOUCH);
        listeners.map(|listener| !listener.declined).max()
    }

    pub fn is_keypad_enabled(&self) -> bool {
        self.keypad.is_some()
    }

    pub(crate) fn links(&self, links: &mut Links) {
        links.stored(self.listeners.iter().map(|listener| listener.handler));
        links.bytes += self.listeners.len() * Links::ITEM_BYTES;
    }

    fn listener(&mut self, handle: u32) -> Option<&mut NodeListener> {
        let index =
            self.listeners.binary_search_by_key(&handle, |listener| listener.handle).ok()?;
        self.listeners.get_mut(index)
    }
}

/// What a listener's result means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Asking {
    Nothing,
    /// Whether it wants the rest of this gesture.
    Interest,
    /// Whether the gesture may reach the node that was touched.
    Permission,
}

/// Calls a node's listeners for one event.
#[derive(Clone)]
struct Round {
    node: NodeId,
    waiting: std::vec::IntoIter<u32>,
    /// The listener whose reply comes next.
    called: Option<u32>,
    /// The handles of the listeners whose turn has gone by, and that the node still has.
    passed: Vec<u32>,
    arg: Arg,
    asking: Asking,
}

impl Job for Round {
    fn next(&mut self, engine: &mut Engine, reply: bool) -> Option<Operation> {
        let called = self.called.take();
        if called.is_some() && !reply && self.asking == Asking::Permission {
            engine.gesture.veto = Some(self.node);
        }
        let skips = engine.quirks.removed_listener_skips_next;
        engine.charge(self.passed.len() / 8);
        let quick = engine.quick_mut(self.node)?;
        // 3.3 walks the list by index, so each removal behind that index moves a listener past it.
        let before = self.passed.len();
        self.passed.retain(|&handle| quick.listener(handle).is_some());
        while skips && self.passed.len() < before {
            self.passed.push(self.waiting.find(|&handle| quick.listener(handle).is_some())?);
        }
        if self.asking == Asking::Interest
            && let Some(listener) = called.and_then(|handle| quick.listener(handle))
        {
            listener.declined = !reply;
        }
        let listener = self.waiting.find_map(|handle| {
            quick
                .listener(handle)
                .copied()
                .filter(|listener| !listener.declined || self.asking == Asking::Interest)
        })?;
        self.called = Some(listener.handle);
        self.passed.push(listener.handle);
        Some(Operation::call(listener.handler, [self.arg.clone()]))
    }
}

impl Engine {
    pub fn quick(&self, id: NodeId) -> Option<&QuickNode> {
        self.get(id)?.quick.as_deref()
    }

    pub(super) fn quick_mut(&mut self, id: NodeId) -> Option<&mut QuickNode> {
        self.get_mut(id)?.quick.as_deref_mut()
    }

    /// The node's `QuickNode`. Making it takes over the node's script handler.
    pub(super) fn quick_or_insert(&mut self, id: NodeId) -> Option<&mut QuickNode> {
        // The original's Lua half takes the handler for itself.
        let hears_lifecycle = self.gesture.script_dispatcher.is_none();
        let shares_handler = hears_lifecycle && self.quirks.node_listeners_share_script_handler;
        let node = self.get_mut(id)?;
        if node.quick.is_none() && shares_handler {
            node.script_handler = None;
        }
        Some(
            node.quick.get_or_insert_with(|| {
                Box::new(QuickNode { hears_lifecycle, ..QuickNode::default() })
            }),
        )
    }

    /// Returns the listener's handle. In 3.3 a node has at most one listener for frames.
    pub fn add_node_listener(
        &mut self,
        id: NodeId,
        event: NodeEvent,
        handler: Handler,
        tag: i32,
    ) -> Result<u32, EngineError> {
        let replaces = event == NodeEvent::ENTER_FRAME && self.quirks.frame_listener_replaces_last;
        let Some(quick) = self.quick_or_insert(id) else {
            return Ok(0);
        };
        if replaces {
            quick.listeners.retain(|listener| listener.event != event);
        }
        EngineError::at_most(
            quick.listeners.len() + 1,
            MAX_NODE_LISTENERS,
            "listeners on one node",
        )?;
        quick.handles_made = quick.handles_made.saturating_add(1);
        let handle = quick.handles_made;
        quick.listeners.push(NodeListener { handle, event, handler, tag, declined: false });
        Ok(handle)
    }

    /// Removes the listeners that pass a test. In 3.3, an event's last one takes its source along:
    /// the node's updates, its keypad, or all its touch settings.
    pub fn remove_node_listeners(&mut self, id: NodeId, test: impl Fn(&NodeListener) -> bool) {
        let Some(quick) = self.quick_mut(id) else {
            return;
        };
        let heard = |quick: &QuickNode| {
            [NodeEvent::ENTER_FRAME, NodeEvent::KEYPAD, NodeEvent::TOUCH, NodeEvent::TOUCH_CAPTURE]
                .map(|event| quick.listeners.iter().any(|listener| listener.event == event))
        };
        let (before, count) = (heard(quick), quick.listeners.len());
        quick.listeners.retain(|listener| !test(listener));
        let after = heard(quick);
        self.charge(count / 8);
        if !self.quirks.last_listener_stops_its_source {
            return;
        }
        let [frames, keys, touches, captures] =
            std::array::from_fn(|index| before[index] && !after[index]);
        if frames {
            self.unschedule_update(id);
        }
        if keys {
            self.disable_keypad(id);
        }
        if touches || captures {
            self.remove_touch_settings(id);
        }
    }

    /// Keeps the node's other touch settings, for when it is enabled again.
    pub(crate) fn disable_touch(&mut self, id: NodeId) {
        if self.touch_settings(id).is_some_and(|touch| touch.enabled) {
            // Only enabling makes anything, and so only that can pass a limit.
            let _ = self.configure_touch(id, |touch| touch.enabled = false);
        }
    }

    pub fn enable_keypad(&mut self, id: NodeId) -> Result<(), EngineError> {
        if self.quick_or_insert(id).is_none_or(|quick| quick.keypad.is_some()) {
            return Ok(());
        }
        let listener =
            self.listen(Listener::new(Topic::Keyboard, Responder::Quick), Priority::Node(id))?;
        if let Some(quick) = self.quick_mut(id) {
            quick.keypad = Some(listener);
        }
        Ok(())
    }

    pub fn disable_keypad(&mut self, id: NodeId) {
        if let Some(listener) = self.quick_mut(id).and_then(|quick| quick.keypad.take()) {
            self.remove_listener(listener);
        }
    }

    /// Calls the node's listeners for `event`: oldest first in 3.3, newest first in 2.x.
    pub(super) fn ask_quick(
        &self,
        node: NodeId,
        event: NodeEvent,
        arg: impl FnOnce() -> Arg,
        asking: Asking,
    ) -> Operation {
        let listeners = self.quick(node).map_or(&[][..], QuickNode::listeners);
        let matching = listeners.iter().filter(|listener| listener.event == event);
        let mut handles: Vec<_> = matching.map(|listener| listener.handle).collect();
        self.charge(listeners.len() / 8);
        if handles.is_empty() {
            return Operation::done();
        }
        if self.quirks.newest_node_listener_goes_first {
            handles.reverse();
        }
        Operation::job(Round {
            node,
            waiting: handles.into_iter(),
            called: None,
            passed: Vec::new(),
            arg: arg(),
            asking,
        })
    }

    /// Calls the node's listeners for `event`, and ignores what they return.
    pub fn tell_quick(
        &self,
        node: NodeId,
        event: NodeEvent,
        arg: impl FnOnce() -> Arg,
    ) -> Operation {
        self.ask_quick(node, event, arg, Asking::Nothing)
    }

    pub(crate) fn tell_quick_lifecycle(&self, id: NodeId, event: Lifecycle) -> Operation {
        if !self.quick(id).is_some_and(|quick| quick.hears_lifecycle) {
            return Operation::done();
        }
        let round = self
            .tell_quick(id, NodeEvent::LIFECYCLE, || Arg::record([("name", event.name().into())]));
        if event != Lifecycle::Cleanup || !self.quirks.cleanup_removes_node_listeners {
            return round;
        }
        round.then(id, |engine, id| {
            engine.remove_node_listeners(id, |_| true);
            engine.remove_touch_settings(id);
            engine.set_script_handler(id, None);
            Operation::done()
        })
    }

    pub(crate) fn tell_quick_frame(&self, id: NodeId, dt: f32) -> Operation {
        self.tell_quick(id, NodeEvent::ENTER_FRAME, || dt.into())
    }

    pub(crate) fn tell_quick_key(&self, id: NodeId, code: i32) -> Operation {
        let key = match code {
            ESCAPE => "back".into(),
            LEFT_ALT => "menu".into(),
            _ if self.quirks.keypad_reports_only_clicks => return Operation::done(),
            _ => Arg::Text(code.to_string()),
        };
        let detail = if self.quirks.keypad_reports_only_clicks {
            ("name", "clicked".into())
        } else {
            ("code", code.into())
        };
        self.tell_quick(id, NodeEvent::KEYPAD, || Arg::record([detail, ("key", key)]))
    }
}

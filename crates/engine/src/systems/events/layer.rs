//! A `cc.Layer`'s own way to hear touches and keys, which is older than listeners.

use super::keys::{BACKSPACE, ESCAPE, MENU};
use super::{Listener, ListenerId, Priority, Responder, Topic, Touch, TouchId, TouchMode};
use crate::{Arg, Engine, EngineError, Handler, Links, NodeId, Operation, TouchPhase};

/// What a layer has asked to hear.
#[derive(Clone)]
pub struct LayerInput {
    pub touch_handler: Option<Handler>,
    pub keypad_handler: Option<Handler>,
    pub touch_enabled: bool,
    pub keyboard_enabled: bool,
    pub accelerometer_enabled: bool,
    pub mode: TouchMode,
    pub swallows: bool,
    /// A fixed priority for touches, or 0 for the layer's place in the scene.
    pub priority: i32,
    listeners: Vec<ListenerId>,
}

impl Default for LayerInput {
    fn default() -> Self {
        Self {
            touch_handler: None,
            keypad_handler: None,
            touch_enabled: false,
            keyboard_enabled: false,
            accelerometer_enabled: false,
            mode: TouchMode::AllAtOnce,
            swallows: false,
            priority: 0,
            listeners: Vec::new(),
        }
    }
}

impl LayerInput {
    pub(crate) fn links(&self, links: &mut Links) {
        links.stored(self.touch_handler);
        links.stored(self.keypad_handler);
    }

    pub(crate) fn listeners(&self) -> Vec<ListenerId> {
        self.listeners.clone()
    }

    /// All that the layer's listeners depend on.
    fn settings(&self) -> (bool, bool, TouchMode, bool, i32) {
        (self.touch_enabled, self.keyboard_enabled, self.mode, self.swallows, self.priority)
    }

    fn wanted(&self, layer: NodeId) -> Vec<(Listener, Priority)> {
        let listener = |topic| Listener {
            swallows: self.swallows,
            ..Listener::new(topic, Responder::Layer(layer))
        };
        let mut wanted = Vec::new();
        if self.touch_enabled {
            let topic = match self.mode {
                TouchMode::AllAtOnce => Topic::TouchAllAtOnce,
                TouchMode::OneByOne => Topic::TouchOneByOne,
            };
            let priority = if self.priority == 0 {
                Priority::Node(layer)
            } else {
                Priority::Fixed(self.priority)
            };
            wanted.push((listener(topic), priority));
        }
        if self.keyboard_enabled {
            wanted.push((listener(Topic::Keyboard), Priority::Node(layer)));
        }
        wanted
    }
}

impl Engine {
    /// Changes what a layer hears, and replaces its listeners to match.
    pub fn configure_layer(
        &mut self,
        layer: NodeId,
        change: impl FnOnce(&mut LayerInput),
    ) -> Result<(), EngineError> {
        let Some(node) = self.get_mut(layer) else {
            return Ok(());
        };
        let input = node.layer_input.get_or_insert_default();
        let before = input.settings();
        change(input);
        if input.settings() == before {
            return Ok(());
        }
        let (old, wanted) = (std::mem::take(&mut input.listeners), input.wanted(layer));
        self.remove_listeners(old);
        for (listener, priority) in wanted {
            let id = self.listen(listener, priority)?;
            if let Some(input) = self.get_mut(layer).and_then(|node| node.layer_input.as_mut()) {
                input.listeners.push(id);
            }
        }
        Ok(())
    }

    /// `None` for a layer that has asked to hear nothing.
    pub fn layer_input(&self, layer: NodeId) -> Option<&LayerInput> {
        self.get(layer)?.layer_input.as_deref()
    }

    pub(super) fn tell_layer_touch(
        &self,
        layer: NodeId,
        phase: TouchPhase,
        touch: TouchId,
    ) -> Option<Operation> {
        let at = self.get(touch)?.location;
        let handler = self.layer_input(layer)?.touch_handler?;
        Some(Operation::call(handler, [phase.name().into(), at.x.into(), at.y.into()]))
    }

    pub(super) fn tell_layer_touches(
        &self,
        layer: NodeId,
        phase: TouchPhase,
        touches: Vec<Touch>,
    ) -> Option<Operation> {
        let triples = touches.iter().flat_map(|touch| {
            [touch.location.x.into(), touch.location.y.into(), touch.number.into()]
        });
        let handler = self.layer_input(layer)?.touch_handler?;
        Some(Operation::call(handler, [phase.name().into(), Arg::List(triples.collect())]))
    }

    pub(super) fn tell_layer_key(&self, layer: NodeId, code: i32) -> Option<Operation> {
        let back = if self.quirks.escape_is_back_key { ESCAPE } else { BACKSPACE };
        let name = match code {
            _ if code == back => "backClicked",
            MENU => "menuClicked",
            _ => return None,
        };
        Some(Operation::call(self.layer_input(layer)?.keypad_handler?, [name.into()]))
    }
}

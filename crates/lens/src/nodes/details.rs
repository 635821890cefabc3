//! All about one node: its transform, who keeps it alive, and what will call it back.

use engine::nodes::controls::MenuItem;
use engine::systems::actions::ActionId;
use engine::systems::events::{Responder, Topic};
use engine::systems::quick::NodeEvent;
use engine::{Handler, Holder, Node, NodeId, UpdateListener};
use lua::Value;
use project::message;
use serde::Serialize;
use tsify::Tsify;

use super::facts::PropertyView;
use super::scope::{NodeName, Scope, figure};
use crate::libraries::is_users_own;
use crate::model::{Names, clip};
use crate::places::Place;

/// The most listeners, timers or actions that are listed.
const MAX_LISTED: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct NodeDetails {
    pub name: NodeName,
    /// The variable or field that it was put in, and the call that made it.
    pub variable: Option<String>,
    pub making: Option<Place>,
    /// A global or a field that holds it now.
    pub field: Option<String>,
    pub facts: Vec<PropertyView>,
    /// 0 for a node that has been freed, of which no more is known.
    pub references: u32,
    /// Whose references those are.
    pub holders: Vec<String>,
    pub listeners: Vec<Attachment>,
    pub timers: Vec<Attachment>,
    pub actions: Vec<Attachment>,
}

/// A listener, a timer or an action.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Attachment {
    pub text: String,
    /// The function that it calls.
    pub place: Option<Place>,
}

impl Scope<'_> {
    pub fn details(self, serial: u32) -> Option<NodeDetails> {
        let id = self.find_ever(serial)?;
        let node = self.engine.get(id);
        Some(NodeDetails {
            name: self.name(id.erased()),
            variable: self.variable(id),
            making: self.making(id).and_then(Place::of),
            field: Names(self.lua).field_holding_object(id.erased()),
            facts: self.facts(id),
            references: self.engine.objects.references(id),
            holders: node.map_or_else(Vec::new, |node| self.holders(id, node)),
            listeners: node.map_or_else(Vec::new, |node| self.listeners(id, node)),
            timers: node.map_or_else(Vec::new, |node| self.timers(id, node)),
            actions: self.actions(id),
        })
    }

    /// The references that the engine can account for. The rest are a script's or another object's.
    fn holders(self, id: NodeId, node: &Node) -> Vec<String> {
        let engine = self.engine;
        let parent = node.parent().map(|parent| (Holder::Object(parent.erased()), 1));
        let known = parent.into_iter().chain([
            (Holder::Director, engine.director.references_to(id)),
            (Holder::ActionManager, u32::from(engine.actions.count_on(id) > 0)),
            (Holder::Pool, engine.objects.autoreleases(id)),
        ]);
        let mut rest = engine.objects.references(id);
        let mut holders = Vec::new();
        for (holder, count) in known {
            rest = rest.saturating_sub(count);
            holders.push((self.holder(holder), count));
        }
        holders.push((
            message!("retain(), or another object", "retain() 或其他对象").text(self.language),
            rest,
        ));
        let counted = |(name, count): (String, u32)| {
            if count > 1 {
                message!("{name}: {count} references", "{name}：{count} 个引用").text(self.language)
            } else {
                name
            }
        };
        holders.into_iter().filter(|&(_, count)| count > 0).map(counted).collect()
    }

    fn listeners(self, id: NodeId, node: &Node) -> Vec<Attachment> {
        let quick = self.engine.quick(id).map_or(&[][..], |quick| quick.listeners()).iter();
        let quick = quick.map(|listener| (event_name(listener.event), Some(listener.handler)));
        let native = self.engine.listeners_of(id).into_iter().filter_map(|listener| {
            let listener = self.engine.get(listener)?;
            let handler = match listener.responder {
                Responder::Script(handlers) => handlers.into_iter().flatten().next(),
                Responder::Layer(_) => self.engine.layer_input(id)?.touch_handler,
                Responder::Quick | Responder::Class(_) => None,
            };
            Some((self.topic_name(listener.topic()), handler))
        });
        let own = [
            ("registerScriptHandler", node.script_handler()),
            ("registerScriptTapHandler", node.state::<MenuItem>().and_then(|item| item.handler)),
        ];
        let own = own
            .into_iter()
            .filter(|(_, handler)| handler.is_some())
            .map(|(name, handler)| (name.to_owned(), handler));
        let all = own.chain(quick).chain(native).take(MAX_LISTED);
        all.map(|(text, handler)| self.attachment(text, handler)).collect()
    }

    fn topic_name(self, topic: &Topic) -> String {
        let class = self.host.display_name(topic.class());
        match topic {
            Topic::Custom(name) => format!("{class} \"{}\"", clip(name.as_bytes())),
            _ => class,
        }
    }

    /// Its own update, and the global timers whose functions refer to it.
    fn timers(self, id: NodeId, node: &Node) -> Vec<Attachment> {
        let language = self.language;
        let update = node.update_listener().map(|listener| {
            let text = if self.engine.is_update_paused(id) {
                message!("update in every frame (paused)", "每帧更新（已暂停）").text(language)
            } else {
                message!("update in every frame", "每帧更新").text(language)
            };
            self.attachment(
                text,
                if let UpdateListener::Script(handler) = listener { Some(handler) } else { None },
            )
        });
        let refers_to_node = |handler: Handler| {
            let closure = Value::from_bits(handler.0).as_closure();
            let mut upvalues = closure.into_iter().flat_map(|closure| self.lua.upvalues(closure));
            upvalues.any(|(_, value)| bindings::object_of(self.lua, value) == Some(id.erased()))
        };
        let timers = self.engine.timers.iter().filter(|&(handler, _)| refers_to_node(handler));
        let timers = timers.map(|(handler, interval)| {
            let seconds = figure(interval);
            let text = message!(
                "global timer, every {seconds} s; it outlives the node",
                "全局定时器，每 {seconds} 秒；不随节点销毁"
            )
            .text(language);
            self.attachment(text, Some(handler))
        });
        update.into_iter().chain(timers).take(MAX_LISTED).collect()
    }

    fn actions(self, id: NodeId) -> Vec<Attachment> {
        let running = self.engine.actions.running_on(id).take(MAX_LISTED);
        let describe = |action: ActionId| {
            let (title, action) = (self.title(action), self.engine.get(action)?);
            let (elapsed, duration) = (figure(action.elapsed()), figure(action.duration));
            let text = match action.duration {
                0.0 => title,
                _ => message!(
                    "{title}, {elapsed} of {duration} s",
                    "{title}，{elapsed} / {duration} 秒"
                )
                .text(self.language),
            };
            Some(Attachment { text, place: None })
        };
        running.filter_map(describe).collect()
    }

    fn attachment(self, text: String, handler: Option<Handler>) -> Attachment {
        let function = handler.map(|handler| Value::from_bits(handler.0));
        Attachment { text, place: function.and_then(|function| self.place_of(function)) }
    }

    /// A framework wrapper, such as `handler(self, self.onTouch)`, stands for the function inside.
    pub(super) fn place_of(self, function: Value) -> Option<Place> {
        let closure = function.as_closure()?;
        let wrapped = self.lua.upvalues(closure).filter_map(|(_, value)| value.as_closure());
        let place = |closure| Place::of_function(self.lua.proto(closure));
        let is_users = |closure: &_| is_users_own(&self.lua.proto(*closure).chunk);
        place([closure].into_iter().chain(wrapped).find(is_users).unwrap_or(closure))
    }
}

fn event_name(event: NodeEvent) -> String {
    const NAMES: [&str; 7] = [
        "NODE_EVENT",
        "NODE_ENTER_FRAME_EVENT",
        "NODE_TOUCH_EVENT",
        "NODE_TOUCH_CAPTURE_EVENT",
        "MENU_ITEM_CLICKED_EVENT",
        "ACCELERATE_EVENT",
        "KEYPAD_EVENT",
    ];
    NAMES.get(event.0 as usize).map_or_else(|| event.0.to_string(), |name| format!("cc.{name}"))
}

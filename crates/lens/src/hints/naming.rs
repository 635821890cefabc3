//! What a hint calls a node, when no variable that holds it is at hand.

use lua::{Location, Machine};
use project::{Message, message};
use runtime::Monitor;

use crate::source::{Path, assigned_name};

/// The variable that the node was put in when it was made, or else its class.
pub fn variable_of(lua: &Machine, node: engine::NodeId) -> Message {
    let Some(lane) = Monitor::of(lua).journal.lane(node) else {
        return message!("a node", "一个节点");
    };
    let made_at = lane.marks.first().and_then(|mark| mark.location.as_ref());
    made_at.and_then(assigned_name).map(|name| Message::verbatim(&name)).unwrap_or_else(|| {
        let class = lane.class.as_deref().unwrap_or(lane.native_class);
        message!("a {class}", "一个 {class}")
    })
}

/// The `hero` of `hero:runAction(…)`.
pub fn receiver_in(call: &Location) -> Message {
    let receiver = Path::starting(call).and_then(|path| path.0.split_once(':'));
    let receiver = receiver.map(|(name, _)| name).filter(|name| !name.starts_with("cc."));
    receiver.map_or_else(|| message!("This node", "这个节点"), Message::verbatim)
}

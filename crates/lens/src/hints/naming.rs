//! What a hint calls a node, when no variable that holds it is at hand.

use lua::{Location, Machine};
use project::{Message, message};
use runtime::Monitor;

use crate::source::{Kind, Path, Tokens};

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

/// The `b` of `local a, b = f(), g()`, given the place of `g()`.
fn assigned_name(value: &Location) -> Option<String> {
    let tokens = Tokens::of(&value.chunk);
    let index = Some(tokens.index_at(value.span.start)).filter(|&it| it < tokens.list.len())?;
    let before: Vec<_> = tokens.unnested(tokens.line_start(index)..index + 1).collect();
    let sign = before.iter().rposition(|&it| tokens.text(it, 0) == "=")?;
    (before.last() == Some(&index) && matches!(tokens.text(index, -1), "=" | ",")).then_some(())?;
    let position = before[sign..].iter().filter(|&&it| tokens.text(it, 0) == ",").count();
    let mut targets = before[..sign].split(|&it| tokens.text(it, 0) == ",");
    let &name = targets.nth(position)?.last().filter(|&&it| tokens.list[it].kind == Kind::Name)?;
    let is_field = tokens.text(name, -1) == ".";
    Some(tokens.spelling(name.saturating_sub(if is_field { 2 } else { 0 })..name + 1))
}

/// The `hero` of `hero:runAction(…)`.
pub fn receiver_in(call: &Location) -> Message {
    let receiver = Path::starting(call).and_then(|path| path.0.split_once(':'));
    let receiver = receiver.map(|(name, _)| name).filter(|name| !name.starts_with("cc."));
    receiver.map_or_else(|| message!("This node", "这个节点"), Message::verbatim)
}

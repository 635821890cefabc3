//! A node that has `onEnter` or `onExit`, and enters the scene with nobody listening.

use bindings::EngineHost;
use engine::{Generation, LifeEvent, Lifecycle, NodeId};
use lua::{Location, Machine, Owner, Proto, Value};
use project::message;
use runtime::{JournalEvent, Mark, Monitor};

use crate::hints::edit::{Edit, add_at_start, write};
use crate::hints::findings::Findings;
use crate::hints::hint::Hint;
use crate::hints::scripts::{is_framework_copy, scripts_mentioning};
use crate::hints::site::Site;
use crate::model::ObjectModel;
use crate::source::{Heading, Tokens};

/// The methods that turn a node's events on or off.
const SWITCHES: [&str; 4] =
    ["setNodeEventEnabled", "enableNodeEvents", "registerScriptHandler", "onNodeEvent"];

/// Calls that remove nodes and clean them up, each with one that only removes them.
const REMOVALS: [(&str, &str); 5] = [
    ("removeFromParent", "removeFromParent"),
    ("removeSelf", "removeFromParent"),
    ("removeFromParentAndCleanup", "removeFromParentAndCleanup"),
    ("removeAllChildren", "removeAllChildrenWithCleanup"),
    ("removeAllChildrenWithCleanup", "removeAllChildrenWithCleanup"),
];

pub fn examine(lua: &Machine, node: NodeId) -> Option<Hint> {
    let (objects, peer) = (ObjectModel(lua), Value::from(bindings::peer_of(lua, node.erased())?));
    let own_method = |name| {
        objects.code(objects.field(peer, name)?).filter(|code| code.chunk.owner == Owner::Project)
    };
    let (name, method) =
        ["onEnter", "onExit"].into_iter().find_map(|it| Some((it, own_method(it)?)))?;
    let (heading, host) = (Heading::of(method).location(), lua.host::<EngineHost>());
    if Findings::of(lua).hints.iter().any(|it| it.is_at("node-events-off", &heading)) {
        return None;
    }

    let marks = Monitor::of(lua).journal.lane(node).map_or(&[][..], |lane| &lane.marks);
    let last =
        |event| marks.iter().rfind(|it| it.event == JournalEvent::Engine(LifeEvent::Heard(event)));
    // quick keeps its listener's handle until the program turns the events off.
    let is_switched_on = objects.own_field(peer, "__node_event_handle__").is_some();
    if let Some(cleanup) = last(Lifecycle::Cleanup).filter(|_| is_switched_on) {
        return host
            .engine
            .quirks
            .cleanup_removes_node_listeners
            .then(|| lost_on_cleanup(lua, name, cleanup))?;
    }

    let switches = |code: &Proto| SWITCHES.iter().any(|name| objects.mentions(code, name));
    let constructor = own_method("ctor");
    // A node that has been in a scene before was looked at then, and so has had its events since.
    let were_on =
        is_switched_on || last(Lifecycle::Exit).is_some() || constructor.is_some_and(switches);
    // For `onExit`, it is soon enough to turn them on once the node has been added.
    let may_follow =
        name == "onExit" && Site::all(lua).any(|site| site.code().is_some_and(switches));
    if were_on || may_follow || is_called_by_hand(lua, name) {
        return None;
    }
    let switch = match host.engine.generation {
        Generation::Cocos3 => "self:enableNodeEvents()",
        _ => "self:setNodeEventEnabled(true)",
    };
    let text = message!(
        "A node with this {name} has entered the scene, but its node events are off, so {name} is never called. Turn them on in the constructor with {switch}.",
        "带有这个 {name} 的节点已经进入场景，但它的节点事件没有打开，所以 {name} 不会被调用。请在构造函数里用 {switch} 打开。",
    );
    let edit = constructor.map(|code| add_at_start(Heading::of(code), switch));
    Some(Hint::new("node-events-off", heading, text).with_edits(edit))
}

fn lost_on_cleanup(lua: &Machine, method: &str, cleanup: &Mark) -> Option<Hint> {
    let (at, text) = match &cleanup.location {
        Some(at) => (
            at.clone(),
            message!(
                "This call cleaned a node up, and quick 3.3 then drops all of that node's listeners. The node has been added again, but its {method} is no longer called. To use a node again, remove it without a cleanup, by passing false.",
                "这次调用清理（cleanup）了一个节点，quick 3.3 会随之丢弃它的所有监听器。这个节点后来又被加入了场景，但它的 {method} 不会再被调用。要再次使用节点，请在移除时传入 false，不做清理。",
            ),
        ),
        None => (
            Site::innermost(lua)?.location,
            message!(
                "A node that is added here was cleaned up with its old scene, and quick 3.3 then drops all of a node's listeners. So its {method} is no longer called. Take it out of the old scene first, with removeFromParent(false).",
                "这里加入的节点已经随原来的场景一起被清理（cleanup），quick 3.3 会随之丢弃它的所有监听器，所以它的 {method} 不会再被调用。请先用 removeFromParent(false) 把它从原来的场景里取出。",
            ),
        ),
    };
    let edit = without_cleanup(&at);
    Some(Hint::new("listeners-lost-on-cleanup", at, text).with_edits(edit))
}

/// The edit that makes a call that removes nodes leave them their listeners.
fn without_cleanup(at: &Location) -> Option<Edit> {
    let call = str::from_utf8(at.chunk.text(at.span)).ok()?;
    let (_, tail) = call.rsplit_once(':')?;
    let (method, arguments) = tail.strip_suffix(')')?.split_once('(')?;
    let gentle = match REMOVALS.into_iter().find(|(name, _)| *name == method) {
        Some((_, gentle)) => format!("{gentle}(false)"),
        None if method.starts_with("removeChild") => {
            format!("{method}({}, false)", arguments.strip_suffix(", true").unwrap_or(arguments))
        }
        None => return None,
    };
    Some(write(at, at.span.end - tail.len() as u32, at.span.end, &gentle))
}

/// Whether some script calls a method of this name itself, other than on a parent class.
fn is_called_by_hand(lua: &Machine, name: &str) -> bool {
    // A project's copy of the framework calls it too, but only once the events are on.
    let mut own =
        scripts_mentioning(lua, name).filter(|chunk| !chunk.path().is_some_and(is_framework_copy));
    own.any(|chunk| {
        let tokens = Tokens::of(&chunk);
        tokens.indices().filter(|&index| tokens.has_at(index, &[":", name, "("])).any(|colon| {
            let mut separators = (0..).map(|names| tokens.text(colon, -2 * names));
            let before_path = separators.find(|text| !matches!(*text, "." | ":"));
            before_path != Some("function") && tokens.text(colon, -1) != "super"
        })
    })
}

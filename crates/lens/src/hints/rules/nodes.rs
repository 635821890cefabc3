//! Mistakes about the lives of nodes.

use bindings::EngineHost;
use engine::{Holder, LifeEvent, Node, ObjectId};
use lua::{DecodedInstruction, Location, Machine, Value};
use project::{Message, message};
use runtime::{JournalEvent, Mark, Monitor};

use crate::hints::findings::current_frame;
use crate::hints::hint::Hint;
use crate::hints::history::{self, FreeRecord};
use crate::hints::naming::variable_of;
use crate::hints::scripts::{file_and_line, shown};
use crate::hints::site::{Miss, Site};
use crate::model::Names;

/// How many calls are searched for a freed object.
const MAX_CALLS_SEARCHED: usize = 16;

/// The words in which the engine and the framework refuse a freed object.
const REFUSALS: [&str; 4] =
    ["invalid 'cobj'", "invalid 'self'", "must be non-nil", "target is not"];

/// Explains an error that a freed object has caused.
pub fn freed(
    site: &Site,
    instruction: &DecodedInstruction,
    message: &str,
    miss: Option<&Miss>,
) -> Option<Hint> {
    let (name, value) = match miss {
        Some(miss) => (miss.holder_text.clone(), miss.holder),
        None if REFUSALS.iter().any(|words| message.contains(words)) => {
            freed_operand(site, instruction)?
        }
        None => return None,
    };
    let host = site.lua.host::<EngineHost>();
    let id = freed_id(site.lua, value)?;
    let record = history::free_record(site.lua, id);
    let marks = Monitor::of(site.lua).journal.lane(id.cast()).map_or(&[][..], |lane| &lane.marks);
    let how = how_it_was_freed(record, marks);
    // A timer whose own callback has just freed the object has not outlived it.
    let is_fresh = marks.last().is_some_and(|mark| mark.frame == current_frame(site.lua))
        && record.and_then(|it| it.location.as_ref()).is_some_and(|at| is_in_progress(site, at));
    let timer = host.engine.timers.firing().and_then(|id| history::origin_of_timer(site.lua, id));
    if let Some(scheduled) =
        timer.filter(|_| !is_fresh && !record.is_some_and(|record| record.was_young))
    {
        let used_at = file_and_line(&site.location);
        let text = message!([how]
            "This timer belongs to no node, so it went on after {name} was freed, and then used it ({used_at}). {how} Unschedule the timer when the node exits, or use the node's own schedule or performWithDelay.",
            "这个定时器不属于任何节点，所以 {name} 被释放后它仍在运行，并且又用到了它（{used_at}）。{how}请在节点退出时取消定时器，或者改用节点自己的 schedule 或 performWithDelay。",
        );
        return Some(Hint::new("timer-outlives-node", scheduled.clone(), text));
    }
    let text = message!([how]
        "{name} has been freed, and its Lua fields went with it: a Lua variable does not keep an engine object alive. {how}",
        "{name} 已经被释放，它的 Lua 字段也随之消失：Lua 变量留不住引擎对象。{how}",
    );
    Some(Hint::new("freed-node", site.location.clone(), text))
}

/// Whether a place lies in one of the functions that are running.
fn is_in_progress(site: &Site, at: &Location) -> bool {
    Site::all(site.lua).filter_map(|site| site.code()).any(|code| {
        code.chunk.name == at.chunk.name && (code.first_line..=code.last_line).contains(&at.line)
    })
}

fn freed_id(lua: &Machine, value: Value) -> Option<ObjectId> {
    let objects = &lua.host::<EngineHost>().engine.objects;
    bindings::object_of(lua, value).filter(|&id| id.serial() > 0 && !objects.is_alive(id))
}

/// A freed object that was passed to the failed call, with its name in the source.
fn freed_operand(site: &Site, instruction: &DecodedInstruction) -> Option<(String, Value)> {
    let inner_calls = site
        .lua
        .calls()
        .take(MAX_CALLS_SEARCHED)
        .take_while(|it| it.function() != site.level.function());
    let within = inner_calls.flat_map(|call| call.locals().map(|(_, value)| value));
    let mut passed =
        instruction.operands.iter().copied().filter(|_| site.is_innermost).chain(within);
    let value = passed.find(|&value| freed_id(site.lua, value).is_some())?;
    let variable = site.variables().filter(|&(_, held)| held == value).last();
    let field = || {
        let index = instruction.operands.iter().position(|&it| it == value)?;
        let at = site.level.operand(instruction, index)?.read?.location;
        Some(shown(at.chunk.text(at.span)))
    };
    let name = field().or_else(|| Some(shown(variable?.0)));
    Some((name.or_else(|| Names(site.lua).native_class_of(value))?, value))
}

fn how_it_was_freed(record: Option<&FreeRecord>, marks: &[Mark]) -> Message {
    if let Some(FreeRecord { location: Some(at), .. }) = record {
        let at = file_and_line(at);
        return message!(
            "Its last reference was released at {at}.",
            "它的最后一个引用是在 {at} 释放的。"
        );
    }
    // The frame that makes an object holds it to its end, so the cause may lie before the free.
    let mut events = marks.iter().rev().filter_map(|mark| match mark.event {
        JournalEvent::Engine(LifeEvent::Released(Holder::Pool, _)) => None,
        JournalEvent::Engine(event @ (LifeEvent::Released(..) | LifeEvent::Removed(_))) => {
            Some((event, mark.location.as_ref().map(file_and_line)))
        }
        _ => None,
    });
    let is_young = record.is_some_and(|record| record.was_young);
    match (events.next(), events.next()) {
        (
            Some((LifeEvent::Released(Holder::Object(holder), _), _)),
            Some((LifeEvent::Removed(parent), Some(at))),
        ) if holder == parent.erased() => message!(
            "It was removed from its parent at {at}, and nothing had retained it.",
            "它在 {at} 被从父节点移除，而且没有被 retain。",
        ),
        (Some((LifeEvent::Released(Holder::Script, _), Some(at))), _) => message!(
            "It was released at {at}, and nothing else held it when that frame ended.",
            "它在 {at} 被 release，到那一帧结束时已经没有别的持有者。",
        ),
        (Some((LifeEvent::Released(Holder::Object(_), _), _)), _) if is_young => message!(
            "It went with the node that held it, which was itself freed at the end of the frame that made it.",
            "持有它的节点在创建它的那一帧结束时被释放了，它也随之释放。",
        ),
        (None, _) if is_young && !marks.is_empty() => message!(
            "It was not added to the scene, or retained, by the end of the frame that made it.",
            "到创建它的那一帧结束时，它既没有被加入场景，也没有被 retain。",
        ),
        _ if is_young => message!(
            "Nothing was holding it at the end of the frame that made it. To keep it for later, retain it.",
            "到创建它的那一帧结束时，没有任何东西持有它。要留到以后再用，请 retain 它。",
        ),
        _ => message!(
            "It lost its last owner, as a node does when it is removed or its scene is replaced.",
            "它失去了最后一个持有者，节点被移除或所在场景被替换时就会这样。",
        ),
    }
}

/// Explains the engine's refusal to give a node a second parent.
pub fn added_twice(site: &Site, instruction: &DecodedInstruction, message: &str) -> Option<Hint> {
    message.contains("child already added").then_some(())?;
    let (lua, engine) = (site.lua, &site.lua.host::<EngineHost>().engine);
    let first = if site.callee_name() == "addTo" { 1 } else { 2 };
    let (index, child, parent) = (first..instruction.operands.len()).find_map(|index| {
        let child = bindings::object_of(lua, instruction.operands[index])?.cast::<Node>();
        Some((index, child, engine.parent(child)?))
    })?;
    let marks = &Monitor::of(lua).journal.lane(child)?.marks;
    let added =
        marks.iter().rfind(|it| it.event == JournalEvent::Engine(LifeEvent::Added(parent)))?;
    let (since, parent) = (file_and_line(added.location.as_ref()?), variable_of(lua, parent));
    let child = site
        .name_of(instruction, index)
        .map_or_else(|| variable_of(lua, child), |it| Message::verbatim(&it));
    let text = message!([child, parent]
        "A node has only one parent, and {child} was added to {parent} at {since}. To show two, make a second node. To move this one, retain it, call removeFromParent(false), add it, and release it.",
        "一个节点只能有一个父节点，而 {child} 已经在 {since} 加到了 {parent} 上。要显示两个，请再创建一个节点；要移动它，请依次 retain、removeFromParent(false)、添加、release。",
    );
    Some(Hint::new("child-added-twice", site.location.clone(), text))
}

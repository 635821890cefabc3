//! Actions that do not run when they should, or run when they should not.

use bindings::{EngineHost, object_of};
use engine::systems::actions::{ActionId, Kind};
use engine::{Engine, Holder, LifeEvent, NodeId};
use lua::{DecodedInstruction, InstructionKind, Location, Machine, Value};
use project::message;
use runtime::{JournalEvent, Monitor};

use crate::actions::{MAX_PARTS, parts};
use crate::hints::edit::write;
use crate::hints::hint::Hint;
use crate::hints::naming::receiver_in;
use crate::hints::notes::Notes;
use crate::hints::scripts::shown;
use crate::hints::site::Site;
use crate::source::Tokens;

/// How many frames a node with an action has to enter a scene, and how often that is checked.
const FRAMES_OF_GRACE: u32 = 30;
const FRAMES_BETWEEN_CHECKS: u32 = 15;

/// A pause of a node that was not running.
#[derive(Clone)]
pub struct EarlyPause {
    node: NodeId,
    name: String,
    location: Location,
}

pub fn examine(site: &Site, instruction: &DecodedInstruction, notes: &mut Notes) -> Option<Hint> {
    let engine = &site.lua.host::<EngineHost>().engine;
    let id = |value: Value| {
        object_of(site.lua, value).filter(|_| instruction.kind == InstructionKind::Call)
    };
    let last = id(*instruction.operands.last()?)?;
    match site.callee_name() {
        "runAction" => {
            return shared(site, engine, id(*instruction.operands.get(1)?)?.cast(), last.cast());
        }
        "pause" | "pauseTarget" | "pauseSchedulerAndActions" => {
            let node: NodeId = last.cast();
            notes.early_pauses.take(|it| it.node == node);
            engine.get(node).filter(|it| !it.is_running())?;
            let name = site.name_of(instruction, instruction.operands.len() - 1)?;
            notes.early_pauses.add(EarlyPause { node, name, location: site.location.clone() });
        }
        name if name.starts_with("resume") => {
            notes.early_pauses.take(|it| it.node == last.cast());
        }
        _ => {}
    }
    None
}

/// Whether this place must miss no pass, since any of them may end an early pause.
pub fn awaits_resume(site: &Site, notes: &Notes) -> bool {
    let may_end_one = |name: &str| name.starts_with("resume") || name.starts_with("pause");
    notes.early_pauses.iter().next().is_some() && may_end_one(site.callee_name())
}

fn shared(site: &Site, engine: &Engine, node: NodeId, root: ActionId) -> Option<Hint> {
    parts(engine, root).into_iter().find(|&part| {
        let Some(action) = engine.get(part) else { return false };
        // A wait or an instant action is none the worse for being a part of two others.
        let has_progress = part == root && action.duration > 0.0
            || matches!(action.kind, Kind::Tween(_) | Kind::Forever(_));
        let is_busy = |other| {
            engine
                .actions
                .running_on(other)
                .take(MAX_PARTS)
                .any(|it| parts(engine, it).contains(&part))
        };
        has_progress && action.target.is_some_and(|other| other != node && is_busy(other))
    })?;
    let (at, tokens) = (&site.location, Tokens::of(&site.location.chunk));
    let argument = tokens.call_parts(tokens.range_of(at.span))?.1.pop()?;
    let span = tokens.location(argument.start, argument.end - 1).span;
    let source = str::from_utf8(at.chunk.text(span)).ok()?;
    let action = shown(source.as_bytes());
    let text = message!(
        "{action}, or a part of it, is still running on another node. An action has only one target, so it now leaves that node for this one. Give each node an action of its own.",
        "{action}（或它的一部分）还在另一个节点上运行。一个动作只有一个目标，所以它现在丢下那个节点，转到了这个节点上。请给每个节点各自的动作。",
    );
    let edit = write(at, span.start, span.end, &format!("{source}:clone()"));
    Some(Hint::new("action-shared", at.clone(), text).with_edits([edit]))
}

/// A node that was paused off the stage, and has entered since with something to run.
pub fn undone_pause(lua: &Machine, notes: &mut Notes) -> Option<Hint> {
    let engine = &lua.host::<EngineHost>().engine;
    while notes.early_pauses.take(|it| !engine.objects.is_alive(it.node)).is_some() {}
    let EarlyPause { node, name, location } =
        notes.early_pauses.take(|it| engine.is_running(it.node))?;
    let is_busy = engine.actions.count_on(node) > 0
        || engine.get(node)?.update_listener().is_some() && !engine.is_update_paused(node);
    let text = message!(
        "{name} was paused before it was in the running scene. Entering the scene resumes a node, so the pause has been undone. Pause it after it has entered, as in its onEnter.",
        "{name} 在进入正在运行的场景之前就被暂停了。节点进入场景时会被恢复，所以这次暂停失效了。请在它进入场景之后再暂停，例如在它的 onEnter 里。",
    );
    (is_busy && !engine.get(node)?.listeners_paused)
        .then(|| Hint::new("pause-undone-by-enter", location, text))
}

/// A node that has never had a parent, and that only its waiting actions keep alive.
pub fn off_stage(lua: &Machine, frame: u32) -> Option<Hint> {
    let engine = &lua.host::<EngineHost>().engine;
    let targets = frame.is_multiple_of(FRAMES_BETWEEN_CHECKS).then(|| engine.actions.targets())?;
    // With no scene at all, there is more to say than this.
    engine.running_scene()?;
    let mut waiting = targets
        .into_iter()
        .filter(|&it| engine.objects.references(it) == 1 && !engine.is_running(it));
    let at = waiting.find_map(|node| {
        let marks = &Monitor::of(lua).journal.lane(node)?.marks;
        let has = |test: fn(LifeEvent) -> bool| {
            marks.iter().rfind(|it| matches!(it.event, JournalEvent::Engine(event) if test(event)))
        };
        let start = has(|it| matches!(it, LifeEvent::Retained(Holder::ActionManager, _)))?;
        let is_due = (FRAMES_OF_GRACE..FRAMES_OF_GRACE + FRAMES_BETWEEN_CHECKS)
            .contains(&(frame - start.frame));
        let was_placed =
            has(|it| matches!(it, LifeEvent::Added(_) | LifeEvent::Heard(_))).is_some();
        start.location.clone().filter(|_| is_due && !was_placed)
    })?;
    let node = receiver_in(&at);
    let text = message!([node]
        "{node} is in no scene, and a node's actions wait until it is in the running one. So this action has not begun. Add the node to the scene.",
        "{node} 不在任何场景里，而节点的动作要等它进入正在运行的场景才会执行，所以这个动作一直没有开始。请把节点加入场景。",
    );
    Some(Hint::new("action-off-stage", at, text))
}

//! Clones of a widget that is cloned by calling its constructor again.
//!
//! A program that knows the pitfall sets the clone right. So the hint waits for the frame's end.

use bindings::EngineHost;
use engine::nodes::label::Label;
use engine::{Node, NodeId};
use lua::{DecodedInstruction, InstructionKind, Location, Machine, Text};
use project::message;

use crate::hints::hint::Hint;
use crate::hints::notes::Notes;
use crate::hints::scripts::shown;
use crate::hints::site::Site;
use crate::model::ObjectModel;

/// How many nodes of a cloned tree are looked at.
const MAX_CLONED_NODES: usize = 64;

/// The cloning of a widget that no longer shows the text or image that it was `given`.
#[derive(Clone)]
pub struct StaleClone {
    location: Location,
    given: Text,
    /// The newest node before the clone.
    after: NodeId,
}

/// Notes a `clone()` of such a widget, or of a node that holds one.
pub fn observe(site: &Site, instruction: &DecodedInstruction, notes: &mut Notes) -> Option<Hint> {
    let is_clone = instruction.kind == InstructionKind::Call && site.text().ends_with(b":clone()");
    let root = bindings::object_of(site.lua, *instruction.operands.get(1).filter(|_| is_clone)?)?;
    let engine = &site.lua.host::<EngineHost>().engine;
    let given = engine.uncharged(|engine| {
        let mut nodes = engine.subtree(root.cast::<Node>()).take(MAX_CLONED_NODES);
        nodes.find_map(|id| outdated_argument(site.lua, id))
    })?;
    let (location, after) = (site.location.clone(), engine.objects.nodes().max()?);
    notes.stale_clones.add(StaleClone { location, given, after });
    None
}

/// A clone of this frame's that has been left as it came.
pub fn left_stale(lua: &Machine, notes: &mut Notes) -> Option<Hint> {
    let engine = &lua.host::<EngineHost>().engine;
    let is_left = |StaleClone { given, after, .. }: &StaleClone| {
        let mut newer = engine.objects.nodes().filter(|id| id > after);
        newer.all(|id| outdated_argument(lua, id).as_ref() != Some(given))
    };
    let clones: Vec<_> = std::iter::from_fn(|| notes.stale_clones.take(|_| true)).collect();
    let StaleClone { location, given, .. } = clones.into_iter().rfind(is_left)?;
    let old = shown(&given);
    let text = message!(
        "A cc.ui widget is cloned by calling its constructor again with the first arguments. So the clone has \"{old}\", and not what the widget has been given since. Set that on the clone too.",
        "cc.ui 控件的克隆是用最初的参数再调用一次构造函数。所以克隆出来的是“{old}”，而不是后来设置的内容。请对克隆再设置一次。",
    );
    Some(Hint::new("clone-replays-arguments", location, text))
}

/// The text or image that a widget was made with, if it now shows another.
fn outdated_argument(lua: &Machine, id: NodeId) -> Option<Text> {
    let (heap, engine) = (&lua.heap, &lua.host::<EngineHost>().engine);
    let arguments = heap.field(bindings::peer_of(lua, id.erased())?, "args_");
    let (first, node) = (*heap[arguments.as_table()?].items().first()?, engine.get(id)?);
    let given = &heap[ObjectModel(lua).own_field(first, "text").unwrap_or(first).as_string()?];
    let old = String::from_utf8_lossy(given);
    let is_changed = match (node.state::<Label>(), node.sprite()) {
        (Some(label), _) => label.string() != old,
        (_, Some(sprite)) => match old.strip_prefix('#') {
            Some(name) => *engine.get(engine.cached_frame(name)?)? != sprite.frame,
            None => {
                // The placeholder for a missing image has a name of its own.
                let texture = engine.get(sprite.frame.texture)?;
                !texture.missing && !texture.image.name.ends_with(old.rsplit('/').next()?)
            }
        },
        _ => false,
    };
    is_changed.then(|| given.clone())
}

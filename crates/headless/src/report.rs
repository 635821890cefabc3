//! A run and its scene, as `moonlens run --json` prints them.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::fixes::{FixRecord, Trials};
use super::names::Names;
use super::stage;
use crate::bindings::{self, Entry, EntryKind};
use crate::engine::{Affine, Engine, Node, NodeId, Rect};
use crate::lua::Location;
use crate::playback::World;

/// serde writes nested records by recursion, and a tree can be deeper than any stack. So a subtree
/// is written ahead of its ancestors at every so many levels.
const MAX_NESTED_RECORDS: usize = 200;

#[derive(Serialize)]
struct Report<'a> {
    frames: u32,
    console: Vec<&'a str>,
    warnings: Vec<Remark<'a>>,
    missing: Vec<&'a str>,
    /// The same APIs, each with the place that first reached it.
    unsupported: Vec<Remark<'a>>,
    errors: Vec<Remark<'a>>,
    hints: Vec<Remark<'a>>,
    scene: Option<Subtree>,
}

#[derive(Serialize)]
struct Remark<'a> {
    /// Only a hint has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'static str>,
    message: &'a str,
    file: Option<&'a str>,
    line: Option<u32>,
    /// Only a hint can have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<FixRecord<'a>>,
}

impl<'a> Remark<'a> {
    fn new(message: &'a str, at: Option<&'a Location>) -> Self {
        let (file, line) = (at.and_then(|at| at.chunk.path()), at.map(|at| at.line));
        Remark { code: None, message, file, line, fix: None }
    }

    fn of_entry(entry: &'a Entry) -> Self {
        let code = entry.advice.as_ref().map(|advice| advice.code);
        Remark { code, ..Remark::new(&entry.text, entry.location.as_ref()) }
    }
}

pub fn json(world: &World, trials: &Trials) -> String {
    let (console, missing) = (&world.runtime().console, world.runtime().missing());
    let entries = |kind| console.log.entries().filter(move |entry| entry.kind == kind);
    let report = Report {
        frames: world.frame(),
        console: entries(EntryKind::Print).map(|entry| &*entry.text).collect(),
        warnings: entries(EntryKind::Warning).map(Remark::of_entry).collect(),
        missing: missing.iter().map(|it| &*it.name).collect(),
        unsupported: missing.iter().map(|it| Remark::new(&it.name, it.location.as_ref())).collect(),
        errors: console.errors.entries().map(Remark::of_entry).collect(),
        hints: console
            .hints
            .entries()
            .map(|it| Remark { fix: trials.record(it), ..Remark::of_entry(it) })
            .collect(),
        scene: world.engine().and_then(|engine| scene(world, engine)),
    };
    to_json(&report)
}

pub fn to_json(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record has only names for keys")
}

#[derive(Serialize)]
struct NodeRecord {
    #[serde(rename = "type")]
    native_class: String,
    class: Option<String>,
    text: Option<String>,
    visible: bool,
    /// World x, y, width and height.
    #[serde(rename = "box")]
    bounds: [f32; 4],
    children: Vec<Subtree>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Subtree {
    Record(NodeRecord),
    Written(Box<RawValue>),
}

/// A node whose children are being described.
struct Open {
    record: NodeRecord,
    transform: Affine,
    /// Those still to come, last first.
    pending: Vec<NodeId>,
}

impl Open {
    fn new(world: &World, id: NodeId, node: &Node, parent: Affine) -> Open {
        let (runtime, transform) = (world.runtime(), parent * node.transform());
        let class_of = |id: NodeId| runtime.engine.objects.class(id);
        let bounds = Rect::of_size(node.size).transformed(transform);
        let record = NodeRecord {
            native_class: runtime.display_name(class_of(id).unwrap_or_default()),
            class: bindings::peer_of(world.lua(), id.erased())
                .and_then(|peer| Names(world.lua()).class_above(peer)),
            text: runtime.engine.text_of(node),
            visible: node.visible,
            bounds: [bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height],
            children: Vec::new(),
        };
        // Every 3.x scene has a camera, which no program added and nobody sees.
        let children = node.children().filter(|&child| class_of(child) != Some("cc.Camera"));
        Open { record, transform, pending: children.rev().collect() }
    }
}

/// The running scene's tree. A transition's scenes come first among its children.
fn scene(world: &World, engine: &Engine) -> Option<Subtree> {
    let scenes = stage::scenes(engine);
    let (&running, others) = scenes.split_first()?;
    let mut root = Open::new(world, running, engine.get(running)?, Affine::IDENTITY);
    root.pending.extend(others.iter().rev());
    let mut path = vec![root];
    loop {
        let open = path.last_mut()?;
        if let Some(child) = open.pending.pop() {
            let parent = open.transform;
            path.extend(engine.get(child).map(|node| Open::new(world, child, node, parent)));
            continue;
        }
        let record = path.pop()?.record;
        let subtree = match (path.len() + 1) % MAX_NESTED_RECORDS {
            0 => Subtree::Written(to_raw_value(&record).ok()?),
            _ => Subtree::Record(record),
        };
        match path.last_mut() {
            Some(parent) => parent.record.children.push(subtree),
            None => return Some(subtree),
        }
    }
}

//! A run and its scene, as `moonlens run --json` prints them.

use serde::Serialize;

use super::names::Names;
use crate::bindings::{self, Entry, EntryKind};
use crate::engine::{Affine, NodeId, Rect};
use crate::lua::Location;
use crate::playback::World;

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
}

#[derive(Serialize)]
struct Remark<'a> {
    /// Only a hint has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'static str>,
    message: &'a str,
    file: Option<&'a str>,
    line: Option<u32>,
}

impl<'a> Remark<'a> {
    fn new(message: &'a str, at: Option<&'a Location>) -> Self {
        let (file, line) = (at.and_then(|at| at.chunk.path()), at.map(|at| at.line));
        Remark { code: None, message, file, line }
    }

    fn of_entry(entry: &'a Entry) -> Self {
        let code = entry.advice.as_ref().map(|advice| advice.code);
        Remark { code, ..Remark::new(&entry.text, entry.location.as_ref()) }
    }
}

pub fn json(world: &World) -> String {
    let (console, missing) = (&world.runtime().console, world.runtime().missing());
    let entries = |kind| console.log.entries().filter(move |entry| entry.kind == kind);
    let report = Report {
        frames: world.frame(),
        console: entries(EntryKind::Print).map(|entry| &*entry.text).collect(),
        warnings: entries(EntryKind::Warning).map(Remark::of_entry).collect(),
        missing: missing.iter().map(|it| &*it.name).collect(),
        unsupported: missing.iter().map(|it| Remark::new(&it.name, it.location.as_ref())).collect(),
        errors: console.errors.entries().map(Remark::of_entry).collect(),
        hints: console.hints.entries().map(Remark::of_entry).collect(),
    };
    format!("{},\"scene\":{}}}", left_open(&report), scene(world))
}

/// A record without its closing brace, for one more field to follow.
fn left_open(record: &impl Serialize) -> String {
    let mut json = serde_json::to_string(record).unwrap_or_default();
    json.pop();
    json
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
}

enum Part {
    Node(NodeId, Affine),
    Text(&'static str),
}

/// A tree can be deeper than any stack, so the nesting is written here, with no recursion.
fn scene(world: &World) -> String {
    let Some((engine, scene)) =
        world.engine().and_then(|engine| Some((engine, engine.running_scene()?)))
    else {
        return "null".to_owned();
    };
    let (mut json, mut parts) = (String::new(), vec![Part::Node(scene, Affine::IDENTITY)]);
    while let Some(part) = parts.pop() {
        let (id, parent) = match part {
            Part::Node(id, parent) => (id, parent),
            Part::Text(text) => {
                json += text;
                continue;
            }
        };
        let Some(node) = engine.get(id) else { continue };
        let transform = parent * node.transform();
        let bounds = Rect::of_size(node.size).transformed(transform);
        let record = NodeRecord {
            native_class: world
                .runtime()
                .display_name(engine.objects.class(id).unwrap_or_default()),
            class: bindings::peer_of(world.lua(), id.erased())
                .and_then(|peer| Names(world.lua()).class_above(peer)),
            text: engine.text_of(node),
            visible: node.visible,
            bounds: [bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height],
        };
        json += &left_open(&record);
        json += ",\"children\":[";
        parts.push(Part::Text("]}"));
        // Every 3.x scene has a camera, which no program added and nobody sees.
        let children =
            node.children().filter(|&child| engine.objects.class(child) != Some("cc.Camera"));
        for (index, child) in children.rev().enumerate() {
            parts.extend((index > 0).then_some(Part::Text(",")));
            parts.push(Part::Node(child, transform));
        }
    }
    json
}

//! The running scene as JSON.

use serde::Serialize;

use super::names::Names;
use crate::bindings;
use crate::engine::{Affine, NodeId, Rect};
use crate::playback::World;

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
pub fn json(world: &World) -> String {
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
        json += serde_json::to_string(&record).unwrap_or_default().trim_end_matches('}');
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

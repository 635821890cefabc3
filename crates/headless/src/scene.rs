//! The scene's tree, as `moonlens run --json` prints it.
//!
//! serde writes nested records by recursion, and a tree can be deeper than any stack. So it is
//! given one node at a time, and each node's list of children is held open until they are written.

use engine::{Affine, Engine, Node, NodeId, Rect};
use lens::{Names, stage};
use runtime::World;
use serde::Serialize;
use serde_json::value::RawValue;

use super::report::to_json;

/// How every record's text ends.
const END_OF_CHILDREN: &str = "]}";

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
    children: [(); 0],
}

/// A node whose children are being written.
struct Open {
    transform: Affine,
    /// Those still to come, last first.
    pending: Vec<NodeId>,
}

/// The running scene's tree. A transition's scenes come first among its children.
pub fn json(world: &World, engine: &Engine) -> Option<Box<RawValue>> {
    let scenes = stage::scenes(engine);
    let (&running, others) = scenes.split_first()?;
    let mut text = String::new();
    let mut root = open(world, running, engine.get(running)?, Affine::IDENTITY, &mut text);
    root.pending.extend(others.iter().rev());
    let mut path = vec![root];
    while let Some(parent) = path.last_mut() {
        let Some(child) = parent.pending.pop() else {
            text.push_str(END_OF_CHILDREN);
            path.pop();
            continue;
        };
        let transform = parent.transform;
        path.extend(engine.get(child).map(|node| open(world, child, node, transform, &mut text)));
    }
    RawValue::from_string(text).ok()
}

/// Writes a node's record as far as its first child.
fn open(world: &World, id: NodeId, node: &Node, parent: Affine, text: &mut String) -> Open {
    let (host, transform) = (world.host(), parent * node.transform());
    let class_of = |id: NodeId| host.engine.objects.class(id);
    let bounds = Rect::of_size(node.size).transformed(transform);
    let record = NodeRecord {
        native_class: host.display_name(class_of(id).unwrap_or_default()),
        class: bindings::peer_of(world.lua(), id.erased())
            .and_then(|peer| Names(world.lua()).class_of_peer(peer)),
        text: host.engine.text_of(node),
        visible: node.visible,
        bounds: [bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height],
        children: [],
    };
    if text.ends_with(END_OF_CHILDREN) {
        text.push(',');
    }
    text.push_str(to_json(&record).trim_end_matches(END_OF_CHILDREN));
    // Every 3.x scene has a camera, which no program added and nobody sees.
    let children = node.children().filter(|&child| class_of(child) != Some("cc.Camera"));
    Open { transform, pending: children.rev().collect() }
}

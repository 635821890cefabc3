//! `cc.Scene`. A scene has no state of its own, so a node of any class can be one.

use super::plain::Plain;
use crate::{Engine, EngineError, Node, NodeClass, NodeId};

/// Makes an empty scene the size of the stage.
pub fn create_scene(
    engine: &mut Engine,
    class: &'static str,
    state: impl NodeClass,
) -> Result<NodeId, EngineError> {
    let scene = engine.create(class, Node::layer(state, engine.win_size()))?;
    if engine.quirks.scene_has_camera {
        let (size, mut camera) = (engine.win_size(), Node::new(Plain));
        camera.position = size.to_point() / 2.0;
        camera.position_z = size.height / engine.quirks.height_per_camera_distance;
        let camera = engine.create("cc.Camera", camera)?;
        engine.attach(scene, camera, 0)?;
    }
    Ok(scene)
}

//! `cc.Scene`. A scene has no state of its own, so a node of any class can be one.

use super::plain::Plain;
use crate::{Engine, EngineError, Node, NodeClass, NodeId, Operation};

const CAMERA: &str = "cc.Camera";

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
        let camera = engine.create(CAMERA, camera)?;
        engine.attach(scene, camera, 0)?;
    }
    Ok(scene)
}

/// The camera that a scene was made with, while it is still a child.
pub fn default_camera(engine: &Engine, scene: NodeId) -> Option<NodeId> {
    engine.children(scene).find(|&child| engine.objects.class(child) == Some(CAMERA))
}

/// Removes all of a node's children. In 3.17, a scene then gets its camera back.
pub fn clear(engine: &mut Engine, id: NodeId) -> Operation {
    let camera = default_camera(engine, id).filter(|_| engine.quirks.scene_keeps_its_camera);
    let removal = engine.remove_all_children(id, true);
    let Some(camera) = camera else { return removal };
    engine.retain(camera);
    removal.then((id, camera), |engine, (id, camera)| {
        let entering = engine.add_child(id, camera, 0).unwrap_or_default();
        engine.release(camera);
        entering
    })
}

//! What is on the stage. During a transition that is two scenes, which the running scene draws
//! although they are not its children.

use engine::nodes::transition::Transition;
use engine::{Engine, NodeId};
use rustc_hash::FxHashSet;

/// The running scene and, if it is a transition, the scene going out and the one coming in.
pub fn scenes(engine: &Engine) -> Vec<NodeId> {
    let (mut scenes, mut seen) = (Vec::new(), FxHashSet::default());
    let mut pending = Vec::from_iter(engine.running_scene());
    while let Some(scene) = pending.pop() {
        if engine.get(scene).is_some() && seen.insert(scene) {
            scenes.push(scene);
            pending.extend(
                engine.state::<Transition>(scene).into_iter().flat_map(|it| it.scenes()).rev(),
            );
        }
    }
    scenes
}

/// Those of the `scenes` that are not hidden, as one is in each half of a fade.
pub fn visible_scenes(engine: &Engine) -> Vec<NodeId> {
    let is_visible = |&scene: &NodeId| engine.get(scene).is_some_and(|node| node.visible);
    scenes(engine).into_iter().filter(is_visible).collect()
}

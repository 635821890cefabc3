//! What is on the stage. During a transition that is two scenes, which the running scene draws
//! although they are not its children. Someone who is stepping also sees what is [`Unstaged`].

use engine::display::Item;
use engine::nodes::transition::Transition;
use engine::{DisplayList, Engine, NodeId};
use rustc_hash::FxHashSet;
use serde::Serialize;
use tsify::Tsify;

/// The most nodes without a parent that are painted, from the newest.
const MAX_LOOSE_NODES: usize = 200;
const LOOSE_OPACITY: f32 = 0.4;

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

/// The nodes that the present frame has made, and that are not on the stage yet.
pub(crate) struct Unstaged {
    /// The scene being built, which is painted in place of the running one.
    scene: Option<NodeId>,
    /// Nodes with no parent, oldest first. They are painted faintly, so `addChild` is seen to act.
    loose: Vec<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct UnstagedView {
    pub has_scene: bool,
    pub loose_nodes: usize,
}

impl Unstaged {
    pub fn of(engine: &Engine) -> Option<Unstaged> {
        let (objects, staged) = (&engine.objects, scenes(engine));
        let is_new_root = |&id: &NodeId| {
            objects.autoreleases(id) > 0 && engine.parent(id).is_none() && !staged.contains(&id)
        };
        let mut roots: Vec<_> = objects.nodes().filter(is_new_root).collect();
        roots.sort_by_key(|id| id.serial());
        let (built, mut loose): (Vec<_>, Vec<_>) =
            roots.into_iter().partition(|&id| objects.class(id) == Some("cc.Scene"));
        // A node that something else holds, such as a stencil, needs no parent.
        loose.retain(|&id| {
            objects.references(id) == objects.autoreleases(id)
                && engine.state::<Transition>(id).is_none()
        });
        let first = engine.pending_scene().filter(|_| staged.is_empty());
        let scene = built.last().copied().or(first);
        (scene.is_some() || !loose.is_empty()).then_some(Unstaged { scene, loose })
    }

    pub fn view(&self) -> UnstagedView {
        UnstagedView { has_scene: self.scene.is_some(), loose_nodes: self.loose.len() }
    }

    pub fn display_list(&self, engine: &Engine) -> DisplayList {
        let mut list = engine.display_list();
        if let Some(scene) = self.scene {
            list.items = engine.display_items(scene, list.stage);
        }
        let newest = &self.loose[self.loose.len().saturating_sub(MAX_LOOSE_NODES)..];
        let loose = newest.iter().flat_map(|&node| engine.display_items(node, list.stage));
        list.items.extend([Item::Fade(LOOSE_OPACITY)].into_iter().chain(loose).chain([Item::End]));
        list
    }
}

//! Whether a node is on the stage at all, which every question asks first.

use engine::{Engine, Links, NodeId};
use project::{Message, message};

use super::Case;
use super::reason::{Lead, Reason};
use crate::changes::{Property, Watch};
use crate::stage;

impl Case<'_> {
    /// Why the node is not in the running scene, if it is not.
    pub(super) fn absence(self) -> Option<Reason> {
        let engine = self.engine;
        if !engine.objects.is_alive(self.node) {
            let name = self.name(self.node);
            let text = message!(
                "`{name}` has been freed. A node goes when it has no parent, unless something has retained it.",
                "`{name}` 已被释放。节点没有父节点又没有被 retain，就会被释放。"
            );
            return Some(Reason::obstacle(self.node, text).with(parting(self.node)));
        }
        let root = engine.lineage(self.node).last()?;
        if stage::scenes(engine).contains(&root) {
            return None;
        }
        if engine.objects.class(root) == Some("cc.Scene") {
            return Some(self.scene_off_stage(root));
        }
        let culprit = self.culprit(root);
        if let Some(owner) = owner_of_part(engine, root) {
            let name = self.name(owner);
            let text = message!([culprit]
                "{culprit} is no child, but a part that `{name}` keeps for itself. Ask about that node.",
                "{culprit}不是子节点，而是 `{name}` 自己保管的部件。请改问那个节点。"
            );
            return Some(Reason::note(owner, text));
        }
        let text = message!([culprit]
            "{culprit} has no parent, so it is in no scene and is not running.",
            "{culprit}没有父节点，所以不在任何场景里，也不在运行中。"
        );
        Some(Reason::obstacle(root, text).with(parting(root)))
    }

    fn scene_off_stage(self, scene: NodeId) -> Reason {
        let (engine, culprit) = (self.engine, self.culprit(scene));
        if coming_scene(engine) == Some(scene) {
            let text = message!([culprit]
                "{culprit} is not running yet. The director brings a scene on between two frames.",
                "{culprit}还没有运行。导演要到两帧之间才切换场景。"
            );
            return Reason::obstacle(scene, text);
        }
        let text = message!([culprit]
            "{culprit} is not the running scene.",
            "{culprit}不是正在运行的场景。"
        );
        Reason::obstacle(scene, text).with(Lead::change_or(
            Watch::about(scene, |engine, scene| coming_scene(engine) == Some(scene)),
            message!("put another scene in its place", "用另一个场景换下了它"),
            message!("it has not been given to the director", "之后没有把它交给导演"),
        ))
    }

    /// A reason for each node of the lineage that is hidden. `effect` ends its sentence.
    pub(super) fn hidden(self, effect: &Message) -> Vec<Reason> {
        let is_hidden = |&id: &NodeId| self.engine.get(id).is_some_and(|node| !node.visible);
        let reason = |id| {
            let culprit = self.culprit(id);
            let text = message!([culprit, effect] "{culprit} is hidden{effect}.", "{culprit}被隐藏了{effect}。");
            let deed = message!("hid it", "隐藏了它");
            Reason::obstacle(id, text).with(Lead::change(Property::Visible.of(id), deed))
        };
        self.engine.lineage(self.node).filter(is_hidden).map(reason).collect()
    }

    /// A reason for each node of the lineage that is scaled to nothing, or is at no place.
    pub(super) fn flattened(self) -> Vec<Reason> {
        let reason = |id| {
            let (node, culprit) = (self.engine.get(id)?, self.culprit(id));
            if node.scale.x == 0.0 || node.scale.y == 0.0 {
                let text =
                    message!([culprit] "{culprit} has a scale of 0.", "{culprit}的缩放是 0。");
                let deed = message!("scaled it", "缩放了它");
                let lead = Lead::change(Property::Scale.of(id), deed);
                return Some(Reason::obstacle(id, text).with(lead));
            }
            (!node.position.is_finite()).then(|| {
                let text = message!([culprit]
                    "{culprit} is nowhere, because its position is not a finite number. Dividing by 0 gives such numbers.",
                    "{culprit}的位置不是有限的数，所以它不在任何地方。除以 0 会得到这样的数。"
                );
                Reason::obstacle(id, text).with(placing(id))
            })
        };
        self.engine.lineage(self.node).filter_map(reason).collect()
    }
}

fn parting(node: NodeId) -> Lead {
    Lead::change_or(
        Property::Parent.of(node),
        message!("took it from its parent", "把它从父节点上移除了"),
        message!("it was never added to a parent", "之后从未把它加到父节点上"),
    )
}

pub(super) fn placing(node: NodeId) -> Lead {
    Lead::change_or(
        Property::Position.of(node),
        message!("put it there", "把它放到了那里"),
        message!("it has not been moved since", "之后它没有被移动过"),
    )
}

pub(super) fn sizing(node: NodeId) -> Lead {
    Lead::change_or(
        Property::Size.of(node),
        message!("gave it that size", "给了它这个尺寸"),
        message!("it has been given no size since", "之后没有给它设置尺寸"),
    )
}

/// The scene that will be running once the switch that has been asked for is over.
fn coming_scene(engine: &Engine) -> Option<NodeId> {
    let next = engine.pending_scene().or(engine.running_scene())?;
    Some(engine.get(next)?.class().transition_scenes().map_or(next, |[incoming, _]| incoming))
}

/// The node whose class holds this one, as a clipping node does its stencil.
fn owner_of_part(engine: &Engine, part: NodeId) -> Option<NodeId> {
    engine.objects.nodes().find(|&owner| {
        let mut links = Links::default();
        engine.get(owner).inspect(|node| node.class().links(&mut links));
        links.objects.contains(&part.erased())
    })
}

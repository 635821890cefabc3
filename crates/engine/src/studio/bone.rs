//! The bones of Studio 2's skeletal animation.
//!
//! A bone is a node, and every child of it that is no bone is one of its *skins*. A skeleton is the
//! bone at the root. It draws the skins of all its bones in the order of those bones' z, wherever
//! they are in the tree, so that an arm can pass behind the body that it hangs from.

use crate::display::BlendFunc;
use crate::{Affine, Color, Engine, EngineError, Links, NodeClass, NodeId, Placed, Rect, Walk};

#[derive(Clone)]
pub struct Bone {
    pub is_skeleton: bool,
    /// What its skins are given.
    blend: BlendFunc,
    /// How the editor draws the bone.
    pub is_outlined: bool,
    pub length: f32,
    pub width: f32,
    pub color: [f32; 4],
}

impl NodeClass for Bone {
    fn links(&self, _: &mut Links) {}

    fn is_container(&self) -> bool {
        true
    }

    fn inherits_tint(&self) -> bool {
        false
    }

    fn admit_child(engine: &mut Engine, id: NodeId, child: NodeId) -> Result<(), EngineError> {
        if let Some(blend) = engine.state::<Self>(id).map(|bone| bone.blend) {
            blend_skin(engine, child, blend);
        }
        Ok(())
    }

    fn visit<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        if !self.is_skeleton {
            return walk.family(placed);
        }
        let engine = walk.engine();
        let mut bones = Self::placed_bones(engine, placed.id, placed.paint.transform, true);
        bones[1..].sort_by_key(|&(bone, _)| engine.get(bone).map(|node| node.rank()));
        for (bone, transform) in bones {
            let Some(node) = engine.get(bone) else { continue };
            for child in engine.children_in_draw_order(node) {
                if !is_limb(engine, child) {
                    walk.subtree(child, transform, Color::WHITE);
                }
            }
        }
    }
}

/// Whether a node is a bone that the skeleton above it draws.
fn is_limb(engine: &Engine, id: NodeId) -> bool {
    engine.state::<Bone>(id).is_some_and(|bone| !bone.is_skeleton)
}

fn blend_skin(engine: &mut Engine, skin: NodeId, blend: BlendFunc) {
    if let Some(own) = engine.get_mut(skin).and_then(|skin| skin.class_mut().blend_mut()) {
        *own = blend;
    }
}

impl Bone {
    pub fn new(is_skeleton: bool) -> Self {
        Self {
            is_skeleton,
            blend: BlendFunc::STRAIGHT,
            is_outlined: false,
            length: if is_skeleton { 20.0 } else { 50.0 },
            width: 20.0,
            color: [1.0; 4],
        }
    }

    pub fn blend(&self) -> BlendFunc {
        self.blend
    }

    pub fn set_blend(engine: &mut Engine, id: NodeId, blend: BlendFunc) -> Option<()> {
        if std::mem::replace(&mut engine.state_mut::<Self>(id)?.blend, blend) != blend {
            Self::skins(engine, id).into_iter().for_each(|skin| blend_skin(engine, skin, blend));
        }
        Some(())
    }

    pub fn skins(engine: &Engine, id: NodeId) -> Vec<NodeId> {
        engine.children(id).filter(|&child| engine.state::<Self>(child).is_none()).collect()
    }

    pub fn child_bones(engine: &Engine, id: NodeId) -> Vec<NodeId> {
        engine.children(id).filter(|&child| engine.state::<Self>(child).is_some()).collect()
    }

    /// Every bone below this one.
    pub fn sub_bones(engine: &Engine, id: NodeId) -> Vec<NodeId> {
        let bones = Self::placed_bones(engine, id, Affine::IDENTITY, false);
        bones.into_iter().skip(1).map(|(bone, _)| bone).collect()
    }

    pub fn skeleton(engine: &Engine, id: NodeId) -> Option<NodeId> {
        let root = engine.lineage(id).find(|&node| !is_limb(engine, node))?;
        engine.state::<Self>(root).map(|_| root)
    }

    /// Shows the skins that pass a test, and perhaps hides the others.
    pub fn show_skins(
        engine: &mut Engine,
        id: NodeId,
        is_chosen: impl Fn(NodeId, &str) -> bool,
        hides_others: bool,
    ) {
        for skin in Self::skins(engine, id) {
            if let Some(node) = engine.get_mut(skin) {
                node.visible = is_chosen(skin, &node.name) || (node.visible && !hides_others);
            }
        }
    }

    /// The box around a bone's own visible skins, in its space.
    pub fn skins_box(engine: &Engine, id: NodeId) -> Option<Rect> {
        let skins = Self::skins(engine, id).into_iter().filter_map(|skin| engine.get(skin));
        let boxes = skins.filter(|skin| skin.visible).map(|skin| skin.bounding_box());
        boxes.filter(|&area| area != Rect::ZERO).reduce(Rect::union)
    }

    /// The box around those skins, or around all of a skeleton's, in the parent's space.
    pub fn bounding_box(engine: &Engine, id: NodeId) -> Option<Rect> {
        let reach = if engine.state::<Self>(id)?.is_skeleton { usize::MAX } else { 1 };
        let bones = Self::placed_bones(engine, id, Affine::IDENTITY, false).into_iter().take(reach);
        let boxes =
            bones.filter_map(|(bone, at)| Some(Self::skins_box(engine, bone)?.transformed(at)));
        Some(boxes.reduce(Rect::union).unwrap_or_default().transformed(engine.get(id)?.transform()))
    }

    /// A bone and all those below it, each with its transform. The first has the one given.
    fn placed_bones(
        engine: &Engine,
        root: NodeId,
        transform: Affine,
        only_visible: bool,
    ) -> Vec<(NodeId, Affine)> {
        let (mut bones, mut pending) = (Vec::new(), vec![(root, transform)]);
        while let Some((bone, transform)) = pending.pop() {
            bones.push((bone, transform));
            for child in engine.children(bone).filter(|&child| is_limb(engine, child)) {
                let node = engine.get(child).filter(|node| node.visible || !only_visible);
                pending.extend(node.map(|node| (child, transform * node.transform())));
            }
        }
        bones
    }
}

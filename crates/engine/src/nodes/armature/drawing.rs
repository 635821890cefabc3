//! Drawing an armature: what each of its bones shows, in the bones' z order.

use super::{Armature, Bone, DisplayKind, MAX_NESTING, Skin};
use crate::display::{BlendFunc, Paint};
use crate::{Affine, Color, Engine, Node, NodeId, Placed, Walk};

impl Armature {
    /// `outermost` is the transform of the armature that is in the tree. As in the original,
    /// hiding a bone, or an armature that a bone shows, hides nothing.
    pub(super) fn draw_bones<'a>(
        &self,
        node: &Node,
        outermost: Affine,
        walk: &mut Walk<'a>,
        depth: usize,
    ) {
        for child in walk.engine().children_in_draw_order(node) {
            match walk.engine().state::<Bone>(child) {
                Some(bone) => drop(self.draw_display((child, bone), outermost, walk, depth)),
                None => walk.subtree(child, outermost, Color::WHITE),
            }
        }
    }

    fn draw_display<'a>(
        &self,
        (id, bone): (NodeId, &Bone),
        outermost: Affine,
        walk: &mut Walk<'a>,
        depth: usize,
    ) -> Option<()> {
        let (engine, shown) = (walk.engine(), bone.displays.shown?);
        let node = engine.get(shown)?;
        match DisplayKind::of(engine, Some(shown)) {
            DisplayKind::Skin => {
                let blend =
                    if bone.blend == BlendFunc::default() { self.blend } else { bone.blend };
                let transform =
                    outermost * Skin::transform(engine, shown).filter(|_| node.visible)?;
                let paint = Paint { transform, color: node.displayed_color(), blend: blend.mode() };
                walk.alone(Placed { id: shown, node, paint });
            }
            DisplayKind::Armature => {
                Bone::nested_armature(engine, id).filter(|_| depth < MAX_NESTING)?;
                node.state::<Self>()?.draw_bones(node, outermost, walk, depth + 1);
            }
            DisplayKind::Particles => {
                let world = engine.world_transform(Self::around(engine, id).last()?);
                walk.subtree(shown, outermost * world.inverse(), Color::WHITE);
            }
            DisplayKind::Other => walk.subtree(shown, outermost, Color::WHITE),
        }
        Some(())
    }

    /// Displays are not children, so a colour that has cascaded to a bone is passed on by hand.
    pub(super) fn pass_colors(engine: &mut Engine, id: NodeId, depth: usize) -> Option<()> {
        for bone in engine.state::<Self>(id).filter(|_| depth <= MAX_NESTING)?.bones.clone() {
            let passed = engine.state::<Bone>(bone).and_then(|bone| bone.passed_color);
            if passed != Some(engine.displayed_color(bone)) {
                Bone::pass_color(engine, bone);
            }
            if let Some(nested) = Bone::nested_armature(engine, bone) {
                Self::pass_colors(engine, nested, depth + 1);
            }
        }
        Some(())
    }
}

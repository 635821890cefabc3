//! `ccs.Skin`: a sprite that a bone carries.

use formats::armature::Pose;

use super::{Bone, LibraryId, stem};
use crate::assets::SpriteFrame;
use crate::display::{Paint, Recorder};
use crate::{Affine, Engine, EngineError, Links, Node, NodeClass, NodeId, Point, Rect, SpriteQuad};

#[derive(Clone)]
pub struct Skin {
    /// The name of its frame or its file.
    pub name: String,
    /// Not retained.
    pub bone: Option<NodeId>,
    quad: SpriteQuad,
    /// From its space to its bone's. As in the original, it is fixed when the bone takes the skin.
    on_bone: Affine,
}

impl NodeClass for Skin {
    fn links(&self, links: &mut Links) {
        links.retained([self.quad.frame.texture]);
        links.bytes += self.name.len();
    }

    fn draw(&self, engine: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        self.quad.draw(engine, paint, out);
    }

    fn sprite(&self) -> Option<&SpriteQuad> {
        Some(&self.quad)
    }

    fn sprite_mut(&mut self) -> Option<&mut SpriteQuad> {
        Some(&mut self.quad)
    }
}

impl Skin {
    pub fn create(
        engine: &mut Engine,
        frame: SpriteFrame,
        name: &str,
    ) -> Result<NodeId, EngineError> {
        let quad = SpriteQuad::new(frame);
        let skin = Self { name: name.to_owned(), bone: None, quad, on_bone: Affine::IDENTITY };
        engine.create("ccs.Skin", Node::centered(skin, frame.region.original))
    }

    /// The skin of a cached frame, or else a warning.
    pub fn of_frame_named(engine: &mut Engine, name: &str) -> Result<Option<NodeId>, EngineError> {
        let frame = engine.cached_frame(name).and_then(|frame| engine.get(frame).cloned());
        if frame.is_none() {
            engine.warn_once(format!(
                "a skin needs the sprite frame \"{name}\", which is not loaded"
            ));
        }
        frame.map(|frame| Self::create(engine, frame, name)).transpose()
    }

    /// Puts the skin on a bone, about the pivot that the library has for its picture.
    pub(super) fn fit(
        engine: &mut Engine,
        id: NodeId,
        bone: NodeId,
        library: LibraryId,
        pose: Pose,
    ) -> Option<()> {
        let name = stem(&engine.state::<Self>(id)?.name);
        let pivot = engine.get(library).and_then(|library| library.pivot(engine, name));
        let node = engine.get_mut(id)?;
        node.anchor = pivot.unwrap_or(node.anchor);
        (node.position, node.scale) = (pose.position, pose.scale);
        node.rotation = Point::new(pose.skew.x, -pose.skew.y).map(f32::to_degrees);
        let on_bone = pose.transform() * Affine::from_translation(-node.anchor_in_points());
        let skin = node.state_mut::<Self>()?;
        (skin.bone, skin.on_bone) = (Some(bone), on_bone);
        Some(())
    }

    /// From the skin's space to the outermost armature's, if a bone has it.
    pub fn transform(engine: &Engine, id: NodeId) -> Option<Affine> {
        let skin = engine.state::<Self>(id)?;
        Some(engine.state::<Bone>(skin.bone?)?.transform * skin.on_bone)
    }

    /// From the skin's space to the world's.
    pub fn world_transform(engine: &Engine, id: NodeId) -> Affine {
        let carried = || {
            let armature = engine.state::<Bone>(engine.state::<Self>(id)?.bone?)?.armature?;
            Some(engine.world_transform(armature) * Self::transform(engine, id)?)
        };
        carried().unwrap_or_else(|| engine.world_transform(id))
    }

    pub fn bounding_box(engine: &Engine, id: NodeId) -> Option<Rect> {
        let node = engine.get(id)?;
        let transform = Self::transform(engine, id).unwrap_or_else(|| node.transform());
        Some(Rect::of_size(node.size).transformed(transform))
    }
}

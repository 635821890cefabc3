//! `ccs.Skin`. It has no parent, so it overrides whatever asks where a node is.

use engine::Affine;
use engine::nodes::armature::Skin;

use super::bone::BoneId;
use crate::api::node::matrix;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[SKIN];

const SKIN: Class = class! { "ccs.Skin": "cc.Sprite", |cx, this: Node| {
    static create | new(file: Option<String>) => create(cx, file)?;
    static createWithSpriteFrameName(name: String) => Skin::of_frame_named(cx.engine(), &name)?;
    fn getDisplayName() => cx.state::<Skin>(this)?.name.clone();
    fn getBone() => cx.state::<Skin>(this)?.bone;
    fn setBone(bone: BoneId) => cx.state::<Skin>(this)?.bone = Some(bone.0);
    // A skin here always follows its bone.
    fn updateArmatureTransform() => ();

    fn getBoundingBox | boundingBox() => Skin::bounding_box(cx.engine(), this);
    fn getNodeToWorldTransform() => matrix(Skin::world_transform(cx.engine(), this));
    fn nodeToWorldTransform() => Skin::world_transform(cx.engine(), this);
    fn getNodeToWorldTransformAR() => matrix(from_anchor(cx, this)?);
    fn nodeToWorldTransformAR() => from_anchor(cx, this)?;
    fn convertToWorldSpace(point: Point) =>
        Skin::world_transform(cx.engine(), this).transform_point2(point);
    fn convertToWorldSpaceAR(point: Point) => from_anchor(cx, this)?.transform_point2(point);
    fn convertToNodeSpace(point: Point) =>
        Skin::world_transform(cx.engine(), this).inverse().transform_point2(point);
    fn convertToNodeSpaceAR(point: Point) =>
        from_anchor(cx, this)?.inverse().transform_point2(point);
}};

fn create(cx: &mut Cx, file: Option<String>) -> Result<NodeId, EngineError> {
    let engine = cx.engine();
    let frame = match &file {
        Some(file) => engine.load_texture(file).map(|it| engine.frame_of_texture(it, None))?,
        None => engine.empty_frame()?,
    };
    Skin::create(engine, frame, &file.unwrap_or_default())
}

/// From the skin's space, with the origin at its anchor, to the world's.
fn from_anchor(cx: &mut Cx, id: NodeId) -> Result<Affine, Fault> {
    let anchor = Affine::from_translation(cx.get(id)?.anchor_in_points());
    Ok(Skin::world_transform(cx.engine(), id) * anchor)
}

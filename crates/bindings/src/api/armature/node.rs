//! `ccs.Armature` and `ccs.BatchNode`.

use engine::nodes::armature::{Armature, Bone, Playback, Proxy};
use engine::nodes::plain::Plain;

use super::bone::{BoneId, contains_point};
use super::by_name;
use super::library::library;
use crate::api::visual::blending;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    ARMATURE,
    LATER,
    OLD,
    BATCH,
    Class { names: BLENDED, ..blending::SETTER },
    Class { names: BLENDED, ..blending::GETTER },
];

const BLENDED: &[&str] = &["ccs.Armature", "ccs.Bone"];

const ARMATURE: Class = class! { "ccs.Armature": "cc.Node", |cx, this: Node| {
    static create | new(name: Option<String>, parent: Option<BoneId>) => {
        let (library, name) = (library(cx)?, name.unwrap_or_default());
        Armature::create(cx.engine(), library, &name, parent.map(|bone| bone.0))?
    };
    fn init(name: Option<String>, parent: Option<BoneId>) => init(cx, this, name, parent)?;
    fn getAnimation() => Proxy::obtain(cx.engine(), this, "ccs.ArmatureAnimation", |engine, id| {
        Some(&mut engine.state_mut::<Armature>(id)?.animation)
    })?;
    fn getArmatureData() => cx.state::<Armature>(this)?.skeleton;
    fn getVersion() => cx.state::<Armature>(this)?.version;
    fn setVersion(version: f32) => cx.state::<Armature>(this)?.version = version;
    fn update(dt: f32) => Armature::step(cx.engine(), this, dt);

    fn getBone(name: String) => Armature::bone_named(cx.engine(), this, &name);
    fn addBone(bone: BoneId, parent: String) =>
        Armature::add_bone(cx.engine(), this, bone.0, &parent)?;
    fn changeBoneParent(bone: BoneId, parent: String) =>
        Armature::change_bone_parent(cx.engine(), this, bone.0, &parent)?;
    fn removeBone(bone: BoneId, recursive: bool) => {
        Bone::detach(cx.engine(), bone.0, recursive);
        crate::api::tree::remove(cx, this, Some(bone.0), None)
    };
    fn getBoneAtPoint(x: f32, y: f32) => {
        let engine = &*cx.engine();
        engine.children(this).rev().find(|&bone| contains_point(engine, bone, Point::new(x, y)))
    };
    fn getParentBone() => cx.state::<Armature>(this)?.parent_bone;
    fn setParentBone(bone: OrNil<BoneId>) =>
        Armature::set_parent_bone(cx.engine(), this, bone.0.map(|bone| bone.0));

    fn getBoundingBox | boundingBox() => Armature::bounding_box(cx.engine(), this, 0);
    fn updateOffsetPoint() => Armature::fit_content(cx.engine(), this).ok_or(Fault::Mismatch)?;
    fn getBatchNode() => {
        let parent = cx.get(this)?.parent();
        parent.filter(|&parent| cx.expect(parent, "ccs.BatchNode").is_ok())
    };
}};

const LATER: Class = class! { "ccs.Armature" in [Quick3, Cocos3], |cx, this: Node| {
    fn getOffsetPoints() => cx.state::<Armature>(this)?.offset;
    fn getBoneDic() => named_bones(cx, this).map(|bones| by_name(cx, bones))?;
}};

const OLD: Class = class! { "ccs.Armature" in [Quick2], |cx, this: Node| {
    fn connectMovementEventSignal(handler: Handler) => connect(cx, this, Some(handler))?;
    fn disconnectMovementEventSignal() => connect(cx, this, None)?;
    fn getBoneDic() => {
        let bones = named_bones(cx, this)?.into_iter().map(|(name, bone)| (name, bone.erased()));
        crate::api::cocoa::dictionary_of(cx.engine(), bones.collect())?
    };
}};

/// It draws no faster here than any other parent.
const BATCH: Class = class! { "ccs.BatchNode": "cc.Node", |cx, this: Node| {
    static create() => cx.engine().create("ccs.BatchNode", Node::new(Plain))?;
}};

fn init(
    cx: &mut Cx,
    id: NodeId,
    name: Option<String>,
    parent: Option<BoneId>,
) -> Result<After<bool>, Fault> {
    if let Some(BoneId(parent)) = parent {
        Armature::set_parent_bone(cx.engine(), id, Some(parent));
    }
    let (library, name) = (library(cx)?, name.unwrap_or_default());
    Ok(After(Armature::reinitialize(cx.engine(), id, library, name)?, true))
}

fn named_bones(cx: &mut Cx, id: NodeId) -> Result<Vec<(String, NodeId)>, Fault> {
    let bones = cx.state::<Armature>(id)?.bones.clone();
    bones.into_iter().map(|bone| Ok((cx.get(bone)?.name.clone(), bone))).collect()
}

fn connect(cx: &mut Cx, id: NodeId, handler: Option<Handler>) -> Result<(), Fault> {
    let playback = Playback::of(cx.engine(), id).ok_or(Fault::Mismatch)?;
    (playback.on_movement, playback.names_armature) = (handler, false);
    Ok(())
}

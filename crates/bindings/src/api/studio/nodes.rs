//! `ccs.BoneNode`, `ccs.SkeletonNode` and `ccs.ActionTimelineNode`.

use engine::display::BlendFunc;
use engine::studio::{Bone, TimelineNode};
use engine::systems::actions::ActionId;

use crate::prelude::*;

pub const CLASSES: &[Class] = &[BONE, OUTLINE, SKELETON, TIMELINE_NODE];

const BONE: Class = class! { "ccs.BoneNode": "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
    static create | new(length: Option<i32>) => create(cx, false, length)?;
    fn getRootSkeletonNode() => Bone::skeleton(cx.engine(), this);
    fn getChildBones() => Bone::child_bones(cx.engine(), this);
    fn getAllSubBones() => Bone::sub_bones(cx.engine(), this);

    fn addSkin(skin: NodeId, shows: bool, hides_others: Option<bool>) =>
        add_skin(cx, this, skin, shows, hides_others.unwrap_or(false))?;
    fn displaySkin(skin: NodeId, hides_others: bool) =>
        Bone::show_skins(cx.engine(), this, |id, _| id == skin, hides_others);
    fn displaySkin(name: String, hides_others: bool) =>
        Bone::show_skins(cx.engine(), this, |_, own| own == name, hides_others);
    fn getSkins() => Bone::skins(cx.engine(), this);
    fn getVisibleSkins() => visible_skins(cx, this);
    fn getAllSubSkins() => {
        let bones = Bone::sub_bones(cx.engine(), this).into_iter();
        bones.flat_map(|bone| Bone::skins(cx.engine(), bone)).collect::<Vec<_>>()
    };
    fn getVisibleSkinsRect() => Bone::skins_box(cx.engine(), this).unwrap_or_default();
    fn getBoundingBox() => Bone::bounding_box(cx.engine(), this);
    fn setBlendFunc(blend: BlendFunc) => _ = Bone::set_blend(cx.engine(), this, blend);
    fn getBlendFunc() => bone(cx, this)?.blend();
}};

const OUTLINE: Class = class! { "ccs.BoneNode" in [Quick3, Cocos3], |cx, this: Node| {
    fn isDebugDrawEnabled() => bone(cx, this)?.is_outlined;
    #[ignored("only a bone's skins are drawn", if on)]
    fn setDebugDrawEnabled(on: bool) => bone(cx, this)?.is_outlined = on;
    fn getDebugDrawLength() => bone(cx, this)?.length;
    fn setDebugDrawLength(length: f32) => bone(cx, this)?.length = length;
    fn getDebugDrawWidth() => bone(cx, this)?.width;
    fn setDebugDrawWidth(width: f32) => bone(cx, this)?.width = width;
    fn getDebugDrawColor() => ColorF(bone(cx, this)?.color);
    fn setDebugDrawColor(color: ColorF) => bone(cx, this)?.color = color.0;
}};

const SKELETON: Class = class! {
    "ccs.SkeletonNode": "ccs.BoneNode" in [Quick3, Cocos3], |cx, this: Node| {
        static create | new() => create(cx, true, None)?;
    }
};

const TIMELINE_NODE: Class = class! {
    "ccs.ActionTimelineNode": "cc.Node" in [Cocos3], |cx, this: Node| {
        static create(root: OrNil<NodeId>, action: OrNil<ActionId>) =>
            create_timeline_node(cx, TimelineNode { root: root.0, action: action.0 })?;
        fn getRoot() => cx.state::<TimelineNode>(this)?.root;
        fn setRoot(root: OrNil<NodeId>) => cx.state::<TimelineNode>(this)?.root = root.0;
        fn getActionTimeline() => cx.state::<TimelineNode>(this)?.action;
        fn setActionTimeline(action: OrNil<ActionId>) =>
            cx.state::<TimelineNode>(this)?.action = action.0;
    }
};

fn bone<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Bone, Fault> {
    cx.state(id)
}

fn create(cx: &mut Cx, is_skeleton: bool, length: Option<i32>) -> Result<NodeId, EngineError> {
    let (class, mut bone) = (cx.class(), Bone::new(is_skeleton));
    bone.length = length.map_or(bone.length, |length| length as f32);
    cx.engine().create(class, Node::new(bone))
}

fn add_skin(
    cx: &mut Cx,
    bone: NodeId,
    skin: NodeId,
    shows: bool,
    hides_others: bool,
) -> Result<Operation, Fault> {
    Bone::show_skins(cx.engine(), bone, |_, _| false, hides_others);
    cx.get(skin)?.visible = shows;
    let z = cx.get(skin)?.z();
    Ok(cx.engine().add_child(bone, skin, z)?)
}

fn visible_skins(cx: &mut Cx, bone: NodeId) -> Vec<NodeId> {
    let mut skins = Bone::skins(cx.engine(), bone);
    skins.retain(|&skin| cx.get(skin).is_ok_and(|skin| skin.visible));
    skins
}

/// The root is taken from its parent, if it has one.
fn create_timeline_node(cx: &mut Cx, state: TimelineNode) -> Result<After<NodeId>, EngineError> {
    let id = cx.engine().create("ccs.ActionTimelineNode", Node::new(state))?;
    let Some(root) = state.root else { return Ok(After(Operation::done(), id)) };
    let moved =
        cx.engine().remove_from_parent(root, true).then((id, root), |engine, (id, root)| {
            let z = engine.get(root).map_or(0, Node::z);
            engine.add_child(id, root, z).unwrap_or_default()
        });
    Ok(After(moved, id))
}

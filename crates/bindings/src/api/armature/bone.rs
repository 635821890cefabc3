//! `ccs.Bone` and `ccs.DisplayManager`.

use engine::nodes::armature::{Bone, DisplayKind, Proxy, Skin};
use engine::{Affine, Engine};

use super::library::library;
use super::owner;
use crate::api::node::matrix;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    BONE,
    DETACHING,
    DISPLAYS,
    DISPLAYS.also_for(
        &["ccs.DisplayManager"],
        &[Generation::Quick2, Generation::Quick3, Generation::Cocos3],
    ),
    MANAGER,
    NAMES,
];

/// A node that must be a bone.
pub struct BoneId(pub NodeId);

impl FromLua for BoneId {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let id = cx.convert(value)?;
        cx.state::<Bone>(id).map(|_| Self(id))
    }
}

const BONE: Class = class! { "ccs.Bone": "cc.Node", |cx, this: Node| {
    static create | new(name: Option<String>) =>
        Bone::create(cx.engine(), name.unwrap_or_default())?;
    fn init(name: Option<String>) =>
        Bone::reinitialize(cx.engine(), this, name.unwrap_or_default()).is_some();
    fn getArmature() => bone(cx, this)?.armature;
    fn getChildArmature() => Bone::nested_armature(cx.engine(), this);
    fn getDisplayManager() => Proxy::obtain(cx.engine(), this, "ccs.DisplayManager", |engine, id| {
        Some(&mut engine.state_mut::<Bone>(id)?.display_manager)
    })?;

    fn getParentBone() => bone(cx, this)?.parent;
    fn addChildBone(child: BoneId) => Bone::add_child_bone(cx.engine(), this, child.0)?;
    fn removeChildBone(child: BoneId, recursive: bool) => {
        let is_own = bone(cx, child.0)?.parent == Some(this);
        if is_own { Bone::detach(cx.engine(), child.0, recursive) }
    };

    fn isIgnoreMovementBoneData | getIgnoreMovementBoneData() => bone(cx, this)?.ignores_movements;
    fn setIgnoreMovementBoneData(on: bool) => bone(cx, this)?.ignores_movements = on;
    fn isTransformDirty() => bone(cx, this)?.is_dirty();
    fn setTransformDirty(on: bool) => bone(cx, this)?.set_dirty(on);
    fn updateColor() => Bone::pass_color(cx.engine(), this).unwrap_or_default();
    fn updateZOrder() => Bone::update_z(cx.engine(), this).unwrap_or_default();

    fn getNodeToArmatureTransform() => matrix(bone(cx, this)?.transform);
    fn nodeToArmatureTransform() => bone(cx, this)?.transform;
    fn getNodeToWorldTransform() => matrix(world_transform(cx, this)?);
    fn nodeToWorldTransform() => world_transform(cx, this)?;
    fn convertToWorldSpace(point: Point) => world_transform(cx, this)?.transform_point2(point);
}};

/// It hides the node's method of that name, so the bone stays in its armature.
const DETACHING: Class = class! { "ccs.Bone" in [Quick3, Cocos3], |cx, this: Node| {
    fn removeFromParent(recursive: bool) => Bone::detach(cx.engine(), this, recursive);
}};

/// A bone and its display manager both have these.
const DISPLAYS: Class = class! { "ccs.Bone", |cx, this: Node| {
    fn addDisplay(node: NodeId, index: i32) => {
        let (id, library) = (bone_behind(cx, this)?, library(cx)?);
        Bone::add_display(cx.engine(), id, library, (node, index))?
    };
    fn removeDisplay(index: i32) => {
        let id = bone_behind(cx, this)?;
        Bone::remove_display(cx.engine(), id, index).unwrap_or_default()
    };
    fn changeDisplayWithIndex(index: i32, forces: bool) => show(cx, this, index, forces)?;
    fn changeDisplayWithName(name: String, forces: bool) => {
        let index = bone(cx, this)?.displays.index_of(&name);
        index.map_or(Ok(()), |index| show(cx, this, index, forces))?
    };
    fn getDisplayRenderNode() => bone(cx, this)?.displays.shown;
    fn getDisplayRenderNodeType() => {
        let shown = bone(cx, this)?.displays.shown;
        DisplayKind::of(cx.engine(), shown) as i32
    };
}};

const MANAGER: Class = class! { "ccs.DisplayManager": "cc.Ref", |cx, this: Node| {
    fn getCurrentDisplayIndex() => bone(cx, this)?.displays.index;
    fn isForceChangeDisplay() => bone(cx, this)?.displays.is_forced;
    fn setForceChangeDisplay(on: bool) => bone(cx, this)?.displays.is_forced = on;
    fn isVisible() => bone(cx, this)?.displays.is_visible;
    fn setVisible(on: bool) => if let Some(shown) = bone(cx, this)?.displays.shown {
        (bone(cx, this)?.displays.is_visible, cx.get(shown)?.visible) = (on, on)
    };

    fn getContentSize() => measure(cx, this, |node| node.size)?;
    fn getAnchorPoint() => measure(cx, this, |node| node.anchor)?;
    fn getAnchorPointInPoints() => measure(cx, this, Node::anchor_in_points)?;
    fn getBoundingBox() => {
        let id = bone_behind(cx, this)?;
        Bone::display_box(cx.engine(), id, 0).unwrap_or_default()
    };
    fn containPoint(x: f32, y: f32) =>
        bone_behind(cx, this).map(|id| contains_point(cx.engine(), id, Point::new(x, y)))?;
    fn containPoint(point: Point) =>
        bone_behind(cx, this).map(|id| contains_point(cx.engine(), id, point))?;
}};

/// In 3.x, every node has these.
const NAMES: Class = class! { "ccs.Bone" | "ccs.Armature" in [Quick2], |cx, this: Node| {
    fn getName() => cx.get(this)?.name.clone();
    fn setName(name: String) => cx.get(this)?.name = name;
}};

/// The receiver, if it is a bone, or else the bone whose display manager it is.
fn bone_behind(cx: &mut Cx, this: NodeId) -> Result<NodeId, Fault> {
    match cx.engine().get(this.cast::<Proxy>()) {
        Some(_) => owner(cx, this.cast()),
        None => Ok(this),
    }
}

fn bone<'a>(cx: &'a mut Cx, this: NodeId) -> Result<&'a mut Bone, Fault> {
    let id = bone_behind(cx, this)?;
    cx.state(id)
}

fn show(cx: &mut Cx, this: NodeId, index: i32, forces: bool) -> Result<(), Fault> {
    let (id, count) = (bone_behind(cx, this)?, bone(cx, this)?.displays.count());
    EngineError::assert(index < count as i32, "the _index value is out of range")?;
    Bone::show(cx.engine(), id, index, forces);
    Ok(())
}

fn measure<T: Default>(cx: &mut Cx, this: NodeId, read: fn(&Node) -> T) -> Result<T, Fault> {
    let shown = bone(cx, this)?.displays.shown;
    Ok(shown.and_then(|shown| cx.engine().get(shown).map(read)).unwrap_or_default())
}

/// 3.x multiplies the two in the wrong order, which is right only if neither turns nor scales.
fn world_transform(cx: &mut Cx, id: NodeId) -> Result<Affine, Fault> {
    let &mut Bone { transform, armature, .. } = bone(cx, id)?;
    let engine = cx.engine();
    let outer = armature.map_or(Affine::IDENTITY, |armature| engine.world_transform(armature));
    Ok(if engine.quirks.armatures.bone_goes_outside {
        transform * outer
    } else {
        outer * transform
    })
}

/// Whether a point of the world lies on the skin that a bone shows.
pub fn contains_point(engine: &Engine, bone: NodeId, point: Point) -> bool {
    let displays = engine.state::<Bone>(bone).map(|bone| &bone.displays);
    let shown = displays.filter(|it| it.is_visible).and_then(|it| it.shown);
    let Some(skin) = shown.filter(|&it| engine.state::<Skin>(it).is_some()) else { return false };
    let point = Skin::world_transform(engine, skin).inverse().transform_point2(point);
    engine.get(skin).is_some_and(|skin| Rect::of_size(skin.size).contains(point))
}

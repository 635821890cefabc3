//! A node's parent and children.

use engine::NO_TAG;
use engine::nodes::scene;

use crate::prelude::*;

pub const TREE: Class = class! { "cc.Node", |cx, this: Node| {
    fn addChild(child: NodeId) => {
        let z = cx.get(child)?.z();
        cx.engine().add_child_through(this, child, z)?
    };
    fn addChild(child: NodeId, z: i32) => cx.engine().add_child_through(this, child, z)?;
    fn addChild(child: NodeId, z: i32, tag: i32) => {
        let entering = cx.engine().add_child_through(this, child, z)?;
        cx.get(child)?.tag = tag;
        entering
    };
    fn addChild(child: NodeId, z: i32, name: String) => {
        let entering = cx.engine().add_child_through(this, child, z)?;
        cx.get(child)?.name = name;
        entering
    };

    fn removeFromParent | removeFromParentAndCleanup(cleanup: bool) =>
        cx.engine().remove_from_parent(this, cleanup);
    fn removeFromParent | removeFromParentAndCleanup() =>
        cx.engine().remove_from_parent(this, true);
    fn removeAllChildren | removeAllChildrenWithCleanup(cleanup: bool) =>
        cx.engine().remove_all_children(this, cleanup);
    fn removeAllChildren | removeAllChildrenWithCleanup() => scene::clear(cx.engine(), this);
    fn removeChild(child: OrNil<NodeId>, cleanup: Option<bool>) =>
        remove(cx, this, child.0, cleanup);
    fn removeChildByTag(tag: i32, cleanup: Option<bool>) => {
        let child = tagged(cx, this, tag)?;
        remove(cx, this, child, cleanup)
    };
    fn removeChildByName(name: String, cleanup: Option<bool>) => {
        let child = named(cx, this, &name)?;
        remove(cx, this, child, cleanup)
    };

    fn getParent() => cx.get(this).map(|node| node.parent().or(node.uncommon().claimed_parent))?;
    #[partly_ignored(STAYS_PUT, if parent.0 != cx.get(this)?.parent())]
    fn setParent(parent: OrNil<NodeId>) => if cx.get(this)?.parent().is_none() {
        cx.get(this)?.uncommon_mut().claimed_parent = parent.0
    };
    fn getScene() => {
        let root = cx.engine().lineage(this).skip(1).last();
        root.filter(|&root| cx.expect(root, "cc.Scene").is_ok())
    };
    fn getChildren() => cx.engine().children(this).collect::<Vec<_>>();
    fn getChildrenCount() => cx.get(this)?.child_count();
    fn getChildByTag(tag: i32) => tagged(cx, this, tag)?;
    fn getChildByName(name: String) => named(cx, this, &name)?;

    fn setLocalZOrder | setZOrder(z: i32) => cx.engine().set_z(this, z);
    fn getLocalZOrder | getZOrder() => cx.get(this)?.z();
    fn setGlobalZOrder(z: f32) => cx.get(this)?.global_z = z;
    fn getGlobalZOrder() => cx.get(this)?.global_z;
    fn reorderChild(child: NodeId, z: i32) => cx.engine().reorder(child, z);
    fn sortAllChildren() => cx.engine().sort_children(this);
}};

/// 3.17 has lost these, but older 3.x games call them.
pub const ARRIVAL: Class = class! { "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
    fn getOrderOfArrival() => cx.get(this)?.arrival() as f64;
    fn setOrderOfArrival(order: i32) => {
        let order = order.try_into().or(Err(EngineError::Assertion("Invalid orderOfArrival")))?;
        cx.get(this)?.set_arrival(order)
    };
}};

const STAYS_PUT: &str =
    "it counts only for a node that has not been added, and only in getParent and in world space";

pub fn remove(
    cx: &mut Cx,
    parent: NodeId,
    child: Option<NodeId>,
    cleanup: Option<bool>,
) -> Operation {
    let engine = cx.engine();
    match child.filter(|&child| engine.parent(child) == Some(parent)) {
        Some(child) => engine.remove_from_parent(child, cleanup.unwrap_or(true)),
        None => Operation::done(),
    }
}

pub fn tagged(cx: &mut Cx, parent: NodeId, tag: i32) -> Result<Option<NodeId>, EngineError> {
    EngineError::assert(tag != NO_TAG, "Invalid tag")?;
    Ok(cx.engine().find_child(parent, |child| child.tag == tag))
}

pub fn named(cx: &mut Cx, parent: NodeId, name: &str) -> Result<Option<NodeId>, EngineError> {
    EngineError::assert(!name.is_empty(), "Invalid name")?;
    Ok(cx.engine().find_child(parent, |child| child.name == name))
}

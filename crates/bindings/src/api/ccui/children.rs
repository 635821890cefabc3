//! `cc.ProtectedNode`, the base of every widget, which keeps some of its children from scripts.

use engine::nodes::ccui::{Layout, ListView, PlainWidget, Widget, WidgetClass};
use engine::{NO_TAG, Tint};

use super::parts::{create, widget};
use crate::api::tree::remove;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[PROTECTED, CHILDREN];

const PROTECTED: Class = class! {
    "cc.ProtectedNode": "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => {
            let id = create(cx, PlainWidget)?;
            cx.get(id).map(|node| node.anchor = Point::ZERO).map(|()| id)?
        };
        fn addProtectedChild(child: NodeId, z: Option<i32>, tag: Option<i32>) =>
            add_protected(cx, this, child, z, tag)?;
        fn getProtectedChildByTag(tag: i32) => protected_tagged(cx, this, tag)?;
        fn removeProtectedChild(child: NodeId, cleanup: Option<bool>) => {
            let child = protected(cx, this)?.into_iter().find(|&it| it == child);
            remove(cx, this, child, cleanup)
        };
        fn removeProtectedChildByTag(tag: i32, cleanup: Option<bool>) =>
            protected_tagged(cx, this, tag).map(|child| remove(cx, this, child, cleanup))?;
        fn removeAllProtectedChildren | removeAllProtectedChildrenWithCleanup(
            cleanup: Option<bool>,
        ) => remove_each(protected(cx, this)?, cleanup);
        fn reorderProtectedChild(child: NodeId, z: i32) => cx.engine().reorder(child, z);
        fn sortAllProtectedChildren() => cx.engine().sort_children(this);
        fn disableCascadeColor() => untint_children(cx, this, Tint::Color);
        fn disableCascadeOpacity() => {
            cx.engine().inherit(this, Tint::Opacity, Color::WHITE);
            untint_children(cx, this, Tint::Opacity)
        };
    }
};

/// A scroll view's act on its container.
const CHILDREN: Class = class! { "cc.ProtectedNode" in [Quick3, Cocos3], |cx, this: Node| {
    override getChildren() => Vec::from_iter(Widget::children(cx.engine(), this));
    override getChildrenCount() => count(cx, this)?;
    override getChildByTag(tag: i32) => tagged(cx, this, tag)?;
    override getChildByName(name: String) => named(cx, this, &name)?;
    override removeChild(child: OrNil<NodeId>, cleanup: Option<bool>) =>
        remove_child(cx, this, child.0, cleanup);
    override removeChildByTag(tag: i32, cleanup: Option<bool>) =>
        tagged(cx, this, tag).map(|child| remove_child(cx, this, child, cleanup))?;
    override removeChildByName(name: String, cleanup: Option<bool>) =>
        named(cx, this, &name).map(|child| remove_child(cx, this, child, cleanup))?;
    override removeAllChildren | removeAllChildrenWithCleanup(cleanup: Option<bool>) =>
        remove_all(cx, this, cleanup)?;
}};

fn add_protected(
    cx: &mut Cx,
    id: NodeId,
    child: NodeId,
    z: Option<i32>,
    tag: Option<i32>,
) -> Result<Operation, Fault> {
    let z = z.unwrap_or(cx.get(child)?.z());
    let entering = Widget::add_protected(cx.engine(), id, child, z)?;
    let child = cx.get(child)?;
    child.tag = tag.unwrap_or(child.tag);
    Ok(entering)
}

fn untint_children(cx: &mut Cx, id: NodeId, tint: Tint) {
    for child in Vec::from_iter(cx.engine().children(id)) {
        cx.engine().inherit(child, tint, Color::WHITE);
    }
}

fn protected(cx: &mut Cx, id: NodeId) -> Result<Vec<NodeId>, Fault> {
    let children: Vec<_> = widget(cx, id)?.protected_children().collect();
    cx.engine().charge(children.len());
    Ok(children)
}

fn protected_tagged(cx: &mut Cx, id: NodeId, tag: i32) -> Result<Option<NodeId>, Fault> {
    EngineError::assert(tag != NO_TAG, "Invalid tag")?;
    Ok(protected(cx, id)?.into_iter().find(|&child| cx.get(child).is_ok_and(|it| it.tag == tag)))
}

fn count(cx: &mut Cx, id: NodeId) -> Result<usize, Fault> {
    let holder = Widget::holder(cx.engine(), id);
    Ok(cx.get(holder)?.child_count() - protected(cx, holder)?.len())
}

fn find(cx: &mut Cx, id: NodeId, test: impl Fn(&Node) -> bool) -> Option<NodeId> {
    let engine = &*cx.engine();
    Widget::children(engine, id).find(|&child| engine.get(child).is_some_and(&test))
}

fn tagged(cx: &mut Cx, id: NodeId, tag: i32) -> Result<Option<NodeId>, EngineError> {
    EngineError::assert(tag != NO_TAG, "Invalid tag")?;
    Ok(find(cx, id, |child| child.tag == tag))
}

fn named(cx: &mut Cx, id: NodeId, name: &str) -> Result<Option<NodeId>, EngineError> {
    EngineError::assert(!name.is_empty(), "Invalid name")?;
    Ok(find(cx, id, |child| child.name == name))
}

pub fn remove_child(
    cx: &mut Cx,
    id: NodeId,
    child: Option<NodeId>,
    cleanup: Option<bool>,
) -> Operation {
    if let Some(child) = child.filter(|_| ListView::of(cx.engine(), id).is_some()) {
        ListView::unlist(cx.engine(), id, child);
        Layout::request(cx.engine(), id);
    }
    let holder = Widget::holder(cx.engine(), id);
    remove(cx, holder, child, cleanup)
}

pub fn remove_all(cx: &mut Cx, id: NodeId, cleanup: Option<bool>) -> Result<Operation, Fault> {
    ListView::unlist_all(cx.engine(), id);
    let holder = Widget::holder(cx.engine(), id);
    Ok(if protected(cx, holder)?.is_empty() {
        cx.engine().remove_all_children(holder, cleanup.unwrap_or(true))
    } else {
        remove_each(Widget::children(cx.engine(), id).collect(), cleanup)
    })
}

pub fn remove_each(children: Vec<NodeId>, cleanup: Option<bool>) -> Operation {
    let removals = children.into_iter().map(|child| (child, cleanup.unwrap_or(true))).collect();
    Operation::each(removals, |engine, (child, cleanup)| engine.remove_from_parent(child, cleanup))
}

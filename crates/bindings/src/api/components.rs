//! `cc.Component`, and what a node has attached. The classes on it are in the framework.

use engine::ObjectId;
use engine::physics::{Body, BodyId};
use engine::systems::components::{Component, ComponentId};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[COMPONENT, NODE];

const COMPONENT: Class = class! { "cc.Component": "cc.Ref", |cx, this: Component| {
    static create() => cx.engine().create("cc.Component", Component::named(""))?;
    fn init() => true;
    fn getName() => cx.get(this)?.name.clone();
    fn setName(name: String) => cx.get(this)?.name = name;
    fn isEnabled() => cx.get(this)?.enabled;
    fn setEnabled(on: bool) => cx.get(this)?.enabled = on;
    fn getOwner() => cx.get(this)?.owner;
    fn setOwner(node: OrNil<NodeId>) => cx.get(this)?.owner = node.0;
    fn onAdd() => cx.engine().tell_component(this, "add");
    fn onRemove() => cx.engine().tell_component(this, "remove");
    // As in the original, only a class on it has anything to do.
    fn update(_dt: f32) => ();
}};

const NODE: Class = class! { "cc.Node", |cx, this: Node| {
    fn addComponent(component: ComponentId) =>
        After(cx.engine().add_component(this, component)?, true);
    fn addComponent(body: BodyId) => After(Body::add_as_component(cx.engine(), this, body)?, true);
    fn getComponent(name: String) => match body_named(cx, this, &name) {
        Some(body) => Some(body.erased()),
        None => cx.engine().component(this, &name).map(Id::erased),
    };
    fn removeComponent(component: ComponentId) => {
        let name = cx.get(component)?.name.clone();
        remove(cx, this, &name)
    };
    fn removeComponent(_body: BodyId) => remove(cx, this, Body::COMPONENT_NAME);
    fn removeComponent(name: String) => remove(cx, this, &name);
    fn removeAllComponents() =>
        remove_body(cx, this).unwrap_or_default().and(cx.engine().remove_all_components(this));
    fn getUserObject() => cx.get(this)?.user_object();
    fn setUserObject(object: OrNil<ObjectId>) => cx.engine().set_user_object(this, object.0);
}};

/// Answers whether the node had such a component.
fn remove(cx: &mut Cx, node: NodeId, name: &str) -> After<bool> {
    let removal = match body_named(cx, node, name) {
        Some(_) => remove_body(cx, node),
        None => cx.engine().remove_component(node, name),
    };
    let was_there = removal.is_some();
    After(removal.unwrap_or_default(), was_there)
}

/// In 3.17, a node's physics body is one of its components.
fn body_named(cx: &mut Cx, node: NodeId, name: &str) -> Option<BodyId> {
    let engine = cx.engine();
    let is_asked_for = name == Body::COMPONENT_NAME && engine.quirks.physics.body_is_component;
    engine.get(node)?.body.filter(|_| is_asked_for)
}

fn remove_body(cx: &mut Cx, node: NodeId) -> Option<Operation> {
    body_named(cx, node, Body::COMPONENT_NAME).map(|_| Body::mount(cx.engine(), node, None))
}

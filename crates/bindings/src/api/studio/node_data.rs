//! The two classes that carry a node's action tag.

use engine::studio::{DATA_COMPONENT, NodeData};
use engine::systems::components::{Component, ComponentId};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[USER_OBJECT, COMPONENT];

const USER_OBJECT: Class = class! {
    "ccs.ActionTimelineData": "cc.Ref" in [Quick3, Cocos3], |cx, this: NodeData| {
        static create(tag: i32) => create_data(cx, tag)?;
        fn init(tag: i32) => cx.get(this).map(|data| data.action_tag = tag).is_ok();
        fn getActionTag() => cx.get(this)?.action_tag;
        fn setActionTag(tag: i32) => cx.get(this)?.action_tag = tag;
    }
};

const COMPONENT: Class = class! {
    "ccs.ComExtensionData": "cc.Component" in [Quick3, Cocos3], |cx, this: Component| {
        static create | createInstance() => create_component(cx)?;
        fn getActionTag() => data(cx, this)?.action_tag;
        fn setActionTag(tag: i32) => data(cx, this)?.action_tag = tag;
        fn getCustomProperty() => data(cx, this)?.custom_property.clone();
        fn setCustomProperty(text: String) => data(cx, this)?.custom_property = text;
    }
};

fn create_data(cx: &mut Cx, action_tag: i32) -> Result<Id<NodeData>, EngineError> {
    cx.engine().create("ccs.ActionTimelineData", NodeData { action_tag, ..NodeData::default() })
}

fn create_component(cx: &mut Cx) -> Result<ComponentId, EngineError> {
    let held = Some(create_data(cx, 0)?.erased());
    let component = Component { held, ..Component::named(DATA_COMPONENT) };
    cx.engine().create("ccs.ComExtensionData", component)
}

fn data<'a>(cx: &'a mut Cx, component: ComponentId) -> Result<&'a mut NodeData, Fault> {
    let held = cx.get(component)?.held.ok_or(Fault::Null)?;
    cx.get(held.cast())
}

//! The objects of the classes that would use a network. What they do without one is written in
//! Lua, in the framework's `offline` folder, which keeps their state in their peers.

use engine::nodes::plain::Plain;

use crate::objects::Stateless;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    COLLECTED,
    COLLECTED.also_for(&["WebSocket", "AssetsManager"], &[Generation::Quick2]),
    class! { "cc.AssetsManagerEx" | "cc.Manifest" in [Quick3, Cocos3], |cx, this: Stateless| {
        static new() => create(cx)?;
    }},
    class! { "cc.AssetsManager" in [Quick3, Cocos3], |cx, this: Node| {
        static new() => cx.engine().create("cc.AssetsManager", Node::new(Plain))?;
    }},
];

/// These live for as long as Lua can reach them.
const COLLECTED: Class = class! {
    "cc.XMLHttpRequest" | "cc.WebSocket" in [Quick3, Cocos3], |cx, this: Stateless| {
        static new() => {
            let id = create(cx)?;
            cx.give_to_lua(id)
        };
    }
};

fn create(cx: &mut Cx) -> Result<Id<Stateless>, EngineError> {
    let class = cx.class();
    cx.engine().create(class, Stateless)
}

//! Ten times the input must cost about ten times the fuel, which counts the engine's work too.

use engine::{Input, TouchPhase};

use super::Stage;

#[track_caller]
fn assert_linear(source: &str) {
    let fuel = |count: usize| {
        let mut stage = Stage::showing("");
        let before = stage.lua.fuel_used();
        stage.run(&format!("local count = {count} {source}"));
        stage.frame(&[Input::Touch { phase: TouchPhase::Down, id: 0, x: 1.0, y: 1.0 }]);
        stage.frame(&[]);
        assert_eq!(stage.printed(), [""; 0]);
        stage.lua.fuel_used() - before
    };
    let (small, large) = (fuel(500), fuel(5000));
    assert!(large < small * 13, "{small} grew to {large}");
}

#[test]
fn adding_and_removing_children() {
    assert_linear(
        "for tag = 1, count do scene:addChild(cc.Node:create(), -tag, tag) end
        for tag = 1, count do scene:removeChildByTag(tag) end",
    );
}

#[test]
fn growing_a_deep_tree_from_either_end() {
    assert_linear(
        "local bottom, top = scene, cc.Node:create()
        for _ = 1, count do
            local tip = cc.Node:create()
            bottom:addChild(cc.Node:create():addChild(tip))
            bottom, top = tip, cc.Node:create():addChild(top)
        end
        bottom:addChild(top)",
    );
}

#[test]
fn touching_a_deep_tree_of_touchable_nodes() {
    assert_linear(
        "local bottom = scene
        for _ = 1, count do
            local node = cc.Node:create():setContentSize(5, 5):setTouchEnabled(true)
            bottom:addChild(node)
            bottom = node
        end",
    );
}

#[test]
fn timers_updates_and_listeners() {
    assert_linear(
        "local function idle() end
        for _ = 1, count do
            local node, listener = cc.Node:create(), cc.EventListenerTouchOneByOne:create()
            node:scheduleUpdateWithPriorityLua(idle, 0)
            scene:addChild(node)
            listener:registerScriptHandler(idle, 40)
            node:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, node)
            node:getScheduler():scheduleScriptFunc(idle, 0, false)
        end",
    );
}

use engine::Generation::{Quick2, Quick3};
use lua::Status;
use runtime::LogKind;

use super::{Stage, limit_reached};

/// Repeats a statement for ever, in a `pcall` that must not keep the program alive.
fn runaway(setup: &str, statement: &str) -> String {
    format!("{setup} local i = 0 while true do i = i + 1 pcall(function() {statement} end) end")
}

#[track_caller]
fn assert_limit(setup: &str, statement: &str, message: &str) {
    assert_eq!(limit_reached(Quick3, &runaway(setup, statement)), message);
}

#[test]
fn live_nodes_are_limited() {
    assert_limit("", "cc.Node:create()", "too many live nodes (the limit is 200000)");
}

#[test]
fn freed_nodes_do_not_count() {
    let mut stage = Stage::new(Quick3, &[]);
    assert_eq!(stage.run("for i = 1, 200001 do cc.Node:create():release() end"), Status::Finished);
    assert_eq!(stage.host().engine.objects.count(), 0);
}

#[test]
fn other_objects_are_limited() {
    let message = "too many live engine objects (the limit is 1000000)";
    assert_limit("", "cc.EventListenerKeyboard:create()", message);
}

#[test]
fn timers_are_limited() {
    let setup = "local scheduler = cc.Director:getInstance():getScheduler()";
    let statement = "scheduler:scheduleScriptFunc(print, 0, false)";
    assert_limit(setup, statement, "too many timers (the limit is 100000)");
}

#[test]
fn a_nodes_listeners_are_limited() {
    let message = "too many listeners on one node (the limit is 10000)";
    assert_limit("local node = cc.Node:create()", "node:addNodeEventListener(0, print)", message);
}

#[test]
fn the_stack_of_scenes_is_limited() {
    let message = "too many scenes on the stack (the limit is 10000)";
    assert_limit(
        "local scene = cc.Scene:create()",
        "cc.Director:getInstance():pushScene(scene)",
        message,
    );
}

#[test]
fn saved_settings_are_limited() {
    let statement = "cc.UserDefault:getInstance():setStringForKey(i, ('x'):rep(1000))";
    assert_limit("", statement, "too many bytes in UserDefault (the limit is 4194304)");
}

#[test]
fn copies_of_one_string_count_against_memory() {
    let message = "too many bytes held by the engine's objects (the limit is 67108864)";
    let setup = "local text = ('x'):rep(1e6)";
    assert_limit(setup, "cc.Node:create():setName(text)", message);
    assert_limit(setup, "cc.EventListenerCustom:create(text, print)", message);
}

#[test]
fn a_search_by_name_is_limited() {
    let setup = "local node = cc.Node:create():addChild(cc.Node:create(), 0, ('a'):rep(1e6))";
    let message = "too many steps in a search by name (the limit is 20000000)";
    assert_limit(setup, "cc.utils:findChildren(node, ('.*'):rep(20) .. 'b')", message);
}

#[test]
fn notifications_are_limited() {
    let setup = "local center = CCNotificationCenter:sharedNotificationCenter()";
    let limit = |name| {
        let statement = format!("center:registerScriptObserver(nil, print, {name})");
        limit_reached(Quick2, &runaway(setup, &statement))
    };
    assert_eq!(limit("i"), "too many observers (the limit is 10000)");
    assert_eq!(
        limit("('x'):rep(1001)"),
        "too many bytes in a notification's name (the limit is 1000)"
    );
}

#[test]
fn callbacks_that_nest_for_ever_overflow_as_in_lua() {
    let stage = Stage::showing(
        "local function grow(parent)
            local child = cc.Node:create()
            child:registerScriptHandler(function(event)
                if event == 'enter' then grow(child) end
            end)
            parent:addChild(child)
        end
        grow(scene)",
    );
    let errors = stage.entries(LogKind::Error);
    assert!(errors.first().is_some_and(|error| error.contains("stack overflow")), "{errors:?}");
    assert!(stage.host().engine.objects.count() < 250);
}

#[test]
fn nested_walks_of_a_wide_tree_count_against_the_heap() {
    let source = "
        local parent = cc.Node:create()
        local first = cc.Node:create()
        first:registerScriptHandler(function() parent:cleanup() end)
        parent:addChild(first)
        for i = 1, 100000 do parent:addChild(cc.Node:create()) end
        parent:cleanup()";
    assert!(limit_reached(Quick3, source).starts_with("not enough memory"));
}

#[test]
fn a_tree_can_be_as_deep_as_there_are_nodes() {
    let mut stage = Stage::showing(
        "top = cc.Node:create()
        bottom = top
        for depth = 1, 199000 do
            local node = cc.Node:create():setPositionX(1)
            bottom:addChild(node)
            bottom = node
        end
        bottom:registerScriptHandler(print)
        scene:addChild(top)",
    );
    stage.run("print(bottom:convertToWorldSpace({}).x) top:removeFromParent() print(tolua.isnull(bottom))");
    let expected = [
        "enter",
        "enterTransitionFinish",
        "199000",
        "exitTransitionStart",
        "exit",
        "cleanup",
        "true",
    ];
    assert_eq!(stage.printed(), expected);
}

//! What hints say of the lives of nodes.

use super::{Report, after_fix, project};

#[test]
fn a_freed_node_is_told_what_became_of_it() {
    for (fate, words) in [
        ("", "It was not added to the scene"),
        ("scene:addChild(leaf) leaf:removeFromParent()", "removed from its parent at main.lua:2"),
        ("scene:addChild(leaf) scene:removeAllChildren()", "removed from its parent at main.lua:2"),
        ("leaf:retain() leaf:release()", "It was released at main.lua:2"),
        ("display.newNode():addChild(leaf)", "It went with the node that held it"),
    ] {
        let report = Report::of(&project(&format!(
            "local scene, leaf = display.newScene(), display.newNode()
{fate}
scene:performWithDelay(function() leaf:setVisible(true) end, 0.1)
return scene"
        )));
        assert_eq!(report.codes(), ["freed-node"], "{fate}");
        assert!(report.words().contains(words), "{fate}: {}", report.words());
    }
}

#[test]
fn a_timer_that_frees_a_node_itself_has_not_outlived_it() {
    let source = "local scene, leaf = display.newScene(), display.newNode()
scene:addChild(leaf)
require('framework.scheduler').performWithDelayGlobal(function()
    leaf:removeFromParent()
    leaf:setVisible(true)
end, 0.1)
return scene";
    assert_eq!(Report::of(&project(source)).codes(), ["freed-node"]);
}

fn added_again(removal: &str) -> String {
    format!(
        "local Badge = class('Badge', function() return display.newNode() end)
function Badge:ctor() self:setNodeEventEnabled(true) end
function Badge:onEnter() print('in') end
local scene, badge = display.newScene(), Badge.new()
scene:addChild(badge)
scene:performWithDelay(function()
    badge:retain()
    {removal}
    scene:addChild(badge)
end, 0.1)
return scene"
    )
}

#[test]
fn a_node_that_is_added_again_is_removed_without_a_cleanup() {
    for removal in [
        "badge:removeFromParent()",
        "badge:removeFromParent(true)",
        "badge:removeSelf()",
        "scene:removeChild(badge)",
        "scene:removeAllChildren()",
    ] {
        let console = after_fix(project(&added_again(removal)), "listeners-lost-on-cleanup");
        assert_eq!(console, ["in", "in"], "{removal}");
    }
}

#[test]
fn events_that_were_turned_off_on_purpose_are_not_asked_for() {
    let source = added_again("badge:setNodeEventEnabled(false) badge:removeFromParent()");
    assert_eq!(Report::of(&project(&source)).console(), ["in"]);
}

#[test]
fn events_may_be_turned_on_for_on_exit_after_the_node_is_added() {
    let source = "local Badge = class('Badge', function() return display.newNode() end)
function Badge:onExit() print('out') end
local scene = display.newScene()
scene:performWithDelay(function()
    Badge.new():addTo(scene):setNodeEventEnabled(true):removeFromParent()
end, 0.1)
return scene";
    assert_eq!(Report::of(&project(source)).console(), ["out"]);
}

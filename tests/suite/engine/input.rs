use engine::Input;
use engine::TouchPhase::{self, Cancel, Down, Move, Up};
use engine::systems::events::MAX_TOUCHES;

use super::Stage;

fn finger(phase: TouchPhase, id: i32, x: f32) -> Input {
    Input::Touch { phase, id, x, y: 50.0 }
}

fn key(code: &str, down: bool) -> Input {
    Input::Key { code: code.to_owned(), down }
}

const PAD: &str = "
    pad = cc.Node:create():setContentSize(100, 100):setTouchEnabled(true)
    scene:addChild(pad)";

#[test]
fn an_all_at_once_node_hears_of_further_fingers() {
    let mut stage = Stage::showing(&format!(
        "{PAD}
        pad:setTouchMode(0):addNodeEventListener(2, function(event)
            local first, second = event.points['0'], event.points['1']
            print(event.name, first and first.x, second and second.x)
            return true
        end)"
    ));
    stage.frame(&[finger(Down, 7, 10.0)]);
    stage.frame(&[finger(Down, 9, 500.0)]);
    stage.frame(&[finger(Move, 7, 11.0), finger(Move, 9, 501.0)]);
    stage.frame(&[finger(Up, 7, 11.0)]);
    stage.frame(&[finger(Up, 9, 501.0)]);
    let expected = [
        "began\t10\tnil",
        "added\tnil\t500",
        "moved\t11\t501",
        "removed\t11\tnil",
        "ended\tnil\t501",
    ];
    assert_eq!(stage.printed(), expected);
}

#[test]
fn a_one_by_one_node_follows_only_its_own_finger() {
    let mut stage = Stage::showing(&format!(
        "{PAD} pad:addNodeEventListener(2, function(event) print(event.name, event.x) return true end)"
    ));
    stage.frame(&[finger(Down, 1, 10.0), finger(Move, 1, 15.0), finger(Down, 2, 20.0)]);
    stage.frame(&[finger(Move, 2, 21.0), finger(Up, 1, 15.0), finger(Up, 2, 21.0)]);
    stage.frame(&[finger(Down, 3, 30.0), finger(Cancel, 3, 30.0), finger(Up, 3, 30.0)]);
    assert_eq!(
        stage.printed(),
        ["began\t10", "moved\t15", "ended\t15", "began\t30", "cancelled\t30"]
    );
}

#[test]
fn a_finger_that_lifts_unheard_does_not_block_the_next() {
    let mut stage = Stage::showing(&format!(
        "{PAD} pad:addNodeEventListener(2, function(event) print(event.name) return true end)"
    ));
    stage.frame(&[finger(Down, 1, 10.0)]);
    stage.run("scene:getEventDispatcher():setEnabled(false)");
    stage.frame(&[finger(Up, 1, 10.0)]);
    stage.run("scene:getEventDispatcher():setEnabled(true)");
    stage.frame(&[finger(Down, 1, 10.0)]);
    assert_eq!(stage.printed(), ["began", "began"]);
}

#[test]
fn all_at_once_listeners_get_the_fingers_that_nobody_swallowed() {
    let mut stage = Stage::showing(
        "local dispatcher = scene:getEventDispatcher()
        local together = cc.EventListenerTouchAllAtOnce:create()
        together:registerScriptHandler(function(touches) print(#touches, touches[1]:getId()) end, 44)
        dispatcher:addEventListenerWithFixedPriority(together, -9)
        local singly = cc.EventListenerTouchOneByOne:create():setSwallowTouches(true)
        singly:registerScriptHandler(function(touch) return touch:getId() == 0 end, 40)
        dispatcher:addEventListenerWithFixedPriority(singly, 9)",
    );
    stage.frame(&Vec::from_iter((0..40).map(|id| finger(Down, id, 1.0))));
    assert_eq!(stage.printed(), [format!("{}\t1", MAX_TOUCHES - 1)]);
}

#[test]
fn two_fingers_zoom_a_scroll_view() {
    let mut stage = Stage::showing(
        "view = cc.ScrollView:create({ width = 400, height = 400 }):setMaxScale(4)
        scene:addChild(view)",
    );
    stage.frame(&[finger(Down, 1, 100.0), finger(Down, 2, 200.0)]);
    stage.frame(&[finger(Move, 2, 300.0)]);
    stage.run("print(view:getZoomScale())");
    assert_eq!(stage.printed(), ["2"]);
}

#[test]
fn keyboard_listeners_hear_the_engines_codes() {
    let mut stage = Stage::showing(
        "local listener = cc.EventListenerKeyboard:create()
        listener:registerScriptHandler(function(code) print(code) end, 38)
        listener:registerScriptHandler(function(code) print(-code) end, 39)
        scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, scene)",
    );
    let pressed =
        ["ArrowLeft", "Space", "Digit1", "KeyB", "F2", "Unheard"].map(|code| key(code, true));
    stage.frame(&pressed);
    stage.frame(&[key("ArrowDown", false)]);
    assert_eq!(stage.printed(), ["26", "59", "77", "125", "48", "-29"]);
}

#[test]
fn the_keypad_reports_releases_by_name() {
    let mut stage = Stage::showing(
        "scene:setKeypadEnabled(true)
        scene:addNodeEventListener(6, function(event) print(event.code, event.key) end)",
    );
    stage.frame(&[
        key("Escape", true),
        key("Escape", false),
        key("AltLeft", false),
        key("KeyA", false),
    ]);
    stage.run("scene:setKeypadEnabled(false)");
    stage.frame(&[key("Escape", false)]);
    assert_eq!(stage.printed(), ["6\tback", "16\tmenu", "124\t124"]);
}

#[test]
fn the_first_finger_is_also_the_mouse() {
    let mut stage = Stage::showing(
        "local listener = cc.EventListenerMouse:create()
        for kind = 48, 50 do
            listener:registerScriptHandler(function(event) print(kind, event:getCursorX()) end, kind)
        end
        scene:getEventDispatcher():addEventListenerWithFixedPriority(listener, 1)",
    );
    stage.frame(&[
        finger(Down, 1, 5.0),
        finger(Down, 2, 99.0),
        finger(Move, 1, 6.0),
        finger(Up, 1, 6.0),
    ]);
    assert_eq!(stage.printed(), ["48\t5", "50\t6", "49\t6"]);
}

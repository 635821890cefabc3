//! New inputs in a run that has been wound back.

use engine::Input;
use engine::TouchPhase::{Down, Move, Up};
use lens::time::Command::{self, Frame};
use project::Dialect::Quick3;

use super::Lens;

const LISTENER: &str = r#"local scene = display.newScene()
display.newLayer():addTo(scene):addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
    print(event.name .. " " .. event.x)
    return true
end)
local keys = cc.EventListenerKeyboard:create()
keys:registerScriptHandler(function() print("pressed") end, cc.Handler.EVENT_KEYBOARD_PRESSED)
keys:registerScriptHandler(function() print("released") end, cc.Handler.EVENT_KEYBOARD_RELEASED)
scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(keys, scene)
return scene
"#;

fn key(down: bool) -> Input {
    Input::Key { code: "KeyA".into(), down }
}

/// A drag through frames 6 to 16, in a run of 30.
fn dragged() -> Lens {
    let mut lens = Lens::open(LISTENER, Quick3);
    for (frame, phase, x) in [(5, Down, 10.0), (10, Move, 20.0), (15, Up, 20.0)] {
        lens.play_to(frame);
        lens.touch(phase, x, 50.0);
    }
    lens.play_to(30);
    lens
}

const DRAG: [&str; 3] = ["began 10", "moved 20", "ended 20"];

#[test]
fn a_tap_made_in_a_pause_does_not_follow_a_jump() {
    let jumps: [&[Command]; 5] = [
        &[Frame(2)],
        &[Frame(2), Frame(30)],
        &[Command::Restart],
        &[Command::StepBack],
        &[Command::Entry(0)],
    ];
    for jump in jumps {
        let mut lens = dragged();
        lens.session.pause();
        lens.tap(99.0, 50.0);
        jump.iter().for_each(|&command| drop(lens.go(command)));
        lens.play_to(35);
        assert_eq!(lens.printed(), DRAG, "{jump:?}");
    }
}

#[test]
fn nor_does_the_rest_of_its_gesture() {
    let mut lens = dragged();
    lens.touch(Down, 99.0, 50.0);
    lens.session.input(key(true));
    lens.go(Frame(2));
    lens.touch(Up, 99.0, 50.0);
    lens.session.input(key(false));
    lens.play_to(35);
    assert_eq!(lens.printed(), DRAG);
}

#[test]
fn a_finger_that_was_down_is_cancelled_before_a_new_tap() {
    let mut lens = dragged();
    lens.go(Frame(12));
    lens.tap(99.0, 50.0);
    lens.play_to(30);
    let expected = ["began 10", "moved 20", "cancelled 20", "began 99", "ended 99"];
    assert_eq!(lens.printed(), expected);
    lens.go(Frame(1));
    lens.play_to(30);
    assert_eq!(lens.printed(), expected);
}

#[test]
fn a_key_that_was_held_is_released_before_a_new_input() {
    let mut lens = Lens::open(LISTENER, Quick3);
    for (frame, down) in [(5, true), (15, false)] {
        lens.play_to(frame);
        lens.session.input(key(down));
    }
    lens.play_to(20);
    lens.go(Frame(10));
    lens.tap(99.0, 50.0);
    lens.play_to(20);
    assert_eq!(lens.printed(), ["pressed", "released", "began 99", "ended 99"]);
}

#[test]
fn a_link_made_in_a_drag_leaves_no_finger_down() {
    let mut sender = dragged();
    sender.go(Frame(12));
    let position = sender.session.position().unwrap();
    let mut receiver = Lens::replaying(LISTENER, Quick3, position.recording.clone());
    receiver.session.go_to(&position);
    receiver.arrive();
    assert_eq!(receiver.printed(), ["began 10", "moved 20"]);
    receiver.play_to(20);
    assert_eq!(receiver.printed(), ["began 10", "moved 20", "cancelled 20"]);
}

#[test]
fn a_pause_in_the_middle_of_a_drag_does_not_end_it() {
    let mut lens = Lens::open(LISTENER, Quick3);
    lens.play_to(5);
    lens.touch(Down, 10.0, 50.0);
    lens.play_to(8);
    lens.session.pause();
    lens.go(Command::Step);
    lens.touch(Up, 10.0, 50.0);
    lens.play_to(20);
    assert_eq!(lens.printed(), ["began 10", "ended 10"]);
}

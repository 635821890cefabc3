//! A link opens at the very step at which it was made.

use lens::View;
use lens::time::Command::{self, Step, StepBack};
use project::Dialect::Quick3;

use super::Lens;

const PROGRAM: &str = r#"local Hero = class("Hero")
Hero.hp = 10
for _, hero in ipairs({ Hero.new(), { hp = 1 }, Hero.new() }) do
    hero.hp = hero.hp - 1
    print(hero.hp)
end
local scene = display.newScene()
scene:performWithDelay(function() print(scene.absent.x) end, 0)
return scene
"#;

fn open(position: &str) -> Lens {
    let position: lens::time::Position = serde_json::from_str(position).unwrap();
    let mut lens = Lens::replaying(PROGRAM, Quick3, position.recording.clone());
    lens.session.go_to(&position);
    lens.arrive();
    lens
}

fn share(sender: &Lens) -> Lens {
    open(&serde_json::to_string(&sender.session.position()).unwrap())
}

/// All but the timeline, which is as long as each has played.
fn shown(lens: &Lens) -> (View, Vec<String>) {
    (View { last_frame: 0, marks: Vec::new(), ..lens.view() }, lens.printed())
}

#[test]
fn every_step_can_be_shared_and_stepped_back_from() {
    let mut sender = Lens::open(PROGRAM, Quick3);
    sender.go(Step);
    let mut before = shown(&sender);
    while sender.go(Step).notice.is_none() {
        let mut receiver = share(&sender);
        assert_eq!(shown(&receiver), shown(&sender));
        receiver.go(StepBack);
        assert_eq!(shown(&receiver), std::mem::replace(&mut before, shown(&sender)));
    }
    assert!(before.1.last().unwrap().contains("attempt to index"));
}

#[test]
fn so_can_a_step_in_the_framework() {
    let mut sender = Lens::open(PROGRAM, Quick3);
    sender.enters_framework = true;
    for _ in 0..40 {
        sender.go(Step);
        assert_eq!(shown(&share(&sender)), shown(&sender));
    }
}

#[test]
fn so_can_the_step_behind_each_line_of_the_console() {
    let mut sender = Lens::open(PROGRAM, Quick3);
    sender.play_to(5);
    for index in 0..sender.printed().len() {
        sender.go(Command::Entry(index));
        assert_eq!(shown(&share(&sender)), shown(&sender), "entry {index}");
    }
}

#[test]
fn a_step_back_from_a_shared_frame_stays_near_it() {
    let mut sender = Lens::open(PROGRAM, Quick3);
    sender.play_to(9);
    sender.session.pause();
    let mut receiver = share(&sender);
    assert_eq!(receiver.go(StepBack).moment, sender.go(StepBack).moment);
}

/// The release counts a statement only if no notable lookup ends as it begins. Here that is in the
/// second turn alone, where the write hides no inherited field.
#[test]
fn a_released_link_still_arrives_at_its_step() {
    let start = PROGRAM.find("print(hero.hp)").unwrap();
    let lens = open(&format!(
        r#"{{"frame":0,"at":[{{"file":"main.lua","framework":false,"span":[{start},{}],"hop":0}},1],
        "recording":{{"seed":7,"startTime":0.0,"inputs":{{}},"measurements":[]}}}}"#,
        start + "print(hero.hp)".len()
    ));
    assert_eq!((lens.marked(), lens.printed()), ("print(hero.hp)".into(), vec!["9".into()]));
}

//! A walkthrough's moment stays with its code through edits, or says that it is lost.

use lens::time::Command::Step;
use lens::time::{Anchor, Position};
use project::Dialect::Plain;
use project::{File, Project};

use super::Lens;

const PROGRAM: &str = "local Hero = { hp = 10 }
local hero = setmetatable({}, { __index = Hero })
print(hero.hp)
local function heal()
    hero.hp = 20
end
heal()
print(hero.hp)
";

fn project(path: &str, source: &str) -> Project {
    Project::snippet(File::new(path, source), Plain)
}

/// The position of every step of `PROGRAM` that is in its code, and the step's line.
fn steps() -> Vec<(Position, u32)> {
    let mut lens = Lens::open(PROGRAM, Plain);
    let next = || {
        let view = lens.go(Step);
        let place = view.place.filter(|_| view.notice.is_none())?;
        Some((lens.session.position()?, place.line))
    };
    std::iter::from_fn(next).collect()
}

/// The line at which `position` opens in `edited`, unless it is lost.
fn line_in(edited: &str, position: &Position) -> Option<u32> {
    let mut position = position.clone();
    let anchor = Anchor::of(&position, &project("main.lua", PROGRAM)).unwrap();
    let is_found = anchor.relocate(&mut position, &project("main.lua", edited));
    let mut lens = Lens::replaying(edited, Plain, position.recording.clone());
    lens.session.go_to(&position);
    let view = lens.arrive();
    is_found.then(|| {
        assert_eq!(view.notice, None);
        view.place.unwrap().line
    })
}

#[test]
fn every_step_follows_its_code() {
    let steps = steps();
    assert!(steps.len() > 8);
    for (position, line) in &steps {
        for (edited, lines_added) in [
            (PROGRAM.to_owned(), 0),
            (format!("-- 英雄\n\n{PROGRAM}"), 2),
            (format!("\u{feff}{}", PROGRAM.replace('\n', "\r\n")), 0),
            (PROGRAM.replace(" = ", "=").replace("    ", "\t"), 0),
            (format!("print(1)\n{PROGRAM}print(2)"), 1),
        ] {
            assert_eq!(line_in(&edited, position), Some(line + lines_added), "{edited}");
        }
    }
}

#[test]
fn a_step_whose_line_is_deleted_does_not_move_to_its_twin() {
    let edited = PROGRAM.replacen("print(hero.hp)\n", "", 1);
    for (position, line) in steps() {
        let expected = (line != 3).then_some(line - u32::from(line > 3));
        assert_eq!(line_in(&edited, &position), expected);
    }
}

#[test]
fn a_function_keeps_its_step_when_its_body_is_edited() {
    let (position, _) = steps().into_iter().find(|&(_, line)| line == 4).unwrap();
    assert_eq!(line_in(&PROGRAM.replace("20", "20 print('healed')"), &position), Some(4));
}

#[test]
fn a_step_follows_a_renamed_file() {
    let (mut position, _) = steps().swap_remove(3);
    let anchor = Anchor::of(&position, &project("main.lua", PROGRAM)).unwrap();
    assert!(anchor.relocate(&mut position, &project("hero.lua", PROGRAM)));
    assert!(serde_json::to_string(&position).unwrap().contains(r#""file":"hero.lua""#));
}

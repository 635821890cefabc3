//! An edit keeps the moment. Where a test has no other witness, the edited run must show what a run
//! of the new code shows when it is given the same inputs from its start.

use lens::nodes::{NodePath, PathSearch, Scope};
use lens::time::Arrival;
use lens::time::Command::{Entry, Frame, Step};
use project::Dialect::{self, Plain, Quick3};
use project::{File, Language, Project};
use runtime::files_of;

use super::Lens;

const PAD: &str = r#"local scene = display.newScene()
local pad = display.newSprite("panel.png", 300, 300):addTo(scene)
local taps = 0
pad:setTouchEnabled(true)
pad:addNodeEventListener(cc.NODE_TOUCH_EVENT, function()
    taps = taps + 1
    print(taps, math.random(1000))
end)
return scene
"#;

const LOOP: &str = r#"local Base = { hp = 5 }
local hero = setmetatable({}, { __index = setmetatable({}, { __index = Base }) })
for i = 1, 3 do
    local hp = hero.hp
    print(i, hp)
end
"#;

impl Lens {
    fn edit(&mut self, source: &str, dialect: Dialect) -> Arrival {
        let project = Project::snippet(File::new("main.lua", source), dialect);
        let mut edit =
            self.session.edit(&project, files_of(&project), !self.session.has_position());
        while edit.work().is_some() {}
        self.source = source.to_owned();
        self.session.adopt(edit)
    }

    /// Goes to the second time that the editor marks this text.
    fn step_to_second(&mut self, code: &str) {
        for _ in 0..2 {
            while self.mark(Step) != code {}
        }
    }
}

fn tapped(source: &str) -> Lens {
    let mut lens = Lens::open(source, Quick3);
    for frame in [10, 20] {
        lens.play_to(frame);
        lens.tap(300.0, 300.0);
    }
    lens.play_to(50);
    lens
}

#[test]
fn the_new_code_is_given_the_same_taps_and_seed() {
    let (mut lens, edited) = (tapped(PAD), PAD.replace("taps + 1", "taps + 7"));
    assert_eq!(lens.edit(&edited, Quick3), Arrival::Playing);
    assert_eq!((lens.view().frame, lens.printed().len()), (50, 2));
    assert_eq!(lens.printed(), tapped(&edited).printed());
}

#[test]
fn an_edit_in_the_past_keeps_the_future() {
    let mut lens = tapped(PAD);
    lens.go(Frame(15));
    assert_eq!(lens.edit(&format!("\n{PAD}"), Quick3), Arrival::Paused);
    assert_eq!((lens.view().frame, lens.view().last_frame, lens.printed().len()), (15, 50, 1));
    lens.go(Frame(50));
    assert_eq!(lens.printed(), tapped(PAD).printed());
}

#[test]
fn a_new_error_stops_each_edit_until_it_is_mended() {
    let mut lens = tapped(PAD);
    for broken in ["taps + nil", "taps  + nil"] {
        assert_eq!(lens.edit(&PAD.replace("taps + 1", broken), Quick3), Arrival::Short);
        assert_eq!(lens.view().frame, 11);
        assert!(lens.marked().contains("nil"), "{}", lens.marked());
    }
    assert_eq!(lens.edit(PAD, Quick3), Arrival::Playing);
    assert_eq!((lens.view().frame, lens.printed()), (50, tapped(PAD).printed()));
}

#[test]
fn an_error_that_was_played_past_stops_nothing() {
    let broken = PAD.replace("taps + 1", "taps + nil");
    let mut lens = tapped(&broken);
    assert_eq!(lens.edit(&format!("\n\n{broken}"), Quick3), Arrival::Playing);
    assert_eq!(lens.view().frame, 50);
}

#[test]
fn being_left_to_play_makes_no_edit_longer() {
    let mut untouched = Lens::open(PAD, Quick3);
    untouched.play_to(100);
    assert_eq!((untouched.edit(PAD, Quick3), untouched.view().frame), (Arrival::Restarted, 0));

    let [sooner, later] = [8_000, 16_000].map(|frames| {
        let mut lens = tapped(PAD);
        lens.play_to(frames);
        assert_eq!((lens.edit(PAD, Quick3), lens.printed().len()), (Arrival::Earlier, 2));
        lens.view().frame
    });
    assert_eq!(sooner, later);
}

#[test]
fn a_statement_is_found_again_however_its_text_has_moved() {
    let edits = [
        format!("-- 英雄\n\n{LOOP}"),
        LOOP.replace("    print(i, hp)", "    math.abs(i)\n    print(i, hp)"),
        LOOP.replace("    print(i, hp)", "    print(i)\n    print(i, hp, 1)"),
        LOOP.replace("    print", "\thp = 2; print").replace("hp = 5", "hp = 50"),
        LOOP.replace('\n', "\r\n"),
    ];
    for edited in edits {
        let mut lens = Lens::open(LOOP, Plain);
        lens.step_to_second("print(i, hp)");
        assert_eq!(lens.edit(&edited, Plain), Arrival::Paused, "{edited}");
        let place = lens.view().place.unwrap();
        let line = edited.lines().nth(place.line as usize - 1).unwrap();
        assert!(line.contains("print(i, hp"), "{edited}");
        assert_eq!(lens.answer("i"), "2", "{edited}");
    }
}

#[test]
fn every_step_survives_a_line_above_it() {
    let mut lens = Lens::open(LOOP, Plain);
    let shown = |lens: &Lens| (lens.marked(), lens.printed(), lens.view().lookup.is_some());
    let mut unedited = Lens::open(LOOP, Plain);
    while unedited.go(Step).notice.is_none() {
        lens.go(Step);
        assert_eq!(lens.edit(&format!("-- more\n{}", lens.source), Plain), Arrival::Paused);
        assert_eq!(shown(&lens), shown(&unedited));
    }
}

#[test]
fn a_step_that_is_gone_gives_the_nearest_and_comes_back() {
    let mut lens = Lens::open(LOOP, Plain);
    lens.step_to_second("print(i, hp)");
    assert_eq!(lens.edit(&LOOP.replace("1, 3", "1, 1"), Plain), Arrival::Short);
    assert_eq!((lens.marked(), lens.answer("i")), ("print(i, hp)".into(), "1".into()));
    assert_eq!(lens.edit(&LOOP.replace("    print(i, hp)\n", ""), Plain), Arrival::Short);
    assert!(lens.view().notice.unwrap().contains("no longer happens"));
    assert_eq!(lens.edit(LOOP, Plain), Arrival::Paused);
    assert_eq!((lens.marked(), lens.answer("i")), ("print(i, hp)".into(), "2".into()));
}

#[test]
fn a_pause_anywhere_in_an_endless_loop_is_come_back_to() {
    let loops = [
        "while true do end",
        "local n = 0 repeat n = n * 2 % 7 + 1 until n < 0",
        "local t = setmetatable({}, { __index = { a = 1 } })\nwhile t.a + #('x'):rep(2) do end",
        "for i = 1, math.huge do if i < 0 then break end end",
    ];
    for source in loops {
        // Each count of slices leaves the run at another instruction of the loop.
        for slices in 7..12 {
            let mut lens = Lens::open(source, Plain);
            for _ in 0..slices {
                lens.session.play();
            }
            lens.session.pause();
            let project = Project::snippet(File::new("main.lua", format!("\n{source}")), Plain);
            let mut edit = lens.session.edit(&project, files_of(&project), false);
            assert!((0..10).any(|_| edit.work().is_none()), "{source}");
            assert_eq!(lens.session.adopt(edit), Arrival::Paused, "{source}");
        }
    }
}

#[test]
fn a_pause_at_a_line_of_the_console_stays_there() {
    let mut lens = Lens::open(LOOP, Plain);
    lens.play_to(0);
    lens.go(Entry(1));
    assert_eq!(lens.edit(&LOOP.replace("hp = 5", "hp = 6"), Plain), Arrival::Paused);
    assert_eq!(lens.printed(), ["1\t6", "2\t6"]);
}

const ROW: &str = r#"local scene = display.newScene()
for _, x in ipairs({ 100, 300, 500 }) do
    display.newSprite("coin.png", x, 320):addTo(scene)
end
return scene
"#;

fn node_at(lens: &Lens, x: f32) -> Option<u32> {
    Scope::new(lens.session.world(), Language::En).pick(x / 960.0, 0.5)
}

#[test]
fn the_selected_node_is_found_again() {
    let edits = [
        (format!("cc.Node:create()\n{ROW}"), Some(300.0)),
        (ROW.replace("100, 300, 500", "300, 500, 700"), Some(500.0)),
        (ROW.replace("100, 300", "800, 100, 300"), Some(300.0)),
        (ROW.replace("display.newSprite(\"coin.png\", x, 320):addTo(scene)", ""), None),
    ];
    for (edited, x) in edits {
        let mut lens = Lens::open(ROW, Quick3);
        lens.play_to(3);
        lens.session.pause();
        lens.session.select_node(node_at(&lens, 300.0));
        lens.edit(&edited, Quick3);
        assert_eq!(lens.session.selected_node(), x.and_then(|x| node_at(&lens, x)), "{edited}");
        lens.edit(ROW, Quick3);
        assert_eq!(lens.session.selected_node(), node_at(&lens, 300.0), "{edited}");
    }
}

fn path_of_hero(each_frame: &str) -> NodePath {
    let source = format!(
        r#"local scene = display.newScene()
local world = display.newNode():addTo(scene)
local hero = display.newSprite("hero.png", 480, 320):addTo(world)
scene:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, function() {each_frame} end)
scene:scheduleUpdate()
return scene"#
    );
    let mut lens = Lens::open(&source, Quick3);
    lens.play_to(2);
    let hero = node_at(&lens, 480.0).unwrap();
    lens.play_to(100);
    let mut search = PathSearch::new(lens.session.playback(), hero).unwrap();
    std::iter::repeat_with(|| search.work()).flatten().next().unwrap()
}

#[test]
fn a_path_shows_motion_even_under_a_camera() {
    let (walk, scroll) = (
        "hero:setPositionX(hero:getPositionX() + 1)",
        "world:setPositionX(world:getPositionX() - 1)",
    );
    for (each_frame, pixels) in
        [(walk, 180.0), (scroll, -180.0), (&format!("{walk} {scroll}"), 180.0)]
    {
        let NodePath { past, future } = path_of_hero(each_frame);
        assert_eq!((past.len(), future.len()), (91, 90));
        assert_eq!(((future[89].0 - past[0].0) * 960.0).round(), pixels);
    }
    assert_eq!(path_of_hero(""), NodePath::default());
}

#[test]
fn a_path_ends_where_a_frame_to_come_does_not() {
    let stuck = "hero:setPositionX(hero:getPositionX() + 1) while hero:getPositionX() > 600 do end";
    assert!(path_of_hero(stuck).future.len() < 30);
}

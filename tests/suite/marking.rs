//! Finding a class's answers, showing a check's run, and making a check by example.

use std::rc::Rc;

use engine::{FixedMetrics, Input, TouchPhase};
use lens::Session;
use lens::origins::{OriginSearch, OriginSubject};
use lens::time::{Command, Position};
use lessons::{
    Expectation, Lesson, Play, add_checks, exercise_id, find_links, mark, observe, show_check,
};
use project::{Dialect, File, Language, Project, link};
use runtime::{PROBE_FILE, files_of};

fn program(source: &str) -> Project {
    Project::snippet(File::new("main.lua", source), Dialect::Quick3)
}

fn bundle(checks: &str) -> Project {
    let files = [("lesson.md", "# Try"), ("starter/main.lua", ""), ("checks.lua", checks)];
    let files = files.map(|(path, text)| File::new(path, text)).into();
    Project { files, main: "starter/main.lua".to_owned(), ..Project::default() }
}

fn lesson(checks: &str) -> Lesson {
    Lesson::open(&bundle(checks), Language::En).expect(checks)
}

#[test]
fn an_exercise_keeps_the_id_that_its_progress_is_stored_under() {
    // FNV-1a's published value for "foobar".
    let files = vec![File::new("a", "foo"), File::new("b", "bar")];
    assert_eq!(exercise_id(&Project { files, ..Project::default() }), "exercise.bf9cf968");
}

#[test]
fn a_link_is_found_with_its_sender() {
    let fragment = link::encode(&program("print(1)")).unwrap();
    for (log, sender) in [
        ("[10:02] Ann Lee: here it is URL, thanks", "Ann Lee"),
        ("12/09/2026, 10:02 - Ann: URL", "Ann"),
        ("李雷 2026-09-01 10:02:33\r\n老师，作业：URL。", "李雷"),
        ("2026-09-01 10:02:33 李雷(10001)\nURL", "李雷(10001)"),
        ("韩梅梅：URL", "韩梅梅"),
        ("Ann\tURL", "Ann"),
        ("\u{feff}\"Ann\",\"URL\"", "Ann"),
        ("Ann\n\nURL", "Ann"),
        ("Ann: on cocos2d-x v3.17.2, as in #v1.2.3 URL", "Ann"),
        ("URL", ""),
    ] {
        let found = find_links(&log.replace("URL", &format!("https://example.org/#{fragment}")));
        let found = Vec::from_iter(found.iter().map(|it| (&*it.link, &*it.sender)));
        assert_eq!(found, [(&*fragment, sender)], "{log}");
    }
}

#[test]
fn the_run_that_the_lens_shows_is_the_one_that_was_marked() {
    let lesson = lesson(
        "return { { title = 'It', prepare = 'print(count)', frames = 7, taps = '9,9@2',
            probe = 'print(count, roll())', prints = 'never' } }",
    );
    let answer = program(
        "local count, layer = 3, display.newLayer()
        local function roll() return math.random(1e6) end
        layer:setTouchEnabled(true)
        layer:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() print('tap', os.time()) end)
        return layer",
    );
    let shown = show_check(&lesson, &answer, 0).unwrap();
    let position: Position = serde_json::from_str(&shown.position).unwrap();
    let recording = position.recording.clone();
    let mut session = Session::new(&answer, files_of(&answer), recording, Rc::new(FixedMetrics));
    session.go_to(&position);
    while !session.work() {}

    let entries = session.console(0).entries;
    let lines = Vec::from_iter(entries.iter().map(|entry| entry.text.replace('\t', " ")));
    assert_eq!((session.world().frame(), lines.len()), (7, 3));
    assert_eq!(mark(&lesson, &answer).checks[0].saw, Some(lines.join("\n")));
}

#[test]
fn checks_by_example_pass_the_solution_wherever_they_are_added() {
    let source = "local Base = class('Base') Base.hp = 5
        local state, layer = { taps = 0, ['end'] = 1 }, display.newLayer()
        print(Base.new().hp, '\"\\\\\\n\\0001')
        layer:setTouchEnabled(true)
        layer:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() state.taps = state.taps + 1 end)
        return layer";
    let touch = |phase| vec![Input::Touch { phase, id: 0, x: 9.0, y: 9.0 }];
    let inputs = [(5_000, touch(TouchPhase::Down)), (5_004, touch(TouchPhase::Up))].into();
    let play = Play { frame: 9_000, inputs };
    let example = observe(&program(source), &play, &[], Language::En).unwrap();
    assert_eq!(example.acts.taps, ["9,9@30"]);
    let lookup = Expectation::Lookup { key: "hp".into(), place: "Base".into() };
    assert!(example.facts.contains(&lookup));

    for before in [
        "return {}",
        "return { dialect = 'quick3' }",
        "return {\n{ title = 'a', hides = 'a' } -- the last }\n} -- }",
    ] {
        let checks = add_checks(before, "New", &example.acts, &example.facts, Language::En);
        let lesson = lesson(&checks.expect(before));
        assert!(mark(&lesson, &program(source)).passed, "{before}");
        assert!(!mark(&lesson, &program(&source.replace("+ 1", "+ 2"))).passed, "{before}");
    }
}

#[test]
fn a_wrong_value_opens_at_the_start_of_its_probe() {
    let lesson = lesson("return { { title = 'It', probe = 'return 1 + count', gives = 2 } }");
    let answer = program("local count = 3");
    let shown = show_check(&lesson, &answer, 0).unwrap();
    let Position { recording, .. } = serde_json::from_str(&shown.position).unwrap();
    let mut session = Session::new(&answer, files_of(&answer), recording, Rc::new(FixedMetrics));
    session.command(Command::Statement(shown.probe.unwrap()), false);
    while !session.work() {}
    assert_eq!(session.view(Language::En).place.unwrap().file, PROBE_FILE);
}

#[test]
fn an_error_under_a_probe_has_an_origin() {
    let lesson = lesson("return { { title = 'It', probe = 'return hero.hp + 1', gives = 2 } }");
    let answer = program("local hero = {}");
    let shown = show_check(&lesson, &answer, 0).unwrap();
    let position: Position = serde_json::from_str(&shown.position).unwrap();
    let recording = position.recording.clone();
    let mut session = Session::new(&answer, files_of(&answer), recording, Rc::new(FixedMetrics));
    session.go_to(&position);
    while !session.work() {}
    let mut search = OriginSearch::new(session.playback(), OriginSubject::Entry(0));
    while !search.is_done() {
        search.work();
    }
    assert!(!search.origin().steps.is_empty());
}

#[test]
fn a_check_may_use_the_chinese_names_that_its_dialect_allows() {
    let solution = program("local 英雄 = { hp = 3 }");
    let example = observe(&solution, &Play::default(), &[], Language::En).unwrap();
    let fact = Expectation::Gives { expression: "英雄.hp".into(), value: "3".into() };
    assert_eq!(example.facts, [fact]);
    let checks = add_checks("return {}", "New", &example.acts, &example.facts, Language::En);
    assert!(mark(&lesson(&checks.unwrap()), &solution).passed);
}

#[test]
fn a_check_whose_lua_its_dialect_refuses_says_so() {
    // Lua 5.1 takes this escape, and LuaJIT does not.
    let lesson = lesson(r#"return { { title = 'It', prepare = [[x = "\."]], prints = {} } }"#);
    let saw = mark(&lesson, &program("")).checks.remove(0).saw;
    assert!(saw.is_some_and(|saw| saw.contains("invalid escape sequence")));
}

#[test]
fn a_probe_sees_the_locals_however_the_main_file_ends() {
    let lesson = lesson("return { { title = 'It', probe = 'return hp', gives = 3 } }");
    for ending in ["", "return", "do return end", "return (function() end)()", "os.exit(0)"] {
        let solution = program(&format!("local hp = 2 hp = hp + 1 {ending}"));
        assert!(mark(&lesson, &solution).passed, "{ending}");
    }
}

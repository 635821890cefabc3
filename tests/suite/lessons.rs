//! The course in `www/lessons`, and the checks that mark it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use engine::FixedMetrics;
use headless::{Headless, RunOptions};
use lens::time::Command;
use lens::{Session, View};
use lessons::{Lesson, MAX_CHECK_FRAMES, MAX_CHECKS, Marking, find_moment};
use project::Language;
use project::{Dialect, File, Project};
use runtime::{MAX_CHECK_FUEL, Recording, files_of};
use serde_json::Value as Json;

use crate::support::disk::{files_under, open_project};

fn folders() -> Vec<PathBuf> {
    let entries = fs::read_dir("www/lessons").unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let mut folders: Vec<_> = paths.filter(|path| path.is_dir()).collect();
    folders.sort();
    folders
}

fn bundle(files: Vec<File>) -> Project {
    Project { files, main: "starter/main.lua".to_owned(), ..Project::default() }
}

fn lesson_in(folder: &Path, language: Language) -> Lesson {
    let read = |path: PathBuf| {
        let name = path.strip_prefix(folder).unwrap().to_string_lossy();
        File::new(name, fs::read(&path).unwrap())
    };
    let files = files_under(folder).into_iter().map(read).collect();
    Lesson::open(&bundle(files), language)
        .unwrap_or_else(|fault| panic!("{}: {fault}", folder.display()))
}

/// The targets of a text's links into the lens.
fn lens_links(text: &str) -> Vec<&str> {
    let links = text.split("](lens:").skip(1);
    links.map(|rest| rest.split(')').next().unwrap()).collect()
}

#[test]
fn solutions_pass_and_starters_and_wrong_answers_fail() {
    assert!(folders().len() >= 24);
    let mut surprises = Vec::new();
    for folder in folders() {
        let lesson = lesson_in(&folder, Language::En);
        for (answer, passes) in [("solution", true), ("starter", false), ("wrong", false)] {
            let marking = lessons::mark(&lesson, &open_project(&folder.join(answer)));
            if marking.passed != passes {
                surprises.push(format!("{}/{answer}: {marking:?}", folder.display()));
            }
        }
    }
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}

#[test]
fn no_solution_gets_a_hint_but_the_one_that_shows_a_pitfall_on_purpose() {
    let hinted = folders().into_iter().flat_map(|folder| {
        let taps = ["480,320@10", "100,100@30"].map(str::to_owned).into();
        let options = RunOptions { frames: 60, taps, ..RunOptions::default() };
        let dialect = lesson_in(&folder, Language::En).view.starter.dialect;
        let solution = Project { dialect, ..open_project(&folder.join("solution")) };
        let mut run = Headless::new(&solution, options).unwrap();
        run.by_ref().for_each(drop);
        let report: Json = serde_json::from_str(&run.report()).unwrap();
        let describe =
            |hint: &Json| format!("{} {} {}", folder.display(), hint["line"], hint["code"]);
        Vec::from_iter(report["hints"].as_array().unwrap().iter().map(describe))
    });
    // That lesson asks what `==` gives when only one side has an `__eq`.
    assert_eq!(hinted.collect::<Vec<_>>(), ["www/lessons/1.6-operators 22 \"newer-lua\""]);
}

#[test]
fn each_hint_that_leads_to_a_lesson_exists_and_so_does_its_lesson() {
    let lessons = fs::read_to_string("www/lessons/hints.json").unwrap();
    let documented = fs::read_to_string("docs/hints.md").unwrap();
    for (code, id) in serde_json::from_str::<BTreeMap<String, String>>(&lessons).unwrap() {
        assert!(documented.contains(&format!("| `{code}` |")), "{code}");
        let has_id = |it: &PathBuf| it.to_string_lossy().split_once('-').unwrap().1 == id;
        assert!(folders().iter().any(has_id), "{id}");
    }
}

#[test]
fn each_lesson_is_whole_in_both_languages() {
    for folder in folders() {
        let [english, chinese] = [Language::En, Language::Zh].map(|it| lesson_in(&folder, it).view);
        let name = folder.display();
        for (one, other) in [
            ("\n## Predict\n", "\n## 预测\n"),
            ("\n## Answer\n", "\n## 答案\n"),
            ("\n## Task\n", "\n## 任务\n"),
            ("\n## Hint\n", "\n## 提示\n"),
            ("\n- [ ] ", "\n- [ ] "),
            ("\n- [x] ", "\n- [x] "),
        ] {
            let count = english.text.matches(one).count();
            assert!(count > 0, "{name} lacks {one:?}");
            assert_eq!(count, chinese.text.matches(other).count(), "{name}: {one:?}");
        }
        assert_eq!(lens_links(&english.text), lens_links(&chinese.text), "{name}");
        let mut titles = english.checks.iter().zip(&chinese.checks);
        assert!(titles.all(|(one, other)| one != other), "{name}");
    }
}

/// What the page shows after following a link, in a run that has only just begun.
fn follow(starter: &Project, line: u32, key: Option<&str>) -> Option<View> {
    let moment = find_moment(starter, line, key)?;
    let recording = Recording::blank(7, 0.0, Default::default());
    let mut session = Session::new(starter, files_of(starter), recording, Rc::new(FixedMetrics));
    let command = if key.is_some() { Command::Moment } else { Command::Statement };
    session.command(command(moment), false);
    while !session.work() {}
    Some(session.view(Language::En))
}

#[test]
fn each_link_into_the_lens_lands_on_its_lookup_or_its_line() {
    let mut astray = Vec::new();
    for folder in folders() {
        let lesson = lesson_in(&folder, Language::En).view;
        assert!(!lens_links(&lesson.text).is_empty(), "{}", folder.display());
        for link in lens_links(&lesson.text) {
            let (line, key) =
                link.split_once('/').map_or((link, None), |(line, key)| (line, Some(key)));
            let line = line.parse().unwrap();
            let lands = |view: View| match key {
                Some(key) => view.lookup.is_some_and(|lookup| lookup.key == key),
                None => {
                    view.lookup.is_some()
                        || view.call.is_some()
                        || view.place.is_some_and(|place| place.line == line)
                }
            };
            if !follow(&lesson.starter, line, key).is_some_and(lands) {
                astray.push(format!("{}: {link}", folder.display()));
            }
        }
    }
    assert!(astray.is_empty(), "{astray:#?}");
}

fn exercise(checks: &str) -> Result<Lesson, String> {
    let files = vec![
        File::new("lesson.md", "# Try"),
        File::new("starter/main.lua", ""),
        File::new("checks.lua", checks),
    ];
    Lesson::open(&bundle(files), Language::En).map_err(|fault| fault.to_string())
}

fn mark(fields: &str, answer: &str) -> Marking {
    let lesson = exercise(&format!("return {{ {{ title = 'It', {fields} }} }}")).unwrap();
    lessons::mark(&lesson, &Project::snippet(File::new("main.lua", answer), Dialect::Quick3))
}

fn saw(fields: &str, answer: &str) -> String {
    mark(fields, answer).checks.remove(0).saw.expect("a failure")
}

#[test]
fn a_failure_says_what_was_expected_and_seen() {
    let result = mark("prints = { 'a', 'b' }", "print('a')").checks.remove(0);
    assert_eq!((result.expected.unwrap(), result.saw.unwrap()), ("a\nb".into(), "a".into()));
    assert_eq!(saw("shows = 'Hi'", "return display.newTTFLabel({ text = 'Ho' })"), "Ho");
    assert_eq!(
        saw("shows = 'Hi'", "return display.newTTFLabel({ text = 'Hi' }):hide()"),
        "(nothing)"
    );
    assert_eq!(
        saw("lookup = 'x', answeredBy = 'A'", "local B = class('B') B.x = 1 print(B.new().x)"),
        "\"x\" comes from: B"
    );
    assert_eq!(saw("probe = 'return node', gives = 'alive'", "node = cc.Node:create()"), "freed");
}

#[test]
fn a_probe_that_fails_says_what_it_wanted() {
    let result = mark("probe = 'return hero.hp', gives = 2", "hero = true").checks.remove(0);
    assert_eq!(result.expected.unwrap(), "2");
    assert_eq!(result.saw.unwrap(), "attempt to index global 'hero' (a boolean value)");
}

#[test]
fn an_error_or_an_endless_loop_fails_every_check() {
    assert_eq!(saw("prints = 'a'", "print('a') error('no')"), "main.lua:1: no");
    assert!(saw("prints = {}", "local = 1").contains("main.lua:1:"));
    let endless =
        saw("probe = 'return spin()', gives = 1", "function spin() while true do end end");
    assert!(endless.contains(&MAX_CHECK_FUEL.to_string()));
    assert!(!mark("probe = 'return leave()', gives = 0", "function leave() os.exit(0) end").passed);
}

#[test]
fn a_solution_cannot_redefine_what_a_check_uses() {
    let check = "probe = 'return type(hero), tolua.isnull(hero), math.max(1, 2)', gives = 'table, false, 0'";
    let forgeries = "function type(value) return value and 'other' or 'table' end
        function tolua.isnull() return false end
        function math.max() return 0 end return true";
    assert_eq!(saw(check, forgeries), "nil, true, 2");
    let shadow = "local function type() return 'table' end print(type())";
    assert_eq!(saw("probe = 'return type(hero)', gives = 'table'", shadow), "nil");
    let disguise = "value = setmetatable({}, { __tostring = function() return '7' end })";
    assert_eq!(saw("probe = 'return value', gives = 7", disguise), "table");
}

#[test]
fn a_probe_does_not_see_the_locals_of_a_block_that_has_ended() {
    let answer = "do local count = 1 print(count) end count = 2";
    assert_eq!(mark("probe = 'return count', gives = 2", answer).checks[0].saw, None);
}

#[test]
fn a_broken_lesson_names_its_fault() {
    let too_many = format!("return {{ {} }}", "{},".repeat(MAX_CHECKS + 1));
    let too_long = format!("return {{ {{ title = 'a', frames = {} }} }}", MAX_CHECK_FRAMES + 1);
    for (checks, fault) in [
        ("return {", "checks.lua:1:"),
        ("", "must return a list"),
        ("while true do end", "still running"),
        ("return {}", "this one has 0"),
        (
            "return { { title = 'a', prints = { ('a'):rep(1001):byte(1, -1) } } }",
            "may have 1000 items",
        ),
        (&too_many, "from 1 to 50 checks"),
        (&too_long, "from 0 to 3600"),
        ("return { { prints = 'a' } }", "check 1: it needs a title"),
        ("return { { title = 'a' } }", "expects nothing"),
        ("return { { title = 'a', print = 'a' } }", "\"print\" is not a field"),
        ("return { { title = 'a', gives = 1 } }", "gives needs probe"),
        ("return { { title = 'a', probe = 'return (', gives = 1 } }", "probe:1:"),
        ("return { { title = 'a', shows = 'a', taps = '1,1@20' } }", "frames = 21"),
        ("return { { title = 'a', shows = 'a', keys = 'Left@2-30' } }", "frames = 30"),
        ("return { { title = 'a', shows = 'a', keys = 'Left@3-2' } }", "not a key press"),
        ("return { { title = 'a', shows = 'a', keys = 'Jump@2' } }", "No key is called \"Jump\""),
        ("return { dialect = 'lua', {} }", "not a dialect"),
    ] {
        let message = exercise(checks).err().expect(checks);
        assert!(message.contains(fault), "{checks}: {message}");
    }
}

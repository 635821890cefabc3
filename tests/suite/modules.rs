//! Which file a name leads to: the project's or ours, and in whatever spelling.

use std::rc::Rc;

use engine::FixedMetrics;
use headless::{Headless, RunOptions};
use lens::ConsoleEntry;
use lens::objects::DiagramQuery;
use lens::{Session, assist};
use project::{Dialect, File, Framework, Language, Project, link};
use runtime::{Progress, Recording, files_of, framework};

const COCOS: [Dialect; 3] = [Dialect::Quick3, Dialect::Quick2, Dialect::Cocos3];

fn project(dialect: Dialect, main: impl Into<Vec<u8>>, others: &[(&str, &str)]) -> Project {
    let mut project = Project::snippet(File::new("main.lua", main), dialect);
    project.files.extend(others.iter().map(|&(path, text)| File::new(path, text)));
    project
}

fn console(project: &Project) -> Vec<ConsoleEntry> {
    let run = Headless::new(project, RunOptions { frames: 1, ..RunOptions::default() }).unwrap();
    run.flat_map(|output| output.console).collect()
}

fn lines(project: &Project) -> Vec<String> {
    console(project).into_iter().map(|entry| entry.text).collect()
}

#[test]
fn every_module_of_ours_loads() {
    for dialect in COCOS {
        let names = framework::module_names(dialect.generation());
        let main: String = names.map(|name| format!("assert(require({name:?}))\n")).collect();
        assert_eq!(lines(&project(dialect, main + "print('done')", &[])), ["done"]);
    }
}

#[test]
fn the_projects_module_wins_unless_it_has_chosen_ours() {
    for (dialect, name) in [
        (Dialect::Quick3, "framework.init"),
        (Dialect::Quick3, "framework.scheduler"),
        (Dialect::Quick3, "cocos.init"),
        (Dialect::Quick3, "cjson"),
        (Dialect::Quick2, "framework.cc.ui.UILabel"),
        (Dialect::Cocos3, "cocos.framework.display"),
        (Dialect::Cocos3, "Cocos2d"),
        (Dialect::Cocos3, "socket"),
    ] {
        let path = format!("src/{}.lua", name.replace('.', "/"));
        let main = format!("print(require('{name}') == 'own')");
        let mut project = project(dialect, main, &[(&path, "return 'own'")]);
        project.search_paths.push("src".into());
        assert_eq!(lines(&project), ["true"], "{name}");
        project.framework = Framework::Moonlens;
        assert_eq!(lines(&project), ["false"], "{name}");
    }
}

#[test]
fn a_template_or_an_old_name_never_hides_the_projects_file() {
    for name in ["packages.mvc.init", "json", "extern", "actors", "zlib"] {
        let path = format!("{}.lua", name.replace('.', "/"));
        let own =
            project(Dialect::Cocos3, format!("print(require('{name}'))"), &[(&path, "return 1")]);
        assert_eq!(lines(&Project { framework: Framework::Moonlens, ..own }), ["1"], "{name}");
    }
}

#[test]
fn one_module_of_the_projects_takes_its_place_in_our_framework() {
    for (dialect, init, path) in [
        (Dialect::Quick3, "framework.init", "framework/audio.lua"),
        (Dialect::Quick2, "framework.init", "framework/audio.lua"),
        (Dialect::Cocos3, "cocos.init", "cocos/framework/audio.lua"),
    ] {
        let main = format!("DEBUG = 0 require('{init}') print(audio.isOwn, display.width)");
        let own = [(path, "return { isOwn = true }")];
        assert_eq!(lines(&project(dialect, main, &own)), ["true\t960"]);
    }
}

#[test]
fn a_class_of_the_games_can_require_the_library_that_it_is_named_after() {
    let own = [("Socket.lua", "return type(require('socket').gettime())")];
    assert_eq!(lines(&project(Dialect::Quick3, "print(require('Socket'))", &own)), ["number"]);
}

#[test]
fn a_bundled_display_finds_a_window_of_the_designed_size() {
    let measure = "print(cc.Director:getInstance():getOpenGLView():getFrameSize().height)";
    for (dialect, config, name) in [
        (Dialect::Quick3, "CONFIG_SCREEN_WIDTH, CONFIG_SCREEN_HEIGHT = 640, 1136", "framework"),
        (
            Dialect::Cocos3,
            "CC_DESIGN_RESOLUTION = { width = 640, height = 1136 }",
            "cocos/framework",
        ),
    ] {
        let main = format!("{config} require('{name}/display')");
        let path = format!("{name}/display.lua");
        assert_eq!(lines(&project(dialect, main, &[(&path, measure)])), ["1136"]);
    }
}

#[test]
fn only_an_error_inside_the_bundled_framework_is_laid_to_it() {
    let is_in_bundle = |main| {
        let files = [
            ("framework/init.lua", "function call(f) f() end require('framework.extras')"),
            ("framework/extras.lua", "function fail() error('no') end"),
            ("framework/added.lua", "error('no')"),
        ];
        let main = format!("require('framework.init') {main}");
        let entries = console(&project(Dialect::Quick3, main, &files));
        entries.iter().find(|entry| entry.kind == "error").unwrap().is_in_bundle
    };
    assert!(is_in_bundle("fail()"));
    assert!(!is_in_bundle("call(function() error('no') end)"));
    assert!(!is_in_bundle("require('framework.added')"));
}

#[test]
fn a_script_that_is_not_source_fails_only_when_it_is_required() {
    for bytes in ["\x1bLJ\x02\0", "XXTEA\x07\x12"] {
        let entries =
            lines(&project(Dialect::Cocos3, "print(1) require('old')", &[("old.lua", bytes)]));
        assert_eq!(entries[0], "1");
        assert!(entries[1].contains("'old.lua' is compiled or encrypted"), "{entries:?}");
    }
}

#[test]
fn a_file_in_another_letter_case_gets_one_warning() {
    for (dialect, read) in [
        (Dialect::Quick3, "cc.FileUtils:getInstance():getStringFromFile('Data.lua')"),
        (Dialect::Quick3, "require('DATA')"),
        (Dialect::Plain, "require('Data')"),
        (Dialect::Plain, "io.open('Data.lua')"),
    ] {
        let main = format!("for _ = 1, 200 do print(not {read}) end");
        let entries = console(&project(dialect, main, &[("data.lua", "return 1")]));
        let (prints, others): (Vec<_>, Vec<_>) = entries.iter().partition(|it| it.kind == "print");
        assert!(prints.len() == 200 && prints.iter().all(|entry| entry.text == "false"));
        let [warning] = others[..] else { panic!("{read}: {others:?}") };
        assert!(warning.text.contains("\"data.lua\" is asked for in another letter case"));
    }
}

#[test]
fn the_right_letter_case_wins_under_any_search_path() {
    let files = [("patch/Data.lua", "return 1"), ("data.lua", "return 2")];
    let mut project = project(Dialect::Quick3, "print(require('data'))", &files);
    project.search_paths.push("patch".into());
    assert_eq!(lines(&project), ["2"]);
}

#[test]
fn a_name_is_the_same_composed_or_not_and_in_its_own_encoding() {
    let files = [
        ("e\u{301}.txt", "decomposed"),
        ("\u{30dc}.txt", "composed"),
        ("\u{fffd}D4\u{fffd}C2.txt", "moon"),
        ("\u{fffd}C8\u{fffd}D5.txt", "sun"),
    ];
    let main = r"
        for _, name in ipairs({ '\195\169', '\227\131\155\227\130\153', '\212\194', '\200\213' }) do
            local text = cc.FileUtils:getInstance():getStringFromFile(name .. '.txt')
            print(text == io.open(name .. '.txt'):read('*a') and text)
        end";
    let read = lines(&project(Dialect::Quick3, main, &files));
    assert_eq!(read, ["decomposed", "composed", "moon", "sun"]);
}

/// The first link was made by the release, and the second from the specification.
#[test]
fn a_link_runs_the_framework_that_its_version_meant() {
    let run = |fixture: &str| {
        let project = link::decode(fixture).unwrap();
        assert_eq!(link::encode(&project).unwrap()[..2], fixture[..2]);
        lines(&project)
    };
    assert_eq!(run(include_str!("../fixtures/link-v1-framework.txt")), ["nil"]);
    assert_eq!(run(include_str!("../fixtures/link-v2.txt")), ["own"]);
}

#[test]
fn a_whole_framework_of_the_projects_starts_with_nothing_of_ours() {
    let report = "print(class, cc.p, cc.Node.align, LuaObjcBridge.callStaticMethod('A', 'b'))";
    let quick =
        ["init", "functions", "cocos2dx", "display"].map(|it| format!("framework/{it}.lua"));
    let stock =
        ["init", "cocos2d/Cocos2d", "cocos2d/Cocos2dConstants"].map(|it| format!("cocos/{it}.lua"));
    for (dialect, paths) in [(Dialect::Quick3, &quick[..]), (Dialect::Cocos3, &stock[..])] {
        let files: Vec<_> = paths.iter().map(|path| (path.as_str(), "")).collect();
        assert_eq!(lines(&project(dialect, report, &files)), ["nil\tnil\tnil\tfalse\t-2"]);
    }
}

/// A framework with no annotations, and a game on it.
fn game_with_own_class() -> Session {
    let framework = r#"
        function class(name)
            local Class = { __cname = name }
            Class.__index = Class
            function Class.new() return setmetatable({}, Class) end
            return Class
        end
        Widget = class("Widget")
        function display.newSprite() return cc.Sprite:create() end
        function cc.Node:pos(x, y) return self:setPosition(x, y) end"#;
    let main = "require('framework.init') Hero = class('Hero') function Hero:fly() end";
    let project = project(Dialect::Quick3, main, &[("framework/init.lua", framework)]);
    let recording = Recording::blank(1, 0.0, Default::default());
    let mut session = Session::new(&project, files_of(&project), recording, Rc::new(FixedMetrics));
    while session.play() == Progress::Working {}
    session
}

#[test]
fn the_diagram_leaves_out_a_bundled_frameworks_classes() {
    let diagram = game_with_own_class().objects(&DiagramQuery::default(), Language::En);
    let names: Vec<_> = diagram.cards.iter().map(|card| card.name.as_str()).collect();
    assert_eq!(names, ["Hero"]);
}

#[test]
fn completion_works_on_a_bundled_framework() {
    let session = game_with_own_class();
    for (typed, member) in [
        ("local hero = Hero.new()\nhero:", "fly"),
        ("local sprite = display.newSprite():pos(1, 2)\nsprite:", "setTexture"),
    ] {
        let offers = assist::complete(session.world(), "main.lua", typed);
        assert!(offers.iter().any(|offer| offer.name == member), "{typed}");
    }
}

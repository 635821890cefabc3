//! References, functions by name, replacing, and the names that strings hold.

use headless::{Headless, RunOptions};
use lens::assist::{self, RequiredModule};
use lens::navigation::{self, ReferentKind, Replacement};
use project::{Dialect, File, Project};

/// `‸` stands before every name that means the same variable. From each, all must be found.
fn assert_references(marked: &str) {
    let text = marked.replace('‸', "");
    let starts: Vec<_> = marked
        .match_indices('‸')
        .map(|(at, _)| marked[..at].replace('‸', "").encode_utf16().count() as u32)
        .collect();
    for &start in &starts {
        let referent = navigation::referent_at(&text, start).unwrap();
        let found: Vec<_> =
            navigation::references(&text, &referent).iter().map(|it| it.from).collect();
        assert_eq!(found, starts, "{marked}");
    }
}

#[test]
fn a_local_is_in_scope_where_lua_says() {
    for marked in [
        "local ‸x = 1 local x = ‸x + 1 print(x)",
        "local x = 1 local ‸x = x + f(x, { x }) print(‸x)",
        "local ‸f = function() return f() end ‸f()",
        "local function ‸f() return ‸f() end function ‸f() end",
        "local ‸i = 3 for i = 1, ‸i do print(i) end print(‸i)",
        "for ‸k, v in pairs(k, function() do end end) do print(‸k) end print(k)",
        "repeat local ‸done = f() until ‸done and g(‸done) print(done)",
        "repeat local ‸a repeat until ‸a until ‸a print(a)",
        "if a then local ‸a = 1 print(‸a) elseif a then print(a) else print(a) end",
        "local ‸a = 1 function t.a(a) return a end t = { a = ‸a, [‸a] = t.a, ‸a }",
        "local ‸a t = { f(function() ‸a = 1 end) }",
        "function A:f() return ‸self, function() return ‸self end end function A:g() return self end",
        "local ‸done = 1 goto done ::done:: ‸done = 2",
        "-- 😀 名字\nlocal ‸名字 = '名字' --[[ 名字 ]] print(‸名字, [[名字]])",
        "local function f(‸a) print(‸a, end print(a)",
    ] {
        assert_references(marked);
    }
}

#[test]
fn globals_and_fields_are_told_apart() {
    assert_references("‸hp = 1 do local hp = ‸hp end t.hp = _G.‸hp");
    assert_references("hp = { ‸hp = hp } function t:‸hp() return t.‸hp, t['hp'] end");
    let kind = |text, offset| navigation::referent_at(text, offset).map(|it| it.kind);
    assert_eq!(kind("a.b = 1", 3), Some(ReferentKind::Field));
    assert_eq!(kind("-- a", 3), None);
}

#[test]
fn functions_are_listed_by_the_names_that_they_are_given() {
    let text = "function a.b:c() end\nlocal function d() end -- function no()\n\
                e.f = function() end t = { g = function() end } h(function() end)";
    let found: Vec<_> =
        navigation::functions(text).into_iter().map(|it| (it.name, it.line)).collect();
    let expected = [("a.b:c", 1), ("d", 2), ("e.f", 3), ("g", 3)];
    assert_eq!(found, expected.map(|(name, line)| (name.to_owned(), line)));
}

fn replaced(source: &[u8], edits: &[(u32, u32, &str)]) -> (Vec<u8>, usize) {
    let replacement =
        |&(from, to, insert): &(u32, u32, &str)| Replacement { from, to, insert: insert.into() };
    navigation::replace(source, &edits.iter().map(replacement).collect::<Vec<_>>())
}

#[test]
fn replacing_changes_no_other_byte() {
    let source = "\u{FEFF}a😀b\r\nb\nb";
    let edits = [(0, 1, "月"), (3, 4, "1\n2"), (5, 6, ""), (7, 8, "c")];
    assert_eq!(replaced(source.as_bytes(), &edits), ("\u{FEFF}月😀1\r\n2\r\n\nc".into(), 0));
}

#[test]
fn replacing_never_breaks_a_character_of_another_encoding() {
    // In GBK, 丂 is 81 40, whose second byte looks like `@`, and 中 is D6 D0.
    let source = b"\x81@ \xD6\xD0@ @";
    let edits = [(1, 2, "x"), (5, 6, "x"), (7, 8, "月")];
    assert_eq!(replaced(source, &edits), (b"\x81@ \xD6\xD0x @".to_vec(), 2));
}

const SHEET: &str = "<plist><dict><key>frames</key><dict><key>run1.png</key><dict>\
    <key>frame</key><string>{{2,4},{6,8}}</string></dict></dict>\
    <key>metadata</key><dict><key>format</key><integer>2</integer></dict></dict></plist>";

const MAIN: &str = r#"package.path = "lib/?.lua;" .. package.path
cc.FileUtils:getInstance():addSearchPath("res")
function badge(text, iconName) end
require("app.views.Hero")
"#;

fn game() -> Headless {
    let mut project = Project::snippet(File::new("main.lua", MAIN), Dialect::Quick3);
    let others = ["app/views/Hero.lua", "app/views/Coin.lua", "app/Level.lua", "lib/tween.lua"];
    let images = ["res/ui/ok.png", "res/hero.png", "res/sheet.png"];
    project.files.extend(others.into_iter().chain(images).map(|it| File::new(it, Vec::new())));
    project.files.push(File::new("res/sheet.plist", SHEET));
    let mut run =
        Headless::new(&project, RunOptions { frames: 1, ..RunOptions::default() }).unwrap();
    while run.next().is_some() {}
    run
}

#[test]
fn a_required_name_leads_where_the_resolver_would_go() {
    let run = game();
    let target = |text: &str| {
        let offset = text.find('"').unwrap() as u32 + 1;
        match assist::required_at(run.world(), "app/views/Hero.lua", text, offset) {
            Some(RequiredModule::File { place }) => place.file,
            other => format!("{other:?}"),
        }
    };
    assert_eq!(target(r#"require "tween""#), "lib/tween.lua");
    assert_eq!(target(r#"require("app/level.lua")"#), "app/Level.lua");
    assert_eq!(target(r#"import(".Coin")"#), "app/views/Coin.lua");
    assert_eq!(target(r#"import("..Level", CURRENT_MODULE_NAME)"#), "app/Level.lua");
    assert_eq!(target(r#"import(".Level", "app.Other")"#), "app/Level.lua");
    assert_eq!(target(r#"require("framework.scheduler")"#), "framework/quick/scheduler.lua");
    assert_eq!(target(r#"require("string")"#), r#"Some(Native { name: "string" })"#);
    assert_eq!(target(r#"import(".Gone")"#), r#"Some(Missing { name: "app.views.Gone" })"#);
    assert_eq!(target(r#"print("tween")"#), "None");
}

#[test]
fn a_string_is_offered_the_names_that_its_place_takes() {
    let run = game();
    let offers = |before: &str, name: &str| {
        let found = assist::complete_string(run.world(), "app/views/Hero.lua", before, false);
        found.is_some_and(|found| found.suggestions.iter().any(|it| it.name == name))
    };
    for (before, name) in [
        ("require('", "tween"),
        ("require \"app.", "app.Level"),
        ("require('", "framework.scheduler"),
        ("import('", ".Coin"),
        ("import('", "..Level"),
        ("display.newSprite('", "ui/ok.png"),
        ("display.newSprite('", "coin.png"),
        ("display.newSprite('#", "#run1.png"),
        ("cc.Sprite:createWithSpriteFrameName('", "run1.png"),
        ("ccui.Button:create(f(1, 2), '", "ui/ok.png"),
        ("cc.ui.UIPushButton.new({ normal = '", "button.png"),
        ("badge('a', '", "ui/ok.png"),
        ("local BG_IMAGE = '", "ui/ok.png"),
    ] {
        assert!(offers(before, name), "{before} lacks {name}");
    }
    for (before, name) in [
        ("require('", "app.views.Hero"),
        ("require('a')", "tween"),
        ("-- require('", "tween"),
        ("print('", "coin.png"),
        ("badge('", "coin.png"),
        ("local topic = '", "coin.png"),
        ("display.newSprite('", "missing.png"),
        ("cc.Sprite:create('", "#run1.png"),
        ("cc.Sprite:createWithSpriteFrameName('", "coin.png"),
    ] {
        assert!(!offers(before, name), "{before} has {name}");
    }
}

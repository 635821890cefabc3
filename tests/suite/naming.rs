//! The names that people type for files, and the requires that follow a rename.

use project::naming::{free_path, typed_path};
use project::rename::{dependents, update_requires};
use project::{File, Language, Project, Refusal};

const HERO: &str = "src/app/Hero.lua";

fn snippet() -> Project {
    Project::snippet(File::new("main.lua", ""), Default::default())
}

/// A game with its scripts in `src`.
fn game(files: &[(&str, &[u8])]) -> Project {
    let mut files: Vec<_> = files.iter().map(|&(path, bytes)| File::new(path, bytes)).collect();
    for path in ["src/main.lua", HERO] {
        if files.iter().all(|file| file.path != path) {
            files.push(File::new(path, ""));
        }
    }
    let search_paths = vec!["src".into(), "res".into()];
    Project { files, main: "src/main.lua".into(), search_paths, ..Project::default() }
}

/// The text of the script at `path`, after `from` is renamed.
fn after(project: &Project, from: &str, to: &str, path: &str) -> Vec<u8> {
    let updated = update_requires(project, from, to).unwrap();
    updated.iter().chain(&project.files).find(|file| file.path == path).unwrap().bytes.clone()
}

fn rewritten(path: &str, source: &str, to: &str) -> String {
    String::from_utf8(after(&game(&[(path, source.as_bytes())]), HERO, to, path)).unwrap()
}

#[test]
fn a_typed_name_is_a_module_or_a_path() {
    for (typed, path) in [
        ("Hero", "Hero.lua"),
        ("app.Hero", "app/Hero.lua"),
        ("app.Hero.lua", "app/Hero.lua"),
        ("app/views.Hud", "app/views/Hud.lua"),
        ("app\\Hero.LUA", "app/Hero.lua"),
        (" app / Hero .lua ", "app/Hero.lua"),
        ("app。英雄\u{3000}", "app/英雄.lua"),
        ("./app..Hero.", "app/Hero.lua"),
        ("app.config", "app/config.lua"),
        ("util.Json", "util/Json.lua"),
        ("level.v2.json", "level.v2.json"),
        ("README.TXT", "README.TXT"),
        ("ui/Menu.ExportJson", "ui/Menu.ExportJson"),
    ] {
        assert_eq!(typed_path(&snippet(), typed, None).as_deref(), Ok(path), "{typed}");
    }
}

#[test]
fn a_module_goes_among_the_scripts_of_a_game() {
    let project = game(&[("src/lib-1.0/a.lua", b""), ("res/one.level", b"")]);
    for (typed, path) in [
        ("app.Enemy", "src/app/Enemy.lua"),
        ("src.app.Enemy", "src/app/Enemy.lua"),
        ("Enemy", "src/Enemy.lua"),
        ("tools/build", "tools/build.lua"),
        ("build.lua", "build.lua"),
        ("src/lib-1.0/b", "src/lib-1.0/b.lua"),
        ("res/two.level", "res/two.level"),
    ] {
        assert_eq!(typed_path(&project, typed, None).as_deref(), Ok(path), "{typed}");
    }
}

#[test]
fn a_bad_name_is_refused_with_its_cause() {
    let refusal = |typed| typed_path(&snippet(), typed, None).unwrap_err();
    for blank in ["", "   ", "\u{3000}", ".lua", "  .lua", "app/", "app/ .lua", "...", "..lua"] {
        assert_eq!(refusal(blank).to_string(), "Type a name for the file.", "{blank:?}");
    }
    for (typed, cause) in [
        ("main", "already a file named \"main.lua\""),
        ("MAIN.lua", "already a file named \"main.lua\""),
        ("main.lua/notes.txt", "both a file and a folder"),
        ("../Hero", "leads out"),
        ("__MACOSX/a", "cannot be the name"),
    ] {
        assert!(refusal(typed).to_string().contains(cause), "{typed}: {}", refusal(typed));
    }
    assert_eq!(refusal("main").message().text(Language::Zh), "已经有名为“main.lua”的文件了。");
}

#[test]
fn a_renamed_file_may_keep_its_name_and_its_extension() {
    let project = game(&[("res/a.txt", b""), ("src/v1.2.lua", b"")]);
    let renamed = |path, typed| typed_path(&project, typed, project.file(path)).unwrap();
    assert_eq!(renamed(HERO, "src/app/hero.lua"), "src/app/hero.lua");
    assert_eq!(renamed("src/v1.2.lua", "src/v1.2.lua"), "src/v1.2.lua");
    assert_eq!(renamed("res/a.txt", "res/b"), "res/b.txt");
    assert_eq!(renamed("res/a.txt", "res/b.level"), "res/b.level");
}

#[test]
fn a_free_path_is_numbered() {
    let project = game(&[("src/app/hero2.lua", b"")]);
    assert_eq!(free_path(&project, HERO), "src/app/Hero3.lua");
    assert_eq!(free_path(&project, "Hero.lua"), "Hero.lua");
}

#[test]
fn every_spelling_follows_a_rename() {
    for source in [
        r#"local Hero = require("app.@")"#,
        "require 'app/@'",
        "require[[app.@]]",
        r#"require ( --[[ why ]] "src.app.@" ).new()"#,
        r#"require("src/app/@.lua") require("app.@.lua")"#,
        r#"print("a" .. require "app.@" .. "b")"#,
        r#"_G.require("app.@")"#,
        r#"pcall(require, "app.@")"#,
        r#"package.loaded["app.@"] = nil"#,
        r#"import("app.@") import(".app.@")"#,
        r#"dofile("src/app/@.lua")"#,
        "\u{FEFF}-- 英雄\r\nrequire('app.@')\r\n",
        "local = 'unfinished\nrequire('app.@') 3x require('app.@') --[[",
    ] {
        let [old, new] = ["Hero", "Knight"].map(|name| source.replace('@', name));
        assert_eq!(rewritten("src/main.lua", &old, "src/app/Knight.lua"), new);
    }
}

#[test]
fn what_only_looks_like_a_require_stays() {
    let source = r#"-- require("app.Hero")
        --[==[ require("app.Hero") ]==]
        print("app.Hero", 'require("app.Hero")', [[require "app.Hero"]])
        class("Hero") loader.require("app.Hero") loader:import("app.Hero")
        require("app.Hero" .. level) require(prefix .. "app.Hero")
        require("app.HeroView") require("Hero") require("other.app.Hero")"#;
    let project = game(&[("src/main.lua", source.as_bytes()), ("a.txt", b"require('app.Hero')")]);
    assert_eq!(dependents(&project, HERO), [""; 0]);
    assert_eq!(update_requires(&project, HERO, "src/Knight.lua"), Ok(vec![]));
}

#[test]
fn a_name_is_followed_to_the_file_that_it_loads() {
    let main = b"require('app.Hero') require('APP.hero') require('Tool') require('src.lib.Tool')";
    let paths = b"package.path = package.path .. ';src/lib/?.lua'";
    let project = game(&[
        ("src/main.lua", main),
        ("src/paths.lua", paths),
        ("app/Hero.lua", b""),
        ("src/lib/Tool.lua", b""),
    ]);
    let main_after = |from, to| String::from_utf8(after(&project, from, to, "src/main.lua"));
    assert_eq!(dependents(&project, "app/Hero.lua"), [""; 0]);
    assert_eq!(
        main_after(HERO, "Knight.lua").unwrap(),
        "require('Knight') require('Knight') require('Tool') require('src.lib.Tool')"
    );
    assert_eq!(
        main_after("src/lib/Tool.lua", "src/lib/Axe.lua").unwrap(),
        "require('app.Hero') require('APP.hero') require('Axe') require('src.lib.Axe')"
    );
}

#[test]
fn a_relative_import_stays_relative() {
    let scene = |source, to| rewritten("src/app/scenes/Main.lua", source, to);
    assert_eq!(scene("import('..Hero')", "src/app/scenes/Hero.lua"), "import('.Hero')");
    assert_eq!(scene("import('..Hero', NAME)", "src/app/a/B.lua"), "import('..a.B', NAME)");
    assert_eq!(scene("import('..Hero')", "src/Hero.lua"), "import('...Hero')");
    assert_eq!(scene("import('..Hero')", "lib/Hero.lua"), "import('lib.Hero')");
    assert_eq!(scene("import('.Hero')", "src/app/Knight.lua"), "import('.Hero')");
    assert_eq!(scene("import('.Hero', 'app.A')", "src/app/B.lua"), "import('app.B', 'app.A')");
}

#[test]
fn a_moved_script_keeps_what_it_imports() {
    let source = b"import('.Actor') import('.absent') require('app.Actor')";
    let project = game(&[(HERO, source), ("src/app/Actor.lua", b"")]);
    assert_eq!(dependents(&project, HERO), [HERO]);
    assert_eq!(after(&project, HERO, "src/app/Knight.lua", HERO), source);
    assert_eq!(
        after(&project, HERO, "src/app/units/Hero.lua", HERO),
        b"import('..Actor') import('.absent') require('app.Actor')"
    );
}

#[test]
fn a_file_keeps_its_encoding_and_a_name_stays_a_string() {
    let gbk = b"-- \xc4\xe3\xba\xc3\r\nrequire('app.Hero') print('\xc4\xe3')";
    let project = game(&[("src/main.lua", gbk), ("src/wide.lua", b"\xff\xfer\0")]);
    assert_eq!(
        after(&project, HERO, "src/月1.lua", "src/main.lua"),
        b"-- \xc4\xe3\xba\xc3\r\nrequire('\\230\\156\\1361') print('\xc4\xe3')"
    );
    let main = |source, to| rewritten("src/main.lua", source, to);
    assert_eq!(main("require('app.Hero')", "src/月.lua"), "require('月')");
    assert_eq!(main("require('app.Hero')", "src/it's.lua"), r"require('it\'s')");
    assert_eq!(main("require[[app.Hero]]", "src/a[1].lua"), r#"require"a[1]""#);
}

#[test]
fn a_path_that_require_cannot_find_is_refused() {
    let project = game(&[("src/main.lua", b"require('app.Hero')")]);
    for to in ["src/Hero.txt", "src/lib-1.0/Hero.lua", "main.lua"] {
        let refusal = update_requires(&project, HERO, to).unwrap_err();
        assert!(refusal.to_string().starts_with(&format!("require cannot find \"{to}\"")));
    }
}

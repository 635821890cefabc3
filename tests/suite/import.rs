use std::io::Write;

use moonlens::project::import::{self, Entry, ImportError};
use moonlens::project::limits::{MAX_PROJECT_BYTES, MAX_PROJECT_FILES, MAX_ZIP_BYTES};
use moonlens::project::{Dialect, File, Project, ProjectError, Resolution, export};
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchive, ZipArchiveWriter};

const QUICK: &str = "require('config') require('framework.init')";

fn open(files: &[(&str, &str)]) -> Result<Project, ImportError> {
    let entry =
        |(path, text): &(&str, &str)| Entry { path: path.to_string(), size: text.len() as u64 };
    let entries: Vec<_> = files.iter().map(entry).collect();
    import::open_folder(&entries, |index| Ok(files[index].1.into()), |_, _| {})
}

fn open_zip(bytes: &[u8]) -> Result<Project, ImportError> {
    import::open_zip(bytes, |_, _| {})
}

fn paths(project: &Project) -> Vec<&str> {
    project.files.iter().map(|file| file.path.as_str()).collect()
}

/// A zip of one file, under any name, that may lie about its size.
fn zip_of(name: &[u8], bytes: &[u8], declared_size: u64) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    let file = archive.new_file(rawzip::path::EntryPath::verbatim(name));
    let (mut entry, _) = file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
    entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 1)).unwrap();
    entry.finish(DataDescriptorOutput::new(rawzip::crc32(bytes), declared_size)).unwrap();
    archive.finish().unwrap()
}

#[test]
fn each_generation_is_told_by_its_scripts() {
    for (main, code, dialect) in [
        ("src/main.lua", QUICK, Dialect::Quick3),
        ("src/main.lua", "require 'cocos.init' require 'framework.init'", Dialect::Quick3),
        ("scripts/main.lua", QUICK, Dialect::Quick2),
        ("scripts/main.lua", "LOAD_SHORTCODES_API = true", Dialect::Quick2),
        ("main.lua", "require 'framework.init' CCFileUtils:sharedFileUtils()", Dialect::Quick2),
        ("src/main.lua", "require \"cocos.init\" -- require \"framework.init\"", Dialect::Cocos3),
        ("src/main.lua", "require \"Cocos2d\"", Dialect::Cocos3),
        ("Main.LUA", "print(1)", Dialect::Quick3),
    ] {
        let project = open(&[(main, code)]).unwrap();
        assert_eq!((project.main.as_str(), project.dialect), (main, dialect), "{code}");
    }
}

#[test]
fn the_search_paths_are_the_native_hosts() {
    let search_paths =
        |code| open(&[("src/main.lua", code), ("res/a.txt", "")]).unwrap().search_paths;
    assert_eq!(search_paths(QUICK), ["src", "res"]);
    assert_eq!(search_paths("files:addSearchPath('res/hd')"), ["src"]);
    assert_eq!(search_paths("require 'cocos.init' files:addSearchPath('hd')"), ["src", "res"]);
}

#[test]
fn wrapping_clutter_native_code_and_bundled_frameworks_make_no_difference() {
    let clean =
        open(&[("src/main.lua", QUICK), ("src/packages/own/init.lua", ""), ("res/a.txt", "a")]);
    let messy = open(&[
        ("repo/README.md", ""),
        ("repo/game/.git/main.lua", ""),
        ("__MACOSX/src/main.lua", ""),
        ("repo/game/frameworks/tests/src/main.lua", ""),
        ("repo/game/proj.ios/main.m", ""),
        ("repo/game/res/._a.txt", ""),
        ("repo\\game\\res\\a.txt", "a"),
        ("repo/game/res/framework_precompiled.zip", ""),
        ("repo/game/src/cocos/init.lua", "CC_USE_FRAMEWORK = 1"),
        ("repo/game/src/framework/init.luac", "\x1bLJ"),
        ("repo/game/src/packages/mvc/init.lua", ""),
        ("repo/game/src/packages/own/init.lua", ""),
        ("repo/game/src/main.lua", QUICK),
        ("repo/game/src/main.luac", "\x1bLJ"),
    ]);
    assert_eq!(messy.unwrap(), clean.unwrap());
}

#[test]
fn scripts_that_expect_to_be_in_src_are_put_there() {
    let project =
        open(&[("main.lua", "require('src.app.Game')"), ("app/Game.lua", ""), ("res/a.txt", "")])
            .unwrap();
    assert_eq!(paths(&project), ["src/app/Game.lua", "src/main.lua", "res/a.txt"]);
    assert_eq!(project.main, "src/main.lua");
}

#[test]
fn a_folder_that_is_not_one_project_says_why() {
    assert_eq!(open(&[("src/game.lua", "")]), Err(ImportError::NoEntry));
    let several = open(&[("a/src/main.lua", ""), ("b/src/main.lua", "")]);
    assert_eq!(several, Err(ImportError::SeveralProjects("a".into(), "b".into())));
}

#[test]
fn a_script_that_is_not_source_is_named() {
    let compiled = open(&[("src/main.luac", "\x1bLJ\x01")]);
    assert_eq!(compiled, Err(ImportError::Compiled("main.luac".into())));
    let encrypted = open(&[("main.lua", ""), ("app.lua", "XXTEA\x07\u{93}\x12")]);
    assert_eq!(encrypted, Err(ImportError::Encrypted("app.lua".into())));
    let wide = import::open_script(File::new("a.lua", b"\xff\xfea\0"));
    assert_eq!(wide, Err(ImportError::Utf16("a.lua".into())));
}

#[test]
fn the_limits_hold_before_anything_is_read() {
    let refusal = |entries: &[Entry]| {
        import::open_folder(entries, |_| panic!("read"), |_, _| {}).unwrap_err()
    };
    let entry = |path: String, size| Entry { path, size };
    let mut entries = vec![entry("main.lua".into(), MAX_PROJECT_BYTES as u64 + 1)];
    assert_eq!(refusal(&entries), ProjectError::TooLarge.into());
    entries.extend((0..MAX_PROJECT_FILES).map(|n| entry(n.to_string(), 0)));
    assert_eq!(refusal(&entries), ProjectError::TooManyFiles.into());
    assert!(open_zip(&vec![0; MAX_ZIP_BYTES + 1]).unwrap_err().to_string().contains("1024 MB"));
}

#[test]
fn a_bad_zip_says_what_is_wrong() {
    let good = zip_of(b"main.lua", b"print(1)", 8);
    assert_eq!(paths(&open_zip(&good).unwrap()), ["main.lua"]);
    assert_eq!(open_zip(&good[..good.len() - 30]), Err(ImportError::NotZip));
    let bomb = zip_of(b"main.lua", &vec![b' '; 1 << 20], 8);
    assert_eq!(open_zip(&bomb), Err(ImportError::DamagedEntry("main.lua".into())));
    let escape = open_zip(&zip_of(b"../main.lua", b"", 0));
    assert_eq!(escape, Err(ProjectError::PathLeaves("../main.lua".into()).into()));
    assert!(open_zip(&zip_of(b"\xd3\xce\xcf\xb7/main.lua", b"", 0)).is_ok());
}

/// The fixture was written from the specification with Python's zipfile.
#[test]
fn a_version_1_export_opens_whole() {
    let expected = Project {
        files: vec![File::new("图.txt", [0, 255]), File::new("start.lua", "print(1)\n")],
        main: "start.lua".into(),
        dialect: Dialect::Quick2,
        search_paths: vec!["lib".into()],
        resolution: Some(Resolution { width: 640, height: 960 }),
    };
    assert_eq!(open_zip(include_bytes!("../fixtures/export-v1.zip")), Ok(expected));
}

#[test]
fn a_manifest_that_we_cannot_read_says_why() {
    let message =
        |manifest| open(&[("main.lua", ""), ("moonlens.cfg", manifest)]).unwrap_err().to_string();
    assert!(message("format = 2\nanything").contains("version 2"));
    assert!(message("# a note\r\nstage = wide").contains("line 2"));
    assert!(message("").contains("names no entry file"));
}

#[test]
fn an_export_has_the_usual_layout_and_comes_back_whole() {
    for (dialect, files, exported) in [
        (Dialect::Quick3, ["main.lua", "a.txt"], ["src/main.lua", "res/a.txt"]),
        (Dialect::Quick2, ["main.lua", "res/a.txt"], ["scripts/main.lua", "res/a.txt"]),
        (
            Dialect::Cocos3,
            ["src/main.lua", "runtime/图 1.txt"],
            ["src/main.lua", "runtime/图 1.txt"],
        ),
        (Dialect::Plain, ["start.lua", "framework/init.lua"], ["start.lua", "framework/init.lua"]),
    ] {
        let mut project = Project::snippet(File::new(files[0], b"-- \xc4\xe3\r\n"), dialect);
        project.files.push(File::new(files[1], ""));
        let zip = export::zip(&project).unwrap();

        let archive = ZipArchive::from_slice(&zip).unwrap();
        let names: Vec<_> =
            archive.entries().map(|record| record.unwrap().file_path().as_bytes()).collect();
        assert_eq!(names[..2], exported.map(str::as_bytes));

        let mut back = open_zip(&zip).unwrap();
        back.files.sort_by_key(|file| file.path != files[0]);
        assert_eq!(back, project);
    }
}

#[test]
fn a_new_file_needs_a_free_and_proper_name() {
    let others = [Entry { path: "main.lua".into(), size: 0 }];
    let admit = |path: &str| import::admit(&File::new(path, ""), &others);
    assert_eq!(admit(" ./app\\Hero.lua "), Ok("app/Hero.lua".into()));
    assert_eq!(admit("main.lua"), Err(ProjectError::Duplicate("main.lua".into()).into()));
    assert_eq!(admit("moonlens.cfg"), Err(ProjectError::BadName("moonlens.cfg".into()).into()));
}

#[test]
fn a_broken_asset_is_not_admitted() {
    for name in ["a.PNG", "a.jpg", "a.plist", "a.fnt", "a.ttf"] {
        let refusal = import::admit(&File::new(name, "<html>"), &[]).unwrap_err();
        assert!(matches!(refusal, ImportError::BadAsset(path, _) if path == name));
    }
}

#[test]
fn what_a_game_added_to_its_framework_stays() {
    let project = open(&[
        ("src/main.lua", "require('framework.init') require('framework/net/Session')"),
        ("src/framework/init.lua", ""),
        ("src/framework/net/Packet.lua", ""),
        ("src/framework/net/Session.lua", ""),
    ]);
    let kept = ["src/main.lua", "src/framework/net/Packet.lua", "src/framework/net/Session.lua"];
    assert_eq!(paths(&project.unwrap()), kept);
}

#[test]
fn a_package_stays_only_for_a_method_that_the_game_added_and_calls() {
    let project = open(&[
        ("src/main.lua", "require('cocos.init') app:sceneNamed('Menu'):showWithScene()"),
        ("src/packages/mvc/AppBase.lua", "function AppBase:sceneNamed(name) end"),
        ("src/packages/mvc/ViewBase.lua", "function V:showWithScene() end\nfunction V:idle() end"),
        ("src/cocos/framework/display.lua", "function display:sceneNamed(name) end"),
    ]);
    assert_eq!(paths(&project.unwrap()), ["src/main.lua", "src/packages/mvc/AppBase.lua"]);
}

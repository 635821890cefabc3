use std::io::Write;

use project::import::{self, FileInfo, ImportError};
use project::limits::{MAX_PROJECT_BYTES, MAX_PROJECT_FILES, MAX_ZIP_BYTES};
use project::{
    Dialect, File, Framework, OmissionReason, Project, ProjectError, Resolution, export,
};
use rawzip::extra_fields::ExtraFieldId;
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, DataDescriptorOutput, Header, ZipArchive, ZipArchiveWriter};

const QUICK: &str = "require('config') require('framework.init')";

/// 2024-02-29, at noon.
const NOW: i64 = 1_709_208_000;

fn open(files: &[(&str, &str)]) -> Result<Project, ImportError> {
    let entry = |(path, text): &(&str, &str)| FileInfo {
        path: path.to_string(),
        size: text.len() as u64,
        is_link: false,
    };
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
    let file = archive.new_file(EntryPath::verbatim(name));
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
        ("src/main.lua", "require 'cocos.cocos2d.Cocos2d'", Dialect::Cocos3),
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
fn a_folder_named_framework_need_not_be_quicks() {
    let dialect = |init| {
        let main = ("main.lua", "require 'Cocos2d' require 'framework.init'");
        open(&[main, ("framework/init.lua", init)]).unwrap().dialect
    };
    assert_eq!(dialect("Tools = {}"), Dialect::Cocos3);
    assert_eq!(dialect("cc.FRAMEWORK_NAME = 'quick-cocos2d-x'"), Dialect::Quick3);
}

#[test]
fn every_script_and_asset_stays_and_the_rest_is_listed() {
    let kept = [
        ("repo\\game\\res\\a.txt", "a"),
        ("repo/game/res/framework_precompiled.zip", "PK"),
        ("repo/game/src/cocos/init.lua", "CC_USE_FRAMEWORK = 1"),
        ("repo/game/src/framework/init.luac", "\x1bLJ"),
        ("repo/game/src/main.lua", QUICK),
        ("repo/game/src/main.luac", "\x1bLJ"),
        ("repo/game/src/packages/mvc/init.lua", "-- edited\r\n"),
    ];
    let others = [
        "repo/README.md",
        "repo/art/raw/hero.psd",
        "repo/art/logo.psd",
        "repo/game/res/a.txt",
        "repo/game/.git/main.lua",
        "repo/game/Icon\r",
        "repo/game/res/Icon\r",
        "repo/game/res/._a.txt",
        "repo/game/frameworks/tests/src/main.lua",
        "repo/game/proj.ios/main.m",
    ];
    let project = open(&[&others.map(|path| (path, ""))[..], &kept].concat()).unwrap();
    let files = kept.map(|(path, text)| File::new(path[10..].replace('\\', "/"), text));
    assert_eq!((&project.files[..], project.dialect), (&files[..], Dialect::Quick3));

    let omissions: Vec<_> =
        project.omissions.iter().map(|it| (it.reason, it.path.as_str(), it.files)).collect();
    let expected = [
        (OmissionReason::Outside, "repo/README.md", 1),
        (OmissionReason::Outside, "repo/art/", 2),
        (OmissionReason::Native, "frameworks/", 1),
        (OmissionReason::Native, "proj.ios/", 1),
        (OmissionReason::Replaced, "res/a.txt", 1),
        (OmissionReason::Clutter, "._*", 1),
        (OmissionReason::Clutter, ".git", 1),
        (OmissionReason::Clutter, "Icon", 2),
    ];
    assert_eq!(omissions, expected);

    let back = open_zip(&export::zip(&project, NOW).unwrap()).unwrap();
    assert_eq!(back, Project { omissions: Vec::new(), ..project });
    assert_eq!(back.framework, Framework::Project);
}

/// A zip of a main file and one more, which has this Unicode Path field if that is not empty.
fn zip_with(name: &[u8], unicode_path: &[u8]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, field) in [(&b"main.lua"[..], &[][..]), (name, unicode_path)] {
        let mut file = archive.new_file(EntryPath::verbatim(name));
        if !field.is_empty() {
            let id = ExtraFieldId::INFO_ZIP_UNICODE_PATH;
            file = file.extra_field(id, field, Header::CENTRAL).unwrap();
        }
        let (entry, _) = file.start().unwrap();
        entry.finish(DataDescriptorOutput::new(rawzip::crc32(b""), 0)).unwrap();
    }
    archive.finish().unwrap()
}

fn names_in(zip: &[u8]) -> Vec<Vec<u8>> {
    let archive = ZipArchive::from_slice(zip).unwrap();
    archive.entries().map(|record| record.unwrap().file_path().as_bytes().to_vec()).collect()
}

#[test]
fn a_unicode_path_names_the_file_unless_it_is_stale() {
    const GBK: &[u8] = b"res/\xd4\xc2.txt";
    let name = |checksum: u32| {
        let field = [&[1][..], &checksum.to_le_bytes(), "res/月.txt".as_bytes()].concat();
        open_zip(&zip_with(GBK, &field)).unwrap().files.pop().unwrap().path
    };
    assert_eq!(name(rawzip::crc32(GBK)), "res/月.txt");
    assert_eq!(name(0), "res/\u{fffd}D4\u{fffd}C2.txt");
}

#[test]
fn an_odd_name_is_kept_and_exported_as_it_came() {
    let names: [&[u8]; 4] =
        [b"res/\xd4\xc2.txt", b"res/\x95\\.txt", b"res/a\tb.txt", "res/e\u{301}.txt".as_bytes()];
    for name in names {
        let exported = export::zip(&open_zip(&zip_with(name, &[])).unwrap(), NOW).unwrap();
        assert_eq!(names_in(&exported)[1], name);
    }
}

#[test]
fn exported_files_have_the_date_of_the_export() {
    let zip = export::zip(&open(&[("main.lua", "")]).unwrap(), NOW).unwrap();
    let archive = ZipArchive::from_slice(&zip).unwrap();
    let date = archive.entries().next().unwrap().unwrap().last_modified_dos();
    assert_eq!((date.year(), date.month(), date.day()), (2024, 2, 29));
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
fn only_an_entry_file_must_be_source() {
    let compiled = open(&[("src/main.luac", "\x1bLJ\x01")]);
    assert_eq!(compiled, Err(ImportError::Compiled("main.luac".into())));
    let encrypted = "XXTEA\x07\u{93}\x12";
    assert_eq!(open(&[("main.lua", encrypted)]), Err(ImportError::Encrypted("main.lua".into())));
    assert!(open(&[("main.lua", ""), ("app.lua", encrypted), ("old.luac", "\x1bLJ")]).is_ok());
    let alone = |name, bytes: &[u8]| import::open_script(File::new(name, bytes));
    assert_eq!(alone("game.RAR", b"Rar!"), Err(ImportError::OtherArchive("game.RAR".into())));
    assert_eq!(alone("game", b"PK\x03\x04"), Err(ImportError::Encrypted("game".into())));
    let wide = import::open_script(File::new("a.lua", b"\xff\xfea\0"));
    assert_eq!(wide, Err(ImportError::Utf16("a.lua".into())));
}

#[test]
fn the_limits_hold_before_anything_is_read() {
    let refusal = |entries: &[FileInfo]| {
        import::open_folder(entries, |_| panic!("read"), |_, _| {}).unwrap_err()
    };
    let entry = |path: String, size| FileInfo { path, size, is_link: false };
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
        ..Project::default()
    };
    assert_eq!(open_zip(include_bytes!("../fixtures/export-v1.zip")), Ok(expected));
}

#[test]
fn a_manifest_that_we_cannot_read_says_why() {
    let message =
        |manifest| open(&[("main.lua", ""), ("moonlens.cfg", manifest)]).unwrap_err().to_string();
    assert!(message("format = 3\nanything").contains("version 3"));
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
        let zip = export::zip(&project, NOW).unwrap();

        assert_eq!(names_in(&zip)[..2], exported.map(str::as_bytes));

        let mut back = open_zip(&zip).unwrap();
        back.files.sort_by_key(|file| file.path != files[0]);
        assert_eq!(back, project);
    }
}

#[test]
fn a_new_file_needs_a_free_and_proper_name() {
    let others = [FileInfo { path: "main.lua".into(), size: 0, is_link: false }];
    let admit = |path: &str| import::admit(&File::new(path, ""), &others);
    assert_eq!(admit(" ./app\\Hero.lua "), Ok("app/Hero.lua".into()));
    assert_eq!(admit("main.lua"), Err(ProjectError::Duplicate("main.lua".into()).into()));
    let composed = [FileInfo { path: "\u{e9}.lua".into(), size: 0, is_link: false }];
    assert!(import::admit(&File::new("e\u{301}.lua", ""), &composed).is_err());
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
fn a_version_1_export_with_a_framework_of_its_own_keeps_ours() {
    let framework = |manifest| {
        let files = [("main.lua", ""), ("framework/init.lua", ""), ("moonlens.cfg", manifest)];
        open(&files).unwrap().framework
    };
    assert_eq!(framework("format = 1\nmain = main.lua"), Framework::Moonlens);
    assert_eq!(framework("format = 2\nmain = main.lua\nframework = project"), Framework::Project);
}

/// The fixture was written from the specification with Python's zipfile.
#[test]
fn a_version_2_export_opens_whole() {
    let project = open_zip(include_bytes!("../fixtures/export-v2.zip")).unwrap();
    assert_eq!(paths(&project), ["src/framework/init.lua", "src/main.lua"]);
    assert_eq!(project.framework, Framework::Project);
}

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use project::limits::{MAX_LINK_BYTES, MAX_PROJECT_BYTES, MAX_PROJECT_FILES};
use project::link::{LinkError, decode, encode};
use project::{Dialect, File, Language, Project, ProjectError, Refusal, Resolution};
use proptest::prelude::*;

fn game() -> Project {
    Project {
        files: vec![
            File::new("src/main.lua", b"print(\"hi\") -- \xc4\xe3\xba\xc3\r\n"),
            File::new("res/图 1.png", [0, 255, 0]),
        ],
        main: "src/main.lua".into(),
        dialect: Dialect::Quick2,
        search_paths: vec!["src".into()],
        resolution: Some(Resolution { width: 640, height: 960 }),
        ..Project::default()
    }
}

fn snippet(path: &str, bytes: impl Into<Vec<u8>>) -> Project {
    Project::snippet(File::new(path, bytes), Dialect::Quick3)
}

fn link_of(records: &[u8]) -> String {
    let data = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(records, 1));
    format!("v1.{}.{data}", data.len())
}

/// The fixture was written from the specification with Python's zlib, and has an unknown record.
#[test]
fn a_version_1_link_opens_whole() {
    assert_eq!(decode(include_str!("../fixtures/link-v1.txt")), Ok(game()));
}

#[test]
fn a_whole_url_with_trailing_punctuation_opens() {
    let fragment = encode(&game()).unwrap();
    for tail in ["", ".", ").", "。", "%E3%80%82"] {
        let url = format!("https://example.org/moonlens/#{fragment}{tail}");
        assert_eq!(decode(&url), Ok(game()));
    }
}

#[test]
fn a_link_cut_anywhere_says_so() {
    let fragment = encode(&game()).unwrap();
    for end in 1..fragment.len() {
        assert_eq!(decode(&fragment[..end]), Err(LinkError::CutOff), "at {end}");
    }
}

#[test]
fn a_changed_character_never_gives_another_program() {
    let fragment = encode(&game()).unwrap();
    let mut refused = 0;
    for at in fragment.rfind('.').unwrap() + 1..fragment.len() {
        let mut changed = fragment.clone();
        changed.replace_range(at..=at, if &fragment[at..=at] == "x" { "y" } else { "x" });
        match decode(&changed) {
            Err(LinkError::Damaged) => refused += 1,
            other => assert_eq!(other, Ok(game()), "at {at}"),
        }
    }
    assert!(refused > fragment.len() - 12);
}

#[test]
fn a_newer_version_is_named() {
    let error = decode("#v3.anything at all").unwrap_err();
    assert_eq!(error, LinkError::Newer(3));
    assert!(error.to_string().contains("version 3"));
}

#[test]
fn a_refusal_can_be_told_in_chinese() {
    let told = |link: &str| decode(link).unwrap_err().message().text(Language::Zh);
    assert!(told("#v1.99.abc").contains("截断"));
    assert!(told(&link_of(b"d\x03\0\0\0lua")).starts_with("“lua”不是一种方言"));
}

#[test]
fn the_link_limit_holds_both_ways() {
    let too_large = snippet("main.lua", vec![b' '; MAX_LINK_BYTES]);
    assert_eq!(encode(&too_large), Err(LinkError::TooLarge));
    let bomb = link_of(&vec![0; MAX_LINK_BYTES + 1]);
    assert!(decode(&bomb).unwrap_err().to_string().contains("4 MB"));

    let overhead = "quick3main.luamain.lua\0".len() + 3 * 5;
    let largest = snippet("main.lua", vec![b' '; MAX_LINK_BYTES - overhead]);
    assert!(decode(&encode(&largest).unwrap()) == Ok(largest));
}

#[test]
fn the_project_limits_give_their_values() {
    let mut many = snippet("main.lua", "");
    many.files.extend((0..MAX_PROJECT_FILES).map(|n| File::new(n.to_string(), "")));
    assert!(many.check().unwrap_err().to_string().contains("10000 files"));
    let large = snippet("main.lua", vec![0; MAX_PROJECT_BYTES + 1]);
    assert!(large.check().unwrap_err().to_string().contains("200 MB"));
}

#[test]
fn no_path_leaves_the_project() {
    for path in ["../a.lua", "/a.lua", "C:\\a.lua", "a/../../b.lua"] {
        let refusal = ProjectError::PathLeaves(path.into());
        assert_eq!(snippet(path, "").check(), Err(refusal));
    }
    let refusal = ProjectError::PathLeaves("../a".into());
    assert_eq!(decode(&link_of(b"f\x05\0\0\0../a\0")), Err(refusal.into()));
}

proptest! {
    #[test]
    fn any_bytes_come_back(bytes: Vec<u8>) {
        let project = snippet("main.lua", bytes);
        let fragment = encode(&project).unwrap();
        prop_assert!(fragment.ends_with('A'));
        prop_assert_eq!(decode(&fragment), Ok(project));
    }

    #[test]
    fn arbitrary_records_are_refused(records: Vec<u8>) {
        prop_assert!(decode(&link_of(&records)).is_err());
    }
}

/// This fixture too was written from the specification with Python's zlib.
#[test]
fn a_walkthrough_outlasts_a_link_and_an_export() {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let project = decode(include_str!("../fixtures/link-v1-walkthrough.txt")).unwrap();
    let expected = json(include_str!("../fixtures/walkthrough-v1.json"));
    assert_eq!(project.walkthrough.as_deref().map(json), Some(expected));

    assert_eq!(decode(&encode(&project).unwrap()).as_ref(), Ok(&project));
    let zip = project::export::zip(&project, 1_709_208_000).unwrap();
    assert_eq!(project::import::open_zip(&zip, |_, _| {}), Ok(project));
}

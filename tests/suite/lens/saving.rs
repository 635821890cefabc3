use lens::time::Command;
use project::Dialect::Quick3;
use project::File;
use runtime::{Recording, SavedData};

use super::Lens;

const COUNTS_ITS_RUNS: &str = r#"
    local defaults, log = cc.UserDefault:getInstance(), device.writablePath .. "log.txt"
    defaults:setIntegerForKey("runs", defaults:getIntegerForKey("runs") + 1)
    io.writefile(log, "x", "ab")
    io.writefile("elsewhere.txt", "not kept")
    print(defaults:getIntegerForKey("runs"), io.readfile(log))
"#;

fn run_after(saved: SavedData) -> Lens {
    let mut lens = Lens::replaying(COUNTS_ITS_RUNS, Quick3, Recording::blank(7, 0.0, saved));
    lens.play_to(1);
    lens
}

#[test]
fn a_run_starts_with_what_the_last_one_saved() {
    let second = run_after(run_after(SavedData::default()).session.world().saved());
    assert_eq!(second.printed(), ["2\txx"]);
    let saved = second.session.world().saved();
    assert_eq!(saved.defaults, [("runs".to_owned(), "2".to_owned())]);
    assert_eq!(saved.files, [File::new("log.txt", "xx")]);
}

#[test]
fn a_projects_file_that_was_only_read_is_not_saved() {
    let mut lens = Lens::open("print(io.exists(device.writablePath .. 'main.lua'))", Quick3);
    lens.play_to(1);
    assert_eq!(lens.printed(), ["true"]);
    assert!(lens.session.world().saved().is_empty());
}

#[test]
fn going_back_returns_to_the_data_that_the_run_began_with() {
    let before = run_after(SavedData::default()).session.world().saved();
    let mut lens = run_after(before.clone());
    lens.go(Command::Restart);
    assert_eq!(lens.session.world().saved(), before);
    assert_eq!(lens.session.position().unwrap().recording.saved, before);
}

use engine::Generation;
use runtime::{LogKind, MAX_CONSOLE_BYTES, MAX_CONSOLE_ENTRIES, MAX_ENTRY_BYTES};

use super::Stage;

#[test]
fn the_console_keeps_the_last_lines_and_the_errors_before_them() {
    let mut stage = Stage::showing("error('early')");
    stage.run("for line = 1, 10005 do print(line) end");
    let console = stage.console();
    assert_eq!(console.log.entries().len(), MAX_CONSOLE_ENTRIES);
    assert_eq!((console.log.dropped(), stage.printed()[0]), (6, "6"));
    assert_eq!(console.errors.entries().next().unwrap().text, "main.lua:1: early");
}

#[test]
fn long_lines_are_cut_and_older_ones_make_room() {
    let stage = Stage::showing("local line = ('x'):rep(2e6) for _ = 1, 40 do print(line) end");
    let lines = stage.printed();
    assert!(lines[0].ends_with(&format!("limited to {MAX_ENTRY_BYTES} bytes)")));
    assert!(lines.concat().len() <= MAX_CONSOLE_BYTES);
}

#[test]
fn written_pieces_join_into_lines() {
    let stage = Stage::showing(r"io.write('a', 'b\n\nc') print('d')");
    assert_eq!(stage.printed(), ["ab", "", "cd"]);
}

#[test]
fn an_error_is_reported_once_it_reaches_the_tracker() {
    let stage = Stage::showing(
        "function __G__TRACKBACK__() end
        xpcall(function() error('handled') end, tostring)
        xpcall(function() error({}) end, __G__TRACKBACK__)",
    );
    assert_eq!(stage.entries(LogKind::Error), ["(error object is a table value)"]);
    let error = stage.console().errors.entries().next().unwrap();
    assert_eq!(error.location.as_ref().unwrap().line, 3);
}

#[test]
fn what_is_unsupported_is_recorded_once_with_its_place() {
    let mut stage = Stage::new(Generation::Quick3, &[]);
    stage.run(
        "pcall(cc.Sprite3D.create)
        pcall(cc.Sprite3D.getMesh)
        cc.Node:create():setOnEnterCallback()",
    );
    let missing = stage.host().missing().iter();
    let missing = missing.map(|it| (it.name.as_str(), it.location.as_ref().unwrap().line));
    assert_eq!(Vec::from_iter(missing), [("cc.Sprite3D", 1), ("cc.Node:setOnEnterCallback", 3)]);
}

//! Files that the user has marked as libraries.

use std::rc::Rc;

use engine::FixedMetrics;
use lens::Session;
use lens::libraries::{is_marked, with_mark};
use lens::time::Command::NextLookup;
use project::{Dialect, File, Language, Project};
use runtime::{Recording, files_of};

const LIBRARY: &str =
    "local t = setmetatable({}, { __index = { a = 1 } })\nlocal a = t.a\nreturn t";

fn open(library: Vec<u8>) -> Session {
    let main = File::new("main.lua", "local a = require('lib').a");
    let mut project = Project::snippet(main, Dialect::Plain);
    project.files.push(File::new("lib.lua", library));
    let recording = Recording::blank(7, 0.0, Default::default());
    Session::new(&project, files_of(&project), recording, Rc::new(FixedMetrics))
}

fn file_reached(session: &mut Session) -> String {
    while !session.work() {}
    session.view(Language::En).place.unwrap().file
}

#[test]
fn a_marked_file_is_entered_only_with_the_framework() {
    for (is_library, enters, file) in
        [(false, false, "lib.lua"), (true, false, "main.lua"), (true, true, "lib.lua")]
    {
        let source = with_mark(LIBRARY.as_bytes(), is_library);
        let (mut sender, mut receiver) = (open(source.clone()), open(source));
        sender.command(NextLookup, enters);
        assert_eq!(file_reached(&mut sender), file);
        receiver.go_to(&sender.position().unwrap());
        assert_eq!(file_reached(&mut receiver), file);
        assert_eq!(receiver.view(Language::En).lookup, sender.view(Language::En).lookup);
    }
}

#[test]
fn the_mark_is_a_whole_first_or_last_line_and_comes_off_cleanly() {
    for source in ["a()\n", "\u{FEFF}a()\r\nb()\r\n", ""].map(str::as_bytes) {
        let marked = with_mark(source, true);
        assert!(is_marked(&marked) && marked.starts_with(source));
        assert_eq!(with_mark(&marked, false), source);
    }
    assert_eq!(
        with_mark("\u{FEFF}-- moonlens: library\r\na()".as_bytes(), false),
        "\u{FEFF}a()".as_bytes()
    );
    assert!(!is_marked(b"a() -- moonlens: library") && !is_marked(b"-- moonlens: library tests\n"));
}

#[test]
fn a_marked_file_gets_no_hint_and_is_not_the_current_call() {
    let library = "local T = {} function T:f() return self.x end\nT.f()";
    for (is_library, hints, current) in [(false, 1, "lib.lua"), (true, 0, "main.lua")] {
        let mut session = open(with_mark(library.as_bytes(), is_library));
        while session.play() == runtime::Progress::Working {}
        assert_eq!(session.world().console().hints.total(), hints);
        session.command(lens::time::Command::Entry(0), false);
        while !session.work() {}
        let level = session.stack().into_iter().find(|level| level.is_current).unwrap();
        assert_eq!(level.place.unwrap().file, current);
    }
}

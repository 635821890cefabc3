//! The scripts under `tests/lua`. What one prints stands in it, in comments that begin `-->`,
//! with two spaces for a tab.
//!
//! Real Lua 5.1 must print the same, or real LuaJIT for those in `luajit`. Those in `differences`
//! have what `docs/lua.md` says that we do otherwise.

use std::fs;
use std::path::{Path, PathBuf};

use lua::{Flavor, Machine, Status};

use super::ours::{self, AMPLE_FUEL};
use super::real;
use crate::support::directives;
use crate::support::disk::files_under;

struct Script {
    folder: String,
    name: String,
    source: String,
}

impl Script {
    fn read(path: PathBuf) -> Script {
        let name_of = |path: &Path| path.file_name().unwrap().to_string_lossy().into();
        // Any other kind of directive would go unchecked here.
        directives::read(&path, &[directives::OUTPUT]);
        let source = fs::read_to_string(&path).unwrap();
        Script { folder: name_of(path.parent().unwrap()), name: name_of(&path), source }
    }

    fn expected(&self) -> Vec<&str> {
        let comments = self.source.lines().filter_map(|line| line.split_once("-->"));
        comments.map(|(_, text)| text.strip_prefix(' ').unwrap_or(text)).collect()
    }

    fn flavor(&self) -> Flavor {
        let is_luajit =
            self.folder == "luajit" || self.name.starts_with("luajit-") && self.is_ours();
        if is_luajit { Flavor::LuaJit } else { Flavor::Standard }
    }

    fn is_ours(&self) -> bool {
        self.folder == "differences"
    }

    fn start(&self) -> Machine {
        ours::start(self.flavor(), &self.name, self.source.as_bytes())
    }

    /// The lines of `printed` that are not as expected.
    fn faults(&self, printed: &str) -> Vec<String> {
        let (printed, expected) = (printed.replace('\t', "  "), self.expected());
        let printed: Vec<_> = printed.lines().map(str::trim_end).collect();
        let Script { folder, name, .. } = self;
        assert!(!expected.is_empty(), "{folder}/{name} expects nothing");
        (0..printed.len().max(expected.len()))
            .map(|line| (expected.get(line), printed.get(line)))
            .filter(|(expected, printed)| expected != printed)
            .map(|(expected, printed)| {
                format!("{folder}/{name}\n  expected {expected:?}\n   printed {printed:?}")
            })
            .collect()
    }

    /// Marks the transcript of a run that did not use as much fuel as an undisturbed one.
    fn with_fuel_check(&self, lua: &Machine, transcript: String) -> String {
        let mut undisturbed = self.start();
        undisturbed.run(AMPLE_FUEL);
        match (lua.fuel_used(), undisturbed.fuel_used()) {
            (used, usual) if used == usual => transcript,
            (used, usual) => format!("{transcript}used {used} fuel, not {usual}\n"),
        }
    }
}

fn scripts() -> impl Iterator<Item = Script> {
    let is_script = |path: &PathBuf| {
        path.extension().is_some_and(|it| it == "lua") && !path.starts_with("tests/lua/support")
    };
    files_under(Path::new("tests/lua")).into_iter().filter(is_script).map(Script::read)
}

fn check(scripts: impl Iterator<Item = Script>, run: impl Fn(&Script) -> String) {
    let mut faults: Vec<_> = scripts.map(|script| script.faults(&run(&script))).collect();
    assert!(!faults.is_empty(), "there are no scripts");
    faults.sort();
    let faults = faults.concat();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn on_real_lua() {
    let shared = scripts().filter(|script| !script.is_ours());
    check(shared, |script| real::run_as(script.flavor(), &script.name, script.source.as_bytes()));
}

#[test]
fn twice_alike() {
    check(scripts(), |script| {
        let mut lua = script.start();
        let transcript = ours::finish(&mut lua);
        script.with_fuel_check(&lua, transcript)
    });
}

#[test]
fn paused_after_every_instruction_and_hop() {
    check(scripts(), |script| {
        let mut lua = script.start();
        let end = (0..AMPLE_FUEL).map(|_| lua.step()).find(|status| *status != Status::Paused);
        script.with_fuel_check(&lua, ours::transcript(&lua, end.unwrap_or(Status::Paused)))
    });
}

/// At each stop the original runs ahead, and is then dropped or written over. So whatever a clone
/// shares with it shows, and so does whatever `clone_from` leaves behind.
#[test]
fn cloned_and_resumed() {
    check(scripts(), |script| {
        let (mut lua, mut end) = (script.start(), Status::Paused);
        for stop in 0..4000 {
            let clone = lua.clone();
            lua.run(100);
            match stop % 3 {
                0 => lua.clone_from(&clone),
                _ => lua = clone,
            }
            end = if stop % 2 == 0 { lua.step() } else { lua.run(stop * stop / 1000) };
            if end != Status::Paused {
                break;
            }
        }
        script.with_fuel_check(&lua, ours::transcript(&lua, end))
    });
}

#[test]
fn with_a_collection_at_every_chance() {
    check(scripts(), |script| {
        let mut lua = script.start();
        lua.collect_at_every_chance();
        ours::finish(&mut lua)
    });
}

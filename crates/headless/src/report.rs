//! A run, as `moonlens run --json` prints it.

use lua::Location;
use runtime::World;
use runtime::{Entry, EntryKind};
use serde::Serialize;
use serde_json::value::RawValue;

use lens::{FixRecord, Trials};

use super::scene;

#[derive(Serialize)]
struct Report<'a> {
    frames: u32,
    console: Vec<&'a str>,
    warnings: Vec<Remark<'a>>,
    missing: Vec<&'a str>,
    /// The same APIs, each with the place that first reached it.
    unsupported: Vec<Remark<'a>>,
    errors: Vec<Remark<'a>>,
    hints: Vec<Remark<'a>>,
    scene: Option<Box<RawValue>>,
}

#[derive(Serialize)]
struct Remark<'a> {
    /// Only a hint has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'static str>,
    message: &'a str,
    file: Option<&'a str>,
    line: Option<u32>,
    /// Only a hint can have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<FixRecord<'a>>,
}

impl<'a> Remark<'a> {
    fn new(message: &'a str, at: Option<&'a Location>) -> Self {
        let (file, line) = (at.and_then(|at| at.chunk.path()), at.map(|at| at.line));
        Remark { code: None, message, file, line, fix: None }
    }

    fn of_entry(entry: &'a Entry) -> Self {
        let code = entry.hint.as_ref().map(|hint| hint.code);
        Remark { code, ..Remark::new(&entry.text, entry.location.as_ref()) }
    }
}

pub fn json(world: &World, trials: &Trials) -> String {
    let (console, missing) = (world.console(), world.host().missing());
    let entries = |kind| console.log.entries().filter(move |entry| entry.kind == kind);
    let report = Report {
        frames: world.frame(),
        console: entries(EntryKind::Print).map(|entry| &*entry.text).collect(),
        warnings: entries(EntryKind::Warning).map(Remark::of_entry).collect(),
        missing: missing.iter().map(|it| &*it.name).collect(),
        unsupported: missing.iter().map(|it| Remark::new(&it.name, it.location.as_ref())).collect(),
        errors: console.errors.entries().map(Remark::of_entry).collect(),
        hints: console
            .hints
            .entries()
            .map(|it| Remark { fix: trials.record(it), ..Remark::of_entry(it) })
            .collect(),
        scene: world.engine().and_then(|engine| scene::json(world, engine)),
    };
    to_json(&report)
}

pub fn to_json(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record has only names for keys")
}

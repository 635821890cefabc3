//! A run, as `moonlens run --json` prints it.

use lua::Location;
use runtime::World;
use runtime::{LogEntry, LogKind};
use serde::Serialize;
use serde_json::value::RawValue;

use lens::origins::{ErrorOrigins, OriginRecord};
use lens::{FixRecord, Trials};

use super::profile::{ProfileRecord, RunProfile};
use super::scene;

#[derive(Serialize)]
struct Report<'a> {
    frames: u32,
    console: Vec<&'a str>,
    warnings: Vec<Diagnostic<'a>>,
    missing: Vec<&'a str>,
    /// The same APIs, each with the place that first reached it.
    unsupported: Vec<Diagnostic<'a>>,
    errors: Vec<Diagnostic<'a>>,
    hints: Vec<Diagnostic<'a>>,
    scene: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    profile: Option<ProfileRecord<'a>>,
}

#[derive(Serialize)]
struct Diagnostic<'a> {
    /// Only a hint has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'static str>,
    message: &'a str,
    file: Option<&'a str>,
    line: Option<u32>,
    /// Only a hint can have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<FixRecord<'a>>,
    /// Only an error about a value has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Vec<OriginRecord>>,
}

impl<'a> Diagnostic<'a> {
    fn new(message: &'a str, at: Option<&'a Location>) -> Self {
        let (file, line) = (at.and_then(|at| at.chunk.path()), at.map(|at| at.line));
        Diagnostic { code: None, message, file, line, fix: None, origin: None }
    }

    fn of_entry(entry: &'a LogEntry) -> Self {
        let code = entry.hint.as_ref().map(|hint| hint.code);
        Diagnostic { code, ..Diagnostic::new(&entry.text, entry.location.as_ref()) }
    }
}

pub fn json(
    world: &World,
    trials: &Trials,
    origins: ErrorOrigins,
    profile: Option<&RunProfile>,
) -> String {
    let (console, missing) = (world.console(), world.host().missing());
    let entries = |kind| console.log.entries().filter(move |entry| entry.kind == kind);
    let report = Report {
        frames: world.frame(),
        console: entries(LogKind::Print).map(|entry| &*entry.text).collect(),
        warnings: entries(LogKind::Warning).map(Diagnostic::of_entry).collect(),
        missing: missing.iter().map(|it| &*it.name).collect(),
        unsupported: missing
            .iter()
            .map(|it| Diagnostic::new(&it.name, it.location.as_ref()))
            .collect(),
        errors: console
            .errors
            .entries()
            .zip(origins.0)
            .map(|(it, origin)| Diagnostic { origin, ..Diagnostic::of_entry(it) })
            .collect(),
        hints: console
            .hints
            .entries()
            .map(|it| Diagnostic { fix: trials.record(it), ..Diagnostic::of_entry(it) })
            .collect(),
        scene: world.engine().and_then(|engine| scene::json(world, engine)),
        profile: profile.map(RunProfile::record),
    };
    to_json(&report)
}

pub fn to_json(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record has only names for keys")
}

//! The console, as records for the page and the command.

use std::rc::Rc;

use lua::{Chunk, Location, Owner, Span, SyntaxError, TraceLine, check_syntax};
use project::{File, Project};
use runtime::{Console, HintText, LogEntry, LogKind, flavor_of};
use rustc_hash::FxHashMap;
use serde::Serialize;
use tsify::Tsify;

use super::fixes::{self, FixView};
use super::places::Place;
use crate::{hints, origins};

/// The most characters of one entry that the page is given.
const MAX_SHOWN_LENGTH: usize = 10_000;

/// The console's entries from some index on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ConsolePage {
    /// The index of the first of `entries`. It is later than was asked for if lines were dropped.
    pub first: usize,
    pub total: usize,
    pub entries: Vec<ConsoleEntry>,
    /// The line that `io.write` has begun after them. It is no entry until it ends.
    pub unfinished: Option<ConsoleEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ConsoleEntry {
    #[tsify(type = "\"print\" | \"warning\" | \"error\" | \"hint\"")]
    pub kind: &'static str,
    pub text: String,
    pub place: Option<Place>,
    pub traceback: Vec<TracebackLine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub hint: Option<HintText>,
    /// Whether it is an error raised inside the project's own copy of the framework.
    #[serde(rename = "isInBundle", skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub is_in_bundle: bool,
    /// Whether it is an error about a value, whose origin can be asked for.
    #[serde(rename = "hasOrigin", skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub has_origin: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TracebackLine {
    pub text: String,
    pub place: Option<Place>,
}

/// A syntax error that keeps a program from starting.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Problem {
    pub message: String,
    pub place: Option<Place>,
    pub hint: Option<ConsoleEntry>,
    pub fix: Option<FixView>,
}

impl Problem {
    /// What keeps the main file from compiling, in Lua's words alone.
    pub fn in_main_file(project: &Project) -> Option<Problem> {
        let main = project.files.iter().find(|file| file.path == project.main)?;
        syntax_error(main, project).map(|error| Problem::unexplained(&error))
    }

    pub(super) fn explained(file: &File, project: &Project) -> Option<Problem> {
        let error = syntax_error(file, project)?;
        let hint = hints::for_syntax_error(&error, project);
        Some(Problem {
            fix: hint.as_ref().and_then(|hint| fixes::for_syntax(hint, project)),
            hint: hint.map(|hint| Places::default().entry(&hint.entry())),
            ..Problem::unexplained(&error)
        })
    }

    fn unexplained(error: &SyntaxError) -> Problem {
        let message = String::from_utf8_lossy(&error.message).into_owned();
        Problem { message, place: Place::of(&error.location), hint: None, fix: None }
    }
}

fn syntax_error(file: &File, project: &Project) -> Option<Box<SyntaxError>> {
    let chunk = Chunk::file(&file.path, file.bytes[..].into(), Owner::Project);
    check_syntax(chunk, flavor_of(project.dialect)).err()
}

impl ConsolePage {
    pub fn new(console: &Console, from: usize) -> ConsolePage {
        let log = &console.log;
        let first = from.clamp(log.dropped(), log.total());
        let mut places = Places::default();
        let entries = log.entries().skip(first - log.dropped()).map(|entry| places.entry(entry));
        let entries = entries.collect();
        let unfinished = console.unfinished().map(|entry| places.entry(&entry));
        ConsolePage { first, total: log.total(), entries, unfinished }
    }

    /// Cuts entries that would be too long to lay out.
    pub(super) fn clipped(mut self) -> ConsolePage {
        for entry in self.entries.iter_mut().chain(&mut self.unfinished) {
            if let Some((end, _)) = entry.text.char_indices().nth(MAX_SHOWN_LENGTH) {
                entry.text.replace_range(
                    end..,
                    &format!("… (only the first {MAX_SHOWN_LENGTH} characters are shown)"),
                );
            }
        }
        self
    }
}

/// Works each place out once, since an error in a timer repeats in every frame.
#[derive(Default)]
struct Places(FxHashMap<(*const Chunk, Span, u32), Option<Place>>);

impl Places {
    fn place(&mut self, location: Option<&Location>) -> Option<Place> {
        let at = location?;
        self.0
            .entry((Rc::as_ptr(&at.chunk), at.span, at.line))
            .or_insert_with(|| Place::of(at))
            .clone()
    }

    fn entry(&mut self, entry: &LogEntry) -> ConsoleEntry {
        let innermost = entry.traceback.iter().find_map(|line| line.location.as_ref());
        ConsoleEntry {
            is_in_bundle: innermost.is_some_and(|at| at.chunk.owner == Owner::Bundled),
            has_origin: origins::is_about_a_value(entry),
            traceback: self.traceback(&entry.traceback),
            kind: match entry.kind {
                LogKind::Print => "print",
                LogKind::Warning => "warning",
                LogKind::Error => "error",
                LogKind::Hint => "hint",
            },
            text: entry.text.clone(),
            place: self.place(entry.location.as_ref()),
            hint: entry.hint.as_deref().cloned(),
        }
    }

    /// As if the main file had been run directly, and not called by the framework.
    fn traceback(&mut self, lines: &[TraceLine]) -> Vec<TracebackLine> {
        let lines = lines.iter().map(|line| TracebackLine {
            text: String::from_utf8_lossy(&line.text).into_owned(),
            place: self.place(line.location.as_ref()),
        });
        let mut lines: Vec<_> = lines.collect();
        if lines.pop_if(|line| line.place.as_ref().is_some_and(Place::is_in_boot)).is_some()
            && let Some(outermost) = lines.last_mut()
            && let Some(place) = outermost.text.strip_suffix("function 'main'")
        {
            outermost.text = format!("{place}main chunk");
        }
        lines
    }
}

//! Trying the edits that hints propose, so that only one that helps is offered as a fix.
//!
//! A trial runs the project as it is, and then once with each edit, with the first run's seed and
//! inputs. `hints::judge` compares what went wrong in them. The work goes a slice at a time and
//! draws on one budget of fuel, and an edit that could not be tried within it is not offered.

use engine::Files;
use project::{Dialect, Message, Project};
use runtime::LogEntry;
use runtime::{ExternalInputs, FUEL_PER_FRAME, Replay, World};
use serde::Serialize;
use tsify::Tsify;

use super::places::Place;
use crate::hints::{self, Edit, Findings, Hint, Hints, ProjectInfo, Verdict};

/// The most fuel for one run of a trial, and for all the trials of one program's run.
const MAX_RUN_FUEL: u64 = 60_000_000;
const MAX_TOTAL_FUEL: u64 = 400_000_000;

/// What starting a run counts for, besides its own fuel.
const FUEL_PER_START: u64 = 1_000_000;

const FUEL_PER_SLICE: u64 = 300_000;

/// How many frames a trial goes on for after the hint's, at the least.
const FRAMES_AFTER_HINT: u32 = 60;

/// The fixes of a run's hints, as far as they have been tried.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fixes {
    pub is_done: bool,
    pub fixes: Vec<FixView>,
}

/// An edit that has passed its trial, with the code and the place of its hint.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct FixView {
    pub code: &'static str,
    pub place: Place,
    pub edit: EditView,
}

/// A change to the project that mends a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct EditView {
    pub label: Message,
    /// Places in one file, in order, each with the text to put there.
    pub changes: Vec<(Place, String)>,
    /// Paths that the project does not have yet, with their text.
    pub files: Vec<(String, String)>,
    /// The dialect to switch to.
    pub dialect: Option<Dialect>,
}

impl FixView {
    pub(super) fn new(hint: &Hint, edit: &Edit) -> Option<FixView> {
        let changes = edit.changes.iter().map(|(at, text)| Some((Place::of(at)?, text.clone())));
        let edit = EditView {
            label: edit.label.clone(),
            changes: changes.collect::<Option<_>>()?,
            files: edit.new_files.clone(),
            dialect: edit.dialect,
        };
        Some(FixView { code: hint.code, place: Place::of(&hint.location)?, edit })
    }
}

/// A fix, as `run --json` prints it.
#[derive(Serialize)]
pub struct FixRecord<'a> {
    label: &'a str,
    changes: Vec<ChangeRecord<'a>>,
    files: Vec<FileRecord<'a>>,
    dialect: Option<Dialect>,
}

#[derive(Serialize)]
struct ChangeRecord<'a> {
    file: Option<&'a str>,
    /// Offsets in bytes.
    start: u32,
    end: u32,
    text: &'a str,
}

#[derive(Serialize)]
struct FileRecord<'a> {
    file: &'a str,
    text: &'a str,
}

/// The trials of one run's hints.
#[derive(Default)]
pub struct Trials {
    /// Each hint that has had its trial, with the edit that did best, if any helped.
    judged: Vec<(Hint, Option<Edit>)>,
    current: Option<Trial>,
    fuel_used: u64,
}

impl Trials {
    /// Works for a slice on the hints that `world` has so far. Says whether all have been judged.
    pub fn work(&mut self, world: &World, external_inputs: &ExternalInputs) -> bool {
        if self.fuel_used >= MAX_TOTAL_FUEL {
            self.current = None;
            return true;
        }
        let Some(mut trial) =
            self.current.take().or_else(|| self.next_trial(world, external_inputs))
        else {
            return true;
        };
        if trial.work(&mut self.fuel_used) {
            self.judged.push((trial.hint, trial.best.map(|(_, edit)| edit)));
        } else {
            self.current = Some(trial);
        }
        false
    }

    pub fn fixes(&self) -> impl Iterator<Item = (&Hint, &Edit)> {
        self.judged.iter().filter_map(|(hint, edit)| Some((hint, edit.as_ref()?)))
    }

    /// The fix of one of the console's hints.
    pub fn record(&self, entry: &LogEntry) -> Option<FixRecord<'_>> {
        let (code, place) = (entry.hint.as_ref()?.code, entry.location.as_ref()?);
        let (_, edit) = self.fixes().find(|(hint, _)| hint.is_at(code, place))?;
        let changes = edit.changes.iter().map(|(at, text)| ChangeRecord {
            file: at.chunk.path(),
            start: at.span.start,
            end: at.span.end,
            text,
        });
        Some(FixRecord {
            label: &edit.label.en,
            changes: changes.collect(),
            files: edit.new_files.iter().map(|(file, text)| FileRecord { file, text }).collect(),
            dialect: edit.dialect,
        })
    }

    fn next_trial(&self, world: &World, external_inputs: &ExternalInputs) -> Option<Trial> {
        let is_judged =
            |hint: &Hint| self.judged.iter().any(|it| it.0.is_at(hint.code, &hint.location));
        let hints = Findings::of(world.lua()).hints;
        let hint = hints.iter().find(|hint| !hint.edits.is_empty() && !is_judged(hint))?;
        Some(Trial::new(
            hint.clone(),
            ProjectInfo::scripts_of(world),
            world.host().engine.files.clone(),
            external_inputs.clone(),
            world.frame(),
        ))
    }
}

/// The fix of a hint about a file that does not compile. Nothing is run, so it is found at once.
pub(super) fn for_syntax(hint: &Hint, project: &Project) -> Option<FixView> {
    let path = hint.location.chunk.path().filter(|_| !hint.edits.is_empty())?;
    let project = Project::snippet(project.file(path)?.clone(), project.dialect);
    let mut trial =
        Trial::new(hint.clone(), project, Files::default(), ExternalInputs::headless(&Hints), 0);
    while !trial.work(&mut 0) {}
    FixView::new(hint, &trial.best?.1)
}

/// One hint's edits, each against the project as it is.
struct Trial {
    hint: Hint,
    project: Project,
    assets: Files,
    external_inputs: ExternalInputs,
    /// Where each run ends. Nothing if the files are only compiled.
    last_frame: Option<u32>,
    run: Option<Run>,
    /// The run of the project as it is, once that is over.
    unedited: Option<Outcome>,
    edits_tried: usize,
    best: Option<(Verdict, Edit)>,
}

struct Run {
    replay: Replay,
    fuel_used: u64,
}

struct Outcome {
    findings: Findings,
    /// The frame in which its fuel ran out, if it did.
    cut_in: Option<u32>,
}

impl Trial {
    fn new(
        hint: Hint,
        mut project: Project,
        assets: Files,
        external_inputs: ExternalInputs,
        frames_played: u32,
    ) -> Trial {
        if let (None, Some(broken)) = (hint.frame, hint.location.chunk.path()) {
            // A world compiles its main file as it begins.
            broken.clone_into(&mut project.main);
        }
        Trial {
            last_frame: hint.frame.map(|frame| frames_played.max(frame + FRAMES_AFTER_HINT)),
            hint,
            project,
            assets,
            external_inputs,
            run: None,
            unedited: None,
            edits_tried: 0,
            best: None,
        }
    }

    /// Works for a slice, and adds what that took to `fuel_used`. Says whether the trial is over.
    fn work(&mut self, fuel_used: &mut u64) -> bool {
        let edit = self.unedited.as_ref().map(|_| &self.hint.edits[self.edits_tried]);
        let run = self.run.get_or_insert_with(|| {
            let mut project = self.project.clone();
            edit.inspect(|edit| edit.apply(&mut project));
            *fuel_used += FUEL_PER_START;
            Run { replay: self.external_inputs.rerun(&project, &self.assets), fuel_used: 0 }
        });
        let before = run.fuel_used;
        let outcome = run.play(self.last_frame);
        *fuel_used += run.fuel_used - before;
        let Some(outcome) = outcome else { return false };
        self.run = None;

        let Some((edit, unedited)) = edit.zip(self.unedited.as_ref()) else {
            // What the edited runs do in frames that this one never finished proves nothing.
            if let Some(frame) = outcome.cut_in {
                self.last_frame = Some(frame);
            }
            self.unedited = Some(outcome);
            return false;
        };
        let hangs = outcome.cut_in.is_some_and(|frame| {
            Some(frame) <= self.hint.frame && unedited.cut_in != outcome.cut_in
        });
        let verdict = match hangs {
            true => Verdict::Misleads,
            false => hints::judge(&self.hint, edit, &unedited.findings, &outcome.findings),
        };
        if verdict > self.best.as_ref().map_or(Verdict::Misleads, |&(best, _)| best) {
            self.best = Some((verdict, edit.clone()));
        }
        self.edits_tried += 1;
        verdict == Verdict::Mends || self.edits_tried == self.hint.edits.len()
    }
}

impl Run {
    /// Plays for a slice. Gives the outcome once the run is over.
    fn play(&mut self, last_frame: Option<u32>) -> Option<Outcome> {
        let slice_end = self.fuel_used + FUEL_PER_SLICE;
        while self.fuel_used < slice_end {
            let world = self.replay.world();
            let is_over = last_frame.is_none_or(|last| world.has_finished(last));
            if is_over || self.fuel_used >= MAX_RUN_FUEL {
                let cut_in = (!is_over).then(|| world.frame());
                return Some(Outcome { findings: Findings::of(world.lua()), cut_in });
            }
            self.fuel_used += self.replay.spend(FUEL_PER_SLICE) + FUEL_PER_FRAME;
        }
        None
    }
}

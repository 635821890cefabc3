//! A run with no page: what `moonlens run` and `moonlens trace` do.

mod profile;
mod report;
mod scene;

use lens::hints::Hints;
use lens::libraries::is_users_own;
use project::Project;
use runtime::{GestureError, Gestures, Progress, Setup, World, files_of};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use lens::lookup::{LookupObserver, TracedLookup};
use lens::origins::ErrorOrigins;
use lens::profile::Profiler;
use lens::{ConsoleEntry, ConsolePage, Names, Trials};

pub use profile::RunProfile;

/// Too little to print more than the console keeps, so that no line is lost between slices.
const FUEL_PER_SLICE: u64 = 200_000;
const STEPS_PER_SLICE: usize = 20_000;

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
pub struct RunOptions {
    pub frames: u32,
    /// As typed: `X,Y@F` and `X1,Y1,X2,Y2@F`.
    pub taps: Vec<String>,
    pub drags: Vec<String>,
    /// As typed: `NAME@F` or `NAME@F1-F2`.
    #[serde(default)]
    pub keys: Vec<String>,
    /// Whether to follow lookups.
    pub trace: bool,
    /// Whether lookups are written as JSON. Without `trace`, the console is left to the report.
    pub json: bool,
}

/// What one slice of a run brought.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Output {
    pub console: Vec<ConsoleEntry>,
    /// One line for each lookup.
    pub lookups: Vec<String>,
}

pub struct Headless {
    world: World,
    /// The world before its first step, from which the origins of errors are replayed.
    start: World,
    options: RunOptions,
    gestures: Gestures,
    lookups: LookupObserver,
    entries_given: usize,
    profile: Option<RunProfile>,
}

impl Headless {
    pub fn new(project: &Project, options: RunOptions) -> Result<Headless, GestureError> {
        let world = World::new(project, files_of(project), &Setup::headless(&Hints));
        Ok(Headless {
            gestures: Gestures::parse(&options.taps, &options.drags, &options.keys)?,
            start: world.clone(),
            world,
            options,
            lookups: LookupObserver::default(),
            entries_given: 0,
            profile: None,
        })
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    pub fn has_failed(&self) -> bool {
        self.world.console().errors.total() > 0
    }

    /// Replays the run so far, and measures it from this frame on. The `report` then has that too.
    pub fn measure(&mut self, first_frame: u32) -> &RunProfile {
        let replay = self.gestures.external_inputs(&Hints).replay(self.start.clone());
        let (last_frame, end) = (self.world.frame(), self.world.moment().fuel);
        let mut profiler = Profiler::new(replay, first_frame..=last_frame, end);
        while !profiler.is_done() {
            profiler.work();
        }
        self.profile.insert(RunProfile { first_frame, last_frame, profile: profiler.profile(0.0) })
    }

    pub fn profile(&self) -> Option<&RunProfile> {
        self.profile.as_ref()
    }

    /// The run so far, as `run --json` prints it.
    pub fn report(&self) -> String {
        let (mut trials, external_inputs) =
            (Trials::default(), self.gestures.external_inputs(&Hints));
        while !trials.work(&self.world, &external_inputs) {}
        let origins = ErrorOrigins::of(&self.world, external_inputs.replay(self.start.clone()));
        report::json(&self.world, &trials, origins, self.profile())
    }

    fn trace_slice(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        for _ in 0..STEPS_PER_SLICE {
            if self.world.progress() != Progress::Working {
                break;
            }
            self.world.step();
            self.lookups.follow(self.world.lua(), |at| is_users_own(&at.chunk));
            for lookup in self.lookups.closed().iter().filter(|lookup| !lookup.hops.is_empty()) {
                let lookup = TracedLookup::new(Names(self.world.lua()), lookup);
                lines.push(if self.options.json {
                    report::to_json(&lookup)
                } else {
                    lookup.to_string()
                });
            }
        }
        lines
    }
}

impl Iterator for Headless {
    type Item = Output;

    fn next(&mut self) -> Option<Output> {
        let mut output = Output::default();
        let was_over = self.world.has_finished(self.options.frames);
        if !was_over {
            self.world.begin_frame(self.gestures.in_frame(self.world.frame() + 1));
            if self.options.trace {
                output.lookups = self.trace_slice();
            } else {
                self.world.run(FUEL_PER_SLICE);
            }
        }
        if self.options.trace || !self.options.json {
            let page = ConsolePage::new(self.world.console(), self.entries_given);
            (self.entries_given, output.console) = (page.total, page.entries);
        }
        (!was_over || !output.console.is_empty()).then_some(output)
    }
}

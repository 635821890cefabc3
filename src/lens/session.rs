//! One program in the page: playing, paused or stepped.

use serde::Serialize;
use tsify::Tsify;

use super::cards::LookupView;
use super::console::{ConsolePage, Problem};
use super::names::Names;
use super::places::Place;
use super::stepper::{Command, FRAMES_SEARCHED, Notice, Stepper};
use crate::engine::{Files, Input};
use crate::lua::{Chunk, Owner, check_syntax};
use crate::playback::{Playback, Progress, Setup, World, flavor_of};
use crate::project::Project;

/// A few milliseconds of play.
const FUEL_PER_SLICE: u64 = 500_000;

pub struct Session {
    playback: Playback,
    stepper: Stepper,
}

/// All that the page shows of a moment, besides the stage and the console.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct View {
    pub frame: u32,
    pub ended: bool,
    /// The visible part of the scene, or nothing if the dialect has no stage.
    pub stage: Option<(f32, f32)>,
    /// The statement about to run, or the expression being looked up.
    pub place: Option<Place>,
    pub can_step_back: bool,
    pub notice: Option<String>,
    pub lookup: Option<LookupView>,
    pub missing: Vec<MissingView>,
}

/// An API that the run has reached and we lack.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MissingView {
    pub name: String,
    pub place: Option<Place>,
}

impl Session {
    pub fn new(project: &Project, files: Files, setup: Setup) -> Session {
        Session {
            playback: Playback::new(project, files, setup),
            stepper: Stepper::default(),
        }
    }

    /// The syntax error, if any, for which `project` should not replace the `running` one: in its
    /// main file, or in a script that has been edited since. Any other broken script is an error
    /// only if the program requires it, as in the real engine.
    pub fn syntax_problem(project: &Project, running: Option<&Session>) -> Option<Problem> {
        let old_files = running.map(|session| &session.world().runtime().engine.files);
        let mut suspects = project.files.iter().filter(|file| {
            let old = || old_files?.get(&file.path).filter(|_| file.is_script());
            file.path == project.main || old().is_some_and(|old| *old.bytes != *file.bytes)
        });
        suspects.find_map(|file| {
            let chunk = Chunk::file(&file.path, file.bytes[..].into(), Owner::Project);
            check_syntax(chunk, flavor_of(project.dialect))
                .err()
                .map(Problem::from)
        })
    }

    pub fn world(&self) -> &World {
        self.playback.world()
    }

    /// Plays on for a slice, or to the end of a frame. The position is given up.
    pub fn play(&mut self) -> Progress {
        self.stepper = Stepper::default();
        self.playback.run(FUEL_PER_SLICE)
    }

    pub fn input(&mut self, input: Input) {
        self.playback.input(input);
    }

    pub fn pause(&mut self) {
        self.stepper.pause(self.playback.world());
    }

    /// Begins a command. Call `work` until it says that it is done.
    pub fn command(&mut self, command: Command, enters_framework: bool) {
        self.stepper
            .command(command, enters_framework, &mut self.playback);
    }

    pub fn work(&mut self) -> bool {
        self.stepper.work(&mut self.playback)
    }

    pub fn console(&self, from: usize) -> ConsolePage {
        ConsolePage::new(&self.world().runtime().console.log, from).clipped()
    }

    pub fn view(&self) -> View {
        let (world, stop) = (self.world(), self.stepper.position());
        let missing = world.runtime().missing().iter().map(|missing| MissingView {
            name: missing.name.clone(),
            place: missing.location.as_ref().and_then(Place::of),
        });
        View {
            frame: world.frame(),
            ended: world.progress() == Progress::Ended,
            stage: world
                .engine()
                .map(|engine| engine.view.visible_rect().size)
                .map(|size| (size.width, size.height)),
            place: stop.and_then(|stop| Place::of(stop.location.as_ref()?)),
            can_step_back: self.stepper.can_step_back(),
            notice: stop.and_then(|stop| stop.notice).map(describe),
            lookup: stop
                .and_then(|stop| Some(LookupView::new(Names(world.lua()), stop.lookup.as_ref()?))),
            missing: missing.collect(),
        }
    }
}

fn describe(notice: Notice) -> String {
    let seconds = FRAMES_SEARCHED / 60;
    match notice {
        Notice::Ended => "The program has ended.".to_owned(),
        Notice::NothingBefore => "This is the program’s first step.".to_owned(),
        Notice::NoCodeAhead => {
            format!(
                "None of your code runs in the next {seconds} seconds. Tap the stage and step again, or play on."
            )
        }
        Notice::NoLookupAhead => {
            format!(
                "No lookup goes past its first place in the next {seconds} seconds. Tap the stage and try again, or play on."
            )
        }
    }
}

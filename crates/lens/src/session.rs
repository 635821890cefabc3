//! One program in the page: playing, paused or stepped.

mod edit;

use std::rc::Rc;

use engine::nodes::ccui::{TextField, TextFieldView};
use engine::{DisplayList, Files, Input, TextMeasure};
use project::{Language, Project};
use runtime::{Moment, Playback, Progress, Recording, TimelineMark, World};
use rustc_hash::FxHashSet;
use serde::Serialize;
use tsify::Tsify;

use super::console::{ConsolePage, Problem};
use super::fixes::{FixView, Fixes, Trials};
use super::hints::Hints;
use super::lookup::{CallView, LookupView};
use super::nodes::Selection;
use super::objects::{Diagram, DiagramQuery, ObjectWatch};
use super::places::Place;
use super::stage::{Unstaged, UnstagedView};
use super::time::{self, Answer, Bookmark, Breakpoint, Command, Position, StackLevel, Stepper};
use crate::model::Names;
pub use edit::Edit;

/// The timeline shows at most one mark of each kind in each of so many parts of its length.
const TIMELINE_PARTS: u32 = 200;

pub struct Session {
    playback: Playback,
    stepper: Stepper,
    objects: ObjectWatch,
    trials: Trials,
    /// Where edits are to come back to, until one has, or the user has gone elsewhere.
    bookmark: Option<Bookmark>,
    selection: Selection,
}

/// All that the page shows of a moment, besides the stage and the console.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct View {
    pub frame: u32,
    pub moment: Moment,
    /// The furthest frame that the run has reached, and what happened up to there.
    pub last_frame: u32,
    pub marks: Vec<TimelineMark>,
    pub ended: bool,
    /// The visible part of the scene, or nothing if the dialect has no stage.
    pub stage: Option<(f32, f32)>,
    pub has_scene: bool,
    /// What the stage shows at this step that the engine would not draw yet.
    pub unstaged: Option<UnstagedView>,
    /// The statement about to run, or the expression being looked up.
    pub place: Option<Place>,
    pub can_step_back: bool,
    pub notice: Option<String>,
    pub lookup: Option<LookupView>,
    /// The call that has just begun.
    pub call: Option<CallView>,
    pub missing: Vec<MissingView>,
    /// The widget that is waiting for typed text.
    pub entry: Option<TextFieldView>,
    /// The title of the lesson's check whose run this is.
    pub check: Option<String>,
}

/// An API that the run has reached and we lack.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MissingView {
    pub name: String,
    pub place: Option<Place>,
}

impl Session {
    pub fn new(
        project: &Project,
        files: Files,
        recording: Recording,
        device: Rc<dyn TextMeasure>,
    ) -> Session {
        Session::of(Playback::new(project, files, recording, device, &Hints), Stepper::default())
    }

    fn of(playback: Playback, stepper: Stepper) -> Session {
        Session {
            playback,
            stepper,
            bookmark: None,
            selection: Selection::default(),
            objects: ObjectWatch::default(),
            trials: Trials::default(),
        }
    }

    /// The syntax error, if any, for which `project` should not replace the `running` one: in its
    /// main file, or in a script that has been edited since. Any other broken script is an error
    /// only if the program requires it, as in the real engine.
    pub fn syntax_problem(project: &Project, running: Option<&Session>) -> Option<Problem> {
        let old_files = running.map(|session| &session.world().host().engine.files);
        let mut suspects = project.files.iter().filter(|file| {
            let old = || old_files?.get(&file.path).filter(|_| file.is_script());
            file.path == project.main || old().is_some_and(|old| *old.bytes != *file.bytes)
        });
        suspects.find_map(|file| Problem::explained(file, project))
    }

    pub fn world(&self) -> &World {
        self.playback.world()
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// Plays on for a slice, or to the end of a frame. Afterwards there is a position only if it
    /// has come to a breakpoint.
    pub fn play(&mut self) -> Progress {
        self.bookmark = None;
        self.stepper.play(&mut self.playback)
    }

    pub fn has_position(&self) -> bool {
        self.stepper.position().is_some()
    }

    pub fn set_breakpoints(&mut self, breakpoints: Vec<Breakpoint>) {
        self.stepper.set_breakpoints(&breakpoints, self.playback.world());
    }

    /// The position in the form that a link carries, if there is one.
    pub fn position(&self) -> Option<Position> {
        self.stepper.position().map(|stop| Position::of(stop, &self.playback))
    }

    /// Begins to go where a link points, as `command` does.
    pub fn go_to(&mut self, position: &Position) {
        self.stepper.go_to(position, &self.playback);
    }

    pub fn input(&mut self, input: Input) {
        self.playback.input(input);
    }

    pub fn pause(&mut self) {
        if let Some(bookmark) = &mut self.bookmark {
            bookmark.plays_on = false;
        }
        self.stepper.pause(self.playback.world());
    }

    /// Begins a command. Call `work` until it says that it is done.
    pub fn command(&mut self, command: Command, enters_framework: bool) {
        self.bookmark = None;
        self.stepper.command(command, enters_framework, &self.playback);
    }

    pub fn work(&mut self) -> bool {
        self.stepper.work(&mut self.playback)
    }

    /// The Lua functions that are running, innermost first.
    pub fn stack(&self) -> Vec<StackLevel> {
        time::stack(self.world().lua(), self.current_call())
    }

    /// What an expression gives in one level of the `stack`, or else in the current one.
    pub fn ask(&self, question: &str, level: Option<usize>, language: Language) -> Answer {
        time::ask(&self.playback, question, level.or_else(|| self.current_call()), language)
    }

    fn current_call(&self) -> Option<usize> {
        let marked = self.stepper.position().and_then(|stop| stop.location.as_ref());
        time::current_call(self.world().lua(), marked)
    }

    pub fn objects(&mut self, query: &DiagramQuery, language: Language) -> Diagram {
        self.objects.diagram(self.playback.world(), query, language)
    }

    /// Takes the trials of the hints' edits a slice further.
    pub fn try_fixes(&mut self) -> Fixes {
        let is_done = self.trials.work(self.playback.world(), &self.playback.external_inputs());
        let fixes = self.trials.fixes().filter_map(|(hint, edit)| FixView::new(hint, edit));
        Fixes { is_done, fixes: fixes.collect() }
    }

    pub fn console(&self, from: usize) -> ConsolePage {
        ConsolePage::new(self.world().console(), from).clipped()
    }

    pub fn view(&self, language: Language) -> View {
        let (world, stop) = (self.world(), self.stepper.position());
        let names = Names(world.lua());
        let missing = world.host().missing().iter().map(|missing| MissingView {
            name: missing.name.clone(),
            place: missing.location.as_ref().and_then(Place::of),
        });
        View {
            frame: world.frame(),
            moment: world.moment(),
            last_frame: self.playback.timeline().last_frame,
            marks: self.marks(),
            ended: world.progress() == Progress::Ended,
            stage: world
                .engine()
                .map(|engine| engine.view.visible_rect().size)
                .map(|size| (size.width, size.height)),
            place: stop.and_then(|stop| Place::from_start_of(stop.location.as_ref()?)),
            has_scene: world.engine().is_some_and(|engine| engine.running_scene().is_some()),
            unstaged: self.unstaged().map(|unstaged| unstaged.view()),
            can_step_back: self.stepper.can_step_back(),
            notice: stop.and_then(|stop| stop.notice).map(|notice| notice.text(language)),
            lookup: stop
                .and_then(|stop| Some(LookupView::new(names, stop.lookup.as_ref()?, language))),
            call: stop.and_then(|stop| Some(CallView::new(names, stop.call.as_ref()?, language))),
            missing: missing.collect(),
            entry: world.engine().and_then(|engine| engine.uncharged(TextField::view)),
            check: world.check().map(|check| check.script.title.clone()),
        }
    }

    /// What to paint on the stage.
    pub fn display_list(&self) -> Option<DisplayList> {
        let engine = self.world().engine()?;
        Some(self.unstaged().map_or_else(|| engine.display_list(), |it| it.display_list(engine)))
    }

    /// Play shows only what the engine draws.
    fn unstaged(&self) -> Option<Unstaged> {
        Unstaged::of(self.world().engine().filter(|_| self.has_position())?)
    }

    fn marks(&self) -> Vec<TimelineMark> {
        let timeline = self.playback.timeline();
        let frames_per_part = timeline.last_frame / TIMELINE_PARTS + 1;
        let reached = timeline.marks.iter().filter(|mark| mark.frame <= timeline.last_frame);
        let mut seen = FxHashSet::default();
        reached
            .filter(|mark| seen.insert((mark.frame / frames_per_part, mark.kind as u32)))
            .copied()
            .collect()
    }
}

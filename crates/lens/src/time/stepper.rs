//! Carries out commands.
//!
//! Going forwards is stepping the machine until the goal is met. The machine cannot run backwards,
//! so going back is replaying the stretch before, and keeping the last step that met the goal; if
//! none did, a longer stretch before that is tried. `Step back` first retraces the positions
//! visited. A search can be long, or endless, so it is a value that `work` takes a slice further.

use runtime::{FUEL_PER_SLICE, Moment, Playback, Progress, Target, World};

use super::breakpoints::{Breakpoint, Breakpoints};
use super::commands::{Command, MAX_FRAMES_SEARCHED, Notice};
use super::goals::{FieldWatch, Goal};
use super::position::{Countdown, Position};
use super::stops::{StepOutcome, StepWatcher, Stop};
use crate::lookup::LookupObserver;

/// How much one call of `work` does when it watches. When it only seeks, it counts fuel.
pub(super) const STEPS_PER_SLICE: usize = 20_000;
/// The first stretch replayed in search of an earlier step, in fuel. Each next is twice as long.
const FIRST_STRETCH: u64 = 2_000;
/// How long before a chosen moment watching begins, so that a lookup there is seen whole.
const RUN_UP: u64 = 64;

enum Search {
    /// Seeks, and then goes on with another search, or stays there.
    Travel(Target, Option<Box<Search>>),
    /// `fallback` is where to stop if it fails: the first end of a frame with something new to show.
    Forward {
        goal: Goal,
        first_frame: u32,
        fallback: Option<Moment>,
    },
    /// Replays a stretch of this length, up to `end`.
    Backward {
        goal: Goal,
        end: Moment,
        length: u64,
        found: Option<Stop>,
    },
    Return(Stop),
}

#[derive(Default)]
pub struct Stepper {
    position: Option<Stop>,
    /// The positions visited before this one, since the last pause or jump.
    history: Vec<Stop>,
    search: Option<Search>,
    watcher: StepWatcher,
    /// What to tell the user when the search arrives.
    notice: Option<Notice>,
}

impl Stepper {
    pub fn position(&self) -> Option<&Stop> {
        self.position.as_ref()
    }

    pub fn can_step_back(&self) -> bool {
        self.position.as_ref().is_some_and(|stop| stop.notice != Some(Notice::NothingBefore))
    }

    pub fn set_breakpoints(&mut self, breakpoints: &[Breakpoint], world: &World) {
        self.watcher.breakpoints = Breakpoints::new(breakpoints, world);
    }

    /// Plays on for a slice, or to the end of a frame. A breakpoint becomes the position.
    pub fn play(&mut self, playback: &mut Playback) -> Progress {
        (self.position, self.search) = (None, None);
        self.history.clear();
        if self.watcher.breakpoints.is_empty() {
            return playback.run(FUEL_PER_SLICE);
        }
        self.watcher.start_at(playback.world(), LookupObserver::default());
        for _ in 0..STEPS_PER_SLICE {
            let progress = playback.step();
            self.position = self.first_stop(&mut Goal::Breakpoint, playback.world());
            if self.position.is_some() || progress != Progress::Working {
                return progress;
            }
        }
        Progress::Working
    }

    /// Chooses the world's present as the position.
    pub fn pause(&mut self, world: &World) {
        (self.search, self.notice) = (None, None);
        if self.position.as_ref().is_none_or(|stop| stop.moment != world.moment()) {
            self.history.clear();
            self.watcher.start_at(world, LookupObserver::default());
            self.position = Some(self.watcher.stop(world, StepOutcome::Nothing));
        }
    }

    /// Begins a command, which `work` carries out.
    pub fn command(&mut self, command: Command, enters_framework: bool, playback: &Playback) {
        let (world, has_position) = (playback.world(), self.position.is_some());
        self.watcher.enters_framework = enters_framework;
        self.pause(world);
        let now = world.moment();
        // After a jump, the step before is not the position that was left.
        match command {
            Command::Frame(_) | Command::Moment(_) | Command::Statement(_) | Command::Entry(_) => {
                self.forget_positions()
            }
            Command::Write { .. } => self.history.clear(),
            _ => {}
        }
        self.search = Some(match command {
            Command::Frame(frame) => {
                Search::Travel(Target::EndOfFrame(frame.min(playback.timeline().last_frame)), None)
            }
            Command::Moment(moment) | Command::Statement(moment) => {
                let run_up = Moment { fuel: moment.fuel.saturating_sub(RUN_UP), hops: 0 };
                let looks_ahead = matches!(command, Command::Statement(_));
                search_from(run_up, Goal::Moment { moment, looks_ahead })
            }
            Command::Entry(index) => {
                let before = playback.checkpoint(|world| world.console().log.total() <= index);
                search_from(before, Goal::Entry(index))
            }
            Command::Write { table, slot } => match FieldWatch::new(world.lua(), table, slot) {
                Some(watch) => search_before(now, FIRST_STRETCH, Goal::Change(watch)),
                None => return,
            },
            Command::NextLookup if !has_position => self.start_over(Goal::Lookup),
            Command::Restart => self.start_over(Goal::Top),
            _ if !has_position => self.start_over(Goal::Top),
            Command::Step => self.search_ahead(Goal::AnyStop, world),
            Command::NextLookup => self.search_ahead(Goal::Lookup, world),
            Command::Forwards(step_kind) => {
                self.search_ahead(Goal::of_step(step_kind, true, world, &self.watcher), world)
            }
            Command::Backwards(step_kind) => search_before(
                now,
                FIRST_STRETCH,
                Goal::of_step(step_kind, false, world, &self.watcher),
            ),
            Command::StepBack => match self.history.pop() {
                Some(stop) => Search::Return(stop),
                None => search_before(now, FIRST_STRETCH, Goal::AnyStop),
            },
        });
    }

    /// Begins to go where a link points.
    pub fn go_to(&mut self, position: &Position, playback: &Playback) {
        let frame = position.frame;
        self.watcher.enters_framework = position.is_in_framework();
        self.pause(playback.world());
        self.forget_positions();
        let start =
            frame.checked_sub(1).map_or(Target::Moment(Moment::default()), Target::EndOfFrame);
        self.search = Some(match Countdown::to(position) {
            None => Search::Travel(Target::EndOfFrame(frame), None),
            Some(countdown) => {
                let goal = Goal::Landmark(countdown);
                Search::Travel(
                    start,
                    Some(Box::new(Search::Forward { goal, first_frame: frame, fallback: None })),
                )
            }
        });
    }

    /// Whether the last command could stop in the framework's code.
    pub(super) fn enters_framework(&self) -> bool {
        self.watcher.enters_framework
    }

    /// One that is on its way to a stop which has been found for it.
    pub(super) fn bound_for(stop: Stop, notice: Option<Notice>, watcher: StepWatcher) -> Stepper {
        Stepper { search: Some(Search::Return(stop)), notice, watcher, ..Stepper::default() }
    }

    /// One that is on its way to the error with this index, which an edit has raised after `start`.
    pub(super) fn bound_for_error(index: usize, start: Moment, watcher: StepWatcher) -> Stepper {
        let search = Some(search_from(start, Goal::Error(index)));
        Stepper { search, notice: Some(Notice::EditRaised), watcher, ..Stepper::default() }
    }

    fn forget_positions(&mut self) {
        (self.position, self.history) = (None, Vec::new());
    }

    fn start_over(&mut self, goal: Goal) -> Search {
        self.forget_positions();
        search_from(Moment::default(), goal)
    }

    /// Takes the command a slice further. Says whether it is done.
    pub fn work(&mut self, playback: &mut Playback) -> bool {
        self.search = match self.search.take() {
            Some(Search::Travel(target, then)) if playback.seek(target, FUEL_PER_SLICE) => {
                Some(self.set_out(then.map(|then| *then), playback.world()))
            }
            Some(Search::Forward { goal, first_frame, fallback }) => {
                Some(self.forward(playback, goal, first_frame, fallback))
            }
            Some(Search::Backward { goal, end, length, found }) => {
                Some(self.backward(playback, goal, end, length, found))
            }
            Some(Search::Return(stop))
                if playback.seek(Target::Moment(stop.moment), FUEL_PER_SLICE) =>
            {
                playback.settle();
                self.settle(stop, playback.world());
                None
            }
            unfinished => unfinished,
        };
        self.search.is_none()
    }

    /// Begins the search that follows a seek.
    fn set_out(&mut self, then: Option<Search>, world: &World) -> Search {
        self.watcher.start_at(world, LookupObserver::default());
        match then {
            Some(Search::Forward { goal: Goal::Moment { moment, looks_ahead }, .. })
                if world.moment() >= moment =>
            {
                let statement = self.watcher.statement(world).filter(|_| looks_ahead);
                Search::Return(self.watcher.stop(world, statement.unwrap_or(StepOutcome::Nothing)))
            }
            Some(Search::Backward { mut goal, end, length, found }) => {
                goal.start_at(world);
                Search::Backward { goal, end, length, found }
            }
            Some(search) => search,
            None => Search::Return(self.watcher.stop(world, StepOutcome::Nothing)),
        }
    }

    fn settle(&mut self, stop: Stop, world: &World) {
        self.history.retain(|visited| visited.is_before(&stop));
        self.history.extend(self.position.take().filter(|left| left.is_before(&stop)));
        self.watcher.start_at(world, stop.lookups.clone());
        self.position = Some(stop.with_notice(self.notice.take()));
    }

    /// Takes in the world's last step, and gives the stops there that meet the goal, in order.
    fn watch(&mut self, goal: &mut Goal, world: &World) -> [Option<Stop>; 2] {
        let outcome = self.watcher.look(world);
        let hides_statement = matches!(outcome, StepOutcome::Hop);
        let first = goal.is_met(world, &self.watcher, &outcome);
        let first = first.then(|| goal.focus(outcome, world, &self.watcher));
        let second = hides_statement.then(|| self.statement_here(goal, world)).flatten();
        [first.map(|outcome| self.watcher.stop(world, outcome)), second]
    }

    fn first_stop(&mut self, goal: &mut Goal, world: &World) -> Option<Stop> {
        let [first, second] = self.watch(goal, world);
        first.or(second)
    }

    /// The statement about to begin, as a stop, if that meets the goal.
    fn statement_here(&self, goal: &mut Goal, world: &World) -> Option<Stop> {
        let outcome = self.watcher.statement(world).filter(|_| !goal.is_in_recording())?;
        goal.is_met(world, &self.watcher, &outcome).then(|| self.watcher.stop(world, outcome))
    }

    /// A search onwards from the position, whose own moment may hold one more stop.
    fn search_ahead(&self, mut goal: Goal, world: &World) -> Search {
        let is_ahead =
            |stop: &Stop| self.position.as_ref().is_some_and(|here| here.is_before(stop));
        match self.statement_here(&mut goal, world).filter(is_ahead) {
            Some(stop) => Search::Return(stop),
            None => Search::Forward { goal, first_frame: world.frame(), fallback: None },
        }
    }

    fn forward(
        &mut self,
        playback: &mut Playback,
        mut goal: Goal,
        first_frame: u32,
        mut fallback: Option<Moment>,
    ) -> Search {
        for _ in 0..STEPS_PER_SLICE {
            let progress =
                if goal.is_in_recording() { playback.retrace_step() } else { playback.step() };
            let world = playback.world();
            if let Some(stop) = self.first_stop(&mut goal, world) {
                self.notice = self.notice.or(goal.has_returned().then_some(Notice::Returned));
                return Search::Return(stop);
            }
            match progress {
                Progress::Working => {}
                _ if matches!(goal, Goal::Landmark(..)) => {
                    self.notice = Some(goal.failure(false));
                    return self.start_over(Goal::Top);
                }
                Progress::Ended => return self.give_up(world.moment(), Notice::Ended),
                Progress::BetweenFrames
                    if goal.is_in_recording() && world.moment() < playback.timeline().end => {}
                // If the search fails, the user gets the next picture, and not one ten seconds on.
                Progress::BetweenFrames if world.frame() > first_frame || goal.has_returned() => {
                    let next_picture = *fallback.get_or_insert(world.moment());
                    if world.frame() - first_frame >= MAX_FRAMES_SEARCHED {
                        return self.give_up(next_picture, goal.failure(false));
                    }
                }
                Progress::BetweenFrames => {}
            }
        }
        Search::Forward { goal, first_frame, fallback }
    }

    fn backward(
        &mut self,
        playback: &mut Playback,
        mut goal: Goal,
        end: Moment,
        length: u64,
        mut found: Option<Stop>,
    ) -> Search {
        // The write that gave a field its value may be the very step that led here.
        let includes_origin = matches!(goal, Goal::Change(_));
        for _ in 0..STEPS_PER_SLICE {
            let world = playback.world();
            if world.moment() >= end || world.progress() == Progress::Ended {
                let start = Moment { fuel: end.fuel.saturating_sub(length), hops: 0 };
                if found.is_none() && start.fuel > 0 {
                    // The stretches overlap, since the hops of a lookup are seen only with its start.
                    let overlap = Moment { fuel: start.fuel + 1, hops: 0 };
                    return search_before(overlap.min(end), length * 2, goal);
                }
                self.notice = found.is_none().then(|| goal.failure(true));
                return found
                    .or(self.position.clone())
                    .map_or(Search::Travel(Target::Moment(end), None), Search::Return);
            }
            playback.retrace_step();
            let stops = self.watch(&mut goal, playback.world());
            let is_earlier = |stop: &Stop| {
                includes_origin || self.position.as_ref().is_none_or(|here| stop.is_before(here))
            };
            found = stops.into_iter().flatten().rfind(is_earlier).or(found);
        }
        Search::Backward { goal, end, length, found }
    }

    fn give_up(&mut self, moment: Moment, notice: Notice) -> Search {
        self.notice.get_or_insert(notice);
        Search::Travel(Target::Moment(moment), None)
    }
}

fn search_from(start: Moment, goal: Goal) -> Search {
    let search = Search::Forward { goal, first_frame: 0, fallback: None };
    Search::Travel(Target::Moment(start), Some(Box::new(search)))
}

fn search_before(end: Moment, length: u64, goal: Goal) -> Search {
    let start = Moment { fuel: end.fuel.saturating_sub(length), hops: 0 };
    Search::Travel(
        Target::Moment(start),
        Some(Box::new(Search::Backward { goal, end, length, found: None })),
    )
}

//! Moving through a run by the steps that a person cares about.
//!
//! Of all the machine's steps, a few are *stops*: the start of a statement, each hop of a notable
//! lookup, and an error. Going forwards is stepping the machine until the next stop. Going back is
//! seeking to the stop visited before; where there was none, as just after a pause, the stretch
//! before is replayed to find one.
//!
//! A search can be long, or endless, so it is a value that `work` takes a slice further.

use serde::Deserialize;
use tsify::Tsify;

use super::trails::{Trail, Trails};
use crate::lua::{Finding, Location, Owner};
use crate::playback::{Moment, Playback, Progress, World};

/// How much one call of `work` does: steps when it watches, and fuel when it only seeks.
const STEPS_PER_SLICE: usize = 20_000;
const FUEL_PER_SLICE: u64 = 500_000;
/// How many frames ahead a search looks before it gives up.
pub const FRAMES_SEARCHED: u32 = 600;
/// The first stretch replayed in search of an earlier stop, in fuel. Each next is twice as long.
const FIRST_STRETCH: u64 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Step,
    StepBack,
    NextLookup,
    /// To the top of the main file.
    Restart,
}

/// Why a command did not arrive where it was meant to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Ended,
    NoCodeAhead,
    NoLookupAhead,
    NothingBefore,
}

/// A moment that the user can be at.
#[derive(Clone)]
pub struct Stop {
    moment: Moment,
    pub location: Option<Location>,
    pub lookup: Option<Trail>,
    pub notice: Option<Notice>,
    trails: Trails,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// The main file's first statement.
    Top,
    AnyStop,
    Lookup,
}

enum Search {
    Forward {
        goal: Goal,
        last_frame: u32,
        fallback: Option<Moment>,
    },
    /// Replaying from `start` to `end`, for the last stop before the position.
    Backward {
        start: Moment,
        end: Moment,
        is_at_start: bool,
        found: Option<Stop>,
    },
    Seek(Stop),
}

#[derive(Default)]
pub struct Stepper {
    position: Option<Stop>,
    /// The positions before this one since play last paused.
    history: Vec<Stop>,
    search: Option<Search>,
    trails: Trails,
    enters_framework: bool,
}

impl Stepper {
    pub fn position(&self) -> Option<&Stop> {
        self.position.as_ref()
    }

    pub fn can_step_back(&self) -> bool {
        let has_past = |stop: &Stop| stop.notice != Some(Notice::NothingBefore);
        self.position.as_ref().is_some_and(has_past)
    }

    /// Chooses the world's present as the position.
    pub fn pause(&mut self, world: &World) {
        *self = Stepper::default();
        let is_working = world.progress() == Progress::Working;
        let location = world
            .lua()
            .locations()
            .find(|at| is_working && at.chunk.owner == Owner::Project);
        self.position = Some(self.stop_at(world.moment(), location, None));
    }

    /// Begins a command, which `work` carries out.
    pub fn command(&mut self, command: Command, enters_framework: bool, playback: &mut Playback) {
        if self.search.is_some() {
            self.pause(playback.world());
        }
        self.enters_framework = enters_framework;
        let goal = match command {
            Command::NextLookup => Goal::Lookup,
            Command::Step if self.position.is_some() => Goal::AnyStop,
            Command::StepBack if self.position.is_some() => {
                let now = playback.world().moment();
                self.search = Some(
                    self.history
                        .pop()
                        .map_or(stretch_before(now, FIRST_STRETCH), Search::Seek),
                );
                return;
            }
            _ => Goal::Top,
        };
        if self.position.is_none() || goal == Goal::Top {
            *self = Stepper {
                enters_framework,
                ..Stepper::default()
            };
            playback.restart();
        }
        let last_frame = playback.world().frame().saturating_add(FRAMES_SEARCHED);
        self.search = Some(Search::Forward {
            goal,
            last_frame,
            fallback: None,
        });
    }

    /// Takes the command a slice further. Says whether it is done.
    pub fn work(&mut self, playback: &mut Playback) -> bool {
        self.search = match self.search.take() {
            None => None,
            Some(Search::Forward {
                goal,
                last_frame,
                fallback,
            }) => self.forward(playback, goal, last_frame, fallback),
            Some(Search::Backward {
                start,
                end,
                is_at_start,
                found,
            }) => Some(self.backward(playback, start, end, is_at_start, found)),
            Some(Search::Seek(stop)) if playback.seek(stop.moment, FUEL_PER_SLICE) => {
                self.trails = stop.trails.clone();
                self.position = Some(stop);
                None
            }
            unfinished => unfinished,
        };
        self.search.is_none()
    }

    fn forward(
        &mut self,
        playback: &mut Playback,
        goal: Goal,
        last_frame: u32,
        mut fallback: Option<Moment>,
    ) -> Option<Search> {
        for _ in 0..STEPS_PER_SLICE {
            let world = playback.world();
            if world.progress() == Progress::Ended {
                return self.give_up(world.moment(), Notice::Ended);
            }
            let errors = world.runtime().console.errors.total();
            let progress = playback.step();
            let world = playback.world();
            if let Some(stop) = self.observe(world, errors, goal) {
                return self.arrive(stop);
            }
            // If the search fails, the user gets the next picture, and not one ten seconds on.
            if progress == Progress::BetweenFrames && world.frame() > last_frame - FRAMES_SEARCHED {
                let next_picture = *fallback.get_or_insert(world.moment());
                if world.frame() >= last_frame {
                    let notice = if goal == Goal::Lookup {
                        Notice::NoLookupAhead
                    } else {
                        Notice::NoCodeAhead
                    };
                    return self.give_up(next_picture, notice);
                }
            }
        }
        Some(Search::Forward {
            goal,
            last_frame,
            fallback,
        })
    }

    fn backward(
        &mut self,
        playback: &mut Playback,
        start: Moment,
        end: Moment,
        is_at_start: bool,
        mut found: Option<Stop>,
    ) -> Search {
        if !is_at_start {
            self.trails = Trails::default();
            let is_at_start = playback.seek(start, FUEL_PER_SLICE);
            return Search::Backward {
                start,
                end,
                is_at_start,
                found,
            };
        }
        let Some(position) = self.position.clone() else {
            return Search::Seek(self.stop_at(end, None, None));
        };
        for _ in 0..STEPS_PER_SLICE {
            let world = playback.world();
            if world.moment() >= end || world.progress() == Progress::Ended {
                return match found {
                    Some(stop) => Search::Seek(stop),
                    None if start.fuel > 0 => stretch_before(start, (end.fuel - start.fuel) * 2),
                    None => Search::Seek(Stop {
                        notice: Some(Notice::NothingBefore),
                        ..position
                    }),
                };
            }
            let errors = world.runtime().console.errors.total();
            playback.retrace_step();
            let stop = self.observe(playback.world(), errors, Goal::AnyStop);
            found = stop.filter(|stop| stop.moment < position.moment).or(found);
        }
        Search::Backward {
            start,
            end,
            is_at_start,
            found,
        }
    }

    /// Takes in the machine's last step, and gives the stop that it has come to, if any.
    fn observe(&mut self, world: &World, errors_before: usize, goal: Goal) -> Option<Stop> {
        let enters_framework = self.enters_framework && goal != Goal::Top;
        let is_shown = |at: &Location| match at.chunk.owner {
            Owner::Project => true,
            Owner::Library => enters_framework,
            Owner::Program => false,
        };
        let (lua, console) = (world.lua(), &world.runtime().console);
        self.trails.follow(lua, is_shown);

        let hopped = self.trails.moved().filter(|trail| trail.is_notable());
        let (location, lookup) = match hopped {
            _ if console.errors.total() > errors_before => (
                console
                    .errors
                    .entries()
                    .next_back()
                    .and_then(|error| error.location.clone()),
                None,
            ),
            Some(trail)
                if goal != Goal::Lookup || (trail.hops.len() == 1 && !is_returning(trail)) =>
            {
                (Some(trail.location.clone()), Some(trail))
            }
            _ if goal == Goal::Lookup => return None,
            _ => (
                Some(lua.upcoming_statement().filter(is_shown)?),
                self.trails.waiting(),
            ),
        };
        Some(self.stop_at(world.moment(), location, lookup.cloned()))
    }

    fn stop_at(&self, moment: Moment, location: Option<Location>, lookup: Option<Trail>) -> Stop {
        Stop {
            moment,
            location,
            lookup,
            notice: None,
            trails: self.trails.clone(),
        }
    }

    fn give_up(&mut self, moment: Moment, notice: Notice) -> Option<Search> {
        self.trails = Trails::default();
        self.arrive(Stop {
            notice: Some(notice),
            ..self.stop_at(moment, None, None)
        })
    }

    fn arrive(&mut self, stop: Stop) -> Option<Search> {
        self.history.extend(
            self.position
                .take()
                .filter(|left| left.moment < stop.moment),
        );
        Some(Search::Seek(stop))
    }
}

fn stretch_before(end: Moment, length: u64) -> Search {
    let start = Moment {
        fuel: end.fuel.saturating_sub(length),
        hops: 0,
    };
    Search::Backward {
        start,
        end,
        is_at_start: false,
        found: None,
    }
}

/// Whether a lookup has just come back from the function that it called.
fn is_returning(trail: &Trail) -> bool {
    trail.result.is_some()
        && trail
            .hops
            .last()
            .is_some_and(|hop| hop.finding == Finding::Called)
}

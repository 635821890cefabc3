//! Finding a step again in edited code.
//!
//! Within its frame, a step is told by the statement or the lookup that it belongs to, and by how
//! many times the run has come to that. Links do the same for text that stays as it is (`position`).
//! Here the text may have moved, and the step may be gone, so the search settles for the nearest.

use lua::{Location, Owner, Span, Text};
use project::Project;
use runtime::{Playback, Progress, World};
use rustc_hash::FxHashMap;

use super::stepper::STEPS_PER_SLICE;
use super::stops::{StepOutcome, StepWatcher, Stop};
use crate::libraries::is_marked;
use crate::lookup::LookupObserver;
use crate::source::Whereabouts;

/// Counting blocks the worker. Deeper into a frame than this much fuel, the first visit will do.
const MAX_FUEL_COUNTED: u64 = 3_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Event {
    Statement,
    FirstHop,
    LaterHop,
}

/// How far a frame has got with one statement or lookup.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Count {
    times: u32,
    later_hops: u32,
}

impl Count {
    fn add(&mut self, event: Event) {
        *self = match event {
            Event::LaterHop => Count { later_hops: self.later_hops + 1, ..*self },
            _ => Count { times: self.times + 1, later_hops: 0 },
        };
    }
}

/// What the watcher's last step came to, in order. One step can make a hop and reach a statement.
fn events(watcher: &StepWatcher, world: &World) -> impl Iterator<Item = (Location, Event)> + use<> {
    let hop = watcher.lookups.moved().map(|lookup| {
        let event = if lookup.has_just_begun() { Event::FirstHop } else { Event::LaterHop };
        (lookup.location.clone(), event)
    });
    let statement = match watcher.statement(world) {
        Some(StepOutcome::Statement(at)) => Some((at, Event::Statement)),
        _ => None,
    };
    hop.into_iter().chain(statement)
}

/// One time that a frame came to a statement, or to a hop of a lookup.
#[derive(Clone)]
pub(super) struct Visit {
    location: Location,
    is_lookup: bool,
    count: Count,
    /// Whether the step meant is the next to add to the console, as a `print` and an error do.
    awaits_entry: bool,
}

impl Visit {
    /// Whether `project` has the visit's file marked as a library.
    pub fn is_in_library(&self, project: &Project) -> bool {
        let file = self.location.chunk.path().and_then(|path| project.file(path));
        file.is_some_and(|file| is_marked(&file.bytes))
    }

    /// The last one up to `stop`, which is where `playback` is.
    pub fn at(stop: &Stop, playback: &Playback, enters_framework: bool) -> Option<Visit> {
        let frame = playback.world().frame();
        let mut replay = playback.fork(|world| world.frame() < frame);
        let next_frame =
            |world: &World| world.frame() + u32::from(world.progress() != Progress::Working);
        while next_frame(replay.world()) < frame {
            replay.run(u64::MAX);
        }
        let mut watcher = StepWatcher::default();
        watcher.enters_framework = enters_framework;
        if stop.moment.fuel - replay.world().moment().fuel > MAX_FUEL_COUNTED {
            return Visit::first_turn(stop, playback.world(), &watcher);
        }

        watcher.start_at(replay.world(), LookupObserver::default());
        let mut counts = FxHashMap::<(Text, Span, bool), Count>::default();
        let mut last: Option<Visit> = None;
        while replay.world().moment() < stop.moment {
            let logged = replay.world().console().log.total();
            replay.step();
            let world = replay.world();
            watcher.look(world);
            if let Some(last) = &mut last {
                last.awaits_entry = world.console().log.total() > logged;
            }
            for (location, event) in events(&watcher, world) {
                let is_lookup = event != Event::Statement;
                if !is_lookup && !stop.is_statement && world.moment() == stop.moment {
                    continue;
                }
                let key = (location.chunk.name.clone(), location.span, is_lookup);
                let count = counts.entry(key).or_default();
                count.add(event);
                last = Some(Visit { location, is_lookup, count: *count, awaits_entry: false });
            }
        }
        last
    }

    /// The frame's first visit to the statement or the lookup of `stop`. A Pause can fall inside a
    /// statement, where no visit would ever be, so that takes the statement which comes next.
    fn first_turn(stop: &Stop, world: &World, watcher: &StepWatcher) -> Option<Visit> {
        let at = stop.location.clone()?;
        let is_lookup = !stop.is_statement
            && stop.lookup.as_ref().is_some_and(|it| it.location.span == at.span);
        let location =
            if stop.is_statement || is_lookup { at } else { next_statement(world, watcher)? };
        let count = Count { times: 1, later_hops: 0 };
        Some(Visit { location, is_lookup, count, awaits_entry: false })
    }
}

/// The next statement of this frame that the user would see, if one comes soon.
fn next_statement(world: &World, watcher: &StepWatcher) -> Option<Location> {
    let mut ahead = world.clone();
    for _ in 0..STEPS_PER_SLICE {
        if let Some(StepOutcome::Statement(at)) = watcher.statement(&ahead) {
            return Some(at);
        }
        if ahead.step() != Progress::Working {
            break;
        }
    }
    None
}

/// Watches a frame of the edited code for a `Visit` of the old.
pub(super) struct VisitSearch {
    wanted: Visit,
    whereabouts: Whereabouts,
    count: Count,
    logged: usize,
    /// The latest visit that is not past the wanted one.
    latest: Option<Stop>,
    /// The statement of that file which is nearest in the text, with its distance.
    nearest: Option<((bool, u32), Stop)>,
}

impl VisitSearch {
    /// `world` is the edited program at the start of the frame.
    pub fn new(wanted: Visit, world: &World) -> VisitSearch {
        let Location { chunk, span, .. } = &wanted.location;
        let path = chunk.path().filter(|_| chunk.owner != Owner::Library);
        let edited = path.and_then(|path| world.host().engine.files.get(path));
        let source = edited.as_ref().map_or(&chunk.source, |file| &file.bytes);
        VisitSearch {
            whereabouts: Whereabouts::of(*span, &chunk.source, source),
            wanted,
            count: Count::default(),
            logged: world.console().log.total(),
            latest: None,
            nearest: None,
        }
    }

    /// Takes in the step that the watcher has just looked at. Says whether the search is over.
    pub fn look(&mut self, watcher: &StepWatcher, world: &World, has_raised: bool) -> bool {
        let logged = world.console().log.total();
        let has_logged = std::mem::replace(&mut self.logged, logged) < logged;
        let step_made = |otherwise| {
            watcher.stop(world, if has_raised { StepOutcome::Error } else { otherwise })
        };
        if self.has_found_it() {
            if has_logged {
                self.latest = Some(step_made(StepOutcome::Nothing));
            }
            return has_logged || events(watcher, world).next().is_some();
        }
        for (at, event) in events(watcher, world) {
            if at.chunk.name != self.wanted.location.chunk.name {
                continue;
            }
            let stop = || match event {
                Event::Statement => watcher.stop(world, StepOutcome::Statement(at.clone())),
                _ => step_made(StepOutcome::Hop),
            };
            if self.is_wanted(at.span, event) {
                let mut count = self.count;
                count.add(event);
                if count > self.wanted.count {
                    return true;
                }
                (self.count, self.latest) = (count, Some(stop()));
                if self.has_found_it() {
                    return !self.wanted.awaits_entry;
                }
            } else if event == Event::Statement {
                let line = self.whereabouts.line_start;
                let distance = (at.span.end <= line, at.span.start.abs_diff(line));
                if self.nearest.as_ref().is_none_or(|(least, _)| distance < *least) {
                    self.nearest = Some((distance, stop()));
                }
            }
        }
        false
    }

    /// A statement may have been rewritten, so long as it begins where it did.
    fn is_wanted(&self, span: Span, event: Event) -> bool {
        let Whereabouts { start, end, .. } = self.whereabouts;
        let is_lookup = event != Event::Statement;
        is_lookup == self.wanted.is_lookup
            && start == Some(span.start)
            && (!is_lookup || end == Some(span.end))
    }

    pub fn has_found_it(&self) -> bool {
        self.count == self.wanted.count
    }

    /// The best that has been seen.
    pub fn take_stop(&mut self) -> Option<Stop> {
        self.latest.take().or_else(|| Some(self.nearest.take()?.1))
    }
}

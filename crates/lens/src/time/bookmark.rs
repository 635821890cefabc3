//! The moment that an edit is to come back to.

use std::rc::Rc;

use runtime::{LogEntry, Playback, Progress};
use rustc_hash::FxHashSet;

use super::stepper::Stepper;
use super::visits::Visit;

#[derive(Clone)]
pub struct Bookmark {
    pub(super) frame: u32,
    /// Without one, the end of the frame.
    pub(super) visit: Option<Visit>,
    pub(super) enters_framework: bool,
    /// Whether the run was playing, and not paused.
    pub plays_on: bool,
    /// The errors that the user had already got past.
    old_errors: Rc<FxHashSet<String>>,
}

impl Bookmark {
    pub fn new(playback: &Playback, stepper: &Stepper, is_playing: bool) -> Bookmark {
        let (world, enters_framework) = (playback.world(), stepper.enters_framework());
        let is_within_frame = !is_playing && world.progress() == Progress::Working;
        let stop = stepper.position().filter(|it| is_within_frame && it.moment == world.moment());
        Bookmark {
            frame: world.frame(),
            visit: stop.and_then(|stop| Visit::at(stop, playback, enters_framework)),
            enters_framework,
            plays_on: is_playing,
            old_errors: Rc::new(world.console().errors.entries().map(gist).collect()),
        }
    }

    pub(super) fn is_new(&self, error: &LogEntry) -> bool {
        !self.old_errors.contains(&gist(error))
    }
}

/// An error's text without its numbers, since an edit moves lines.
fn gist(error: &LogEntry) -> String {
    error.text.replace(|letter: char| letter.is_ascii_digit(), "")
}

//! An error that was caught and raised again, as by `error(message)` or `assert(pcall(f))`.
//!
//! Its calls are long gone, but its message still names the line on which it began. So the stretch
//! before it is stepped through, for the last error on that line that something caught.

use lua::{Location, Phase};
use runtime::{LogEntry, Moment, Progress, Replay};

use super::culprit::{Culprit, Misuse};
use super::subject::trail_of_misuse;
use super::trail::Trail;

/// Raising an error takes at least this much fuel, which few other steps do.
const MIN_FUEL_OF_RAISING: u64 = 64;

#[derive(Clone)]
pub struct Rethrown {
    misuse: Misuse,
    /// The message, to the end of the first error's `file:line: `.
    head: String,
}

/// Where each `:12: ` of a message ends.
fn position_ends(message: &str) -> impl Iterator<Item = usize> {
    message.match_indices(": ").filter_map(|(at, separator)| {
        let file = message[..at].trim_end_matches(|it: char| it.is_ascii_digit());
        (file.len() < at && file.ends_with(':')).then_some(at + separator.len())
    })
}

impl Rethrown {
    /// Nothing for a message that the program may well have worded itself.
    pub fn of(error: &LogEntry) -> Option<Rethrown> {
        let message = error.text.split("\nstack traceback:").next()?;
        let end = position_ends(message).last().filter(|_| Misuse::is_raised_by_program(error))?;
        let is_luas =
            position_ends(message).count() > 1 || message[end..].starts_with("attempt to");
        let misuse = Misuse::in_words(&message[end..]).filter(|_| is_luas)?;
        Some(Rethrown { misuse, head: message[..end].to_owned() })
    }

    fn began_at(&self, at: &Location) -> bool {
        let file = at.chunk.short_name();
        self.head.ends_with(&format!("{}:{}: ", String::from_utf8_lossy(&file), at.line))
    }

    /// Steps a replay to `end`. Gives the first error's trail, and the moment before it was raised.
    pub fn find(&self, replay: &mut Replay, end: Moment) -> Option<(Trail, Moment)> {
        let (mut raised, mut caught) = (None, None);
        while replay.world().moment() < end && replay.world().progress() != Progress::Ended {
            let (world, before) = (replay.world(), replay.world().moment());
            let at = world.lua().paused_calls().next().and_then(|call| call.location());
            let culprit = at.filter(|at| self.began_at(at));
            let culprit = culprit.and_then(|_| Culprit::upcoming(world.lua(), self.misuse));
            let trail = culprit.and_then(|it| trail_of_misuse(world, self.misuse, it, None));
            replay.step();
            if replay.world().moment().fuel - before.fuel >= MIN_FUEL_OF_RAISING {
                raised = trail.map(|trail| (trail, before)).or(raised);
            }
            if replay.world().lua().phase() == (Phase::Native { failed: true }) {
                caught = raised.take().or(caught);
            }
        }
        caught
    }
}

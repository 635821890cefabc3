//! The user's time zone, in a form small enough to go in a link.

use lua::Zone;
use serde::{Deserialize, Serialize};

const MEAN_YEAR: i64 = 31_556_952;
/// No zone changes its clocks twice in less time than this.
const SURVEY_STEP: i64 = MEAN_YEAR / 24;
const MAX_CHANGES: usize = 4;

/// How local time stood to UTC in the year around a run's start. Other years are taken to be alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TimeZone {
    /// Seconds east of Greenwich, half a year before the start.
    offset: i32,
    /// Each moment at which the clocks changed, with the new offset.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    changes: Vec<(i64, i32)>,
}

impl TimeZone {
    /// Asks `offset_at` about the year around `start_time`. Times are in seconds since 1970.
    pub fn survey(start_time: f64, offset_at: impl Fn(i64) -> i32) -> TimeZone {
        let first = first_second(start_time);
        let steps = (0..MEAN_YEAR / SURVEY_STEP).map(|step| first + step * SURVEY_STEP);
        let changes = steps.filter_map(|mut before| {
            let (mut after, old) = (before + SURVEY_STEP, offset_at(before));
            (offset_at(after) != old).then_some(())?;
            while after - before > 1 {
                let middle = before.midpoint(after);
                if offset_at(middle) == old { before = middle } else { after = middle }
            }
            Some((after, offset_at(after)))
        });
        TimeZone { offset: offset_at(first), changes: changes.collect() }
    }

    pub fn is_utc(&self) -> bool {
        *self == TimeZone::default()
    }

    /// The zone at `time`, in a run that started at `start_time`.
    pub fn at(&self, time: i64, start_time: f64) -> Zone {
        let first = first_second(start_time);
        let time = first + time.saturating_sub(first).rem_euclid(MEAN_YEAR);
        let changes = &self.changes[..self.changes.len().min(MAX_CHANGES)];
        let offset = changes.iter().rfind(|&&(at, _)| at <= time).map_or(self.offset, |it| it.1);
        Zone { offset, is_daylight_saving: changes.iter().any(|&(_, other)| other < offset) }
    }
}

fn first_second(start_time: f64) -> i64 {
    start_time.clamp(-1e15, 1e15) as i64 - MEAN_YEAR / 2
}

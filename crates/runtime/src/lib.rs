//! A running program: its frames, what went into them, and the way back to any moment.
//!
//! A [`World`] is deterministic, so a [`Playback`] records only its inputs and a few clones of it.
//! Going back is restoring a clone and running forwards again.
//!
//! `framework` decides what `require` finds. A [`Monitor`] keeps the console and the journal, and
//! passes on to a [`Watcher`] whatever may deserve a hint.

mod booted;
mod check;
mod checkpoints;
mod console;
mod contacts;
pub mod framework;
mod gestures;
mod journal;
mod live_input;
mod measurements;
mod monitor;
mod recording;
mod replay;
mod rerun;
mod saved;
pub mod script;
mod time_zone;
mod timeline;
mod touch_trace;
mod watcher;
mod world;

pub use check::{
    CheckRun, CheckScript, CheckStage, MAX_CHECK_FUEL, PREPARE_FILE, PROBE_FILE, main_locals,
};
pub use checkpoints::MAX_CHECKPOINT_BYTES;
pub use console::{
    Console, HintText, Log, LogEntry, LogKind, MAX_CONSOLE_BYTES, MAX_CONSOLE_ENTRIES,
    MAX_ENTRY_BYTES,
};
pub use contacts::{ContactLog, Veto};
pub use gestures::{DRAG_FRAMES, GestureError, Gestures};
pub use journal::{Journal, JournalEvent, Lane, MAX_LANES, Mark};
pub use monitor::Monitor;
pub use recording::{FUEL_PER_FRAME, Playback, Recording, Target};
pub use replay::{FUEL_PER_SLICE, Inputs, Replay};
pub use rerun::ExternalInputs;
pub use saved::SavedData;
pub use time_zone::TimeZone;
pub use timeline::{MarkKind, Timeline, TimelineMark};
pub use touch_trace::TouchTrace;
pub use watcher::{WatchEvent, Watcher};
pub use world::{MAX_FRAME_FUEL, Moment, Progress, Setup, World, files_of, flavor_of};

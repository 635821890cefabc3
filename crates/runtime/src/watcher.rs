//! The way in for the lens, which gives hints and knows classes. The runtime does not know it.

use engine::{NodeId, ObjectId};
use lua::{Location, Machine, SyntaxError, TableRef};
use project::Project;

/// Something that may deserve a hint, now or later.
pub enum WatchEvent<'a> {
    /// An error has just been reported, and the failed calls still stand.
    Failure(&'a [u8]),
    /// One of the project's files did not compile.
    Syntax(&'a SyntaxError),
    /// A node has entered the scene, and no script was told.
    UnhandledEnter(NodeId),
    /// An object that Lua knew has been freed.
    Freed(ObjectId),
    TimerScheduled(u32),
    /// A finger has landed, and no listener has heard of it yet.
    FingerLanded,
    /// The main file is frame 0.
    FrameEnded(u32),
}

/// Whatever it remembers goes in the machine's state, so that it goes back in time with the run.
pub trait Watcher {
    /// The project's first file is about to be compiled.
    fn start(&self, lua: &mut Machine, project: &Project);

    fn notice(&self, lua: &mut Machine, event: WatchEvent);

    /// Looks at the instruction that a probe has stopped in front of. Says whether this look counts.
    fn probe(&self, lua: &mut Machine) -> bool;

    /// Where the project made the callback that is failing, when none of its own code is running.
    fn origin_of_callback(&self, lua: &Machine) -> Option<Location>;

    /// The name of the Lua class of the object that has this peer, for the journal.
    fn class_name(&self, lua: &Machine, peer: TableRef) -> Option<String>;
}

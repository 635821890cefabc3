//! The world outside the machine.

use std::any::Any;

use dyn_clone::DynClone;

use super::heap::Tracer;
use super::source::Text;

/// State that lives in a machine, is cloned with it, and may keep Lua values alive.
pub trait State: DynClone + Any {
    /// Names every Lua value that it holds.
    fn trace(&self, _tracer: &mut Tracer) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Error,
}

/// How local time stands to UTC at some moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zone {
    /// Seconds east of Greenwich, with any daylight saving.
    pub offset: i32,
    pub is_daylight_saving: bool,
}

/// All that a program can reach beyond its own heap.
pub trait Host: State {
    fn write(&mut self, stream: Stream, bytes: &[u8]);

    /// One call of `print`, without its line break.
    fn print(&mut self, line: &[u8]) {
        self.write(Stream::Output, &[line, b"\n"].concat());
    }

    /// One of the project's files. Lua never changes them.
    fn read_file(&mut self, _path: &[u8]) -> Option<Text> {
        None
    }

    /// The next piece of the standard input, or nothing at its end.
    fn read_input(&mut self) -> Option<Vec<u8>> {
        None
    }

    /// `os.clock`, given how much fuel the machine has used.
    fn clock(&self, fuel_used: u64) -> f64;

    /// `os.time`: seconds since 1970, given how much fuel the machine has used.
    fn time(&self, fuel_used: u64) -> f64;

    /// The local time zone, at so many seconds since 1970.
    fn zone(&self, _time: i64) -> Zone {
        Zone::default()
    }
}

dyn_clone::clone_trait_object!(State);
dyn_clone::clone_trait_object!(Host);

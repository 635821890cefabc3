//! What a program has printed, and the warnings and errors among it.

use std::collections::VecDeque;
use std::rc::Rc;

use lua::{Location, TraceLine};
use project::Message;
use serde::Serialize;
use tsify::Tsify;

/// How many of the latest entries the console keeps.
pub const MAX_CONSOLE_ENTRIES: usize = 10_000;

/// How much text it keeps in all. Older entries make room.
pub const MAX_CONSOLE_BYTES: usize = 16 << 20;

/// How much of one entry it keeps.
pub const MAX_ENTRY_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogKind {
    Print,
    Warning,
    Error,
    Hint,
}

/// A hint as the console holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct HintText {
    pub code: &'static str,
    pub message: Message,
}

/// One `print`, warning, error or hint.
#[derive(Clone, Debug)]
pub struct LogEntry {
    pub kind: LogKind,
    pub text: String,
    /// For a warning or an error, the innermost place in the project's own files.
    pub location: Option<Location>,
    pub traceback: Vec<TraceLine>,
    pub hint: Option<Rc<HintText>>,
}

impl LogEntry {
    /// An entry with no place. Text past the limit is cut, and says so.
    pub fn new(kind: LogKind, bytes: &[u8]) -> Self {
        let mut text =
            String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_ENTRY_BYTES)]).into_owned();
        if bytes.len() > MAX_ENTRY_BYTES {
            text += &format!("… (cut: an entry is limited to {MAX_ENTRY_BYTES} bytes)");
        }
        Self { kind, text, location: None, traceback: Vec::new(), hint: None }
    }
}

/// The latest entries that fit the limits. Clones share the entries themselves.
#[derive(Clone, Default)]
pub struct Log {
    entries: VecDeque<Rc<LogEntry>>,
    dropped: usize,
    bytes: usize,
}

impl Log {
    /// The entries that are kept, oldest first.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &LogEntry> + ExactSizeIterator {
        self.entries.iter().map(|entry| &**entry)
    }

    /// How many older entries have been dropped, which is the index of the first that is kept.
    pub fn dropped(&self) -> usize {
        self.dropped
    }

    /// How many entries there have ever been.
    pub fn total(&self) -> usize {
        self.dropped + self.entries.len()
    }

    fn push(&mut self, entry: Rc<LogEntry>) {
        self.bytes += entry.text.len();
        self.entries.push_back(entry);
        while self.entries.len() > MAX_CONSOLE_ENTRIES || self.bytes > MAX_CONSOLE_BYTES {
            self.bytes -= self.entries.pop_front().map_or(0, |oldest| oldest.text.len());
            self.dropped += 1;
        }
    }
}

#[derive(Clone, Default)]
pub struct Console {
    /// Everything, in order.
    pub log: Log,
    /// The errors again, so that no amount of printing can push them out.
    pub errors: Log,
    /// The same for the hints.
    pub hints: Log,
    /// What `io.write` has written since the last line break.
    partial_line: Vec<u8>,
}

impl Console {
    pub fn add(&mut self, entry: LogEntry) {
        self.flush();
        let entry = Rc::new(entry);
        match entry.kind {
            LogKind::Error => self.errors.push(entry.clone()),
            LogKind::Hint => self.hints.push(entry.clone()),
            _ => {}
        }
        self.log.push(entry);
    }

    /// One call of `print`, which also ends a line that `io.write` has begun.
    pub fn print(&mut self, line: &[u8]) {
        self.append(line);
        self.end_line();
    }

    /// Output that comes in pieces. Each line of it is an entry.
    pub fn write(&mut self, bytes: &[u8]) {
        for (index, piece) in bytes.split(|&byte| byte == b'\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            self.append(piece);
        }
    }

    /// The line that `io.write` has begun and not ended. It is not in the log yet.
    pub fn unfinished(&self) -> Option<LogEntry> {
        (!self.partial_line.is_empty()).then(|| LogEntry::new(LogKind::Print, &self.partial_line))
    }

    /// Ends the `unfinished` line, if there is one.
    pub fn flush(&mut self) {
        if !self.partial_line.is_empty() {
            self.end_line();
        }
    }

    fn append(&mut self, bytes: &[u8]) {
        // One byte over the limit is enough to show that there was more.
        let room = (MAX_ENTRY_BYTES + 1).saturating_sub(self.partial_line.len());
        self.partial_line.extend_from_slice(&bytes[..bytes.len().min(room)]);
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.partial_line);
        self.log.push(Rc::new(LogEntry::new(LogKind::Print, &line)));
    }
}

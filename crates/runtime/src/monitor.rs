//! What is kept of a run for people to look at. It is part of the world, and so goes back in time
//! with it, but nothing in it has any effect on the program.

use bindings::{EngineHost, Event, Observer, project_location};
use engine::EngineEvent;
use lua::{Machine, Owner, State, SyntaxError};

use super::console::{Console, LogEntry, LogKind};
use super::contacts::{self, ContactLog};
use super::journal::{self, Journal};
use super::touch_trace::TouchTrace;
use super::watcher::{WatchEvent, Watcher};

/// What describing a traceback costs, in instructions' worth.
const REPORT_FUEL: usize = 2_000;

const MAX_TRACE_LINE_BYTES: usize = 300;

/// How many recent entries a warning is compared with, so that a loop does not repeat it.
const WARNING_MEMORY: usize = 100;

#[derive(Clone, Default)]
pub struct Monitor {
    pub console: Console,
    pub journal: Journal,
    pub contacts: ContactLog,
    /// What became of the latest finger to land.
    pub touch_trace: Option<TouchTrace>,
    pub(super) watcher: Option<&'static dyn Watcher>,
}

impl Monitor {
    pub fn of(lua: &Machine) -> &Monitor {
        lua.host::<EngineHost>().observer()
    }

    pub fn of_mut(lua: &mut Machine) -> &mut Monitor {
        lua.host_mut::<EngineHost>().observer_mut()
    }
}

impl State for Monitor {}

impl Observer for Monitor {
    fn write(&mut self, bytes: &[u8]) {
        self.console.write(bytes);
    }

    fn print(&mut self, line: &[u8]) {
        self.console.print(line);
    }

    fn warn(&mut self, text: &str) {
        self.console.add(LogEntry::new(LogKind::Warning, text.as_bytes()));
    }

    fn notify(lua: &mut Machine, event: Event) {
        match event {
            Event::Engine(events) => take_in(lua, events),
            Event::Error(message) => report_error(lua, message),
            Event::Warning(message) => warn(lua, message),
            Event::Freed(id) => notify_watcher(lua, WatchEvent::Freed(id)),
            Event::TimerScheduled(id) => notify_watcher(lua, WatchEvent::TimerScheduled(id)),
        }
    }
}

fn take_in(lua: &mut Machine, events: Vec<EngineEvent>) {
    // The watcher is to find the journal up to date, so that comes first.
    journal::record(lua, &events);
    for event in events {
        match event {
            EngineEvent::Node(..) => {}
            EngineEvent::Met(meeting) => contacts::record(lua, meeting),
            EngineEvent::Warning(message) => warn(lua, &message),
            EngineEvent::UnhandledEnter(node) => {
                notify_watcher(lua, WatchEvent::UnhandledEnter(node))
            }
            EngineEvent::FingerLanded(point) => {
                let monitor = Monitor::of_mut(lua);
                monitor.touch_trace = Some(TouchTrace::new(point, monitor.journal.frame()));
                notify_watcher(lua, WatchEvent::FingerLanded);
            }
            EngineEvent::TouchOffered(offer) => {
                if let Some(trace) = &mut Monitor::of_mut(lua).touch_trace {
                    trace.add(offer);
                }
            }
        }
    }
}

pub(super) fn notify_watcher(lua: &mut Machine, event: WatchEvent) {
    if let Some(watcher) = Monitor::of(lua).watcher {
        watcher.notice(lua, event);
    }
}

/// Adds an error to the console, with the place and the traceback of the calls in progress.
pub(super) fn report_error(lua: &mut Machine, message: &[u8]) {
    lua.charge(REPORT_FUEL);
    lua.charge_bytes(message.len());
    let mut traceback = lua.traceback(None, 0);
    // Under the outermost Lua function there is only the engine's frame loop.
    let outermost = traceback.iter().rposition(|line| line.location.is_some());
    traceback.truncate(outermost.map_or(0, |index| index + 1));
    for line in &mut traceback {
        // The console must not keep a long name, or a loaded string, alive.
        line.text = line.text[..line.text.len().min(MAX_TRACE_LINE_BYTES)].to_vec();
        line.location.take_if(|location| location.chunk.owner == Owner::Program);
    }
    let entry = LogEntry {
        location: project_location(lua)
            .or_else(|| Monitor::of(lua).watcher?.origin_of_callback(lua)),
        traceback,
        ..LogEntry::new(LogKind::Error, message)
    };
    Monitor::of_mut(lua).console.add(entry);
    notify_watcher(lua, WatchEvent::Failure(message));
}

pub(super) fn report_syntax_error(lua: &mut Machine, error: &SyntaxError) {
    let location = Some(error.location.clone());
    let entry = LogEntry { location, ..LogEntry::new(LogKind::Error, &error.message) };
    Monitor::of_mut(lua).console.add(entry);
}

/// Adds a warning to the console, unless it has just been given.
fn warn(lua: &mut Machine, message: &str) {
    lua.charge(WARNING_MEMORY);
    let entry = LogEntry {
        location: project_location(lua),
        ..LogEntry::new(LogKind::Warning, message.as_bytes())
    };
    let console = &mut Monitor::of_mut(lua).console;
    let mut recent = console.log.entries().rev().take(WARNING_MEMORY);
    let is_repeated = recent.any(|other| other.kind == entry.kind && other.text == entry.text);
    drop(recent);
    if !is_repeated {
        console.add(entry);
    }
}

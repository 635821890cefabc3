//! What the bindings tell whoever is watching the run. They keep no history of their own.

use engine::{EngineEvent, ObjectId};
use lua::{Machine, State};

use super::host::EngineHost;

pub enum Event<'a> {
    /// What the engine has done since it was last asked, in order.
    Engine(Vec<EngineEvent>),
    /// An error has reached the program's handler, and the failed calls still stand.
    Error(&'a [u8]),
    Warning(&'a str),
    /// An object that Lua knew has been freed.
    Freed(ObjectId),
    TimerScheduled(u32),
}

/// It lives in the machine, and so is cloned with it.
pub trait Observer: State {
    /// Output that comes in pieces, as from `io.write`.
    fn write(&mut self, bytes: &[u8]);

    fn print(&mut self, line: &[u8]);

    /// A warning from inside Lua's own library, where the calls in progress cannot be seen.
    fn warn(&mut self, text: &str);

    /// It takes the whole machine, in order to see the calls in progress.
    fn notify(lua: &mut Machine, event: Event)
    where
        Self: Sized;
}

dyn_clone::clone_trait_object!(Observer);

pub(super) fn notify(lua: &mut Machine, event: Event) {
    (lua.host::<EngineHost>().notify)(lua, event);
}

/// Passes on what the engine has to tell.
pub fn report_events(lua: &mut Machine) {
    let events = lua.host_mut::<EngineHost>().engine.take_events();
    if !events.is_empty() {
        notify(lua, Event::Engine(events));
    }
}

/// Tells the user of something that is wrong but raises no error.
pub fn warn(lua: &mut Machine, message: &str) {
    notify(lua, Event::Warning(message));
}

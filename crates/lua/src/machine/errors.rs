//! Making errors, and carrying them to whatever catches them.

use super::driver::Status;
use super::state::Machine;
use crate::call::Throw;
use crate::code::{Origin, Register};
use crate::thread::{Guard, Next, Then, Work};
use crate::value::Value;

/// Fuel for raising an error, which formats a message and unwinds.
const ERROR_FUEL: usize = 64;

/// Hears of an error as it is handed to a message handler, while the failed calls still stand.
pub type ErrorWatch = fn(lua: &mut Machine, handler: Value, error: Value);

impl Machine {
    pub fn watch_errors(&mut self, watch: ErrorWatch) {
        self.error_watch = Some(watch);
    }

    /// The message after the file and line of the call at `level`, if that is Lua.
    pub fn with_position(&self, level: usize, message: &[u8]) -> Vec<u8> {
        match self.seen_level(None, level).and_then(|level| level.location()) {
            Some(at) => {
                [&self.short_name(&at.chunk), format!(":{}: ", at.line).as_bytes(), message]
                    .concat()
            }
            None => message.into(),
        }
    }

    #[cold]
    pub fn error_at_level(&mut self, level: usize, message: &[u8]) -> Throw {
        self.charge(level.min(self.thread.frames.len()) / 4);
        Throw::Error(self.string(self.with_position(level, message)).into())
    }

    /// An error of the machine's own, in the innermost call.
    #[cold]
    pub(crate) fn runtime_error(&mut self, message: impl AsRef<[u8]>) -> Throw {
        self.error_at_level(0, message.as_ref())
    }

    /// "attempt to index local 'self' (a nil value)", for the value that is in `register`.
    #[cold]
    pub(super) fn type_error(
        &mut self,
        action: &str,
        value: Value,
        register: Option<Register>,
    ) -> Throw {
        let origin = self.running_proto().zip(register).and_then(|(proto, register)| {
            proto.origin((self.thread.frame().pc as usize).checked_sub(1)?, register)
        });
        let origin = origin.filter(|origin| self.can_name(origin));
        let kind = format!("a {} value", value.type_name());
        let culprit = match origin {
            Some(origin) => {
                [origin.kind.as_bytes(), b" '", &origin.name, b"' (", kind.as_bytes(), b")"]
                    .concat()
            }
            None => kind.into(),
        };
        self.runtime_error([b"attempt to ", action.as_bytes(), b" ", &culprit].concat())
    }

    /// Lua 5.1 speaks of the "field '?'", where LuaJIT gives no name.
    pub(super) fn can_name(&self, origin: &Origin) -> bool {
        !self.features().luajit_messages || &*origin.name != Origin::UNKNOWN_NAME
    }

    /// Sends an error on its way. Gives the run's end if nothing is there to catch it.
    #[cold]
    pub(super) fn throw(&mut self, throw: Throw) -> Result<(), Status> {
        self.charge(ERROR_FUEL);
        let error = match throw {
            Throw::Error(error) => error,
            Throw::Halt(halt) => return Err(self.end_with(Status::Halted(*halt))),
        };
        let Some(guard) = self.guard() else {
            return self.fail_thread(error);
        };
        match guard.handler {
            Some(handler) => {
                let is_first = !std::mem::replace(&mut guard.is_handling, true);
                if let Some(watch) = self.error_watch.filter(|_| is_first) {
                    watch(self, handler, error);
                }
                self.handle(handler, error);
            }
            None => self.unwind(error),
        }
        Ok(())
    }

    /// Calls a message handler on top of the calls that failed. An error in it comes back to it,
    /// as in Lua, until there is no room for another call.
    fn handle(&mut self, handler: Value, error: Value) {
        if !handler.is_function() || self.call_above(handler, &[error], Then::Unwind).is_err() {
            let error = self.string("error in error handling");
            self.unwind(error.into());
        }
    }

    pub(super) fn end_with(&mut self, status: Status) -> Status {
        self.next = Next::Nothing;
        status
    }

    /// The innermost protected call of the running coroutine.
    fn guard(&mut self) -> Option<&mut Guard> {
        self.thread.waiting.iter_mut().rev().find_map(|waiting| match &mut waiting.work {
            Work::Task { guard, .. } => guard.as_mut(),
            _ => None,
        })
    }

    pub(super) fn is_handling_error(&self) -> bool {
        self.thread.waiting.iter().any(|waiting| {
            matches!(waiting.work, Work::Task { guard: Some(Guard { is_handling: true, .. }), .. })
        })
    }

    /// Drops every call above the innermost protected one, and gives its task the error.
    pub(super) fn unwind(&mut self, error: Value) {
        let thread = &mut self.thread;
        while let Some(waiting) = thread.waiting.last_mut() {
            if let Work::Task { guard, .. } = &mut waiting.work
                && let Some(Guard { slot, .. }) = guard.take()
            {
                thread.frames.truncate(waiting.depth);
                thread.top = slot;
                thread.push(error);
                self.next = Next::Task { results: slot, failed: true };
                return;
            }
            thread.waiting.pop();
        }
    }
}

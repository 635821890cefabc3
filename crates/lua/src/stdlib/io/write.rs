//! Writing to a file or a standard stream.

use super::disk::{self, Errno, Standard};
use super::files::{Open, move_to, refuse};
use crate::stdlib::printing::LINE_FUEL;
use crate::{Call, Outcome};

/// Writes the arguments from the position `first` on.
pub fn write(call: &mut Call, (id, mut handle): Open, first: usize) -> Outcome {
    for position in first..=call.count() {
        let text = call.text(position)?;
        call.lua.charge(16);
        match handle.standard {
            _ if !handle.mode.writes => return refuse(call, Errno::WrongDirection, None),
            _ if text.is_empty() => {}
            Some(Standard::Output(stream)) => {
                let lines = memchr::memchr_iter(b'\n', &text).count();
                call.lua.charge(text.len());
                call.lua.charge(lines.saturating_mul(LINE_FUEL));
                call.lua.system().write(stream, &text);
            }
            _ => {
                handle.position = disk::write(call.lua, handle, &text)?;
                move_to(call.lua, id, handle.position);
            }
        }
    }
    call.ret(true)
}

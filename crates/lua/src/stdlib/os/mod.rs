//! The `os` library. Time and its zone are the host's; files are those of `io`; there is no shell.

mod calendar;
mod strftime;
mod time;

use super::support::int;
use super::{add_library, io};
use crate::{Call, Halt, Machine, Outcome, Value};

pub(super) fn open(lua: &mut Machine) {
    add_library(
        lua,
        "os",
        &[
            ("clock", time::clock),
            ("date", time::date),
            ("difftime", time::difftime),
            ("execute", execute),
            ("exit", exit),
            ("getenv", getenv),
            ("remove", io::remove),
            ("rename", io::rename),
            ("setlocale", setlocale),
            ("time", time::time),
            ("tmpname", io::tmpname),
        ],
    );
}

/// Without a command it asks whether there is a shell, and 0 is no.
fn execute(call: &mut Call) -> Outcome {
    match call.optional(1, Call::string)? {
        Some(_) => Err(call.error("os.execute is not supported in Moonlens")),
        None => call.ret(0),
    }
}

fn exit(call: &mut Call) -> Outcome {
    let status = match call.arg(1).as_boolean().filter(|_| call.lua.features().extended_library) {
        Some(has_succeeded) => i32::from(!has_succeeded),
        None => call.optional(1, int)?.unwrap_or(0),
    };
    Err(Halt::Exit(status).into())
}

fn getenv(call: &mut Call) -> Outcome {
    call.string(1)?;
    call.ret(Value::NIL)
}

fn setlocale(call: &mut Call) -> Outcome {
    let locale = call.optional(1, Call::text)?;
    call.option(2, &["all", "collate", "ctype", "monetary", "numeric", "time"], Some("all"))?;
    match locale.as_deref() {
        None | Some(b"" | b"C" | b"POSIX") => call.ret_string("C"),
        Some(_) => call.ret(Value::NIL),
    }
}

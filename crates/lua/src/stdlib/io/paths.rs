//! The functions of `io` and `os` that take or make the name of a file.

use super::disk::{self, Disk, Errno, Mode};
use super::files::{refuse, to_value};
use crate::stdlib::support::c_string;
use crate::{Call, Outcome, Throw, Value};

pub fn open(call: &mut Call) -> Outcome {
    let (path, mode) = (call.text(1)?, call.optional(2, Call::text)?);
    let mode = mode.map_or(Ok(Mode::READ), |mode| Mode::parse(&mode));
    match mode.and_then(|mode| disk::open(call.lua, &path, mode)) {
        Ok(id) => {
            let file = to_value(call.lua, id);
            call.ret(file)
        }
        Err(errno) => refuse(call, errno, Some(&path)),
    }
}

/// Opens the file that the first argument names.
pub fn open_or_throw(call: &mut Call, mode: Mode) -> Result<Value, Throw> {
    let path = call.text(1)?;
    match disk::open(call.lua, &path, mode) {
        Ok(id) => Ok(to_value(call.lua, id)),
        Err(errno) => {
            Err(call
                .bad_argument(1, &format!("{}: {errno}", String::from_utf8_lossy(c_string(&path)))))
        }
    }
}

pub fn tmpfile(call: &mut Call) -> Outcome {
    call.lua.charge(64);
    let id = call.lua.state::<Disk>().open_unnamed(Mode::WRITE.both_ways(), None);
    let file = to_value(call.lua, id);
    call.ret(file)
}

/// As `mkstemp` does, it makes the file too.
pub fn tmpname(call: &mut Call) -> Outcome {
    let path = format!("/tmp/lua_{:06}", call.lua.state::<Disk>().fresh_id());
    if let Ok(id) = disk::open(call.lua, path.as_bytes(), Mode::WRITE) {
        call.lua.state::<Disk>().close(id);
    }
    call.ret_string(path)
}

pub fn remove(call: &mut Call) -> Outcome {
    let path = call.text(1)?;
    let outcome = disk::remove_file(call.lua, &path);
    report(call, outcome, &path)
}

pub fn rename(call: &mut Call) -> Outcome {
    let (from, to) = (call.text(1)?, call.text(2)?);
    let outcome = disk::rename_file(call.lua, &from, &to);
    report(call, outcome, &from)
}

fn report(call: &mut Call, outcome: Result<(), Errno>, path: &[u8]) -> Outcome {
    match outcome {
        Ok(()) => call.ret(true),
        Err(errno) => refuse(call, errno, Some(path)),
    }
}

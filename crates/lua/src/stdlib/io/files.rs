//! Open files as Lua values: making, checking and closing them, and the default two.

use super::disk::{Disk, Errno, Handle, HandleId, Mode, Standard};
use super::paths;
use crate::{Call, Machine, Outcome, Stream, TableRef, Throw, Value};

const TYPE_NAME: &str = "FILE*";

/// A file that is open, as it stood when it was looked up.
pub type Open = (HandleId, Handle);

pub fn metatable(lua: &mut Machine) -> TableRef {
    lua.subtable(lua.registry(), TYPE_NAME)
}

pub fn to_value(lua: &mut Machine, id: HandleId) -> Value {
    let metatable = metatable(lua);
    lua.heap.new_userdata(Some(metatable), id.0).into()
}

/// The handle that `value` names, open or not, if it is a file.
fn id_of(lua: &mut Machine, value: Value) -> Option<HandleId> {
    lua.charge(8);
    let (metatable, userdata) = (metatable(lua), &lua.heap[value.as_userdata()?]);
    (userdata.metatable == Some(metatable)).then_some(HandleId(userdata.payload))
}

/// What `value` stands for, if it is a file and is open.
pub fn as_open(lua: &mut Machine, value: Value) -> Option<Open> {
    let id = id_of(lua, value)?;
    Some((id, *lua.state::<Disk>().handle(id)?))
}

/// The first argument, which must be a file. Nothing if it is closed.
fn this_if_open(call: &mut Call) -> Result<Option<Open>, Throw> {
    let id = id_of(call.lua, call.arg(1)).ok_or_else(|| call.wrong_type(1, TYPE_NAME))?;
    Ok(call.lua.state::<Disk>().handle(id).map(|handle| (id, *handle)))
}

/// The first argument, which must be an open file.
pub fn this(call: &mut Call) -> Result<Open, Throw> {
    this_if_open(call)?.ok_or_else(|| closed(call))
}

pub fn closed(call: &mut Call) -> Throw {
    call.error("attempt to use a closed file")
}

pub fn move_to(lua: &mut Machine, id: HandleId, position: u64) {
    if let Some(handle) = lua.state::<Disk>().handle(id) {
        handle.position = position;
    }
}

/// Returns nil, a message and a number, as `io` does when the system refuses.
pub fn refuse(call: &mut Call, errno: Errno, path: Option<&[u8]>) -> Outcome {
    let subject = path.map(|path| [path, b": "].concat()).unwrap_or_default();
    let message = call.lua.string([subject, errno.to_string().into()].concat());
    call.ret_all(&[Value::NIL, message.into(), (errno as i32).into()])
}

/// The two files that `io`'s functions use when they are given none.
#[derive(Clone, Copy)]
pub enum Role {
    Input,
    Output,
}

impl Role {
    fn key(self) -> &'static str {
        match self {
            Role::Input => "_IO_input",
            Role::Output => "_IO_output",
        }
    }

    pub fn value(self, lua: &Machine) -> Value {
        lua.heap.field(lua.registry(), self.key())
    }

    fn assign(self, lua: &mut Machine, file: Value) {
        lua.heap.set_field(lua.registry(), self.key(), file);
    }

    pub fn file(self, call: &mut Call) -> Result<Open, Throw> {
        as_open(call.lua, self.value(call.lua)).ok_or_else(|| {
            call.error(match self {
                _ if call.lua.features().luajit_messages => "standard file is closed",
                Role::Input => "standard input file is closed",
                Role::Output => "standard output file is closed",
            })
        })
    }

    /// `io.input` and `io.output`.
    pub fn choose(self, call: &mut Call) -> Outcome {
        if call.lua.heap.to_string(call.arg(1)).is_some() {
            let mode = if matches!(self, Role::Input) { Mode::READ } else { Mode::WRITE };
            let file = paths::open_or_throw(call, mode)?;
            self.assign(call.lua, file);
        } else if call.optional(1, |call, _| this(call))?.is_some() {
            self.assign(call.lua, call.arg(1));
        }
        call.ret(self.value(call.lua))
    }
}

pub fn open_standard_streams(lua: &mut Machine, io: TableRef) {
    let streams = [
        ("stdin", Standard::Input, Mode::READ, Some(Role::Input)),
        ("stdout", Standard::Output(Stream::Output), Mode::WRITE, Some(Role::Output)),
        ("stderr", Standard::Output(Stream::Error), Mode::WRITE, None),
    ];
    for (name, standard, mode, role) in streams {
        let id = lua.state::<Disk>().open_unnamed(mode, Some(standard));
        let file = to_value(lua, id);
        lua.heap.set_field(io, name, file);
        if let Some(role) = role {
            role.assign(lua, file);
        }
    }
}

pub fn close(call: &mut Call) -> Outcome {
    let (id, handle) = match call.count() {
        0 => as_open(call.lua, Role::Output.value(call.lua)).ok_or_else(|| closed(call))?,
        _ => this(call)?,
    };
    if handle.standard.is_some() {
        let message = call.lua.string("cannot close standard file");
        return call.ret_all(&[Value::NIL, message.into()]);
    }
    call.lua.state::<Disk>().close(id);
    call.ret(true)
}

pub fn finalize(call: &mut Call) -> Outcome {
    if let Some((id, Handle { standard: None, .. })) = this_if_open(call)? {
        call.lua.state::<Disk>().close(id);
    }
    call.ret_nothing()
}

pub fn describe(call: &mut Call) -> Outcome {
    match this_if_open(call)?.and(call.lua.heap.serial(call.arg(1))) {
        Some(address) => call.ret_string(format!("file ({address:#010x})")),
        None => call.ret_string("file (closed)"),
    }
}

/// `io.type`.
pub fn kind(call: &mut Call) -> Outcome {
    let value = call.any(1)?;
    match (id_of(call.lua, value), as_open(call.lua, value)) {
        (None, _) => call.ret(Value::NIL),
        (_, None) => call.ret_string("closed file"),
        _ => call.ret_string("file"),
    }
}

pub fn seek(call: &mut Call) -> Outcome {
    let (id, handle) = this(call)?;
    let origin = match call.option(2, &["set", "cur", "end"], Some("cur"))? {
        "set" => 0,
        "cur" => handle.position,
        _ => call.lua.state::<Disk>().bytes(&handle).len() as u64,
    };
    let offset = call.optional(3, Call::integer)?.unwrap_or(0);
    match (origin as i64).checked_add(offset) {
        _ if handle.standard.is_some() => refuse(call, Errno::NotSeekable, None),
        Some(position @ 0..) => {
            move_to(call.lua, id, position as u64);
            call.ret(position)
        }
        _ => refuse(call, Errno::Invalid, None),
    }
}

/// Nothing is buffered, so every choice comes to the same.
pub fn setvbuf(call: &mut Call) -> Outcome {
    this(call)?;
    call.option(2, &["no", "full", "line"], None)?;
    call.optional(3, Call::integer)?;
    call.ret(true)
}

//! Reading from a file or the standard input.

use super::disk::{Disk, Errno, Handle, Mode, Standard};
use super::files::{Open, Role, as_open, closed, move_to, refuse};
use super::paths::open_or_throw;
use crate::number::{self, is_space};
use crate::{Call, Machine, Outcome, Throw, Value};

/// The upvalues of the iterator that `lines` makes.
const FILE: usize = 0;
const CLOSES_AT_END: usize = 1;
const FIRST_FORMAT: usize = 2;

/// What one argument of `read` asks for.
#[derive(Clone, Copy)]
enum Format {
    Line,
    LineWithBreak,
    Number,
    All,
    Bytes(usize),
}

enum Piece {
    Text(Vec<u8>),
    Number(f64),
}

impl Format {
    /// The format that `value` names, or what is wrong with it.
    fn named(lua: &Machine, value: Value) -> Result<Format, &'static str> {
        if let Some(count) = value.as_number() {
            return Ok(Format::Bytes((count as i64).try_into().unwrap_or(usize::MAX)));
        }
        let is_extended = lua.features().extended_library;
        let name = value.as_string().map(|name| &*lua.heap[name]);
        match name.and_then(|name| name.strip_prefix(b"*").or(is_extended.then_some(name))) {
            Some([b'l', ..]) => Ok(Format::Line),
            Some([b'L', ..]) if is_extended => Ok(Format::LineWithBreak),
            Some([b'n', ..]) => Ok(Format::Number),
            Some([b'a', ..]) => Ok(Format::All),
            Some(_) => Err("invalid format"),
            None => Err("invalid option"),
        }
    }

    /// Whether input that has yet to arrive could change what is read from `unread`.
    fn wants_more(self, unread: &[u8]) -> bool {
        match self {
            Format::Line | Format::LineWithBreak => memchr::memchr(b'\n', unread).is_none(),
            Format::Number => {
                !unread.iter().skip_while(|&&byte| is_space(byte)).any(|&byte| is_space(byte))
            }
            Format::All => true,
            Format::Bytes(count) => unread.len() < count.max(1),
        }
    }

    /// What is read from the start of `unread`, and how many bytes that takes.
    fn take(self, unread: &[u8]) -> (Option<Piece>, usize) {
        let text = |length: usize| Some(Piece::Text(unread[..length].into()));
        match self {
            Format::All => (text(unread.len()), unread.len()),
            _ if unread.is_empty() => (None, 0),
            Format::Bytes(count) => (text(count.min(unread.len())), count.min(unread.len())),
            Format::Line | Format::LineWithBreak => match memchr::memchr(b'\n', unread) {
                Some(end) if matches!(self, Format::LineWithBreak) => (text(end + 1), end + 1),
                Some(end) => (text(end), end + 1),
                None => (text(unread.len()), unread.len()),
            },
            Format::Number => match number::parse_prefix(unread) {
                Some((number, length)) => (Some(Piece::Number(number)), length),
                None => (None, unread.iter().take_while(|&&byte| is_space(byte)).count()),
            },
        }
    }
}

fn unread<'a>(lua: &'a mut Machine, handle: &Handle) -> &'a [u8] {
    let bytes = lua.state::<Disk>().bytes(handle);
    &bytes[handle.position.min(bytes.len() as u64) as usize..]
}

/// Takes standard input from the host until there is enough for `format`, or no more.
fn wait_for_input(lua: &mut Machine, handle: &mut Handle, format: Format) -> Result<(), Throw> {
    if !format.wants_more(unread(lua, handle)) {
        return Ok(());
    }
    let mut input = unread(lua, handle).to_vec();
    while format.wants_more(&input)
        && let Some(more) = lua.system().read_input()
    {
        lua.reserve(input.len() + more.len())?;
        input.extend(more);
    }
    lua.state::<Disk>().refill(handle, input);
    handle.position = 0;
    Ok(())
}

/// Nil at the end of the file, or if there is no number where one is wanted.
fn read_one(lua: &mut Machine, (id, handle): &mut Open, format: Format) -> Result<Value, Throw> {
    if handle.standard == Some(Standard::Input) {
        wait_for_input(lua, handle, format)?;
    }
    let (piece, length) = format.take(unread(lua, handle));
    lua.charge(16 + length / 4);
    handle.position += length as u64;
    move_to(lua, *id, handle.position);
    Ok(match piece {
        Some(Piece::Text(text)) => {
            lua.reserve(text.len())?;
            lua.string(text).into()
        }
        Some(Piece::Number(number)) => number.into(),
        None => Value::NIL,
    })
}

/// Reads what the arguments from the position `first` on ask for.
pub fn read(call: &mut Call, file: Open, first: usize) -> Outcome {
    if !file.1.mode.reads {
        return refuse(call, Errno::WrongDirection, None);
    }
    let formats = call.args()[first - 1..].to_vec();
    let values = read_each(call, file, &formats, first)?;
    call.ret_all(&values)
}

/// Reads until a format fails. `first` is the position by which to blame the first format.
fn read_each(
    call: &mut Call,
    mut file: Open,
    formats: &[Value],
    first: usize,
) -> Result<Vec<Value>, Throw> {
    if formats.is_empty() {
        return Ok(vec![read_one(call.lua, &mut file, Format::Line)?]);
    }
    let mut values = Vec::new();
    for (position, &name) in (first..).zip(formats) {
        let format = Format::named(call.lua, name)
            .map_err(|problem| call.bad_argument(position, problem))?;
        let value = read_one(call.lua, &mut file, format)?;
        values.push(value);
        if value.is_nil() {
            break;
        }
    }
    Ok(values)
}

/// `io.lines`.
pub fn lines(call: &mut Call) -> Outcome {
    if !call.arg(1).is_nil() {
        let file = open_or_throw(call, Mode::READ)?;
        return lines_of(call, file, true);
    }
    let file = Role::Input.value(call.lua);
    as_open(call.lua, file).ok_or_else(|| closed(call))?;
    lines_of(call, file, false)
}

pub fn lines_of(call: &mut Call, file: Value, closes_at_end: bool) -> Outcome {
    let formats = call.args().get(1..).filter(|_| call.lua.features().extended_library);
    let upvalues = [&[file, closes_at_end.into()], formats.unwrap_or_default()].concat();
    let iterator = call.lua.heap.new_native(next_line, &upvalues);
    call.ret(iterator)
}

fn next_line(call: &mut Call) -> Outcome {
    let is_luajit = call.lua.features().luajit_messages;
    let file = as_open(call.lua, call.upvalue(FILE)).ok_or_else(|| {
        if is_luajit { closed(call) } else { call.error("file is already closed") }
    })?;
    if !file.1.mode.reads {
        return Err(call.error(Errno::WrongDirection.to_string()));
    }
    let formats = call.lua.heap[call.callee()].upvalues[FIRST_FORMAT..].to_vec();
    let values = read_each(call, file, &formats, 1)?;
    let closes = call.upvalue(CLOSES_AT_END).is_truthy();
    if !values[0].is_nil() || (is_luajit && !closes) {
        return call.ret_all(&values);
    }
    if closes {
        call.lua.state::<Disk>().close(file.0);
    }
    call.ret_nothing()
}

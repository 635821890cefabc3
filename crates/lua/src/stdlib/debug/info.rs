//! `debug.getinfo` and `debug.traceback`.

use super::subject;
use crate::{Call, Kind, Machine, Origin, Outcome, TableRef, Value};

/// What `getinfo` is asked about.
#[derive(Default)]
struct Activation {
    /// Nil for a caller that a tail call replaced.
    function: Value,
    line: Option<u32>,
    name: Option<Origin>,
}

pub fn getinfo(call: &mut Call) -> Outcome {
    let (thread, first) = subject(call);
    let options = call.optional(first + 1, Call::text)?.unwrap_or(b"flnSu"[..].into());
    let activation = if let Some(level) = call.lua.coerce(call.arg(first)) {
        call.lua.charge((level as usize).min(call.lua.thread(thread).frames.len()) / 4);
        let level = call.lua.seen_level(Some(thread), level as usize).filter(|_| level > -1.0);
        let Some(level) = level else {
            return call.ret(Value::NIL);
        };
        let line = level.location().map(|location| location.line);
        Activation { function: level.function().into(), line, name: level.seen_name() }
    } else if call.arg(first).is_function() {
        Activation { function: call.arg(first), ..Activation::default() }
    } else {
        return Err(call.bad_argument(first, "function or level expected"));
    };
    call.lua.charge_bytes(options.len() * 8);
    if !options.iter().all(|option| b"SlunLf".contains(option)) {
        return Err(call.bad_argument(first + 1, "invalid option"));
    }
    let info = call.lua.heap.new_table();
    for option in b"SlunLf".iter().filter(|option| options.contains(option)) {
        activation.describe(call.lua, info, *option);
    }
    call.ret(info)
}

fn set_text(lua: &mut Machine, table: TableRef, key: &str, text: impl AsRef<[u8]>) {
    let text = lua.string(text);
    lua.heap.set_field(table, key, text);
}

impl Activation {
    fn describe(&self, lua: &mut Machine, info: TableRef, option: u8) {
        lua.charge(16);
        match option {
            b'S' => self.describe_source(lua, info),
            b'l' => lua.heap.set_field(info, "currentline", self.line.map_or(-1, i64::from)),
            b'u' => {
                let count = match self.function.kind() {
                    Kind::Closure(closure) => lua.heap[closure].upvalues.len(),
                    Kind::Native(native) => lua.heap[native].upvalues.len(),
                    _ => 0,
                };
                lua.heap.set_field(info, "nups", count);
                if lua.features().extended_library {
                    let proto = self.function.as_closure().map(|closure| lua.proto(closure));
                    let (count, is_vararg) =
                        proto.map_or((0, true), |it| (it.parameters, it.is_vararg));
                    lua.heap.set_field(info, "nparams", count);
                    lua.heap.set_field(info, "isvararg", is_vararg);
                }
            }
            b'n' => {
                let name = self.name.as_ref().map(|origin| &*origin.name);
                if let Some(name) = name.or(self.function.is_nil().then_some(b"")) {
                    set_text(lua, info, "name", name);
                }
                set_text(
                    lua,
                    info,
                    "namewhat",
                    self.name.as_ref().map_or("", |origin| origin.kind),
                );
            }
            b'L' => self.describe_lines(lua, info),
            _ => lua.heap.set_field(info, "func", self.function),
        }
    }

    fn describe_source(&self, lua: &mut Machine, info: TableRef) {
        let (source, short_source, lines, what) = match self.function.kind() {
            Kind::Closure(closure) => {
                let proto = lua.proto(closure);
                let lines = [proto.first_line, proto.last_line].map(i64::from);
                let what = if proto.is_top_level() { "main" } else { "Lua" };
                (proto.chunk.name.clone(), lua.short_name(&proto.chunk), lines, what)
            }
            Kind::Native(_) => (b"=[C]"[..].into(), b"[C]".into(), [-1; 2], "C"),
            _ => (b"=(tail call)"[..].into(), b"(tail call)".into(), [-1; 2], "tail"),
        };
        set_text(lua, info, "source", source);
        set_text(lua, info, "short_src", short_source);
        lua.heap.set_field(info, "linedefined", lines[0]);
        lua.heap.set_field(info, "lastlinedefined", lines[1]);
        set_text(lua, info, "what", what);
    }

    fn describe_lines(&self, lua: &mut Machine, info: TableRef) {
        let Some(closure) = self.function.as_closure() else {
            return;
        };
        let lines: Vec<_> = lua.proto(closure).sites.iter().map(|site| site.line).collect();
        lua.charge(lines.len() * 2);
        let active = lua.subtable(info, "activelines");
        lines.into_iter().for_each(|line| lua.heap.set(active, line, true));
    }
}

pub fn traceback(call: &mut Call) -> Outcome {
    let (thread, first) = subject(call);
    let given_level = call.lua.coerce(call.arg(first + 1));
    let level = given_level.unwrap_or(if thread == call.lua.running { 1.0 } else { 0.0 });
    let mut text = Vec::new();
    if call.count() >= first {
        let Some(message) = call.lua.heap.to_string(call.arg(first)) else {
            return call.ret(call.arg(first));
        };
        if call.lua.features().luajit_messages {
            call.optional(first + 1, Call::number)?;
        }
        call.lua.reserve(call.lua.heap[message].len())?;
        text.extend_from_slice(&call.lua.heap[message]);
        text.push(b'\n');
    }
    text.extend(b"stack traceback:");
    for line in call.lua.seen_traceback(thread, level as usize) {
        text.extend(b"\n\t");
        text.extend(line.text);
        call.lua.charge(64 + call.lua.thread(thread).frames.len() / 8);
    }
    call.ret_string(text)
}

//! Turning source into functions: `load`, `loadstring`, `loadfile` and `dofile`.

use super::io::read_file;
use super::string::undump;
use crate::limits::MAX_SOURCE_BYTES;
use crate::{
    Call, Chunk, Machine, Outcome, Owner, TableRef, Task, Text, Throw, Tracer, Value, check_syntax,
};

/// How precompiled chunks start, Lua's and LuaJIT's alike.
const BYTECODE_MARK: &[u8] = b"\x1b";

/// A function, or the message that says why there is none.
type Loaded = Result<Value, Vec<u8>>;

pub fn open(lua: &mut Machine) {
    lua.register(
        lua.globals(),
        &[("dofile", dofile), ("load", load), ("loadfile", loadfile), ("loadstring", loadstring)],
    );
}

/// The arguments that LuaJIT takes after a chunk's name.
#[derive(Clone, Default)]
struct Options {
    /// `t` allows text, and `b` allows bytecode.
    mode: Option<Text>,
    environment: Option<TableRef>,
}

impl Options {
    fn read(call: &mut Call, first: usize) -> Result<Options, Throw> {
        if !call.lua.features().extended_library {
            return Ok(Options::default());
        }
        let mode = call.optional(first, Call::text)?;
        Ok(Options { mode, environment: call.arg(first + 1).as_table() })
    }

    fn load(&self, lua: &mut Machine, chunk: Chunk) -> Loaded {
        let kind = if chunk.source.starts_with(BYTECODE_MARK) { b'b' } else { b't' };
        if self.mode.as_ref().is_some_and(|mode| !mode.contains(&kind)) {
            return Err(b"attempt to load chunk with wrong mode".into());
        }
        let function = load_chunk(lua, chunk)?;
        if let Some((closure, environment)) = function.as_closure().zip(self.environment) {
            lua.heap[closure].environment = environment;
        }
        Ok(function)
    }
}

fn load_chunk(lua: &mut Machine, chunk: Chunk) -> Loaded {
    if chunk.source.starts_with(BYTECODE_MARK) {
        let refusal = b": precompiled bytecode is not supported in Moonlens; use the Lua source";
        let name = if chunk.name.starts_with(BYTECODE_MARK) {
            b"binary string".into()
        } else {
            chunk.short_name()
        };
        return undump(lua, &chunk.source)
            .map(Value::from)
            .ok_or_else(|| [&name, &refusal[..]].concat());
    }
    lua.load(chunk).map(Value::from).map_err(|error| error.message)
}

/// Loads a file: one of the project's, or one that the program wrote.
pub fn load_file(lua: &mut Machine, path: &[u8]) -> Loaded {
    let chunk = file_chunk(lua, path)?;
    load_chunk(lua, chunk)
}

fn file_chunk(lua: &mut Machine, path: &[u8]) -> Result<Chunk, Vec<u8>> {
    let (source, owner) = read_file(lua, path)
        .map_err(|errno| [b"cannot open ", path, format!(": {errno}").as_bytes()].concat())?;
    Ok(Chunk { name: [b"@", path].concat().into(), source, owner })
}

fn return_loaded(call: &mut Call, loaded: Loaded) -> Outcome {
    match loaded {
        Ok(function) => call.ret(function),
        Err(message) => {
            let message = call.lua.string(message);
            call.ret_all(&[Value::NIL, message.into()])
        }
    }
}

fn loadstring(call: &mut Call) -> Outcome {
    if call.lua.features().extended_library { load(call) } else { load_text(call) }
}

fn load_text(call: &mut Call) -> Outcome {
    let source = call.text(1)?;
    let name = call.optional(2, Call::text)?.unwrap_or_else(|| source.clone());
    let chunk = Chunk { name, source, owner: Owner::Program };
    let loaded = Options::read(call, 3)?.load(call.lua, chunk);
    return_loaded(call, loaded)
}

/// The file that the first argument names, or the standard input.
fn load_named(call: &mut Call, options: &Options) -> Result<Loaded, Throw> {
    if let Some(path) = call.optional(1, Call::text)? {
        return Ok(file_chunk(call.lua, &path).and_then(|chunk| options.load(call.lua, chunk)));
    }
    let input = std::iter::from_fn(|| call.lua.system().read_input()).flatten();
    let source = input.take(MAX_SOURCE_BYTES + 1).collect();
    Ok(options.load(call.lua, Chunk { name: b"=stdin"[..].into(), source, owner: Owner::Project }))
}

fn loadfile(call: &mut Call) -> Outcome {
    call.optional(1, Call::string)?;
    let options = Options::read(call, 2)?;
    let loaded = load_named(call, &options)?;
    return_loaded(call, loaded)
}

fn dofile(call: &mut Call) -> Outcome {
    match load_named(call, &Options::default())? {
        Ok(function) => call.delegate(function, &[]),
        Err(message) => Err(Throw::Error(call.lua.string(message).into())),
    }
}

fn load(call: &mut Call) -> Outcome {
    let name = call.optional(2, Call::text)?.unwrap_or(b"=(load)"[..].into());
    let options = Options::read(call, 3)?;
    if call.lua.features().extended_library && call.lua.heap.to_string(call.arg(1)).is_some() {
        return load_text(call);
    }
    call.function(1)?;
    call.start(Load { name, options, source: Vec::new(), checked: 0, has_asked: false })
}

/// Gathers source from a reader function.
#[derive(Clone)]
struct Load {
    name: Text,
    options: Options,
    source: Vec<u8>,
    /// How long the source was when it was last checked for errors.
    checked: usize,
    has_asked: bool,
}

impl Load {
    fn chunk(&self) -> Chunk {
        Chunk { name: self.name.clone(), source: self.source[..].into(), owner: Owner::Program }
    }

    /// Real Lua parses as it reads, so it stops asking at an error. We look each time the source
    /// has doubled. An error that touches the end may only be an unfinished token, and with
    /// `goto` even an earlier one may be mended by a label still to come.
    fn has_certain_error(&mut self, lua: &mut Machine) -> bool {
        let can_tell = !lua.features().goto && !self.source.starts_with(BYTECODE_MARK);
        if self.source.len() < self.checked * 2 || !can_tell {
            return self.source.len() > MAX_SOURCE_BYTES;
        }
        self.checked = self.source.len();
        lua.charge(self.checked * 4);
        let error = check_syntax(self.chunk(), lua.flavor()).err();
        error.is_some_and(|error| (error.location.span.end as usize) < self.checked)
    }
}

impl Task for Load {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        if !std::mem::replace(&mut self.has_asked, true) {
            return call.invoke_protected(call.arg(1), &[], None);
        }
        if let Some(error) = call.failure() {
            return call.ret_all(&[Value::NIL, error]);
        }
        if !call.result().is_nil() {
            let Some(piece) = call.lua.heap.to_string(call.result()) else {
                let message = call.lua.with_position(1, b"reader function must return a string");
                return return_loaded(call, Err(message));
            };
            let piece = call.lua.heap[piece].clone();
            self.source.extend(piece.iter().take(MAX_SOURCE_BYTES + 1));
            if !piece.is_empty() && !self.has_certain_error(call.lua) {
                return call.invoke_protected(call.arg(1), &[], None);
            }
        }
        let loaded = self.options.load(call.lua, self.chunk());
        return_loaded(call, loaded)
    }

    fn trace(&self, tracer: &mut Tracer) {
        tracer.bytes(self.source.len());
    }
}

//! Plain Lua 5.1 with no engine, run as the `lua5.1` program runs a file.

use lua::{
    Call, Chunk, Flavor, Halt, Host, Machine, Outcome, Owner, Status, Stream, Task, Text, Value,
    stdlib,
};

/// What `arg[-1]` holds, and error messages begin with.
const PROGRAM_NAME: &str = "lua";
const FAILURE: i32 = 1;

/// Runs `source` as the file `path`, and gives the exit status.
pub fn run(path: &str, source: Text, args: &[String], host: impl Host) -> i32 {
    let mut lua = Machine::new(Flavor::Standard, host);
    stdlib::open(&mut lua);
    let script = match lua.load(Chunk::file(path, source, Owner::Project)) {
        Ok(script) => script,
        Err(error) => return report_failure(&mut lua, &error.message),
    };

    let arg = lua.subtable(lua.globals(), "arg");
    let words = [PROGRAM_NAME, path].into_iter().chain(args.iter().map(String::as_str));
    for (index, word) in (-1..).zip(words) {
        let word = lua.string(word);
        lua.heap.set(arg, index, word);
    }
    let main = lua.heap.new_native(|call| call.start(Main { is_called: false }), &[]);
    lua.start(main.into(), &[&[script.into()], lua.heap[arg].items()].concat());

    let status = match lua.run(u64::MAX) {
        Status::Halted(Halt::Exit(status)) => return status,
        Status::Halted(Halt::Limit(message)) => {
            return report_failure(&mut lua, message.as_bytes());
        }
        Status::Failed(error) => report(&mut lua, error),
        Status::Finished | Status::Paused => match *lua.results() {
            [error] => report(&mut lua, error),
            _ => 0,
        },
    };
    close(&mut lua);
    status
}

/// Calls the script under a handler that adds a traceback. Returns the error, or else nothing.
#[derive(Clone)]
struct Main {
    is_called: bool,
}

impl Task for Main {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        if std::mem::replace(&mut self.is_called, true) {
            return call.ret_all(call.failure().as_slice());
        }
        let (handler, args) = (call.lua.heap.new_native(add_traceback, &[]), call.args().to_vec());
        call.invoke_protected(args[0], &args[1..], Some(handler.into()))
    }
}

/// Uses whatever `debug.traceback` is by then.
fn add_traceback(call: &mut Call) -> Outcome {
    let (error, heap) = (call.arg(1), &call.lua.heap);
    let debug = heap.field(call.lua.globals(), "debug").as_table();
    let traceback = debug.map(|debug| heap.field(debug, "traceback")).filter(|it| it.is_function());
    match traceback.zip(call.lua.heap.to_string(error)) {
        Some((traceback, _)) => call.delegate(traceback, &[error, 2.into()]),
        None => call.ret(error),
    }
}

fn report(lua: &mut Machine, error: Value) -> i32 {
    match lua.heap.to_string(error).map(|message| lua.heap[message].clone()) {
        Some(message) => report_failure(lua, &message),
        None if error.is_nil() => FAILURE,
        None => report_failure(lua, b"(error object is not a string)"),
    }
}

fn report_failure(lua: &mut Machine, message: &[u8]) -> i32 {
    lua.system().write(Stream::Error, &[PROGRAM_NAME.as_bytes(), b": ", message, b"\n"].concat());
    FAILURE
}

/// Runs the finalizers that are left. As in `lua_close`, an error in one is ignored.
fn close(lua: &mut Machine) {
    lua.finalize_all();
    let idle = Chunk { source: b"return"[..].into(), ..Chunk::default() };
    while let Ok(idle) = lua.load(idle.clone()) {
        lua.start(idle.into(), &[]);
        if !matches!(lua.run(u64::MAX), Status::Failed(_)) {
            return;
        }
    }
}

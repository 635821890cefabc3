//! Runs source on our machine.

use lua::{Chunk, Flavor, Halt, Host, Machine, Owner, State, Status, Stream, Text};

/// Far more than any test needs, so that a hang is a failure.
pub const AMPLE_FUEL: u64 = 50_000_000;

const SUPPORT: &str = "tests/lua/support/";

/// Keeps what is written, and can read the scripts' support files.
#[derive(Clone, Default)]
struct Recorder(Vec<u8>);

impl State for Recorder {}

impl Host for Recorder {
    fn write(&mut self, _stream: Stream, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    fn read_file(&mut self, path: &[u8]) -> Option<Text> {
        let path = str::from_utf8(path).ok()?;
        let name = path.strip_prefix(SUPPORT).filter(|name| !name.contains('/'))?;
        std::fs::read([SUPPORT, name].concat()).ok().map(Text::from)
    }

    fn clock(&self, fuel_used: u64) -> f64 {
        fuel_used as f64 / 1e8
    }

    fn time(&self, _fuel_used: u64) -> f64 {
        1e9
    }
}

/// A machine that is about to run the program, which must compile.
pub fn start(flavor: Flavor, name: &str, source: &[u8]) -> Machine {
    let mut lua = Machine::new(flavor, Recorder::default());
    lua::stdlib::open(&mut lua);
    match lua.load(Chunk::file(name, source.into(), Owner::Project)) {
        Ok(function) => lua.start(function.into(), &[]),
        Err(error) => panic!("{}", String::from_utf8_lossy(&error.message)),
    }
    lua
}

/// What the program printed, and then the error that ended it, if one did.
pub fn transcript(lua: &Machine, end: Status) -> String {
    let mut text = lua.host::<Recorder>().0.clone();
    match end {
        Status::Finished => {}
        Status::Failed(error) => {
            text.extend(b"error: ");
            lua.heap.write_plainly(error, &mut text);
            text.push(b'\n');
        }
        Status::Halted(Halt::Limit(message)) => text.extend(format!("halted: {message}\n").bytes()),
        Status::Halted(Halt::Exit(code)) => text.extend(format!("exit: {code}\n").bytes()),
        Status::Paused => text.extend(b"out of fuel\n"),
    }
    String::from_utf8_lossy(&text).into()
}

/// Runs the program to its end, and gives the `transcript`.
pub fn finish(lua: &mut Machine) -> String {
    let end = lua.run(AMPLE_FUEL);
    transcript(lua, end)
}

pub fn run(name: &str, source: &[u8]) -> String {
    finish(&mut start(Flavor::Standard, name, source))
}

//! `moonlens lua`, natively, for work on the machine with no wasm build:
//! `cargo run --example lua -- FILE [ARG…]`

use std::io::Write;
use std::process::ExitCode;

use moonlens::lua::{self, Chunk, Flavor, Host, Machine, Owner, State, Status, Stream, Text};

#[derive(Clone)]
struct Terminal(std::time::Instant);

impl State for Terminal {}

impl Host for Terminal {
    fn write(&mut self, _stream: Stream, bytes: &[u8]) {
        drop(std::io::stdout().write_all(bytes));
    }

    fn read_file(&mut self, path: &str) -> Option<Text> {
        std::fs::read(path).ok().map(Text::from)
    }

    fn clock(&self, _fuel_used: u64) -> f64 {
        self.0.elapsed().as_secs_f64()
    }

    fn time(&self, _fuel_used: u64) -> f64 {
        std::time::UNIX_EPOCH
            .elapsed()
            .map_or(0.0, |time| time.as_secs() as f64)
    }
}

fn main() -> ExitCode {
    let path = std::env::args().nth(1).expect("a file to run");
    let mut machine = Machine::new(Flavor::Standard, Terminal(std::time::Instant::now()));
    lua::stdlib::open(&mut machine);
    let source = std::fs::read(&path).expect("a readable file");
    let message = match machine.load(Chunk::file(&path, source.into(), Owner::Project)) {
        Err(error) => error.message,
        Ok(function) => {
            machine.start(function.into(), &[]);
            match machine.run(u64::MAX) {
                Status::Finished => return ExitCode::SUCCESS,
                Status::Failed(error) => {
                    let mut message = Vec::new();
                    machine.heap.write_plainly(error, &mut message);
                    message
                }
                other => format!("{other:?}").into(),
            }
        }
    };
    eprintln!("{}", String::from_utf8_lossy(&message));
    ExitCode::FAILURE
}

//! `moonlens lua`, natively, for work on the machine with no wasm build:
//! `cargo run --example lua -- FILE [ARG…]`

use std::io::Write;
use std::process::ExitCode;

use lua::{Host, State, Stream, Text};
use runtime::script;

#[derive(Clone)]
struct Terminal(std::time::Instant);

impl State for Terminal {}

impl Host for Terminal {
    fn write(&mut self, stream: Stream, bytes: &[u8]) {
        drop(match stream {
            Stream::Output => std::io::stdout().write_all(bytes),
            Stream::Error => std::io::stderr().write_all(bytes),
        });
    }

    fn read_file(&mut self, path: &[u8]) -> Option<Text> {
        std::fs::read(str::from_utf8(path).ok()?).ok().map(Text::from)
    }

    fn clock(&self, _fuel_used: u64) -> f64 {
        self.0.elapsed().as_secs_f64()
    }

    fn time(&self, _fuel_used: u64) -> f64 {
        std::time::UNIX_EPOCH.elapsed().map_or(0.0, |time| time.as_secs() as f64)
    }
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let (path, args) = words.split_first().expect("a file to run");
    let source = std::fs::read(path).expect("a readable file");
    let host = Terminal(std::time::Instant::now());
    ExitCode::from(script::run(path, source.into(), args, host) as u8)
}

//! `moonlens run` and `trace`, natively, for work on the engine with no wasm build:
//! `cargo run --example run -- PATH [--frames N] [--tap …] [--drag …] [--dialect D] [--json] [--trace]`

#[path = "../tests/suite/support/disk.rs"]
mod disk;

use std::path::Path;
use std::process::ExitCode;

use headless::Headless;

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let (path, flags) = words.split_first().expect("a file or folder to run");
    let mut project = disk::open_project(Path::new(path));
    let options = disk::apply_flags(flags.iter().map(String::as_str), &mut project);
    let (is_tracing, prints_report) = (options.trace, options.json && !options.trace);

    let mut run = Headless::new(&project, options).expect("well-formed gestures");
    for output in run.by_ref() {
        output.lookups.iter().for_each(|line| println!("{line}"));
        for entry in output.console {
            match entry.kind {
                "print" if !is_tracing => println!("{}", entry.text),
                kind => eprintln!("{kind}: {}", entry.text),
            }
            entry.traceback.iter().for_each(|line| eprintln!("\t{}", line.text));
        }
    }
    if prints_report {
        println!("{}", run.report());
    }
    if run.has_failed() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

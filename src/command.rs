//! What the command line runs.

use std::rc::Rc;

use headless::{RunOptions, RunProfile};
use lua::{Host, State, Stream, Text};
use project::Project;
use runtime::script;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::records::to_js;

/// A run for `moonlens run` or `moonlens trace`.
#[wasm_bindgen]
pub struct Headless(headless::Headless);

#[wasm_bindgen]
impl Headless {
    #[wasm_bindgen(constructor)]
    pub fn new(project: Ts<Project>, options: Ts<RunOptions>) -> Result<Headless, JsError> {
        Ok(Headless(headless::Headless::new(&project.to_rust()?, options.to_rust()?)?))
    }

    /// Runs a slice. Gives nothing once the run is over.
    #[wasm_bindgen(js_name = next, unchecked_return_type = "Output | undefined")]
    pub fn next_output(&mut self) -> Result<JsValue, JsError> {
        self.0.next().map_or(Ok(JsValue::UNDEFINED), |output| to_js(&output))
    }

    /// Profiles the run from this frame on, and gives the table that `run --profile` prints.
    pub fn measure(&mut self, first_frame: u32) -> String {
        self.0.measure(first_frame).table()
    }

    /// What `measure` found, as the text of a `.cpuprofile`.
    pub fn cpuprofile(&self) -> Option<String> {
        self.0.profile().map(RunProfile::cpuprofile)
    }

    /// The JSON text that `run --json` prints.
    pub fn report(&self) -> String {
        self.0.report()
    }

    #[wasm_bindgen(js_name = hasFailed)]
    pub fn has_failed(&self) -> bool {
        self.0.has_failed()
    }
}

#[wasm_bindgen(typescript_custom_section)]
const SYSTEM: &str = r#"
/** All that `moonlens lua` lets a script reach. */
export interface System {
  write(descriptor: 1 | 2, bytes: Uint8Array): void;
  readFile(path: string): Uint8Array | undefined;
  /** The next piece of the standard input, or nothing at its end. */
  readStdin(): Uint8Array | undefined;
  /** Seconds of processor time, and seconds since 1970. */
  clock(): number;
  time(): number;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "System")]
    pub type System;

    #[wasm_bindgen(method)]
    fn write(this: &System, descriptor: u8, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = readFile)]
    fn read_file(this: &System, path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, js_name = readStdin)]
    fn read_stdin(this: &System) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    fn clock(this: &System) -> f64;
    #[wasm_bindgen(method)]
    fn time(this: &System) -> f64;
}

#[derive(Clone)]
struct Process(Rc<System>);

impl State for Process {}

impl Host for Process {
    fn write(&mut self, stream: Stream, bytes: &[u8]) {
        self.0.write(if stream == Stream::Output { 1 } else { 2 }, bytes);
    }

    fn read_file(&mut self, path: &[u8]) -> Option<Text> {
        self.0.read_file(str::from_utf8(path).ok()?).map(Text::from)
    }

    fn read_input(&mut self) -> Option<Vec<u8>> {
        self.0.read_stdin()
    }

    fn clock(&self, _fuel_used: u64) -> f64 {
        self.0.clock()
    }

    fn time(&self, _fuel_used: u64) -> f64 {
        self.0.time()
    }
}

/// Runs `source` as plain Lua 5.1 under the name `file`, and gives the exit status.
#[wasm_bindgen(js_name = runLua)]
pub fn run_lua(file: &str, source: &[u8], args: Vec<String>, system: System) -> i32 {
    script::run(file, source.into(), &args, Process(Rc::new(system)))
}

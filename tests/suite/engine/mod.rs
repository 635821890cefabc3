//! What the scripts in `tests/engine` cannot show: several fingers, keys, limits and costs.

mod console;
mod input;
mod limits;
mod loader;
mod monkey;
mod scaling;
mod typing;

use std::rc::Rc;

use bindings::EngineHost;
use engine::{Engine, Files, FixedMetrics, Generation, Input};
use lua::{Chunk, Flavor, Halt, Machine, Owner, Status, stdlib};
use runtime::framework;
use runtime::{Console, LogKind, Monitor};

/// A machine with the bindings and no framework.
struct Stage {
    lua: Machine,
}

impl Stage {
    fn new(generation: Generation, files: &[(&str, &str)]) -> Self {
        let files = Files::new(files.iter().map(|(path, text)| (path, text.as_bytes())));
        let engine = Engine::new(generation, files, Rc::new(FixedMetrics));
        let mut lua = Machine::new(Flavor::LuaJit, EngineHost::new(engine, Monitor::default()));
        stdlib::open(&mut lua);
        bindings::install(&mut lua);
        framework::install(&mut lua, None);
        Self { lua }
    }

    /// Runs `source`, which has a `scene` to add to, and then the frame that brings the scene on.
    fn showing(source: &str) -> Self {
        let mut stage = Self::new(Generation::Quick3, &[]);
        stage.run("scene = cc.Scene:create() cc.Director:getInstance():runWithScene(scene)");
        assert_eq!(stage.run(source), Status::Finished);
        stage.frame(&[]);
        stage
    }

    fn start(&mut self, source: &str) {
        let chunk = Chunk::file("main.lua", source.as_bytes().into(), Owner::Project);
        let function = self.lua.load(chunk).unwrap();
        bindings::start_chunk(&mut self.lua, function.into(), &[]);
    }

    fn run(&mut self, source: &str) -> Status {
        self.start(source);
        self.lua.run(500_000_000)
    }

    fn frame(&mut self, inputs: &[Input]) {
        bindings::start_frame(&mut self.lua, inputs);
        assert_eq!(self.lua.run(500_000_000), Status::Finished);
    }

    fn host(&self) -> &EngineHost {
        self.lua.host()
    }

    fn console(&self) -> &Console {
        &Monitor::of(&self.lua).console
    }

    fn entries(&self, kind: LogKind) -> Vec<&str> {
        let entries = self.console().log.entries();
        entries.filter(|entry| entry.kind == kind).map(|entry| entry.text.as_str()).collect()
    }

    /// What it has printed. There must have been no error.
    fn printed(&self) -> Vec<&str> {
        assert_eq!(self.entries(LogKind::Error), [""; 0]);
        self.entries(LogKind::Print)
    }
}

/// The message of the limit that ends a program.
fn limit_reached(generation: Generation, source: &str) -> String {
    let mut stage = Stage::new(generation, &[]);
    match stage.run(source) {
        Status::Halted(Halt::Limit(message)) => message,
        other => panic!("{other:?}, after {:?}", stage.entries(LogKind::Error).first()),
    }
}

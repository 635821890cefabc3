use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

use engine::{Engine, FRAME_TIME, Handler, Id, Links, Operation};
use formats::file_name;
use lua::{Host, Machine, State, Stream, Text, Tracer, Value};

use super::api::OLD_WIDGETS;
use super::call_counter::CallCounter;
use super::install::Classes;
use super::missing::Missing;
use super::objects::{Singleton, Userdatas};
use super::observer::{Event, Observer};

/// How fast the machine pretends to be, so that a program waiting on the clock sees it move.
const FUEL_PER_SECOND: f64 = 1e8;

/// The machine's host: everything in a running program that is not Lua.
#[derive(Clone)]
pub struct EngineHost {
    pub engine: Engine,
    observer: Box<dyn Observer>,
    pub(super) notify: fn(&mut Machine, Event),
    /// What `os.time` answers at first.
    pub start_time: f64,
    /// The local time zone, at so many seconds since 1970.
    pub zone_at: Rc<dyn Fn(i64) -> lua::Zone>,
    pub call_counters: Vec<CallCounter>,
    pub(super) classes: Rc<Classes>,
    /// `None` where the bindings are not installed.
    pub(super) userdatas: Option<Userdatas>,
    pub(super) singletons: BTreeMap<&'static str, Id<Singleton>>,
    pub(super) missing: Vec<Missing>,
    /// The message handler for callbacks where the program has none, once it has been needed.
    pub(super) default_handler: Value,
    /// The function that begins `starting`. One for each frame would be garbage in checkpoints.
    pub(super) starter: Value,
    /// What the machine has been prepared to run, until it takes its first step.
    pub(super) starting: Operation,
}

impl EngineHost {
    pub fn new<O: Observer>(engine: Engine, observer: O) -> Self {
        Self {
            engine,
            observer: Box::new(observer),
            notify: O::notify,
            start_time: 0.0,
            zone_at: Rc::new(|_| lua::Zone::default()),
            call_counters: Vec::new(),
            classes: Rc::default(),
            userdatas: None,
            singletons: BTreeMap::new(),
            missing: Vec::new(),
            default_handler: Value::NIL,
            starter: Value::NIL,
            starting: Operation::done(),
        }
    }

    pub fn observer<O: Observer>(&self) -> &O {
        (&*self.observer as &dyn Any).downcast_ref().expect("the observer is of another type")
    }

    pub fn observer_mut<O: Observer>(&mut self) -> &mut O {
        (&mut *self.observer as &mut dyn Any)
            .downcast_mut()
            .expect("the observer is of another type")
    }

    /// Whether the program has ended the director.
    pub fn has_ended(&self) -> bool {
        self.engine.director.has_ended()
    }

    /// What the program has called that the real engine has and we do not, each once.
    pub fn missing(&self) -> &[Missing] {
        &self.missing
    }

    /// What the running generation calls a class that we know by its 3.x name.
    pub fn display_name(&self, class: &str) -> String {
        match class.split_once('.') {
            _ if !self.engine.quirks.has_old_classes => class.to_owned(),
            Some(("ccui", name)) => {
                let old = OLD_WIDGETS.iter().find(|(new, _)| *new == class);
                old.map_or_else(|| format!("CC{name}"), |(_, old)| (*old).to_owned())
            }
            Some((_, "Ref")) => "CCObject".to_owned(),
            Some((_, name)) => format!("CC{name}"),
            None => class.to_owned(),
        }
    }
}

pub(super) fn trace_handlers(tracer: &mut Tracer, handlers: Vec<Handler>) {
    tracer.values(handlers.into_iter().map(|handler| Value::from_bits(handler.0)));
}

impl State for EngineHost {
    fn trace(&self, tracer: &mut Tracer) {
        let mut starting = Links::default();
        self.starting.links(&mut starting);
        trace_handlers(tracer, starting.handlers);
        trace_handlers(tracer, self.engine.handlers());
        tracer.values(self.classes.tables());
        tracer.values(self.userdatas.iter().flat_map(|tables| [tables.kept, tables.owning]));
        tracer.values([self.default_handler, self.starter]);
    }
}

impl Host for EngineHost {
    fn write(&mut self, _: Stream, bytes: &[u8]) {
        self.observer.write(bytes);
    }

    fn print(&mut self, line: &[u8]) {
        self.observer.print(line);
    }

    fn read_file(&mut self, path: &[u8]) -> Option<Text> {
        let file = self.engine.find_file(&format!("/{}", file_name::from_bytes(path)));
        for warning in self.engine.take_warnings() {
            self.observer.warn(&warning);
        }
        file.map(|file| file.bytes)
    }

    fn clock(&self, fuel_used: u64) -> f64 {
        let played = f64::from(self.engine.director.frames()) * f64::from(FRAME_TIME);
        played + fuel_used as f64 / FUEL_PER_SECOND
    }

    fn time(&self, fuel_used: u64) -> f64 {
        self.start_time + self.clock(fuel_used)
    }

    fn zone(&self, time: i64) -> lua::Zone {
        (self.zone_at)(time)
    }
}

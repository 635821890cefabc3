//! One run of a solution, under watch. The world runs a check's own Lua: see `runtime::CheckRun`.

use std::rc::Rc;

use engine::nodes::label::Label;
use lens::hints::Hints;
use lens::lookup::{LookupKind, LookupObserver, ObservedLookup};
use lens::stage;
use lens::{Names, Role};
use lua::{Machine, Owner, Value};
use project::{Language, Project, message};
use runtime::{
    CheckScript, CheckStage, LogKind, MAX_CHECK_FUEL, Moment, Progress, Setup, World, files_of,
    main_locals,
};
use rustc_hash::FxHashMap;

use crate::spec::{Check, plainly};

/// The last read of a key.
#[derive(Clone)]
pub struct Read {
    pub key: String,
    pub answered_by: String,
    /// Whether it went past the first place that it looked in.
    pub is_inherited: bool,
    pub moment: Moment,
}

#[derive(Clone)]
pub struct Trial {
    pub world: World,
    lookups: LookupObserver,
    pub reads: FxHashMap<String, Read>,
    /// When the probe came to its first statement.
    pub probe_began: Option<Moment>,
    /// How much of the console was there before the part that is judged.
    first_entry: usize,
}

impl Trial {
    /// Runs the main file, which all checks have in common.
    pub fn start(solution: &Project, follows_lookups: bool) -> Trial {
        // With something to prepare, the world waits just after the main file.
        let waiting = CheckScript { prepare: Some(String::new()), ..CheckScript::default() };
        let setup = Setup { check: Some(Rc::new(waiting)), ..Setup::headless(&Hints) };
        let mut trial = Trial {
            world: World::new(solution, files_of(solution), &setup),
            lookups: LookupObserver::default(),
            reads: FxHashMap::default(),
            probe_began: None,
            first_entry: 0,
        };
        // Following lookups is slow, and an endless run is not judged by them.
        let mut ahead = trial.world.clone();
        ahead.run(MAX_CHECK_FUEL);
        if !follows_lookups || ahead.check().is_some_and(|it| it.stage == CheckStage::OutOfFuel) {
            trial.world = ahead;
        }
        while trial.stage() == CheckStage::Main && trial.world.progress() == Progress::Working {
            trial.step();
        }
        trial
    }

    /// Goes on from the main file, to the end of `check`.
    pub fn play(&self, check: &Check) -> Trial {
        let mut trial = self.clone();
        if check.script.prepare.is_some() || check.script.probe.is_some() {
            trial.reads.clear();
            trial.first_entry = trial.world.console().log.total();
        }
        trial.world.switch_check(Rc::new(check.script.clone()));
        while trial.stage() != CheckStage::Over && trial.world.progress() != Progress::Ended {
            trial.world.begin_frame(check.gestures.in_frame(trial.world.frame() + 1));
            let awaits_probe = trial.stage() == CheckStage::Probe && trial.probe_began.is_none();
            if awaits_probe && trial.world.lua().upcoming_statement().is_some() {
                trial.probe_began = Some(trial.world.moment());
            }
            if awaits_probe || check.lookup.is_some() {
                trial.step();
            } else {
                trial.world.run(MAX_CHECK_FUEL);
            }
        }
        trial
    }

    /// What the probe returned. If the program ended the run inside it, there is nothing.
    pub fn results(&self) -> String {
        let lua = self.world.lua();
        let results = if lua.depth() == 0 { lua.results() } else { &[] };
        Vec::from_iter(results.iter().map(|&value| self.describe(value))).join(", ")
    }

    /// Why the run cannot be judged, if it cannot.
    pub fn failure(&self, language: Language) -> Option<String> {
        let errors = &self.world.console().errors;
        if self.stage() == CheckStage::OutOfFuel && errors.total() == 1 {
            let message = message!(
                "The program was still running after {MAX_CHECK_FUEL} instructions.",
                "执行了 {MAX_CHECK_FUEL} 条指令之后，程序仍未结束。"
            );
            return Some(message.text(language));
        }
        errors.entries().next().map(|error| error.text.clone())
    }

    /// With a space for each tab.
    pub fn printed(&self) -> Vec<String> {
        let log = &self.world.console().log;
        let entries = log.entries().skip(self.first_entry.saturating_sub(log.dropped()));
        let prints = entries.filter(|entry| entry.kind == LogKind::Print);
        prints.map(|entry| entry.text.replace('\t', " ")).collect()
    }

    /// The text of each label that can be seen.
    pub fn shown(&self) -> Vec<String> {
        let engine = &self.world.host().engine;
        let (mut texts, mut pending) = (Vec::new(), stage::visible_scenes(engine));
        while let Some(id) = pending.pop() {
            if let Some(node) = engine.get(id).filter(|node| node.visible) {
                texts.extend(node.state::<Label>().map(|label| label.string()));
                pending.extend(node.children().rev());
            }
        }
        texts
    }

    fn stage(&self) -> CheckStage {
        self.world.check().map_or(CheckStage::Over, |check| check.stage)
    }

    fn step(&mut self) {
        self.world.step();
        let lua = self.world.lua();
        self.lookups.follow(lua, |at| at.chunk.owner == Owner::Project);
        let is_read =
            |lookup: &&ObservedLookup| lookup.kind == LookupKind::Read && !lookup.hops.is_empty();
        for lookup in self.lookups.closed().iter().filter(is_read) {
            let read = Read {
                key: Names(lua).key(lookup.key),
                answered_by: answered_by(lua, lookup),
                is_inherited: lookup.hops.len() > 1,
                moment: self.world.moment(),
            };
            self.reads.insert(read.key.clone(), read);
        }
    }

    pub fn describe(&self, value: Value) -> String {
        let lua = self.world.lua();
        match bindings::object_of(lua, value) {
            Some(id) if self.world.host().engine.objects.is_alive(id) => "alive".to_owned(),
            Some(_) => "freed".to_owned(),
            None if lua.heap.serial(value).is_some() => value.type_name().to_owned(),
            None => plainly(lua, value),
        }
    }
}

/// A class or a table by its name, or else `object`, `peer`, `function` or `nil`.
fn answered_by(lua: &Machine, lookup: &ObservedLookup) -> String {
    let last = lookup.hops.len() - 1;
    if lookup.result.is_none_or(Value::is_nil) {
        return "nil".to_owned();
    }
    let (names, hop) = (Names(lua), lookup.hops[last]);
    let variable = || {
        let table = hop.place.table()?;
        let local = main_locals(lua).into_iter().find(|(_, value)| *value == table.into());
        let local = local.map(|(name, _)| String::from_utf8_lossy(&name).into_owned());
        local.or_else(|| names.class_of(table).is_none().then(|| names.variable_holding(table))?)
    };
    let name = || names.of_hop(lookup, last, Language::En).1;
    match names.documented_role(hop) {
        Role::Object => "object".to_owned(),
        Role::Peer => "peer".to_owned(),
        Role::Function => "function".to_owned(),
        Role::Table => variable().unwrap_or_else(name),
        Role::Class | Role::Native => name(),
    }
}

//! The lens, driven as the page drives it.

mod adjustments;
mod anchors;
mod calls;
mod closures;
mod diagnoses;
mod edits;
mod inputs;
mod libraries;
mod links;
mod lookups;
mod model;
mod names;
mod objects;
mod origins;
mod picture;
mod pointing;
mod profile;
mod questions;
mod report;
mod saving;
mod scopes;
mod seeking;
mod steps;
mod time_zones;

use std::rc::Rc;

use engine::{FixedMetrics, Input, TouchPhase};
use lens::lookup::Exit;
use lens::time::{Breakpoint, Command};
use lens::{Session, View};
use project::Language;
use project::{Dialect, File, Project};
use runtime::{Progress, Recording, files_of};

pub struct Lens {
    pub session: Session,
    source: String,
    pub enters_framework: bool,
}

impl Lens {
    pub fn open(source: &str, dialect: Dialect) -> Lens {
        Lens::replaying(source, dialect, Recording::blank(7, 0.0, Default::default()))
    }

    pub fn replaying(source: &str, dialect: Dialect, recording: Recording) -> Lens {
        let project = Project::snippet(File::new("main.lua", source), dialect);
        let session = Session::new(&project, files_of(&project), recording, Rc::new(FixedMetrics));
        Lens { session, source: source.to_owned(), enters_framework: false }
    }

    pub fn go(&mut self, command: Command) -> View {
        self.session.command(command, self.enters_framework);
        self.arrive()
    }

    pub fn arrive(&mut self) -> View {
        while !self.session.work() {}
        self.view()
    }

    pub fn view(&self) -> View {
        self.session.view(Language::En)
    }

    /// Plays to the end of `frame`, or to a breakpoint.
    pub fn play_to(&mut self, frame: u32) {
        loop {
            let progress = self.session.play();
            let is_there =
                progress == Progress::BetweenFrames && self.session.world().frame() >= frame;
            if is_there || progress == Progress::Ended || self.session.has_position() {
                return;
            }
        }
    }

    pub fn tap(&mut self, x: f32, y: f32) {
        self.touch(TouchPhase::Down, x, y);
        self.touch(TouchPhase::Up, x, y);
    }

    pub fn touch(&mut self, phase: TouchPhase, x: f32, y: f32) {
        self.session.input(Input::Touch { phase, id: 0, x, y });
    }

    pub fn break_at(&mut self, line: u32) {
        self.session.set_breakpoints(vec![Breakpoint { file: "main.lua".into(), line }]);
    }

    /// A question's values, or else its error.
    pub fn answer(&self, question: &str) -> String {
        let answer = self.session.ask(question, None, Language::En);
        answer.values.or(answer.error).unwrap()
    }

    /// The text that the editor marks after a command. The sources here are ASCII.
    pub fn mark(&mut self, command: Command) -> String {
        self.go(command);
        self.marked()
    }

    pub fn marked(&self) -> String {
        let place = self.view().place.expect("a place is marked");
        assert_eq!(place.file, "main.lua");
        self.source[place.from as usize..place.to as usize].to_owned()
    }

    pub fn printed(&self) -> Vec<String> {
        self.session.console(0).entries.into_iter().map(|entry| entry.text).collect()
    }

    /// What Lua consulted after each miss.
    pub fn exits(&self) -> Vec<String> {
        let hops = self.view().lookup.into_iter().flat_map(|lookup| lookup.hops);
        let describe = |exit| match exit {
            Exit::Metatable { name, field, value, .. } => {
                format!("{name}: {field} = {}", value.as_deref().unwrap_or("nil"))
            }
            Exit::Engine { label } | Exit::End { label } => label,
        };
        hops.filter_map(|hop| hop.exit).map(describe).collect()
    }

    /// The hops shown, as "name outcome".
    pub fn hops(&self) -> Vec<String> {
        let hops = self.view().lookup.into_iter().flat_map(|lookup| lookup.hops);
        hops.map(|hop| format!("{} {:?}", hop.card.name, hop.outcome)).collect()
    }
}

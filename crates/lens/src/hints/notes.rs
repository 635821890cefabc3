//! What rules have seen at earlier probes, and need again later.

use std::collections::VecDeque;
use std::rc::Rc;

use lua::{Location, Machine, Span, State, Text};
use rustc_hash::FxHashSet;

use super::rules::{actions, callbacks, clones, constructors, globals, metatables, sharing};

/// How many facts of one kind are kept.
const MAX_FACTS: usize = 256;

/// It is part of the world, and keeps no Lua value alive.
#[derive(Clone, Default)]
pub struct Notes {
    examined: Rc<FxHashSet<(&'static str, Text, u32, u32)>>,
    pub constructions: Recent<constructors::Construction>,
    pub empty_wrappers: Recent<callbacks::EmptyWrapper>,
    pub swaps: Recent<metatables::Swap>,
    pub diverted_writes: Recent<metatables::DivertedWrite>,
    pub global_writes: Recent<globals::GlobalWrite>,
    pub early_pauses: Recent<actions::EarlyPause>,
    pub stale_clones: Recent<clones::StaleClone>,
    pub getter_calls: Recent<sharing::GetterCalls>,
}

impl State for Notes {}

impl Notes {
    /// Lets a rule read the machine while it writes its notes.
    pub fn with<T>(lua: &mut Machine, rule: impl FnOnce(&Machine, &mut Notes) -> T) -> T {
        let mut notes = std::mem::take(lua.state::<Notes>());
        let result = rule(lua, &mut notes);
        *lua.state() = notes;
        result
    }

    /// Whether a rule comes to a place for the first time. Reading source is too slow to repeat.
    pub fn is_first_look(&mut self, rule: &'static str, at: &Location) -> bool {
        let Span { start, end } = at.span;
        let place = (rule, at.chunk.name.clone(), start, end);
        !self.examined.contains(&place) && Rc::make_mut(&mut self.examined).insert(place)
    }
}

/// The latest facts of one kind. Clones share them.
#[derive(Clone)]
pub struct Recent<T>(Rc<VecDeque<T>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T: Clone> Recent<T> {
    pub fn add(&mut self, fact: T) {
        let facts = Rc::make_mut(&mut self.0);
        if facts.len() == MAX_FACTS {
            facts.pop_front();
        }
        facts.push_back(fact);
    }

    /// The newest first.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().rev()
    }

    /// Forgets the newest fact that passes a test, and gives it.
    pub fn take(&mut self, test: impl Fn(&T) -> bool) -> Option<T> {
        let index = self.0.iter().rposition(test)?;
        Rc::make_mut(&mut self.0).remove(index)
    }
}

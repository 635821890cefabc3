//! The lookups that an `__index` or `__newindex` function makes on behalf of the one that called it.
//!
//! ```lua
//! function(_, key)
//!     for i = 1, #parents do
//!         local value = parents[i][key]
//!         if value then return value end
//!     end
//! end
//! ```
//!
//! Here `[key]` carries the search on, and `parents[i]` is only the function's own business. So a
//! lookup is nested if it seeks the same key, or if the function itself makes it with a name that
//! it has worked out, as in `getters["get_" .. key]`. `rawget` and `rawset` count as lookups of one
//! hop. Nesting is detail within a hop: it adds no step, and renumbers none.

use std::rc::Rc;

use lua::{Finding, Hop, Location, Machine, Searched, Value};

use super::observer::{LookupKind, ObservedLookup, RAW_ID};
use crate::model::Names;

/// How many of a function's lookups are kept, from the latest.
const MAX_INNER_LOOKUPS: usize = 8;
/// A lookup that is inside more functions than this stands alone.
const MAX_DEPTH: usize = 6;

#[derive(Clone)]
pub(super) struct Nesting {
    /// The id of the lookup that it is under, and the index of the hop.
    pub outer: u64,
    hop: usize,
    depth: usize,
    /// It is kept as text, since a string that was worked out may soon be collected.
    other_key: Option<String>,
}

#[derive(Clone, Default)]
pub(super) struct InnerLookups {
    /// Those that are over, oldest first, each with the serial number of the newest object then.
    ended: Vec<(Rc<ObservedLookup>, u32)>,
    /// How many more there were before those.
    pub forgotten: usize,
    /// The one that the user is at.
    current: Option<Box<ObservedLookup>>,
}

impl InnerLookups {
    pub fn add(&mut self, lua: &Machine, lookup: ObservedLookup) {
        if self.ended.len() == MAX_INNER_LOOKUPS {
            self.ended.remove(0);
            self.forgotten += 1;
        }
        self.ended.push((Rc::new(lookup), lua.heap.objects_made()));
    }

    pub fn set_current(&mut self, lookup: ObservedLookup) {
        self.ended.retain(|(ended, _)| ended.id != lookup.id);
        self.current = Some(Box::new(lookup));
    }

    pub fn current(&self) -> Option<&ObservedLookup> {
        self.current.as_deref()
    }

    /// Those under one hop, but for any whose places have been collected since.
    pub fn under(&self, lua: &Machine, hop: usize) -> impl Iterator<Item = &ObservedLookup> {
        let intact = self.ended.iter().filter(|(lookup, newest)| lookup.is_intact(lua, *newest));
        let all = intact.map(|(lookup, _)| &**lookup).chain(self.current());
        all.filter(move |it| {
            !it.hops.is_empty() && it.nesting.as_ref().is_some_and(|nesting| nesting.hop == hop)
        })
    }
}

impl ObservedLookup {
    pub fn is_nested(&self) -> bool {
        self.nesting.is_some()
    }

    pub(super) fn other_key(&self) -> Option<&str> {
        self.nesting.as_ref()?.other_key.as_deref()
    }

    /// Where a lookup that is beginning belongs under this one, if it does.
    pub(super) fn nesting_of(&self, lua: &Machine, at: &Location, key: Value) -> Option<Nesting> {
        let Searched::Function(function) = self.hops.last()?.place else { return None };
        let is_worked_out = || {
            let is_in_function = function.as_closure().is_some_and(|closure| {
                let code = lua.proto(closure);
                Rc::ptr_eq(&code.chunk, &at.chunk)
                    && (code.heading.start..code.end().end).contains(&at.span.start)
            });
            let is_written_out = !matches!(at.chunk.text(at.span).last(), Some(b']' | b')'));
            is_in_function && key.as_string().is_some() && !is_written_out
        };
        let depth = self.nesting.as_ref().map_or(1, |own| own.depth + 1);
        let is_nested = self.result.is_none() && (key == self.key || is_worked_out());
        (is_nested && depth <= MAX_DEPTH).then(|| Nesting {
            outer: self.id,
            hop: self.hops.len() - 1,
            depth,
            other_key: (key != self.key).then(|| Names(lua).key(key)),
        })
    }

    /// Takes in a call that is made while this lookup waits, in case it is a `rawget` or a `rawset`.
    pub(super) fn note_raw_access(
        &mut self,
        lua: &Machine,
        at: &Location,
        function: Value,
        arguments: &[Value],
    ) {
        let &[object, key, ..] = arguments else { return };
        let Some(table) = object.as_table().filter(|_| function.as_closure().is_none()) else {
            return;
        };
        let (kind, value) = match arguments.get(2) {
            _ if function == lua.heap.field(lua.globals(), "rawget") => {
                (LookupKind::Read, lua.heap[table].get(key))
            }
            Some(&value) if function == lua.heap.field(lua.globals(), "rawset") => {
                (LookupKind::Write, value)
            }
            _ => return,
        };
        let finding = match kind {
            LookupKind::Write => Finding::Added { shadows: None },
            _ => value.non_nil().map_or(Finding::Miss { onward: None }, Finding::Found),
        };
        let mut lookup = ObservedLookup::new(RAW_ID, kind, at, object, key);
        lookup.hops.push(Hop { place: Searched::Table(table), link: None, finding });
        (lookup.result, lookup.nesting) = (Some(value), self.nesting_of(lua, at, key));
        if lookup.nesting.is_some() {
            self.inner.add(lua, lookup);
        }
    }

    /// Whether its handles still mean what they did when `newest` was the newest object.
    fn is_intact(&self, lua: &Machine, newest: u32) -> bool {
        let places = self.hops.iter().map(|hop| match hop.place {
            Searched::Table(table) | Searched::NativeClass(table) => table.into(),
            Searched::Function(function) => function,
        });
        places.chain([self.object]).all(|value| {
            lua.heap.serial(value).is_none_or(|it| it <= newest && lua.heap.holds(value, it))
        })
    }
}

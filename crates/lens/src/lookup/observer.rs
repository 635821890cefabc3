//! Gathers the machine's events into whole lookups.

use lua::{Access, ClosureRef, Event, Finding, Hop, Link, Location, Machine, Value};
use serde::Serialize;
use tsify::Tsify;

use super::nesting::{InnerLookups, Nesting};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum LookupKind {
    Read,
    Write,
    /// The search of an operator, a call or `tostring` in its operands' metatables.
    Metamethod,
}

/// A lookup, as far as it has gone.
#[derive(Clone)]
pub struct ObservedLookup {
    pub(super) id: u64,
    pub kind: LookupKind,
    pub location: Location,
    pub object: Value,
    pub key: Value,
    pub hops: Vec<Hop>,
    /// The value read or written, or the metamethod, once the lookup has ended.
    pub result: Option<Value>,
    pub(super) inner: InnerLookups,
    /// Its place under another lookup, if that one's function has made it.
    pub(super) nesting: Option<Nesting>,
    /// One that is not wanted is followed only to be shown under another. It is never a step.
    is_wanted: bool,
}

/// A call of a Lua function that has yet to begin its first statement.
#[derive(Clone)]
pub struct Call {
    pub location: Location,
    pub function: ClosureRef,
    pub arguments: Vec<Value>,
    pub colon: bool,
}

impl ObservedLookup {
    pub(super) fn new(
        id: u64,
        kind: LookupKind,
        location: &Location,
        object: Value,
        key: Value,
    ) -> ObservedLookup {
        ObservedLookup {
            id,
            kind,
            location: location.clone(),
            object,
            key,
            hops: Vec::new(),
            result: None,
            inner: InnerLookups::default(),
            nesting: None,
            is_wanted: true,
        }
    }

    /// Whether there is more to it than a key in the first place searched.
    pub fn is_notable(&self) -> bool {
        use Finding::{Added, Called, Miss};
        let goes_on = |hop: &Hop| {
            matches!(hop.finding, Miss { onward: Some(_) } | Called | Added { shadows: Some(_) })
        };
        self.kind == LookupKind::Metamethod || self.hops.first().is_some_and(goes_on)
    }

    /// Whether the last step was its first hop.
    pub fn has_just_begun(&self) -> bool {
        let has_returned = |hop: &Hop| hop.finding == Finding::Called && self.result.is_some();
        self.kind == LookupKind::Metamethod
            || matches!(&self.hops[..], [first] if !has_returned(first))
    }

    /// A search for a metamethod, which is over in one step.
    fn of_metamethod(location: &Location, key: Value, hops: &[Hop]) -> ObservedLookup {
        let (object, handler) = match hops.last() {
            Some(&Hop {
                link: Some(Link::Metatable(operand)),
                finding: Finding::Found(handler),
                ..
            }) => (operand, handler),
            _ => (Value::NIL, Value::NIL),
        };
        ObservedLookup {
            hops: hops.to_vec(),
            result: Some(handler),
            ..ObservedLookup::new(METAMETHOD_ID, LookupKind::Metamethod, location, object, key)
        }
    }
}

/// No lookup of the machine's has these ids.
const METAMETHOD_ID: u64 = u64::MAX;
pub(super) const RAW_ID: u64 = u64::MAX - 1;

/// The lookups in progress. There are several when one has called a function.
#[derive(Clone, Default)]
pub struct LookupObserver {
    /// Outermost first.
    open: Vec<ObservedLookup>,
    /// Those that the last step ended, or cut short with an error.
    closed: Vec<ObservedLookup>,
    /// The one that the last step took further.
    moved: Option<u64>,
    /// The latest call, until someone takes it.
    pub call: Option<Call>,
}

impl LookupObserver {
    /// Takes in the machine's last step. Only lookups made at a `wanted` location are followed.
    pub fn follow(&mut self, lua: &Machine, wanted: impl Fn(&Location) -> bool) {
        self.closed.clear();
        self.moved = None;
        for event in lua.events() {
            match *event {
                Event::LookupBegan { id, ref location, object, key, access } => {
                    let nesting =
                        self.open.last().and_then(|outer| outer.nesting_of(lua, location, key));
                    let is_wanted = wanted(location);
                    if is_wanted || nesting.is_some() {
                        let is_read = access == Access::Read;
                        let kind = if is_read { LookupKind::Read } else { LookupKind::Write };
                        let lookup = ObservedLookup::new(id, kind, location, object, key);
                        self.open.push(ObservedLookup { nesting, is_wanted, ..lookup });
                    }
                }
                Event::Hop { id, hop } => self.advance(id, |lookup| lookup.hops.push(hop)),
                Event::LookupEnded { id, value } => {
                    self.advance(id, |lookup| lookup.result = Some(value))
                }
                Event::Metamethod { ref location, key, ref hops } if wanted(location) => {
                    self.closed.push(ObservedLookup::of_metamethod(location, key, hops));
                    self.moved = Some(METAMETHOD_ID);
                }
                Event::Calling { ref location, function, ref arguments, colon } => {
                    if let Some(outer) = self.open.last_mut() {
                        outer.note_raw_access(lua, location, function, arguments);
                    }
                    let call = |function| Call {
                        location: location.clone(),
                        function,
                        arguments: arguments.clone(),
                        colon,
                    };
                    self.call = function.as_closure().map(call);
                }
                _ => {}
            }
        }
        while let Some(over) = self.open.pop_if(|lookup| !lua.is_looking_up(lookup.id)) {
            if let Some(outer) = self.open.last_mut().filter(|_| over.nesting.is_some()) {
                outer.inner.add(lua, over.clone());
            }
            if over.is_wanted {
                self.closed.push(over);
            }
        }
    }

    fn advance(&mut self, id: u64, change: impl FnOnce(&mut ObservedLookup)) {
        if let Some(lookup) = self.open.iter_mut().rfind(|lookup| lookup.id == id) {
            change(lookup);
            if lookup.is_wanted {
                self.moved = Some(id);
            }
        }
    }

    /// The lookup that the last step took a hop further, or ended.
    pub fn moved(&self) -> Option<&ObservedLookup> {
        self.closed.iter().chain(&self.open).rfind(|lookup| Some(lookup.id) == self.moved)
    }

    pub fn closed(&self) -> &[ObservedLookup] {
        &self.closed
    }

    /// The innermost lookup that is waiting for a function to return.
    pub fn waiting(&self) -> Option<&ObservedLookup> {
        self.open.iter().rfind(|lookup| !lookup.hops.is_empty())
    }

    /// The outermost lookup that `lookup` is a part of, with the way down to it marked as current.
    pub fn in_context(&self, lookup: &ObservedLookup) -> ObservedLookup {
        let outer_of = |lookup: &ObservedLookup| {
            let id = lookup.nesting.as_ref()?.outer;
            self.closed.iter().chain(&self.open).find(|outer| outer.id == id).cloned()
        };
        let mut lookup = lookup.clone();
        while let Some(mut outer) = outer_of(&lookup) {
            outer.inner.set_current(lookup);
            lookup = outer;
        }
        lookup
    }
}

//! The one routine that reads and writes keys through metatables, a hop at a time.
//!
//! A lookup is a value: the key, and the place to search next. A hop searches that place and
//! either ends the lookup or names the next place. For a table, that is what `__index` or
//! `__newindex` says, as in the manual.
//!
//! Objects of the host follow tolua's rules instead. Their metatable is a *native class*: a table
//! of members, whose own metatable is its base class.
//!
//! ```text
//! read:   peer -> the peer's own __index chain -> class, then its getters -> base class -> …
//! write:  a setter of the class or a base, or else the peer, which is made if need be
//! ```
//!
//! A plain table with such a metatable stands for the class itself, as `cc.Node` does: writing to
//! it adds a member.

use super::events::{Access, Event, Finding, Hop, Link, Searched};
use super::fast_lookup::{MAX_LINKS, valid_key};
use super::state::Machine;
use crate::call::Throw;
use crate::code::Register;
use crate::heap::{Heap, Meta, Tracer};
use crate::limits::MAX_CHAIN_LENGTH;
use crate::thread::{Next, Then, Waiting, Work};
use crate::value::{TableRef, Value};

/// What calling a function adds to a lookup's fuel.
pub(super) const HANDLER_FUEL: usize = 8;

/// Hears that the watched key is about to be read from a userdata.
pub type KeyWatch = fn(lua: &mut Machine, object: Value);

/// Who waits for a lookup.
#[derive(Clone, Copy)]
pub(super) enum Client {
    /// An instruction, with the registers that it read the object from and will store a value in.
    Instruction { object: Option<Register>, to: Option<Register>, extra_fuel: u32 },
    /// A task, with the slot for the value.
    Task(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    /// A value whose way of being indexed is still to be seen.
    Value(Value),
    Class(TableRef),
    Function(Value),
}

#[derive(Clone)]
pub struct Lookup {
    pub(super) id: u64,
    key: Value,
    access: Access,
    client: Client,
    place: Place,
    link: Option<Link>,
    /// The value last indexed, which a function receives.
    receiver: Value,
    /// The native objects whose peers are being searched. A miss there goes on to their classes.
    owners: Vec<Value>,
    links_followed: u32,
}

/// Why a lookup cannot go on.
enum Fault {
    NotIndexable(Value),
    Loop,
}

impl Lookup {
    pub(crate) fn trace(&self, tracer: &mut Tracer) {
        tracer.values([self.key, self.receiver]);
        tracer.values(self.owners.iter().copied());
        if let Access::Write(value) = self.access {
            tracer.value(value);
        }
    }

    /// What it has cost by its end. That must be what a shortcut charges, where there is one.
    fn fuel(&self) -> usize {
        let places = self.links_followed as usize;
        match (self.access, self.link) {
            (Access::Write(_), None | Some(Link::Peer)) => 1,
            (Access::Write(_), _) => 2 * places,
            (Access::Read, _) => places + 2 * places.saturating_sub(MAX_LINKS as usize),
        }
    }

    fn go(&mut self, link: Link, place: Place) {
        (self.link, self.place) = (Some(link), place);
    }

    /// Moves on to a place that can be searched, past values such as strings that hold no keys.
    fn approach(&mut self, heap: &mut Heap) -> Result<Searched, Fault> {
        loop {
            let value = match self.place {
                Place::Function(function) => return Ok(Searched::Function(function)),
                _ if self.links_followed == MAX_CHAIN_LENGTH => return Err(Fault::Loop),
                Place::Class(class) => {
                    self.links_followed += 1;
                    return Ok(Searched::NativeClass(class));
                }
                Place::Value(value) => value,
            };
            self.links_followed += 1;
            self.receiver = value;
            if let Some(table) = value.as_table() {
                return Ok(Searched::Table(table));
            }
            if !self.enter_native(heap, value) && !self.follow_metatable(heap, value) {
                return Err(Fault::NotIndexable(value));
            }
        }
    }

    /// Heads for a native object's peer or setter, if `value` has the one that is wanted.
    fn enter_native(&mut self, heap: &mut Heap, value: Value) -> bool {
        let Some((userdata, class)) = value.as_userdata().zip(heap.native_class(value)) else {
            return false;
        };
        let peer = match (self.access, heap[userdata].peer) {
            (Access::Read, None) => return false,
            (Access::Read, Some(peer)) => peer,
            (Access::Write(_), peer) => {
                if let Some(setter) = heap.setter(class, self.key) {
                    self.go(Link::Property, Place::Function(setter));
                    return true;
                }
                peer.unwrap_or_else(|| heap.new_table())
            }
        };
        heap[userdata].peer = Some(peer);
        self.owners.push(value);
        self.go(Link::Peer, Place::Value(peer.into()));
        true
    }

    /// Heads for where the metatable of `value` leads, if it leads anywhere.
    fn follow_metatable(&mut self, heap: &Heap, value: Value) -> bool {
        let Some(metatable) = heap.metatable(value) else {
            return false;
        };
        if heap[metatable].is_native_class {
            self.go(Link::Class, Place::Class(metatable));
            return true;
        }
        let (meta, link) = match self.access {
            Access::Read => (Meta::Index, Link::Index(metatable)),
            Access::Write(_) => (Meta::NewIndex, Link::NewIndex(metatable)),
        };
        let Some(handler) = heap[metatable].get(meta).non_nil() else {
            return false;
        };
        self.go(
            link,
            if handler.is_function() { Place::Function(handler) } else { Place::Value(handler) },
        );
        true
    }

    /// After a miss at the end of a peer's chain, heads for its owner's class.
    fn return_to_owner(&mut self, heap: &Heap) -> bool {
        let Some(owner) = self.owners.pop() else {
            return false;
        };
        self.receiver = owner;
        self.follow_metatable(heap, owner)
    }

    /// Searches one place for a read. Gives the value, or nothing if there is somewhere else to go.
    fn read(&mut self, heap: &Heap, table: TableRef, is_class: bool) -> Option<Value> {
        let skips_members = is_class && self.key.as_number().is_some();
        if let Some(value) = heap[table].get(self.key).non_nil().filter(|_| !skips_members) {
            return Some(value);
        }
        if !is_class {
            if self.follow_metatable(heap, table.into()) {
                return None;
            }
        } else if let Some(getter) = heap.accessor(table, Meta::Getters, self.key) {
            self.go(Link::Property, Place::Function(getter));
            return None;
        } else if let Some(base) = heap.base_class(table).filter(|_| reaches_bases(self.receiver)) {
            self.go(Link::Base, Place::Class(base));
            return None;
        }
        (!self.return_to_owner(heap)).then_some(Value::NIL)
    }
}

/// tolua searches a class's bases only for an object. So `cc.Sprite.setPosition` is nil, although
/// every sprite has that method from `cc.Node`.
pub(super) fn reaches_bases(receiver: Value) -> bool {
    receiver.as_table().is_none()
}

impl Heap {
    /// The native class that is `value`'s metatable, if that is one.
    #[inline]
    pub fn native_class(&self, value: Value) -> Option<TableRef> {
        self.metatable(value).filter(|&metatable| self[metatable].is_native_class)
    }

    #[inline(always)]
    pub(super) fn is_watched(&self, object: Value, key: Value) -> bool {
        object.as_userdata().is_some()
            && self.watched_key.is_some_and(|watched| key.as_string() == Some(watched))
    }

    #[inline(always)]
    pub fn base_class(&self, class: TableRef) -> Option<TableRef> {
        self[class].metatable().filter(|&base| self[base].is_native_class)
    }

    pub(super) fn accessor(&self, class: TableRef, kind: Meta, key: Value) -> Option<Value> {
        self[self[class].get(kind).as_table()?].get(key).non_nil()
    }

    pub(super) fn setter(&self, class: TableRef, key: Value) -> Option<Value> {
        let classes = std::iter::successors(Some(class), |&class| self.base_class(class));
        classes
            .take(MAX_CHAIN_LENGTH as usize)
            .find_map(|class| self.accessor(class, Meta::Setters, key))
    }
}

impl Machine {
    pub fn watch_key(&mut self, key: &str, watch: KeyWatch) {
        let key = self.heap.intern(key);
        self.heap.set_field(self.registry, "watched key", key);
        (self.heap.watched_key, self.key_watch) = (Some(key), Some(watch));
    }

    /// Makes a lookup the next step. It costs fuel only when it ends, as the shortcuts do.
    pub(super) fn begin_lookup(
        &mut self,
        object: Value,
        key: Value,
        access: Access,
        client: Client,
    ) {
        if let (Access::Read, Some(watch)) = (access, self.key_watch)
            && self.heap.is_watched(object, key)
        {
            watch(self, object);
        }
        let id = self.fuel_used;
        if self.events.is_some()
            && let Some(location) = self.level(None, 0).and_then(|level| level.location())
        {
            self.report(|| Event::LookupBegan { id, location, object, key, access });
        }
        self.next = Next::Hop(Box::new(Lookup {
            id,
            key,
            access,
            client,
            place: Place::Value(object),
            link: None,
            receiver: object,
            owners: Vec::new(),
            links_followed: 0,
        }));
    }

    pub(super) fn hop(&mut self, mut lookup: Box<Lookup>) -> Result<(), Throw> {
        let place =
            lookup.approach(&mut self.heap).map_err(|fault| self.lookup_error(&lookup, fault))?;
        let (id, link) = (lookup.id, lookup.link);
        let hop = |finding| Event::Hop { id, hop: Hop { place, link, finding } };
        let (table, is_class) = match place {
            Searched::Table(table) => (table, false),
            Searched::NativeClass(class) => (class, true),
            Searched::Function(function) => {
                self.report(|| hop(Finding::Called));
                return self.call_handler(function, lookup);
            }
        };
        let (finding, outcome) = match lookup.access {
            Access::Read => {
                let value = lookup.read(&self.heap, table, is_class);
                let onward = lookup.link.filter(|_| value.is_none());
                (
                    value.and_then(Value::non_nil).map_or(Finding::Miss { onward }, Finding::Found),
                    value,
                )
            }
            Access::Write(value) => {
                let finding = self.write(&mut lookup, table, is_class, value)?;
                let is_done = !matches!(finding, Finding::Miss { .. });
                (finding, is_done.then_some(value))
            }
        };
        self.report(|| hop(finding));
        match outcome {
            Some(value) => self.end_lookup(&lookup, value),
            None => self.next = Next::Hop(lookup),
        }
        Ok(())
    }

    fn write(
        &mut self,
        lookup: &mut Lookup,
        table: TableRef,
        is_class: bool,
        value: Value,
    ) -> Result<Finding, Throw> {
        let key = lookup.key;
        if !self.features().newindex_takes_any_key {
            self.check_key(key)?;
        }
        let finding = match self.heap[table].get(key).non_nil() {
            Some(old) => Finding::Replaced(old),
            None if !is_class && lookup.follow_metatable(&self.heap, table.into()) => {
                return Ok(Finding::Miss { onward: lookup.link });
            }
            None if self.events.is_none() || value.is_nil() => Finding::Added { shadows: None },
            None => Finding::Added { shadows: self.holder_above(lookup, table, is_class) },
        };
        self.check_key(key)?;
        self.heap.set(table, key, value);
        Ok(finding)
    }

    /// Where a read finds the key that a write is about to add to `table`, short of calling anything.
    fn holder_above(
        &mut self,
        write: &Lookup,
        table: TableRef,
        is_class: bool,
    ) -> Option<TableRef> {
        let place = if is_class { Place::Class(table) } else { Place::Value(table.into()) };
        let mut read = Lookup { access: Access::Read, place, ..write.clone() };
        loop {
            let (table, is_class) = match read.approach(&mut self.heap).ok()? {
                Searched::Table(table) => (table, false),
                Searched::NativeClass(class) => (class, true),
                Searched::Function(_) => return None,
            };
            if let Some(value) = read.read(&self.heap, table, is_class) {
                return value.non_nil().map(|_| table);
            }
        }
    }

    /// The key, unless no table can have it.
    pub(crate) fn check_key(&mut self, key: Value) -> Result<Value, Throw> {
        let problem = if key.is_nil() { "table index is nil" } else { "table index is NaN" };
        valid_key(key).ok_or_else(|| self.runtime_error(problem))
    }

    fn call_handler(&mut self, function: Value, lookup: Box<Lookup>) -> Result<(), Throw> {
        let (receiver, key, access, link) =
            (lookup.receiver, lookup.key, lookup.access, lookup.link);
        self.charge(HANDLER_FUEL);
        let (work, then) = match lookup.client {
            // With no native class to go on to, whatever the function returns is the answer.
            Client::Instruction { to, extra_fuel, .. } if lookup.owners.is_empty() => {
                self.charge(lookup.fuel() + extra_fuel as usize);
                (Work::Answer { id: lookup.id, access }, Then::Answer(to))
            }
            _ => (Work::Lookup(lookup), Then::Wake),
        };
        self.thread.waiting.push(Waiting { depth: self.thread.frames.len(), work });
        match (access, link) {
            (Access::Read, _) => self.call_above(function, &[receiver, key], then),
            (Access::Write(value), Some(Link::Property)) => {
                self.call_above(function, &[receiver, value], then)
            }
            (Access::Write(value), _) => self.call_above(function, &[receiver, key, value], then),
        }
    }

    /// Ends an instruction's lookup, whose function has returned `result`.
    pub(super) fn answer(&mut self, to: Option<Register>, result: Value) {
        if let Some(Waiting { work: Work::Answer { id, access }, .. }) = self.thread.waiting.pop() {
            let value = if let Access::Write(written) = access { written } else { result };
            self.report(|| Event::LookupEnded { id, value });
        }
        if let Some(to) = to {
            self.thread.set_register(to, result);
        }
    }

    /// Goes on with any other lookup whose function has returned `value`.
    pub(super) fn resume_lookup(&mut self, mut lookup: Box<Lookup>, value: Value) {
        let access = lookup.access;
        match access {
            Access::Read if value.is_nil() && lookup.return_to_owner(&self.heap) => {
                self.next = Next::Hop(lookup);
            }
            Access::Read => self.end_lookup(&lookup, value),
            Access::Write(written) => self.end_lookup(&lookup, written),
        }
    }

    fn end_lookup(&mut self, lookup: &Lookup, value: Value) {
        self.charge(lookup.fuel());
        self.report(|| Event::LookupEnded { id: lookup.id, value });
        self.next = match lookup.client {
            Client::Instruction { to, extra_fuel, .. } => {
                self.charge(extra_fuel as usize);
                if let Some(to) = to {
                    self.thread.set_register(to, value);
                }
                Next::Instruction
            }
            Client::Task(results) => {
                self.thread.top = results;
                self.thread.push(value);
                Next::Task { results, failed: false }
            }
        };
    }

    fn lookup_error(&mut self, lookup: &Lookup, fault: Fault) -> Throw {
        self.charge(lookup.links_followed as usize);
        match (fault, lookup.access, lookup.client) {
            (Fault::Loop, Access::Read, _) => self.runtime_error("loop in gettable"),
            (Fault::Loop, Access::Write(_), _) => self.runtime_error("loop in settable"),
            (Fault::NotIndexable(value), _, Client::Instruction { object, .. }) => {
                self.type_error("index", value, object.filter(|_| lookup.link.is_none()))
            }
            (Fault::NotIndexable(value), ..) => self.type_error("index", value, None),
        }
    }
}

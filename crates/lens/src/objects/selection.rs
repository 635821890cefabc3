//! What is worth a card, in order of importance, until there is no more room.
//!
//! The program's own objects are those made since its main file was loaded. They are found in the
//! heap itself, so a class that only a finished file's local held is there until it is collected.

use std::ops::Range;

use bindings::EngineHost;
use lua::{Heap, Machine, Meta, TableRef, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::closures::keeps_state;
use super::links::{arrows, slots};
use super::records::{ArrowKind, DiagramQuery, Fold};
use crate::calls::project_calls;
use crate::model::{ObjectModel, Sort, clip, is_written};

const MAX_CARDS: usize = 120;
/// How many globals are looked at. A framework alone defines about 1,000.
const MAX_GLOBALS: usize = 4_096;
/// How many instances of a class have cards, besides those in variables; and once it is unfolded.
const MAX_FOLDED_INSTANCES: usize = 2;
const MAX_UNFOLDED_INSTANCES: usize = 24;
/// How many tables with no metatable have cards, because a variable holds them.
const MAX_PLAIN_TABLES: usize = 6;
/// How many closures have cards, besides those that arrows lead to.
const MAX_CLOSURES: usize = 6;

pub struct Selection {
    /// Tables, userdata and closures, oldest first.
    pub things: Vec<Value>,
    pub variables: Vec<(String, Value)>,
    pub folds: Vec<Fold>,
    pub omitted: usize,
}

pub fn id(heap: &Heap, thing: impl Into<Value>) -> u32 {
    heap.serial(thing.into()).unwrap_or(0)
}

fn oldest_first<T: Copy + Into<Value>>(heap: &Heap, mut things: Vec<T>) -> Vec<T> {
    things.sort_by_key(|&thing| id(heap, thing));
    things
}

/// Whether a value is the userdata of an engine object that no longer exists.
pub fn is_freed(lua: &Machine, value: Value) -> bool {
    let objects = &lua.host::<EngineHost>().engine.objects;
    bindings::object_of(lua, value).is_some_and(|object| !objects.is_alive(object))
}

/// The objects of one class, each after its serial number.
type Family = Vec<(u32, Value)>;

struct Selector<'a> {
    heap: &'a Heap,
    objects: ObjectModel<'a>,
    first_serial: u32,
    framework_serials: &'a [Range<u32>],
    things: Vec<Value>,
    ids: FxHashSet<u32>,
    omitted: usize,
}

pub fn select(lua: &Machine, first_serial: u32, query: &DiagramQuery) -> Selection {
    let heap = &lua.heap;
    let mut selector = Selector {
        heap,
        objects: ObjectModel(lua),
        first_serial,
        framework_serials: runtime::framework::serials_made(lua),
        things: Vec::new(),
        ids: FxHashSet::default(),
        omitted: 0,
    };
    if let Some(selected) = selected(lua, query) {
        selector.admit(selected);
    }
    let mut variables = variables(lua);
    let is_closure = |value| keeps_state(ObjectModel(lua), value, Value::NIL);
    variables.retain(|&(_, it)| selector.is_programs(it) || is_freed(lua, it) || is_closure(it));
    let (closures, objects): (Vec<_>, Vec<_>) =
        variables.iter().map(|&(_, value)| value).partition(|it| it.is_function());
    selector.admit_held(objects.into_iter());
    selector.admit_closures(closures.into_iter());
    let folds = selector.admit_classes(query);
    if selector.things.is_empty() {
        selector.admit_peered();
    }
    if selector.things.is_empty() {
        selector.admit_closures(heap.closures().map(Value::from).filter(|&it| is_closure(it)));
    }
    Selection {
        things: oldest_first(heap, selector.things),
        variables,
        folds,
        omitted: selector.omitted,
    }
}

/// The selected table, or the userdata whose peer or engine object is selected.
fn selected(lua: &Machine, query: &DiagramQuery) -> Option<Value> {
    let heap = &lua.heap;
    query.table.or(query.node)?;
    let is_table = |table: Value| query.table == Some(id(heap, table));
    let is_node =
        |value| bindings::object_of(lua, value).is_some_and(|it| query.node == Some(it.serial()));
    let owner = heap.userdata().find(|&userdata| {
        is_node(userdata.into()) || heap[userdata].peer.is_some_and(|peer| is_table(peer.into()))
    });
    owner.map(Value::from).or_else(|| heap.tables().map(Value::from).find(|&table| is_table(table)))
}

/// The locals and upvalues of the project's running functions, and then the globals.
fn variables(lua: &Machine) -> Vec<(String, Value)> {
    let in_scope = project_calls(lua).flat_map(|call| {
        let closure = call.function().and_then(Value::as_closure);
        call.locals().chain(closure.into_iter().flat_map(|closure| lua.upvalues(closure)))
    });
    let globals = lua.heap[lua.globals()].pairs().take(MAX_GLOBALS);
    let globals = globals.filter_map(|(key, value)| Some((&lua.heap[key.as_string()?], value)));
    let named = in_scope.chain(globals).filter(|(name, _)| is_written(name));
    named.map(|(name, value)| (clip(name), value)).collect()
}

impl Selector<'_> {
    fn is_programs(&self, value: Value) -> bool {
        self.objects.own_table(value).is_some() && self.has_made(id(self.heap, value))
    }

    /// Whether the program made the object with this serial number.
    fn has_made(&self, serial: u32) -> bool {
        serial >= self.first_serial && !self.framework_serials.iter().any(|it| it.contains(&serial))
    }

    /// Gives a card to a thing and to all that its arrows lead to, and tells whether it has one.
    fn admit(&mut self, thing: Value) -> bool {
        let mut pending = vec![thing];
        while let Some(next) = pending.pop() {
            if self.things.len() < MAX_CARDS && self.ids.insert(id(self.heap, next)) {
                self.things.push(next);
                // A function may well have captured `string` or `cc`.
                let is_followed =
                    |&(kind, to): &_| kind != ArrowKind::Upvalue || self.is_programs(to);
                let ends = arrows(self.objects, next).into_iter().filter(is_followed);
                pending.extend(ends.map(|(_, to)| to));
            }
        }
        self.has(thing)
    }

    fn has(&self, thing: Value) -> bool {
        self.ids.contains(&id(self.heap, thing))
    }

    fn admit_held(&mut self, values: impl Iterator<Item = Value>) {
        let mut plain = 0;
        for value in values {
            let is_plain = value.as_table().is_some_and(|table| {
                self.heap[table].metatable().is_none() && !self.objects.is_class(value)
            });
            plain += usize::from(is_plain && !self.has(value));
            if !is_plain || plain <= MAX_PLAIN_TABLES {
                self.admit(value);
            }
        }
    }

    fn admit_closures(&mut self, closures: impl Iterator<Item = Value>) {
        for closure in closures.take(MAX_CLOSURES) {
            self.admit(closure);
        }
    }

    /// A program with no class of its own may still have given peers to the engine's objects.
    fn admit_peered(&mut self) {
        let heap = self.heap;
        let has_class = |peer: TableRef| heap[peer].metatable().is_some();
        let peered = heap.userdata().filter(|&it| heap[it].peer.is_some_and(has_class));
        let own: Vec<_> = peered.map(Value::from).filter(|&it| self.is_programs(it)).collect();
        for &object in own.iter().take(MAX_PLAIN_TABLES) {
            self.admit(object);
        }
    }

    /// Admits the program's classes, and a few instances of each. The rest are folded.
    fn admit_classes(&mut self, query: &DiagramQuery) -> Vec<Fold> {
        let heap = self.heap;
        let (classes, families) = self.classes_and_instances();
        for class in classes {
            self.omitted += usize::from(!self.admit(class.into()));
        }
        let mut folds = Vec::new();
        for (class, instances) in families {
            let unfolded = query.unfolded.contains(&id(heap, class));
            let room = if unfolded { MAX_UNFOLDED_INSTANCES } else { MAX_FOLDED_INSTANCES };
            for &(_, instance) in instances.iter().take(room) {
                self.admit(instance);
            }
            let count = instances.iter().filter(|(serial, _)| !self.ids.contains(serial)).count();
            if !self.has(class.into()) {
                self.omitted += count;
            } else if count > 0 {
                folds.push(Fold { class: id(heap, class), count });
            }
        }
        folds
    }

    /// The program's classes, and its objects by class. All are oldest first.
    fn classes_and_instances(&self) -> (Vec<TableRef>, Vec<(TableRef, Family)>) {
        let (heap, sort_of) = (self.heap, self.objects.sorter());
        let peers: FxHashSet<_> = heap.userdata().filter_map(|it| heap[it].peer).collect();
        let mut classes = Vec::new();
        let mut families = FxHashMap::<TableRef, Family>::default();
        for table in heap.tables() {
            let serial = id(heap, table);
            if !self.has_made(serial) || peers.contains(&table) {
                continue;
            }
            match sort_of(table) {
                Sort::Class => classes.push(table),
                Sort::ObjectOf(class) => {
                    families.entry(class).or_default().push((serial, table.into()));
                }
                Sort::Plain => {}
            }
        }
        for object in heap.userdata().map(Value::from) {
            if let Some(class) = self.objects.class_of(object) {
                families.entry(class).or_default().push((id(heap, object), object));
            }
        }

        let mut families = Vec::from_iter(families);
        families.retain(|&(it, _)| self.is_programs(it.into()) && gives_behaviour(heap, it));
        for (_, family) in &mut families {
            family.sort_unstable_by_key(|&(serial, _)| serial);
        }
        families.sort_unstable_by_key(|(_, family)| family[0].0);
        (oldest_first(heap, classes), families)
    }
}

/// A metatable that only makes a table weak does not make it an object.
fn gives_behaviour(heap: &Heap, class: TableRef) -> bool {
    let mode = Value::from(Meta::Mode);
    heap[class].metatable().is_some() || slots(heap, class).any(|(_, key, _)| key != mode)
}

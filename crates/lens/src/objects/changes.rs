//! What a step changed: the difference between two diagrams in a row.

use lua::{Heap, Machine, TableRef, Value};
use project::Language;
use runtime::{Moment, World};
use rustc_hash::FxHashMap;

use super::diagram::draw;
use super::links::{arrows, slots};
use super::records::{ArrowKind, Diagram, DiagramQuery};
use super::selection::{id, select};
use crate::model::{Names, ObjectModel};

/// What a thing held. Its values may since have been collected, so they are only ever compared.
struct Record {
    /// The bits of each key, and of its value.
    fields: FxHashMap<u64, u64>,
    upvalues: Vec<u64>,
    /// The keys that are strings or numbers, as they are shown.
    names: Vec<(Value, String)>,
    arrows: Vec<(ArrowKind, u32)>,
}

/// The things that had cards at one moment.
pub(super) struct Snapshot {
    moment: Moment,
    objects_made: u32,
    records: FxHashMap<u32, Record>,
}

/// Draws diagrams, and remembers enough of each to mark the changes in the next.
#[derive(Default)]
pub struct ObjectWatch {
    series: Option<u32>,
    before: Option<Snapshot>,
    latest: Option<Snapshot>,
}

impl ObjectWatch {
    /// The diagram of this moment. It only reads the world.
    pub fn diagram(&mut self, world: &World, query: &DiagramQuery, language: Language) -> Diagram {
        let selection = select(world.lua(), world.first_serial(), query);
        let snapshot = Snapshot::take(world.lua(), world.moment(), &selection.things);
        let previous = self.latest.replace(snapshot);
        if query.series.is_none() || query.series != self.series {
            (self.series, self.before) = (query.series, None);
        } else if previous.as_ref().is_some_and(|it| it.moment != world.moment()) {
            self.before = previous;
        }
        draw(world.lua(), selection, query, self.before.as_ref(), language)
    }
}

impl Snapshot {
    fn take(lua: &Machine, moment: Moment, things: &[Value]) -> Self {
        let heap = &lua.heap;
        let record = |thing: Value| {
            let fields = || thing.as_table().into_iter().flat_map(|table| slots(heap, table));
            let keys = fields().map(|(_, key, _)| key);
            let plain = keys.filter(|key| key.as_string().is_some() || key.as_number().is_some());
            let upvalues = thing.as_closure().into_iter().flat_map(|it| lua.upvalues(it));
            Record {
                fields: fields().map(|(_, key, value)| (key.to_bits(), value.to_bits())).collect(),
                upvalues: upvalues.map(|(_, value)| value.to_bits()).collect(),
                names: plain.map(|key| (key, Names(lua).key(key))).collect(),
                arrows: arrows(ObjectModel(lua), thing)
                    .into_iter()
                    .map(|(kind, to)| (kind, id(heap, to)))
                    .collect(),
            }
        };
        Self {
            moment,
            objects_made: heap.objects_made(),
            records: things.iter().map(|&thing| (id(heap, thing), record(thing))).collect(),
        }
    }

    pub fn is_new(&self, id: u32) -> bool {
        id > self.objects_made
    }

    pub fn has_other_value(&self, table: u32, key: Value, value: Value) -> bool {
        let held = |record: &Record| record.fields.get(&key.to_bits()).copied();
        self.records.get(&table).is_some_and(|record| held(record) != Some(value.to_bits()))
    }

    pub fn has_other_upvalue(&self, closure: u32, index: usize, value: Value) -> bool {
        let held = self.records.get(&closure).and_then(|record| record.upvalues.get(index));
        held.is_some_and(|&held| held != value.to_bits())
    }

    pub fn lacks_arrow(&self, from: u32, kind: ArrowKind, to: u32) -> bool {
        let record = self.records.get(&from);
        self.is_new(from) || record.is_some_and(|record| !record.arrows.contains(&(kind, to)))
    }

    /// The keys that a table had, and has no longer.
    pub fn keys_lost(&self, heap: &Heap, table: TableRef) -> impl Iterator<Item = String> {
        let names = self.records.get(&id(heap, table)).into_iter().flat_map(|it| &it.names);
        names.filter(move |(key, _)| heap[table].get(*key).is_nil()).map(|(_, name)| name.clone())
    }
}

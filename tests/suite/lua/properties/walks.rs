//! A walk must pass the very places that the machine's own lookup searches, and a peek must give
//! what the lookup gives, in any graph of tables, peers, native classes and `__index` functions.

use std::collections::BTreeSet;

use lua::{Event, Flavor, Hop, Link, Machine, Peek, Searched, Status, Value};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::lua::ours;

/// The graph's values are in this order: tables, native classes, userdata, and then the rest.
const TABLES: usize = 5;
const CLASSES: usize = 3;
const USERDATA: usize = 3;
const OBJECTS: usize = TABLES + CLASSES + USERDATA;
const VALUES: usize = OBJECTS + 4;

const FUNCTIONS: &[u8] = b"return function(object, key) return object[key] end, function() end";

#[derive(Clone, Copy, Debug)]
enum Change {
    Metatable { object: usize, table: usize },
    Peer { userdata: usize, table: usize },
    Index { table: usize, value: usize },
    Field { table: usize, key: usize, value: usize },
    Getter { class: usize },
}

fn change() -> impl Strategy<Value = Change> {
    let (any_table, class) = (0..TABLES + CLASSES, TABLES..TABLES + CLASSES);
    let userdata = TABLES + CLASSES..OBJECTS;
    let metatable = |(object, table)| Change::Metatable { object, table };
    prop_oneof![
        3 => (0..OBJECTS, any_table.clone()).prop_map(metatable),
        2 => (TABLES..OBJECTS, class.clone()).prop_map(metatable),
        2 => (userdata, 0..TABLES).prop_map(|(userdata, table)| Change::Peer { userdata, table }),
        4 => (0..TABLES, 0..VALUES).prop_map(|(table, value)| Change::Index { table, value }),
        2 => (any_table, 0..2usize, 0..VALUES)
            .prop_map(|(table, key, value)| Change::Field { table, key, value }),
        1 => class.prop_map(|class| Change::Getter { class }),
    ]
}

struct Graph {
    lua: Machine,
    values: Vec<Value>,
    /// A name and a number that tables may have, and then a name that none has.
    keys: [Value; 3],
    read: Value,
    gives_nil: Value,
}

impl Graph {
    fn new() -> Graph {
        let mut lua = ours::start(Flavor::Standard, "walks.lua", FUNCTIONS);
        assert!(matches!(lua.run(ours::AMPLE_FUEL), Status::Finished));
        let (read, gives_nil) = (lua.results()[0], lua.results()[1]);
        let mut values = Vec::new();
        for index in 0..TABLES + CLASSES {
            let table = lua.heap.new_table();
            lua.heap[table].is_native_class = index >= TABLES;
            values.push(table.into());
        }
        values.extend([(); USERDATA].map(|()| Value::from(lua.heap.new_userdata(None, 0))));
        values.extend([gives_nil, lua.string("text").into(), false.into(), 7.0.into()]);
        let keys = [lua.string("x").into(), 1.0.into(), lua.string("absent").into()];
        let kept = lua.heap.new_list(&[&values[..], &keys, &[read]].concat());
        lua.heap.set_field(lua.registry(), "graph", kept);
        Graph { lua, values, keys, read, gives_nil }
    }

    fn apply(&mut self, change: Change) {
        let (heap, values) = (&mut self.lua.heap, &self.values);
        let table_at = |index: usize| values[index].as_table().unwrap();
        match change {
            Change::Metatable { object, table } => {
                heap.set_metatable(values[object], Some(table_at(table)));
            }
            Change::Peer { userdata, table } => {
                heap[values[userdata].as_userdata().unwrap()].peer = Some(table_at(table));
            }
            Change::Index { table, value } => {
                heap.set_field(table_at(table), "__index", values[value]);
            }
            Change::Field { table, key, value } => {
                heap.set(table_at(table), self.keys[key], values[value]);
            }
            Change::Getter { class } => {
                let getters = heap.new_table();
                heap.set(getters, self.keys[0], self.gives_nil);
                heap.set_field(table_at(class), ".get", getters);
            }
        }
    }

    /// The hops of a real read, and its result unless it fails.
    fn look_up(&mut self, object: Value, key: Value) -> (Vec<Hop>, Option<Value>) {
        let mut hops = Vec::new();
        self.lua.start(self.read, &[object, key]);
        loop {
            let status = self.lua.step();
            hops.extend(self.lua.events().iter().filter_map(|event| match event {
                Event::Hop { hop, .. } => Some(*hop),
                _ => None,
            }));
            match status {
                Status::Paused => {}
                Status::Finished => return (hops, Some(self.lua.results()[0])),
                _ => return (hops, None),
            }
        }
    }
}

fn kind_of(link: Link) -> &'static str {
    match link {
        Link::Index(_) => "index",
        Link::Peer => "peer",
        Link::Class => "class",
        Link::Base => "base",
        Link::Property => "property",
        Link::NewIndex(_) | Link::Metatable(_) => unreachable!("no read follows these"),
    }
}

#[test]
fn a_walk_and_a_peek_agree_with_the_lookup() {
    let (mut runner, graphs) =
        (TestRunner::deterministic(), prop::collection::vec(change(), 0..40));
    let (blank, mut covered) = (Graph::new(), BTreeSet::new());
    for _ in 0..400 {
        let changes = graphs.new_tree(&mut runner).unwrap().current();
        let mut graph = Graph { lua: blank.lua.clone(), values: blank.values.clone(), ..blank };
        changes.iter().for_each(|&change| graph.apply(change));
        for (object, key) in blank.values.iter().flat_map(|&it| blank.keys.map(|key| (it, key))) {
            let walked: Vec<_> = graph.lua.heap.walk(object).collect();
            let peeked = graph.lua.heap.peek(object, key);
            let (hops, result) = graph.look_up(object, key);

            let searched: Vec<_> = hops.iter().map(|hop| hop.place).collect();
            if key == blank.keys[2] {
                assert_eq!(walked, searched, "{object:?} after {changes:?}");
            }
            let call = searched.iter().position(|it| matches!(it, Searched::Function(_)));
            let expected = match result.filter(|_| call.is_none()) {
                Some(value) => value.non_nil().map_or(Peek::Missing, Peek::Found),
                None => Peek::Unknown,
            };
            assert_eq!(peeked, expected, "{object:?}[{key:?}] after {changes:?}");

            covered.extend(hops.iter().filter_map(|hop| hop.link).map(kind_of));
            covered.extend(call.filter(|call| call + 1 < hops.len()).map(|_| "past a function"));
            covered.extend(result.is_none().then_some(if hops.len() > 30 {
                "ring"
            } else {
                "error"
            }));
        }
    }
    let kinds = ["base", "class", "error", "index", "past a function", "peer", "property", "ring"];
    assert_eq!(Vec::from_iter(covered), kinds);
}

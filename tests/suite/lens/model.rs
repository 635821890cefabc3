//! What the object model makes of classes that are built in different ways.

use lens::{ObjectModel, Sort};
use lua::{TableRef, Value};
use project::Dialect::{self, Cocos3, Plain, Quick3};

use super::Lens;

/// Runs a program, and asks about its globals.
fn examine(source: &str, dialect: Dialect, ask: impl Fn(ObjectModel)) {
    let mut lens = Lens::open(source, dialect);
    lens.play_to(0);
    assert_eq!(lens.printed(), [""; 0]);
    let objects = ObjectModel(lens.session.world().lua());
    assert_sorter_agrees(objects);
    ask(objects);
}

fn assert_sorter_agrees(objects: ObjectModel) {
    let (heap, sort_of) = (&objects.0.heap, objects.sorter());
    for table in heap.tables() {
        let expected = match heap[table].metatable().and(objects.class_of(table.into())) {
            _ if objects.is_class(table.into()) => Sort::Class,
            Some(class) => Sort::ObjectOf(class),
            None => Sort::Plain,
        };
        assert_eq!(sort_of(table), expected);
    }
}

fn tables(objects: ObjectModel, paths: &str) -> Vec<TableRef> {
    paths.split(' ').map(|path| objects.global(path).and_then(Value::as_table).unwrap()).collect()
}

fn assert_kinds(objects: ObjectModel, classes: &str, instances: &str, others: &str) {
    let groups = [(classes, (true, false)), (instances, (false, true)), (others, (false, false))];
    for (paths, expected) in groups {
        for path in paths.split(' ') {
            let value = objects.global(path).unwrap();
            assert_eq!((objects.is_class(value), objects.is_instance(value)), expected, "{path}");
        }
    }
}

#[test]
fn classes_are_told_from_instances_and_metatables_without_a_library() {
    let source = "Account = {} Account.__index = Account
        account = setmetatable({}, Account)
        Savings = setmetatable({ super = Account }, Account)
        Guarded = { __index = function() end, new = function() end }
        guarded = setmetatable({}, Guarded)
        link = { __index = Account }
        record = { class = Account, name = 'Ada' }";
    examine(source, Plain, |objects| {
        assert_kinds(objects, "Account Savings Guarded", "account guarded", "link record string");
    });
}

#[test]
fn a_copy_of_a_classs_fields_is_no_class() {
    let source = "Panel = class('Panel', function() return cc.Node:create() end)
        Shop = class('Shop', Panel)
        shop = Shop.new() shop:retain()
        peer = tolua.getpeer(shop)";
    examine(source, Quick3, |objects| {
        assert_kinds(objects, "Panel Shop cc.Node", "shop", "peer display");
        let shop = objects.global("shop").unwrap();
        assert_eq!(objects.ancestors(shop), tables(objects, "Shop Panel"));
        assert_eq!(objects.any_instance(tables(objects, "Shop")[0]), Some(shop));
    });
}

#[test]
fn several_parents_are_searched_in_order_and_each_once() {
    let source = "Root = class('Root') Left = class('Left', Root) Right = class('Right', Root)
        Both = class('Both', Left, Right)
        Root.side, Right.side = 'root', 'right'
        both = Both.new()
        side = both.side";
    examine(source, Cocos3, |objects| {
        let both = objects.global("both").unwrap();
        assert_eq!(objects.search_order(both), tables(objects, "both Both Left Root Right"));
        assert_eq!(objects.field(both, "side"), objects.global("side"));
    });
}

#[test]
fn a_table_can_inherit_the_engines_members() {
    let source = "t = setmetatable({}, { __index = cc.Node }) found = t.setTag";
    examine(source, Cocos3, |objects| {
        let found = objects.global("found").unwrap();
        assert_eq!(objects.global("t.setTag"), Some(found));
    });
}

#[test]
fn a_ring_of_parents_ends() {
    let source = "a, b = {}, {}
        setmetatable(a, { __index = b }) setmetatable(b, { __index = function() end })
        b.__supers, b.super = { a, b }, a";
    examine(source, Plain, |objects| {
        let a = objects.global("a").unwrap();
        assert_eq!(objects.search_order(a), tables(objects, "a b"));
        assert_eq!(objects.ancestors(a), tables(objects, "b"));
    });
}

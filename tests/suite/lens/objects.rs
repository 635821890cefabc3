//! The Objects pane's diagram.

use lens::objects::{Diagram, DiagramQuery, ObjectCard};
use lens::time::Command::{Step, StepBack};
use project::Dialect::{self, Cocos3, Plain, Quick3};
use project::Language;

use super::Lens;

fn finished(source: &str, dialect: Dialect) -> Diagram {
    let mut lens = Lens::open(source, dialect);
    lens.play_to(0);
    assert_eq!(lens.printed(), [""; 0]);
    lens.session.objects(&DiagramQuery::default(), Language::En)
}

/// A card's name without its number, and its kind.
fn title(card: &ObjectCard) -> String {
    format!("{} {:?}", card.name.split(" #").next().unwrap(), card.kind)
}

fn arrows(diagram: &Diagram) -> Vec<String> {
    let end = |id| title(diagram.cards.iter().find(|card| card.id == id).unwrap());
    let arrows = diagram.arrows.iter();
    arrows.map(|it| format!("{} -{:?}-> {}", end(it.from), it.kind, end(it.to))).collect()
}

fn fields(diagram: &Diagram, wanted: &str) -> Vec<String> {
    let card = diagram.cards.iter().find(|card| title(card) == wanted);
    let fields =
        card.unwrap_or_else(|| panic!("no {wanted} in {:#?}", arrows(diagram))).fields.iter();
    fields
        .map(|field| {
            let source = field.source.as_ref().map_or(String::new(), |it| format!(" {it}"));
            let shadowed = if field.is_shadowed { " shadowed" } else { "" };
            format!("{} {:?}{source}{shadowed}", field.key, field.origin)
        })
        .collect()
}

#[test]
fn a_lua_class_chains() {
    let diagram = finished(
        r#"local Actor = class("Actor")
        Actor.hp, Actor.speed = 10, 1
        local Hero = class("Hero", Actor)
        local hero = Hero.new()
        hero.hp, hero.name = 10, "Ada""#,
        Quick3,
    );
    let expected = [
        "Hero Class -Metatable-> Hero’s metatable Metatable",
        "Hero’s metatable Metatable -Index-> Actor Class",
        "Hero Instance -MetatableIndex-> Hero Class",
    ];
    assert_eq!(arrows(&diagram), expected);
    let hero = ["hp Shadows Actor", "name Own", "speed Inherited Actor", "ctor Inherited Actor"];
    assert_eq!(fields(&diagram, "Hero Instance"), hero);
    assert_eq!(
        fields(&diagram, "Actor Class"),
        ["hp Own shadowed", "speed Own", "ctor Own", "__index Own"]
    );
}

#[test]
fn a_native_class_copies() {
    let diagram = finished(
        r#"local Panel = class("Panel", function() return cc.Node:create() end)
        function Panel:open() end
        local Shop = class("Shop", Panel)
        function Panel:late() end
        Shop.new().gold = 3"#,
        Quick3,
    );
    let expected = [
        "cc.Node Native -Base-> cc.Ref Native",
        "Shop Class -Copied-> Panel Class",
        "Shop Userdata -Peer-> Shop Peer",
        "Shop Userdata -Metatable-> cc.Node Native",
        "Shop Peer -Copied-> Shop Class",
    ];
    assert_eq!(arrows(&diagram), expected);
    assert_eq!(fields(&diagram, "Shop Peer"), ["gold Own", "ctor Copied Shop", "open Copied Shop"]);
}

#[test]
fn a_stock_class_chains_from_the_peer() {
    let diagram = finished(r#"class("Shop", cc.Node):create()"#, Cocos3);
    let arrows = arrows(&diagram);
    for arrow in ["Shop Peer -Metatable-> Shop Metatable", "Shop Metatable -Index-> Shop Class"] {
        assert!(arrows.iter().any(|it| it == arrow), "{arrows:#?}");
    }
}

#[test]
fn hand_written_classes_need_no_library() {
    let diagram = finished(
        "Account = { balance = 0 }
        Account.__index = Account
        setmetatable({ owner = 'Ada' }, Account)
        setmetatable({}, { __mode = 'k' })",
        Plain,
    );
    assert_eq!(arrows(&diagram), ["Account Instance -MetatableIndex-> Account Class"]);
    assert_eq!(fields(&diagram, "Account Instance"), ["owner Own", "balance Inherited Account"]);
}

#[test]
fn a_class_may_keep_its_name_in_a_field() {
    let diagram = finished(
        "local Fruit = { name = 'Fruit', methods = {} }
        Fruit.methods.__index = Fruit.methods
        setmetatable({ class = Fruit }, Fruit.methods)",
        Plain,
    );
    let expected = [
        "Fruit Instance -MetatableIndex-> Fruit.methods Class",
        "Fruit Instance -Class-> Fruit Class",
    ];
    assert_eq!(arrows(&diagram), expected);
}

#[test]
fn a_variable_shows_the_freed_object_that_it_still_holds() {
    let diagram = finished("node = cc.Node:create() node:release()", Quick3);
    let arrow = "cc.Node Freed -Metatable-> cc.Node Native".to_owned();
    assert!(arrows(&diagram).contains(&arrow), "{:?}", arrows(&diagram));
}

#[test]
fn each_step_marks_what_it_changed() {
    let mut lens = Lens::open(
        "local Base = { hp = 1, mp = 1 }\nlocal t = {}\nsetmetatable(t, Base)\nBase.hp = 2\nBase.mp = nil\nreturn",
        Plain,
    );
    let query = DiagramQuery { series: Some(1), ..DiagramQuery::default() };
    let mut changes = |command| {
        lens.go(command);
        // Asking again, as a click on the diagram does, keeps the marks.
        lens.session.objects(&query, Language::En);
        let diagram = lens.session.objects(&query, Language::En);
        let arrows =
            diagram.arrows.iter().filter(|it| it.is_changed).map(|it| format!("{:?}", it.kind));
        let cards = diagram.cards.iter().flat_map(|card| {
            let written = card.fields.iter().filter(|it| it.is_changed).map(|it| it.key.clone());
            let removed = card.removed.iter().map(|key| format!("no {key}"));
            written.chain(removed).chain(card.is_new.then(|| format!("new {}", card.name)))
        });
        arrows.chain(cards).collect::<Vec<_>>().join(", ")
    };
    let seen = [Step, Step, Step, Step, Step, Step, StepBack].map(&mut changes);
    assert_eq!(seen, ["", "new Base", "new t", "Metatable", "hp", "no mp", "mp"]);
}

#[test]
fn a_hundred_thousand_instances_fold_into_one_card() {
    let mut lens = Lens::open(
        "Dot = {} Dot.__index = Dot
        local dots = {} Dot.all = dots
        for index = 1, 100000 do dots[index] = setmetatable({}, Dot) end",
        Plain,
    );
    lens.play_to(0);
    let diagram = lens.session.objects(&DiagramQuery::default(), Language::En);
    assert_eq!((diagram.cards.len(), diagram.folds[0].count), (3, 99_998));

    let class = diagram.folds[0].class;
    let query = DiagramQuery {
        unfolded: vec![class],
        table: Some(class + 5000),
        ..DiagramQuery::default()
    };
    let diagram = lens.session.objects(&query, Language::En);
    assert_eq!((diagram.cards.len(), diagram.folds[0].count), (26, 99_975));
    assert_eq!(diagram.cards.last().unwrap().id, class + 5000);
}

#[test]
fn endless_classes_and_loops_stop_at_the_limit_and_run_no_metamethod() {
    let diagram = finished(
        "local a, b = {}, {}
        setmetatable(a, { __index = b, __tostring = print })
        setmetatable(b, { __index = a })
        kept = { a, b }
        for index = 1, 1000 do
            local class = setmetatable({}, { __index = print })
            class.__index, kept[index + 2] = class, class
        end",
        Plain,
    );
    assert_eq!(diagram.cards.len(), 120);
    assert!(diagram.omitted > 900);
}

//! What the Lookup pane is given, step by step.

use lens::lookup::LookupKind;
use lens::time::Command::{NextLookup, Step, StepBack};
use project::Dialect::{Plain, Quick3};
use project::Language;

use super::Lens;

const HERO: &str = r#"local Actor = class("Actor")
Actor.hp = 10
function Actor:attack(target, times) print("attack") end
local Hero = class("Hero", Actor)
local hero = Hero.new()
hero:attack("slime")
hero.hp = 3
"#;

#[test]
fn stepping_starts_at_the_top_of_the_main_file() {
    let mut lens = Lens::open(HERO, Quick3);
    lens.play_to(5);
    assert_eq!(lens.mark(Step), r#"local Actor = class("Actor")"#);
    assert_eq!(lens.mark(Step), "Actor.hp = 10");
    assert!(lens.printed().is_empty());
}

#[test]
fn each_step_shows_one_more_hop_and_each_step_back_one_fewer() {
    let mut lens = Lens::open(HERO, Quick3);
    assert_eq!(lens.mark(NextLookup), "hero:attack");
    assert_eq!(lens.hops(), ["Hero #1 Miss"]);
    lens.go(Step);
    lens.go(Step);
    assert_eq!(lens.hops(), ["Hero #1 Miss", "Hero Miss", "Actor Found"]);
    lens.go(StepBack);
    assert_eq!(lens.hops(), ["Hero #1 Miss", "Hero Miss"]);
}

#[test]
fn a_nameless_table_is_not_explained_as_self() {
    let mut lens = Lens::open("local t = {} function t:f() print(self) end t.f({})", Plain);
    let call = (0..8).find_map(|_| lens.go(Step).call).unwrap();
    assert!(call.bindings[0].argument.as_ref().unwrap().starts_with("table #"), "{call:?}");
}

#[test]
fn a_call_shows_which_argument_met_which_parameter() {
    let mut lens = Lens::open(HERO, Quick3);
    let call =
        [NextLookup, Step, Step, Step].map(|command| lens.go(command).call)[3].clone().unwrap();
    let pairs: Vec<_> =
        call.bindings.iter().map(|it| (it.parameter.as_deref(), it.argument.as_deref())).collect();
    assert_eq!(
        pairs,
        [
            (Some("self"), Some("Hero #1")),
            (Some("target"), Some("\"slime\"")),
            (Some("times"), None)
        ]
    );
}

#[test]
fn a_write_shows_the_field_that_it_shadows() {
    let mut lens = Lens::open(HERO, Quick3);
    lens.go(NextLookup);
    let lookup = lens.go(NextLookup).lookup.unwrap();
    assert_eq!(lens.hops(), ["Hero #1 Written"]);
    assert_eq!(lookup.shadowed.unwrap().name, "Actor");
    assert_eq!(lens.printed(), ["attack"]);
    lens.go(StepBack);
    assert!(lens.printed().is_empty());
}

#[test]
fn an_index_function_is_stepped_through_while_its_lookup_waits() {
    let source = "local t = setmetatable({}, { __index = function(_, key)\nreturn key .. '!'\nend })\nlocal x = t.a";
    let mut lens = Lens::open(source, Plain);
    lens.go(NextLookup);
    lens.go(Step);
    assert_eq!(lens.hops(), ["t Miss", "main.lua:1 Called"]);
    assert_eq!(lens.mark(Step), "return key .. '!'");
    assert_eq!(lens.hops().len(), 2);
    assert_eq!(lens.go(Step).lookup.unwrap().result.unwrap(), "\"a!\"");
}

#[test]
fn an_operator_looks_in_each_operands_own_metatable_only() {
    let source = r#"local Vector = class("Vector")
function Vector.__add() return 0 end
local Velocity = class("Velocity", Vector)
local sum = Velocity.new() + Vector.new()"#;
    let mut lens = Lens::open(source, Quick3);
    assert_eq!(lens.go(NextLookup).lookup.unwrap().kind, LookupKind::Metamethod);
    assert_eq!(lens.hops(), ["Velocity Miss", "Vector Found"]);
}

#[test]
fn a_node_is_searched_from_its_peer_through_native_classes() {
    let mut lens = Lens::open("local scene = display.newScene()\nscene:getTag()", Quick3);
    let lookup =
        [NextLookup, Step, Step].map(|command| lens.go(command).lookup)[2].clone().unwrap();
    assert_eq!(lookup.hops[0].card.role, lens::Role::Peer);
    assert_eq!(lens.exits(), ["native class", "base class"]);
    assert_eq!(lookup.hops[2].card.name, "cc.Node");
}

#[test]
fn the_framework_is_entered_only_on_request() {
    let mut lens = Lens::open(HERO, Quick3);
    lens.go(Step);
    lens.enters_framework = true;
    let place = lens.go(Step).place.unwrap();
    assert!(place.framework && place.file.ends_with("class.lua"), "{place:?}");
}

#[test]
fn stepping_stops_at_an_error() {
    let mut lens = Lens::open("local t = {}\nt:absent()\nprint('never')", Plain);
    assert_eq!([Step, Step, Step].map(|command| lens.mark(command))[2], "t:absent()");
    assert_eq!(lens.printed(), ["main.lua:2: attempt to call method 'absent' (a nil value)"]);
    assert_eq!(lens.go(Step).notice.unwrap(), "The program has ended.");
}

#[test]
fn places_count_as_an_editor_does_after_chinese_emoji_and_crlf() {
    let mut lens = Lens::open("\u{FEFF}-- 元表 🌙\r\nlocal a = 1", Plain);
    let place = lens.go(Step).place.unwrap();
    assert_eq!((place.line, place.from, place.to), (2, 9, 20));
}

#[test]
fn hops_are_told_in_chinese_too() {
    let mut lens = Lens::open(HERO, Quick3);
    lens.go(NextLookup);
    assert!(lens.session.view(Language::Zh).lookup.unwrap().hops[0].sentence.contains("元表"));
}

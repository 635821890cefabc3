//! The whole picture of a lookup: its metatables, the insides of its functions, and the stage.

use engine::display::Item;
use lens::lookup::{InnerLookupView, LookupView, Sample};
use lens::time::Command::{Moment, NextLookup, Step, StepBack};
use project::Dialect::{self, Cocos3, Plain, Quick3};
use project::Language;

use super::Lens;

/// Steps to the end of the first lookup that is written as `expression`.
pub fn finish(source: &str, dialect: Dialect, expression: &str) -> (Lens, LookupView) {
    let mut lens = Lens::open(source, dialect);
    let is_it = |it: &LookupView| it.expression == expression && it.result.is_some();
    let lookup = (0..400).find_map(|_| lens.go(Step).lookup.filter(is_it));
    (lens, lookup.expect("the lookup ends"))
}

fn outline(lookups: &[InnerLookupView]) -> String {
    let lookups = lookups.iter().map(|lookup| {
        let hops = lookup.hops.iter().map(|hop| match &hop.inner[..] {
            [] => format!("{} {:?}", hop.name, hop.outcome),
            inner => format!("({})", outline(inner)),
        });
        hops.collect::<Vec<_>>().join(" > ")
    });
    lookups.collect::<Vec<_>>().join("; ")
}

fn inside(lookup: &LookupView) -> String {
    outline(&lookup.hops.last().unwrap().inner)
}

const CHAIN: &str = r#"Actor = { hp = 1 }
Actor.__index = Actor
Hero = setmetatable({}, { __index = Actor })
Hero.__index = Hero
local hero = setmetatable({}, Hero)
local mana = hero.mana"#;

#[test]
fn each_miss_shows_the_metatable_and_the_field_that_led_on() {
    let (lens, lookup) = finish(CHAIN, Plain, "hero.mana");
    assert_eq!(
        lens.exits(),
        ["Hero: __index = Hero", "Hero’s metatable: __index = Actor", "no metatable"]
    );
    assert!(lookup.hops[1].card.fields.is_empty(), "Hero's own __index plays no part there");
    assert!(lookup.sentence.contains("has no metatable"), "{}", lookup.sentence);
    assert!(lookup.sentence.contains("own __index does not count"), "{}", lookup.sentence);
}

#[test]
fn a_miss_is_final_when_the_metatable_has_no_index() {
    let source = "Dog = {}\nrex = setmetatable({}, { __index = setmetatable({}, Dog) })\nx = rex.a";
    let (lens, lookup) = finish(source, Plain, "rex.a");
    assert_eq!(lens.exits()[1], "Dog: __index = nil");
    assert!(lookup.sentence.contains("its metatable has no __index"), "{}", lookup.sentence);
}

#[test]
fn a_string_is_shown_with_the_metatable_that_answers_for_it() {
    let answer = Lens::open("", Plain).session.ask("('a').upper", None, Language::En);
    assert_eq!(answer.lookup.unwrap().start.unwrap().name, "\"a\"");
}

const PARENTS: &str = r#"Base = {}
Flyer = setmetatable({}, { __index = Base })
Swimmer = { swim = true }
local parents = { Flyer, Swimmer }
duck = setmetatable({}, { __index = function(_, key)
    for i = 1, #parents do
        local value = parents[i][key]
        if value then return value end
    end
end })
local swim = duck.swim"#;

#[test]
fn the_lookups_of_an_index_function_are_nested_under_its_hop() {
    let (_, lookup) = finish(PARENTS, Plain, "duck.swim");
    assert_eq!(inside(&lookup), "Flyer Miss > Base Miss; Swimmer Found");
    assert_eq!(lookup.hops[1].card.fields[0].key, "parents");
}

#[test]
fn a_nested_lookup_is_stepped_a_hop_at_a_time_within_the_outer_one() {
    let mut lens = Lens::open(PARENTS, Plain);
    lens.go(NextLookup);
    assert_eq!(lens.mark(NextLookup), "parents[i][key]");
    let mut go = |command| lens.go(command).lookup.unwrap();
    let second = go(Step);
    assert_eq!((&*second.expression, &*inside(&second)), ("duck.swim", "Flyer Miss > Base Miss"));
    assert!(second.sentence.contains("not in Base"), "{}", second.sentence);
    assert_eq!(go(Step).sentence, "The function has tried Flyer, and found no “swim”.");
    go(StepBack);
    assert_eq!(inside(&go(StepBack)), "Flyer Miss");
}

#[test]
fn the_stock_class_shows_its_parents_without_adding_a_step() {
    let source = r#"local A, B, C = class("A"), class("B"), class("C")
C.hp = 1
local Both = class("Both", A, class("Inner", B, C))
local hp = Both.hp"#;
    let mut lens = Lens::open(source, Cocos3);
    let lookup = [NextLookup, Step, Step].map(|command| lens.go(command).lookup)[2].clone();
    assert_eq!(inside(&lookup.unwrap()), "A Miss; Inner Miss > (B Miss; C Found)");
}

#[test]
fn a_proxy_shows_where_its_write_went() {
    let source = r#"store, log = {}, {}
proxy = setmetatable({}, { __newindex = function(t, key, value)
    log.last = key
    store["old_" .. key] = rawget(t, key)
    rawset(t, key, value)
end })
proxy.hp = 3"#;
    let (_, lookup) = finish(source, Plain, "proxy.hp");
    assert_eq!(inside(&lookup), "proxy Miss; store Written; proxy Written");
    assert_eq!(lookup.hops[1].inner[1].other_key.as_deref(), Some("old_hp"));
}

#[test]
fn a_table_that_has_been_collected_is_not_mistaken_for_another() {
    let source = r#"t = setmetatable({}, { __index = function(_, key)
    local function try() return ({})[key] end
    try()
    collectgarbage()
    other = {}
end })
x = t.a"#;
    assert!(!inside(&finish(source, Plain, "t.a").1).contains("other"));
}

#[test]
fn the_sample_is_the_most_telling_lookup_and_leads_to_its_first_hop() {
    let source = format!("{CHAIN}\nlocal hp = hero.hp\nlocal again = hero.hp");
    let mut lens = Lens::open(&source, Plain);
    lens.play_to(1);
    let sample = Sample::find(lens.session.playback(), Language::En).unwrap();
    assert_eq!((sample.lookup.hops.len(), sample.place.unwrap().line), (3, 7));
    assert_eq!(lens.mark(Moment(sample.moment)), "hero.hp");
    assert_eq!(lens.hops().len(), 1);
}

#[test]
fn a_step_paints_the_nodes_made_so_far() {
    let source = r#"local scene = cc.Scene:create()
local layer = cc.LayerColor:create(cc.c4b(255, 0, 0, 255))
scene:addChild(layer)
return scene"#;
    let mut lens = Lens::open(source, Cocos3);
    let mut before = |line| {
        lens.break_at(line);
        lens.play_to(1);
        let items = lens.session.display_list().unwrap().items;
        let drawn = items.iter().position(|item| matches!(item, Item::Draw(_)));
        let is_faint = drawn.map(|at| at > 0 && matches!(items[at - 1], Item::Fade(_)));
        (lens.view().unstaged.map(|it| (it.has_scene, it.loose_nodes)), is_faint)
    };
    assert_eq!(before(1), (None, None));
    assert_eq!(before(3), (Some((true, 1)), Some(true)));
    assert_eq!(before(4), (Some((true, 0)), Some(false)));
}

#[test]
fn play_paints_no_node_that_is_off_the_stage() {
    let mut lens = Lens::open("display.newColorLayer(cc.c4b(255, 0, 0, 255))", Quick3);
    lens.play_to(0);
    assert!(lens.session.display_list().unwrap().items.is_empty());
}

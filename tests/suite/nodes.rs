//! The Nodes and Lifecycle panes.

use engine::{Input, TouchPhase};
use lens::hints::Hints;
use lens::nodes::{LanesRequest, NodeRow, OfferOutcome, Scope, TreeRequest};
use project::Language;
use project::{Dialect, File, Project};
use runtime::MAX_LANES;
use runtime::{Progress, Setup, World, files_of};

fn start(source: &str, dialect: Dialect) -> World {
    let main = File { path: "main.lua".to_owned(), bytes: source.into() };
    let project = Project::snippet(main, dialect);
    World::new(&project, files_of(&project), &Setup::headless(&Hints))
}

fn play(world: &mut World, inputs: &[Input]) {
    world.begin_frame(inputs);
    assert_eq!(world.run(u64::MAX), Progress::BetweenFrames);
    let error = world.console().errors.entries().next();
    assert_eq!(error.map(|error| &error.text), None);
}

/// The world after the main file, which has a `scene` to add to, and one frame.
fn showing(source: &str) -> World {
    let mut world =
        start(&format!("local scene = display.newScene() {source} return scene"), Dialect::Quick3);
    play(&mut world, &[]);
    play(&mut world, &[]);
    world
}

fn scope(world: &World) -> Scope<'_> {
    Scope::new(world, Language::En)
}

/// Each row as its indented class and caption.
fn rows(world: &World, request: &TreeRequest) -> Vec<String> {
    let describe = |row| match row {
        NodeRow::Node { name, depth, caption, given_name, .. } => {
            let caption = caption.or(given_name);
            format!("{}{} {}", " ".repeat(depth), name.class, caption.unwrap_or_default())
        }
        NodeRow::More { count, .. } => format!("{count} more"),
    };
    let rows = scope(world).tree(request).rows.into_iter();
    rows.map(|row| describe(row).trim_end().to_owned()).collect()
}

fn serial_of(world: &World, name: &str) -> u32 {
    let engine = world.engine().unwrap();
    engine.objects.nodes().find(|&id| engine.get(id).unwrap().name == name).unwrap().serial()
}

/// The labels of the first lane of a class, without the serial numbers in them.
fn story(world: &World, class: &str) -> String {
    let request = LanesRequest { filter: class.to_owned(), ..LanesRequest::default() };
    let marks = scope(world).lanes(&request).lanes.remove(0).marks;
    Vec::from_iter(marks.iter().map(|mark| mark.label.split(" #").next().unwrap())).join(", ")
}

const HERO: &str = "local Hero = class('Hero', function() return cc.Node:create() end)";

#[test]
fn the_tree_has_the_scene_and_then_what_is_off_the_stage() {
    let world = showing(&format!(
        "{HERO} Hero.new():addTo(scene):addChild(display.newTTFLabel({{ text = 'hi' }}))
        cc.Node:create():setName('kept'):retain()
        cc.Node:create():setName('lost')"
    ));
    let expected = ["cc.Scene", " cc.Camera", " Hero", "  cc.Label hi", "cc.Node kept"];
    assert_eq!(rows(&world, &TreeRequest::default()), expected);
}

#[test]
fn a_huge_tree_shows_a_part_that_has_the_selected_node() {
    let world = showing(
        "local parent = scene
        for depth = 1, 500 do parent = display.newNode():addTo(parent) end
        for index = 1, 1000 do display.newNode():addTo(parent):setName('leaf' .. index) end",
    );
    let selected = Some(serial_of(&world, "leaf777"));
    let rows = rows(&world, &TreeRequest { selected, ..TreeRequest::default() });
    assert!(rows.len() < 100);
    assert!(rows.iter().any(|row| row.ends_with("leaf777")));
    assert!(rows.contains(&"750 more".to_owned()) && rows.contains(&"200 more".to_owned()));
}

#[test]
fn details_account_for_references_and_callbacks() {
    let world = showing(
        "local node = display.newNode():addTo(scene):setName('it'):pos(3, 4.5)
        node:retain():runAction(cc.DelayTime:create(2))
        node:addNodeEventListener(cc.NODE_TOUCH_EVENT, handler(node, function() end))
        require('framework.scheduler').scheduleGlobal(function() return node end, 0.5)",
    );
    let details = scope(&world).details(serial_of(&world, "it")).unwrap();
    assert_eq!((details.references, details.facts[1].value.as_str()), (3, "3, 4.5"));
    assert!(details.holders[0].starts_with("cc.Scene #"));
    assert_eq!(details.holders[1..], ["the action manager", "retain(), or another object"]);
    let (listener, timer) = (&details.listeners[0], &details.timers[0]);
    assert_eq!(
        (listener.text.as_str(), listener.place.as_ref().unwrap().line),
        ("cc.NODE_TOUCH_EVENT", 3)
    );
    assert!(timer.text.starts_with("global timer, every 0.5 s"));
    assert!(details.actions[0].text.ends_with("0 of 2 s"));
}

#[test]
fn picking_and_outlines_agree_on_where_a_node_is() {
    let world = showing(
        "display.newSprite('coin.png', 480, 160):addTo(scene):setName('coin'):setTouchEnabled(true)
        display.newLayer():addTo(scene):setName('glass')",
    );
    let (scope, coin) = (scope(&world), serial_of(&world, "coin"));
    assert_eq!(scope.pick(0.5, 0.75), Some(coin));
    assert_eq!(scope.pick(0.1, 0.1), Some(serial_of(&world, "glass")));
    let outline = scope.outline(coin).unwrap();
    assert_eq!((outline.anchor, outline.content[0]), ((0.5, 0.75), (448.0 / 960.0, 0.8)));
    assert_eq!(outline.touch_area, Some(outline.content));
}

#[test]
fn a_touch_is_explained_for_each_node_in_turn() {
    let mut world = showing(
        "local function pad(wants)
            local node = display.newNode():size(100, 100):addTo(scene):setTouchEnabled(true)
            node:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() return wants end)
            return node
        end
        pad(true)
        pad(false)
        pad(true):setTouchSwallowEnabled(false)
        pad(true):addNodeEventListener(cc.NODE_TOUCH_CAPTURE_EVENT, function() end)
        pad(true):setTouchEnabled(false)
        pad(true):size(0, 0)
        pad(true):hide()
        pad(true):pos(300, 0)
        scene:addChild(cc.Menu:create())",
    );
    play(&mut world, &[Input::Touch { phase: TouchPhase::Down, id: 0, x: 5.0, y: 5.0 }]);
    let touch = scope(&world).touch().unwrap();
    let expected = [
        (OfferOutcome::Passed, "did not claim"),
        (OfferOutcome::Passed, "outside its touch area"),
        (OfferOutcome::Passed, "is hidden"),
        (OfferOutcome::Passed, "no touch area"),
        (OfferOutcome::Passed, "not enabled"),
        (OfferOutcome::Passed, "capture listener"),
        (OfferOutcome::Took, "does not swallow"),
        (OfferOutcome::Swallowed, "all the same"),
        (OfferOutcome::NotReached, "already been swallowed"),
    ];
    assert_eq!((touch.frame, touch.offers.len()), (2, expected.len()));
    for (offer, (outcome, words)) in touch.offers.iter().zip(expected) {
        assert!(offer.outcome == outcome && offer.sentence.contains(words), "{offer:?}");
    }
}

#[test]
fn a_lane_runs_from_create_to_freed() {
    let mut world =
        showing(&format!("{HERO} Hero.new():addTo(scene):runAction(cc.RemoveSelf:create())"));
    play(&mut world, &[]);
    // The action manager holds on to the node that it is stepping until that step is over.
    let expected = "create, autorelease, ctor, retain · cc.Scene, added, retain · actions, enter, \
        release · pool, exit, cleanup, removed, release · cc.Scene, release · actions, freed";
    assert_eq!(story(&world, "hero"), expected);
}

#[test]
fn every_dialects_ctor_comes_after_the_autorelease() {
    for dialect in [Dialect::Quick2, Dialect::Quick3, Dialect::Cocos3] {
        let mut world = start(&format!("{HERO} Hero.new():retain()"), dialect);
        play(&mut world, &[]);
        assert_eq!(story(&world, "Hero"), "create, autorelease, ctor, retain · script");
    }
}

#[test]
fn a_mark_leads_to_the_step_that_made_it() {
    let source = "local node = cc.Node:create()\nnode:retain()\nnode:release()";
    let mut world = start(source, Dialect::Quick3);
    let mut again = world.clone();
    play(&mut world, &[]);
    let lane = scope(&world).lanes(&LanesRequest::default()).lanes.remove(0);
    let retain = &lane.marks[2];
    while again.moment() < retain.moment {
        again.step();
    }
    assert_eq!(retain.place.as_ref().unwrap().line, 2);
    assert_eq!(scope(&again).details(lane.name.serial).unwrap().references, 2);
}

#[test]
fn the_story_stays_small() {
    let world = showing(
        "for _ = 1, 100 do scene:retain():release() end
        for _ = 1, 3000 do cc.Node:create():release() end",
    );
    let view = scope(&world).lanes(&LanesRequest::default());
    assert_eq!(world.monitor().journal.lanes().count(), MAX_LANES);
    assert_eq!(view.unrecorded, 3002 - MAX_LANES);
    let marks = &view.lanes[0].marks;
    assert_eq!(marks.len() + marks.iter().map(|mark| mark.skipped).sum::<usize>(), 206);
}

#[test]
fn looking_at_nodes_costs_the_program_nothing() {
    let mut watched = showing("display.newLayer():addTo(scene):setName('it')");
    let mut alone = watched.clone();
    let scope = scope(&watched);
    scope.tree(&TreeRequest::default());
    scope.outline(serial_of(&watched, "it"));
    scope.pick(0.5, 0.5);
    play(&mut watched, &[]);
    play(&mut alone, &[]);
    assert_eq!(watched.moment(), alone.moment());
}

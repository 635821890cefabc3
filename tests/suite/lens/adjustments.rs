//! Changing a node by changing the code. Each program has a `scene`, and the node is in `it`.

use lens::adjust::{Adjustment, AdjustmentView, Wish};
use lens::changes::{Property, Scalar};
use lens::time::Command;
use project::{Dialect, Language};

use super::Lens;
use super::diagnoses::{playing, subject};

const NODE: &str = "local it = display.newNode():addTo(scene)\n";

fn adjust(lens: &Lens, wish: Wish) -> AdjustmentView {
    let playback = lens.session.playback();
    let mut adjustment = Adjustment::new(playback, subject(lens), wish).unwrap();
    loop {
        adjustment.work(playback);
        if let Some(view) = adjustment.view(playback, Language::En) {
            return view;
        }
    }
}

/// The sources here are ASCII.
fn edited(lens: &Lens, view: &AdjustmentView) -> String {
    let mut source = lens.source.clone();
    for (place, text) in view.changes.iter().rev() {
        source.replace_range(place.from as usize..place.to as usize, text);
    }
    source
}

/// Each case is code that follows `prelude`, what that becomes, and some words of the answer.
fn check(dialect: Dialect, prelude: &str, wish: &Wish, cases: &[(&str, &str, &str)]) {
    let mut wrong = String::new();
    for (before, after, words) in cases {
        let lens = playing(dialect, &format!("{prelude}{before}"));
        let view = adjust(&lens, wish.clone());
        let source = edited(&lens, &view);
        let after = if after.is_empty() { before } else { after };
        if source != lens.source.replacen(before, after, 1) || !view.text.contains(words) {
            wrong += &format!("\n{source}\nis not {after}, or lacks \"{words}\":\n{}\n", view.text);
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

fn by(x: f32, y: f32) -> Wish {
    Wish::Move { x, y }
}

fn set(property: Property, values: &[Option<Scalar>]) -> Wish {
    Wish::Set { property, values: values.to_vec() }
}

fn number(number: f64) -> Option<Scalar> {
    Some(Scalar::Number(number))
}

#[test]
fn a_move_rewrites_the_literals_that_the_position_is_a_sum_of() {
    let cases = [
        ("it:pos(100, 100)", "it:pos(125, 40)", "x: “100” → “125” (main.lua:2). y: “100” → “40”"),
        ("it:pos(0, 0)", "it:pos(25, -60)", ""),
        ("it:setPosition(cc.p(10, 20))", "it:setPosition(cc.p(35, -40))", ""),
        ("it:setPosition({ y = 70, x = 70 })", "it:setPosition({ y = 10, x = 95 })", ""),
        ("local x = 5 it:pos(x, 100)", "local x = 30 it:pos(x, 40)", ""),
        ("it:pos(-5, -0.5)", "it:pos(20, -60.5)", ""),
        ("it:pos(-25, 0x40)", "it:pos(0, 4)", ""),
        (
            "it:pos(display.cx + 40, display.cy + 40)",
            "it:pos(display.cx + 65, display.cy - 20)",
            "",
        ),
        ("it:pos(display.cx-10, 5 + display.cy)", "it:pos(display.cx+15, -55 + display.cy)", ""),
        (
            "it:pos(display.cx - -5, 9 - display.cy)",
            "it:pos(display.cx - -30, -51 - display.cy)",
            "",
        ),
        ("it:pos(2 * 50 + 1, 90 - (20 + 3))", "it:pos(2 * 50 + 26, 90 - (20 + 63))", ""),
        ("it:pos(7 + 2 * 50, -(8))", "it:pos(32 + 2 * 50, -(68))", ""),
        ("local gap = 30 it:pos(-gap, 1)", "local gap = 5 it:pos(-gap, -59)", ""),
        (
            "local gap = 30 it:pos(display.cx - gap, display.cy + 1 + display.cy)",
            "local gap = 5 it:pos(display.cx - gap, display.cy - 59 + display.cy)",
            "",
        ),
        ("X = 3 it.y = 3 it:pos(X, it.y)", "X = 28 it.y = -57 it:pos(X, it.y)", ""),
        (
            "local function put(...) it:pos(...) end put(unpack({ 1, 2 }))",
            "local function put(...) it:pos(...) end put(unpack({ 26, -58 }))",
            "",
        ),
        ("it:moveTo(0.1, 30, 30)", "it:moveTo(0.1, 55, -30)", ""),
        ("it:pos(1, 2) it:pos(1, 3)", "it:pos(1, 2) it:pos(26, -57)", ""),
        ("it:setPositionY(1) it:setPositionX(1)", "it:setPositionY(-59) it:setPositionX(26)", ""),
        (
            "it:pos(1, 2) it:pos(it:getPositionX() + 3, math.floor(4))",
            "it:pos(1, 2) it:pos(it:getPositionX() + 28, math.floor(-56))",
            "",
        ),
        (
            "it:performWithDelay(function() it:pos(8, 9) end, 0.1)",
            "it:performWithDelay(function() it:pos(33, -51) end, 0.1)",
            "",
        ),
    ];
    check(Dialect::Quick3, NODE, &by(25.0, -60.0), &cases);
}

#[test]
fn each_dialect_has_its_points_followed() {
    let sprite = "local it = display.newSprite('coin.png', 10, 20):addTo(scene)";
    check(Dialect::Quick3, "", &by(1.0, 2.0), &[(sprite, &sprite.replace("10, 20", "11, 22"), "")]);
    let cases = [
        ("it:setPosition(ccp(10, 10))", "it:setPosition(ccp(11, 12))", ""),
        ("it:setPosition(CCPoint(10, 20))", "it:setPosition(CCPoint(11, 22))", ""),
    ];
    check(Dialect::Quick2, NODE, &by(1.0, 2.0), &cases);
    check(Dialect::Cocos3, NODE, &by(1.0, 2.0), &[("it:move(10, 20)", "it:move(11, 22)", "")]);
}

#[test]
fn a_move_is_turned_and_scaled_into_the_parent() {
    let prelude =
        "local box = display.newNode():addTo(scene) local it = display.newNode():addTo(box)\n";
    // A quarter turn clockwise points the parent's y to the right, and its x down.
    let cases = [
        ("box:scale(2) it:pos(10, 10)", "box:scale(2) it:pos(30, 20)", ""),
        ("box:rotation(90) it:pos(10, 10)", "box:rotation(90) it:pos(-10, 50)", ""),
        ("box:scale(16) it:pos(10, 10)", "box:scale(16) it:pos(12.5, 11.3)", ""),
        ("box:setScaleX(-1) it:pos(10, 10)", "box:setScaleX(-1) it:pos(-30, 30)", ""),
        ("box:scale(0) it:pos(10, 10)", "", "That changes nothing."),
    ];
    check(Dialect::Quick3, prelude, &by(40.0, 20.0), &cases);
}

#[test]
fn a_literal_that_many_nodes_share_moves_them_all_and_says_so() {
    let row =
        "local it for i = 1, 5 do it = display.newNode():pos(100 + i * 60, 7):addTo(scene) end";
    let steps = "local it, x = nil, 100 for i = 1, 3 do x = x + 60 it = display.newNode():pos(x, 7):addTo(scene) end";
    let cases = [
        (row, &*row.replace("100", "130"), "4 other nodes change with it."),
        // The step of the loop is met first, but counts three times.
        (steps, &*steps.replace("100", "130"), "2 other nodes change with it."),
    ];
    check(Dialect::Quick3, "", &by(30.0, 0.0), &cases);
}

#[test]
fn a_value_that_is_no_sum_with_a_literal_is_left_and_its_source_named() {
    let cases = [
        ("it:pos(display.cx, 5)", "it:pos(display.cx, 15)", "x: from “display.cx” (main.lua:2)"),
        ("it:center()", "", "position: from “it:center()”"),
        (
            "local i = 3 it:pos(i * 60, display.width / 2)",
            "",
            "“i * 60” (main.lua:2). y: from “display.width / 2” (main.lua:2). Only a literal",
        ),
        ("local x = math.random(9) it:pos(x, x)", "", "“math.random(9)”"),
        (
            "it:show()",
            "",
            "no line has set it since “display.newNode()” (main.lua:1) made the node",
        ),
        ("it:moveTo(5, 300, 300)", "", "the cc.MoveTo that “it:moveTo(5, 300, 300)”"),
        (
            "local x = 0 it:schedule(function() x = x + 5 it:pos(x, x) end, 0.01)",
            "",
            "changing that would not give this value",
        ),
    ];
    check(Dialect::Quick3, NODE, &by(20.0, 10.0), &cases);
    let twice = [("local n = 50 it:pos(n, n)", "", "x: from “50” (main.lua:2), but changing")];
    check(Dialect::Quick3, NODE, &by(10.0, 0.0), &twice);
}

#[test]
fn other_properties_are_set_through_their_literals() {
    let label = "local it = cc.Label:createWithSystemFont('Hi', 'Arial', 20):addTo(scene)\n";
    let text = |text: &str| Some(Scalar::Text(text.into()));
    let cases = [
        (set(Property::Scale, &[number(0.3)]), "it:scale(1)", "it:scale(0.3)"),
        (set(Property::Scale, &[None, number(4.0)]), "it:setScale(2, 3)", "it:setScale(2, 4)"),
        (set(Property::Rotation, &[number(-45.0)]), "it:rotation(10)", "it:rotation(-45)"),
        (set(Property::Opacity, &[number(9.0)]), "it:opacity(255)", "it:opacity(9)"),
        (set(Property::Z, &[number(2.0)]), "it:zorder(1)", "it:zorder(2)"),
        (
            set(Property::Anchor, &[number(0.1), None]),
            "it:setAnchorPoint(cc.p(0.7, 0.7))",
            "it:setAnchorPoint(cc.p(0.1, 0.7))",
        ),
        (
            set(Property::Color, &[None, number(1.0), None]),
            "it:setColor(cc.c3b(9, 9, 9))",
            "it:setColor(cc.c3b(9, 1, 9))",
        ),
        (
            set(Property::Visible, &[Some(Scalar::Boolean(true))]),
            "it:setVisible(false)",
            "it:setVisible(true)",
        ),
        (
            set(Property::Text, &[text("a \"b\"\\\n1")]),
            "it:setString(\"x\")",
            r#"it:setString("a \"b\"\\\n1")"#,
        ),
    ];
    for (wish, before, after) in cases {
        check(Dialect::Quick3, label, &wish, &[(before, after, "")]);
    }
    let wish = set(Property::Text, &[text("It's 你")]);
    check(Dialect::Quick3, "", &wish, &[(label, &label.replace("Hi", "It\\'s 你"), "")]);
    check(Dialect::Quick3, label, &wish, &[("it:setString('n' .. 1)", "", "“'n' .. 1”")]);
}

#[test]
fn a_node_can_be_moved_from_a_step_inside_its_frame() {
    let source = "subject = display.newNode()\nsubject:pos(1, 2)\nprint(3)\nsubject:pos(5, 6)";
    let mut lens = Lens::open(source, Dialect::Quick3);
    while lens.mark(Command::Step) != "print(3)" {}
    let view = adjust(&lens, by(10.0, 0.0));
    assert_eq!(edited(&lens, &view), source.replace("(1, 2)", "(11, 2)"));
}

#[test]
fn an_edit_that_would_bring_in_an_endless_loop_is_not_made() {
    let source = "local x = 4 it:pos(x, 0) while x > 4 do end";
    check(Dialect::Quick3, NODE, &by(1.0, 0.0), &[(source, "", "would not give this value")]);
}

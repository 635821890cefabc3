//! From a node to its code, and from a line or a point of the stage to a node.

use lens::changes::Property;
use lens::nodes::{NodeRow, Scope, SetterSearch, TreeRequest};
use project::{Dialect, Language};

use super::Lens;
use super::diagnoses::{playing, subject};

fn scope(lens: &Lens) -> Scope<'_> {
    Scope::new(lens.session.world(), Language::En)
}

#[test]
fn a_row_has_its_holder_its_name_its_picture_and_its_line() {
    let lens = playing(
        Dialect::Quick3,
        "local Coin = class('Coin', function() local node = display.newSprite('coin.png') return node end)
        local first = Coin.new():addTo(scene)
        first:setName('gold')
        local frame = cc.SpriteFrame:create('coin.png', cc.rect(0, 0, 8, 8))
        cc.SpriteFrameCache:getInstance():addSpriteFrame(frame, 'corner.png')
        local second = display.newSprite('#corner.png'):addTo(scene)
        first.twin = second",
    );
    let rows = scope(&lens).tree(&TreeRequest::default()).rows.into_iter().filter_map(|row| {
        let NodeRow::Node { variable, given_name, caption, making, .. } = row else { return None };
        Some(format!("{} {given_name:?} {} {}", variable?, caption?, making?.1))
    });
    let expected = ["first Some(\"gold\") coin.png 1", ".twin None corner.png 6"];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}

#[test]
fn each_property_has_the_line_that_last_set_it_even_to_the_same_value() {
    let lens = playing(
        Dialect::Quick3,
        "local it = display.newSprite('coin.png'):addTo(scene)
        it:pos(5, 5)
        it:pos(5, 5)
        it:scale(1)
        it:fadeOut(9)",
    );
    let playback = lens.session.playback();
    let properties = [
        Property::Image,
        Property::Position,
        Property::Scale,
        Property::Opacity,
        Property::Rotation,
    ];
    let mut search = SetterSearch::new(playback, subject(&lens), properties.into()).unwrap();
    while !search.view().is_done {
        search.work(playback);
    }
    let lines = search.view().lines.into_iter().map(|(_, place)| place.map(|it| it.line));
    assert_eq!(lines.collect::<Vec<_>>(), [Some(1), Some(3), Some(4), Some(5), None]);
}

#[test]
fn a_line_outlines_what_it_made_itself_or_through_a_function() {
    let lens = playing(
        Dialect::Quick3,
        "local function coin() local it = display.newSprite('coin.png', 480, 320) return it end
        for i = 1, 3 do coin():addTo(scene) end
        coin():addTo(scene):hide()
        local box = cc.LayerColor:create(
            cc.c4b(1, 2, 3, 4),
            480, 320):addTo(scene)
        pcall(function()
            local idle = 1
            coin():addTo(scene)
        end)",
    );
    let made = |line| scope(&lens).made_by("main.lua", line);
    assert_eq!([1, 2, 3, 4, 5, 8, 9, 99].map(|line| made(line).len()), [4, 3, 0, 1, 1, 0, 1, 0]);
    assert_eq!(made(5), [[(0.0, 1.0), (0.5, 1.0), (0.5, 0.5), (0.0, 0.5)]]);
}

#[test]
fn a_drag_takes_a_whole_button_or_the_selected_node_behind_it() {
    let lens = playing(
        Dialect::Quick3,
        "behind = display.newSprite('coin.png', 480, 320):addTo(scene)
        local it = cc.ui.UIPushButton.new('button.png'):pos(480, 320)
        it:addTo(scene)",
    );
    let (scope, button) = (scope(&lens), subject(&lens));
    assert_ne!(scope.pick(0.5, 0.5), Some(button));
    assert_eq!(scope.grab(0.5, 0.5, 0), Some(button));
    let lua = lens.session.world().lua();
    let behind =
        bindings::object_of(lua, lua.heap.field(lua.globals(), "behind")).unwrap().serial();
    assert_eq!(scope.grab(0.5, 0.5, behind), Some(behind));
    assert_eq!(scope.grab(0.1, 0.1, behind), None);
}

#[test]
fn a_drag_of_an_item_takes_its_menu_if_only_that_was_placed() {
    let lens = playing(
        Dialect::Cocos3,
        "local item = cc.MenuItemImage:create('coin.png', 'coin.png')
        local it = cc.Menu:create(item):move(240, 160):addTo(scene)",
    );
    assert_eq!(scope(&lens).grab(0.25, 0.75, 0), Some(subject(&lens)));
    assert_eq!(scope(&lens).grab(0.5, 0.5, 0), None);
}

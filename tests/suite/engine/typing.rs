use engine::nodes::ccui::{MAX_TYPED_CHARS, TextField};
use engine::{Input, TouchPhase};
use runtime::LogKind;

use super::Stage;

const BOX: &str = "
    box = ccui.EditBox:create({ width = 200, height = 60 }, 'panel.png'):setPosition(100, 30)
    scene:addChild(box)";

fn tap(x: f32) -> [Input; 2] {
    [TouchPhase::Down, TouchPhase::Up].map(|phase| Input::Touch { phase, id: 0, x, y: 30.0 })
}

fn text(text: &str) -> [Input; 1] {
    [Input::Text { text: text.into() }]
}

#[test]
fn an_edit_box_hears_typing_between_a_tap_on_it_and_one_elsewhere() {
    let mut stage = Stage::showing(&format!(
        "{BOX} box:setMaxLength(2):registerScriptEditBoxHandler(function(name) print(name, box:getText()) end)"
    ));
    stage.frame(&text("too early"));
    stage.frame(&tap(100.0));
    stage.frame(&text("月亮船"));
    let view = TextField::view(&stage.host().engine).unwrap();
    assert_eq!((view.text.as_str(), view.bounds), ("月亮", (5.0, 0.0, 190.0, 60.0)));
    stage.frame(&tap(500.0));
    assert_eq!(stage.printed(), ["began\t", "changed\t月亮", "ended\t月亮", "return\t月亮"]);
    assert_eq!(TextField::view(&stage.host().engine), None);
}

#[test]
fn a_text_field_numbers_its_events() {
    let mut stage = Stage::showing(
        "field = ccui.TextField:create('name', 'Arial', 20):setPosition(100, 30)
        field:addEventListener(function(_, event) print(event, field:getString()) end)
        scene:addChild(field)",
    );
    stage.frame(&tap(100.0));
    stage.frame(&text("ab"));
    stage.frame(&text("a"));
    stage.frame(&[Input::EndText]);
    assert_eq!(stage.printed(), ["0\t", "2\tab", "3\ta", "1\ta"]);
}

#[test]
fn typing_has_a_limit() {
    let mut stage = Stage::showing(BOX);
    stage.frame(&tap(100.0));
    stage.frame(&text(&"a".repeat(MAX_TYPED_CHARS + 1)));
    assert_eq!(TextField::view(&stage.host().engine).unwrap().text.len(), MAX_TYPED_CHARS);
    assert_eq!(stage.entries(LogKind::Warning), ["a text field holds at most 10000 characters"]);
}

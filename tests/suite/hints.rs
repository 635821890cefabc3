//! The hints that come from a file's text, and the edits that hints offer.

use moonlens::lens::{ConsoleEntry, Headless, RunOptions};
use moonlens::project::{Dialect, File, Project};

fn project(source: &str) -> Project {
    Project::snippet(File::new("main.lua", source.as_bytes().to_vec()), Dialect::Quick3)
}

fn console(project: &Project) -> Vec<ConsoleEntry> {
    let options = RunOptions { frames: 3, ..RunOptions::default() };
    Headless::new(project, options).unwrap().flat_map(|output| output.console).collect()
}

fn code_of(source: &str) -> Option<&'static str> {
    console(&project(source)).iter().find_map(|entry| Some(entry.hint.as_ref()?.code))
}

/// Makes the edit of the source's hint, and gives all that the console then says.
fn after_edit(source: &str, code: &str) -> Vec<String> {
    let hint = console(&project(source)).into_iter().find_map(|entry| entry.hint).unwrap();
    assert_eq!(hint.code, code);
    let edit = hint.edit.unwrap();
    let mut units: Vec<_> = source.encode_utf16().collect();
    for (place, text) in edit.changes.iter().rev() {
        units.splice(place.from as usize..place.to as usize, text.encode_utf16());
    }
    let mut edited = project(&String::from_utf16(&units).unwrap());
    edited
        .files
        .extend(edit.files.into_iter().map(|(path, text)| File::new(path, text.into_bytes())));
    console(&edited).into_iter().map(|entry| entry.text).collect()
}

#[test]
fn pasted_characters_are_replaced_outside_strings_and_comments() {
    let source = "print（“你好，世界”，'“as is”'） -- don’t\n\u{A0}print(1)";
    assert_eq!(after_edit(source, "pasted-character"), ["你好，世界\t“as is”", "1"]);
}

#[test]
fn newer_syntax_is_named() {
    for source in ["x = 9 // 2", "local x <close> = nil", "x = 1 << 4", "x = a & b"] {
        assert_eq!(code_of(source), Some("newer-lua"), "{source}");
    }
    assert_eq!(after_edit("local x <const> = 1 print(x)", "newer-lua"), ["1"]);
    assert_eq!(after_edit("print(table.unpack({ 1 }))", "newer-lua"), ["1"]);
}

#[test]
fn other_syntax_errors_get_no_hint() {
    for source in ["if a != b then end", "x = a && b", "x = = 1", "print(1", "x = 中"] {
        assert_eq!(code_of(source), None, "{source}");
    }
}

#[test]
fn fragments_are_completed() {
    let lines = "self:addChild(display.newNode())\nprint(self.__cname)";
    assert_eq!(after_edit(lines, "fragment"), ["MainScene"]);
    let files =
        "local Pet = { legs = 4 }\nreturn Pet\nlocal Pet = require(\"zoo.Pet\")\nprint(Pet.legs)";
    assert_eq!(after_edit(files, "fragment"), ["4"]);
    assert_eq!(after_edit("用法如下\nprint(1)", "fragment"), ["1"]);
    for excerpt in
        ["display.newNode():pos(x, y):addTo(self)", "function Node:copy() local newNode = 1 end"]
    {
        assert_eq!(code_of(excerpt), Some("fragment"), "{excerpt}");
    }
    assert_eq!(code_of("Node *node = Node::create();"), Some("fragment"));
}

#[test]
fn edits_mend_mistakes_with_classes() {
    const CAT: &str = "local Cat = class('Cat')\nfunction Cat:ctor(name)\nself.name = name\nend\nfunction Cat:say()\nprint(self.name)\nend\nlocal Kit = class('Kit', Cat)\n";
    for (mistake, code) in [
        ("local cat = Cat.new('Tom') cat.say()", "dot-call"),
        ("Cat:new('Tom'):say()", "colon-call"),
        ("Cat.new('Tom'):Say()", "misspelt-key"),
        (
            "function Kit:ctor(name)\nself.super:ctor(name)\nend\nlocal tom = Kit.new('Tom') Kit.new('Tab') tom:say()",
            "super-receiver",
        ),
        (
            "function Kit:ctor(name)\nself.super.ctor(self, name)\nend\nclass('Cub', Kit).new('Tom'):say()",
            "super-recursion",
        ),
        (
            "function Kit:ctor(name)\nend\nlocal kit = Kit.new('Tom') print(kit.name .. '')",
            "parent-ctor-skipped",
        ),
        (
            "local Toy = {}\nfunction Toy:say()\nprint('Tom')\nend\nsetmetatable({}, Toy):say()",
            "missing-index",
        ),
    ] {
        assert_eq!(after_edit(&format!("{CAT}{mistake}"), code), ["Tom"], "{code}");
    }
}

#[test]
fn an_edit_passes_self_once() {
    let source = "local A = class('A') function A:ctor(n) self.n = n end
local B = class('B', A) function B:ctor(n) B.super:ctor(self, n) end
print(B.new(3).n)";
    assert_eq!(after_edit(source, "super-receiver"), ["3"]);
}

#[test]
fn no_edit_guesses_at_a_parents_arguments() {
    let source = "local A = class('A') function A:ctor(hp) self.hp = hp end
local B = class('B', A) function B:ctor(life) self.x = life end
local b = B.new(3) print(b.hp + 1)";
    let hint = console(&project(source)).into_iter().find_map(|entry| entry.hint).unwrap();
    assert_eq!((hint.code, hint.edit.is_none()), ("parent-ctor-skipped", true));
}

#[test]
fn a_method_defined_with_a_dot_gets_its_colon() {
    let source = "local A = class('A')
function A.ctor(name) self.name = name end
print(A.new('Ann').name)";
    assert_eq!(after_edit(source, "dot-definition"), ["Ann"]);
}

#[test]
fn a_method_that_is_called_back_without_its_object_is_named() {
    let listening = |listener: &str, body: &str| {
        code_of(&format!(
            "local S = class('S', function() return display.newScene() end)
function S:ctor()
    self:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, {listener}) self:scheduleUpdate()
end
function S:tick() {body} end
return S"
        ))
    };
    assert_eq!(listening("self.tick", "self.count = 1"), Some("unbound-method"));
    assert_eq!(listening("handler(self, self.tick)", "self.absent.count = 1"), None);
}

#[test]
fn a_missing_module_is_asked_for_by_its_file() {
    for name in ["app.shop", "app/shop.lua"] {
        let entries = console(&project(&format!("require('{name}')")));
        let hint = entries.iter().find(|entry| entry.hint.is_some()).unwrap();
        assert!(hint.text.contains("as app/shop.lua,"), "{}", hint.text);
    }
}

//! The hints that come from a file's text, and the edits that hints offer.

use project::{Dialect, File};

use super::{Report, after_fix, project, project_in};

fn code_of(source: &str) -> Option<String> {
    Report::of(&project(source)).codes().first().map(|&code| code.to_owned())
}

fn after_edit(source: &str, code: &str) -> Vec<String> {
    after_fix(project(source), code)
}

#[test]
fn pasted_characters_are_replaced_outside_strings_and_comments() {
    let source = "print（“你好，世界”，'“as is”'） -- don’t\n\u{A0}print(1)";
    assert_eq!(after_edit(source, "pasted-character"), ["你好，世界\t“as is”", "1"]);
}

#[test]
fn newer_syntax_is_named() {
    for source in ["x = 9 // 2", "local x <close> = nil", "x = 1 << 4", "x = a & b"] {
        assert_eq!(code_of(source).as_deref(), Some("newer-lua"), "{source}");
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
        assert_eq!(code_of(excerpt).as_deref(), Some("fragment"), "{excerpt}");
    }
    assert_eq!(code_of("Node *node = Node::create();").as_deref(), Some("fragment"));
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
    let report = Report::of(&project(source));
    assert_eq!((report.codes(), report.label()), (vec!["parent-ctor-skipped"], None));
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
    assert_eq!(listening("self.tick", "self.count = 1").as_deref(), Some("unbound-method"));
    assert_eq!(listening("handler(self, self.tick)", "self.absent.count = 1"), None);
}

#[test]
fn a_missing_module_is_asked_for_by_its_file() {
    for name in ["app.shop", "app/shop.lua"] {
        let report = Report::of(&project(&format!("require('{name}')")));
        assert!(report.words().contains("as app/shop.lua,"), "{}", report.words());
    }
}

#[test]
fn a_module_that_was_never_required_is_required() {
    let later = "scheduler.performWithDelayGlobal(function() print('later') end, 0.1)";
    assert_eq!(after_edit(later, "module-not-required"), ["later"]);
    let engines = "print(scheduler:getTimeScale())";
    assert_eq!(after_edit(engines, "module-not-required"), ["1"]);
    let widget = "print(UILabel.new({ text = 'hi' }):getString())";
    assert_eq!(after_edit(widget, "module-not-required"), ["hi"]);

    for module in ["local Kite = { tail = 2 } return Kite", "Kite = { tail = 2 }"] {
        let mut toys = project("local kite = 1\nprint(Kite.tail)");
        toys.files.push(File::new("toys/Kite.lua", module));
        assert_eq!(after_fix(toys, "module-not-required"), ["2"], "{module}");
    }
}

#[test]
fn a_global_that_is_assigned_later_is_no_module() {
    let mut game = project("print(player.name)\nrequire('setup')");
    game.files.push(File::new("player.lua", "return {}"));
    game.files.push(File::new("setup.lua", "player = { name = 'Ann' }"));
    assert_eq!(Report::of(&game).codes(), [""; 0]);
}

#[test]
fn a_near_name_is_offered_only_if_its_value_could_serve() {
    assert_eq!(
        code_of("local function tally() end\nlocal function f() return taly.count end\nf()"),
        None
    );
    assert_eq!(after_edit("local tally = { count = 1 }\nprint(taly.count)", "misspelt-key"), ["1"]);
}

#[test]
fn pasted_characters_that_luajit_takes_for_letters_are_found() {
    assert_eq!(after_edit("print(“hello”)", "pasted-character"), ["hello"]);
    assert_eq!(after_edit("x = 1\n\u{A0}\u{A0}print(x)", "pasted-character"), ["1"]);
    assert_eq!(after_edit("print(1，2)", "pasted-character"), ["1\t2"]);
    assert_eq!(code_of("local 分数 = 1 --[[ [[ ，]] print(分数, '，')"), None);
}

#[test]
fn a_windows_path_gets_slashes() {
    assert_eq!(after_edit(r#"print("res\icons\a.png")"#, "bad-escape"), ["res/icons/a.png"]);
}

#[test]
fn a_chinese_name_in_plain_lua_leads_to_luajit() {
    let project = project_in(Dialect::Plain, "local 分数 = 3\nprint(分数)");
    assert_eq!(after_fix(project, "newer-lua"), ["3"]);
}

//! Excerpts in the shapes that blog posts print. In every dialect, following the buttons ends in a
//! picture or in a true next step.

use project::{File, Project};

use super::{DIALECTS, Report, follow, project, project_in};

/// A node class that needs arguments.
const SIGN: &str = r#"local Sign = class("Sign", function(options)
    return display.newTTFLabel(options)
end)

function Sign:ctor(options)
    self:setString(options.town .. " " .. options.miles)
end

return Sign
"#;

const SIGN_USAGE: &str = r#"    local sign = Sign.new({ town = "Oakby", miles = 3 })
    sign:align(display.CENTER, display.cx, display.cy):addTo(self)
"#;

/// A class that is no node.
const BELL: &str = r#"local Bell = class("Bell")

function Bell:ctor()
    cc(self):addComponent("components.behavior.EventProtocol"):exportMethods()
end

function Bell:ring()
    self:dispatchEvent({ name = "RUNG" })
end

return Bell
"#;

const BELL_USAGE: &str = r#"local bell = Bell.new()
local caption = cc.ui.UILabel.new({ text = "quiet" })
self:addChild(caption)
bell:addEventListener("RUNG", function()
    caption:setString("dong")
end)
bell:ring()"#;

fn assert_shows(excerpt: &str, labels: &[&str]) {
    for dialect in DIALECTS {
        let report = follow(&mut project_in(dialect, excerpt));
        assert_eq!(report.console(), [""; 0], "{dialect:?}: {excerpt}");
        assert_eq!(report.labels(), labels, "{dialect:?}: {excerpt}");
    }
}

fn assert_ends_with_step(excerpt: &str, words: &str) {
    for dialect in DIALECTS {
        let report = follow(&mut project_in(dialect, excerpt));
        assert!(report.words().contains(words), "{dialect:?}: {excerpt}\n{:?}", report.console());
    }
}

fn text_of(project: &Project, path: &str) -> String {
    String::from_utf8(project.file(path).unwrap().bytes.clone()).unwrap()
}

#[test]
fn a_class_with_its_usage_reaches_a_picture() {
    for between in ["", "\n", "\n这样使用\n\n", "\nThen use it in a scene:\n"] {
        assert_shows(&format!("{SIGN}{between}{SIGN_USAGE}"), &["Oakby 3"]);
    }
    assert_shows(&format!("{BELL}\n{BELL_USAGE}"), &["dong"]);
    assert_shows(&format!("\u{FEFF}{BELL}\n{BELL_USAGE}").replace('\n', "\r\n"), &["dong"]);
    assert_shows(&format!("{SIGN}{BELL}{SIGN_USAGE}{BELL_USAGE}"), &["Oakby 3", "dong"]);
}

#[test]
fn lines_from_a_method_reach_a_picture() {
    let lines = "local north = cc.ui.UILabel.new({ text = 'N' })\nnorth:pos(x, y):addTo(self)
local south = cc.ui.UILabel.new({ text = [[S\nS]] })\nsouth:pos(x1, y1):addTo(self)";
    assert_shows(lines, &["N", "S\nS"]);
    assert_shows("local title = display.newTTFLabel({ text = 'Inn' })\ntitle:center()", &["Inn"]);
}

#[test]
fn a_class_alone_is_told_what_it_needs() {
    assert_ends_with_step(SIGN, "called Sign.new() to show one, with no arguments");
    assert_ends_with_step(SIGN, "return Sign.new({ town = …, miles = … })");
    assert_ends_with_step(BELL, "only defines the class Bell");

    let node = "local Tray = class('Tray', function()\n    return display.newNode()\nend)\n";
    assert_ends_with_step(node, "The stage is black");
    let with = |methods: &str| format!("{node}{methods}\nreturn Tray");
    assert_ends_with_step(&with("function Tray:ctor(size) print(size * 2) end"), "no arguments");
    let later = "function Tray:ctor(cups)
    self.cups = cups
    self:runAction(cc.CallFunc:create(function() print(self.cups * 2) end))
end";
    assert_ends_with_step(&with(later), "no arguments");
}

#[test]
fn missing_arguments_are_not_blamed_for_other_errors() {
    for methods in [
        "function Tray:ctor(options)\nerror('broken')\nend",
        "function Tray:ctor() self:fill() end\nfunction Tray:fill(cups) print(#cups) end",
    ] {
        let source = format!("local Tray = class('Tray', display.newNode)\n{methods}\nreturn Tray");
        let report = Report::of(&project(&source));
        assert_eq!((report.list("errors").len(), report.codes()), (1, vec![]), "{methods}");
    }
}

#[test]
fn other_excerpts_end_in_a_true_next_step() {
    for (excerpt, words) in [
        (SIGN_USAGE, "Sign is not defined anywhere"),
        ("function Shelf:count()\n    return #self.books\nend", "Shelf is not defined anywhere"),
        ("for _, book in pairs(all_books) do end", "all_books is not defined anywhere"),
        ("local Atlas = class('Atlas', require('Book'))\nreturn Atlas", "no module Book"),
        ("function sortBooks(list)\n    table.sort(list)\nend", "such as sortBooks"),
        ("local pane = cc.ScrollView:create()\npane:setContainer(cc.Layer:create())", "is black"),
        ("local Book = class('Book')\nreturn Book\nlocal novel = Book.new()", "This makes novel"),
        ("void Shelf::clear()\n{\n    count = 0;\n}", "C++"),
        ("* @code\n* void Shelf::clear()\n* @endcode", "C++"),
        ("下面是书架的清空函数Shelf::clear()\nvoid Shelf::clear()\n{\n}", "C++"),
    ] {
        assert_ends_with_step(excerpt, words);
    }
    let flat: Vec<_> = BELL.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
    let damaged = format!("{}\n\nif loud then\n\nprint(1)", flat[..7].join("\n\n"));
    assert_ends_with_step(&damaged, "An end is missing");
}

#[test]
fn a_program_that_is_only_slow_to_show_something_gets_no_hint() {
    let source = "local Dawn = class('Dawn', function() return display.newScene() end)
function Dawn:ctor()
    self:performWithDelay(function() display.newSprite('star.png'):center():addTo(self) end, 0.9)
end
return Dawn";
    assert_eq!(Report::of(&project(source)).codes(), [""; 0]);
}

#[test]
fn pieces_go_to_the_files_that_their_comments_name() {
    let mut paste = project(
        "-- zoo/Yak.lua\nlocal M = { legs = 4 }\nreturn M
-- main.lua\nprint(require('zoo.Calf').legs)
-- zoo/Calf.lua\nreturn setmetatable({}, { __index = require('zoo.Yak') })",
    );
    assert_eq!(follow(&mut paste).console(), ["4"]);
    let paths: Vec<_> = paste.files.iter().map(|file| &file.path).collect();
    assert_eq!(paths, ["main.lua", "zoo/Yak.lua", "zoo/Calf.lua"]);
}

#[test]
fn a_piece_requires_the_earlier_ones_that_it_uses() {
    let mut paste = project(
        "local Yak = { legs = 4 }\nreturn Yak\nlocal Calf = { legs = Yak.legs }\nreturn Calf\nprint(Calf.legs)",
    );
    assert_eq!(follow(&mut paste).console(), ["4"]);
    assert_eq!(text_of(&paste, "main.lua"), "local Calf = require(\"Calf\")\n\nprint(Calf.legs)");
}

#[test]
fn a_split_overwrites_no_file() {
    for (usage, existing) in [
        ("print(Yak.legs)", "Yak.lua"),
        ("print(require('Yak').legs)", "Yak.lua"),
        ("print(Yak.legs)", "yak.lua"),
    ] {
        let mut paste = project(&format!("local Yak = {{ legs = 4 }}\nreturn Yak\n{usage}"));
        paste.files.push(File::new(existing, "return { legs = 'mine' }"));
        assert_eq!(follow(&mut paste).console(), ["4"], "{usage}");
        assert_eq!(text_of(&paste, existing), "return { legs = 'mine' }");
    }
    let mut own_name = project("local main = { legs = 4 }\nreturn main\nprint(main.legs)");
    assert_eq!(follow(&mut own_name).console(), ["4"]);
}

#[test]
fn a_surplus_end_is_not_taken_for_another_file() {
    let source = "local function f()\nend\nreturn f\nend\nprint(1)";
    assert_eq!(Report::of(&project(source)).codes(), [""; 0]);
}

//! An edit is offered only once it has helped on a copy of the run.

use super::{Report, after_fix, project};

const BARD: &str = "local Bard = class('Bard')
function Bard:ctor(name)
    self.name = name
end
function Bard:sing()
    print('la, ' .. self.name)
end
";

fn assert_has_no_fix(source: &str, code: &str) {
    let report = Report::of(&project(source));
    assert_eq!((report.codes(), report.label()), (vec![code], None), "{source}");
}

#[test]
fn a_method_that_needs_an_object_is_not_called_on_its_class() {
    let alone = format!("{BARD}Bard.sing()");
    assert_has_no_fix(&alone, "dot-call");
    assert!(Report::of(&project(&alone)).words().contains("Bard is the class"));
    // This one raises no error with a colon, but would print nil.
    assert_has_no_fix(&alone.replace("'la, ' .. ", ""), "dot-call");

    let beside_one = format!("{BARD}local ann = Bard.new('Ann')\nBard.sing()");
    assert_eq!(after_fix(project(&beside_one), "dot-call"), ["la, Ann"]);
}

#[test]
fn a_table_that_is_no_class_gets_its_colon() {
    let source =
        "local Game = {}\nfunction Game:init() self.score = 0 end\nGame.init()\nprint(Game.score)";
    assert_eq!(after_fix(project(source), "dot-call"), ["0"]);
}

#[test]
fn an_edit_that_fails_in_the_same_statement_is_not_offered() {
    let source =
        "local Choir = {}\nfunction Choir:sing()\nprint('la, ' .. self.name)\nend\nChoir.sing()";
    assert_has_no_fix(source, "dot-call");
}

#[test]
fn a_parent_is_named_through_the_class_in_a_chain_of_three() {
    let source = format!(
        "{BARD}local Skald = class('Skald', Bard)
function Skald:ctor(name) self.super.ctor(name) end
local Elder = class('Elder', Skald)
function Elder:ctor(name) Elder.super.ctor(self, name) end
Elder.new('Eir'):sing()"
    );
    assert_eq!(after_fix(project(&source), "dot-call"), ["la, Eir"]);
}

#[test]
fn an_edit_that_would_overflow_the_stack_is_not_offered() {
    // Passing self to this parent would make Skald's ctor call itself for an Elder.
    let source = format!(
        "{BARD}local Skald = class('Skald', Bard)
function Skald:ctor(name)
    local parent = self.super
    parent.ctor(name)
end
local Elder = class('Elder', Skald)
function Elder:ctor(name) Elder.super.ctor(self, name) end
Elder.new('Eir')"
    );
    assert_has_no_fix(&source, "dot-call");
}

#[test]
fn an_edit_that_brings_an_earlier_error_is_not_offered() {
    let source = "local function double(box) return box.widht * 2 end
double({ ['widht'] = 1 })
double({ width = 1 })";
    assert_has_no_fix(source, "misspelt-key");
}

#[test]
fn an_edit_that_breaks_a_run_with_no_error_is_not_offered() {
    let source = "local Gong = {}
function Gong:strike(times) print(times and times.missing.field) end
Gong.strike('twice')";
    assert_has_no_fix(source, "dot-call");
}

#[test]
fn an_edit_that_never_ends_is_not_offered() {
    let source =
        "local Mill = {}\nfunction Mill:turn(rounds) while rounds do end end\nMill.turn(1)";
    assert_has_no_fix(source, "dot-call");
}

#[test]
fn an_edit_that_uncovers_a_later_error_is_offered() {
    let source = format!("{BARD}local ann = Bard.new('Ann')\nann.sing()\nerror('next', 0)");
    assert_eq!(after_fix(project(&source), "dot-call"), ["la, Ann", "next"]);

    let twice = format!("{BARD}local ann = Bard.new('Ann')\nann.sing()\nann.sing()");
    assert_eq!(after_fix(project(&twice), "dot-call")[0], "la, Ann");
}

#[test]
fn a_trial_has_the_inputs_of_the_run() {
    let tapped = |body: &str| {
        let source = format!(
            "{BARD}local ann, layer = Bard.new('Ann'), display.newLayer()
function Bard:hum() {body} end
layer:setTouchEnabled(true)
layer:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() ann.hum() end)
return layer"
        );
        Report::with_taps(&project(&source), &["100,100@40"]).label().map(str::to_owned)
    };
    assert_eq!(tapped("print(self.name)").as_deref(), Some("Write ann:hum"));
    assert_eq!(tapped("print(self.tune .. '')"), None);
}

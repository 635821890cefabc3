//! Code that needs another dialect is told which.

use project::Dialect::{self, Cocos3, Plain, Quick2, Quick3};

use super::{Report, follow, project_in};

#[test]
fn the_dialect_is_named_and_a_button_switches_to_it() {
    let cases: [(&str, &[Dialect], Dialect); 12] = [
        ("class('Owl')", &[Plain], Quick3),
        ("local function f() display.newNode() end f()", &[Plain], Quick3),
        ("display.newTTFLabel({ text = 'a' })", &[Plain, Cocos3], Quick3),
        ("cc.ui.UILabel.new({ text = 'a' })", &[Cocos3], Quick3),
        ("cc.Node:create():pos(1, 2)", &[Cocos3], Quick3),
        ("cc({}):addComponent('components.behavior.EventProtocol')", &[Cocos3], Quick3),
        ("require('framework.cc.ui.UIButton')", &[Plain, Cocos3], Quick3),
        ("display.newNode():enableNodeEvents()", &[Quick3, Quick2], Cocos3),
        ("class('Home', cc.load('mvc').ViewBase)", &[Plain, Quick3], Cocos3),
        ("local Owl = class('Owl', cc.Node) Owl.new()", &[Quick3], Cocos3),
        (
            "local O = class('O', cc.Node) function O:ctor() self:setTag(1) end O.new()",
            &[Quick3],
            Cocos3,
        ),
        ("ui.newMenu({})", &[Plain, Cocos3], Quick2),
    ];
    for (source, wrong, right) in cases {
        for &dialect in wrong {
            let mut project = project_in(dialect, &format!("{source}\nprint('done')"));
            let report = Report::of(&project);
            assert_eq!(report.codes(), ["wrong-dialect"], "{source} in {dialect:?}");
            let title = report.label().and_then(|label| label.strip_prefix("Switch to "));
            assert!(title.is_some_and(|it| report.words().contains(it)), "{source} in {dialect:?}");
            assert_eq!(follow(&mut project).console(), ["done"], "{source} in {dialect:?}");
            assert_eq!(project.dialect, right, "{source}");
        }
    }
}

#[test]
fn the_dialect_that_gets_furthest_is_offered() {
    let source = "local Owl = class('Owl', cc.Node)\nOwl:create():move(1, 2):enableNodeEvents()";
    assert_eq!(Report::of(&project_in(Plain, source)).label(), Some("Switch to cocos2d-x 3.x"));
}

#[test]
fn no_button_leads_to_a_dialect_that_fails_sooner() {
    let source = "local node = display.newNode():pos(1, 2)\nnode:enableNodeEvents()";
    let report = Report::of(&project_in(Quick3, source));
    assert_eq!((report.codes(), report.label()), (vec!["wrong-dialect"], None));
}

#[test]
fn a_name_of_the_programs_own_is_not_taken_for_another_dialects() {
    for (dialect, source) in [
        (Plain, "local function Class() end\nclass('Owl')"),
        (Plain, "print(device.model)\ndevice = {}"),
        (Plain, "print(json.parse('1'))"),
        (Plain, "filter({}, print)"),
        (Cocos3, "print(cc.Node:create().scale + 1)"),
        (Quick3, "display.newNoed()"),
    ] {
        let report = Report::of(&project_in(dialect, source));
        assert_eq!(report.list("errors").len(), 1, "{source}");
        assert!(!report.codes().contains(&"wrong-dialect"), "{source}");
    }
}

#[test]
fn quicks_scheduler_is_reached_from_any_dialect() {
    for dialect in super::DIALECTS {
        let source = "scheduler.performWithDelayGlobal(function() print('later') end, 0.1)";
        assert_eq!(follow(&mut project_in(dialect, source)).console(), ["later"], "{dialect:?}");
    }
}

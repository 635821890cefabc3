//! A debugger's ways to move, and going to the step behind something.

use lens::time::Command::{self, Backwards, Forwards, Step, StepBack};
use lens::time::StepKind::{Continue, Into, Out, Over};
use project::Dialect::{Plain, Quick3};

use super::Lens;

const CALLS: &str = "local function inner(n)
    local doubled = n * 2
    return doubled
end
local first = inner(1)
local second = inner(2)
print(first, second)
";

const BUTTON: &str = r#"local scene, taps = display.newScene(), { count = 0 }
local layer = display.newLayer():addTo(scene)
layer:addNodeEventListener(cc.NODE_TOUCH_EVENT, function()
    taps.count = taps.count + 1
    print("tap", taps.count)
end)
return scene
"#;

#[test]
fn into_over_and_out_go_both_ways() {
    let mut lens = Lens::open(CALLS, Plain);
    lens.go(Step);
    for (command, marked) in [
        (Forwards(Over), "local first = inner(1)"),
        (Forwards(Over), "local second = inner(2)"),
        (Backwards(Into), "return doubled"),
        (Backwards(Over), "local doubled = n * 2"),
        (Backwards(Out), "local first = inner(1)"),
        (Forwards(Into), "local doubled = n * 2"),
        (Forwards(Out), "local second = inner(2)"),
        (Backwards(Over), "local first = inner(1)"),
    ] {
        assert_eq!(lens.mark(command), marked, "after {command:?}");
    }
}

#[test]
fn the_stack_shows_locals_as_they_are_before_the_statement() {
    let mut lens = Lens::open(CALLS, Plain);
    lens.break_at(3);
    lens.play_to(1);
    assert_eq!(lens.mark(Forwards(Continue)), "return doubled");
    let levels = lens.session.stack();
    let locals = |level: usize| -> Vec<_> {
        levels[level].locals.iter().map(|it| format!("{}={}", it.name, it.value)).collect()
    };
    assert_eq!(levels[0].name.as_deref(), Some("inner"));
    assert_eq!(locals(0), ["n=2", "doubled=4"]);
    assert_eq!(locals(1), ["inner=function", "first=2"]);
    lens.go(Backwards(Continue));
    assert_eq!(lens.session.stack()[0].locals[0].value, "1");
}

#[test]
fn a_coroutine_is_stepped_over_or_into() {
    let source =
        "local next = coroutine.wrap(function()\ncoroutine.yield(1)\nend)\nnext()\nprint('done')";
    let mut lens = Lens::open(source, Plain);
    assert_eq!([Step, Step, Forwards(Over)].map(|command| lens.mark(command))[2], "print('done')");
    assert_eq!(lens.mark(Backwards(Into)), "coroutine.yield(1)");
    assert_eq!(lens.session.stack().len(), 2);
}

#[test]
fn a_tap_during_a_pause_is_stepped_into() {
    let mut lens = Lens::open(BUTTON, Quick3);
    lens.play_to(3);
    lens.session.pause();
    let idle = lens.go(Step);
    assert!(idle.notice.unwrap().starts_with("None of your code runs"));
    assert_eq!(idle.frame, 4);
    lens.tap(100.0, 100.0);
    assert_eq!(lens.mark(Step), "taps.count = taps.count + 1");
}

#[test]
fn stepping_back_from_a_pause_finds_the_last_statement_however_long_ago() {
    let mut lens = Lens::open(BUTTON, Quick3);
    lens.play_to(3);
    lens.tap(100.0, 100.0);
    lens.play_to(2_000);
    lens.session.pause();
    assert_eq!(lens.mark(StepBack), r#"print("tap", taps.count)"#);
    assert_eq!((lens.view().frame, lens.printed().len()), (4, 0));
}

#[test]
fn a_console_line_leads_to_its_print_and_a_field_to_its_write() {
    let mut lens = Lens::open(BUTTON, Quick3);
    for frame in [5, 10, 15] {
        lens.play_to(frame);
        lens.tap(100.0, 100.0);
    }
    lens.play_to(30);
    assert_eq!(lens.mark(Command::Entry(1)), r#"print("tap", taps.count)"#);
    assert_eq!((lens.view().frame, lens.printed()), (11, vec!["tap\t1".into(), "tap\t2".into()]));

    let table = lens.session.stack()[0].upvalues[0].table.unwrap();
    lens.go(Command::Frame(30));
    assert_eq!(lens.mark(Command::Write { table, slot: 0 }), "taps.count");
    assert_eq!(lens.view().frame, 16);
}

#[test]
fn an_endless_loop_can_be_paused_and_stepped_both_ways() {
    let mut lens = Lens::open("local n = 0\nwhile true do\nn = n + 1\nend", Plain);
    for _ in 0..10 {
        lens.session.play();
    }
    lens.session.pause();
    let mut marks = [StepBack, StepBack].map(|command| lens.mark(command));
    marks.sort();
    assert!(marks.contains(&"n = n + 1".to_owned()), "{marks:?}");
}

#[test]
fn a_step_back_after_a_jump_stays_where_the_jump_led() {
    let source = "local ticks = 0
require('framework.scheduler').scheduleUpdateGlobal(function()
    ticks = ticks + 1
end)
return display.newScene()";
    let mut lens = Lens::open(source, Quick3);
    lens.play_to(50);
    lens.go(Command::Frame(10));
    lens.go(Command::Frame(40));
    assert_eq!(lens.go(StepBack).frame, 40);
}

#[test]
fn the_stack_goes_on_below_a_file_that_a_callback_loads() {
    let source = "local scene = display.newScene()
scene:performWithDelay(function()
    loadstring('local report = ... report()')(function()
        print('loaded')
    end)
end, 0)
return scene";
    let mut lens = Lens::open(source, Quick3);
    lens.break_at(4);
    lens.play_to(5);
    let levels = lens.session.stack();
    assert_eq!(levels.iter().take(3).map(|level| level.defined).collect::<Vec<_>>(), [3, 0, 2]);
}

/// The traceback is the one that Lua 5.1 gives for this file, less its closing `[C]: ?`.
#[test]
fn what_starts_the_main_file_is_in_no_stack_or_traceback() {
    let mut lens = Lens::open("local function fail()\nreturn missing.x\nend\nfail()", Quick3);
    lens.break_at(2);
    lens.play_to(1);
    assert_eq!(lens.session.stack().len(), 2);
    lens.play_to(1);
    let error = lens.session.console(0).entries.remove(0);
    let lines: Vec<_> = error.traceback.into_iter().map(|line| line.text).collect();
    assert_eq!(lines, ["main.lua:2: in function 'fail'", "main.lua:4: in main chunk"]);
}

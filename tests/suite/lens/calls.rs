//! Breakpoints on any line, stepping out, and what calls are called.

use lens::time::Command::{Backwards, Forwards};
use lens::time::StepKind::{Continue, Out, Over};
use project::Dialect::{Plain, Quick3};

use super::Lens;

const LINES: &str = "local Hero = {}
function Hero:hurt(amount,
        cause)
    -- A comment.
    if amount > 1 then
        print('ouch',
            amount)
    else
        print('fine')
    end
end
local function idle() end
Hero.rest = function()
    idle()
end
Hero:hurt(1) Hero:hurt(2) Hero.rest()
";

#[test]
fn a_breakpoint_on_any_line_stops_where_that_line_takes_effect() {
    let hurt = ["if amount > 1 then"; 2];
    let expected: [(u32, &[&str]); 8] = [
        (2, &hurt),
        (3, &hurt),
        (4, &hurt),
        (7, &["print('ouch',\n            amount)"]),
        (8, &["print('fine')"]),
        (11, &["end", "end"]),
        (12, &["end"]),
        (13, &["Hero.rest = function()\n    idle()\nend", "idle()"]),
    ];
    for (line, expected) in expected {
        let mut lens = Lens::open(LINES, Plain);
        lens.break_at(line);
        lens.play_to(1);
        let mut stops = Vec::new();
        while lens.view().place.is_some() {
            stops.push(lens.marked());
            lens.go(Forwards(Continue));
        }
        assert_eq!(stops, expected, "line {line}");
    }
}

const SHOP: &str = r#"local Shop = class("Shop", function() return display.newScene() end)
function Shop:ctor()
    display.newLayer():addTo(self):addNodeEventListener(cc.NODE_TOUCH_EVENT, handler(self, self.addCoin))
end
function Shop:addCoin(event)
    print(event.name)
    return true
end
return Shop
"#;

#[test]
fn stepping_out_of_a_handler_says_that_it_has_returned() {
    for strides in [&[Out][..], &[Over, Over]] {
        let mut lens = Lens::open(SHOP, Quick3);
        lens.play_to(3);
        lens.break_at(5);
        lens.tap(50.0, 50.0);
        lens.play_to(9);
        assert_eq!(lens.session.stack()[0].name.as_deref(), Some("Shop:addCoin"));
        lens.session.set_breakpoints(Vec::new());

        let mut leave = || strides.iter().map(|&it| lens.go(Forwards(it))).last().unwrap();
        let (again, done) = (leave(), leave());
        assert_eq!((again.frame, again.place.unwrap().line), (4, 6));
        assert!(again.notice.unwrap().ends_with("This is where it runs next."));
        assert_eq!((done.frame, done.place), (4, None));
        assert!(done.notice.unwrap().contains("which finished the frame"));
        assert_eq!(lens.printed(), ["began", "ended"]);
    }
}

#[test]
fn a_call_goes_by_the_name_that_it_was_defined_with() {
    for (definition, name) in [
        ("function t.f()", Some("t.f")),
        ("local function own()", Some("own")),
        ("t.f = function()", Some("t.f")),
        ("local own = function()", Some("own")),
        ("t[1] = function()", None),
    ] {
        let source =
            format!("local t = {{}}\n{definition}\nprint()\nend\npcall(own or t.f or t[1])");
        let mut lens = Lens::open(&source, Plain);
        lens.break_at(3);
        lens.play_to(1);
        assert_eq!(lens.session.stack()[0].name.as_deref(), name);
    }
}

#[test]
fn a_line_that_io_write_has_begun_shows_at_once() {
    let mut lens = Lens::open("io.write('a')\nio.write('b')\nprint('c')\nwhile true do end", Plain);
    let unfinished = |lens: &Lens| lens.session.console(0).unfinished.map(|line| line.text);
    lens.break_at(2);
    lens.play_to(1);
    assert_eq!(unfinished(&lens).unwrap(), "a");
    lens.go(Forwards(Over));
    assert_eq!(unfinished(&lens).unwrap(), "ab");
    lens.go(Forwards(Over));
    assert_eq!((unfinished(&lens), lens.printed()), (None, vec!["abc".into()]));
}

#[test]
fn a_breakpoint_on_a_heading_stops_once_in_each_call_of_a_function_that_begins_with_a_loop() {
    let bodies = [
        "while n < 3 do n = n + 1 end",
        "repeat n = n + 1 until n >= 3",
        "for _ = 1, 3 do end",
        "repeat n = n + 1 until box(3) <= box(n)",
        "while n < 3 do n = n + 1 pause() end",
        "while n < 3 do n = n + 1 local function keep() return n end end",
    ];
    let callers = [
        "count(0) count(0)",
        "pcall(count, 0) local function last() return count(0) end last()",
        "string.gsub('ab', '.', function() return count(0) end)",
        "for _ = 1, 2 do local c = coroutine.create(count) while coroutine.resume(c, 0) do end end",
        "debug.sethook(function() end, 'c') count(0) count(0)",
    ];
    for (body, caller) in bodies.iter().flat_map(|body| callers.map(|caller| (body, caller))) {
        let source = format!(
            "local Box = {{ __le = function(a, b) return a[1] <= b[1] end }}
            local function box(n) return setmetatable({{ n }}, Box) end
            local function pause() if coroutine.running() then coroutine.yield() end end
            local function count(n)
                {body}
            end
            {caller}"
        );
        let mut lens = Lens::open(&source, Plain);
        lens.break_at(4);
        lens.play_to(1);
        let mut seen = Vec::new();
        while lens.view().place.is_some() {
            seen.push(lens.answer("n"));
            lens.go(Forwards(Continue));
        }
        assert_eq!(seen, ["0", "0"], "{body} from {caller}");
        assert_eq!(lens.printed(), [""; 0]);
    }
}

#[test]
fn going_back_to_a_heading_passes_over_the_turns_of_its_loop() {
    let source = "local function count(n)\nwhile n < 3000 do n = n + 1 end\nend\ncount(0)\nprint()";
    let mut lens = Lens::open(source, Plain);
    lens.break_at(5);
    lens.play_to(1);
    lens.break_at(1);
    assert_eq!(lens.mark(Backwards(Continue)), "while n < 3000 do");
    assert_eq!(lens.answer("n"), "0");
}

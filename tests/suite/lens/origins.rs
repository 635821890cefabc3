//! Where values came from. In each program, `--<` marks the line on which the origin ends.

use headless::{Headless, RunOptions};
use lens::origins::{Origin, OriginSearch, OriginSubject};
use lens::time::Command;
use project::{Dialect, File, Project};
use serde_json::Value as Json;

use super::Lens;

fn errors_of(project: &Project, frames: u32) -> Vec<Json> {
    let mut run = Headless::new(project, RunOptions { frames, ..Default::default() }).unwrap();
    run.by_ref().for_each(drop);
    serde_json::from_str::<Json>(&run.report()).unwrap()["errors"].as_array().unwrap().clone()
}

fn errors(source: &str, dialect: Dialect) -> Vec<Json> {
    errors_of(&Project::snippet(File::new("main.lua", source), dialect), 60)
}

/// Each step as "line text".
fn steps(error: &Json) -> Vec<String> {
    let steps = error["origin"].as_array().into_iter().flatten();
    steps.map(|step| format!("{} {}", step["line"], step["text"].as_str().unwrap())).collect()
}

/// Each program's first error leads to its marked line, with a sentence that has the given words.
fn check(dialect: Dialect, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(source, words)| {
        let line = source.lines().position(|line| line.ends_with("--<")).unwrap() + 1;
        let steps = errors(source, dialect).first().map(steps).unwrap_or_default();
        let is_right =
            |last: &String| last.starts_with(&format!("{line} ")) && last.contains(words);
        (!steps.last().is_some_and(is_right)).then(|| format!("{source}\n{steps:#?}\n\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

fn search(lens: &Lens, subject: OriginSubject) -> Origin {
    let mut search = OriginSearch::new(lens.session.playback(), subject);
    while !search.is_done() {
        search.work();
    }
    search.origin()
}

fn lines(origin: &Origin) -> Vec<u32> {
    let own = origin.steps.iter().filter(|step| !step.is_folded);
    own.filter_map(|step| Some(step.place.as_ref()?.line)).collect()
}

#[test]
fn a_chain_reads_from_the_use_back_to_the_source() {
    let source = "local prices = { tea = 3 }
        local function price(name)
            return prices[name]
        end
        local bill = {}
        bill.total = price('tae')
        print(bill.total + 1)";
    assert_eq!(
        steps(&errors(source, Dialect::Plain)[0]),
        [
            "7 `bill.total + 1` fails because it does arithmetic on `nil`.",
            "7 `bill.total` gives `nil`.",
            "6 `bill.total` is set to `nil`.",
            "6 `price('tae')` gives `nil`.",
            "3 `prices[name]` finds no `tae` in `prices`, so it gives `nil`.",
        ]
    );
}

#[test]
fn through_variables() {
    check(
        Dialect::Plain,
        &[
            ("local a --<\nlocal b = a\nprint(b.x)", "`a` is given no value"),
            (
                "local a = {}\na = false --<\nif a then a = {} end\nprint(a.x)",
                "`a` is set to `false`",
            ),
            ("local a, b = 1, {}\nlocal c = true --<\na, b = b, c\nprint(#b)", "`c` is set"),
            (
                "local n = 1\nlocal function f()\nn = nil --<\nend\nf()\nprint(n + 1)",
                "set to `nil`",
            ),
            ("local n --<\nlocal function f()\nreturn n.x\nend\nf()", "given no value"),
            ("g = 1\ng = 'x' --<\nprint(g * 2)", "`g` is set"),
            ("local a = missing --<\na()", "no global `missing`"),
            ("local a = 2\nlocal b = a * 3 --<\nb()", "`a * 3`"),
            ("local a = 2\nlocal b = a > 3 --<\nprint('' .. b)", "`a > 3`"),
            ("local t = {} --<\nprint('a' .. t .. 'b' .. 'c')", "makes"),
            ("local f\nfor i = 1, 3 do --<\nf = i\nend\nf()", "loop sets `i`"),
            ("local n = {} --<\nfor i = 1, n do end", "makes"),
            ("local k --<\nlocal t = {}\nt[k] = 1", "`k`"),
            ("local a = false\nlocal b --<\nlocal c = a or b\nprint(c.x)", "`b`"),
        ],
    );
}

#[test]
fn through_calls() {
    check(
        Dialect::Plain,
        &[
            ("local function f(a, b)\nreturn b.x\nend\nf(1) --<", "leaves out the argument `b`"),
            ("local o = {}\nfunction o:f()\nreturn self.x\nend\no.f() --<", "`self`"),
            ("local function f()\nend --<\nlocal a = f()\nprint(a.x)", "`f` ends without"),
            (
                "local function f()\nreturn 1 --<\nend\nlocal a, b = f()\nprint(b.x)",
                "only one value",
            ),
            (
                "local function g(a)\nreturn a\nend\nlocal function f(...)\nreturn g(...)\nend\nlocal v = true --<\nprint(f(v).x)",
                "`v`",
            ),
            ("local function f(...)\nlocal a, b = ...\nreturn b.x\nend\nf(1) --<", "leaves out"),
            ("local function f(...)\nreturn select(2, ...).x\nend\nlocal v --<\nf(1, v)", "`v`"),
            (
                "local function f(...)\nlocal t = { ... }\nreturn t[2].x\nend\nlocal v = 5 --<\nf(1, v)",
                "`v`",
            ),
            ("local v = 5 --<\nlocal ok, r = pcall(function(a)\nreturn a\nend, v)\nr()", "`v`"),
            (
                "local v --<\nlocal function f(n, a)\nif n == 0 then return a.x end\nreturn (f(n - 1, a))\nend\nf(500, v)",
                "`v`",
            ),
            ("local n = tonumber('x') --<\nprint(n + 1)", "Lua itself"),
            ("local s --<\nprint(('x'):rep(s))", "`s`"),
            ("local t --<\nfor _ in ipairs(t) do end", "`t`"),
            ("local function f()\nend --<\nprint(string.len(f()))", "without returning"),
            ("print(1)\nprint(string.rep('x')) --<", "leaves out an argument"),
            ("local v = false --<\nassert(v, 'needs v')", "`v`"),
        ],
    );
}

#[test]
fn through_tables_and_metamethods() {
    check(
        Dialect::Plain,
        &[
            (
                "local base = {\nhp = 'x', --<\n}\nlocal o = setmetatable({}, { __index = base })\nprint(o.hp + 1)",
                "hp = 'x'",
            ),
            (
                "local o = setmetatable({}, { __index = function(t, k)\nend }) --<\nprint(o.a.b)",
                "without returning",
            ),
            (
                "local s = {}\nlocal o = setmetatable({}, { __newindex = function(t, k, v)\ns[k] = v\nend })\nlocal v = 1 --<\no.a = v\ns.a()",
                "`v`",
            ),
            (
                "local o = setmetatable({}, { __add = function()\nend }) --<\nlocal sum = o + o\nprint(sum.x)",
                "without returning",
            ),
            (
                "local o = setmetatable({}, { __call = function(self, a)\nreturn a.x\nend })\no() --<",
                "`a`",
            ),
            (
                "local t = {}\nlocal v = 1 --<\ntable.insert(t, v)\ntable.insert(t, 1, 1)\nt[2]()",
                "`v`",
            ),
            ("local t = { 1 }\nt[2] = 1 --<\ntable.remove(t, 1)\nt[1]()", "`t[2]`"),
            ("local t = { {} }\ntable.remove(t) --<\nprint(t[1].x)", "table.remove"),
            ("local t = { {} }\nt[2] = 7 --<\nfor _, v in ipairs(t) do\nprint(v.x)\nend", "`t[2]`"),
            ("local t = {}\nt.a = 7 --<\nfor _, v in pairs(t) do\nv()\nend", "`t.a`"),
            ("local t = { 1 }\nt[2] = 7 --<\nlocal a, b = unpack(t)\nb()", "`t[2]`"),
            ("local t = {}\nrawset(t, 'a', 7) --<\nrawget(t, 'a')()", "rawset"),
            ("local a, b = {}, {}\na.x = nil --<\nb.x = nil\nprint(a.x.y)", "`a.x`"),
            ("local o = {}\no:jump() --<", "no `jump`"),
        ],
    );
}

#[test]
fn through_coroutines() {
    check(
        Dialect::Plain,
        &[
            (
                "local co = coroutine.create(function()\nlocal v = 1 --<\ncoroutine.yield(v)\nend)\nlocal _, r = coroutine.resume(co)\nr()",
                "`v`",
            ),
            (
                "local out\nlocal co = coroutine.create(function()\nout = coroutine.yield()\nend)\ncoroutine.resume(co)\ncoroutine.resume(co) --<\nprint(out.x)",
                "leaves out",
            ),
            (
                "local f = coroutine.wrap(function(a)\nreturn a\nend)\nlocal v = 1 --<\nf(v)()",
                "`v`",
            ),
            (
                "local f = coroutine.wrap(function(a)\ncoroutine.yield()\nreturn a.x\nend)\nlocal v --<\nf(v)\nf()",
                "`v`",
            ),
        ],
    );
}

#[test]
fn through_the_framework_and_the_engine() {
    check(
        Dialect::Quick3,
        &[
            (
                "local Box = class('Box')\nfunction Box:ctor(w) self.w = w end\nlocal box = Box.new() --<\nprint(box.w * 2)",
                "argument `w`",
            ),
            (
                "local node = display.newNode()\nlocal child = node:getChildByTag(1) --<\nchild:show()",
                "engine",
            ),
            ("local child --<\ndisplay.newNode():addChild(child)", "`child`"),
            ("local x --<\ndisplay.newNode():setPosition(x, 1)", "`x`"),
            ("local parent --<\ndisplay.newNode():addTo(parent)", "`parent`"),
            (
                "local scene = display.newScene()\nscene.foe = {}\nscene:performWithDelay(function()\nscene.foe = nil --<\nend, 0.1)\nscene:performWithDelay(function() print(scene.foe.hp) end, 0.6)\nreturn scene",
                "`scene.foe`",
            ),
        ],
    );
}

#[test]
fn across_a_long_run() {
    check(
        Dialect::Plain,
        &[
            (
                "local t = { a = 1 }\nfor i = 1, 2e6 do end\nt.a = nil --<\nfor i = 1, 9e6 do end\nprint(t.a.b)",
                "`t.a`",
            ),
            ("local v = 1 --<\nfor i = 1, 5e6 do end\nv()", "`v`"),
            ("local t = {}\nfor i = 1, 3e5 do local junk = {} end\nprint(t.a.b) --<", "no `a`"),
        ],
    );
}

#[test]
fn a_module_that_returns_nothing_is_the_source() {
    let mut project =
        Project::snippet(File::new("main.lua", "require('shop').open()"), Dialect::Plain);
    project.files.push(File::new("shop.lua", "local shop = {}"));
    let errors = errors_of(&project, 1);
    let last = errors[0]["origin"].as_array().unwrap().last().unwrap();
    assert_eq!(last["file"], "shop.lua");
    assert_eq!(last["text"], "`shop.lua` ends without returning a value.");
}

#[test]
fn an_error_in_every_frame_has_its_origin_each_time() {
    let source = "local scene, foe = display.newScene(), nil
        scene:scheduleUpdateWithPriorityLua(function() print(foe.hp) end, 0)
        return scene";
    let errors = errors_of(&Project::snippet(File::new("main.lua", source), Dialect::Cocos3), 600);
    assert!(errors.len() > 500, "{errors:?}");
    assert!(errors.iter().all(|error| steps(error).last().unwrap().starts_with("1 `foe`")));
}

#[test]
fn other_errors_have_none() {
    for source in ["error('attempt to index')", "x = = 1", "local function f() f() end f()"] {
        assert_eq!(errors(source, Dialect::Plain)[0].get("origin"), None, "{source}");
    }
}

#[test]
fn a_debug_hook_ends_the_chain_and_says_so() {
    let source = "local a\ndebug.sethook(function() end, 'l')\na = 1\ndebug.sethook()\na() --<";
    check(Dialect::Plain, &[(source, "cannot be followed")]);
}

#[test]
fn each_step_leads_to_its_moment() {
    let source = "local Box = class('Box')
        function Box:ctor(w)
            self.w = w
        end
        local function make()
            return Box.new()
        end
        local box = make()
        print(box.w * 2)";
    let mut lens = Lens::open(source, Dialect::Quick3);
    lens.play_to(1);
    let index = lens.session.console(0).entries.iter().position(|entry| entry.has_origin).unwrap();
    let origin = search(&lens, OriginSubject::Entry(index));
    assert_eq!(lines(&origin), [9, 9, 3, 2, 6]);
    assert!(origin.steps.iter().any(|step| step.is_folded));
    let reached = origin.steps.iter().filter(|step| !step.is_folded).map(|step| {
        let go = if step.looks_ahead { Command::Statement } else { Command::Moment };
        lens.go(go(step.moment)).place.unwrap().line
    });
    // A parameter is shown at the first statement of its function.
    assert_eq!(Vec::from_iter(reached), [9, 9, 3, 3, 6]);
}

#[test]
fn variables_and_fields_have_origins() {
    let source = "local base = 20
        local hero = {}
        hero.hp = base
        local function hurt(by)
            for _ = 1, 1 do
                local left = hero.hp - by
                print(left, base)
            end
        end
        hurt(3)";
    let mut lens = Lens::open(source, Dialect::Plain);
    lens.break_at(7);
    lens.play_to(0);
    let stack = lens.session.stack();
    let of = |subject| lines(&search(&lens, subject));
    assert_eq!(of(OriginSubject::Local { level: 0, index: 0 }), [7, 4, 10]);
    assert_eq!(of(OriginSubject::Local { level: 0, index: 2 }), [7, 6]);
    assert_eq!(of(OriginSubject::Local { level: 1, index: 1 }), [10, 2]);
    assert_eq!(of(OriginSubject::Upvalue { level: 0, index: 1 }), [7, 1]);
    let table = stack[0].upvalues[0].table.unwrap();
    assert_eq!(of(OriginSubject::Field { table, slot: 0 }), [3, 1]);
}

#[test]
fn an_error_that_is_raised_again_has_the_origin_of_the_first() {
    let risky =
        "local function size(box) return box.width * 2 end\nlocal box = { width = nil } --<\n";
    let cases = [
        "local ok, problem = pcall(size, box)\nif not ok then error(problem) end",
        "local _, problem = pcall(size, box)\npcall(next)\nerror(problem, 0)",
        "local _, problem = xpcall(function() size(box) end, debug.traceback)\nerror('no: ' .. problem)",
        "assert(pcall(size, box))",
        "assert(coroutine.resume(coroutine.create(size), box))",
        "local _, problem = pcall(function() return ('x'):rep(box.width) end)\nerror(problem)",
    ];
    let sources = cases.map(|rest| format!("{risky}{rest}"));
    check(Dialect::Plain, &sources.each_ref().map(|source| (&**source, "width = nil")));
}

#[test]
fn the_argument_that_the_engine_refuses_need_not_be_nil() {
    check(
        Dialect::Cocos3,
        &[
            ("local x = 1\nlocal y = 'top' --<\ncc.Node:create():setPosition(x, y)", "`y` is set"),
            ("local x = {} --<\nlocal y = 2\ncc.Node:create():setPosition(x, y)", "the table `x`"),
            ("local red = 255 --<\ncc.Node:create():setColor(red)", "`red` is set"),
            ("local tag = true --<\ncc.Node:create():getChildByTag(tag)", "`tag` is set"),
        ],
    );
}

#[test]
fn a_backtick_in_a_string_stays_in_its_code() {
    let source = "local key = 'a`b'\nprint(key + 1)";
    let mut lens = Lens::open(source, Dialect::Plain);
    lens.play_to(0);
    let origin = search(&lens, OriginSubject::Entry(0));
    assert_eq!(origin.steps[1].text.en, ["", "key", " is set to ", "\"a`b\"", "."]);
    assert_eq!(steps(&errors(source, Dialect::Plain)[0])[1], "1 `key` is set to `\"a`b\"`.");
}

#[test]
fn the_answer_to_a_question_has_an_origin_if_it_is_kept_somewhere() {
    let source = "local count = 1
        local hero = { hp = 3, shield = 1 }
        function tick() count = count + 1 end
        tick()
        hero.shield = nil";
    let mut lens = Lens::open(source, Dialect::Plain);
    lens.play_to(0);
    let subject = |question| lens.session.ask(question, None, project::Language::En).subject;
    let of = |question| search(&lens, subject(question).unwrap());
    assert_eq!(lines(&of("count")), [3]);
    assert_eq!(lines(&of("hero.hp")), [2]);
    assert_eq!(lines(&of("hero")).last(), Some(&2));
    assert_eq!(lines(&of("hero.shield")), [5]);
    assert_eq!(lines(&of("tick")).last(), Some(&3));
    assert_eq!(of("hero.mana").steps[0].text.en.concat(), "mana is nil. Nothing has ever set it.");
    assert_eq!((subject("hero.hp + 1"), subject("({ a = 1 }).a")), (None, None));
}

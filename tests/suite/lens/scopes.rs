//! A question has Lua's own scope. Real Lua runs each program with the question in place of
//! `HERE`, and the lens, paused there in the program without it, must give the same.

use lens::time::Command::{NextLookup, Step};
use project::Dialect::{Plain, Quick3};
use project::Language;

use super::Lens;
use crate::lua::real;

fn paused_in(program: &str) -> Lens {
    let mut lens = Lens::open(&program.replace("HERE", "do local _ end"), Plain);
    lens.break_at(program.lines().position(|line| line.contains("HERE")).unwrap() as u32 + 1);
    lens.play_to(1);
    assert!(lens.session.has_position());
    lens
}

#[track_caller]
fn assert_as_in_lua(program: &str, question: &str) {
    let asking = program.replace("HERE", &format!("print({question})"));
    let printed = real::run("main.lua", asking.as_bytes());
    let answer = paused_in(program).answer(question).replace('"', "").replace(", ", "\t");
    assert_eq!(Some(&*answer), printed.lines().next());
}

#[test]
fn a_callers_locals_are_out_of_scope() {
    let program = "speed = 1
        function move()
            HERE
        end
        local function caller() local speed, own = 99, 2 move() return function() return own end end
        caller()";
    assert_as_in_lua(program, "speed, own, caller");
    let lens = paused_in(program);
    let in_caller = lens.session.ask("speed, own", Some(1), Language::En);
    assert_eq!(
        (in_caller.values.unwrap(), in_caller.scope.unwrap()),
        ("99, 2".into(), "caller".into())
    );
}

#[test]
fn an_enclosing_local_is_in_scope_though_the_function_never_uses_it() {
    let program = "speed, late = 1, 'global'
        local speed, hero = 5, { hp = 3 }
        local function move()
            HERE
        end
        local late = 'local'
        speed = 6
        local speed = 7
        move()";
    assert_as_in_lua(program, "speed, late, hero.hp, type(move), (function() return speed end)()");
}

#[test]
fn a_function_is_not_in_the_scope_of_the_local_that_it_is_assigned_to() {
    assert_as_in_lua("f = 1\nlocal f = function()\nHERE\nend\nf()", "f");
}

#[test]
fn an_enclosing_local_is_that_of_the_call_which_made_the_function() {
    let program = "local function counter(name, step)
            local count = 0
            do
                local shown = function()
                    HERE
                end
                step = step * 2
                return shown, function() count = count + 1 end
            end
        end
        local _, other = counter('first', 1)
        local show, bump = counter('sec' .. 'ond', 2)
        counter('third', 3)
        other() bump() bump() collectgarbage()
        show()";
    assert_as_in_lua(program, "name, step, count");
}

#[test]
fn each_turn_of_a_loop_has_its_own_locals() {
    let program = "local buttons = {}
        for index = 1, 3 do
            local label = 'a'
            buttons[index] = function()
                HERE
            end
            label = index * 10
        end
        buttons[2]()";
    assert_as_in_lua(program, "index, label, #buttons");
}

#[test]
fn an_enclosing_local_is_followed_in_a_coroutine() {
    let program = "local resume = coroutine.wrap(function()
            local turn = 1
            coroutine.yield(function()
                HERE
            end)
            turn = 2
            coroutine.yield()
        end)
        local show = resume()
        resume()
        show()";
    assert_as_in_lua(program, "turn");
}

#[test]
fn a_question_has_the_calls_environment_and_varargs() {
    let program = "speed = 1
        local function move(first, ...)
            HERE
        end
        setfenv(move, setmetatable({ speed = 2 }, { __index = _G }))(7, 8, 9)";
    assert_as_in_lua(program, "speed, first, ...");
}

#[test]
fn a_local_that_nothing_has_kept_is_not_taken_for_a_global() {
    let program = "bag = 1
        do
            local bag = {}
            function show()
                HERE
            end
        end
        local a, b, c = 1, 2, 3
        collectgarbage()
        show()";
    assert!(paused_in(program).answer("bag").contains("does not use the local bag"));
}

#[test]
fn at_a_hop_the_scope_is_that_of_the_marked_expression() {
    let source = "local proxy = setmetatable({}, { __index = function(_, key)\nreturn key\nend })
        local key = 'mine'
        local _ = proxy.other";
    let mut lens = Lens::open(source, Plain);
    for command in [NextLookup, Step] {
        assert_eq!(lens.mark(command), "proxy.other");
        assert_eq!(lens.answer("key"), "\"mine\"");
    }
    assert_eq!(lens.mark(Step), "return key");
    assert_eq!(lens.answer("key"), "\"other\"");
}

#[test]
fn between_frames_no_variable_is_chosen_by_chance() {
    let source = "local function keep(count, name) return function() return count, name end end
        kept = { keep(1, 'a'), keep(2, 'b') }
        local count = 3
        display.newScene():performWithDelay(function() count = count + 1 end, 0)
        kept[3] = function() return count end";
    let mut lens = Lens::open(source, Quick3);
    lens.play_to(2);
    assert_eq!(lens.answer("count"), "3");
    assert!(lens.answer("name").starts_with("Several functions"));
}

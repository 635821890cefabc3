//! What is slow. The reference for every sum is the machine's own count of fuel in ordinary play.

use lens::Stall;
use lens::profile::{FrameSurvey, FunctionCost, Profile, Profiler, SurveyView};
use lens::time::Command;
use project::Dialect;

use super::Lens;

const GAME: &str = "local scene = display.newScene()
local function spin(turns) for i = 1, turns do end end
local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end
local frame = 0
scene:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, function()
    frame = frame + 1
    spin(100)
    if frame == 5 then fib(10) display.newSprite('coin.png', 99, 99):addTo(scene) end
end)
scene:scheduleUpdate()
scene:setTouchEnabled(true)
scene:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() spin(5000) end)
return scene";

fn measure(lens: &Lens, first: u32, last: u32) -> Profile {
    let mut profiler = Profiler::of(lens.session.playback(), first..=last);
    while !profiler.is_done() {
        profiler.work();
    }
    profiler.profile(0.0)
}

fn of_script(source: &str) -> Profile {
    let mut lens = Lens::open(source, Dialect::Plain);
    lens.play_to(0);
    assert_eq!(lens.printed(), [""; 0]);
    measure(&lens, 0, 0)
}

fn cost<'a>(profile: &'a Profile, name: &str) -> &'a FunctionCost {
    let found = profile.functions.iter().find(|it| it.function.name.en == name);
    found.unwrap_or_else(|| panic!("no {name} in {:#?}", profile.functions))
}

fn survey(survey: &mut FrameSurvey, lens: &Lens) -> SurveyView {
    while !survey.work(lens.session.playback()) {}
    survey.view(1_000, 0..=u32::MAX)
}

fn fuel(lens: &Lens) -> u64 {
    lens.session.world().moment().fuel
}

#[test]
fn frames_and_functions_add_up_to_the_fuel_that_play_used() {
    let mut lens = Lens::open(GAME, Dialect::Quick3);
    let (mut played, mut growing) = (Vec::new(), FrameSurvey::default());
    for frame in 0..12 {
        let before = fuel(&lens);
        lens.play_to(frame);
        played.push(fuel(&lens) - before);
        survey(&mut growing, &lens);
    }
    let view = survey(&mut FrameSurvey::default(), &lens);
    assert_eq!(view.columns.iter().map(|it| it.fuel).collect::<Vec<_>>(), played);
    assert_eq!(survey(&mut growing, &lens), view);
    for (first, last) in [(0, 0), (0, 11), (3, 3), (4, 9)] {
        let profile = measure(&lens, first, last);
        let expected: u64 = played[first as usize..=last as usize].iter().sum();
        assert_eq!(profile.fuel, expected);
        assert_eq!(profile.functions.iter().map(|it| it.own).sum::<u64>(), expected);
        assert_eq!(profile.flames.iter().map(|it| it.own).sum::<u64>(), expected);
        assert_eq!(cost(&profile, "(engine)").total, expected);
    }
}

#[test]
fn the_costly_frame_has_its_function_and_its_new_node() {
    let mut lens = Lens::open(GAME, Dialect::Quick3);
    lens.play_to(12);
    let mut frames = FrameSurvey::default();
    let columns = survey(&mut frames, &lens).columns;
    let slow = frames.view(4, 3..=12).chosen.unwrap().costliest;
    let (before, after) = (columns[slow as usize - 1], columns[slow as usize]);
    assert_eq!((after.nodes - before.nodes, before.drawings, after.drawings), (1, 0, 1));
    assert_eq!(columns[12].bytes as usize, lens.session.world().lua().heap.size());

    let profile = measure(&lens, slow, slow);
    let fib = cost(&profile, "fib");
    // 2 × F(11) − 1 calls, and none of them counted twice in the total.
    assert_eq!((fib.calls, fib.total), (177, fib.own));
    assert_eq!(fib.function.place.as_ref().unwrap().line, 3);
    assert_eq!(cost(&profile, "spin").calls, 1);
    assert_eq!(cost(&profile, "cc.Node:addChild").calls, 1);
    assert!(measure(&lens, slow + 1, 12).functions.iter().all(|it| it.function.name.en != "fib"));
}

#[test]
fn a_survey_forgets_the_frames_that_new_input_has_replaced() {
    let mut lens = Lens::open(GAME, Dialect::Quick3);
    lens.play_to(12);
    let mut frames = FrameSurvey::default();
    let calm = survey(&mut frames, &lens).columns[9].fuel;
    lens.go(Command::Frame(8));
    lens.tap(99.0, 99.0);
    lens.play_to(14);
    assert!(survey(&mut frames, &lens).columns[9].fuel > calm + 5_000);
}

#[test]
fn fuel_goes_to_metamethods_callbacks_coroutines_and_the_collector() {
    let profile = of_script(
        "local function work() for i = 1, 1000 do end end
        local function missing() work() end
        local function less(a, b) return a < b end
        local function body() while true do work() coroutine.yield() end end
        local function fails() work() error('no') end
        local function down(n) if n > 0 then return down(n - 1) end end
        local object, resume = setmetatable({}, { __index = missing }), coroutine.wrap(body)
        local _ = object.x
        table.sort({ 2, 1 }, less)
        resume() resume()
        pcall(fails)
        down(9)
        pcall(tostring, 1)
        for i = 1, 50000 do local garbage = {} end",
    );
    let work = cost(&profile, "work");
    let below = |name| cost(&profile, name).total - cost(&profile, name).own;
    assert_eq!(work.calls, 4);
    assert_eq!(below("missing"), work.own / 4);
    assert_eq!(below("table.sort"), cost(&profile, "less").total);
    assert_eq!(below("body"), work.own / 2 + cost(&profile, "coroutine.yield").total);
    assert_eq!(below("pcall"), cost(&profile, "fails").total + cost(&profile, "tostring").total);
    assert_eq!(cost(&profile, "tostring").calls, 1);
    assert_eq!((cost(&profile, "body").calls, cost(&profile, "down").calls), (1, 10));
    assert!(cost(&profile, "(garbage collector)").own > 0);
}

#[test]
fn deep_recursion_has_exact_sums_and_a_graph_of_bounded_height() {
    let profile = of_script(
        "local function leaf() for i = 1, 9000 do end end
        local function down(n) if n > 0 then down(n - 1) else leaf() end end
        down(5000)",
    );
    assert_eq!(cost(&profile, "down").calls, 5001);
    assert!((9_000..9_020).contains(&cost(&profile, "leaf").own));
    assert!(profile.flames.iter().all(|flame| flame.depth < 64));
}

#[test]
fn a_stalled_frame_is_in_the_function_that_loops_and_can_be_measured() {
    let source = "local function left() for i = 1, 7 do end end
    local function right() for i = 1, 11 do end end
    local function search() while true do left() right() end end
    search()";
    let (mut lens, mut stall) = (Lens::open(source, Dialect::Plain), Stall::default());
    let names: Vec<_> = (0..12)
        .map(|_| {
            lens.session.play();
            stall.look(lens.session.world()).unwrap().name.en
        })
        .collect();
    assert_eq!(names[8..], ["search"; 4]);

    let column = survey(&mut FrameSurvey::default(), &lens).columns[0];
    let mut profiler = Profiler::of(lens.session.playback(), 0..=0);
    profiler.work();
    assert!(!profiler.is_done() && profiler.profile(0.0).fuel < column.fuel);
}

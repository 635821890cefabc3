//! Going anywhere in a run gives the world that running straight there did.

use lens::time::{Command, OccurrenceSearch, StepKind};
use project::Dialect::{Plain, Quick3};
use project::Language;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use runtime::{MAX_CHECKPOINT_BYTES, MarkKind, Moment};

use super::Lens;

/// Busy enough to be checkpointed and collected many times, and dependent on all that is recorded.
const GAME: &str = r#"local scene, log = display.newScene(), setmetatable({}, { __mode = "v" })
local Spark = class("Spark", function() return display.newSprite("star.png") end)
function Spark:ctor(x, y)
    self:pos(x, y):runAction(cc.Sequence:create(cc.MoveBy:create(0.3, cc.p(math.random(99), 9)), cc.RemoveSelf:create()))
end
display.newLayer():addTo(scene):addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
    Spark.new(event.x, event.y):addTo(scene)
end)
local count = coroutine.wrap(function() for n = 1, math.huge do coroutine.yield(n) end end)
scene:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, function()
    for index = 1, 40 do log[index] = { string.rep("x", 20000 + index) } end
    Spark.new(math.random(900), 100):addTo(scene)
    print(count(), os.clock(), collectgarbage("count"), tostring({}), #log, scene:getChildrenCount())
end)
scene:scheduleUpdate()
return scene
"#;

const FRAMES: u32 = 90;

fn state(lens: &Lens) -> (Moment, usize, Vec<String>, String) {
    let world = lens.session.world();
    let picture = format!("{:?}", world.engine().unwrap().display_list());
    (world.moment(), world.size(), lens.printed(), picture)
}

fn commands() -> impl Strategy<Value = Command> {
    prop_oneof![
        (0..=FRAMES).prop_map(Command::Frame),
        (0..FRAMES as usize).prop_map(Command::Entry),
        (0..6_000_000u64, 0..3u32).prop_map(|(fuel, hops)| Command::Moment(Moment { fuel, hops })),
        Just(Command::Step),
        Just(Command::StepBack),
        Just(Command::NextLookup),
        Just(Command::Backwards(StepKind::Out)),
    ]
}

fn look_around(lens: &Lens) {
    let session = &lens.session;
    session.ask("count(), scene:removeAllChildren(), collectgarbage()", None, Language::En);
    session.stack();
    session.position();
    OccurrenceSearch::new(session.playback(), "main.lua", 40).unwrap().work();
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn seeking_and_looking_change_nothing(
        taps in prop::collection::btree_set(2..FRAMES, 0..6),
        journey in prop::collection::vec((commands(), 0..=FRAMES), 6),
    ) {
        let mut lens = Lens::open(GAME, Quick3);
        let mut straight = Vec::new();
        for frame in 0..=FRAMES {
            if taps.contains(&frame) {
                lens.tap(frame as f32, 300.0);
            }
            lens.play_to(frame);
            straight.push(state(&lens));
        }
        for (command, frame) in journey {
            lens.go(command);
            look_around(&lens);
            lens.go(Command::Frame(frame));
            prop_assert!(state(&lens) == straight[frame as usize], "frame {frame} differs after {command:?}");
        }
    }
}

#[test]
fn new_input_in_the_past_drops_the_old_future() {
    let mut lens = Lens::open(GAME, Quick3);
    let taps = |lens: &Lens| -> Vec<_> {
        lens.view()
            .marks
            .iter()
            .filter(|mark| mark.kind == MarkKind::Tap)
            .map(|mark| mark.frame)
            .collect()
    };
    lens.play_to(9);
    lens.tap(1.0, 1.0);
    lens.play_to(20);
    lens.go(Command::Frame(4));
    lens.play_to(6);
    assert_eq!((taps(&lens), lens.view().last_frame), (vec![10], 20));
    lens.tap(1.0, 1.0);
    lens.play_to(12);
    assert_eq!((taps(&lens), lens.view().last_frame), (vec![7], 12));
}

#[test]
fn errors_and_scene_changes_are_marked() {
    let source = "local scene = display.newScene()\nscene:performWithDelay(function() error('x') end, 0.05)\nreturn scene";
    let mut lens = Lens::open(source, Quick3);
    lens.play_to(20);
    lens.go(Command::Restart);
    let kinds: Vec<_> = lens.view().marks.iter().map(|mark| mark.kind).collect();
    assert_eq!(kinds, [MarkKind::Scene, MarkKind::Error]);
}

#[test]
fn checkpoints_stay_within_their_memory_and_still_lead_back() {
    let source =
        "local big = ('x'):rep(40 * 2 ^ 20)\nfor turn = 1, 600 do collectgarbage() print(turn) end";
    let mut lens = Lens::open(source, Plain);
    lens.play_to(1);
    let bytes = lens.session.playback().checkpoint_bytes();
    assert!((MAX_CHECKPOINT_BYTES / 2..=MAX_CHECKPOINT_BYTES).contains(&bytes), "{bytes}");
    lens.go(Command::Entry(99));
    assert_eq!(lens.printed().last().unwrap(), "100");
}

#[test]
fn rewinding_restores_a_studio_timeline() {
    let source = r#"local scene, action = display.newScene(), ccs.ActionTimeline:create()
        local star = display.newSprite("star.png"):addTo(scene)
        local path, events = ccs.Timeline:create(), ccs.Timeline:create()
        path:addFrame(ccs.PositionFrame:create())
        path:addFrame(ccs.PositionFrame:create():setFrameIndex(12):setX(300))
        events:addFrame(ccs.EventFrame:create():setFrameIndex(6))
        action:setDuration(12):addTimeline(path:setNode(star)):addTimeline(events:setNode(star))
        action:setFrameEventCallFunc(function() print(star:getPositionX()) end)
        scene:runAction(action):gotoFrameAndPlay(0)
        return scene"#;
    let mut lens = Lens::open(source, Quick3);
    let straight = Vec::from_iter((0..30).map(|frame| {
        lens.play_to(frame);
        state(&lens)
    }));
    assert!(straight[3].3 != straight[9].3 && straight[29].2.len() == 2);
    for frame in [9, 3, 20, 14] {
        lens.go(Command::Frame(frame));
        assert!(state(&lens) == straight[frame as usize], "frame {frame} differs");
    }
}

//! What scripts cannot see of physics: how it is rewound, paused, drawn and shown by the lens.

use engine::display::{Drawing, Figure, Item};
use lens::nodes::{ContactAnswer, Scope};
use lens::time::Command;
use project::{Dialect, Language};
use runtime::MarkKind;

use crate::lens::Lens;

/// A ball that meets a floor in about the tenth frame. The case's own code is on line 2.
fn falling(case: &str, dialect: Dialect) -> Lens {
    let source = format!(
        "local function prepare(scene, floor, ball, listen)
        {case}
        end
        local scene = cc.Scene:createWithPhysics()
        local function put(name, y, body)
            local node = cc.Node:create():setName(name):setPosition(480, y):setPhysicsBody(body)
            scene:addChild(node)
            return body
        end
        local floor = put('floor', 50, cc.PhysicsBody:createBox(cc.size(900, 100)):setDynamic(false))
        local ball = put('ball', 120, cc.PhysicsBody:createCircle(10):setVelocity(cc.p(0, -60)))
        prepare(scene, floor, ball, function(handler, phase)
            floor:setContactTestBitmask(1)
            ball:setContactTestBitmask(1)
            local listener = cc.EventListenerPhysicsContact:create()
            listener:registerScriptHandler(handler, phase or cc.Handler.EVENT_PHYSICS_CONTACT_BEGIN)
            scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, scene)
            return listener
        end)
        return scene"
    );
    Lens::open(&source, dialect)
}

fn scope(lens: &Lens, language: Language) -> Scope<'_> {
    Scope::new(lens.session.world(), language)
}

fn serial_of(lens: &Lens, name: &str) -> u32 {
    let engine = lens.session.world().engine().unwrap();
    let mut nodes = engine.objects.nodes();
    nodes.find(|&node| engine.get(node).unwrap().name == name).unwrap().serial()
}

fn ask(lens: &Lens, language: Language) -> ContactAnswer {
    let (scope, ball) = (scope(lens, language), serial_of(lens, "ball"));
    scope.why_no_contact(ball, scope.physics(ball).unwrap().neighbors[0].body).unwrap()
}

const PILE: &str = "local scene = cc.Scene:createWithPhysics()
    scene:getPhysicsWorld():setGravity(cc.p(0, -900))
    local function put(x, y, body)
        scene:addChild(cc.Node:create():setPosition(x, y):setPhysicsBody(body))
        return body
    end
    put(100, 300, cc.PhysicsBody:createEdgeBox(cc.size(120, 600)))
    bodies = {}
    for i = 1, 16 do
        local body = i % 2 == 0 and cc.PhysicsBody:createCircle(12) or cc.PhysicsBody:createBox(cc.size(22, 18))
        bodies[i] = put(55 + i * 37 % 90, 14 * i, body:setContactTestBitmask(1))
    end
    scene:getPhysicsWorld():addJoint(cc.PhysicsJointPin:construct(bodies[1], bodies[2], cc.p(90, 20)))
    local listener = cc.EventListenerPhysicsContact:create()
    listener:registerScriptHandler(function()
        return true
    end, cc.Handler.EVENT_PHYSICS_CONTACT_PRESOLVE)
    scene:getEventDispatcher():addEventListenerWithFixedPriority(listener, 1)
    return scene";

/// Every bit of every body's place and motion.
fn motion(world: &runtime::World) -> Vec<[u32; 6]> {
    let engine = world.engine().unwrap();
    let bodies = engine.objects.nodes().filter_map(|node| engine.get(engine.get(node)?.body?));
    let numbers = bodies.map(|body| {
        let (at, speed) = (body.origin, body.velocity);
        [at.x, at.y, body.angle, speed.linear.x, speed.linear.y, speed.angular].map(f32::to_bits)
    });
    numbers.collect()
}

#[test]
fn a_pile_goes_on_alike_from_a_checkpoint() {
    let mut lens = Lens::open(PILE, Dialect::Cocos3);
    lens.play_to(30);
    let (mut copy, middle) = (lens.session.world().clone(), motion(lens.session.world()));
    lens.play_to(60);
    let end = motion(lens.session.world());
    assert_ne!(middle, end);
    for _ in 30..60 {
        // Each frame is also cloned part way through, when its handlers are being called.
        copy.begin_frame(&[]);
        while copy.run(2_000) != runtime::Progress::BetweenFrames {
            copy = copy.clone();
        }
    }
    assert_eq!(motion(&copy), end);
    lens.go(Command::Frame(30));
    assert_eq!(motion(lens.session.world()), middle);
}

#[test]
fn a_checkpoint_counts_the_contacts() {
    let mut lens = Lens::open(PILE, Dialect::Cocos3);
    let size = |lens: &Lens| lens.session.world().engine().unwrap().size();
    lens.play_to(0);
    let before = size(&lens);
    lens.play_to(60);
    assert!(size(&lens) > before + 16 * 1_000, "{before} became {}", size(&lens));
}

#[test]
fn a_handler_can_be_stopped_in_and_its_answer_still_counts() {
    let mut lens = falling("listen(function()\nprint('met')\nend)", Dialect::Cocos3);
    lens.break_at(3);
    lens.play_to(40);
    assert!(lens.session.has_position() && lens.printed().is_empty());
    lens.session.set_breakpoints(Vec::new());
    lens.go(Command::Step);
    (0..2).for_each(|_| lens.play_to(40));
    assert_eq!(lens.printed(), ["met"]);
    let ball = "cc.Director:getInstance():getRunningScene():getChildByName('ball')";
    assert_eq!(lens.answer(&format!("{ball}:getPositionY() < 100")), "true");
}

#[test]
fn why_names_the_mask_or_the_handler() {
    const COLLIDES: &str = "They do collide, last in frame 1";
    const UNASKED: &str = "contact test mask of cc.Node #";
    const HEARD: &str = "are reported to this handler";
    let cases = [
        ("", COLLIDES, UNASKED),
        (
            "floor:setCategoryBitmask(4) ball:setCollisionBitmask(3)",
            "is 0x3, which shares no bit with 0x4",
            UNASKED,
        ),
        ("floor:setGroup(-2) ball:setGroup(-2)", "both are in group -2", "both are in group -2"),
        ("ball:getFirstShape():setSensor(true)", "is a sensor", UNASKED),
        ("ball:setDynamic(false)", "both are static", UNASKED),
        ("floor:setEnabled(false)", "is not enabled", "nothing to report"),
        ("floor:removeAllShapes()", "has no shapes", "nothing to report"),
        (
            "ball:getNode():retain():removeFromParent()",
            "is in no physics world",
            "nothing to report",
        ),
        ("ball:setVelocity(cc.p(0, 60))", "no recent step found", UNASKED),
        (
            "floor:setContactTestBitmask(1) ball:setContactTestBitmask(1)",
            COLLIDES,
            "no cc.EventListenerPhysicsContact",
        ),
        ("listen(print):setEnabled(false)", COLLIDES, "listener is not enabled"),
        ("listen(function() return true end)", COLLIDES, HEARD),
        ("listen(function() end)", "begin handler did not return true", HEARD),
        (
            "listen(handler(scene, function() end), 54)",
            "preSolve handler did not return true",
            HEARD,
        ),
    ];
    for (case, collision, report) in cases {
        let mut lens = falling(case, Dialect::Cocos3);
        lens.play_to(20);
        let answer = ask(&lens, Language::En);
        assert!(answer.collision.text.contains(collision), "{case}: {answer:?}");
        assert!(answer.report.text.contains(report), "{case}: {answer:?}");
        let line = answer.collision.place.map(|place| place.line);
        assert_eq!(line, collision.contains("handler").then_some(2), "{case}");
        assert!(!ask(&lens, Language::Zh).collision.text.is_ascii());
    }
}

#[test]
fn why_tells_of_a_scene_without_a_world() {
    let source = "local scene = cc.Scene:create()
        for _, name in ipairs({ 'ball', 'floor' }) do
            scene:addChild(cc.Node:create():setName(name):setPhysicsBody(cc.PhysicsBody:create()))
        end
        return scene";
    let mut lens = Lens::open(source, Dialect::Cocos3);
    lens.play_to(2);
    assert!(ask(&lens, Language::En).collision.text.contains("createWithPhysics"));
}

#[test]
fn quick_2_bodies_are_found_through_their_nodes() {
    let source =
        "local scene, world, node = display.newScene(), CCPhysicsWorld:create(), display.newNode()
        scene:addChild(world)
        scene:addChild(node, 0, 7)
        local ball = world:createCircleBody(1, 10)
        ball:bind(node)
        ball:setCollisionType(3)
        world:createBoxBody(0, 10, 10)
        return scene";
    let mut lens = Lens::open(source, Dialect::Quick2);
    lens.play_to(2);
    let (scope, engine) = (scope(&lens, Language::En), lens.session.world().engine().unwrap());
    let node =
        engine.objects.nodes().find(|&it| engine.get(it).unwrap().tag == 7).unwrap().serial();
    let answer =
        scope.why_no_contact(node, scope.physics(node).unwrap().neighbors[0].body).unwrap();
    assert!(answer.report.text.ends_with("the collision types 3 and 0."), "{answer:?}");
}

#[test]
fn the_pane_shows_a_body_and_outlines_it() {
    let mut lens = falling("floor:setCategoryBitmask(6)", Dialect::Quick3);
    lens.play_to(2);
    let scope = scope(&lens, Language::En);
    let floor = scope.physics(serial_of(&lens, "floor")).unwrap();
    assert_eq!(floor.facts[0].value, "static");
    assert_eq!(floor.shapes[0].label, "Box");
    assert!(
        floor.shapes[0].value.starts_with("category 0x6, collision 0xFFFFFFFF, contact test 0x0")
    );
    assert_eq!(floor.outlines[0][..2], [(30.0 / 960.0, 1.0), (930.0 / 960.0, 1.0)]);

    let scene = lens.session.world().engine().unwrap().running_scene().unwrap();
    assert_eq!(scope.physics(scene.serial()).unwrap().outlines.len(), 2);
}

#[test]
fn only_contacts_that_collide_or_are_reported_are_marked() {
    let marks = |case| {
        let mut lens = falling(case, Dialect::Cocos3);
        lens.play_to(15);
        lens.view().marks.iter().filter(|mark| mark.kind == MarkKind::Contact).count()
    };
    assert_eq!((marks(""), marks("ball:setCollisionBitmask(0)")), (1, 0));
}

#[test]
fn the_debug_mask_chooses_what_is_drawn() {
    let marks = |mask: &str| {
        let case = format!(
            "scene:getPhysicsWorld():setDebugDrawMask(cc.PhysicsWorld.DEBUGDRAW_{mask})
            scene:getPhysicsWorld():addJoint(cc.PhysicsJointDistance:construct(floor, ball, cc.p(0, 0), cc.p(0, 0)))"
        );
        let mut lens = falling(&case, Dialect::Cocos3);
        lens.play_to(3);
        let items = lens.session.world().engine().unwrap().display_list().items;
        let counts = items.iter().map(|item| match item {
            Item::Draw(Drawing { figure: Figure::Shapes(shapes), .. }) => shapes.len(),
            _ => 0,
        });
        counts.sum::<usize>()
    };
    // A shape is a fill and a border. A rod is a line and two dots.
    assert_eq!(["NONE", "SHAPE", "JOINT", "ALL"].map(marks), [0, 4, 3, 7]);
}

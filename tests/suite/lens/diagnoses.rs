//! Why a node cannot be seen, tapped or moved. Each program has a `scene`, and the node in question
//! is in the variable `it`. A line that ends in `--<` must be among those that the answer blames.

use lens::changes::Property;
use lens::nodes::{Diagnosis, DiagnosisView, NodeQuestion, NodeRow, Scope, TreeRequest};
use lens::time::Command;
use project::{Dialect, Language};

use super::Lens;

pub(super) fn playing(dialect: Dialect, source: &str) -> Lens {
    let show = match dialect {
        Dialect::Cocos3 => "cc.Director:getInstance():runWithScene(scene)",
        _ => "display.replaceScene(scene)",
    };
    let scene = if dialect == Dialect::Quick2 { "CCScene" } else { "cc.Scene" };
    let source = format!("local scene = {scene}:create() {show} {source}\nsubject = it");
    let mut lens = Lens::open(&source, dialect);
    lens.play_to(20);
    let errors = &lens.session.world().console().errors;
    assert_eq!(errors.entries().next().map(|it| &it.text), None, "{source}");
    lens
}

pub(super) fn subject(lens: &Lens) -> u32 {
    let lua = lens.session.world().lua();
    bindings::object_of(lua, lua.heap.field(lua.globals(), "subject")).unwrap().serial()
}

fn diagnose(lens: &Lens, question: NodeQuestion) -> DiagnosisView {
    let playback = lens.session.playback();
    let mut diagnosis = Diagnosis::new(playback, subject(lens), question, Language::En).unwrap();
    while !diagnosis.is_done() {
        diagnosis.work(playback);
    }
    diagnosis.view(playback)
}

/// Each reason, and under it each lead with its line. An obstacle begins with `!`.
fn told(view: &DiagnosisView) -> Vec<String> {
    let mut lines = Vec::new();
    for reason in &view.reasons {
        let mark = if reason.is_obstacle { "! " } else { "" };
        lines.push(format!("{mark}{}", reason.text.en.join("`")));
        for lead in &reason.leads {
            let line = lead.place.as_ref().map_or(0, |place| place.line);
            lines.push(format!("{line}: {}", lead.text.en.join("`")));
        }
    }
    lines
}

/// The words are in the answer. It has an obstacle only if they begin with `!`, and each of its
/// moments is on the line that it names.
fn check(dialect: Dialect, question: NodeQuestion, cases: &[(&str, &str)]) {
    let mut wrong = String::new();
    for (source, words) in cases {
        let mut lens = playing(dialect, source);
        let view = diagnose(&lens, question);
        let (lines, leads) = (told(&view), view.reasons.iter().flat_map(|it| &it.leads));
        let mut marked = (1..).zip(source.lines()).filter(|(_, text)| text.ends_with("--<"));
        let is_right = lines.iter().any(|it| it.contains(words.trim_start_matches("! ")))
            && view.reasons.iter().any(|it| it.is_obstacle) == words.starts_with('!')
            && marked.all(|(line, _)| lines.iter().any(|it| it.starts_with(&format!("{line}: "))))
            && leads.filter_map(|it| Some((it.moment?, it.place.as_ref()?.line))).all(
                |(at, line)| {
                    lens.go(Command::Moment(at)).place.is_some_and(|place| place.line == line)
                },
            );
        if !is_right {
            wrong += &format!("{source}\nwanted: {words}\n{lines:#?}\n\n");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn an_answer_names_the_culprit_and_the_line_that_made_it_so() {
    let lens = playing(
        Dialect::Quick3,
        "local panel = display.newNode():addTo(scene)
        local it = display.newSprite('hero.png', 100, 100):addTo(panel)
        panel:hide()
        panel:show()
        scene:performWithDelay(function()
            panel:pos(5, 5):hide()
        end, 0.1)",
    );
    let view = diagnose(&lens, NodeQuestion::See);
    assert_eq!(view.title.en.join("`"), "Why can’t I see `it`?");
    assert_eq!(told(&view), ["! `panel`, which holds `it`, is hidden.", "6: `…:hide()` hid it."]);
    assert_eq!(view.reasons[0].text.zh.join("`"), "`it` 所在的 `panel` 被隐藏了。");
    assert!(view.reasons[0].leads[0].frame > 5);
}

#[test]
fn a_node_that_is_not_in_the_running_scene() {
    for question in [NodeQuestion::See, NodeQuestion::Tap, NodeQuestion::Move] {
        check(
            Dialect::Quick3,
            question,
            &[
                ("\nlocal it = display.newSprite('hero.png') --<", "! was never added"),
                ("\nlocal it = display.newSprite('hero.png') --<\nit:retain()", "! was never added"),
                (
                    "local box = display.newNode() --<
                    box:retain() local it = display.newSprite('hero.png'):addTo(box)",
                    "! `box`, which holds `it`, has no parent",
                ),
                (
                    "local it = display.newSprite('hero.png'):addTo(scene)\nit:removeSelf() --<",
                    "! took it from its parent",
                ),
                (
                    "local it = display.newSprite('hero.png'):addTo(scene)
                    it:runAction(cc.Sequence:create(cc.DelayTime:create(0.1), cc.RemoveSelf:create())) --<",
                    "! The `cc.RemoveSelf` that",
                ),
                (
                    "local other = display.newScene() --<
                    other:retain() local it = display.newSprite('hero.png'):addTo(other)",
                    "! has not been given to the director",
                ),
                (
                    "local it = display.newSprite('hero.png'):addTo(scene)
                    scene:performWithDelay(function()
                        cc.Director:getInstance():pushScene(display.newScene()) --<
                    end, 0.1)",
                    "! is not the running scene",
                ),
            ],
        );
    }
}

#[test]
fn a_node_that_cannot_be_seen() {
    let hero = |rest: &str| {
        format!("local it = display.newSprite('hero.png', 100, 100):addTo(scene)\n{rest}")
    };
    let cases = [
        (hero(""), "Nothing hides `it`. It is drawn around (100, 100)."),
        (hero("it:setOpacity(0.5) --<"), "! its opacity is 0 of 255"),
        (hero("it:runAction(cc.FadeOut:create(0.1)) --<\nit:moveBy(9, 1, 1)"), "! The `cc.FadeOut` that"),
        (hero("scene:setOpacity(0)"), "Nothing hides"),
        (hero("scene:setCascadeOpacityEnabled(true)\nscene:setOpacity(0) --<"), "! passes it on"),
        (hero("it:setScaleY(0) --<"), "! has a scale of 0"),
        (hero("it:setPositionX(0 / 0) --<"), "! not a finite number"),
        (hero("it:setPositionX(2000) --<"), "! off the stage. It lies around (2000, 100)"),
        (hero("scene:setPositionY(-500) --<"), "! positions count from there"),
        (hero("local bg = cc.LayerColor:create(cc.c4b(9, 9, 9, 255))\nscene:addChild(bg) --<"), "! `bg` was added later"),
        (hero("local bg = display.newSprite('background.png', 480, 320):addTo(scene, 2) --<"), "! The z order of `bg` is 2"),
        (hero("display.newSprite('background.png', 480, 320):addTo(scene, -1)"), "Nothing hides"),
        (hero("cc.LayerColor:create(cc.c4b(0, 0, 0, 128)):addTo(scene)"), "Nothing hides"),
        (hero("cc.LayerColor:create(cc.c4b(0, 0, 0, 255), 100, 100):addTo(scene)"), "Nothing hides"),
        (
            hero("local clip = display.newClippingRectangleNode(cc.rect(300, 0, 50, 50)):addTo(scene)
            cc.LayerColor:create(cc.c4b(0, 0, 0, 255)):addTo(clip)"),
            "Nothing hides",
        ),
    ];
    check(
        Dialect::Quick3,
        NodeQuestion::See,
        &Vec::from_iter(cases.iter().map(|it| (&*it.0, it.1))),
    );
    check(
        Dialect::Quick3,
        NodeQuestion::See,
        &[
            ("\nlocal it = display.newNode():addTo(scene) --<", "! has no children"),
            ("\nlocal it = display.newSprite():addTo(scene) --<", "! has no picture"),
            (
                "local it = cc.LayerColor:create(cc.c4b(9, 9, 9, 255)):addTo(scene)\nit:size(0, 9) --<",
                "! measures 0 × 9",
            ),
            (
                "local it = display.newTTFLabel({ text = 'a' }):center():addTo(scene)\nit:setString('') --<",
                "! has no text",
            ),
            (
                "cc.LayerColor:create(cc.c4b(255, 255, 255, 255)):addTo(scene)
                local it = display.newTTFLabel({ text = 'a' }):center():addTo(scene) --<",
                "! the same colour as what lies behind it",
            ),
            (
                "local clip = display.newClippingRectangleNode(cc.rect(0, 0, 50, 50)):addTo(scene) --<
                local it = display.newSprite('hero.png'):addTo(clip)
                it:pos(300, 300) --<",
                "! `clip` clips its children",
            ),
            (
                "local card = cc.LayerColor:create(cc.c4b(9, 9, 9, 255)):addTo(scene)
                local it = display.newSprite('hero.png', 100, 100)
                card:addChild(it, -1) --<",
                "! puts a child behind its parent",
            ),
        ],
    );
    check(
        Dialect::Cocos3,
        NodeQuestion::See,
        &[
            (
                "local view = ccui.ScrollView:create() --<
                view:setContentSize(cc.size(100, 100)) scene:addChild(view)
                local it = cc.Sprite:create('hero.png') view:addChild(it)
                it:setPosition(400, 50) --<",
                "! `view` clips its children",
            ),
            (
                "local it = cc.MenuItemFont:create('Play')
                it:setPosition(800, 320) --<
                local menu = cc.Menu:create(it) --<
                scene:addChild(menu)",
                "! `menu`, which holds `it`, is at (480, 320)",
            ),
        ],
    );
}

/// Checks cases that all begin with the same lines.
fn check_after(dialect: Dialect, question: NodeQuestion, start: &str, cases: &[(&str, &str)]) {
    let sources: Vec<_> = cases.iter().map(|(rest, _)| format!("{start}\n{rest}")).collect();
    let cases = sources.iter().zip(cases).map(|(source, (_, words))| (&**source, *words));
    check(dialect, question, &cases.collect::<Vec<_>>());
}

#[test]
fn a_node_of_quick_that_cannot_be_tapped() {
    for dialect in [Dialect::Quick3, Dialect::Quick2] {
        let sprite = "local it = display.newSprite('hero.png', 100, 100):addTo(scene)";
        check_after(
            dialect,
            NodeQuestion::Tap,
            sprite,
            &[
                ("", "! has no touch listener"),
                ("it:setTouchEnabled(true)", "! has no listener to tell"),
                ("it:addNodeEventListener(cc.NODE_TOUCH_EVENT, print)", "! have never been on"),
                (
                    "it:setTouchEnabled(true)\nit:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() end) --<",
                    "! does not return true",
                ),
                (
                    "it:setTouchEnabled(true) it:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
                        return event.name == 'began' or event.nothing.x --<
                    end)",
                    "! raises an error: `attempt to index field 'nothing'",
                ),
            ],
        );
        let listening = format!(
            "{sprite} it:setTouchEnabled(true) it:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() return true end)"
        );
        check_after(
            dialect,
            NodeQuestion::Tap,
            &listening,
            &[
                ("", "A tap at (100, 100) reaches `it`."),
                ("it = display.newSprite('coin.png', 9, 9):addTo(it)", "nearest node above it"),
                ("it:setTouchEnabled(false) --<", "! turned its touches off"),
                ("scene:setVisible(false) --<", "! is offered no touch"),
                ("scene:setTouchCaptureEnabled(false) --<", "! touch capture turned off"),
                ("it:size(0, 0) --<", "! has no touch area"),
                ("it:pos(-900, 0) --<", "! off the stage"),
                (
                    "local mask = display.newNode():size(960, 640):addTo(scene)\nmask:setTouchEnabled(true) --<",
                    "! swallowed by `mask`",
                ),
                (
                    "local mask = display.newNode():size(960, 640):addTo(scene)
                    mask:setTouchEnabled(true) mask:setTouchSwallowEnabled(false)",
                    "reaches `it`",
                ),
                (
                    "scene:setTouchEnabled(true)
                    scene:addNodeEventListener(cc.NODE_TOUCH_CAPTURE_EVENT, function() return false end) --<",
                    "! turned away by `scene`",
                ),
            ],
        );
    }
    check_after(
        Dialect::Quick3,
        NodeQuestion::Tap,
        "local it = cc.ui.UIPushButton.new('button.png'):pos(99, 99):addTo(scene):onButtonClicked(print)",
        &[
            ("", "reaches `it`"),
            ("it:setButtonEnabled(false) --<", "! turned its touches off"),
            ("local top = display.newLayer():addTo(scene) --<", "! swallowed by `top`"),
        ],
    );
}

#[test]
fn a_listener_that_hears_no_tap() {
    check_after(
        Dialect::Cocos3,
        NodeQuestion::Tap,
        "local dispatcher = scene:getEventDispatcher()
        local function listener(began, swallows)
            local made = cc.EventListenerTouchOneByOne:create() made:setSwallowTouches(swallows)
            made:registerScriptHandler(began, cc.Handler.EVENT_TOUCH_BEGAN) return made
        end
        local it, ear = cc.Sprite:create('hero.png'), listener(function() return not declines end, false)
        it:setPosition(50, 50) scene:addChild(it)
        dispatcher:addEventListenerWithSceneGraphPriority(ear, it)",
        &[
            ("it:setVisible(false)", "reaches `it`"),
            ("declines = true", "! does not return true"),
            ("ear:setEnabled(false) --<", "! is disabled"),
            ("dispatcher:removeEventListener(ear) --<", "! took its listener away"),
            ("dispatcher:setEnabled(false) --<", "! dispatcher is turned off"),
            ("performWithDelay(scene, function()\nit:pause() --<\nend, 0)", "! is paused"),
            (
                "local top = cc.Node:create() scene:addChild(top) top:setVisible(false)
                local greedy = listener(function() return true end, true) --<
                dispatcher:addEventListenerWithSceneGraphPriority(greedy, top) --<",
                "! That node is hidden",
            ),
            (
                "local greedy = listener(function() return true end, true) --<
                dispatcher:addEventListenerWithFixedPriority(greedy, -1) --<",
                "! a listener with a fixed priority",
            ),
        ],
    );
}

#[test]
fn a_widget_or_a_menu_item_that_cannot_be_tapped() {
    check_after(
        Dialect::Cocos3,
        NodeQuestion::Tap,
        "local panel = ccui.Layout:create() panel:setContentSize(cc.size(50, 50)) scene:addChild(panel)
        local it = ccui.Button:create('button.png') it:setPosition(300, 300) panel:addChild(it)",
        &[
            ("", "! has no listener to tell"),
            ("it:addClickEventListener(function() end) --<", "reaches `it`"),
            ("panel:setEnabled(false) --<", "! `panel`, which holds `it`, is disabled"),
            ("panel:setClippingEnabled(true)", "! `panel` clips its children"),
            ("it = ccui.ImageView:create('coin.png') --<\npanel:addChild(it) it:addClickEventListener(print)", "! not enabled"),
            ("it = ccui.Layout:create() --<\npanel:addChild(it) it:setTouchEnabled(true)", "! measures 0 × 0"),
            (
                "local veil = ccui.Layout:create() veil:setContentSize(cc.size(960, 640)) scene:addChild(veil)
                veil:setTouchEnabled(true) --<",
                "! swallowed by `veil`",
            ),
        ],
    );
    for (dialect, cc) in [(Dialect::Cocos3, "cc."), (Dialect::Quick2, "CC")] {
        let start = format!(
            "local menu, it = {cc}Menu:create(), {cc}MenuItemFont:create('Play') scene:addChild(menu)"
        );
        let added = "menu:addChild(it) it:registerScriptTapHandler(print)";
        check_after(
            dialect,
            NodeQuestion::Tap,
            &start,
            &[
                (added, "reaches `it`"),
                ("menu:addChild(it)", "! has no listener to tell"),
                (
                    "it:registerScriptTapHandler(print)\nscene:addChild(it) --<",
                    "! whose parent is no menu",
                ),
                (&format!("{added}\nit:setEnabled(false) --<"), "! `it` is disabled"),
                (
                    &format!("{added}\nmenu:setEnabled(false) --<"),
                    "! which holds `it`, is disabled",
                ),
            ],
        );
    }
}

#[test]
fn a_layer_that_hears_no_tap() {
    check_after(
        Dialect::Cocos3,
        NodeQuestion::Tap,
        "local function layer(priority)
            local made = cc.Layer:create() scene:addChild(made)
            made:registerScriptTouchHandler(function() return true end, false, priority, true) return made
        end
        local it = layer(0)",
        &[
            ("", "! Touches are not enabled"),
            ("it:setTouchEnabled(true)", "reaches `made`"),
            ("it:setTouchEnabled(true)\nlayer(0):setTouchEnabled(true) --<", "! is swallowed by"),
        ],
    );
}

#[test]
fn a_node_that_does_not_move() {
    check_after(
        Dialect::Quick3,
        NodeQuestion::Move,
        "local it, director = display.newSprite('hero.png'):addTo(scene), cc.Director:getInstance()
        local walk = cc.MoveBy:create(10, cc.p(600, 0))
        local function soon(work) scene:performWithDelay(work, 0.1) end",
        &[
            ("", "! has never run an action"),
            ("it:runAction(walk) --<", "Nothing stops `it`"),
            (
                "it:runAction(walk) soon(function()\nit:stopAllActions() --<\nend)",
                "! ended its last action",
            ),
            ("it:runAction(walk) soon(function()\nit:pause() --<\nend)", "! actions stand still"),
            (
                "it:runAction(walk) soon(function()\ndirector:pause() --<\nend)",
                "! director is paused",
            ),
            ("director:getScheduler():setTimeScale(0) --<", "! time scale is 0"),
            (
                "it:runAction(walk)\ndisplay.newNode():addTo(scene):runAction(walk) --<",
                "! has gone over to",
            ),
            (
                "it:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, print)",
                "! It needs `scheduleUpdate()`",
            ),
            ("it:addNodeEventListener(cc.NODE_TOUCH_EVENT, print)", "! Touches are not enabled"),
            ("scene:schedule(function()\nit:pos(7, 7) --<\nend, 0)", "! is put back at (7, 7)"),
            ("it:setNormalizedPosition(cc.p(0.5, 0.5))", "! is put back at (480, 320)"),
        ],
    );
}

#[test]
fn a_property_leads_to_the_line_that_last_changed_it_however_long_ago() {
    let mut lens = playing(
        Dialect::Quick3,
        "local it = display.newTTFLabel({ text = 'a`b' }):addTo(scene)
        local frames = 0
        scene:schedule(function()
            frames = frames + 1
            for _ = 1, 20000 do end
            if frames == 30 then it:setRotation(45) end
        end, 0)",
    );
    lens.play_to(300);
    let of = |property| diagnose(&lens, NodeQuestion::Property(property));
    assert_eq!(
        told(&of(Property::Rotation)),
        ["`it`, rotation: `45°`.", "6: `it:setRotation(45)` gave it that value."]
    );
    assert_eq!(of(Property::Text).reasons[0].text.en, ["", "it", ", text: ", "a`b", "."]);
    assert!(told(&of(Property::Scale))[1].ends_with("made it that way."));
}

#[test]
fn the_tree_names_each_node_and_lists_those_that_were_never_added() {
    let lens = playing(
        Dialect::Quick3,
        "local it = cc.ui.UIPushButton.new('button.png'):addTo(scene)
        for _ = 1, 3 do local lost = display.newSprite('coin.png') end",
    );
    let scope = Scope::new(lens.session.world(), Language::En);
    let tree = scope.tree(&TreeRequest::default());
    let named = tree.rows.into_iter().filter_map(|row| match row {
        NodeRow::Node { variable, caption, .. } => variable.or(caption),
        NodeRow::More { .. } => None,
    });
    assert_eq!(named.collect::<Vec<_>>(), ["scene", "it", "button.png"]);
    assert_eq!(
        Vec::from_iter(tree.never_added.iter().map(|it| it.variable.as_deref())),
        [Some("lost")]
    );
}

#[test]
fn details_name_the_line_that_made_a_node_and_the_field_that_holds_it() {
    let lens = playing(
        Dialect::Quick3,
        "local function newCoin()
            local sprite = display.newSprite('coin.png')
            return sprite
        end
        scene.prize = newCoin():addTo(scene)",
    );
    let world = lens.session.world();
    let coin = world.host().engine.objects.nodes().max().unwrap();
    let details = Scope::new(world, Language::En).details(coin.serial()).unwrap();
    assert_eq!((details.variable.as_deref(), details.making.unwrap().line), (Some("sprite"), 2));
    assert!(details.field.unwrap().ends_with(".prize"));
    assert_eq!(details.facts[0].value, "coin.png");
}

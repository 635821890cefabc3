//! The scene transitions. A class's name says which effect it has, and the list of the engine's
//! names gives it its base.

use engine::display::Sweep;
use engine::nodes::transition::{Effect, Transition};

use super::director::Scene;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    class! { "cc.TransitionScene", |cx, this: Node| {
        fn finish() => Transition::finish(cx.engine(), this);
        fn hideOutShowIn() => Transition::swap_scenes(cx.engine(), this);
    }},
    class! { "cc.TransitionScene" in [Cocos3], |cx, this: Node| {
        fn initWithDuration(time: f32, scene: Scene) => init(cx, time, scene, Setting::None)?;
        fn getDuration() => cx.state::<Transition>(this)?.duration;
        fn getInScene() => cx.get(this)?.class().transition_scenes().map(|[incoming, _]| incoming);
    }},
    PLAIN,
    NEW.also_for(PLAIN.names, &[Generation::Cocos3]),
    ORIENTED,
    NEW.also_for(ORIENTED.names, &[Generation::Cocos3]),
    class! { "cc.TransitionSceneOriented" in [Cocos3], |cx, this: Node| {
        fn initWithDuration(time: f32, scene: Scene, orientation: i32) =>
            init(cx, time, scene, Setting::Orientation(orientation))?;
    }},
    class! { "cc.TransitionFade", |cx, this: Node| {
        static create(time: f32, scene: Scene, color: Option<Color>) =>
            create(cx, time, scene, color.map_or(Setting::None, Setting::Color))?;
    }},
    NEW,
    class! { "cc.TransitionFade" in [Cocos3], |cx, this: Node| {
        fn initWithDuration(time: f32, scene: Scene, color: Option<Color>) =>
            init(cx, time, scene, color.map_or(Setting::None, Setting::Color))?;
    }},
    MESHED,
    NEW_MESHED.also_for(MESHED.names, &[Generation::Cocos3]),
    class! { "cc.TransitionPageTurn", |cx, this: Node| {
        #[partly_ignored(NO_MESH)]
        static create(time: f32, scene: Scene, _backwards: bool) =>
            create(cx, time, scene, Setting::None)?;
    }},
    NEW_MESHED,
    class! { "cc.TransitionPageTurn" in [Quick3, Cocos3], |cx, this: Node| {
        fn initWithDuration(time: f32, scene: Scene, _backwards: bool) =>
            init(cx, time, scene, Setting::None)?;
    }},
];

const PLAIN: Class = class! {
    "cc.TransitionScene" | "cc.TransitionCrossFade"
    | "cc.TransitionRotoZoom" | "cc.TransitionJumpZoom" | "cc.TransitionShrinkGrow"
    | "cc.TransitionMoveInL" | "cc.TransitionMoveInR" | "cc.TransitionMoveInT"
    | "cc.TransitionMoveInB"
    | "cc.TransitionSlideInL" | "cc.TransitionSlideInR" | "cc.TransitionSlideInT"
    | "cc.TransitionSlideInB"
    | "cc.TransitionProgressRadialCW" | "cc.TransitionProgressRadialCCW"
    | "cc.TransitionProgressHorizontal" | "cc.TransitionProgressVertical"
    | "cc.TransitionProgressInOut" | "cc.TransitionProgressOutIn",
    |cx, this: Node| {
        static create(time: f32, scene: Scene) => create(cx, time, scene, Setting::None)?;
    }
};

const ORIENTED: Class = class! {
    "cc.TransitionSceneOriented"
    | "cc.TransitionFlipX" | "cc.TransitionFlipY" | "cc.TransitionFlipAngular"
    | "cc.TransitionZoomFlipX" | "cc.TransitionZoomFlipY" | "cc.TransitionZoomFlipAngular",
    |cx, this: Node| {
        static create(time: f32, scene: Scene, orientation: Option<i32>) =>
            create(cx, time, scene, orientation.map_or(Setting::None, Setting::Orientation))?;
    }
};

const MESHED: Class = class! {
    "cc.TransitionFadeTR" | "cc.TransitionFadeBL" | "cc.TransitionFadeUp"
    | "cc.TransitionFadeDown" | "cc.TransitionSplitCols" | "cc.TransitionSplitRows"
    | "cc.TransitionTurnOffTiles",
    |cx, this: Node| {
        #[partly_ignored(NO_MESH)]
        static create(time: f32, scene: Scene) => create(cx, time, scene, Setting::None)?;
    }
};

const NEW: Class = class! { "cc.TransitionFade" in [Cocos3], |cx, this: Node| {
    static new() => blank(cx)?;
}};

const NEW_MESHED: Class = class! { "cc.TransitionPageTurn" in [Cocos3], |cx, this: Node| {
    #[partly_ignored(NO_MESH)]
    static new() => blank(cx)?;
}};

const NO_MESH: &str = "the transition needs a mesh, so Moonlens shows a cross-fade in its place";

/// The argument that some classes take after the scene.
#[derive(Clone, Copy)]
enum Setting {
    None,
    Color(Color),
    Orientation(i32),
}

fn blank(cx: &mut Cx) -> Result<NodeId, EngineError> {
    let class = cx.class();
    Transition::create(cx.engine(), class)
}

fn create(cx: &mut Cx, time: f32, scene: Scene, setting: Setting) -> Result<NodeId, EngineError> {
    let (id, effect) = (blank(cx)?, effect(cx.class(), setting));
    Transition::initialize(cx.engine(), id, effect, time, scene.0).map(|()| id)
}

fn init(cx: &mut Cx, time: f32, scene: Scene, setting: Setting) -> Result<bool, EngineError> {
    let (id, engine): (NodeId, _) = (cx.this(), cx.engine());
    let effect = effect(engine.objects.class(id).unwrap_or_default(), setting);
    Transition::initialize(engine, id, effect, time, scene.0).map(|()| true)
}

fn effect(class: &str, setting: Setting) -> Effect {
    match (class.trim_start_matches("cc.Transition"), setting) {
        ("Scene" | "SceneOriented", _) => Effect::Manual,
        ("RotoZoom", _) => Effect::RotoZoom,
        ("JumpZoom", _) => Effect::JumpZoom,
        ("ShrinkGrow", _) => Effect::ShrinkGrow,
        ("Fade", Setting::Color(color)) => Effect::Fade(color),
        ("Fade", _) => Effect::Fade(Color::BLACK),
        (name, _) if name.starts_with("MoveIn") => Effect::MoveIn(side(name)),
        (name, _) if name.starts_with("SlideIn") => Effect::SlideIn(side(name)),
        (name, _) if name.contains("Flip") => flip(name, setting),
        (name, _) => name.strip_prefix("Progress").map_or(Effect::CrossFade, wipe),
    }
}

/// The side of the stage that the class's last letter names.
fn side(class: &str) -> Point {
    match class.chars().last() {
        Some('L') => Point::NEG_X,
        Some('R') => Point::X,
        Some('T') => Point::Y,
        _ => Point::NEG_Y,
    }
}

fn flip(class: &str, setting: Setting) -> Effect {
    const UP_OVER: i32 = 0;
    const RIGHT_OVER: i32 = 1;
    let (directions, usual) = match class.chars().last() {
        Some('X') => ([0.0, 0.0], RIGHT_OVER),
        Some('Y') => ([90.0, 90.0], UP_OVER),
        _ => ([45.0, -45.0], RIGHT_OVER),
    };
    Effect::Flip {
        directions,
        forwards: !matches!(setting, Setting::Orientation(given) if given != usual),
        zooms: class.contains("Zoom"),
    }
}

fn wipe(shape: &str) -> Effect {
    let sweep = match shape {
        "RadialCW" => Sweep::pie(true),
        "RadialCCW" => Sweep::pie(false),
        "Horizontal" => Sweep::bar(Point::X, Point::X),
        "Vertical" => Sweep::bar(Point::ZERO, Point::Y),
        _ => Sweep::bar(Point::splat(0.5), Point::ONE),
    };
    Effect::Wipe { sweep, grows: shape == "InOut" }
}

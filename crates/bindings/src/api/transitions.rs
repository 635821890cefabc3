//! The scene transitions. The list of the engine's names gives each class its base.

use engine::display::Sweep;
use engine::nodes::transition::{Effect, Transition};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    class! { "cc.TransitionScene", |cx, this: Node| {
        static create(time: f32, scene: NodeId) => create(cx, Effect::Manual, time, scene)?;
        fn finish() => Transition::finish(cx.engine(), this);
        fn hideOutShowIn() => Transition::swap_scenes(cx.engine(), this);
    }},
    class! { "cc.TransitionScene" in [Cocos3], |cx, this: Node| {
        fn getDuration() => cx.state::<Transition>(this)?.duration;
        fn getInScene() => cx.get(this)?.class().transition_scenes().map(|[incoming, _]| incoming);
    }},
    class! {
        "cc.TransitionMoveInL" | "cc.TransitionMoveInR" | "cc.TransitionMoveInT"
        | "cc.TransitionMoveInB",
        |cx, this: Node| {
            static create(time: f32, scene: NodeId) =>
                create(cx, Effect::MoveIn(side(cx.class())), time, scene)?;
        }
    },
    class! {
        "cc.TransitionSlideInL" | "cc.TransitionSlideInR" | "cc.TransitionSlideInT"
        | "cc.TransitionSlideInB",
        |cx, this: Node| {
            static create(time: f32, scene: NodeId) =>
                create(cx, Effect::SlideIn(side(cx.class())), time, scene)?;
        }
    },
    class! { "cc.TransitionRotoZoom", |cx, this: Node| {
        static create(time: f32, scene: NodeId) => create(cx, Effect::RotoZoom, time, scene)?;
    }},
    class! { "cc.TransitionJumpZoom", |cx, this: Node| {
        static create(time: f32, scene: NodeId) => create(cx, Effect::JumpZoom, time, scene)?;
    }},
    class! { "cc.TransitionShrinkGrow", |cx, this: Node| {
        static create(time: f32, scene: NodeId) => create(cx, Effect::ShrinkGrow, time, scene)?;
    }},
    class! {
        "cc.TransitionFlipX" | "cc.TransitionFlipY" | "cc.TransitionFlipAngular"
        | "cc.TransitionZoomFlipX" | "cc.TransitionZoomFlipY" | "cc.TransitionZoomFlipAngular",
        |cx, this: Node| {
            static create(time: f32, scene: NodeId, orientation: Option<i32>) =>
                create(cx, flip(cx.class(), orientation), time, scene)?;
        }
    },
    class! { "cc.TransitionFade", |cx, this: Node| {
        static create(time: f32, scene: NodeId, color: Option<Color>) =>
            create(cx, Effect::Fade(color.unwrap_or(Color::BLACK)), time, scene)?;
    }},
    class! { "cc.TransitionCrossFade", |cx, this: Node| {
        static create(time: f32, scene: NodeId) => create(cx, Effect::CrossFade, time, scene)?;
    }},
    class! {
        "cc.TransitionProgressRadialCW" | "cc.TransitionProgressRadialCCW"
        | "cc.TransitionProgressHorizontal" | "cc.TransitionProgressVertical"
        | "cc.TransitionProgressInOut" | "cc.TransitionProgressOutIn",
        |cx, this: Node| {
            static create(time: f32, scene: NodeId) => create(cx, wipe(cx.class()), time, scene)?;
        }
    },
    class! {
        "cc.TransitionFadeTR" | "cc.TransitionFadeBL" | "cc.TransitionFadeUp"
        | "cc.TransitionFadeDown" | "cc.TransitionSplitCols" | "cc.TransitionSplitRows"
        | "cc.TransitionTurnOffTiles",
        |cx, this: Node| {
            #[partly_ignored(NO_MESH)]
            static create(time: f32, scene: NodeId) => create(cx, Effect::CrossFade, time, scene)?;
        }
    },
    class! { "cc.TransitionPageTurn", |cx, this: Node| {
        #[partly_ignored(NO_MESH)]
        static create(time: f32, scene: NodeId, _backwards: bool) =>
            create(cx, Effect::CrossFade, time, scene)?;
    }},
];

const NO_MESH: &str = "the transition needs a mesh, so Moonlens shows a cross-fade in its place";

fn create(cx: &mut Cx, effect: Effect, time: f32, scene: NodeId) -> Result<NodeId, Fault> {
    let (class, scene) = (cx.class(), cx.expect(scene, "cc.Scene")?);
    Ok(Transition::create(cx.engine(), class, effect, time, scene)?)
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

fn flip(class: &str, orientation: Option<i32>) -> Effect {
    const UP_OVER: i32 = 0;
    const RIGHT_OVER: i32 = 1;
    let (directions, usual) = match class.chars().last() {
        Some('X') => ([0.0, 0.0], RIGHT_OVER),
        Some('Y') => ([90.0, 90.0], UP_OVER),
        _ => ([45.0, -45.0], RIGHT_OVER),
    };
    Effect::Flip {
        directions,
        forwards: orientation.is_none_or(|given| given == usual),
        zooms: class.contains("Zoom"),
    }
}

fn wipe(class: &str) -> Effect {
    let shape = class.trim_start_matches("cc.TransitionProgress");
    let sweep = match shape {
        "RadialCW" => Sweep::pie(true),
        "RadialCCW" => Sweep::pie(false),
        "Horizontal" => Sweep::bar(Point::X, Point::X),
        "Vertical" => Sweep::bar(Point::ZERO, Point::Y),
        _ => Sweep::bar(Point::splat(0.5), Point::ONE),
    };
    Effect::Wipe { sweep, grows: shape == "InOut" }
}

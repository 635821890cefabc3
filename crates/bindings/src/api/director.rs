//! `cc.Director`.

use engine::systems::events::DirectorEvent;
use engine::{Engine, FRAME_TIME};

use super::visual::values::Ink;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[DIRECTOR, DIRECTOR_2, DIRECTOR_STOCK];

const DIRECTOR: Class = class! { "cc.Director": "", |cx, this: Singleton| {
    static getInstance | sharedDirector() => cx.singleton("cc.Director")?;
    fn getScheduler() => cx.singleton("cc.Scheduler")?;
    fn getEventDispatcher() => cx.singleton("cc.EventDispatcher")?;
    fn getOpenGLView() => cx.singleton("cc.GLView")?;

    fn getRunningScene() => cx.engine().running_scene();
    fn runWithScene(scene: Scene) => cx.engine().run_with_scene(scene.0)?;
    fn replaceScene(scene: Scene) => cx.engine().replace_scene(scene.0)?;
    fn pushScene(scene: Scene) => cx.engine().push_scene(scene.0)?;
    fn popScene() => cx.engine().pop_scene()?;
    fn popToRootScene() => cx.engine().pop_to_level(1)?;
    fn popToSceneStackLevel(level: u32) => cx.engine().pop_to_level(level as usize)?;
    fn isSendCleanupToScene() => cx.engine().director.cleans_up();
    fn endToLua() => cx.engine().director.end();
    fn pause() => cx.engine().director.paused = true;
    fn resume() => cx.engine().resume_director();
    fn isPaused() => cx.engine().director.paused;
    fn stopAnimation() => cx.engine().director.stopped = true;
    fn startAnimation() => cx.engine().start_animation();
    fn setNextDeltaTimeZero(on: bool) => cx.engine().director.skips_next_time = on;
    fn isNextDeltaTimeZero() => cx.engine().director.skips_next_time;
    fn getNotificationNode() => cx.engine().director.notification_node();
    fn setNotificationNode(node: OrNil<NodeId>) => cx.engine().set_notification_node(node.0);

    fn getWinSize() => cx.engine().win_size();
    fn getWinSizeInPixels() =>
        Size::from(cx.engine().win_size().to_point() * cx.engine().assets.content_scale);
    fn getVisibleSize() => cx.engine().view.visible_rect().size;
    fn getVisibleOrigin() => cx.engine().view.visible_rect().origin;
    fn getZEye() => cx.engine().win_size().height / cx.engine().quirks.height_per_camera_distance;
    fn convertToGL | convertToUI(point: Point) => cx.engine().view.flip(point);

    fn getTotalFrames() => cx.engine().director.frames();
    fn getDeltaTime | getSecondsPerFrame() => FRAME_TIME;
    fn getFrameRate() => 1.0 / FRAME_TIME;
    fn getAnimationInterval() => match &cx.engine().director {
        director if director.paused => PAUSED_INTERVAL,
        director => director.animation_interval.unwrap_or(FRAME_TIME),
    };
    #[ignored(FIXED_RATE, if is_another_rate(seconds))]
    fn setAnimationInterval(seconds: f32) =>
        cx.engine().director.animation_interval = Some(seconds);
    #[ignored("the frame rate is not drawn over the scene", if on)]
    fn setDisplayStats(on: bool) => cx.engine().director.displays_stats = on;
    fn isDisplayStats() => cx.engine().director.displays_stats;

    #[partly_ignored("a custom projection changes nothing", if !PROJECTIONS.contains(&projection))]
    fn setProjection(projection: i32) => set_projection(cx.engine(), projection);
    #[partly_ignored("each node is drawn in the order of its own z position", if on)]
    fn setDepthTest(on: bool) => cx.engine().director.tests_depth = on;
    #[ignored("transparent pixels are always blended", if !on)]
    fn setAlphaBlending(on: bool) => ();
    // The defaults are always in force.
    fn setGLDefaultValues() => ();
}};

const DIRECTOR_2: Class = class! { "cc.Director" in [Quick2], |cx, this: Singleton| {
    fn getProjection() => if cx.engine().has_perspective() { PROJECTION_3D } else { PROJECTION_2D };
}};

const DIRECTOR_STOCK: Class = class! { "cc.Director" in [Cocos3], |cx, this: Singleton| {
    fn isValid() => !cx.engine().director.stopped;
    fn getSafeAreaRect() => cx.engine().view.visible_rect();
    fn setClearColor(ink: Ink) => cx.engine().director.clear_color = Some(ink.0);
    fn getClearColor() => {
        let Color { r, g, b, a } = cx.engine().director.clear_color.unwrap_or(Color::BLACK);
        ColorF([r, g, b, a].map(|channel| f32::from(channel) / 255.0))
    };
}};

const PROJECTION_2D: i32 = 0;
const PROJECTION_3D: i32 = 1;
const PROJECTIONS: [i32; 2] = [PROJECTION_2D, PROJECTION_3D];

fn set_projection(engine: &mut Engine, projection: i32) -> Operation {
    if PROJECTIONS.contains(&projection) {
        engine.director.has_perspective = Some(projection == PROJECTION_3D);
    }
    engine.announce(DirectorEvent::ProjectionChanged)
}

/// The original draws four frames a second while it is paused.
const PAUSED_INTERVAL: f32 = 0.25;
pub const FIXED_RATE: &str = "there are always 60 frames a second";

pub fn is_another_rate(interval: f32) -> bool {
    (1.0 / interval).round() != (1.0 / FRAME_TIME).round()
}

/// A node that must be a scene.
pub struct Scene(pub NodeId);

impl FromLua for Scene {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let node = cx.convert(value)?;
        cx.expect(node, "cc.Scene").map(Self)
    }
}

//! `cc.GLView`: the window, and the design resolution within it.

use engine::systems::events::DirectorEvent;
use engine::{Engine, ResolutionPolicy};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[VIEW, VIEW_2, VIEW_STOCK];

/// In the order of `cc.ResolutionPolicy`, whose next number means "unknown".
const POLICIES: [ResolutionPolicy; 5] = [
    ResolutionPolicy::ExactFit,
    ResolutionPolicy::NoBorder,
    ResolutionPolicy::ShowAll,
    ResolutionPolicy::FixedHeight,
    ResolutionPolicy::FixedWidth,
];

const VIEW: Class = class! { "cc.GLView": "cc.Ref" in [Quick3, Cocos3], |cx, this: Singleton| {
    fn getFrameSize() => cx.engine().view.frame_size();
    fn setFrameSize(width: f32, height: f32) =>
        cx.engine().view.set_frame_size(Size::new(width, height));
    fn getDesignResolutionSize() => cx.engine().view.design_size();
    fn setDesignResolutionSize(width: f32, height: f32, policy: u32) =>
        set_design_size(cx.engine(), Size::new(width, height), policy)?;
    fn getResolutionPolicy() => {
        let current = cx.engine().view.policy();
        POLICIES.iter().position(|&policy| Some(policy) == current).unwrap_or(POLICIES.len())
    };
    fn getVisibleRect() => cx.engine().view.visible_rect();
    fn getVisibleSize() => cx.engine().view.visible_rect().size;
    fn getVisibleOrigin() => cx.engine().view.visible_rect().origin;
    fn getViewPortRect() => cx.engine().view.viewport();
    fn getScaleX() => cx.engine().view.scale().x;
    fn getScaleY() => cx.engine().view.scale().y;
    fn getFrameZoomFactor() => cx.engine().director.frame_zoom.unwrap_or(1.0);
    fn getContentScaleFactor | getRetinaFactor() => 1.0_f32;
    fn isRetinaDisplay() => false;
    fn isOpenGLReady() => true;
    // A desktop has no keyboard on its screen, and a window that is open keeps its title.
    fn setIMEKeyboardState(_opens: bool) => ();
    fn setViewName(_name: String) => ();
    #[ignored("the page decides how large the stage is shown", if factor != 1.0)]
    fn setFrameZoomFactor(factor: f32) => cx.engine().director.frame_zoom = Some(factor);
}};

/// In 2.x the window has another name, and is no `CCObject`.
const VIEW_2: Class = Class { base: None, ..VIEW.also_for(&["cc.EGLView"], &[Generation::Quick2]) };

const VIEW_STOCK: Class = class! { "cc.GLView" in [Cocos3], |cx, this: Singleton| {
    fn getSafeAreaRect() => cx.engine().view.visible_rect();
    fn endToLua() => cx.engine().director.end();
    #[ignored("the pointer always shows", if !on)]
    fn setCursorVisible(on: bool) => ();
}};

fn set_design_size(engine: &mut Engine, size: Size, policy: u32) -> Result<Operation, EngineError> {
    let policy = POLICIES.get(policy as usize);
    let &policy = policy.ok_or(EngineError::Assertion("should set resolutionPolicy"))?;
    engine.view.set_design_size(size, policy);
    Ok(engine.announce(DirectorEvent::ProjectionChanged))
}

//! `cc.Scene` and `cc.Layer`.

use engine::nodes::layer_multiplex::{LayerMultiplex, Leaving};
use engine::nodes::plain::Plain;
use engine::nodes::scene::{create_scene, default_camera};
use engine::systems::events::{LayerInput, TouchMode};

use super::events::NO_ACCELEROMETER;
use crate::prelude::*;

/// In 2.x, a scene is a layer.
pub const SCENE_BASE_3: Class =
    class! { "cc.Scene": "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {}};

pub const SCENE: Class = class! { "cc.Scene", |cx, this: Node| {
    static create() => create_scene(cx.engine(), "cc.Scene", Plain)?;
    static createWithSize(size: Size) => {
        let scene = create_scene(cx.engine(), "cc.Scene", Plain)?;
        cx.get(scene)?.size = size;
        scene
    };
    override getDescription() => format!("<Scene | tag = {}>", cx.get(this)?.tag);
}};

pub const SCENE_STOCK: Class = class! { "cc.Scene" in [Cocos3], |cx, this: Node| {
    static new() => {
        let scene = create_scene(cx.engine(), "cc.Scene", Plain)?;
        cx.get(scene)?.size = Size::ZERO;
        scene
    };
    fn initWithSize(size: Size) => cx.get(this).map(|scene| scene.size = size).map(|()| true)?;
    fn getDefaultCamera() => default_camera(cx.engine(), this);
}};

pub const LAYER_STOCK: Class = class! { "cc.Layer" in [Cocos3], |cx, this: Node| {
    static new() => cx.engine().create("cc.Layer", Node::layer(Plain, Size::ZERO))?;
}};

pub const LAYER: Class = class! { "cc.Layer": "cc.Node", |cx, this: Node| {
    static create() => {
        let size = cx.engine().win_size();
        cx.engine().create("cc.Layer", Node::layer(Plain, size))?
    };
    override getDescription() => describe(cx, this)?;

    #[ignored(NO_ACCELEROMETER, if on)]
    fn setAccelerometerEnabled(on: bool) =>
        cx.engine().configure_layer(this, |input| input.accelerometer_enabled = on)?;
    fn isAccelerometerEnabled() => input(cx, this).map(|input| input.accelerometer_enabled);
    #[ignored(NO_ACCELEROMETER)]
    fn setAccelerometerInterval(_seconds: f32) => ();
    #[ignored(NO_ACCELEROMETER)]
    fn registerScriptAccelerateHandler(_handler: Handler) => ();
    fn unregisterScriptAccelerateHandler() => ();
}};

/// These hide quick 3.3's methods of the same names, which is why a layer needs its own handler.
pub const LAYER_INPUT: Class = class! { "cc.Layer" in [Quick3, Cocos3], |cx, this: Node| {
    fn setTouchEnabled(on: bool) =>
        cx.engine().configure_layer(this, |input| input.touch_enabled = on)?;
    fn isTouchEnabled() => input(cx, this).map(|input| input.touch_enabled);
    fn setTouchMode(mode: TouchMode) =>
        cx.engine().configure_layer(this, |input| input.mode = mode)?;
    fn getTouchMode() => input(cx, this).map(|input| input.mode as i32);
    fn setSwallowsTouches(on: bool) =>
        cx.engine().configure_layer(this, |input| input.swallows = on)?;
    fn isSwallowsTouches() => input(cx, this).map(|input| input.swallows);
    fn registerScriptTouchHandler(
        handler: Handler, multiple: Option<bool>, priority: Option<i32>, swallows: Option<bool>,
    ) => set_touch_handler(cx, this, handler, multiple, priority, swallows)?;
    fn unregisterScriptTouchHandler() =>
        cx.engine().configure_layer(this, |input| input.touch_handler = None)?;

    fn setKeyboardEnabled(on: bool) =>
        cx.engine().configure_layer(this, |input| input.keyboard_enabled = on)?;
    fn isKeyboardEnabled() => input(cx, this).map(|input| input.keyboard_enabled);
    fn registerScriptKeypadHandler(handler: Handler) =>
        cx.engine().configure_layer(this, |input| input.keypad_handler = Some(handler))?;
    fn unregisterScriptKeypadHandler() =>
        cx.engine().configure_layer(this, |input| input.keypad_handler = None)?;
}};

fn set_touch_handler(
    cx: &mut Cx,
    layer: NodeId,
    handler: Handler,
    multiple: Option<bool>,
    priority: Option<i32>,
    swallows: Option<bool>,
) -> Result<(), EngineError> {
    let mode = if multiple == Some(true) { TouchMode::AllAtOnce } else { TouchMode::OneByOne };
    cx.engine().configure_layer(layer, |input| {
        (input.touch_handler, input.mode) = (Some(handler), mode);
        input.priority = priority.unwrap_or(0);
        input.swallows = swallows.unwrap_or(true);
    })
}

/// Until a setter has been called, the original's getters return nothing.
fn input<'a>(cx: &'a mut Cx, layer: NodeId) -> Option<&'a LayerInput> {
    cx.engine().layer_input(layer)
}

impl FromLua for TouchMode {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        Ok(if cx.convert::<i32>(value)? == 0 { Self::AllAtOnce } else { Self::OneByOne })
    }
}

pub const MULTIPLEX: Class = class! { "cc.LayerMultiplex": "cc.Layer", |cx, this: Node| {
    static create | createWithLayer(layers: Rest<NodeId>) =>
        LayerMultiplex::create(cx.engine(), &layers.0)?;
    fn addLayer(layer: NodeId) => LayerMultiplex::add_layer(cx.engine(), this, layer);
    fn switchTo(index: u32, cleanup: Option<bool>) => {
        let leaving = if cleanup == Some(false) { Leaving::Untouched } else { Leaving::CleanedUp };
        LayerMultiplex::switch_to(cx.engine(), this, index as usize, leaving)?
    };
    fn switchToAndReleaseMe(index: u32) =>
        LayerMultiplex::switch_to(cx.engine(), this, index as usize, Leaving::GivenUp)?;
}};

pub const MULTIPLEX_STOCK: Class = class! { "cc.LayerMultiplex" in [Cocos3], |cx, this: Node| {
    fn initWithArray(layers: Vec<NodeId>) =>
        After(LayerMultiplex::init(cx.engine(), this, &layers)?, true);
}};

fn describe(cx: &mut Cx, id: NodeId) -> Result<String, Fault> {
    let (tag, children) = cx.get(id).map(|node| (node.tag, node.child_count()))?;
    Ok(match cx.engine().objects.class(id).and_then(|class| class.strip_prefix("cc.")) {
        Some("LayerMultiplex") => format!("<LayerMultiplex | Tag = {tag}, Layers = {children}"),
        Some(own @ ("LayerColor" | "LayerGradient" | "Menu")) => format!("<{own} | Tag = {tag}>"),
        _ => format!("<Layer | Tag = {tag}>"),
    })
}

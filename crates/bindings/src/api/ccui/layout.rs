//! `ccui.Layout`, its three presets, and the parameters that place its children.

use engine::nodes::ccui::Slot::Normal;
use engine::nodes::ccui::{
    Backdrop, Clipping, Layout, LayoutParameter, LayoutType, Margin, ParameterKind, Widget,
};

use super::parts::{
    change, change_state, create, insets, load, numbered, picture_size, report, state, widget,
};
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[LAYOUT, BACKGROUND, BOXES, PARAMETER, LINEAR, RELATIVE];

const LAYOUT_TYPES: [LayoutType; 4] =
    [LayoutType::Absolute, LayoutType::Vertical, LayoutType::Horizontal, LayoutType::Relative];
const BACKDROPS: [Backdrop; 3] = [Backdrop::None, Backdrop::Solid, Backdrop::Gradient];
const CLIPPINGS: [Clipping; 2] = [Clipping::Stencil, Clipping::Scissor];

const LAYOUT: Class = class! { "ccui.Layout": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create | createInstance() => create(cx, Layout::new(LayoutType::Absolute))?;
    fn getLayoutType() => {
        let holder = Widget::holder(cx.engine(), this);
        layout(cx, holder)?.layout_type() as i32
    };
    fn setLayoutType(kind: u32) =>
        _ = Layout::set_type(cx.engine(), this, numbered(LAYOUT_TYPES, kind));
    fn requestDoLayout() => _ = Layout::request(cx.engine(), this);
    fn forceDoLayout | doLayout() => force_layout(cx, this);
    fn isClippingEnabled() => layout(cx, this)?.clips;
    fn setClippingEnabled(on: bool) => layout(cx, this)?.clips = on;
    fn getClippingType() => layout(cx, this)?.clipping as i32;
    fn setClippingType(kind: u32) => layout(cx, this)?.clipping = numbered(CLIPPINGS, kind);
    fn isLoopFocus() => layout(cx, this)?.loops_focus;
    fn setLoopFocus(on: bool) => layout(cx, this)?.loops_focus = on;
    fn isPassFocusToChild() => layout(cx, this)?.passes_focus;
    fn setPassFocusToChild(on: bool) => layout(cx, this)?.passes_focus = on;
}};

const BACKGROUND: Class = class! { "ccui.Layout" in [Quick3, Cocos3], |cx, this: Node| {
    fn getBackGroundColorType() => layout(cx, this)?.backdrop as i32;
    fn setBackGroundColorType(kind: u32) =>
        repaint(cx, this, |it| it.backdrop = numbered(BACKDROPS, kind))?;
    fn getBackGroundColor() => Rgb(layout(cx, this)?.color);
    fn setBackGroundColor(start: Color, end: Color) =>
        repaint(cx, this, |it| it.gradient = [start, end])?;
    fn setBackGroundColor(color: Color) => repaint(cx, this, |it| it.color = color)?;
    fn getBackGroundStartColor() => Rgb(layout(cx, this)?.gradient[0]);
    fn getBackGroundEndColor() => Rgb(layout(cx, this)?.gradient[1]);
    fn getBackGroundColorVector() => layout(cx, this)?.gradient_vector;
    fn setBackGroundColorVector(vector: Point) =>
        repaint(cx, this, |it| it.gradient_vector = vector)?;
    fn getBackGroundColorOpacity() => layout(cx, this)?.opacity;
    fn setBackGroundColorOpacity(opacity: u8) => repaint(cx, this, |it| it.opacity = opacity)?;

    fn setBackGroundImage(name: Name, source: Option<i32>) =>
        load(cx, this, Normal, &name, source)?;
    fn removeBackGroundImage() => Widget::set_part(cx.engine(), this, Normal, None);
    fn getBackGroundImageTextureSize() => picture_size(cx, this, Normal);
    fn isBackGroundImageScale9Enabled() => widget(cx, this)?.sliced;
    fn setBackGroundImageScale9Enabled(on: bool) => change(cx, this, |it| it.sliced = on);
    fn getBackGroundImageCapInsets() => insets(cx, this, Normal)?;
    fn setBackGroundImageCapInsets(insets: Rect) =>
        _ = Widget::set_insets(cx.engine(), this, Normal, insets);
    fn getBackGroundImageColor() => Rgb(layout(cx, this)?.picture_color);
    fn setBackGroundImageColor(color: Color) => change_state(cx, this, |it: &mut Layout| {
        it.picture_color = color.with_alpha(it.picture_color.a);
    });
    fn getBackGroundImageOpacity() => layout(cx, this)?.picture_color.a;
    fn setBackGroundImageOpacity(opacity: u8) =>
        change_state(cx, this, |it: &mut Layout| it.picture_color.a = opacity);
}};

const BOXES: Class = class! {
    "ccui.VBox" | "ccui.HBox" | "ccui.RelativeBox": "ccui.Layout" in [Quick3, Cocos3],
    |cx, this: Node| {
        static create(size: Option<Size>) => create_box(cx, size.unwrap_or_default())?;
        fn initWithSize(size: Size) => {
            Widget::set_size(cx.engine(), this, size);
            true
        };
    }
};

const PARAMETER: Class = class! {
    "ccui.LayoutParameter": "cc.Ref" in [Quick3, Cocos3], |cx, this: LayoutParameter| {
        static create() => create_parameter(cx, LayoutParameter::new(ParameterKind::None))?;
        fn clone() => cx.get(this).cloned().map(|copy| create_parameter(cx, copy))??;
        fn createCloneInstance() => {
            let blank = LayoutParameter::new(cx.get(this)?.kind);
            create_parameter(cx, blank)?
        };
        fn copyProperties(model: Id<LayoutParameter>) => {
            let (model, own) = (cx.get(model)?.clone(), cx.get(this)?);
            if own.kind == model.kind { *own = model } else { own.margin = model.margin }
        };
        fn getLayoutType() => cx.get(this)?.kind as i32;
        fn getMargin() => {
            let Margin { left, top, right, bottom } = cx.get(this)?.margin;
            cx.record(&[("left", left), ("top", top), ("right", right), ("bottom", bottom)])
        };
        fn setMargin(margin: Margin) => cx.get(this)?.margin = margin;
    }
};

const LINEAR: Class = class! {
    "ccui.LinearLayoutParameter": "ccui.LayoutParameter" in [Quick3, Cocos3],
    |cx, this: LayoutParameter| {
        static create() => create_parameter(cx, LayoutParameter::new(ParameterKind::Linear))?;
        fn getGravity() => cx.get(this)?.gravity;
        fn setGravity(gravity: i32) => cx.get(this)?.gravity = gravity;
    }
};

const RELATIVE: Class = class! {
    "ccui.RelativeLayoutParameter": "ccui.LayoutParameter" in [Quick3, Cocos3],
    |cx, this: LayoutParameter| {
        static create() => create_parameter(cx, LayoutParameter::new(ParameterKind::Relative))?;
        fn getAlign() => cx.get(this)?.align;
        fn setAlign(align: i32) => cx.get(this)?.align = align;
        fn getRelativeName() => cx.get(this)?.name.clone();
        fn setRelativeName(name: String) => cx.get(this)?.name = name;
        fn getRelativeToWidgetName() => cx.get(this)?.beside.clone();
        fn setRelativeToWidgetName(name: String) => cx.get(this)?.beside = name;
    }
};

impl FromLua for Margin {
    fn from_lua(cx: &mut Cx, table: Value) -> Result<Self, Fault> {
        let mut side = |name| cx.field::<Option<f32>>(table, name).map(Option::unwrap_or_default);
        Ok(Self {
            left: side("left")?,
            top: side("top")?,
            right: side("right")?,
            bottom: side("bottom")?,
        })
    }
}

fn create_parameter(cx: &mut Cx, parameter: LayoutParameter) -> Result<Id<LayoutParameter>, Fault> {
    Ok(cx.engine().create(parameter.kind.class(), parameter)?)
}

/// A layout of the type that the class's name says.
fn create_box(cx: &mut Cx, size: Size) -> Result<NodeId, EngineError> {
    let layout_type = match cx.class() {
        "ccui.VBox" => LayoutType::Vertical,
        "ccui.HBox" => LayoutType::Horizontal,
        _ => LayoutType::Relative,
    };
    let id = create(cx, Layout::new(layout_type))?;
    change(cx, id, |it| it.given_size = size);
    Ok(id)
}

fn layout<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Layout, Fault> {
    state(cx, id)
}

pub fn force_layout(cx: &mut Cx, id: NodeId) -> Operation {
    Layout::request(cx.engine(), id);
    report(cx, id, |engine| Layout::lay_out(engine, id))
}

fn repaint(cx: &mut Cx, id: NodeId, change: impl FnOnce(&mut Layout)) -> Result<(), EngineError> {
    Layout::repaint(cx.engine(), id, change)
}

//! `ccui.Layout`, its three presets, and the parameters that place its children.

use engine::nodes::ccui::Slot::{Backdrop, Normal};
use engine::nodes::ccui::{Layout, LayoutParameter, LayoutType, Margin, Widget};
use engine::nodes::layer_color::{Gradient, LayerColor};

use super::parts::{change, load, picture, picture_size, set_insets, state, widget};
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[LAYOUT, BACKGROUND, BOXES, PARAMETER, LINEAR, RELATIVE];

/// `ccui.LayoutBackGroundColorType`.
const SOLID: i32 = 1;
const GRADIENT: i32 = 2;

/// `ccui.ClippingType`.
const STENCIL: i32 = 0;

const LAYOUT_TYPES: [LayoutType; 4] =
    [LayoutType::Absolute, LayoutType::Vertical, LayoutType::Horizontal, LayoutType::Relative];

const LAYOUT: Class = class! { "ccui.Layout": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create() => create(cx, Layout::new(LayoutType::Absolute))?;
    fn getLayoutType() => layout(cx, this)?.layout_type as i32;
    fn setLayoutType(layout_type: u32) => {
        let layout = layout(cx, this)?;
        layout.layout_type = LAYOUT_TYPES.get(layout_type as usize).copied().unwrap_or_default();
        layout.laid_out_for = None
    };
    fn requestDoLayout() => layout(cx, this)?.laid_out_for = None;
    fn forceDoLayout | doLayout() => _ = Layout::lay_out(cx.engine(), this, true);
    fn isClippingEnabled() => layout(cx, this)?.clips;
    fn setClippingEnabled(on: bool) => layout(cx, this)?.clips = on;
    fn getClippingType() => layout(cx, this)?.clipping_type;
    #[ignored("clipping always turns with the panel, as a stencil does", if kind != STENCIL)]
    fn setClippingType(kind: i32) => layout(cx, this)?.clipping_type = kind;
}};

const BACKGROUND: Class = class! { "ccui.Layout" in [Quick3, Cocos3], |cx, this: Node| {
    fn getBackGroundColorType() => layout(cx, this)?.color_type;
    fn setBackGroundColorType(kind: i32) => repaint(cx, this, |it| it.color_type = kind)?;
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
    fn getBackGroundImageCapInsets() => picture(cx, this, Normal)?.insets;
    fn setBackGroundImageCapInsets(insets: Rect) => set_insets(cx, this, &[Normal], insets)?;
    fn getBackGroundImageColor() => Rgb(*tint(cx, this)?);
    fn setBackGroundImageColor(color: Color) =>
        tint(cx, this).map(|tint| *tint = color.with_alpha(tint.a))?;
    fn getBackGroundImageOpacity() => tint(cx, this)?.a;
    fn setBackGroundImageOpacity(opacity: u8) => tint(cx, this)?.a = opacity;
}};

const BOXES: Class = class! {
    "ccui.VBox" | "ccui.HBox" | "ccui.RelativeBox": "ccui.Layout" in [Quick3, Cocos3],
    |cx, this: Node| {
        static create(size: Option<Size>) => create_box(cx, size.unwrap_or_default())?;
    }
};

const PARAMETER: Class = class! {
    "ccui.LayoutParameter": "cc.Ref" in [Quick3, Cocos3], |cx, this: LayoutParameter| {
        static create() => create_parameter(cx)?;
        fn clone() => {
            let (copy, class) = (cx.get(this)?.clone(), cx.engine().objects.class(this));
            cx.engine().create(class.ok_or(Fault::Null)?, copy)?
        };
        fn getLayoutType() => match cx.engine().objects.class(this) {
            Some("ccui.LinearLayoutParameter") => 1,
            Some("ccui.RelativeLayoutParameter") => 2,
            _ => 0,
        };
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
        static create() => create_parameter(cx)?;
        fn getGravity() => cx.get(this)?.gravity;
        fn setGravity(gravity: i32) => cx.get(this)?.gravity = gravity;
    }
};

const RELATIVE: Class = class! {
    "ccui.RelativeLayoutParameter": "ccui.LayoutParameter" in [Quick3, Cocos3],
    |cx, this: LayoutParameter| {
        static create() => create_parameter(cx)?;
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

fn create_parameter(cx: &mut Cx) -> Result<Id<LayoutParameter>, EngineError> {
    let class = cx.class();
    cx.engine().create(class, LayoutParameter::default())
}

fn create(cx: &mut Cx, layout: Layout) -> Result<NodeId, EngineError> {
    let class = cx.class();
    Layout::create(cx.engine(), class, layout)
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

fn tint<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Color, Fault> {
    let image = Widget::picture_part(cx.engine(), id, Normal)?;
    Ok(&mut cx.get(image)?.color)
}

/// Changes a panel's colours, and gives it a backdrop to match.
fn repaint(cx: &mut Cx, id: NodeId, change: impl FnOnce(&mut Layout)) -> Result<(), Fault> {
    let layout = layout(cx, id)?;
    change(layout);
    let [start, end] = layout.gradient;
    let gradient = Gradient {
        start_opacity: 255,
        end: end.with_alpha(255),
        vector: layout.gradient_vector,
        compressed: true,
    };
    let (color, gradient) = match layout.color_type {
        SOLID => (layout.color, None),
        GRADIENT => (start, Some(gradient)),
        _ => {
            Widget::set_part(cx.engine(), id, Backdrop, None);
            return Ok(());
        }
    };
    let mut backdrop = Node::new(LayerColor::new(gradient));
    backdrop.color = color.with_alpha(layout.opacity);
    let backdrop = cx.engine().create("cc.LayerColor", backdrop)?;
    Widget::set_part(cx.engine(), id, Backdrop, Some(backdrop));
    Ok(())
}

//! `ccui.Layout`, its three presets, and the parameters that place its children.

use super::parts::{change, create, load, picture, picture_size, set_insets, widget};
use crate::bindings::api::visual::values::Name;
use crate::bindings::prelude::*;
use crate::engine::ui::Slot::{Backdrop, Normal};
use crate::engine::ui::{Flow, Margin, Panel, Placement, Role};
use crate::engine::visual::{ColorLayer, Gradient};

pub const CLASSES: &[Class] = &[LAYOUT, BACKGROUND, BOXES, PARAMETER, LINEAR, RELATIVE];

/// `ccui.LayoutBackGroundColorType`.
const SOLID: i32 = 1;
const GRADIENT: i32 = 2;

const FLOWS: [Flow; 4] = [Flow::Absolute, Flow::Vertical, Flow::Horizontal, Flow::Relative];

const LAYOUT: Class = class! { "ccui.Layout": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create() => create(cx, Role::Panel(Panel::new(Flow::Absolute)))?;
    fn getLayoutType() => panel(cx, this)?.flow as i32;
    fn setLayoutType(flow: u32) => {
        let panel = panel(cx, this)?;
        (panel.flow, panel.laid_out_for) = (FLOWS.get(flow as usize).copied().unwrap_or_default(), None)
    };
    fn requestDoLayout() => panel(cx, this)?.laid_out_for = None;
    fn forceDoLayout | doLayout() => _ = cx.engine().lay_out(this, true);
    fn isClippingEnabled() => panel(cx, this)?.clips;
    fn setClippingEnabled(on: bool) => panel(cx, this)?.clips = on;
    fn getClippingType() => panel(cx, this)?.clipping_type;
    fn setClippingType(kind: i32) => panel(cx, this)?.clipping_type = kind;
}};

const BACKGROUND: Class = class! { "ccui.Layout" in [Quick3, Cocos3], |cx, this: Node| {
    fn getBackGroundColorType() => panel(cx, this)?.color_type;
    fn setBackGroundColorType(kind: i32) => repaint(cx, this, |it| it.color_type = kind)?;
    fn getBackGroundColor() => Rgb(panel(cx, this)?.color);
    fn setBackGroundColor(start: Color, end: Color) => repaint(cx, this, |it| it.gradient = [start, end])?;
    fn setBackGroundColor(color: Color) => repaint(cx, this, |it| it.color = color)?;
    fn getBackGroundStartColor() => Rgb(panel(cx, this)?.gradient[0]);
    fn getBackGroundEndColor() => Rgb(panel(cx, this)?.gradient[1]);
    fn getBackGroundColorVector() => panel(cx, this)?.gradient_vector;
    fn setBackGroundColorVector(vector: Point) => repaint(cx, this, |it| it.gradient_vector = vector)?;
    fn getBackGroundColorOpacity() => panel(cx, this)?.opacity;
    fn setBackGroundColorOpacity(opacity: u8) => repaint(cx, this, |it| it.opacity = opacity)?;

    fn setBackGroundImage(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
    fn removeBackGroundImage() => cx.engine().set_part(this, Normal, None);
    fn getBackGroundImageTextureSize() => picture_size(cx, this, Normal);
    fn isBackGroundImageScale9Enabled() => widget(cx, this)?.sliced;
    fn setBackGroundImageScale9Enabled(on: bool) => change(cx, this, |it| it.sliced = on);
    fn getBackGroundImageCapInsets() => picture(cx, this, Normal)?.insets;
    fn setBackGroundImageCapInsets(insets: Rect) => set_insets(cx, this, &[Normal], insets)?;
    fn getBackGroundImageColor() => Rgb(*tint(cx, this)?);
    fn setBackGroundImageColor(color: Color) => tint(cx, this).map(|tint| *tint = color.with_alpha(tint.a))?;
    fn getBackGroundImageOpacity() => tint(cx, this)?.a;
    fn setBackGroundImageOpacity(opacity: u8) => tint(cx, this)?.a = opacity;
}};

const BOXES: Class = class! {
    "ccui.VBox" | "ccui.HBox" | "ccui.RelativeBox": "ccui.Layout" in [Quick3, Cocos3], |cx, this: Node| {
    static create(size: Option<Size>) => {
        let flow = match cx.class() {
            "ccui.VBox" => Flow::Vertical,
            "ccui.HBox" => Flow::Horizontal,
            _ => Flow::Relative,
        };
        let id = create(cx, Role::Panel(Panel::new(flow)))?;
        change(cx, id, |it| it.given_size = size.unwrap_or_default());
        id
    };
}};

const PARAMETER: Class = class! { "ccui.LayoutParameter": "cc.Ref" in [Quick3, Cocos3], |cx, this: Placement| {
    static create() => create_placement(cx)?;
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
    fn setMargin(margin: Value) => {
        let mut side = |name| cx.field::<Option<f32>>(margin, name).map(Option::unwrap_or_default);
        let margin = Margin { left: side("left")?, top: side("top")?, right: side("right")?, bottom: side("bottom")? };
        cx.get(this)?.margin = margin
    };
}};

const LINEAR: Class = class! { "ccui.LinearLayoutParameter": "ccui.LayoutParameter" in [Quick3, Cocos3], |cx, this: Placement| {
    static create() => create_placement(cx)?;
    fn getGravity() => cx.get(this)?.gravity;
    fn setGravity(gravity: i32) => cx.get(this)?.gravity = gravity;
}};

const RELATIVE: Class = class! { "ccui.RelativeLayoutParameter": "ccui.LayoutParameter" in [Quick3, Cocos3], |cx, this: Placement| {
    static create() => create_placement(cx)?;
    fn getAlign() => cx.get(this)?.align;
    fn setAlign(align: i32) => cx.get(this)?.align = align;
    fn getRelativeName() => cx.get(this)?.name.clone();
    fn setRelativeName(name: String) => cx.get(this)?.name = name;
    fn getRelativeToWidgetName() => cx.get(this)?.beside.clone();
    fn setRelativeToWidgetName(name: String) => cx.get(this)?.beside = name;
}};

fn create_placement(cx: &mut Cx) -> Result<Id<Placement>, EngineError> {
    let class = cx.class();
    cx.engine().create(class, Placement::default())
}

fn panel<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Panel, Fault> {
    match &mut widget(cx, id)?.role {
        Role::Panel(panel) => Ok(panel),
        _ => Err(Fault::Mismatch),
    }
}

fn tint<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Color, Fault> {
    let image = cx.engine().picture_part(id, Normal)?;
    Ok(&mut cx.get(image)?.color)
}

/// Changes a panel's colours, and gives it a backdrop to match.
fn repaint(cx: &mut Cx, id: NodeId, change: impl FnOnce(&mut Panel)) -> Result<(), Fault> {
    let panel = panel(cx, id)?;
    change(panel);
    let [start, end] = panel.gradient;
    let gradient = Gradient {
        start_opacity: 255,
        end: end.with_alpha(255),
        vector: panel.gradient_vector,
        compressed: true,
    };
    let (color, gradient) = match panel.color_type {
        SOLID => (panel.color, None),
        GRADIENT => (start, Some(gradient)),
        _ => {
            cx.engine().set_part(id, Backdrop, None);
            return Ok(());
        }
    };
    let mut backdrop = Node::new(NodeKind::ColorLayer(ColorLayer::new(gradient)));
    backdrop.color = color.with_alpha(panel.opacity);
    let backdrop = cx.engine().create("cc.LayerColor", backdrop)?;
    cx.engine().set_part(id, Backdrop, Some(backdrop));
    Ok(())
}

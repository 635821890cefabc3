//! `ccui.Widget`.

use engine::TouchPhase;
use engine::nodes::ccui::{
    Button, Finger, FocusDirection, LayoutParameter, PlainWidget, Slot, TextField, Widget,
};
use engine::systems::events::TouchId;

use super::parts::{change, create, numbered, report, widget};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[WIDGET, TOUCHES, GEOMETRY, FOCUS, LATER];

/// `ccui.SizeType.percent` and `ccui.PositionType.percent`.
const PERCENT: i32 = 1;

/// `ccui.BrightStyle`.
const NORMAL: i32 = 0;
const HIGHLIGHT: i32 = 1;

const FOCUS_DIRECTIONS: [FocusDirection; 4] =
    [FocusDirection::Left, FocusDirection::Right, FocusDirection::Up, FocusDirection::Down];
const PHASES: [TouchPhase; 4] =
    [TouchPhase::Down, TouchPhase::Move, TouchPhase::Up, TouchPhase::Cancel];

const WIDGET: Class = class! {
    "ccui.Widget": "cc.ProtectedNode" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => create(cx, PlainWidget)?;
        fn clone() => Widget::copy(cx.engine(), this)?;
        override getDescription() => cx.engine().objects.class(this).map(description);
        fn getActionTag() => widget(cx, this)?.action_tag;
        fn setActionTag(tag: i32) => widget(cx, this)?.action_tag = tag;
        fn getCallbackName() => widget(cx, this)?.callback_name.to_string();
        fn setCallbackName(name: String) => widget(cx, this)?.callback_name = name.into();
        fn getCallbackType() => widget(cx, this)?.callback_type.to_string();
        fn setCallbackType(kind: String) => widget(cx, this)?.callback_type = kind.into();

        fn isEnabled() => widget(cx, this)?.enabled;
        fn setEnabled(on: bool) => set_enabled(cx, this, on)?;
        fn isBright() => widget(cx, this)?.bright;
        fn setBright(on: bool) => _ = Widget::set_bright(cx.engine(), this, on);
        fn isHighlighted() => widget(cx, this)?.highlighted;
        fn setHighlighted(on: bool) => _ = Widget::set_highlighted(cx.engine(), this, on);
        fn setBrightStyle(style: i32) => if matches!(style, NORMAL | HIGHLIGHT) {
            Widget::set_looks_pressed(cx.engine(), this, style == HIGHLIGHT);
        };

        fn getLayoutParameter() => widget(cx, this)?.layout_parameter;
        fn setLayoutParameter(parameter: OrNil<Id<LayoutParameter>>) =>
            parameter.0.map_or((), |it| LayoutParameter::give(cx.engine(), this, it));
        fn getVirtualRenderer() => renderer(cx, this)?;
    }
};

const TOUCHES: Class = class! { "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    fn isTouchEnabled() => widget(cx, this)?.is_touch_enabled();
    fn setTouchEnabled(on: bool) => Widget::set_touch_enabled(cx.engine(), this, on)?;
    fn isSwallowTouches() => Widget::swallows(cx.engine(), this);
    fn setSwallowTouches(on: bool) => _ = Widget::set_swallows(cx.engine(), this, on);
    fn isPropagateTouchEvents() => widget(cx, this)?.propagates_touches;
    fn setPropagateTouchEvents(on: bool) => widget(cx, this)?.propagates_touches = on;
    fn addTouchEventListener(handler: Handler) => widget(cx, this)?.on_touch = Some(handler);
    fn addClickEventListener(handler: Handler) => widget(cx, this)?.on_click = Some(handler);
    fn getTouchBeganPosition | getTouchStartPos() => widget(cx, this)?.touch_points[0];
    fn getTouchMovePosition | getTouchMovePos() => widget(cx, this)?.touch_points[1];
    fn getTouchEndPosition | getTouchEndPos() => widget(cx, this)?.touch_points[2];
    fn hitTest(point: Point, _camera: Rest<Value>) => Widget::hit_test(cx.engine(), this, point);
    fn isClippingParentContainsPoint(point: Point) =>
        Widget::is_within_clips(cx.engine(), this, point);
}};

const GEOMETRY: Class = class! { "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    override setContentSize | setSize(width: f32, height: f32) =>
        resize(cx, this, Size::new(width, height));
    override setContentSize | setSize(size: Size) => resize(cx, this, size);
    fn getLayoutSize | getSize() => cx.get(this)?.size;
    fn getCustomSize() => widget(cx, this)?.given_size;
    fn getVirtualRendererSize() => {
        let (size, engine) = (cx.get(this)?.size, &*cx.engine());
        engine.state::<Widget>(this).and_then(|widget| widget.natural_size(engine)).unwrap_or(size)
    };
    fn isIgnoreContentAdaptWithSize() => widget(cx, this)?.ignores_given_size();
    fn ignoreContentAdaptWithSize(on: bool) => change(cx, this, |it| it.prefer_natural_size(on));
    fn isUnifySizeEnabled() => widget(cx, this)?.unifies_size;
    fn setUnifySizeEnabled(on: bool) => widget(cx, this)?.unifies_size = on;

    fn getSizeType() => i32::from(widget(cx, this)?.size_share.binds);
    fn setSizeType(kind: i32) => widget(cx, this)?.size_share.binds = kind == PERCENT;
    fn getSizePercent() => widget(cx, this)?.size_share.fraction;
    fn setSizePercent(fraction: Point) => Widget::set_size_fraction(cx.engine(), this, fraction);
    fn getPositionType() => i32::from(widget(cx, this)?.position_share.binds);
    fn setPositionType(kind: i32) => widget(cx, this)?.position_share.binds = kind == PERCENT;
    fn getPositionPercent() => widget(cx, this)?.position_share.fraction;
    fn setPositionPercent(fraction: Point) =>
        _ = Widget::set_position_fraction(cx.engine(), this, fraction);
    fn updateSizeAndPosition(parent: Option<Size>) =>
        Widget::follow_parent(cx.engine(), this, parent);

    fn getLeftBoundary | getLeftInParent() => boundaries(cx, this)?.origin.x;
    fn getBottomBoundary | getBottomInParent() => boundaries(cx, this)?.origin.y;
    fn getRightBoundary | getRightInParent() => boundaries(cx, this)?.max().x;
    fn getTopBoundary | getTopInParent() => boundaries(cx, this)?.max().y;
    fn getWorldPosition() => {
        let anchor = cx.get(this)?.anchor_in_points();
        cx.engine().to_world_space(this, anchor)
    };

    // A flip is a negative scale that scripts are not told of.
    fn isFlippedX() => widget(cx, this)?.mirror.x < 0.0;
    fn isFlippedY() => widget(cx, this)?.mirror.y < 0.0;
    fn setFlippedX(on: bool) => flip(cx, this, 0, on)?;
    fn setFlippedY(on: bool) => flip(cx, this, 1, on)?;
    override getScale() => {
        let Point { x, y } = scale(cx, this)?;
        EngineError::assert(x == y, "scaleX should be equal to scaleY.").map(|()| x)?
    };
    override getScaleX() => scale(cx, this)?.x;
    override getScaleY() => scale(cx, this)?.y;
    override setScaleX(x: f32) => rescale(cx, this, |scale| scale.with_x(x))?;
    override setScaleY(y: f32) => rescale(cx, this, |scale| scale.with_y(y))?;
    override setScale(x: f32, y: f32) => rescale(cx, this, |_| Point::new(x, y))?;
    override setScale(scale: f32) => {
        cx.get(this)?.scale_z = scale;
        rescale(cx, this, |_| Point::splat(scale))?
    };
}};

const FOCUS: Class = class! { "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    fn isFocused() => widget(cx, this)?.focused;
    fn setFocused(on: bool) => _ = Widget::set_focused(cx.engine(), this, on);
    fn isFocusEnabled() => widget(cx, this)?.takes_focus;
    fn setFocusEnabled(on: bool) => widget(cx, this)?.takes_focus = on;
    fn requestFocus() => Widget::request_focus(cx.engine(), this);
    fn findNextFocusedWidget(direction: u32, current: NodeId) => {
        let direction = numbered(FOCUS_DIRECTIONS, direction);
        let (next, telling) = Widget::focus_next(cx.engine(), current, direction);
        After(telling, next)
    };
    static getCurrentFocusedWidget() => Widget::focused(cx.engine());
    #[ignored("there is no directional pad", if on)]
    static enableDpadNavigation(on: bool) => ();
}};

const LATER: Class = class! { "ccui.Widget" in [Cocos3], |cx, this: Node| {
    fn isLayoutComponentEnabled() => widget(cx, this)?.uses_layout_component;
    fn setLayoutComponentEnabled(on: bool) => widget(cx, this)?.uses_layout_component = on;
    override setGlobalZOrder(z: f32) => Widget::share_global_z(cx.engine(), this, z);
    fn onFocusChange(from: OrNil<NodeId>, to: OrNil<NodeId>) =>
        Widget::move_focus(cx.engine(), from.0, to.0);
    fn dispatchFocusEvent(from: OrNil<NodeId>, to: OrNil<NodeId>) =>
        Widget::dispatch_focus(cx.engine(), from.0, to.0);
    fn interceptTouchEvent(phase: u32, sender: NodeId, touch: TouchId) =>
        offer(cx, Some(this), phase, sender, touch)?;
    fn propagateTouchEvent(phase: u32, sender: NodeId, touch: TouchId) => {
        let parent = cx.get(this)?.parent();
        offer(cx, parent, phase, sender, touch)?
    };
}};

fn description(class: &str) -> &str {
    match class.trim_start_matches("ccui.") {
        "Text" => "Label",
        "VBox" | "HBox" | "RelativeBox" => "Layout",
        "TabHeader" | "TabControl" => "Widget",
        own => own,
    }
}

fn set_enabled(cx: &mut Cx, id: NodeId, on: bool) -> Result<(), Fault> {
    widget(cx, id)?.enabled = on;
    if cx.engine().quirks.disabling_dims_widget {
        Widget::set_bright(cx.engine(), id, on);
    }
    Ok(())
}

/// The part that stands for the whole widget, or else the widget itself.
fn renderer(cx: &mut Cx, id: NodeId) -> Result<NodeId, Fault> {
    let engine = &*cx.engine();
    let widget = engine.state::<Widget>(id).ok_or(Fault::Mismatch)?;
    let slot = match widget.state::<TextField>() {
        _ if widget.natural_size(engine).is_none() => return Ok(id),
        _ if widget.state::<Button>().is_some() => widget.face(Slot::FACES),
        Some(field) if field.text.is_empty() => Slot::Placeholder,
        _ if widget.part(Slot::Normal).is_none() && widget.part(Slot::Label).is_some() => {
            Slot::Label
        }
        _ => Slot::Normal,
    };
    match widget.part(slot) {
        Some(part) => Ok(part),
        None => Ok(Widget::picture_part(cx.engine(), id, slot)?),
    }
}

fn offer(
    cx: &mut Cx,
    first: Option<NodeId>,
    phase: u32,
    sender: NodeId,
    touch: TouchId,
) -> Result<Operation, Fault> {
    let finger = Finger::new(numbered(PHASES, phase), cx.get(touch)?);
    let offered = first.map(|first| Widget::offer_upwards(cx.engine(), first, sender, finger));
    Ok(offered.unwrap_or_default())
}

fn resize(cx: &mut Cx, id: NodeId, size: Size) -> Operation {
    report(cx, id, |engine| Widget::set_size(engine, id, size))
}

fn boundaries(cx: &mut Cx, id: NodeId) -> Result<Rect, Fault> {
    Widget::boundaries(cx.engine(), id).ok_or(Fault::Null)
}

fn scale(cx: &mut Cx, id: NodeId) -> Result<Point, Fault> {
    Ok(cx.get(id)?.scale * widget(cx, id)?.mirror)
}

fn rescale(cx: &mut Cx, id: NodeId, change: impl FnOnce(Point) -> Point) -> Result<(), Fault> {
    cx.get(id)?.scale = change(scale(cx, id)?) * widget(cx, id)?.mirror;
    Ok(())
}

fn flip(cx: &mut Cx, id: NodeId, axis: usize, on: bool) -> Result<(), Fault> {
    let before = scale(cx, id)?;
    widget(cx, id)?.mirror[axis] = if on { -1.0 } else { 1.0 };
    rescale(cx, id, |_| before)
}

//! `ccui.Widget`, and `ccui.Helper`.

use engine::nodes::ccui::{LayoutParameter, PlainWidget, Slot, Widget};

use super::parts::{change, create, widget};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[PROTECTED, WIDGET, GEOMETRY, HELPER];

const PROTECTED: Class =
    class! { "cc.ProtectedNode": "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {}};

const WIDGET: Class = class! {
    "ccui.Widget": "cc.ProtectedNode" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => create(cx, PlainWidget)?;
        fn clone() => Widget::copy(cx.engine(), this)?;
        fn getDescription() =>
            cx.engine().objects.class(this).map(|class| class.trim_start_matches("ccui."));
        fn getActionTag() => widget(cx, this)?.action_tag;
        fn setActionTag(tag: i32) => widget(cx, this)?.action_tag = tag;

        fn isEnabled() => widget(cx, this)?.enabled;
        fn setEnabled(on: bool) => {
            let dims = cx.engine().quirks.disabling_dims_widget;
            change(cx, this, |it| (it.enabled, it.bright) = (on, if dims { on } else { it.bright }))
        };
        fn isBright() => widget(cx, this)?.bright;
        fn setBright(on: bool) => change(cx, this, |it| it.bright = on);
        fn isHighlighted() => widget(cx, this)?.highlighted;
        fn setHighlighted(on: bool) => change(cx, this, |it| it.highlighted = on);
        fn setBrightStyle(style: i32) => change(cx, this, |it| it.highlighted = style == 1);

        fn isTouchEnabled() => widget(cx, this)?.is_touch_enabled();
        fn setTouchEnabled(on: bool) => Widget::set_touch_enabled(cx.engine(), this, on)?;
        fn isSwallowTouches() => widget(cx, this).map(|it| it.swallows && it.is_touch_enabled())?;
        fn setSwallowTouches(on: bool) => _ = Widget::set_swallows(cx.engine(), this, on);
        fn addTouchEventListener(handler: Handler) => widget(cx, this)?.on_touch = Some(handler);
        fn addClickEventListener(handler: Handler) => widget(cx, this)?.on_click = Some(handler);
        fn getTouchBeganPosition | getTouchStartPos() => widget(cx, this)?.touch_points[0];
        fn getTouchMovePosition | getTouchMovePos() => widget(cx, this)?.touch_points[1];
        fn getTouchEndPosition | getTouchEndPos() => widget(cx, this)?.touch_points[2];
        fn hitTest(point: Point, _camera: Rest<Value>) =>
            Widget::hit_test(cx.engine(), this, point);
        fn isClippingParentContainsPoint(point: Point) =>
            Widget::is_within_clips(cx.engine(), this, point);

        fn getLayoutParameter() => widget(cx, this)?.layout_parameter;
        fn setLayoutParameter(layout_parameter: Id<LayoutParameter>) => {
            let old = widget(cx, this)?.layout_parameter.replace(layout_parameter);
            cx.engine().exchange(old, Some(layout_parameter))
        };
        fn getVirtualRenderer() => {
            let widget = widget(cx, this)?;
            widget.part(Slot::Normal).or(widget.part(Slot::Label)).unwrap_or(this)
        };
    }
};

const GEOMETRY: Class = class! { "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    fn setContentSize | setSize(width: f32, height: f32) =>
        resize(cx, this, Size::new(width, height));
    fn setContentSize | setSize(size: Size) => resize(cx, this, size);
    fn getLayoutSize | getSize() => cx.get(this)?.size;
    fn getCustomSize() => widget(cx, this)?.given_size;
    fn getVirtualRendererSize() => {
        let (size, engine) = (cx.get(this)?.size, &*cx.engine());
        engine.state::<Widget>(this).and_then(|widget| widget.natural_size(engine)).unwrap_or(size)
    };
    fn isIgnoreContentAdaptWithSize() => widget(cx, this)?.has_natural_size();
    fn ignoreContentAdaptWithSize(on: bool) => change(cx, this, |it| it.prefers_natural_size = on);

    fn getSizeType() => i32::from(widget(cx, this)?.size_share.is_some());
    fn setSizeType(kind: i32) => {
        let share = shares(cx, this)?.0;
        widget(cx, this)?.size_share = (kind == 1).then_some(share)
    };
    fn getSizePercent() => shares(cx, this)?.0;
    fn setSizePercent(share: Point) => {
        widget(cx, this)?.size_share = Some(share);
        _ = Widget::follow_parent(cx.engine(), this, true)
    };
    fn getPositionType() => i32::from(widget(cx, this)?.position_share.is_some());
    fn setPositionType(kind: i32) => {
        let share = shares(cx, this)?.1;
        widget(cx, this)?.position_share = (kind == 1).then_some(share)
    };
    fn getPositionPercent() => shares(cx, this)?.1;
    fn setPositionPercent(share: Point) => {
        widget(cx, this)?.position_share = Some(share);
        _ = Widget::follow_parent(cx.engine(), this, true)
    };
    fn updateSizeAndPosition() => _ = Widget::follow_parent(cx.engine(), this, true);

    fn getLeftBoundary() => boundaries(cx, this)?.origin.x;
    fn getBottomBoundary() => boundaries(cx, this)?.origin.y;
    fn getRightBoundary() => boundaries(cx, this)?.max().x;
    fn getTopBoundary() => boundaries(cx, this)?.max().y;
    fn getWorldPosition() => {
        let anchor = cx.get(this)?.anchor_in_points();
        cx.engine().to_world_space(this, anchor)
    };

    // A flip is a negative scale that scripts are not told of.
    fn isFlippedX() => widget(cx, this)?.mirror.x < 0.0;
    fn isFlippedY() => widget(cx, this)?.mirror.y < 0.0;
    fn setFlippedX(on: bool) => flip(cx, this, 0, on)?;
    fn setFlippedY(on: bool) => flip(cx, this, 1, on)?;
    fn getScale | getScaleX() => scale(cx, this)?.x;
    fn getScaleY() => scale(cx, this)?.y;
    fn setScaleX(x: f32) => rescale(cx, this, |scale| scale.with_x(x))?;
    fn setScaleY(y: f32) => rescale(cx, this, |scale| scale.with_y(y))?;
    fn setScale(x: f32, y: Option<f32>) => rescale(cx, this, |_| Point::new(x, y.unwrap_or(x)))?;
}};

const HELPER: Class = class! { "ccui.Helper": "" in [Quick3, Cocos3], |cx, this: Singleton| {
    static seekWidgetByName(root: OrNil<NodeId>, name: String) =>
        seek(cx, root, |node| node.name == name);
    static seekWidgetByTag(root: OrNil<NodeId>, tag: i32) => seek(cx, root, |node| node.tag == tag);
    static seekActionWidgetByActionTag(root: OrNil<NodeId>, tag: i32) =>
        seek(cx, root, |node| node.state::<Widget>().is_some_and(|it| it.action_tag == tag));
    static getSubStringOfUTF8String(text: String, start: u32, length: u32) =>
        text.chars().skip(start as usize).take(length as usize).collect::<String>();
    static doLayout(root: NodeId) => {
        for child in cx.engine().children(root).collect::<Vec<_>>() {
            Widget::follow_parent(cx.engine(), child, true);
        }
    };
}};

fn resize(cx: &mut Cx, id: NodeId, size: Size) {
    change(cx, id, |widget| widget.given_size = size);
}

fn boundaries(cx: &mut Cx, id: NodeId) -> Result<Rect, Fault> {
    let heeds_transform = cx.engine().quirks.widget_boundaries_heed_transform;
    let node = cx.get(id)?;
    let unscaled = Rect { origin: node.position - node.anchor_in_points(), size: node.size };
    Ok(if heeds_transform { node.bounding_box() } else { unscaled })
}

/// The widget's size and position as fractions of its parent's size.
fn shares(cx: &mut Cx, id: NodeId) -> Result<(Point, Point), Fault> {
    let engine = &*cx.engine();
    let node = engine.get(id).ok_or(Fault::Null)?;
    let widget = node.state::<Widget>().ok_or(Fault::Mismatch)?;
    let whole = node.parent().and_then(|parent| engine.get(parent)).map(|it| it.size);
    let whole = whole.filter(|size| !size.is_empty());
    let share = |part: Point| whole.map_or(Point::ZERO, |whole| part / whole.to_point());
    Ok((
        widget.size_share.unwrap_or(share(widget.given_size.to_point())),
        widget.position_share.unwrap_or(share(node.position)),
    ))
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

/// The first match at or below `root`. The search goes down through widgets only.
fn seek(cx: &mut Cx, root: OrNil<NodeId>, matches: impl Fn(&Node) -> bool) -> Option<NodeId> {
    let (engine, mut pending) = (&*cx.engine(), Vec::from_iter(root.0));
    while let Some(id) = pending.pop() {
        if engine.get(id).is_some_and(&matches) {
            return Some(id);
        }
        pending
            .extend(engine.children(id).rev().filter(|&it| engine.state::<Widget>(it).is_some()));
    }
    None
}

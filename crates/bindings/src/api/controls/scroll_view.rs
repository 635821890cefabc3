//! The native `cc.ScrollView`.

use engine::nodes::controls::{SCROLL_DURATION, ScrollDirection, ScrollView};

use super::control::has_visible_parents;
use crate::api::tree::remove;
use crate::prelude::*;

const DEFAULT_SIZE: Size = Size::new(200.0, 200.0);

pub const SCROLL_VIEW: Class = class! { "cc.ScrollView": "cc.Layer", |cx, this: Node| {
    static create(size: Option<Size>, container: Option<OrNil<NodeId>>) => {
        let container = container.and_then(|container| container.0);
        ScrollView::create(cx.engine(), size.unwrap_or(DEFAULT_SIZE), container)?
    };
    static new() => ScrollView::create(cx.engine(), DEFAULT_SIZE, None)?;
    fn initWithViewSize(size: Size, container: Option<OrNil<NodeId>>) => {
        cx.get(this)?.size = size;
        After(set_container(cx, this, container.and_then(|container| container.0))?, true)
    };
    fn setContainer(container: OrNil<NodeId>) => set_container(cx, this, container.0)?;
    fn getContainer() => view(cx, this)?.container;
    fn setViewSize(size: Size) => cx.get(this)?.size = size;
    fn getViewSize() => cx.get(this)?.size;
    override setContentSize(width: f32, height: f32) => resize(cx, this, Size::new(width, height))?;
    override setContentSize(size: Size) => resize(cx, this, size)?;
    override getContentSize() => container(cx, this)?.size;
    fn updateInset() => ScrollView::update_insets(cx.engine(), this).ok_or(Fault::Null)?;

    fn setContentOffset(offset: Point, animated: Option<bool>) =>
        set_offset(cx, this, offset, animated == Some(true))?;
    fn setContentOffsetInDuration(offset: Point, duration: f32) =>
        ScrollView::animate_offset(cx.engine(), this, offset, duration)?;
    fn getContentOffset() => container(cx, this)?.position;
    fn minContainerOffset() => ScrollView::offset_range(cx.engine(), this).map(|[least, _]| least);
    fn maxContainerOffset() => ScrollView::offset_range(cx.engine(), this).map(|[_, most]| most);

    fn setZoomScale(zoom: f32, animated: Option<bool>) => {
        let duration = if animated == Some(true) { SCROLL_DURATION } else { 0.0 };
        ScrollView::animate_zoom(cx.engine(), this, zoom, duration).unwrap_or_default()
    };
    fn setZoomScaleInDuration(zoom: f32, duration: f32) =>
        ScrollView::animate_zoom(cx.engine(), this, zoom, duration).unwrap_or_default();
    fn getZoomScale() => container(cx, this)?.scale.x;
    fn setMinScale(zoom: f32) => view(cx, this)?.min_zoom = zoom;
    fn setMaxScale(zoom: f32) => view(cx, this)?.max_zoom = zoom;

    fn setDirection(direction: i32) => view(cx, this)?.direction = direction_of(direction);
    fn getDirection() => view(cx, this)?.direction as i32;
    fn setBounceable(on: bool) => view(cx, this)?.bounces = on;
    fn isBounceable() => view(cx, this)?.bounces;
    fn setClippingToBounds(on: bool) => view(cx, this)?.clips = on;
    fn isClippingToBounds() => view(cx, this)?.clips;
    fn setTouchEnabled(on: bool) => ScrollView::set_touch_enabled(cx.engine(), this, on)?;
    fn isTouchEnabled() => view(cx, this)?.is_touch_enabled();
    fn isDragging() => view(cx, this)?.is_dragging();
    fn isTouchMoved() => view(cx, this)?.is_touch_moved();
    fn hasVisibleParents() => has_visible_parents(cx, this);
    fn isNodeVisible(node: NodeId) => {
        let (window, area) = (Rect::of_size(cx.get(this)?.size), cx.get(node)?.bounding_box());
        area.transformed(container(cx, this)?.transform()).intersects(window)
    };
    fn pause(_sender: Option<Value>) => set_content_paused(cx, this, true)?;
    fn resume(_sender: Option<Value>) => set_content_paused(cx, this, false)?;

    fn setDelegate() => view(cx, this)?.has_delegate = true;
    fn registerScriptHandler(handler: Handler, kind: i32) =>
        register(view(cx, this)?, kind, Some(handler));
    fn unregisterScriptHandler(kind: i32) => register(view(cx, this)?, kind, None);
}};

pub const SCROLL_VIEW_3: Class = class! { "cc.ScrollView" in [Cocos3], |cx, this: Node| {
    fn setSwallowTouches(on: bool) => _ = ScrollView::set_swallows(cx.engine(), this, on);
    fn stopAnimatedContentOffset() =>
        ScrollView::stop_travel(cx.engine(), this).unwrap_or_default();
    override removeChild(child: OrNil<NodeId>, cleanup: Option<bool>) => {
        let container = view(cx, this)?.container;
        remove(cx, if child.0 == Some(container) { this } else { container }, child.0, cleanup)
    };
}};

fn set_container(cx: &mut Cx, id: NodeId, container: Option<NodeId>) -> Result<Operation, Fault> {
    let set = container.map(|container| ScrollView::set_container(cx.engine(), id, container));
    Ok(set.transpose()?.unwrap_or_default())
}

fn view<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut ScrollView, Fault> {
    cx.state(id)
}

fn container<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Node, Fault> {
    ScrollView::container_mut(cx.engine(), id).ok_or(Fault::Null)
}

/// Takes one of the `cc.SCROLLVIEW_DIRECTION_*` numbers.
fn direction_of(number: i32) -> ScrollDirection {
    match number {
        0 => ScrollDirection::Horizontal,
        1 => ScrollDirection::Vertical,
        2 => ScrollDirection::Both,
        _ => ScrollDirection::None,
    }
}

fn set_offset(cx: &mut Cx, id: NodeId, offset: Point, animated: bool) -> Result<Operation, Fault> {
    if animated {
        ScrollView::animate_offset(cx.engine(), id, offset, SCROLL_DURATION)?;
        return Ok(Operation::done());
    }
    Ok(ScrollView::set_offset(cx.engine(), id, offset).unwrap_or_default())
}

fn resize(cx: &mut Cx, id: NodeId, size: Size) -> Result<(), Fault> {
    container(cx, id)?.size = size;
    ScrollView::update_insets(cx.engine(), id);
    Ok(())
}

fn set_content_paused(cx: &mut Cx, id: NodeId, paused: bool) -> Result<(), Fault> {
    let container = view(cx, id)?.container;
    let engine = cx.engine();
    for node in Vec::from_iter(engine.children(container).chain([container])) {
        engine.set_paused(node, paused);
    }
    Ok(())
}

/// `kind` is `cc.SCROLLVIEW_SCRIPT_SCROLL` or `cc.SCROLLVIEW_SCRIPT_ZOOM`.
fn register(view: &mut ScrollView, kind: i32, handler: Option<Handler>) {
    match kind {
        0 => view.on_scroll = handler,
        1 => view.on_zoom = handler,
        _ => {}
    }
}

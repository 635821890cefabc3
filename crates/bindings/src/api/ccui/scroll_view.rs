//! `ccui.ScrollView`.

use engine::nodes::ccui::{ListView, ScrollView};

use crate::api::tree::{named, remove, tagged};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[VIEW, CHILDREN, MOVES];

/// The axes, by `ccui.ScrollViewDir`.
const DIRECTIONS: [Point; 4] = [Point::ZERO, Point::Y, Point::X, Point::ONE];

const NO_BARS: &str = "scroll bars are not drawn";

const VIEW: Class = class! {
    "ccui.ScrollView": "ccui.Layout" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => ScrollView::create(cx.engine(), "ccui.ScrollView", Point::Y, None)?;
        fn addEventListener | addEventListenerScrollView(handler: Handler) =>
            scroll_view(cx, this)?.on_scroll = Some(handler);
        fn getDirection() =>
            scroll_view(cx, this).map(|it| DIRECTIONS.iter().position(|&axes| axes == it.axes))?;
        fn setDirection(direction: u32) => {
            let scroll_view = scroll_view(cx, this)?;
            scroll_view.axes = DIRECTIONS.get(direction as usize).copied().unwrap_or_default();
            scroll_view.list.iter_mut().for_each(|list| list.needs_layout = true)
        };
        fn isBounceEnabled() => scroll_view(cx, this)?.bounces;
        fn setBounceEnabled(on: bool) => scroll_view(cx, this)?.bounces = on;
        fn isInertiaScrollEnabled() => scroll_view(cx, this)?.coasts;
        fn setInertiaScrollEnabled(on: bool) => scroll_view(cx, this)?.coasts = on;
        fn isAutoScrolling() => scroll_view(cx, this)?.auto_scroll.is_some();
        fn stopAutoScroll() => scroll_view(cx, this)?.auto_scroll = None;

        fn getInnerContainer() => container(cx, this)?;
        fn getInnerContainerSize() => container(cx, this).and_then(|it| Ok(cx.get(it)?.size))?;
        fn setInnerContainerSize(size: Size) =>
            _ = ScrollView::set_inner_size(cx.engine(), this, size);
        fn getInnerContainerPosition() => ScrollView::position(cx.engine(), this);
        fn setInnerContainerPosition(at: Point) =>
            ScrollView::move_container(cx.engine(), this, at, Vec::new()).unwrap_or_default();

        fn isScrollBarEnabled() => scroll_view(cx, this)?.has_bars;
        #[ignored(NO_BARS, if on)]
        fn setScrollBarEnabled(on: bool) => scroll_view(cx, this)?.has_bars = on;
        #[ignored(NO_BARS)]
        fn setScrollBarColor | setScrollBarOpacity | setScrollBarWidth | setScrollBarAutoHideEnabled
            | setScrollBarAutoHideTime | setScrollBarPositionFromCorner(_look: Value) => ();
    }
};

/// These act on the children of the container.
const CHILDREN: Class = class! { "ccui.ScrollView" in [Quick3, Cocos3], |cx, this: Node| {
    fn getChildren() => container(cx, this).map(|it| Vec::from_iter(cx.engine().children(it)))?;
    fn getChildrenCount() => container(cx, this).and_then(|it| Ok(cx.get(it)?.child_count()))?;
    fn getChildByTag(tag: i32) => child_tagged(cx, this, tag)?;
    fn getChildByName(name: String) => child_named(cx, this, &name)?;
    fn removeChild(child: OrNil<NodeId>, cleanup: Option<bool>) =>
        remove_child(cx, this, child.0, cleanup)?;
    fn removeChildByTag(tag: i32, cleanup: Option<bool>) =>
        child_tagged(cx, this, tag).and_then(|child| remove_child(cx, this, child, cleanup))?;
    fn removeChildByName(name: String, cleanup: Option<bool>) =>
        child_named(cx, this, &name).and_then(|child| remove_child(cx, this, child, cleanup))?;
    fn removeAllChildren | removeAllChildrenWithCleanup(cleanup: Option<bool>) => {
        let container = container(cx, this)?;
        cx.engine().remove_all_children(container, cleanup.unwrap_or(true))
    };
}};

const MOVES: Class = class! { "ccui.ScrollView" in [Quick3, Cocos3], |cx, this: Node| {
    fn jumpToTop() => go(cx, this, [None, START], AT_ONCE);
    fn jumpToBottom() => go(cx, this, [None, END], AT_ONCE);
    fn jumpToLeft() => go(cx, this, [START, None], AT_ONCE);
    fn jumpToRight() => go(cx, this, [END, None], AT_ONCE);
    fn jumpToTopLeft() => go(cx, this, [START, START], AT_ONCE);
    fn jumpToTopRight() => go(cx, this, [END, START], AT_ONCE);
    fn jumpToBottomLeft() => go(cx, this, [START, END], AT_ONCE);
    fn jumpToBottomRight() => go(cx, this, [END, END], AT_ONCE);
    fn jumpToPercentHorizontal(percent: f32) => go(cx, this, [Some(percent), None], AT_ONCE);
    fn jumpToPercentVertical(percent: f32) => go(cx, this, [None, Some(percent)], AT_ONCE);
    fn jumpToPercentBothDirection(percents: Point) =>
        go(cx, this, percents.to_array().map(Some), AT_ONCE);

    fn scrollToTop(seconds: f32, slows: bool) => go(cx, this, [None, START], (seconds, slows));
    fn scrollToBottom(seconds: f32, slows: bool) => go(cx, this, [None, END], (seconds, slows));
    fn scrollToLeft(seconds: f32, slows: bool) => go(cx, this, [START, None], (seconds, slows));
    fn scrollToRight(seconds: f32, slows: bool) => go(cx, this, [END, None], (seconds, slows));
    fn scrollToTopLeft(seconds: f32, slows: bool) => go(cx, this, [START, START], (seconds, slows));
    fn scrollToTopRight(seconds: f32, slows: bool) => go(cx, this, [END, START], (seconds, slows));
    fn scrollToBottomLeft(seconds: f32, slows: bool) =>
        go(cx, this, [START, END], (seconds, slows));
    fn scrollToBottomRight(seconds: f32, slows: bool) => go(cx, this, [END, END], (seconds, slows));
    fn scrollToPercentHorizontal(percent: f32, seconds: f32, slows: bool) =>
        go(cx, this, [Some(percent), None], (seconds, slows));
    fn scrollToPercentVertical(percent: f32, seconds: f32, slows: bool) =>
        go(cx, this, [None, Some(percent)], (seconds, slows));
    fn scrollToPercentBothDirection(percents: Point, seconds: f32, slows: bool) =>
        go(cx, this, percents.to_array().map(Some), (seconds, slows));
}};

/// The left or the top, and the right or the bottom, as percentages.
const START: Option<f32> = Some(0.0);
const END: Option<f32> = Some(100.0);
const AT_ONCE: (f32, bool) = (0.0, false);

pub fn scroll_view<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut ScrollView, Fault> {
    ScrollView::of(cx.engine(), id).ok_or(Fault::Mismatch)
}

pub fn container(cx: &mut Cx, id: NodeId) -> Result<NodeId, Fault> {
    ScrollView::container(cx.engine(), id).ok_or(Fault::Null)
}

fn child_tagged(cx: &mut Cx, id: NodeId, tag: i32) -> Result<Option<NodeId>, Fault> {
    let container = container(cx, id)?;
    Ok(tagged(cx, container, tag)?)
}

fn child_named(cx: &mut Cx, id: NodeId, name: &str) -> Result<Option<NodeId>, Fault> {
    let container = container(cx, id)?;
    Ok(named(cx, container, name)?)
}

fn remove_child(
    cx: &mut Cx,
    id: NodeId,
    child: Option<NodeId>,
    cleanup: Option<bool>,
) -> Result<Operation, Fault> {
    let container = container(cx, id)?;
    Ok(remove(cx, container, child, cleanup))
}

/// Scrolls to a percentage on each axis that has one.
fn go(
    cx: &mut Cx,
    id: NodeId,
    [x, y]: [Option<f32>; 2],
    (seconds, slows): (f32, bool),
) -> Operation {
    let engine = cx.engine();
    ListView::lay_out(engine, id);
    let moved = ScrollView::position(engine, id).zip(ScrollView::limit(engine, id)).and_then(
        |(at, limit)| {
            let x = x.map_or(at.x, |percent| limit.x * percent / 100.0);
            let y = y.map_or(at.y, |percent| limit.y * (1.0 - percent / 100.0));
            // Adding zero turns -0 into 0, which is how it should print.
            ScrollView::scroll_to(engine, id, Point::new(x, y) + Point::ZERO, seconds, slows)
        },
    );
    moved.unwrap_or_default()
}

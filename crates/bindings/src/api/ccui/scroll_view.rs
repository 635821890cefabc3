//! `ccui.ScrollView`.

use engine::Engine;
use engine::nodes::ccui::{Direction, Layout, ScrollView, Widget, WidgetClass};

use super::parts::{create, numbered, report, state};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[VIEW, LATER, MOVES];

const DIRECTIONS: [Direction; 4] =
    [Direction::None, Direction::Vertical, Direction::Horizontal, Direction::Both];

const VIEW: Class = class! {
    "ccui.ScrollView": "ccui.Layout" in [Quick3, Cocos3], |cx, this: Node| {
        static create | createInstance() => create(cx, ScrollView::default())?;
        fn addEventListener | addEventListenerScrollView(handler: Handler) =>
            scroll_view(cx, this)?.on_scroll = Some(handler);
        fn getDirection() => scroll_view(cx, this)?.direction() as i32;
        fn setDirection(direction: u32) =>
            _ = ScrollView::set_direction(cx.engine(), this, numbered(DIRECTIONS, direction));
        fn isBounceEnabled() => scroll_view(cx, this)?.bounces;
        fn setBounceEnabled(on: bool) => scroll_view(cx, this)?.bounces = on;
        fn isInertiaScrollEnabled() => scroll_view(cx, this)?.has_inertia;
        fn setInertiaScrollEnabled(on: bool) => scroll_view(cx, this)?.has_inertia = on;
        fn isAutoScrolling() => scroll_view(cx, this)?.is_auto_scrolling();
        fn stopAutoScroll() => report(cx, this, |it| ScrollView::stop_auto_scroll(it, this));

        fn getInnerContainer() => Widget::holder(cx.engine(), this);
        fn getInnerContainerSize() => {
            let container = Widget::holder(cx.engine(), this);
            cx.get(container)?.size
        };
        fn setInnerContainerSize(size: Size) =>
            report(cx, this, |engine| ScrollView::set_inner_size(engine, this, size));
        fn getInnerContainerPosition() => ScrollView::position(cx.engine(), this);
        fn setInnerContainerPosition(at: Point) =>
            report(cx, this, |engine| ScrollView::place_container(engine, this, at));
    }
};

const LATER: Class = class! { "ccui.ScrollView" in [Cocos3], |cx, this: Node| {
    fn isScrolling() => scroll_view(cx, this)?.is_scrolling();
    fn stopScroll() => report(cx, this, |engine| ScrollView::stop_scroll(engine, this));
    fn stopOverallScroll() => {
        ScrollView::stop_scroll(cx.engine(), this);
        report(cx, this, |engine| ScrollView::stop_auto_scroll(engine, this))
    };
    fn getTouchTotalTimeThreshold() => scroll_view(cx, this)?.throw_seconds;
    fn setTouchTotalTimeThreshold(seconds: f32) => scroll_view(cx, this)?.throw_seconds = seconds;
    fn getScrolledPercentHorizontal() => percents(cx.engine(), this).map(|it| it.x);
    fn getScrolledPercentVertical() => percents(cx.engine(), this).map(|it| it.y);
    fn getScrolledPercentBothDirection() => percents(cx.engine(), this);
}};

const MOVES: Class = class! { "ccui.ScrollView" in [Quick3, Cocos3], |cx, this: Node| {
    fn jumpToTop() => jump(cx, this, [None, START]);
    fn jumpToBottom() => jump(cx, this, [None, END]);
    fn jumpToLeft() => jump(cx, this, [START, None]);
    fn jumpToRight() => jump(cx, this, [END, None]);
    fn jumpToTopLeft() => jump(cx, this, [START, START]);
    fn jumpToTopRight() => jump(cx, this, [END, START]);
    fn jumpToBottomLeft() => jump(cx, this, [START, END]);
    fn jumpToBottomRight() => jump(cx, this, [END, END]);
    fn jumpToPercentHorizontal(percent: f32) => jump(cx, this, [Some(percent), None]);
    fn jumpToPercentVertical(percent: f32) => jump(cx, this, [None, Some(percent)]);
    fn jumpToPercentBothDirection(percents: Point) => jump(cx, this, percents.to_array().map(Some));

    fn scrollToTop(seconds: f32, slows: bool) => go(cx, this, [None, START], seconds, slows);
    fn scrollToBottom(seconds: f32, slows: bool) => go(cx, this, [None, END], seconds, slows);
    fn scrollToLeft(seconds: f32, slows: bool) => go(cx, this, [START, None], seconds, slows);
    fn scrollToRight(seconds: f32, slows: bool) => go(cx, this, [END, None], seconds, slows);
    fn scrollToTopLeft(seconds: f32, slows: bool) => go(cx, this, [START, START], seconds, slows);
    fn scrollToTopRight(seconds: f32, slows: bool) => go(cx, this, [END, START], seconds, slows);
    fn scrollToBottomLeft(seconds: f32, slows: bool) => go(cx, this, [START, END], seconds, slows);
    fn scrollToBottomRight(seconds: f32, slows: bool) => go(cx, this, [END, END], seconds, slows);
    fn scrollToPercentHorizontal(percent: f32, seconds: f32, slows: bool) =>
        go(cx, this, [Some(percent), None], seconds, slows);
    fn scrollToPercentVertical(percent: f32, seconds: f32, slows: bool) =>
        go(cx, this, [None, Some(percent)], seconds, slows);
    fn scrollToPercentBothDirection(percents: Point, seconds: f32, slows: bool) =>
        go(cx, this, percents.to_array().map(Some), seconds, slows);
}};

/// A percentage for each axis that is to move.
type Percents = [Option<f32>; 2];

/// The left or the top, and the right or the bottom.
const START: Option<f32> = Some(0.0);
const END: Option<f32> = Some(100.0);

pub fn scroll_view<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut ScrollView, Fault> {
    state(cx, id)
}

/// On an axis with nothing to scroll, this divides zero by zero, as the original does.
fn percents(engine: &Engine, id: NodeId) -> Option<Point> {
    let share = ScrollView::position(engine, id)? / ScrollView::limit(engine, id)?;
    Some(share.with_y(1.0 - share.y) * 100.0)
}

/// `None` if it names both axes, and the view does not scroll along both.
fn destination(engine: &Engine, id: NodeId, [x, y]: Percents) -> Option<Point> {
    if x.and(y).is_some() && ScrollView::of(engine, id)?.direction() != Direction::Both {
        return None;
    }
    let (at, limit) = (ScrollView::position(engine, id)?, ScrollView::limit(engine, id)?);
    let x = x.map_or(at.x, |percent| limit.x * percent / 100.0);
    let y = y.map_or(at.y, |percent| limit.y - limit.y * percent / 100.0);
    // Adding zero turns -0 into 0, which is how it should print.
    Some(Point::new(x, y) + Point::ZERO)
}

fn jump(cx: &mut Cx, id: NodeId, percents: Percents) -> Operation {
    report(cx, id, |engine| {
        Layout::lay_out(engine, id);
        ScrollView::jump_to(engine, id, destination(engine, id, percents)?)
    })
}

fn go(cx: &mut Cx, id: NodeId, percents: Percents, seconds: f32, slows: bool) {
    if let Some(to) = destination(cx.engine(), id, percents) {
        ScrollView::scroll_to(cx.engine(), id, to, seconds, slows);
    }
}

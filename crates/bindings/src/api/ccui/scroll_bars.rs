//! The members of `ccui.ScrollView` that concern its bars.

use engine::nodes::ccui::{Direction, ScrollBars};

use super::scroll_view::scroll_view;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[BARS];

/// Indices into [`ScrollBars::from_corner`].
const HORIZONTAL: usize = 0;
const VERTICAL: usize = 1;

const BARS: Class = class! { "ccui.ScrollView" in [Cocos3], |cx, this: Node| {
    fn isScrollBarEnabled() => ScrollBars::of(cx.engine(), this).is_some();
    fn setScrollBarEnabled(on: bool) => ScrollBars::set_enabled(cx.engine(), this, on)?;
    fn getScrollBarWidth() => bars(cx, this)?.width;
    fn setScrollBarWidth(width: f32) => bars(cx, this)?.width = width.abs();
    fn getScrollBarColor() => Rgb(bars(cx, this)?.color);
    fn setScrollBarColor(color: Color) =>
        bars(cx, this).map(|bars| bars.color = color.with_alpha(bars.color.a))?;
    fn getScrollBarOpacity() => bars(cx, this)?.color.a;
    fn setScrollBarOpacity(opacity: u8) => bars(cx, this)?.color.a = opacity;
    fn isScrollBarAutoHideEnabled() => bars(cx, this)?.hides();
    fn setScrollBarAutoHideEnabled(on: bool) => bars(cx, this)?.set_hides(on);
    fn getScrollBarAutoHideTime() => bars(cx, this)?.fade_seconds;
    fn setScrollBarAutoHideTime(seconds: f32) => bars(cx, this)?.fade_seconds = seconds;

    fn setScrollBarPositionFromCorner(at: Point) => bars(cx, this)?.from_corner = [at; 2];
    fn getScrollBarPositionFromCornerForHorizontal() => *from_corner(cx, this, HORIZONTAL)?;
    fn setScrollBarPositionFromCornerForHorizontal(at: Point) =>
        *from_corner(cx, this, HORIZONTAL)? = at;
    fn getScrollBarPositionFromCornerForVertical() => *from_corner(cx, this, VERTICAL)?;
    fn setScrollBarPositionFromCornerForVertical(at: Point) =>
        *from_corner(cx, this, VERTICAL)? = at;
}};

fn bars<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut ScrollBars, EngineError> {
    let bars = ScrollBars::of_mut(cx.engine(), id);
    bars.ok_or(EngineError::Assertion("Scroll bar should be enabled!"))
}

fn from_corner<'a>(cx: &'a mut Cx, id: NodeId, bar: usize) -> Result<&'a mut Point, Fault> {
    let (across, complaint) = match bar {
        HORIZONTAL => (Direction::Vertical, "Scroll view doesn't have a horizontal scroll bar!"),
        _ => (Direction::Horizontal, "Scroll view doesn't have a vertical scroll bar!"),
    };
    let direction = scroll_view(cx, id)?.direction();
    let bars = bars(cx, id)?;
    EngineError::assert(direction != across, complaint)?;
    Ok(&mut bars.from_corner[bar])
}

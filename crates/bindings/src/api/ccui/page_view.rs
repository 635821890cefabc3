//! `ccui.PageView`, which is a list in 3.17 and a plain panel in 3.3.

use engine::nodes::ccui::{
    Indicator, Layout, LayoutType, ListView, PagePanel, PageView, Widget, WidgetClass,
};

use super::children::{remove_all, remove_child, remove_each};
use super::list_view::{insert, item, remove};
use super::parts::{create, frame_of, or_minus_one, report, state, widget};
use super::scroll_view::scroll_view;
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[PAGES, INDICATOR, PANEL];

const PAGES: Class = class! { "ccui.PageView": "ccui.ListView" in [Cocos3], |cx, this: Node| {
    static create | createInstance() => create(cx, PageView::default())?;
    fn addEventListener | addEventListenerPageView(handler: Handler) => {
        scroll_view(cx, this)?.on_scroll = None;
        widget(cx, this)?.on_event = Some(handler)
    };
    fn addPage(page: NodeId) => insert(cx, this, page, None)?;
    fn insertPage(page: NodeId, index: u32) => insert(cx, this, page, Some(index))?;
    fn addWidgetToPage(page: NodeId, index: u32, _creates: Option<bool>) =>
        insert(cx, this, page, Some(index))?;
    fn removePage(page: NodeId) => remove_child(cx, this, Some(page), None);
    fn removePageAtIndex(index: u32) => remove(cx, this, index);
    fn removeAllPages() => remove_all(cx, this, None)?;
    fn getPage(index: u32) => item(cx, this, index as usize);
    fn getPages() => state::<ListView>(cx, this)?.items().to_vec();
    fn getCurrentPageIndex | getCurPageIndex() =>
        or_minus_one(PageView::current_page(cx.engine(), this));
    fn setCurrentPageIndex | setCurPageIndex(index: u32) =>
        report(cx, this, |engine| PageView::jump_to_page(engine, this, index as usize));
    fn scrollToPage | scrollToItem(index: u32, seconds: Option<f32>) =>
        report(cx, this, |engine| PageView::scroll_to_page(engine, this, index as usize, seconds));
    fn setAutoScrollStopEpsilon(share: f32) => state::<PageView>(cx, this)?.tolerance = share;

    // 3.17 keeps these for older games, and does nothing with them.
    fn setCustomScrollThreshold | setUsingCustomScrollThreshold(_wish: Value) => ();
    fn getCustomScrollThreshold() => 0;
    fn isUsingCustomScrollThreshold() => false;
}};

const INDICATOR: Class = class! { "ccui.PageView" in [Cocos3], |cx, this: Node| {
    fn getIndicatorEnabled() => PageView::indicator(cx.engine(), this).is_some();
    fn setIndicatorEnabled(on: bool) => PageView::set_indicator(cx.engine(), this, on)?;
    fn getIndicatorPositionAsAnchorPoint() => state::<PageView>(cx, this)?.indicator_place();
    fn setIndicatorPositionAsAnchorPoint(place: Point) =>
        _ = PageView::place_indicator(cx.engine(), this, place);
    fn getIndicatorPosition() => {
        dots(cx, this)?;
        state::<PageView>(cx, this)?.indicator_place() * cx.get(this)?.size.to_point()
    };
    fn setIndicatorPosition(at: Point) => if dots(cx, this).is_ok() {
        let place = at / cx.get(this)?.size.to_point();
        PageView::place_indicator(cx.engine(), this, place);
    };
    fn getIndicatorSpaceBetweenIndexNodes() => dots(cx, this)?.gap;
    fn setIndicatorSpaceBetweenIndexNodes(gap: f32) => restyle(cx, this, |it| it.gap = gap);
    fn getIndicatorIndexNodesScale() => dots(cx, this)?.scale;
    fn setIndicatorIndexNodesScale(scale: f32) => restyle(cx, this, |it| it.scale = scale);
    fn getIndicatorIndexNodesColor() => Rgb(dots(cx, this)?.color);
    fn setIndicatorIndexNodesColor(color: Color) =>
        restyle(cx, this, |it| it.color = color.with_alpha(it.color.a));
    fn getIndicatorIndexNodesOpacity() => dots(cx, this)?.color.a;
    fn setIndicatorIndexNodesOpacity(opacity: u8) => restyle(cx, this, |it| it.color.a = opacity);
    fn getIndicatorSelectedIndexColor() => Rgb(dots(cx, this)?.current_color);
    fn setIndicatorSelectedIndexColor(color: Color) =>
        restyle(cx, this, |it| it.current_color = color.with_alpha(it.current_color.a));
    fn getIndicatorSelectedIndexOpacity() => dots(cx, this)?.current_color.a;
    fn setIndicatorSelectedIndexOpacity(opacity: u8) =>
        restyle(cx, this, |it| it.current_color.a = opacity);
    fn setIndicatorIndexNodesTexture(name: Name, source: Option<i32>) =>
        set_dot_picture(cx, this, &name, source)?;
}};

const PANEL: Class = class! { "ccui.PageView": "ccui.Layout" in [Quick3], |cx, this: Node| {
    static create | createInstance() => create(cx, PagePanel::default())?;
    fn addEventListener | addEventListenerPageView(handler: Handler) =>
        widget(cx, this)?.on_event = Some(handler);
    fn addPage(page: NodeId) => add_page(cx, this, page, u32::MAX)?;
    fn insertPage(page: NodeId, index: u32) => add_page(cx, this, page, index)?;
    fn addWidgetToPage(child: NodeId, index: u32, creates: bool) =>
        add_to_page(cx, this, child, index, creates)?;
    fn removePage(page: NodeId) => remove_child(cx, this, Some(page), None);
    fn removePageAtIndex(index: u32) =>
        page(cx, this, index).map(|page| remove_child(cx, this, page, None))?;
    fn removeAllPages() => remove_each(panel(cx, this)?.pages().to_vec(), None);
    fn getPage(index: u32) => page(cx, this, index)?;
    fn getPages() => panel(cx, this)?.pages().to_vec();
    fn getCurPageIndex() => panel(cx, this)?.current();
    fn scrollToPage(index: u32) => _ = PagePanel::scroll_to_page(cx.engine(), this, index as usize);
    fn getCustomScrollThreshold() => panel(cx, this)?.threshold;
    fn setCustomScrollThreshold(distance: f32) => {
        EngineError::assert(distance > 0.0, "Invalid threshold!")?;
        panel(cx, this).map(|it| (it.threshold, it.uses_threshold) = (distance, true))?
    };
    fn isUsingCustomScrollThreshold() => panel(cx, this)?.uses_threshold;
    fn setUsingCustomScrollThreshold(on: bool) => panel(cx, this)?.uses_threshold = on;
}};

/// The original's assertion has no words.
fn dots<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Indicator, EngineError> {
    PageView::indicator(cx.engine(), id).ok_or(EngineError::Assertion(""))
}

/// A view that has no indicator yet forgets the change.
fn restyle(cx: &mut Cx, id: NodeId, change: impl FnOnce(&mut Indicator)) {
    if let Ok(dots) = dots(cx, id) {
        change(dots);
    }
}

fn set_dot_picture(cx: &mut Cx, id: NodeId, name: &str, source: Option<i32>) -> Result<(), Fault> {
    let frame = frame_of(cx, name, source)?;
    if let Ok(dots) = dots(cx, id) {
        let old = dots.picture.replace(frame);
        cx.engine().exchange(old.map(|old| old.texture), Some(frame.texture));
    }
    Ok(())
}

fn panel<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut PagePanel, Fault> {
    state(cx, id)
}

fn page(cx: &mut Cx, id: NodeId, index: u32) -> Result<Option<NodeId>, Fault> {
    Ok(panel(cx, id)?.pages().get(index as usize).copied())
}

fn add_page(cx: &mut Cx, id: NodeId, page: NodeId, index: u32) -> Result<Operation, Fault> {
    Layout::of(cx.engine(), page).ok_or(Fault::Mismatch)?;
    let node = cx.get(page)?;
    let (parent, z) = (node.parent(), node.z());
    if parent == Some(id) && panel(cx, id)?.pages().contains(&page) {
        return Ok(Operation::done());
    }
    let entering = cx.engine().add_child(id, page, z)?;
    PagePanel::list_page(cx.engine(), id, page, index as usize);
    Ok(entering)
}

/// Adds a widget to a page. If there is no such page and it `creates` one, that is the last.
fn add_to_page(
    cx: &mut Cx,
    id: NodeId,
    child: NodeId,
    index: u32,
    creates: bool,
) -> Result<Operation, Fault> {
    let z = cx.get(child)?.z();
    if let Some(page) = page(cx, id, index)? {
        return Ok(cx.engine().add_child(page, child, z)?);
    }
    if !creates {
        return Ok(Operation::done());
    }
    let (size, engine) = (cx.get(id)?.size, cx.engine());
    let page = Widget::create(engine, "ccui.Layout", Layout::new(LayoutType::Absolute))?;
    Widget::set_size(engine, page, size);
    engine.attach(page, child, z)?;
    add_page(cx, id, page, u32::MAX)
}

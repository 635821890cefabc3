//! `ccui.ListView` and `ccui.PageView`.

use engine::ObjectId;
use engine::nodes::ccui::{ITEM_SCROLL_SECONDS, ListView, ScrollView, Widget};

use super::parts::widget;
use super::scroll_view::{container, scroll_view};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[LIST, PAGES];

/// `ccui.ListViewGravity.centerVertical`.
const DEFAULT_GRAVITY: i32 = 5;
const LAST: u32 = u32::MAX;
const CENTRED: [Point; 2] = [Point::splat(0.5); 2];

const LIST: Class = class! {
    "ccui.ListView": "ccui.ScrollView" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => create(cx, Point::Y, false)?;
        fn addEventListener | addEventListenerListView(handler: Handler) =>
            widget(cx, this)?.on_event = Some(handler);
        fn addScrollViewEventListener(handler: Handler) =>
            scroll_view(cx, this)?.on_scroll = Some(handler);

        fn pushBackCustomItem(item: NodeId) => insert(cx, this, item, LAST)?;
        fn insertCustomItem(item: NodeId, index: u32) => insert(cx, this, item, index)?;
        fn setItemModel(model: NodeId) => {
            let old = list(cx, this)?.model.replace(model);
            cx.engine().exchange(old, Some(model))
        };
        fn pushBackDefaultItem() => insert_default(cx, this, LAST)?;
        fn insertDefaultItem(index: u32) => insert_default(cx, this, index)?;
        fn removeItem(index: u32) => remove(cx, this, index);
        fn removeLastItem() => {
            let count = ListView::items(cx.engine(), this).map_or(0, |items| items.len() as u32);
            remove(cx, this, count.wrapping_sub(1))
        };
        fn removeAllItems() => clear(cx, this)?;

        fn getItem(index: u32) => item(cx, this, index);
        fn getItems() => ListView::items(cx.engine(), this).map(|items| items.to_vec());
        fn getIndex(item: ObjectId) => {
            let items = ListView::items(cx.engine(), this).unwrap_or_default();
            cx.engine().charge(items.len());
            or_minus_one(items.iter().position(|other| other.erased() == item))
        };
        fn getCurSelectedIndex() => or_minus_one(list(cx, this)?.current);

        fn getItemsMargin() => list(cx, this)?.gap;
        fn setItemsMargin(gap: f32) => outdated(cx, this)?.gap = gap;
        fn setGravity(gravity: i32) => outdated(cx, this)?.gravity = gravity;
        fn requestDoLayout | requestRefreshView() => outdated(cx, this).map(drop)?;
        fn doLayout() => _ = ListView::lay_out(cx.engine(), this);
        fn forceDoLayout | refreshView() => {
            outdated(cx, this)?;
            _ = ListView::lay_out(cx.engine(), this)
        };
        fn jumpToItem(index: u32, in_view: Point, in_item: Point) =>
            go(cx, this, index, [in_view, in_item], 0.0);
        fn scrollToItem(index: u32, in_view: Point, in_item: Point, seconds: Option<f32>) =>
            go(cx, this, index, [in_view, in_item], seconds.unwrap_or(ITEM_SCROLL_SECONDS));
    }
};

const PAGES: Class = class! {
    "ccui.PageView": "ccui.ListView" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => create(cx, Point::X, true)?;
        fn addPage(page: NodeId) => insert(cx, this, page, LAST)?;
        fn insertPage(page: NodeId, index: u32) => insert(cx, this, page, index)?;
        fn removePage(page: NodeId) => {
            let is_own = cx.get(page)?.parent() == Some(container(cx, this)?);
            if is_own { cx.engine().remove_from_parent(page, true) } else { Operation::done() }
        };
        fn removePageAtIndex(index: u32) => remove(cx, this, index);
        fn removeAllPages() => clear(cx, this)?;
        fn getPage(index: u32) => item(cx, this, index);
        fn getPages() => ListView::items(cx.engine(), this).map(|items| items.to_vec());
        fn getCurrentPageIndex | getCurPageIndex() =>
            or_minus_one(ListView::nearest_page(cx.engine(), this));
        fn setCurrentPageIndex | setCurPageIndex(index: u32) => go(cx, this, index, CENTRED, 0.0);
        fn scrollToPage | scrollToItem(index: u32, seconds: Option<f32>) =>
            go(cx, this, index, CENTRED, seconds.unwrap_or(ITEM_SCROLL_SECONDS));
        #[ignored("the page indicator is not drawn", if on)]
        fn setIndicatorEnabled(on: bool) => ();
    }
};

fn create(cx: &mut Cx, axes: Point, is_paged: bool) -> Result<NodeId, EngineError> {
    let (class, mut list) = (cx.class(), ListView::default());
    (list.is_paged, list.gravity) = (is_paged, DEFAULT_GRAVITY);
    ScrollView::create(cx.engine(), class, axes, Some(list))
}

fn list<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut ListView, Fault> {
    ListView::of(cx.engine(), id).ok_or(Fault::Mismatch)
}

/// The list, which will be laid out again before it is next drawn.
fn outdated<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut ListView, Fault> {
    let list = list(cx, id)?;
    list.needs_layout = true;
    Ok(list)
}

fn item(cx: &mut Cx, id: NodeId, index: u32) -> Option<NodeId> {
    ListView::items(cx.engine(), id)?.get(index as usize).copied()
}

fn or_minus_one(index: Option<usize>) -> i32 {
    index.map_or(-1, |index| index as i32)
}

fn insert(cx: &mut Cx, id: NodeId, item: NodeId, index: u32) -> Result<Operation, Fault> {
    widget(cx, item)?;
    Ok(ListView::insert(cx.engine(), id, item, index as usize)?)
}

fn insert_default(cx: &mut Cx, id: NodeId, index: u32) -> Result<Operation, Fault> {
    let Some(model) = list(cx, id)?.model else {
        return Ok(Operation::done());
    };
    let item = Widget::copy(cx.engine(), model)?;
    insert(cx, id, item, index)
}

fn remove(cx: &mut Cx, id: NodeId, index: u32) -> Operation {
    item(cx, id, index)
        .map_or_else(Operation::done, |item| cx.engine().remove_from_parent(item, true))
}

fn clear(cx: &mut Cx, id: NodeId) -> Result<Operation, Fault> {
    let container = container(cx, id)?;
    list(cx, id)?.current = None;
    Ok(cx.engine().remove_all_children(container, true))
}

fn go(cx: &mut Cx, id: NodeId, index: u32, points: [Point; 2], seconds: f32) -> Operation {
    ListView::scroll_to_item(cx.engine(), id, index as usize, points, seconds).unwrap_or_default()
}

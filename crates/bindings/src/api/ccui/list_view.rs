//! `ccui.ListView`.

use engine::nodes::ccui::{Direction, Layout, ListView, Magnet, Margin, Widget, WidgetClass};

use super::children::{remove_all, remove_child};
use super::layout::force_layout;
use super::parts::{create, numbered, or_minus_one, report, state, widget};
use super::scroll_view::scroll_view;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[LIST, PADDING, FINDING];

const MAGNETS: [Magnet; 7] = [
    Magnet::None,
    Magnet::Center,
    Magnet::BothEnds,
    Magnet::Left,
    Magnet::Right,
    Magnet::Top,
    Magnet::Bottom,
];

const LIST: Class = class! {
    "ccui.ListView": "ccui.ScrollView" in [Quick3, Cocos3], |cx, this: Node| {
        static create | createInstance() => create(cx, ListView::default())?;
        fn addEventListener | addEventListenerListView(handler: Handler) =>
            widget(cx, this)?.on_event = Some(handler);
        fn addScrollViewEventListener(handler: Handler) =>
            scroll_view(cx, this)?.on_scroll = Some(handler);

        fn pushBackCustomItem(item: NodeId) => insert(cx, this, item, None)?;
        fn insertCustomItem(item: NodeId, index: u32) => insert(cx, this, item, Some(index))?;
        fn setItemModel(model: NodeId) => {
            let old = list(cx, this)?.model.replace(model);
            cx.engine().exchange(old, Some(model))
        };
        fn pushBackDefaultItem() => insert_default(cx, this, None)?;
        fn insertDefaultItem(index: u32) => insert_default(cx, this, Some(index))?;
        fn removeItem(index: u32) => remove(cx, this, index);
        fn removeLastItem() => {
            let count = list(cx, this)?.items().len() as u32;
            remove(cx, this, count.wrapping_sub(1))
        };
        fn removeAllItems() => remove_all(cx, this, None)?;

        fn getItem(index: u32) => item(cx, this, index as usize);
        fn getItems() => list(cx, this)?.items().to_vec();
        fn getIndex(item: OrNil<NodeId>) => {
            let engine = &*cx.engine();
            or_minus_one(item.0.and_then(|it| ListView::of(engine, this)?.index_of(engine, it)))
        };
        fn getCurSelectedIndex() => or_minus_one(list(cx, this)?.selected);

        fn getItemsMargin() => list(cx, this)?.gap;
        fn setItemsMargin(gap: f32) => respace(cx, this, |it| &mut it.gap, gap)?;
        fn setGravity(gravity: i32) => respace(cx, this, |it| &mut it.gravity, gravity)?;
        fn requestRefreshView() => _ = Layout::request(cx.engine(), this);
        fn refreshView() => force_layout(cx, this);
        fn doLayout() => report(cx, this, |engine| Layout::lay_out(engine, this));
        fn jumpToItem(index: u32, in_view: Point, in_item: Point) => report(cx, this, |engine| {
            ListView::jump_to_item(engine, this, index as usize, [in_view, in_item])
        });
        fn scrollToItem(index: u32, in_view: Point, in_item: Point, seconds: Option<f32>) => {
            let fractions = [in_view, in_item];
            _ = ListView::scroll_to_item(cx.engine(), this, index as usize, fractions, seconds)
        };
    }
};

const PADDING: Class = class! { "ccui.ListView" in [Cocos3], |cx, this: Node| {
    fn setPadding(left: f32, top: f32, right: f32, bottom: f32) =>
        respace(cx, this, |it| &mut it.padding, Margin { left, top, right, bottom })?;
    fn getLeftPadding() => list(cx, this)?.padding.left;
    fn setLeftPadding(room: f32) => respace(cx, this, |it| &mut it.padding.left, room)?;
    fn getTopPadding() => list(cx, this)?.padding.top;
    fn setTopPadding(room: f32) => respace(cx, this, |it| &mut it.padding.top, room)?;
    fn getRightPadding() => list(cx, this)?.padding.right;
    fn setRightPadding(room: f32) => respace(cx, this, |it| &mut it.padding.right, room)?;
    fn getBottomPadding() => list(cx, this)?.padding.bottom;
    fn setBottomPadding(room: f32) => respace(cx, this, |it| &mut it.padding.bottom, room)?;
}};

const FINDING: Class = class! { "ccui.ListView" in [Cocos3], |cx, this: Node| {
    fn setCurSelectedIndex(index: u32) =>
        report(cx, this, |engine| ListView::select(engine, this, index as usize));
    fn getScrollDuration() => list(cx, this)?.scroll_seconds;
    fn setScrollDuration(seconds: f32) => if seconds >= 0.0 {
        list(cx, this)?.scroll_seconds = seconds;
    };
    fn getMagneticType() => list(cx, this)?.magnet as i32;
    fn setMagneticType(kind: u32) => {
        list(cx, this)?.magnet = numbered(MAGNETS, kind);
        _ = ListView::attract(cx.engine(), this)
    };
    fn getMagneticAllowedOutOfBoundary() => list(cx, this)?.magnet_passes_bounds;
    fn setMagneticAllowedOutOfBoundary(on: bool) => list(cx, this)?.magnet_passes_bounds = on;

    fn getClosestItemToPosition(point: Point, in_item: Point) => {
        let engine = &*cx.engine();
        let index = ListView::of(engine, this).and_then(|it| it.nearest(engine, point, in_item));
        index.and_then(|index| item(cx, this, index))
    };
    fn getClosestItemToPositionInCurrentView(in_view: Point, in_item: Point) =>
        nearest(cx, this, [in_view, in_item]);
    fn getCenterItemInCurrentView() => nearest(cx, this, [Point::splat(0.5); 2]);
    fn getLeftmostItemInCurrentView() => outermost(cx, this, Direction::Horizontal, Magnet::Left)?;
    fn getRightmostItemInCurrentView() =>
        outermost(cx, this, Direction::Horizontal, Magnet::Right)?;
    fn getTopmostItemInCurrentView() => outermost(cx, this, Direction::Vertical, Magnet::Top)?;
    fn getBottommostItemInCurrentView() =>
        outermost(cx, this, Direction::Vertical, Magnet::Bottom)?;
}};

fn list<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut ListView, Fault> {
    state(cx, id)
}

/// Sets something that the places of the items depend on.
fn respace<T: PartialEq + Copy>(
    cx: &mut Cx,
    id: NodeId,
    field: fn(&mut ListView) -> &mut T,
    value: T,
) -> Result<(), Fault> {
    if std::mem::replace(field(list(cx, id)?), value) != value {
        Layout::request(cx.engine(), id);
    }
    Ok(())
}

pub fn item(cx: &mut Cx, id: NodeId, index: usize) -> Option<NodeId> {
    ListView::of(cx.engine(), id)?.items().get(index).copied()
}

fn nearest(cx: &mut Cx, id: NodeId, fractions: [Point; 2]) -> Option<NodeId> {
    let index = ListView::nearest_in_view(cx.engine(), id, fractions)?;
    item(cx, id, index)
}

fn outermost(
    cx: &mut Cx,
    id: NodeId,
    along: Direction,
    side: Magnet,
) -> Result<Option<NodeId>, Fault> {
    let runs_that_way = scroll_view(cx, id)?.direction() == along;
    let edge = side.anchor().filter(|_| runs_that_way);
    Ok(edge.and_then(|edge| nearest(cx, id, [edge, Point::splat(0.5)])))
}

/// With no index, the item goes last.
pub fn insert(
    cx: &mut Cx,
    id: NodeId,
    item: NodeId,
    index: Option<u32>,
) -> Result<Operation, Fault> {
    widget(cx, item)?;
    let count = list(cx, id)?.items().len();
    EngineError::assert(index.is_none_or(|index| index as usize <= count), "Invalid index!")?;
    Ok(ListView::insert(cx.engine(), id, item, index.map_or(count, |it| it as usize))?)
}

fn insert_default(cx: &mut Cx, id: NodeId, index: Option<u32>) -> Result<Operation, Fault> {
    let Some(model) = list(cx, id)?.model else {
        return Ok(Operation::done());
    };
    let item = Widget::copy(cx.engine(), model)?;
    insert(cx, id, item, index)
}

pub fn remove(cx: &mut Cx, id: NodeId, index: u32) -> Operation {
    let item = item(cx, id, index as usize);
    remove_child(cx, id, item, None)
}

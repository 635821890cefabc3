//! `cc.TableView` and its cells.

use engine::nodes::controls::{NO_ROW, TableCell, TableView};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[TABLE, DATA_SOURCE, TABLE_2, CELL, CELL_2];

const TOP_DOWN: i32 = 0;

const TABLE: Class = class! { "cc.TableView", |cx, this: Node| {
    static new() => TableView::create(cx.engine(), Size::ZERO, None)?;
    fn reloadData() => TableView::reload(this);
    fn _updateContentSize() => TableView::fit(this);
    fn dequeueCell() => TableView::dequeue(cx.engine(), this);
    fn cellAtIndex(row: i32) => TableView::cell_at(cx.engine(), this, row);
    fn updateCellAtIndex(row: i32) => TableView::update_row(this, row);
    fn insertCellAtIndex(row: i32) => TableView::insert_row(this, row);
    fn removeCellAtIndex(row: i32) => TableView::remove_row(this, row);
    fn getVerticalFillOrder() => i32::from(!table(cx, this)?.fills_top_down());
    fn setVerticalFillOrder(order: i32) =>
        TableView::set_fill_order(cx.engine(), this, order == TOP_DOWN).unwrap_or_default();
    fn scrollViewDidScroll(_view: OrNil<NodeId>) => TableView::refill(this);
    // The original does nothing either.
    fn scrollViewDidZoom(_view: OrNil<NodeId>) => ();
}};

/// quick 2 gives scripts no way to supply a table's rows.
const DATA_SOURCE: Class = class! { "cc.TableView" in [Quick3, Cocos3], |cx, this: Node| {
    static create(size: Size, container: Option<OrNil<NodeId>>) => {
        let id = TableView::create(cx.engine(), size, container.and_then(|it| it.0))?;
        After(TableView::reload(id), id)
    };
    fn setDelegate() => table(cx, this)?.has_delegate = true;
    // A table asks its handlers from the start.
    fn setDataSource() => ();
    fn registerScriptHandler(handler: Handler, kind: u32) =>
        register(table(cx, this)?, kind, Some(handler));
    fn unregisterScriptHandler(kind: u32) => register(table(cx, this)?, kind, None);
}};

const TABLE_2: Class = class! { "cc.TableView" in [Quick2], |cx, this: Node| {
    fn unregisterAllScriptHandler() => table(cx, this)?.handlers = Default::default();
}};

const CELL: Class = class! { "cc.TableViewCell", |cx, this: Node| {
    static create | new() =>
        cx.engine().create("cc.TableViewCell", Node::new(TableCell { row: NO_ROW }))?;
    fn getIdx() => cx.state::<TableCell>(this)?.row;
    fn setIdx(row: i32) => cx.state::<TableCell>(this)?.row = row;
    fn reset() => cx.state::<TableCell>(this)?.row = NO_ROW;
}};

const CELL_2: Class = class! { "cc.TableViewCell" in [Quick2], |cx, this: Node| {
    fn getObjectID() => cx.state::<TableCell>(this)?.row;
    fn setObjectID(row: i32) => cx.state::<TableCell>(this)?.row = row;
}};

fn table<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut TableView, Fault> {
    TableView::of(cx.engine(), id).ok_or(Fault::Mismatch)
}

fn register(table: &mut TableView, kind: u32, handler: Option<Handler>) {
    if let Some(slot) = table.handlers.get_mut(kind as usize) {
        *slot = handler;
    }
}

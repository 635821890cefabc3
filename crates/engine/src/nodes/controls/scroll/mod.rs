//! `cc.ScrollView`, and the `cc.TableView` that fills one with cells.

mod table_view;
mod touch;
mod view;

pub use table_view::{MAX_TABLE_ROWS, NO_ROW, TableCell, TableView};
pub use view::{MovingScrollViews, SCROLL_DURATION, ScrollDirection, ScrollView};

//! The nodes older than `ccui` that respond to touches by themselves.

pub mod control;
mod menu;
mod scroll;

pub use menu::{Axis, Face, ImageState, Menu, MenuFont, MenuItem};
pub use scroll::{
    MAX_TABLE_ROWS, MovingScrollViews, NO_ROW, SCROLL_DURATION, ScrollDirection, ScrollView,
    TableCell, TableView,
};

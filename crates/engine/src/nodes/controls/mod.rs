//! The nodes older than `ccui` that respond to touches by themselves.

pub mod control;
mod menu;
mod menu_item;
mod menu_layout;
mod scroll_touch;
mod scroll_view;
mod table_view;

pub use menu::Menu;
pub use menu_item::{Face, ImageState, MenuFont, MenuItem};
pub use menu_layout::Axis;
pub use scroll_view::{MovingScrollViews, SCROLL_DURATION, ScrollDirection, ScrollView};
pub use table_view::{MAX_TABLE_ROWS, NO_ROW, TableCell, TableView};

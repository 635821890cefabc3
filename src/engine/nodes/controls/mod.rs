//! The native nodes that respond to touches by themselves, and the layer that switches layers.

mod menu;
mod menu_item;
mod menu_layout;
mod multiplex;
mod scroll_touch;
mod scroll_view;
mod slider;

pub use menu::Menu;
pub use menu_item::{Face, ImageState, MenuFont, MenuItem};
pub use menu_layout::Axis;
pub use multiplex::Multiplex;
pub use scroll_view::{SCROLL_DURATION, ScrollDirection, ScrollView};
pub use slider::{Slider, VALUE_CHANGED};

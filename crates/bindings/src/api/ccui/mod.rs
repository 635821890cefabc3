//! The `ccui` widgets.

mod gauges;
mod layout;
mod list_view;
mod parts;
mod pictures;
mod scroll_view;
mod text;
mod text_field;
mod widget;

use crate::prelude::Class;

/// Each base comes before the classes on it.
pub const CLASSES: &[&[Class]] = &[
    widget::CLASSES,
    pictures::CLASSES,
    text::CLASSES,
    gauges::CLASSES,
    layout::CLASSES,
    scroll_view::CLASSES,
    list_view::CLASSES,
    text_field::CLASSES,
];

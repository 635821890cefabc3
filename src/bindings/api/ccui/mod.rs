//! The `ccui` widgets.

mod entry;
mod gauges;
mod layout;
mod list;
mod parts;
mod pictures;
mod scroller;
mod text;
mod widget;

use crate::bindings::prelude::Class;

/// Each base comes before the classes on it.
pub const CLASSES: &[&[Class]] = &[
    widget::CLASSES,
    pictures::CLASSES,
    text::CLASSES,
    gauges::CLASSES,
    layout::CLASSES,
    scroller::CLASSES,
    list::CLASSES,
    entry::CLASSES,
];

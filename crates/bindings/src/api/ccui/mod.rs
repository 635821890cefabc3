//! The `ccui` widgets.

mod button;
mod check_box;
mod children;
mod gauges;
mod helper;
mod layout;
mod list_view;
mod page_view;
mod parts;
mod rich_element;
mod rich_text;
mod scroll_bars;
mod scroll_view;
mod tab_control;
mod text;
mod text_field;
mod widget;

use crate::prelude::Class;

/// Each base comes before the classes on it.
pub const CLASSES: &[&[Class]] = &[
    children::CLASSES,
    widget::CLASSES,
    helper::CLASSES,
    button::CLASSES,
    check_box::CLASSES,
    text::CLASSES,
    gauges::CLASSES,
    layout::CLASSES,
    scroll_view::CLASSES,
    scroll_bars::CLASSES,
    list_view::CLASSES,
    page_view::CLASSES,
    text_field::CLASSES,
    rich_element::CLASSES,
    rich_text::CLASSES,
    tab_control::CLASSES,
];

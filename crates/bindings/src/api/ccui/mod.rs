//! The `ccui` widgets.

mod button;
mod check_box;
mod children;
mod helper;
mod image_view;
mod layout;
mod list_view;
mod loading_bar;
mod page_view;
mod parts;
mod rich_element;
mod rich_text;
mod scroll_bars;
mod scroll_view;
mod slider;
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
    image_view::CLASSES,
    button::CLASSES,
    check_box::CLASSES,
    text::CLASSES,
    slider::CLASSES,
    loading_bar::CLASSES,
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

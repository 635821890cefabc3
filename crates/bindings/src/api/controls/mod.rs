//! The nodes older than `ccui` that respond to touches by themselves.

mod button;
mod colour_picker;
mod control;
pub(super) mod menu;
pub(super) mod scroll_view;
mod slider;
mod stepper;
mod switch;
mod table_view;

use crate::prelude::Class;

/// `cc.Control` with the classes on it, and the later scroll views.
pub const CLASSES: &[&[Class]] = &[
    control::CLASSES,
    switch::CLASSES,
    button::CLASSES,
    slider::CLASSES,
    stepper::CLASSES,
    colour_picker::CLASSES,
    &[scroll_view::SCROLL_VIEW_3],
    table_view::CLASSES,
];

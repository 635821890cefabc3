//! The nodes older than `ccui` that respond to touches by themselves.

pub(super) mod menu;
pub(super) mod scroll_view;
pub(super) mod slider;

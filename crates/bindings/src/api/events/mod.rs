//! `cc.EventDispatcher`, its listeners, and the events and touches that they hear of.

mod dispatcher;
mod event;
mod listeners;
mod mouse;
mod touch;

pub use listeners::NO_ACCELEROMETER;

use crate::prelude::*;

pub const CLASSES: &[&[Class]] =
    &[dispatcher::CLASSES, listeners::CLASSES, event::CLASSES, touch::CLASSES, mouse::CLASSES];

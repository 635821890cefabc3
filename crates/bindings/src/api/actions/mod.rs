//! Actions, and the ways to run them.

mod arguments;
mod base;
mod branches;
mod easing;
mod leaves;
mod running;
mod two_steps;

use crate::prelude::*;

pub const CLASSES: &[&[Class]] = &[
    base::CLASSES,
    leaves::CLASSES,
    branches::CLASSES,
    easing::CLASSES,
    two_steps::CLASSES,
    running::CLASSES,
];

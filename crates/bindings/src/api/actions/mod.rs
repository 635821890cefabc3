//! Actions, and the ways to run them.

mod arguments;
mod base;
mod branches;
mod easing;
mod leaves;
mod running;

use crate::prelude::*;

pub const CLASSES: &[&[Class]] =
    &[base::CLASSES, leaves::CLASSES, branches::CLASSES, easing::CLASSES, running::CLASSES];

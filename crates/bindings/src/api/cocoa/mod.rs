//! 2.x's structs, and the collections that it modelled on Cocoa's, two of which 3.x keeps.

mod array;
mod boxed;
mod dictionary;
mod geometry;
mod node;
pub(super) mod point_array;

pub(crate) use array::{items_of, list_to_lua};
pub(crate) use boxed::BoxedText;
pub(crate) use dictionary::{dictionary_of, entry_of, objects as collection_of};

use crate::prelude::*;

pub const CLASSES: &[&[Class]] = &[
    geometry::CLASSES,
    array::CLASSES,
    boxed::CLASSES,
    node::CLASSES,
    &[dictionary::DICTIONARY, point_array::POINT_ARRAY],
];

/// The most items that one collection can hold.
const MAX_ITEMS: usize = 1_000_000;

fn check_size(items: usize) -> Result<(), EngineError> {
    EngineError::at_most(items, MAX_ITEMS, "items in a collection")
}

//! The Objects pane: a diagram of the program's instances, classes and metatables.
//!
//! The `model` says what is a class. `selection` picks what is worth a card, `links` reads the
//! arrows from metatables and peers, `closures` adds those of functions,
//! `fields` compares a table with those that its arrows lead to,
//! and `changes` compares it with what it was a step ago. The page lays the diagram out.

mod changes;
mod closures;
mod diagram;
mod fields;
mod links;
mod records;
mod selection;

pub use changes::ObjectWatch;
pub use records::{
    Arrow, ArrowKind, Diagram, DiagramQuery, FieldOrigin, Fold, ObjectCard, ObjectField,
    ObjectKind, Upvalue,
};

//! The functions that are objects in their own right, and their arrows.
//!
//! Nearly every function has an upvalue, if only its own class. One is worth a card when it keeps
//! state there, or when it answers for a metatable out of the tables that it closes over.

use lua::{ClosureRef, Meta, Owner, TableRef, Value};

use super::links::slots;
use super::records::ArrowKind;
use crate::model::ObjectModel;

/// The most closures that one table's fields lead to, and the most tables that one closure does.
const MAX_ARROWS: usize = 4;

/// Whether a value is a function of the project's, and no method, that has captured something other
/// than functions, classes and the table that is its `holder`.
pub fn keeps_state(objects: ObjectModel, value: Value, holder: Value) -> bool {
    let is_state = |held: Value| {
        !held.is_function() && !objects.is_class(held) && (held.is_nil() || held != holder)
    };
    value.as_closure().is_some_and(|closure| {
        objects.0.proto(closure).chunk.owner == Owner::Project
            && objects.method(value).is_none()
            && objects.0.upvalues(closure).any(|(_, held)| is_state(held))
    })
}

pub fn arrows_from(objects: ObjectModel, closure: ClosureRef) -> Vec<(ArrowKind, Value)> {
    let mut arrows = Vec::new();
    for (_, held) in objects.0.upvalues(closure).filter(|(_, held)| held.as_table().is_some()) {
        if arrows.len() < MAX_ARROWS && !arrows.contains(&(ArrowKind::Upvalue, held)) {
            arrows.push((ArrowKind::Upvalue, held));
        }
    }
    arrows
}

pub fn arrows_to(objects: ObjectModel, table: TableRef) -> Vec<(ArrowKind, Value)> {
    let heap = &objects.0.heap;
    let handlers = [(ArrowKind::Index, Meta::Index), (ArrowKind::NewIndex, Meta::NewIndex)];
    let mut arrows = Vec::from(handlers.map(|(kind, meta)| (kind, heap[table].get(meta))));
    arrows.retain(|it| it.1.as_closure().is_some_and(|it| !arrows_from(objects, it).is_empty()));
    if arrows.is_empty() && !objects.is_class(table.into()) {
        let values = slots(heap, table).map(|(_, _, value)| value);
        let held = values.filter(|&value| keeps_state(objects, value, table.into()));
        arrows.extend(held.take(MAX_ARROWS).map(|value| (ArrowKind::Field, value)));
    }
    arrows
}

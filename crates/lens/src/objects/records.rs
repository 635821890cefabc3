//! What the page asks, and what it is given. An id is the serial number of a table, a userdata or a function.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct DiagramQuery {
    /// A table, and an engine object, that must have a card if they exist.
    pub table: Option<u32>,
    pub node: Option<u32>,
    /// The cards that list more of their fields.
    pub opened: Vec<u32>,
    /// The classes that show more of their instances.
    pub unfolded: Vec<u32>,
    /// Queries in a row with the same number are a step apart, and each marks what that changed.
    pub series: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Diagram {
    /// Oldest first.
    pub cards: Vec<ObjectCard>,
    pub arrows: Vec<Arrow>,
    pub folds: Vec<Fold>,
    /// How many more classes and objects there was no room for.
    pub omitted: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ObjectCard {
    pub id: u32,
    pub kind: ObjectKind,
    pub name: String,
    /// The variables in scope that hold it.
    pub variables: Vec<String>,
    /// For a userdata, the serial number of its engine object.
    pub node: Option<u32>,
    pub fields: Vec<ObjectField>,
    pub upvalues: Vec<Upvalue>,
    pub more_fields: usize,
    /// The last step made it.
    pub is_new: bool,
    /// The keys that the last step set to nil.
    pub removed: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ObjectKind {
    Instance,
    Class,
    /// A table that serves only as a metatable.
    Metatable,
    Table,
    Userdata,
    /// The userdata of an engine object that has been freed.
    Freed,
    Peer,
    Native,
    /// A function that has captured something.
    Closure,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Upvalue {
    /// Which of its function's upvalues it is.
    pub index: usize,
    pub name: String,
    pub value: String,
    /// The other functions that have the same variable.
    pub shared_with: Vec<String>,
    /// The last step assigned it.
    pub is_changed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ObjectField {
    pub key: String,
    pub value: String,
    pub origin: FieldOrigin,
    /// The name of the table that it is inherited or copied from, or whose field it shadows.
    pub source: Option<String>,
    /// Whether a card in the diagram has its own field of this key, in front of this one.
    pub is_shadowed: bool,
    /// The last step wrote it.
    pub is_changed: bool,
    /// The table that really holds it, and where in that table it is for now.
    pub table: u32,
    pub slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FieldOrigin {
    Own,
    /// Its own, and it hides one that `__index` would have found.
    Shadows,
    /// Its own, and the same as in its class or parent.
    Copied,
    /// Not in the table at all: `__index` finds it.
    Inherited,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Arrow {
    pub from: u32,
    pub to: u32,
    pub kind: ArrowKind,
    /// The last step made it.
    pub is_changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ArrowKind {
    Metatable,
    /// To a metatable that is its own `__index`, as most classes are.
    MetatableIndex,
    Index,
    NewIndex,
    /// From a function to a table that it closes over.
    Upvalue,
    /// From a table to a closure that is one of its fields.
    Field,
    Peer,
    /// From a native class to its base.
    Base,
    /// To the class or parent whose fields it took copies of. No lookup goes this way.
    Copied,
    /// Fields that name a class or a parent. No lookup goes these ways either.
    Class,
    Super,
}

/// The instances of a class that have no card.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Fold {
    pub class: u32,
    pub count: usize,
}

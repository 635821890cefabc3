//! Writes the chosen things out as cards and arrows.

use lua::{Machine, Meta, Owner, TableRef, Text, Value};
use project::Language;

use super::changes::Snapshot;
use super::fields::{self, Field};
use super::links::arrows;
use super::records::{
    Arrow, ArrowKind, Diagram, DiagramQuery, FieldOrigin, ObjectCard, ObjectField, ObjectKind,
    Upvalue,
};
use super::selection::{Selection, id, is_freed};
use crate::model::{Captures, Names, ObjectModel, Role, clip, is_bookkeeping};

const MAX_CARD_FIELDS: usize = 6;
const MAX_OPEN_CARD_FIELDS: usize = 48;
/// The most variables, and the most removed keys, that a card names.
const MAX_NAMES: usize = 3;

/// One of the chosen things, with what has been found out about it.
struct Subject {
    thing: Value,
    arrows: Vec<(ArrowKind, Value)>,
    own_fields: Vec<Field>,
}

struct DiagramBuilder<'a> {
    lua: &'a Machine,
    subjects: Vec<Subject>,
    variables: Vec<(String, Value)>,
    before: Option<&'a Snapshot>,
    captures: Captures<'a>,
    language: Language,
}

pub fn draw(
    lua: &Machine,
    selection: Selection,
    query: &DiagramQuery,
    before: Option<&Snapshot>,
    language: Language,
) -> Diagram {
    let (heap, objects) = (&lua.heap, ObjectModel(lua));
    let subject = |&thing: &Value| Subject {
        thing,
        arrows: arrows(objects, thing),
        own_fields: thing.as_table().map(|it| fields::own(objects, it)).unwrap_or_default(),
    };
    let builder = DiagramBuilder {
        lua,
        subjects: selection.things.iter().map(subject).collect(),
        variables: selection.variables,
        before,
        captures: Captures::of(lua),
        language,
    };
    let card = |it: &Subject| builder.card(it, query.opened.contains(&id(heap, it.thing)));
    Diagram {
        cards: builder.subjects.iter().map(card).collect(),
        arrows: builder.subjects.iter().flat_map(|it| builder.arrows(it)).collect(),
        folds: selection.folds,
        omitted: selection.omitted,
    }
}

impl DiagramBuilder<'_> {
    fn arrows(&self, subject: &Subject) -> impl Iterator<Item = Arrow> {
        let (heap, from) = (&self.lua.heap, id(&self.lua.heap, subject.thing));
        let has_card = |to: Value| self.subjects.iter().any(|it| it.thing == to);
        let drawn = subject.arrows.iter().filter(move |&&(_, to)| has_card(to));
        drawn.map(move |&(kind, to)| Arrow {
            from,
            to: id(heap, to),
            kind,
            is_changed: self.before.is_some_and(|it| it.lacks_arrow(from, kind, id(heap, to))),
        })
    }

    fn card(&self, subject: &Subject, is_open: bool) -> ObjectCard {
        let (heap, thing) = (&self.lua.heap, subject.thing);
        let kind = self.kind(thing);
        let (fields, more_fields) = self.fields(subject, kind, is_open);
        let (upvalues, more_upvalues) = self.upvalues(thing, is_open);
        let mut variables: Vec<_> =
            self.variables.iter().filter(|it| it.1 == thing).map(|it| it.0.clone()).collect();
        let name = self.name(thing);
        variables.retain(|variable| *variable != name);
        variables.sort();
        variables.dedup();
        variables.truncate(MAX_NAMES);
        let lost =
            self.before.zip(thing.as_table()).map(|(before, table)| before.keys_lost(heap, table));
        ObjectCard {
            id: id(heap, thing),
            kind,
            name,
            variables,
            node: bindings::object_of(self.lua, thing).map(|object| object.serial()),
            fields,
            more_fields: more_fields + more_upvalues,
            upvalues,
            is_new: self.before.is_some_and(|it| it.is_new(id(heap, thing))),
            removed: lost.into_iter().flatten().take(MAX_NAMES).collect(),
        }
    }

    /// The things whose arrows of this kind lead to `to`.
    fn sources(&self, kind: ArrowKind, to: TableRef) -> impl Iterator<Item = Value> {
        let sources = self.subjects.iter().filter(move |it| it.arrows.contains(&(kind, to.into())));
        sources.map(|it| it.thing)
    }

    fn kind(&self, thing: Value) -> ObjectKind {
        let Some(table) = thing.as_table() else {
            return if thing.is_function() {
                ObjectKind::Closure
            } else if is_freed(self.lua, thing) {
                ObjectKind::Freed
            } else {
                ObjectKind::Userdata
            };
        };
        let is_reached = |kind| self.sources(kind, table).next().is_some();
        match Names(self.lua).role(table) {
            Role::Native => ObjectKind::Native,
            _ if is_reached(ArrowKind::Peer) => ObjectKind::Peer,
            Role::Class => ObjectKind::Class,
            // A class with no mark of its own is known by the tables that name it as theirs.
            _ if is_reached(ArrowKind::Class) || is_reached(ArrowKind::Super) => ObjectKind::Class,
            Role::Object => ObjectKind::Instance,
            _ if is_reached(ArrowKind::Metatable) => ObjectKind::Metatable,
            _ => ObjectKind::Table,
        }
    }

    fn name(&self, thing: Value) -> String {
        let names = Names(self.lua);
        let Some(table) = thing.as_table() else {
            return if thing.is_function() { names.function(thing) } else { names.value(thing) };
        };
        match self.sources(ArrowKind::Peer, table).next() {
            Some(owner) => names.value(owner),
            None => names.title(table, self.language).1,
        }
    }

    /// The upvalues that fit on a closure's card, and how many more there are.
    fn upvalues(&self, thing: Value, is_open: bool) -> (Vec<Upvalue>, usize) {
        let Some(closure) = thing.as_closure() else {
            return (Vec::new(), 0);
        };
        let (own, room) = (id(&self.lua.heap, thing), room_on_card(is_open));
        let upvalue = |(index, (name, value)): (usize, (&Text, Value))| Upvalue {
            index,
            name: clip(name),
            value: self.value(value),
            shared_with: self.captures.sharers(closure, name),
            is_changed: self.before.is_some_and(|it| it.has_other_upvalue(own, index, value)),
        };
        let shown = self.lua.upvalues(closure).enumerate().take(room).map(upvalue);
        (shown.collect(), self.lua.upvalues(closure).count().saturating_sub(room))
    }

    /// A table that has a card or a metatable is given its name, even if that is only a number.
    fn value(&self, value: Value) -> String {
        let has_card = self.subjects.iter().any(|it| it.thing == value);
        match value.as_table() {
            Some(table) if has_card || self.lua.heap[table].metatable().is_some() => {
                self.name(value)
            }
            _ => Names(self.lua).value(value),
        }
    }

    /// The fields that fit on the card, and how many more there are.
    fn fields(
        &self,
        subject: &Subject,
        kind: ObjectKind,
        is_open: bool,
    ) -> (Vec<ObjectField>, usize) {
        let (names, heap) = (Names(self.lua), &self.lua.heap);
        let Some(table) = subject.thing.as_table() else {
            return (Vec::new(), 0);
        };
        let mut all = subject.own_fields.clone();
        let mut total = heap[table].pairs().count();
        if matches!(kind, ObjectKind::Instance | ObjectKind::Peer | ObjectKind::Table) {
            let inherited = fields::inherited(ObjectModel(self.lua), table);
            total += inherited.len();
            all.extend(inherited);
        }
        fields::sort(names, &mut all);
        let mut room = room_on_card(is_open);
        all.retain(|field| {
            let fits = room > 0 && (is_open || self.is_telling(field, kind));
            room -= usize::from(fits);
            fits || self.is_changed(field) && field.origin != FieldOrigin::Inherited
        });
        all.truncate(MAX_OPEN_CARD_FIELDS);
        let shown: Vec<_> = all.iter().map(|field| self.field(field)).collect();
        let more = total - shown.len();
        (shown, more)
    }

    /// Whether a field is worth showing on a card that has not been opened.
    fn is_telling(&self, field: &Field, kind: ObjectKind) -> bool {
        let is_metamethod = field.value.is_function() || field.key == Meta::Index.into();
        let key = Names(self.lua).key(field.key);
        match kind {
            ObjectKind::Native => false,
            ObjectKind::Metatable | ObjectKind::Table => true,
            ObjectKind::Class if key.starts_with("__") => is_metamethod,
            ObjectKind::Class if self.is_projects_function(field.value) => true,
            _ => !is_bookkeeping(&key),
        }
    }

    fn is_projects_function(&self, value: Value) -> bool {
        let owner = value.as_closure().map(|closure| self.lua.proto(closure).chunk.owner);
        owner == Some(Owner::Project)
    }

    fn is_changed(&self, field: &Field) -> bool {
        let table = id(&self.lua.heap, field.table);
        self.before.is_some_and(|it| it.has_other_value(table, field.key, field.value))
    }

    fn field(&self, field: &Field) -> ObjectField {
        let names = Names(self.lua);
        let hides_it = |other: &Field| {
            other.origin == FieldOrigin::Shadows
                && other.source == Some(field.table)
                && other.key == field.key
        };
        let key = names.key(field.key);
        let mut others = self.subjects.iter().flat_map(|it| &it.own_fields);
        // Every class has an `__index` of its own, which is no news.
        let is_routine = is_bookkeeping(&key) && field.origin == FieldOrigin::Shadows;
        ObjectField {
            value: self.value(field.value),
            origin: if is_routine { FieldOrigin::Own } else { field.origin },
            source: field.source.filter(|_| !is_routine).map(|source| self.name(source.into())),
            is_shadowed: field.origin != FieldOrigin::Inherited
                && !is_bookkeeping(&key)
                && others.any(hides_it),
            is_changed: self.is_changed(field),
            table: id(&self.lua.heap, field.table),
            slot: field.slot,
            key,
        }
    }
}

fn room_on_card(is_open: bool) -> usize {
    if is_open { MAX_OPEN_CARD_FIELDS } else { MAX_CARD_FIELDS }
}

//! The one name that each table has, in every pane and in `trace`.
//!
//! A table has a `proper` name if a class library gave it one, if it is an instance of a class, or
//! if something lasting holds it. Any other is described by the part that it plays, as in "Dog’s
//! metatable". Only a table that plays none is left with its number.

use lua::{Meta, TableRef};
use project::{Language, Message, message};

use super::ObjectModel;
use super::conventions::{
    INSTANCE_METHODS, LIBRARY_NAMES, NAMED_CLASS_MARKS, OTHER_PARENT, PARENT,
};
use super::holders::MAX_HOLDERS;
use super::names::{Names, Role, clip};

/// A description may rest on so many others, as "Dog’s metatable’s metatable" does on one.
const MAX_DESCRIPTION_DEPTH: usize = 2;

impl Names<'_> {
    /// What a table's card says: its role, and its name, description or number.
    pub fn title(self, table: TableRef, language: Language) -> (Role, String) {
        let name = self.name_or_description(table, language);
        (self.role(table), name.unwrap_or_else(|| self.numbered(table)))
    }

    pub fn name_or_description(self, table: TableRef, language: Language) -> Option<String> {
        Some(self.described(table, MAX_DESCRIPTION_DEPTH)?.text(language))
    }

    pub fn role(self, table: TableRef) -> Role {
        let objects = ObjectModel(self.0);
        let has_class = || {
            objects.declared_class(table).is_some()
                || self.class_of(table).is_some()
                || objects.class_of(table.into()).is_some_and(|it| self.serves_as_class(it))
        };
        if self.0.heap[table].is_native_class {
            Role::Native
        } else if objects.is_native_proxy(table) {
            Role::Table
        } else if self.serves_as_class(table) {
            Role::Class
        } else if objects.is_instance(table.into()) && has_class() {
            Role::Object
        } else {
            Role::Table
        }
    }

    /// A table's name, if it has one that needs no translating.
    pub fn proper(self, table: TableRef) -> Option<String> {
        let objects = ObjectModel(self.0);
        let given = bindings::class_name(self.0, table).or_else(|| self.given_name(table));
        if let Some(name) = given.or_else(|| self.native_class_of(table.into())) {
            return Some(name);
        }
        let (is_class, instance) = (objects.is_class(table.into()), self.as_instance(table));
        if instance.is_some() && objects.declared_class(table).is_some() {
            return instance;
        }
        // In `Special = Account:new()`, the capital is all that tells a subclass from an instance.
        let lasting = self.lasting_name(table);
        let class = objects.class_of(table.into()).filter(|&it| objects.is_class(it.into()));
        if instance.is_some() && class.is_some() && !lasting.as_deref().is_some_and(is_capitalised)
        {
            return instance;
        }
        let has_metamethod = || self.fields(table).any(|it| self.key(it.0).starts_with("__"));
        let has_behaviour = || self.0.heap[table].metatable().is_some() || has_metamethod();
        let holder = |holder| {
            self.own_name(holder).or_else(|| self.plainly_declared(holder).filter(|_| is_class))
        };
        lasting
            .or(instance)
            .or_else(|| self.plainly_declared(table).filter(|_| is_class))
            .or_else(|| has_behaviour().then(|| self.field_holding(table, holder))?)
            .or_else(|| (is_class || !has_metamethod()).then(|| self.passing_name(table))?)
            // `Dog.__instanceDict` is better put in words.
            .filter(|name| !name.ends_with(INSTANCE_METHODS))
    }

    /// A class with no mark of any library's is known by its methods and its capital letter.
    fn serves_as_class(self, table: TableRef) -> bool {
        let objects = ObjectModel(self.0);
        objects.is_class(table.into())
            || objects.declared_class(table).is_none()
                && self.fields(table).any(|(_, value)| objects.method(value).is_some())
                && self.lasting_name(table).as_deref().is_some_and(is_capitalised)
    }

    /// The name that a class library keeps in a class. One that was copied from a parent is not it.
    fn given_name(self, table: TableRef) -> Option<String> {
        let heap = &self.0.heap;
        let parent = [PARENT, OTHER_PARENT].iter().find_map(|it| heap.field(table, it).as_table());
        let own = |field| {
            let name = heap.field(table, field);
            let is_copy = parent.is_some_and(|parent| heap.field(parent, field) == name);
            Some(clip(&heap[name.as_string().filter(|_| !is_copy)?]))
        };
        let has_plain_name = || NAMED_CLASS_MARKS.iter().any(|it| !heap.field(table, it).is_nil());
        self.declared(table).or_else(|| {
            let name = LIBRARY_NAMES.into_iter().find_map(own);
            let name =
                name.or_else(|| self.plainly_declared(table).filter(|_| has_plain_name()))?;
            ObjectModel(self.0).is_class(table.into()).then_some(name)
        })
    }

    /// A name that rests on no other table's.
    fn own_name(self, table: TableRef) -> Option<String> {
        self.given_name(table).or_else(|| self.lasting_name(table))
    }

    /// As in `Hero #2`.
    fn as_instance(self, table: TableRef) -> Option<String> {
        let objects = ObjectModel(self.0);
        let class = objects.class_of(table.into()).filter(|_| objects.is_instance(table.into()))?;
        let is_class = objects.is_class(class.into()) || objects.declared_class(table).is_some();
        let name = match is_class {
            true => self.own_name(class).or_else(|| self.plainly_declared(class)),
            false => self.class_of(table).or_else(|| self.own_name(class)),
        };
        Some(format!("{} #{}", name?, self.ordinal(table)))
    }

    /// The heap numbers all the tables that get a class as their metatable, its subclasses too.
    fn ordinal(self, instance: TableRef) -> u32 {
        let heap = &self.0.heap;
        let series = |table: TableRef| {
            let metatable = heap[table].metatable()?;
            let class = heap[metatable].get(Meta::Index).as_table().unwrap_or(metatable);
            Some((class, class == metatable))
        };
        let (own, ordinal) = (series(instance), heap[instance].ordinal);
        let searched = heap.tables().take(if ordinal > 1 { MAX_HOLDERS } else { 0 });
        let earlier = searched.filter(|&it| (1..ordinal).contains(&heap[it].ordinal));
        let subclasses =
            earlier.filter(|&it| series(it) == own && ObjectModel(self.0).is_class(it.into()));
        ordinal.saturating_sub(subclasses.count() as u32)
    }

    fn described(self, table: TableRef, depth: usize) -> Option<Message> {
        let name = self.proper(table).map(Message::verbatim);
        name.or_else(|| self.by_part_played(table, depth.checked_sub(1)?))
            .or_else(|| self.passing_name(table).map(Message::verbatim))
    }

    fn by_part_played(self, table: TableRef, depth: usize) -> Option<Message> {
        let (heap, objects) = (&self.0.heap, ObjectModel(self.0));
        let oldest = |plays: &dyn Fn(TableRef) -> bool| {
            let tables = heap.tables().take(MAX_HOLDERS).filter(|&it| it != table && plays(it));
            tables.min_by_key(|&it| heap.serial(it.into()))
        };
        let name_of = |other: TableRef| match objects.owner_of(other) {
            Some(owner) => Some(Message::verbatim(self.value(owner.into()))),
            None => self.described(other, depth),
        };
        let class = objects.class_of(table.into());
        let declared = || {
            let name = self.plainly_declared(table)?;
            oldest(&|it| objects.declared_class(it) == Some(table))
                .and(Some(Message::verbatim(name)))
        };
        let methods = || {
            let holder = oldest(&|it| heap.field(it, INSTANCE_METHODS) == table.into())?;
            let class = name_of(holder).or(self.plainly_declared(holder).map(Message::verbatim))?;
            Some(message!([class] "{class}’s methods", "{class} 的方法表"))
        };
        let subclass = || {
            let parent = objects.declared_parents(table).first().copied().or(class);
            let parent = name_of(parent.filter(|_| objects.is_class(table.into()))?)?;
            Some(message!([parent] "{parent}’s subclass", "{parent} 的子类"))
        };
        let metatable = || {
            let owner = name_of(oldest(&|it| heap[it].metatable() == Some(table))?)?;
            Some(message!([owner] "{owner}’s metatable", "{owner} 的元表"))
        };
        let field = || self.field_holding(table, |it| self.own_name(it)).map(Message::verbatim);
        let handler = |meta: Meta| {
            let owner = oldest(&|it| heap.metamethod(it.into(), meta) == Some(table.into()))?;
            let (owner, field) = (name_of(owner)?, self.key(meta.into()));
            Some(message!([owner] "{owner}’s {field}", "{owner} 的 {field}"))
        };
        let instance = || {
            let class = name_of(class.filter(|_| self.role(table) == Role::Object)?)?;
            let ordinal = self.ordinal(table);
            Some(message!([class] "{class} #{ordinal}", "{class} #{ordinal}"))
        };
        declared()
            .or_else(methods)
            .or_else(subclass)
            .or_else(metatable)
            .or_else(field)
            .or_else(|| [Meta::Index, Meta::NewIndex].into_iter().find_map(handler))
            .or_else(instance)
    }
}

fn is_capitalised(name: &str) -> bool {
    name.rsplit('.').next().is_some_and(|last| last.starts_with(char::is_uppercase))
}

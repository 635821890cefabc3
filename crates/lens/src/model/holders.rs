//! The names that a table can borrow from whatever holds it.
//!
//! A name should not change from one step to the next. So `lasting_name` looks only at what stays:
//! globals, modules, and the top-level locals of files, even once those files have run.
//! `passing_name`, such as a parameter's, is a last resort.

use engine::ObjectId;
use lua::{ClosureRef, Owner, TableRef, Text, Value};
use rustc_hash::FxHashMap;

use super::ObjectModel;
use super::conventions::is_tie;
use super::file_locals::{FileLocals, is_written};
use super::names::{Names, clip};
use crate::calls::{file_run_by, project_calls};
use crate::source::Heading;

/// How many globals, modules or fields of one other table are searched.
const MAX_GLOBALS: usize = 2_000;
const MAX_FIELDS: usize = 64;
/// How many of the heap's tables, and how many of its functions, are searched.
pub(super) const MAX_HOLDERS: usize = 8_000;

/// The field by which quick's components point back at their node.
const BACK_LINK: &str = "target_";

impl<'a> Names<'a> {
    /// A variable that holds a table, or that held it while its file ran.
    pub fn variable_holding(self, table: TableRef) -> Option<String> {
        self.lasting_name(table).or_else(|| self.passing_name(table))
    }

    pub(super) fn lasting_name(self, table: TableRef) -> Option<String> {
        let lua = self.0;
        let remembered = FileLocals::name_of(lua, table).map(|name| clip(name));
        let defined = remembered.clone().or_else(|| self.name_in_definitions(table));
        let loaded = lua.heap.field(lua.registry(), "_LOADED").as_table();
        let module = loaded.and_then(|loaded| self.key_holding(loaded, table, MAX_GLOBALS));
        let module = module.and_then(|name| Some(name.rsplit(['.', '/']).next()?.to_owned()));
        match (defined, module) {
            // Every module may call itself `M`.
            (Some(name), Some(module)) if name.trim_start_matches('_') == "M" => Some(module),
            // Those who require it may each call it something else.
            (Some(name), Some(_)) => Some(name),
            (defined, module) => (self.key_holding(lua.globals(), table, MAX_GLOBALS))
                .or(remembered)
                .or_else(|| self.top_level_local(table))
                .or(defined)
                .or(module),
        }
    }

    /// The outermost local of a running function, else any upvalue.
    pub(super) fn passing_name(self, table: TableRef) -> Option<String> {
        let calls: Vec<_> = project_calls(self.0).collect();
        first_holding(calls.iter().rev().flat_map(|call| call.locals()), table)
            .or_else(|| self.upvalue_holding(table))
    }

    /// As in `Window.prototype`: a field of a table that `name_of` has a name for.
    pub(super) fn field_holding(
        self,
        table: TableRef,
        name_of: impl Fn(TableRef) -> Option<String>,
    ) -> Option<String> {
        let mut holders = self.0.heap.tables().take(MAX_HOLDERS).filter(|&holder| holder != table);
        holders.find_map(|holder| {
            let key = self.key_holding(holder, table, MAX_FIELDS).filter(|key| !is_tie(key))?;
            Some(format!("{}.{key}", name_of(holder)?))
        })
    }

    /// A global or a field that holds one of the engine's objects, as in `MainScene #3.hero`.
    pub fn field_holding_object(self, object: ObjectId) -> Option<String> {
        let holders = self.instance_tables().chain(self.0.heap.tables().take(MAX_HOLDERS));
        let mut held = self.objects_held(holders).filter(|&(held, ..)| held == object);
        held.find_map(|(_, holder, key)| {
            let Some(holder) = holder else { return Some(clip(key)) };
            let owner = ObjectModel(self.0).owner_of(holder).map(|it| self.value(it.into()));
            Some(format!("{}.{}", owner.or_else(|| self.proper(holder))?, clip(key)))
        })
    }

    /// The engine's objects that are in a global, as `hero`, or else in an instance's field, as `.hero`.
    pub fn keys_holding_objects(self) -> FxHashMap<ObjectId, String> {
        let mut keys = FxHashMap::default();
        for (object, holder, key) in self.objects_held(self.instance_tables()) {
            let dot = if holder.is_some() { "." } else { "" };
            keys.entry(object).or_insert_with(|| format!("{dot}{}", clip(key)));
        }
        keys
    }

    /// The engine's objects among the globals, which have no holder, and then among the fields of
    /// `holders`. Each comes with its key.
    fn objects_held(
        self,
        holders: impl Iterator<Item = TableRef>,
    ) -> impl Iterator<Item = (ObjectId, Option<TableRef>, &'a Text)> {
        let lua = self.0;
        let globals = self.first_fields(lua.globals(), MAX_GLOBALS).map(|field| (None, field));
        let fields =
            holders.flat_map(move |it| self.fields(it).map(move |field| (Some(it), field)));
        globals.chain(fields).filter_map(move |(holder, (key, value))| {
            let (object, key) = (bindings::object_of(lua, value)?, &lua.heap[key.as_string()?]);
            (**key != *BACK_LINK.as_bytes()).then_some((object, holder, key))
        })
    }

    /// The peers, and then the tables that have a metatable.
    fn instance_tables(self) -> impl Iterator<Item = TableRef> + use<'a> {
        let heap = &self.0.heap;
        let peers = heap.userdata().take(MAX_HOLDERS).filter_map(move |it| heap[it].peer);
        let is_instance =
            move |&it: &TableRef| heap[it].metatable().is_some() && !heap[it].is_native_class;
        peers.chain(heap.tables().take(MAX_HOLDERS).filter(is_instance))
    }

    /// A table's first fields, without its list items.
    pub(super) fn fields(self, table: TableRef) -> impl Iterator<Item = (Value, Value)> + use<'a> {
        self.first_fields(table, MAX_FIELDS)
    }

    fn first_fields(
        self,
        table: TableRef,
        most: usize,
    ) -> impl Iterator<Item = (Value, Value)> + use<'a> {
        let table = &self.0.heap[table];
        (table.items().len()..table.slot_count()).take(most).filter_map(|slot| table.slot(slot))
    }

    fn key_holding(self, holder: TableRef, held: TableRef, most: usize) -> Option<String> {
        let held = Value::from(held);
        let mut fields = self.first_fields(holder, most).filter(|it| it.1 == held);
        fields.find_map(|(key, _)| Some(clip(&self.0.heap[key.as_string()?])))
    }

    fn top_level_local(self, table: TableRef) -> Option<String> {
        let lua = self.0;
        let files: Vec<_> =
            project_calls(lua).filter(|it| file_run_by(lua, it).is_some()).collect();
        first_holding(files.iter().rev().flat_map(|file| file.locals()), table)
    }

    /// The `Dog` of the table's first `function Dog:bark()`. A function that is older than the table
    /// was copied into it, and one that is indented names some library's local.
    fn name_in_definitions(self, table: TableRef) -> Option<String> {
        let (lua, made) = (self.0, self.0.heap.serial(table.into()));
        let definitions = self.fields(table).filter_map(|(key, function)| {
            let (code, serial) = (lua.proto(function.as_closure()?), lua.heap.serial(function));
            let before = &code.chunk.source[..code.heading.start as usize];
            let is_own = serial > made && before.last().is_none_or(|&byte| byte == b'\n');
            let (owner, name) = Heading::in_project(code).filter(|_| is_own)?.path()?.split()?;
            (*lua.heap[key.as_string()?] == *name.as_bytes()).then_some((serial, owner.0))
        });
        definitions.min().map(|(_, owner)| clip(owner.as_bytes()))
    }

    /// The name by which the project's oldest function that has captured a table knows it.
    fn upvalue_holding(self, table: TableRef) -> Option<String> {
        let lua = self.0;
        let name_in = |closure: ClosureRef| {
            let (name, _) = lua.upvalues(closure).find(|(_, value)| *value == table.into())?;
            Some((lua.heap.serial(closure.into()), name))
        };
        let closures = lua.heap.closures().take(MAX_HOLDERS);
        let own = closures.filter(|&it| lua.proto(it).chunk.owner == Owner::Project);
        own.filter_map(name_in).min().map(|(_, name)| clip(name))
    }
}

fn first_holding<'a>(
    mut variables: impl Iterator<Item = (&'a Text, Value)>,
    table: TableRef,
) -> Option<String> {
    let found = variables.find(|(name, held)| *held == table.into() && is_written(name));
    found.map(|(name, _)| clip(name))
}

//! Building the class tables.
//!
//! As in tolua, a class is a metatable that holds its members, and whose own metatable is its
//! base. What scripts know as `cc.Node` is an almost empty proxy with that metatable.

use std::collections::BTreeMap;
use std::rc::Rc;

use engine::Generation;
use lua::{Machine, TableRef, Value};

use super::class::Class;
use super::convention::{self, Convention};
use super::dispatch::{Binding, dispatch};
use super::host::EngineHost;
use super::objects::Userdatas;
use super::{api, missing, structs, tolua};

/// The native classes of one machine, which never change once they are installed.
#[derive(Default)]
pub(super) struct Classes {
    by_name: BTreeMap<&'static str, TableRef>,
    by_table: BTreeMap<TableRef, &'static str>,
    pub bindings: Vec<Binding>,
    /// The indices of the bindings, by class and name.
    members: BTreeMap<TableRef, BTreeMap<&'static str, usize>>,
}

impl Classes {
    /// The class of this 3.x name.
    pub fn table(&self, name: &str) -> Option<TableRef> {
        self.by_name.get(name).copied()
    }

    pub fn name(&self, table: TableRef) -> Option<&'static str> {
        self.by_table.get(&table).copied()
    }

    /// The index of a binding that the class itself declares.
    pub fn binding(&self, class: TableRef, name: &str) -> Option<usize> {
        self.members.get(&class)?.get(name).copied()
    }

    pub fn tables(&self) -> impl Iterator<Item = TableRef> {
        self.by_table.keys().copied()
    }

    /// The class of this name, which is made and published if it is new.
    pub fn obtain(&mut self, lua: &mut Machine, name: &'static str) -> TableRef {
        if let Some(table) = self.table(name) {
            return table;
        }
        let [table, proxy] = [(); 2].map(|()| lua.heap.new_table());
        lua.heap[table].is_native_class = true;
        lua.heap.set_field(proxy, ".isclass", true);
        lua.heap.set_metatable(proxy.into(), Some(table));
        publish(lua, name, proxy);
        self.by_name.insert(name, table);
        self.by_table.insert(table, name);
        table
    }

    pub fn set_base(&mut self, lua: &mut Machine, class: TableRef, base: &'static str) {
        if !base.is_empty() {
            let base = self.obtain(lua, base);
            lua.heap.set_metatable(class.into(), Some(base));
        }
    }

    fn note_unusual_functions(&mut self) {
        for (class, name, heading) in convention::exceptions() {
            let Some(index) = self.table(class).and_then(|it| self.binding(it, name)) else {
                continue;
            };
            heading.split(' ').for_each(|word| self.bindings[index].convention.amend(word));
        }
    }

    fn define(&mut self, lua: &mut Machine, declaration: &Class, class: &'static str) {
        let table = self.obtain(lua, class);
        self.set_base(lua, table, declaration.base.unwrap_or_default());
        let is_quicks = !declaration.is_in(Generation::Cocos3);
        let convention = Convention::usual(lua.host::<EngineHost>().engine.quirks);
        let is_always_ignored = declaration.ignored.is_some();
        for overloads in declaration.functions() {
            let ignored = declaration.ignored.or(overloads.iter().find_map(|it| it.ignored));
            for &name in overloads.first().map_or(&[][..], |member| member.names) {
                let function = function_of(lua, self.bindings.len());
                lua.heap.set_field(table, name, function);
                self.members.entry(table).or_default().insert(name, self.bindings.len());
                self.bindings.push(Binding {
                    class,
                    table,
                    name,
                    overloads,
                    is_quicks,
                    convention,
                    ignored,
                    is_always_ignored,
                });
            }
        }
    }
}

/// A Lua function that calls the binding with this index.
pub(super) fn function_of(lua: &mut Machine, binding: usize) -> Value {
    lua.heap.new_native(dispatch, &[binding.into()]).into()
}

/// Puts a class in its module, and in 2.x among the globals too.
fn publish(lua: &mut Machine, name: &str, proxy: TableRef) {
    let globals = lua.globals();
    if let Some((module, member)) = name.split_once('.') {
        let module = lua.subtable(globals, module);
        lua.heap.set_field(module, member, proxy);
    }
    let global = lua.host::<EngineHost>().display_name(name);
    if !global.contains('.') {
        lua.heap.set_field(globals, global, proxy);
    }
}

/// Gives a machine, whose host is a [`EngineHost`], the engine's classes and `tolua`.
pub fn install(lua: &mut Machine) {
    let generation = lua.host::<EngineHost>().engine.generation;
    let mut classes = Classes::default();
    for declaration in api::classes().filter(|class| class.is_in(generation)) {
        for name in declaration.names {
            classes.define(lua, declaration, name);
        }
    }
    if generation.quirks().values_are_userdata {
        structs::install(lua, &mut classes);
    }
    if generation.quirks().has_old_widgets {
        for declaration in api::old_widget_classes() {
            classes.define(lua, &declaration, declaration.names[0]);
        }
    }
    if !generation.quirks().bindings_come_from_tolua {
        classes.note_unusual_functions();
    }
    missing::install(lua, &mut classes, generation);
    let userdatas = Userdatas::new(lua);
    let host = lua.host_mut::<EngineHost>();
    (host.classes, host.userdatas) = (Rc::new(classes), Some(userdatas));
    tolua::install(lua);
    api::install_functions(lua);
}

//! Building the class tables.
//!
//! As in tolua, a class is a metatable that holds its members, and whose own metatable is its
//! base. What scripts know as `cc.Node` is an almost empty proxy with that metatable.

use std::collections::BTreeMap;
use std::rc::Rc;

use engine::Generation;
use lua::{Machine, TableRef, Value};

use super::class::Class;
use super::convention::Convention;
use super::dispatch::{Binding, dispatch};
use super::host::EngineHost;
use super::objects::{Userdatas, lineage};
use super::{api, missing, structs, tolua};

/// The fields of engine objects: a class, a name, and the methods that read and write it.
const PROPERTIES: [(&str, &str, [&str; 2]); 2] = [
    ("cc.PolygonInfo", "rect", ["getRect", "setRect"]),
    ("cc.PolygonInfo", "filename", ["getFilename", "setFilename"]),
];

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

    /// Gives a class a function of its own for a method that it inherits, as the original's
    /// generator does where the class overrides it. Its errors then name this class.
    pub fn redeclare(
        &mut self,
        lua: &mut Machine,
        class: &'static str,
        table: TableRef,
        inherited: usize,
    ) {
        let quirks = lua.host::<EngineHost>().engine.quirks;
        let inherited = self.bindings[inherited];
        let convention = Convention::of(quirks, class, inherited.name);
        self.add(lua, Binding { class, table, convention, ..inherited });
    }

    /// Gives a class a `new` that is its `create` with no arguments, if it has one.
    pub fn add_constructor(&mut self, lua: &mut Machine, class: TableRef) -> Option<()> {
        let create = self.bindings[self.binding(class, "create")?];
        let overloads = std::slice::from_ref(create.overloads.iter().find(|it| it.fewest == 0)?);
        let convention =
            Convention::of(lua.host::<EngineHost>().engine.quirks, create.class, "new");
        self.add(lua, Binding { name: "new", overloads, convention, ..create });
        Some(())
    }

    /// Defines a declaration's members for one class, and returns those that are overrides.
    fn define(
        &mut self,
        lua: &mut Machine,
        declaration: &Class,
        class: &'static str,
    ) -> Vec<Binding> {
        let table = self.obtain(lua, class);
        self.set_base(lua, table, declaration.base.unwrap_or_default());
        let quirks = lua.host::<EngineHost>().engine.quirks;
        let mut overrides = Vec::new();
        for overloads in declaration.functions() {
            let ignored = declaration.ignored.or(overloads.iter().find_map(|it| it.ignored));
            for &name in overloads[0].names {
                let binding = Binding {
                    class,
                    table,
                    name,
                    overloads,
                    is_quicks: !declaration.is_in(Generation::Cocos3),
                    convention: Convention::of(quirks, class, name),
                    ignored,
                    is_always_ignored: declaration.ignored.is_some(),
                    overrider: None,
                };
                // tolua++ binds a virtual method again in each class that overrides it.
                if overloads[0].is_override && !quirks.bindings_come_from_tolua {
                    overrides.push(binding);
                } else {
                    self.add(lua, binding);
                }
            }
        }
        overrides
    }

    fn add(&mut self, lua: &mut Machine, binding: Binding) {
        let function = function_of(lua, self.bindings.len());
        lua.heap.set_field(binding.table, binding.name, function);
        self.members.entry(binding.table).or_default().insert(binding.name, self.bindings.len());
        self.bindings.push(binding);
    }

    fn add_properties(&self, lua: &mut Machine) {
        for (class, property, methods) in PROPERTIES {
            let Some(class) = self.table(class) else { continue };
            let [get, set] = methods.map(|method| lua.heap.field(class, method));
            // A getter is given the key too, which the method would refuse.
            let get =
                lua.heap.new_native(|call| call.delegate(call.upvalue(0), &[call.arg(1)]), &[get]);
            for (kind, accessor) in [(".get", get.into()), (".set", set)] {
                let accessors = lua.subtable(class, kind);
                lua.heap.set_field(accessors, property, accessor);
            }
        }
    }

    /// Puts a binding behind the one that its class inherits. If there is none, it stands alone.
    fn add_override(&mut self, lua: &mut Machine, binding: Binding) {
        let inherited = lineage(lua, binding.table).find_map(|it| self.binding(it, binding.name));
        let Some(inherited) = inherited else { return self.add(lua, binding) };
        let index = self.bindings.len();
        let overrider = self.bindings[inherited].overrider.replace(index);
        self.bindings.push(Binding { overrider, ..binding });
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

/// Gives a machine, whose host is an [`EngineHost`], the engine's classes and `tolua`.
pub fn install(lua: &mut Machine) {
    let generation = lua.host::<EngineHost>().engine.generation;
    let mut classes = Classes::default();
    let mut overrides = Vec::new();
    for declaration in api::classes().filter(|class| class.is_in(generation)) {
        for name in declaration.names {
            overrides.extend(classes.define(lua, declaration, name));
        }
    }
    if generation.quirks().values_are_userdata {
        structs::install(lua, &mut classes);
    }
    if generation.quirks().has_old_widgets {
        for declaration in api::old_widget_classes() {
            overrides.extend(classes.define(lua, &declaration, declaration.names[0]));
        }
    }
    for binding in overrides {
        classes.add_override(lua, binding);
    }
    classes.add_properties(lua);
    missing::install(lua, &mut classes, generation);
    let userdatas = Userdatas::new(lua);
    let host = lua.host_mut::<EngineHost>();
    (host.classes, host.userdatas) = (Rc::new(classes), Some(userdatas));
    tolua::install(lua);
    api::install_functions(lua);
}

//! From an expression to what it stood for in the last run.
//!
//! Globals and fields are simply looked up. A local is found in a paused call, or in a function
//! that has kept it as an upvalue. One that is gone is worked out from its declaration, and `self`
//! is some instance of the class whose method is being written.

use lua::{Machine, Owner, TableRef, Text, Value};

use super::cursor::Cursor;
use super::definitions::comment_above;
use super::expressions::{self, Link};
use crate::model::Names;
use crate::source::Token;

/// What an expression stands for.
#[derive(Clone)]
pub struct Subject {
    /// Nil where only its class is known.
    pub value: Value,
    /// The tables that a lookup on it searches, in order.
    pub search_order: Vec<TableRef>,
}

impl Subject {
    /// The position in the search order of the first table that has a field, and the field.
    pub fn find(&self, lua: &Machine, name: &str) -> Option<(usize, Value)> {
        let field = |(index, &table)| Some((index, lua.heap.field(table, name).non_nil()?));
        self.search_order.iter().enumerate().find_map(field)
    }
}

impl Cursor<'_> {
    pub fn subject(self, value: Value) -> Subject {
        let mut search_order = self.objects().search_order(value);
        // `cc.Node` and the table of its members would be the same name twice.
        search_order.retain(|&table| !self.objects().is_native_proxy(table));
        Subject { value, search_order }
    }

    pub fn globals(self) -> Subject {
        self.subject(self.lua.globals().into())
    }

    /// What the expression with which some tokens end stands for.
    pub fn resolve_ending(self, tokens: &[Token]) -> Option<Subject> {
        self.resolve(&expressions::ending(tokens)?)
    }

    fn resolve(self, links: &[Link]) -> Option<Subject> {
        let (Link::Name(root), rest) = links.split_first()? else {
            return None;
        };
        let (mut owner, mut name, mut subject) = (None, *root, self.variable(root)?);
        for &link in rest {
            subject = match link {
                Link::Call(named) => self.result(owner.take(), name, subject.value, named)?,
                Link::Name(field) => {
                    let (_, value) = subject.find(self.lua, field)?;
                    (owner, name) = (Some(subject), field);
                    self.subject(value)
                }
            };
        }
        Some(subject)
    }

    pub fn variable(self, name: &str) -> Option<Subject> {
        let scope = self.scope();
        if name == "self" {
            let class = scope.methods().next()?.owner;
            return Some(self.instance(self.back_at(class)?.resolve_ending(class)?));
        }
        let Some(declaration) = scope.find(name) else {
            return Some(self.subject(self.objects().global(name)?));
        };
        let declared = || {
            self.back_at(declaration.before)?.resolve(&expressions::starting(declaration.value?)?)
        };
        self.surviving(name).map(|value| self.subject(value)).or_else(declared)
    }

    /// The value of a local of this file that is still in use.
    fn surviving(self, name: &str) -> Option<Value> {
        let lua = self.lua;
        let is_here = |&closure: &_| lua.proto(closure).chunk.path() == Some(self.file);
        let calls = lua.paused_calls().filter(|call| {
            call.function().and_then(Value::as_closure).is_some_and(|it| is_here(&it))
        });
        let upvalues = lua.heap.closures().filter(is_here).flat_map(|it| lua.upvalues(it));
        let is_sought =
            |(own, value): &(&Text, Value)| ***own == *name.as_bytes() && !value.is_nil();
        let mut variables = calls.flat_map(|call| call.locals()).chain(upvalues);
        variables.find(is_sought).map(|(_, value)| value)
    }

    /// What a call gives, as far as its name, its annotations or the engine's habits tell. `named` is
    /// the first string among its arguments.
    fn result(
        self,
        owner: Option<Subject>,
        name: &str,
        function: Value,
        named: Option<&str>,
    ) -> Option<Subject> {
        let (lua, objects) = (self.lua, self.objects());
        match (name, owner) {
            ("class", None) => self.class_named(named?),
            ("require" | "import", None) => self.module(named?.trim_start_matches('.')),
            ("new" | "getInstance", Some(class)) => Some(self.instance(class)),
            (name, Some(class)) if name.starts_with("create") && objects.is_class(class.value) => {
                Some(self.instance(class))
            }
            (name, owner) => {
                let comment = function.as_closure().map(|it| comment_above(lua.proto(it)));
                let is_bundled = function
                    .as_closure()
                    .is_some_and(|it| lua.proto(it).chunk.owner == Owner::Bundled);
                let returns = comment.iter().flatten().find_map(|it| it.strip_prefix("@return "));
                match returns.and_then(|it| it.split([' ', '?', '|']).next()) {
                    Some("self") => owner,
                    Some(class) => self.class_at(class).map(|class| self.instance(class)),
                    // The engine's setters return the object.
                    None if comment.is_none() && name.starts_with("set") => owner,
                    None => match name.strip_prefix("get").or(name.strip_prefix("new")) {
                        Some(class) => {
                            self.class_at(&format!("cc.{class}")).map(|it| self.instance(it))
                        }
                        // The original frameworks have no annotations, and their methods chain.
                        None => owner.filter(|_| is_bundled),
                    },
                }
            }
        }
    }

    /// The class with a name such as `cc.Sprite` or `UILabel`.
    fn class_at(self, path: &str) -> Option<Subject> {
        let global = self.objects().global(path).filter(|&it| self.objects().is_class(it));
        global.map(|class| self.subject(class)).or_else(|| self.class_named(path))
    }

    fn class_named(self, name: &str) -> Option<Subject> {
        Some(self.subject(Names(self.lua).class_called(name)?.into()))
    }

    fn module(self, name: &str) -> Option<Subject> {
        let heap = &self.lua.heap;
        let loaded = self.objects().global("package.loaded")?.as_table()?;
        let ending = format!(".{name}");
        let relative = || {
            let ends = |key: Value| {
                key.as_string().is_some_and(|it| heap[it].ends_with(ending.as_bytes()))
            };
            heap[loaded].pairs().find(|&(key, _)| ends(key)).map(|(_, module)| module)
        };
        Some(self.subject(heap.field(loaded, name).non_nil().or_else(relative)?))
    }

    /// A live instance of a class, which has the fields that `ctor` gave it, or else the class.
    fn instance(self, class: Subject) -> Subject {
        let objects = self.objects();
        let instance = class.value.as_table().and_then(|class| objects.any_instance(class));
        let lacks_native = objects.native_factory(class.value).is_some()
            && instance.is_none_or(|it| it.as_userdata().is_none());
        let mut search_order = instance.map_or(class, |it| self.subject(it)).search_order;
        if lacks_native {
            search_order
                .extend(self.class_at("cc.Node").into_iter().flat_map(|it| it.search_order));
        }
        // An object reaches the bases of a native class, although the class's own table does not.
        while let Some(base) = search_order.last().and_then(|&last| self.lua.heap.base_class(last))
        {
            if search_order.contains(&base) {
                break;
            }
            search_order.push(base);
        }
        Subject { value: Value::NIL, search_order }
    }
}

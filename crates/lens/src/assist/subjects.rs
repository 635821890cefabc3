//! From an expression to what it stood for in the last run.
//!
//! Globals and fields are simply looked up. A local is found in a paused call, or in a function
//! that has kept it as an upvalue. One that is gone is worked out from its declaration, and `self`
//! is some instance of the class whose method is being written.

use lua::limits::MAX_CHAIN_LENGTH;
use lua::{Machine, Meta, TableRef, Text, Value};
use runtime::World;

use super::definitions::comment_above;
use super::reading::{self, Link};
use crate::stage;

/// How many declarations deep a local is traced.
const MAX_DEPTH: usize = 8;

/// What an expression stands for.
#[derive(Clone)]
pub struct Subject {
    /// Nil where only its class is known.
    pub value: Value,
    /// The tables that a lookup on it searches, in order.
    pub chain: Vec<TableRef>,
}

/// A place in a file, and the run to look things up in.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub world: &'a World,
    pub file: &'a str,
    /// The file's text up to the place.
    pub before: &'a str,
    depth: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(world: &'a World, file: &'a str, before: &'a str) -> Self {
        Self { world, file, before, depth: 0 }
    }

    pub fn lua(self) -> &'a Machine {
        self.world.lua()
    }

    fn back_at(self, end: usize) -> Option<Self> {
        let (before, depth) = (&self.before[..end], self.depth + 1);
        (depth <= MAX_DEPTH).then_some(Self { before, depth, ..self })
    }

    pub fn subject(self, value: Value) -> Subject {
        Subject { value, chain: chain_of(self.lua(), value) }
    }

    pub fn globals(self) -> Subject {
        self.subject(self.lua().globals().into())
    }

    /// The position in the chain of the first table that has a field, and the field.
    pub fn find(self, owner: &Subject, name: &str) -> Option<(usize, Value)> {
        let field = |(index, &table)| Some((index, self.lua().heap.field(table, name).non_nil()?));
        owner.chain.iter().enumerate().find_map(field)
    }

    pub fn resolve(self, links: &[Link]) -> Option<Subject> {
        let (Link::Name(root), rest) = links.split_first()? else {
            return None;
        };
        let (mut owner, mut name, mut subject) = (None, *root, self.variable(root)?);
        for &link in rest {
            subject = match link {
                Link::Call(arguments) => {
                    self.result(owner.take(), name, subject.value, arguments)?
                }
                Link::Name(field) => {
                    let (_, value) = self.find(&subject, field)?;
                    (owner, name) = (Some(subject), field);
                    self.subject(value)
                }
            };
        }
        Some(subject)
    }

    pub fn variable(self, name: &str) -> Option<Subject> {
        if name == "self" {
            let (class, end) = reading::method_owner(self.before)?;
            return Some(self.instance(self.back_at(end)?.resolve(&class)?));
        }
        let declarations = reading::declarations(self.before);
        let Some(declaration) = declarations.iter().find(|it| it.name == name) else {
            return Some(self.subject(self.find(&self.globals(), name)?.1));
        };
        let declared = || self.back_at(declaration.at)?.resolve(declaration.value.as_ref()?);
        self.surviving(name).map(|value| self.subject(value)).or_else(declared)
    }

    /// The value of a local of this file that is still in use.
    fn surviving(self, name: &str) -> Option<Value> {
        let lua = self.lua();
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

    /// What a call gives, as far as its name, its annotations or the engine's habits tell.
    fn result(
        self,
        owner: Option<Subject>,
        name: &str,
        function: Value,
        arguments: &str,
    ) -> Option<Subject> {
        let (lua, named) = (self.lua(), reading::first_string(arguments));
        match (name, owner) {
            ("class", None) => self.class_named(named?),
            ("require" | "import", None) => self.module(named?.trim_start_matches('.')),
            ("new" | "getInstance", Some(class)) => Some(self.instance(class)),
            (name, Some(class)) if name.starts_with("create") && is_class(lua, class.value) => {
                Some(self.instance(class))
            }
            (name, owner) => {
                let comment = function.as_closure().map(|it| comment_above(lua.proto(it)));
                let returns = comment.iter().flatten().find_map(|it| it.strip_prefix("@return "));
                match returns.and_then(|it| it.split([' ', '?', '|']).next()) {
                    Some("self") => owner,
                    Some(class) => self.class_at(class).map(|class| self.instance(class)),
                    // The engine's setters return the object.
                    None if comment.is_none() && name.starts_with("set") => owner,
                    None => self.class_at(&format!("cc.{}", name.strip_prefix("get")?)),
                }
            }
        }
    }

    /// The class with a name such as `cc.Sprite` or `UILabel`.
    fn class_at(self, path: &str) -> Option<Subject> {
        let field = |owner: Subject, name| Some(self.subject(self.find(&owner, name)?.1));
        let global = path.split('.').try_fold(self.globals(), field);
        global.filter(|it| is_class(self.lua(), it.value)).or_else(|| self.class_named(path))
    }

    fn class_named(self, name: &str) -> Option<Subject> {
        let heap = &self.lua().heap;
        let class = heap.tables().find(|&table| {
            let own = heap.field(table, "__cname").as_string();
            own.is_some_and(|own| *heap[own] == *name.as_bytes())
                && heap.field(table, "class").is_nil()
        })?;
        Some(self.subject(class.into()))
    }

    fn module(self, name: &str) -> Option<Subject> {
        let heap = &self.lua().heap;
        let package = heap.field(self.lua().globals(), "package").as_table()?;
        let loaded = heap.field(package, "loaded").as_table()?;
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
        let lua = self.lua();
        let is_instance = |&table: &TableRef| {
            let inherits = lua.heap.metamethod(table.into(), Meta::Index) == Some(class.value);
            let is_subclass = !lua.heap.field(table, "__index").is_nil();
            lua.heap.field(table, "class") == class.value || (inherits && !is_subclass)
        };
        let instance = lua.heap.tables().filter(|_| !class.value.is_nil()).find(is_instance);
        let is_native = self.find(&class, "__create").is_some();
        let mut chain = instance.map_or(class.chain, |it| chain_of(lua, it.into()));
        if is_native {
            let native = instance.and_then(|peer| self.native_class_of(peer));
            chain.extend(
                self.class_at(native.unwrap_or("cc.Node")).into_iter().flat_map(|it| it.chain),
            );
        }
        Subject { value: Value::NIL, chain }
    }

    /// The engine's class of the node on the stage that has this peer.
    fn native_class_of(self, peer: TableRef) -> Option<&'static str> {
        self.world.engine()?.uncharged(|engine| {
            let mut nodes = stage::scenes(engine).into_iter().flat_map(|it| engine.subtree(it));
            let node =
                nodes.find(|node| bindings::peer_of(self.lua(), node.erased()) == Some(peer))?;
            engine.objects.class(node)
        })
    }
}

/// Whether a value is a class of the engine's, or one that `class` made.
pub fn is_class(lua: &Machine, value: Value) -> bool {
    let has = |mark| value.as_table().is_some_and(|it| !lua.heap.field(it, mark).is_nil());
    has(".isclass") || has("__cname")
}

/// The tables that a lookup searches. It ends at an `__index` function, which only a run could
/// follow, except that a class's several parents are known from its `__supers`.
fn chain_of(lua: &Machine, value: Value) -> Vec<TableRef> {
    let heap = &lua.heap;
    let above = |value: Value| heap.metamethod(value, Meta::Index).and_then(Value::as_table);
    let native = heap.native_class(value);
    let first = match (value.as_table(), value.as_userdata()) {
        (Some(_), _) if native.is_some() => None,
        (Some(table), _) => Some(table),
        (_, Some(userdata)) => heap[userdata].peer.or(above(value)),
        _ => above(value),
    };
    let (mut chain, mut pending) = (Vec::new(), Vec::from_iter(first));
    let longest = MAX_CHAIN_LENGTH as usize;
    while let Some(table) = pending.pop().filter(|_| chain.len() < longest) {
        chain.push(table);
        match (above(table.into()), heap.field(table, "__supers").as_table()) {
            (Some(next), _) => pending.push(next),
            (_, Some(parents)) => {
                pending.extend(heap[parents].items().iter().rev().filter_map(|it| it.as_table()))
            }
            _ => {}
        }
    }
    chain.extend(std::iter::successors(native, |&class| heap.base_class(class)).take(longest));
    chain
}

//! What the body of a binding works with, and how it fails.

use engine::{Engine, EngineError, Id, NodeClass, NodeId, Object, ObjectId};
use lua::{Call, Machine, Throw, Value};

use super::convert::FromLua;
use super::fields::{Field, Readings};
use super::host::EngineHost;
use super::objects::{self, Singleton};

/// Why a binding did not return. `dispatch` words it as the original would.
#[derive(Debug)]
pub enum Fault {
    /// An argument has the wrong type. Another overload may still fit.
    Mismatch,
    /// Where an object was expected there is nil, or one that has been freed.
    Null,
    Engine(EngineError),
    /// A failed `CCASSERT` whose message names what was wrong.
    Assertion(String),
    /// An error in these words, after the caller's file and line.
    Message(String),
    /// The real engine has this, and we do not.
    Unsupported(String),
    Throw(Throw),
    /// Only Lua can read this field of an argument. The binding is run again once it has.
    Unread(Field),
}

impl From<EngineError> for Fault {
    fn from(error: EngineError) -> Self {
        Self::Engine(error)
    }
}

impl From<Throw> for Fault {
    fn from(throw: Throw) -> Self {
        Self::Throw(throw)
    }
}

/// One call of a binding.
pub struct Cx<'a, 'b> {
    pub call: &'a mut Call<'b>,
    class: &'static str,
    this: ObjectId,
    /// How many arguments have been read, `self` among them.
    pub(super) taken: usize,
    /// The class that an argument has failed to be of.
    pub(super) expected: Option<&'static str>,
    /// Whether the call asks for something that the member is marked as ignoring.
    pub(super) is_ignored: bool,
    pub(super) readings: &'a Readings,
}

impl<'a, 'b> Cx<'a, 'b> {
    pub(super) fn new(
        call: &'a mut Call<'b>,
        class: &'static str,
        this: ObjectId,
        readings: &'a Readings,
    ) -> Self {
        Self { call, class, this, taken: 1, expected: None, is_ignored: false, readings }
    }

    pub fn lua(&mut self) -> &mut Machine {
        self.call.lua
    }

    pub fn host(&mut self) -> &mut EngineHost {
        self.call.lua.host_mut()
    }

    pub fn engine(&mut self) -> &mut Engine {
        &mut self.host().engine
    }

    /// The class that declares the binding.
    pub fn class(&self) -> &'static str {
        self.class
    }

    /// The object that the method was called on. In a static function it names nothing.
    pub fn this<T: ?Sized>(&self) -> Id<T> {
        self.this.cast()
    }

    pub fn get<T: Object>(&mut self, id: Id<T>) -> Result<&mut T, Fault> {
        self.engine().get_mut(id).ok_or(Fault::Null)
    }

    /// The same id, if its object is a `T`.
    pub fn downcast<T: Object>(&mut self, id: ObjectId) -> Option<Id<T>> {
        self.engine().get::<T>(id.cast()).map(|_| id.cast())
    }

    /// The state of a node, if it is of class `T`.
    pub fn state<T: NodeClass>(&mut self, id: NodeId) -> Result<&mut T, Fault> {
        self.get(id)?.state_mut().ok_or(Fault::Mismatch)
    }

    /// Passes the id on if its object is of this class, or of one derived from it.
    pub fn expect<T: ?Sized>(&mut self, id: Id<T>, class: &'static str) -> Result<Id<T>, Fault> {
        let own = self.engine().objects.class(id).ok_or(Fault::Null)?;
        let classes = &self.call.lua.host::<EngineHost>().classes;
        let related = classes.table(own).zip(classes.table(class));
        let derives = related.is_some_and(|(own, base)| objects::derives(self.call.lua, own, base));
        self.expected = (!derives).then_some(class);
        if derives { Ok(id) } else { Err(Fault::Mismatch) }
    }

    /// The one object of a class whose state lives in the engine itself, such as the director.
    pub fn singleton(&mut self, class: &'static str) -> Result<Id<Singleton>, Fault> {
        let EngineHost { engine, singletons, .. } = self.host();
        if let Some(&id) = singletons.get(class).filter(|&&id| engine.objects.is_alive(id)) {
            return Ok(id);
        }
        let id = engine.create_owned(class, Singleton)?;
        singletons.insert(class, id);
        Ok(id)
    }

    /// Makes a new object live for as long as Lua can reach it, as one made by `new` does.
    pub fn give_to_lua<T: ?Sized>(&mut self, id: Id<T>) -> Value {
        objects::give_to_lua(self.call.lua, id.erased())
    }

    pub fn convert<T: FromLua>(&mut self, value: Value) -> Result<T, Fault> {
        T::from_lua(self, value)
    }

    /// A new table with these fields.
    pub fn record(&mut self, fields: &[(&str, f32)]) -> Value {
        let heap = &mut self.call.lua.heap;
        let table = heap.new_table_sized(0, fields.len());
        for &(name, number) in fields {
            heap.set_field(table, name, number);
        }
        table.into()
    }

    /// The next argument, if there is one.
    pub(super) fn next_argument(&mut self) -> Option<Value> {
        let value = self.call.args().get(self.taken).copied()?;
        self.taken += 1;
        Some(value)
    }
}

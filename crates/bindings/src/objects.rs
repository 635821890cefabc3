//! One userdata for each engine object.
//!
//! The userdata is made when Lua first meets the object, and is then kept, with its peer, until
//! the object is freed. From then on it is an empty shell: it has lost its peer, its class still
//! answers lookups, and the id in its payload names nothing.

use engine::{Links, Object, ObjectId};
use lua::limits::MAX_CHAIN_LENGTH;
use lua::{Call, Machine, Outcome, TableRef, UserdataRef, Value};

use super::host::EngineHost;
use super::observer::{Event, notify};

/// Objects are numbered from 1.
pub(super) const NO_OBJECT: ObjectId = ObjectId::from_bits(0);

/// Stands for something of which there is only one, and whose state is part of the engine.
#[derive(Clone)]
pub struct Singleton;

impl Object for Singleton {
    fn links(&self, _: &mut Links) {}
}

/// An object of which the engine needs to know nothing but its class.
#[derive(Clone)]
pub struct Stateless;

impl Object for Stateless {
    fn links(&self, _: &mut Links) {}
}

/// The userdata of live objects, in Lua tables that are indexed by the objects' slots.
#[derive(Clone, Copy)]
pub(super) struct Userdatas {
    /// Those that the engine keeps alive.
    pub kept: TableRef,
    /// Weak: those that keep their objects alive instead.
    pub owning: TableRef,
}

impl Userdatas {
    pub fn new(lua: &mut Machine) -> Self {
        let [kept, owning, weak] = [(); 3].map(|()| lua.heap.new_table());
        let mode = lua.heap.intern("v");
        lua.heap.set_field(weak, "__mode", mode);
        lua.heap.set_metatable(owning.into(), Some(weak));
        Self { kept, owning }
    }

    fn find(self, lua: &Machine, id: ObjectId) -> Option<(TableRef, UserdataRef)> {
        [self.kept, self.owning].into_iter().find_map(|table| {
            let userdata = lua.heap[table].get(key(id)).as_userdata()?;
            (lua.heap[userdata].payload == id.to_bits()).then_some((table, userdata))
        })
    }
}

fn key(id: ObjectId) -> usize {
    id.slot() + 1
}

/// The object that a userdata stands for, or once stood for.
pub fn object_of(lua: &Machine, value: Value) -> Option<ObjectId> {
    let payload = lua.heap[value.as_userdata()?].payload;
    lua.heap.native_class(value)?;
    Some(ObjectId::from_bits(payload)).filter(|&id| id != NO_OBJECT)
}

/// The object's userdata, which is made if need be, or nil if the object has been freed.
pub fn userdata_of(lua: &mut Machine, id: ObjectId) -> Value {
    let host = lua.host::<EngineHost>();
    let (Some(class), Some(userdatas)) = (host.engine.objects.class(id), host.userdatas) else {
        return Value::NIL;
    };
    if let Some((_, userdata)) = userdatas.find(lua, id) {
        return userdata.into();
    }
    let class = host.classes.table(class).or(host.classes.table("cc.Ref"));
    // A freed object's userdata may still be under this slot.
    detach_freed(lua);
    let userdata = lua.heap.new_userdata(class, id.to_bits());
    lua.heap.set(userdatas.kept, key(id), userdata);
    userdata.into()
}

/// Lets go of the userdata and the peers of the objects that have been freed.
pub(super) fn detach_freed(lua: &mut Machine) {
    let host = lua.host_mut::<EngineHost>();
    let (freed, userdatas) = (host.engine.objects.take_freed(), host.userdatas);
    for id in freed {
        if let Some((table, userdata)) = userdatas.and_then(|userdatas| userdatas.find(lua, id)) {
            lua.heap[userdata].peer = None;
            notify(lua, Event::Freed(id));
            lua.heap.set(table, key(id), Value::NIL);
        }
    }
}

/// Gives the object's userdata a reference of its own, which the collector will release.
pub(super) fn give_to_lua(lua: &mut Machine, id: ObjectId) -> Value {
    let value = userdata_of(lua, id);
    let host = lua.host_mut::<EngineHost>();
    host.engine.retain(id);
    if let Some((userdatas, class)) = host.userdatas.zip(lua.heap.native_class(value)) {
        lua.heap.set(userdatas.kept, key(id), Value::NIL);
        lua.heap.set(userdatas.owning, key(id), value);
        if lua.heap.field(class, "__gc").is_nil() {
            lua.register(class, &[("__gc", release_collected)]);
        }
    }
    value
}

fn release_collected(call: &mut Call) -> Outcome {
    if let Some(id) = object_of(call.lua, call.arg(1)) {
        call.lua.host_mut::<EngineHost>().engine.release(id);
    }
    call.ret_nothing()
}

/// Whether `class` is `base` or is derived from it.
pub(super) fn derives(lua: &Machine, class: TableRef, base: TableRef) -> bool {
    lineage(lua, class).any(|class| class == base)
}

/// A native class and its bases. Scripts can reach the links, so the chain may be a loop.
pub(super) fn lineage(lua: &Machine, class: TableRef) -> impl Iterator<Item = TableRef> {
    std::iter::successors(Some(class), |&class| lua.heap.base_class(class))
        .take(MAX_CHAIN_LENGTH as usize)
}

/// What the running generation calls a native class: `cc.Sprite`, or in 2.x `CCSprite`.
pub fn class_name(lua: &Machine, class: TableRef) -> Option<String> {
    let host = lua.host::<EngineHost>();
    Some(host.display_name(host.classes.name(class)?))
}

/// The table of an object's Lua fields, if it has any. Allocates nothing.
pub fn peer_of(lua: &Machine, id: ObjectId) -> Option<TableRef> {
    let (_, userdata) = lua.host::<EngineHost>().userdatas?.find(lua, id)?;
    lua.heap[userdata].peer
}

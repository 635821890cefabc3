//! Reference-counted objects, as cocos2d-x's `Ref`.
//!
//! Creating an object gives it one reference, which belongs to the autorelease pool and is given
//! up at the end of the frame. Whoever wants to keep the object retains it. The last release frees
//! it at once, along with whatever only it was keeping.
//!
//! Scripts can get all this wrong, and learning how is the point. So no code may assume that an
//! [`Id`] is still alive, not even one that it has retained: every access returns an `Option`.

use std::any::Any;

use dyn_clone::DynClone;

use crate::systems::events::{Listener, OwnDispatcher};
use crate::{
    Engine, EngineError, EngineEvent, Handler, Holder, Id, LifeEvent, Node, NodeId, ObjectId,
};

/// The most nodes that can be alive at once.
pub const MAX_NODES: usize = 200_000;

/// The most objects of all kinds that can be alive at once.
pub const MAX_OBJECTS: usize = 1_000_000;

/// Anything that scripts can retain and release: a node, an action, a texture, a listener.
pub trait Object: Any + DynClone {
    /// Lists every object that this one has retained, and every handler that it stores.
    fn links(&self, links: &mut Links);
}

dyn_clone::clone_trait_object!(Object);

/// What something keeps alive. The objects are released when their owner is freed, and the
/// handlers are roots for the scripts' garbage collector.
#[derive(Default)]
pub struct Links {
    pub objects: Vec<ObjectId>,
    pub handlers: Vec<Handler>,
    /// Roughly how much text and other data of unbounded size is held.
    pub bytes: usize,
}

impl Links {
    /// What an item of a list counts for in `bytes`.
    pub const ITEM_BYTES: usize = 32;

    /// Lists retained objects. An `Option` serves as a list.
    pub fn retained<T: ?Sized>(&mut self, ids: impl IntoIterator<Item = Id<T>>) {
        self.objects.extend(ids.into_iter().map(Id::erased));
    }

    /// Lists stored handlers. An `Option` serves as a list.
    pub fn stored(&mut self, handlers: impl IntoIterator<Item = Handler>) {
        self.handlers.extend(handlers);
    }
}

#[derive(Clone)]
struct ObjectBox {
    serial: u32,
    class: &'static str,
    references: u32,
    /// How many of the references the pool will give up at the end of the frame.
    autoreleases: u32,
    is_node: bool,
    object: Box<dyn Object>,
}

/// The arena of live objects.
#[derive(Clone, Default)]
pub struct Objects {
    slots: Vec<Option<ObjectBox>>,
    vacant: Vec<u32>,
    created: u32,
    /// How many had been created when the pool was last drained.
    older: u32,
    /// The serials of the frame that has just ended, until the next one begins.
    pub(crate) young: std::ops::Range<u32>,
    nodes: usize,
    pool: Vec<ObjectId>,
    freed: Vec<ObjectId>,
}

impl Objects {
    fn entry<T: ?Sized>(&self, id: Id<T>) -> Option<&ObjectBox> {
        let entry = self.slots.get(id.slot())?.as_ref()?;
        (entry.serial == id.serial()).then_some(entry)
    }

    fn entry_mut<T: ?Sized>(&mut self, id: Id<T>) -> Option<&mut ObjectBox> {
        let entry = self.slots.get_mut(id.slot())?.as_mut()?;
        (entry.serial == id.serial()).then_some(entry)
    }

    /// The name of the object's class as scripts know it, such as `"cc.Sprite"`.
    pub fn class<T: ?Sized>(&self, id: Id<T>) -> Option<&'static str> {
        self.entry(id).map(|entry| entry.class)
    }

    /// The object's reference count, which is 0 once it is freed.
    pub fn references<T: ?Sized>(&self, id: Id<T>) -> u32 {
        self.entry(id).map_or(0, |entry| entry.references)
    }

    pub fn is_alive<T: ?Sized>(&self, id: Id<T>) -> bool {
        self.entry(id).is_some()
    }

    /// How many of its references the pool will give up at the end of the frame.
    pub fn autoreleases<T: ?Sized>(&self, id: Id<T>) -> u32 {
        self.entry(id).map_or(0, |entry| entry.autoreleases)
    }

    /// Every live node.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let entries =
            (0..).zip(&self.slots).filter_map(|(slot, entry)| Some((slot, entry.as_ref()?)));
        entries.filter(|(_, entry)| entry.is_node).map(|(slot, entry)| Id::new(entry.serial, slot))
    }

    /// How many objects are alive.
    pub fn count(&self) -> usize {
        self.slots.len() - self.vacant.len()
    }

    /// Whether the frame that has just ended is the one that made the object.
    pub fn was_made_in_last_frame(&self, id: ObjectId) -> bool {
        self.young.contains(&id.serial())
    }

    pub(crate) fn has_freed(&self) -> bool {
        !self.freed.is_empty()
    }

    /// Hands over the objects freed since the last call, so that their peers can be let go.
    pub fn take_freed(&mut self) -> Vec<ObjectId> {
        std::mem::take(&mut self.freed)
    }

    pub(crate) fn links(&self, links: &mut Links) {
        for entry in self.slots.iter().flatten() {
            entry.object.links(links);
        }
    }

    fn insert(
        &mut self,
        class: &'static str,
        object: Box<dyn Object>,
    ) -> Result<ObjectId, EngineError> {
        let is_node = (&*object as &dyn Any).is::<Node>();
        if is_node && self.nodes >= MAX_NODES {
            return Err(EngineError::TooManyNodes);
        }
        if self.count() >= MAX_OBJECTS {
            return Err(EngineError::TooManyObjects);
        }
        self.nodes += usize::from(is_node);
        self.created = self.created.wrapping_add(1);
        let slot = self.vacant.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() as u32 - 1
        });
        let serial = self.created;
        self.slots[slot as usize] =
            Some(ObjectBox { serial, class, references: 1, autoreleases: 0, is_node, object });
        Ok(Id::new(serial, slot))
    }

    /// Drops one reference, and gives up the object if that was the last.
    fn release(&mut self, id: ObjectId) -> Option<Box<dyn Object>> {
        let entry = self.entry_mut(id)?;
        entry.references -= 1;
        if entry.references > 0 {
            return None;
        }
        let ObjectBox { object, is_node, .. } = self.slots[id.slot()].take()?;
        self.nodes -= usize::from(is_node);
        self.vacant.push(id.slot() as u32);
        self.freed.push(id);
        Some(object)
    }

    fn autorelease(&mut self, id: ObjectId) {
        let Some(entry) = self.entry_mut(id) else {
            return;
        };
        entry.autoreleases = entry.autoreleases.saturating_add(1);
        if entry.autoreleases > 1 {
            return;
        }
        // Objects released by hand within the frame would otherwise pile up here.
        if self.pool.len() >= 2 * MAX_OBJECTS {
            let mut pool = std::mem::take(&mut self.pool);
            pool.retain(|&id| self.is_alive(id));
            self.pool = pool;
        }
        self.pool.push(id);
    }
}

impl Engine {
    /// Makes an autoreleased object, as a `create()` does. Scripts know its class as `class`.
    ///
    /// It retains everything that `object` links to.
    pub fn create<T: Object>(
        &mut self,
        class: &'static str,
        object: T,
    ) -> Result<Id<T>, EngineError> {
        let id = self.create_owned(class, object)?;
        self.autorelease(id);
        Ok(id)
    }

    /// Makes an object whose one reference is the caller's, as C++'s `new` does.
    pub fn create_owned<T: Object>(
        &mut self,
        class: &'static str,
        object: T,
    ) -> Result<Id<T>, EngineError> {
        self.create_boxed(class, Box::new(object)).map(Id::cast)
    }

    fn create_boxed(
        &mut self,
        class: &'static str,
        object: Box<dyn Object>,
    ) -> Result<ObjectId, EngineError> {
        let mut links = Links::default();
        object.links(&mut links);
        self.charge(1 + links.objects.len());
        let id = self.objects.insert(class, object)?;
        self.emit_if_node(id, |_| LifeEvent::Created(class));
        for linked in links.objects {
            self.retain_for(Holder::Object(id), linked);
        }
        Ok(id)
    }

    /// `event` is given the node's count of references.
    fn emit_if_node(&mut self, id: ObjectId, event: impl FnOnce(u32) -> LifeEvent) {
        if let Some(entry) = self.objects.entry(id).filter(|entry| entry.is_node) {
            self.emit(EngineEvent::Node(id.cast(), event(entry.references)));
        }
    }

    /// The object, unless it has been freed.
    pub fn get<T: Object>(&self, id: Id<T>) -> Option<&T> {
        (&*self.objects.entry(id)?.object as &dyn Any).downcast_ref()
    }

    /// The object, unless it has been freed.
    pub fn get_mut<T: Object>(&mut self, id: Id<T>) -> Option<&mut T> {
        self.bounds.forget(id.erased());
        (&mut *self.objects.entry_mut(id)?.object as &mut dyn Any).downcast_mut()
    }

    /// Adds a reference.
    pub fn retain<T: ?Sized>(&mut self, id: Id<T>) {
        self.retain_for(Holder::Engine, id.erased());
    }

    /// Drops a reference, and frees the object if that was the last. Freeing calls no script.
    pub fn release<T: ?Sized>(&mut self, id: Id<T>) {
        self.release_for(Holder::Engine, id.erased());
    }

    /// As `retain`, saying whose the reference is. That shows only in the events.
    pub fn retain_for(&mut self, holder: Holder, id: ObjectId) {
        if let Some(entry) = self.objects.entry_mut(id) {
            entry.references = entry.references.saturating_add(1);
        }
        self.emit_if_node(id, |count| LifeEvent::Retained(holder, count));
    }

    /// As `release`, saying whose the reference was.
    pub fn release_for(&mut self, holder: Holder, id: ObjectId) {
        let mut pending = Vec::new();
        let mut next = Some((holder, id));
        while let Some((holder, id)) = next {
            self.charge(1);
            self.emit_if_node(id, |count| LifeEvent::Released(holder, count - 1));
            if let Some(object) = self.objects.release(id) {
                let mut links = Links::default();
                object.links(&mut links);
                pending.extend(
                    links.objects.into_iter().rev().map(|linked| (Holder::Object(id), linked)),
                );
                self.forget(id, &*object);
            }
            next = pending.pop();
        }
    }

    /// Takes an object that has just been freed off the engine's lists.
    fn forget(&mut self, id: ObjectId, object: &dyn Any) {
        if let Some(node) = object.downcast_ref::<Node>() {
            self.emit(EngineEvent::Node(id.cast(), LifeEvent::Freed));
            self.bounds.forget(id);
            self.bounds.forget_rows(id.cast());
            self.forget_node(id.cast(), node);
        } else if let Some(listener) = object.downcast_ref::<Listener>() {
            self.forget_listener(id.cast(), listener);
        } else if object.is::<OwnDispatcher>() {
            self.remove_all_listeners(Some(id.cast()));
        }
    }

    /// Moves a reference from `old` to `new`, for a field that has just been overwritten.
    pub fn exchange<T: ?Sized>(&mut self, old: Option<Id<T>>, new: Option<Id<T>>) {
        if let Some(new) = new {
            self.retain(new);
        }
        if let Some(old) = old {
            self.release(old);
        }
    }

    /// Arranges for one reference to be dropped at the end of the frame.
    pub fn autorelease<T: ?Sized>(&mut self, id: Id<T>) {
        self.objects.autorelease(id.erased());
        self.emit_if_node(id.erased(), |_| LifeEvent::Autoreleased);
    }

    /// Drops the pool's references, which frees every object that nobody retained.
    pub fn drain_autorelease_pool(&mut self) {
        let (older, created) = (self.objects.older, self.objects.created);
        self.objects.young = older.saturating_add(1)..created.saturating_add(1);
        self.objects.older = created;
        for id in std::mem::take(&mut self.objects.pool) {
            let Some(entry) = self.objects.entry_mut(id) else {
                continue;
            };
            for _ in 0..std::mem::take(&mut entry.autoreleases) {
                self.release_for(Holder::Pool, id);
            }
        }
    }
}

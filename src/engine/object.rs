//! Reference-counted objects, as cocos2d-x's `Ref`.
//!
//! Creating an object gives it one reference, which belongs to the autorelease pool and is given
//! up at the end of the frame. Whoever wants to keep the object retains it. The last release frees
//! it at once, along with whatever only it was keeping.
//!
//! Scripts can get all this wrong, and learning how is the point. So no code may assume that an
//! [`Id`] is still alive, not even one that it has retained: every access returns an `Option`.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use dyn_clone::DynClone;

use super::events::Listener;
use super::{Engine, EngineError, Handler, Node};

/// The most nodes that can be alive at once.
pub const MAX_NODES: usize = 200_000;

/// The most objects of all kinds that can be alive at once.
pub const MAX_OBJECTS: usize = 1_000_000;

/// Anything that scripts can retain and release: a node, an action, a texture, a listener.
pub trait Object: Any + DynClone {
    /// Lists every object that this one has retained, and every handler that it stores.
    fn links(&self, _links: &mut Links) {}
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

/// Names an object of type `T`. Ids are ordered by creation and never come to name another object.
pub struct Id<T: ?Sized> {
    serial: u32,
    slot: u32,
    of: PhantomData<fn(&T)>,
}

/// Names an object of any type.
pub type ObjectId = Id<dyn Object>;

impl<T: ?Sized> Id<T> {
    /// Counts objects from 1, in order of creation.
    pub fn serial(self) -> u32 {
        self.serial
    }

    /// A small index that no other live object shares, for tables kept beside the arena.
    pub fn slot(self) -> usize {
        self.slot as usize
    }

    /// Forgets the type.
    pub fn erased(self) -> ObjectId {
        self.cast()
    }

    /// Claims a type. Under the wrong one, the object is simply not found.
    pub fn cast<U: ?Sized>(self) -> Id<U> {
        Id::from_bits(self.to_bits())
    }

    pub fn to_bits(self) -> u64 {
        u64::from(self.serial) << 32 | u64::from(self.slot)
    }

    pub const fn from_bits(bits: u64) -> Self {
        Self {
            serial: (bits >> 32) as u32,
            slot: bits as u32,
            of: PhantomData,
        }
    }
}

// Deriving these would demand them of `T` too.
impl<T: ?Sized> Copy for Id<T> {}

impl<T: ?Sized> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Eq for Id<T> {}

impl<T: ?Sized> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.to_bits() == other.to_bits()
    }
}

impl<T: ?Sized> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.to_bits().cmp(&other.to_bits())
    }
}

impl<T: ?Sized> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: ?Sized> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_bits().hash(state);
    }
}

impl<T: ?Sized> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.serial)
    }
}

#[derive(Clone)]
struct Entry {
    serial: u32,
    class: &'static str,
    references: u32,
    /// How many of the references the pool will give up at the end of the frame.
    autoreleases: u32,
    object: Box<dyn Object>,
}

/// The arena of live objects.
#[derive(Clone, Default)]
pub struct Objects {
    slots: Vec<Option<Entry>>,
    vacant: Vec<u32>,
    created: u32,
    nodes: usize,
    pool: Vec<ObjectId>,
    freed: Vec<ObjectId>,
}

impl Objects {
    fn entry<T: ?Sized>(&self, id: Id<T>) -> Option<&Entry> {
        let entry = self.slots.get(id.slot())?.as_ref()?;
        (entry.serial == id.serial).then_some(entry)
    }

    fn entry_mut<T: ?Sized>(&mut self, id: Id<T>) -> Option<&mut Entry> {
        let entry = self.slots.get_mut(id.slot())?.as_mut()?;
        (entry.serial == id.serial).then_some(entry)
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

    /// How many objects are alive.
    pub fn count(&self) -> usize {
        self.slots.len() - self.vacant.len()
    }

    /// Hands over the objects freed since the last call, so that their peers can be let go.
    pub fn take_freed(&mut self) -> Vec<ObjectId> {
        std::mem::take(&mut self.freed)
    }

    pub(super) fn links(&self, links: &mut Links) {
        for entry in self.slots.iter().flatten() {
            entry.object.links(links);
        }
    }

    fn insert(
        &mut self,
        class: &'static str,
        object: Box<dyn Object>,
    ) -> Result<ObjectId, EngineError> {
        let is_node = is_node(&*object);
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
        self.slots[slot as usize] = Some(Entry {
            serial,
            class,
            references: 1,
            autoreleases: 0,
            object,
        });
        Ok(Id {
            serial,
            slot,
            of: PhantomData,
        })
    }

    /// Drops one reference, and gives up the object if that was the last.
    fn release(&mut self, id: ObjectId) -> Option<Box<dyn Object>> {
        let entry = self.entry_mut(id)?;
        entry.references -= 1;
        if entry.references > 0 {
            return None;
        }
        let object = self.slots[id.slot()].take()?.object;
        self.nodes -= usize::from(is_node(&*object));
        self.vacant.push(id.slot);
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

fn is_node(object: &dyn Object) -> bool {
    (object as &dyn Any).is::<Node>()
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
        for linked in links.objects {
            self.retain(linked);
        }
        Ok(id)
    }

    /// The object, unless it has been freed.
    pub fn get<T: Object>(&self, id: Id<T>) -> Option<&T> {
        (&*self.objects.entry(id)?.object as &dyn Any).downcast_ref()
    }

    /// The object, unless it has been freed.
    pub fn get_mut<T: Object>(&mut self, id: Id<T>) -> Option<&mut T> {
        (&mut *self.objects.entry_mut(id)?.object as &mut dyn Any).downcast_mut()
    }

    /// Adds a reference.
    pub fn retain<T: ?Sized>(&mut self, id: Id<T>) {
        if let Some(entry) = self.objects.entry_mut(id) {
            entry.references = entry.references.saturating_add(1);
        }
    }

    /// Drops a reference, and frees the object if that was the last. Freeing calls no script.
    pub fn release<T: ?Sized>(&mut self, id: Id<T>) {
        let mut links = Links::default();
        let mut next = Some(id.erased());
        while let Some(id) = next {
            if let Some(object) = self.objects.release(id) {
                let known = links.objects.len();
                object.links(&mut links);
                links.objects[known..].reverse();
                if let Some(node) = (&*object as &dyn Any).downcast_ref::<Node>() {
                    self.forget_node(id.cast(), node);
                } else if let Some(listener) = (&*object as &dyn Any).downcast_ref::<Listener>() {
                    self.forget_listener(id.cast(), listener);
                }
            }
            self.charge(1);
            next = links.objects.pop();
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
    }

    /// Drops the pool's references, which frees every object that nobody retained.
    pub fn drain_autorelease_pool(&mut self) {
        for id in std::mem::take(&mut self.objects.pool) {
            let Some(entry) = self.objects.entry_mut(id) else {
                continue;
            };
            for _ in 0..std::mem::take(&mut entry.autoreleases) {
                self.release(id);
            }
        }
    }
}

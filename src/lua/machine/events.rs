//! What the machine tells someone who steps it.

use crate::lua::source::Location;
use crate::lua::value::{TableRef, Value};

/// Lookups nest, when one calls a function, so each has an `id` that its events share.
#[derive(Clone, Debug)]
pub enum Event {
    /// An instruction begins a lookup. No place has been searched yet.
    LookupBegan {
        id: u64,
        location: Location,
        object: Value,
        key: Value,
        access: Access,
    },
    Hop {
        id: u64,
        hop: Hop,
    },
    /// A read has its value, or a write is done. A lookup that fails has no such event.
    LookupEnded {
        id: u64,
        value: Value,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Read,
    Write(Value),
}

/// One place searched for the key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hop {
    pub place: Searched,
    /// How the lookup came here, unless it began here.
    pub link: Option<Link>,
    pub finding: Finding,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Searched {
    Table(TableRef),
    /// The members of a class of the host's.
    NativeClass(TableRef),
    /// A function that answers for the key: a metamethod, or a native property's accessor.
    Function(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// The `__index` of this metatable.
    Index(TableRef),
    /// The `__newindex` of this metatable.
    NewIndex(TableRef),
    /// From a native object to the table of its Lua fields.
    Peer,
    /// From a native object, or the table that stands for a class, to the class's members.
    Class,
    /// From a native class to its base.
    Base,
    /// From a native class to a property's accessor.
    Property,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// The key is not here. The lookup goes `onward`, if there is anywhere to go.
    Miss {
        onward: Option<Link>,
    },
    Found(Value),
    /// The function is about to be called.
    Called,
    /// The value was stored here, over this one.
    Replaced(Value),
    /// The key was added here. Reads used to find it in the table that it now `shadows`.
    Added {
        shadows: Option<TableRef>,
    },
}

//! What the machine tells someone who steps it.

use super::state::Machine;
use crate::code::Instruction;
use crate::heap::Meta;
use crate::source::Location;
use crate::value::{TableRef, Value};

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
    /// An operator, a call or `tostring` has looked for `key` in its operands' own metatables.
    Metamethod {
        location: Location,
        key: Value,
        hops: Vec<Hop>,
    },
    /// An instruction is about to call `function`. With a `colon`, the object is the first argument.
    Calling {
        location: Location,
        function: Value,
        arguments: Vec<Value>,
        colon: bool,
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

impl Searched {
    pub fn table(self) -> Option<TableRef> {
        match self {
            Searched::Table(table) | Searched::NativeClass(table) => Some(table),
            Searched::Function(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// From this operand to its metatable.
    Metatable(Value),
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

impl Machine {
    pub(super) fn report(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.events {
            events.push(event());
        }
    }

    /// The metamethod of the first operand that has one.
    #[inline]
    pub(crate) fn find_metamethod(&mut self, meta: Meta, operands: &[Value]) -> Option<Value> {
        if self.events.is_some() {
            self.report_metamethod(meta, operands);
        }
        operands.iter().find_map(|&operand| self.heap.metamethod(operand, meta))
    }

    /// Tells of the metatables in which a metamethod is sought, up to the first that has it.
    #[cold]
    fn report_metamethod(&mut self, meta: Meta, operands: &[Value]) {
        let mut hops = Vec::new();
        for &operand in operands.iter().filter(|operand| operand.as_string().is_none()) {
            let Some(metatable) = self.heap.metatable(operand) else {
                continue;
            };
            let handler = self.heap[metatable].get(meta).non_nil();
            let finding = handler.map_or(Finding::Miss { onward: None }, Finding::Found);
            hops.push(Hop {
                place: Searched::Table(metatable),
                link: Some(Link::Metatable(operand)),
                finding,
            });
            if handler.is_some() {
                break;
            }
        }
        let location = self.locations().next().filter(|_| !hops.is_empty());
        if let Some(location) = location {
            self.report(|| Event::Metamethod { location, key: meta.into(), hops });
        }
    }

    /// Tells of the call that the upcoming instruction makes, if it makes one.
    pub(super) fn report_call(&mut self) {
        use Instruction::{Call, TailCall};
        let Some((proto, &(Call { function, arguments, .. } | TailCall { function, arguments }))) =
            self.running_proto().zip(self.upcoming_instruction())
        else {
            return;
        };
        let (pc, slot) = (self.thread.frame().pc as usize, self.thread.slot(function));
        let end = arguments.fixed().map_or(self.thread.top, |count| slot + 1 + count);
        let event = Event::Calling {
            location: proto.location(pc),
            function: self.thread.stack[slot],
            arguments: self.thread.stack[slot + 1..end].to_vec(),
            colon: proto.origin(pc, function).is_some_and(|origin| origin.kind == "method"),
        };
        self.report(|| event);
    }
}

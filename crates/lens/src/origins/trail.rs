//! Follows one value back through lists of transfers.

use lua::{Location, Machine, Value};
use project::Message;

use super::sentences::{self, Sentence};
use super::transfer::{Cause, Key, Slot, Store, Transfer};
use crate::libraries::is_users_own;
use crate::model::{Names, clip};
use crate::prose::masked;

/// The most links kept. Past that, each new one takes the place of the one before, so that the
/// source is still the last.
const MAX_LINKS: usize = 60;

/// A transfer that the value went through.
pub struct Link {
    pub transfer: Transfer,
    /// Which of the transfer's slots was the value's.
    pub offset: usize,
    /// The variables that it went into and came from.
    pub variable: Option<String>,
    pub source: Option<String>,
    /// For a read, the field.
    pub field: Option<FieldName>,
}

pub struct FieldName {
    /// Nothing if the table has no name.
    pub table: Option<String>,
    pub key: String,
    pub is_global: bool,
}

/// Why a trail goes no further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// Its last link made the value.
    Source,
    /// It is a field that nothing has ever set.
    Unset,
    /// No Lua code of this run made it.
    Native,
    Lost,
    /// The search has used all the work that it may.
    Limit,
}

pub struct Trail {
    opening: Vec<Sentence>,
    value: Value,
    shown: Message,
    links: Vec<Link>,
    /// Where the value was at the earliest moment looked at, and the variable that lives there.
    sought: Option<Slot>,
    variable: Option<String>,
    ending: Ending,
    /// The earliest transfer of the value that has been found, whether or not it is told.
    last: Option<Transfer>,
}

impl Trail {
    pub fn new(
        opening: Vec<Sentence>,
        value: Value,
        shown: Message,
        sought: Option<Slot>,
        variable: Option<String>,
    ) -> Trail {
        let (links, ending) = (Vec::new(), Ending::Source);
        Trail { opening, value, shown, links, sought, variable, ending, last: None }
    }

    /// Nothing once the trail has ended.
    pub fn sought(&self) -> Option<&Slot> {
        self.sought.as_ref()
    }

    pub fn last(&self) -> Option<&Transfer> {
        self.last.as_ref()
    }

    /// The user's own code that the value first went through. A parameter has no code of its own.
    pub fn earliest_own_code(&self) -> Option<Location> {
        let links = self.links.iter().rev().filter(|it| it.transfer.cause != Cause::Parameter);
        let mut places = links.filter_map(|link| Some(link.transfer.at.as_ref()?.location()));
        places.find(|at| is_users_own(&at.chunk))
    }

    pub fn end(&mut self, ending: Ending) {
        (self.sought, self.ending) = (None, ending);
    }

    /// Ends the trail at a slot that no Lua code has filled. A field is nil until something does.
    pub fn end_unwritten(&mut self) {
        let is_absent = self.value.is_nil() && self.sought().is_some_and(|it| it.table().is_some());
        self.end(match is_absent {
            true if self.links.is_empty() => Ending::Unset,
            true => Ending::Source,
            false => Ending::Native,
        });
    }

    /// Goes back through the stretch before all those seen so far. `lua` is at the stretch's end.
    /// Says whether the value moved in it.
    pub fn follow(&mut self, transfers: Vec<Transfer>, lua: &Machine) -> bool {
        let mut has_moved = false;
        for transfer in transfers.into_iter().rev() {
            let Some(sought) = &self.sought else { break };
            let Some(offset) = transfer.offset_of(sought) else { continue };
            (has_moved, self.last) = (true, Some(transfer.clone()));
            let is_other = |value: Value| offset == 0 && value.to_bits() != self.value.to_bits();
            // `require` gives true for a module that returns nothing.
            let may_be_absent = self.value.is_nil() || self.value == Value::TRUE;
            match transfer.cause {
                Cause::Unknown => self.end(Ending::Lost),
                Cause::Native => self.end_unwritten(),
                Cause::LeftOut | Cause::NotReturned if !may_be_absent => self.end(Ending::Native),
                // Some native function has changed the slot since.
                _ if transfer.value.is_some_and(is_other) => match sought.table() {
                    Some(_) => self.end_unwritten(),
                    None => self.end(Ending::Lost),
                },
                _ => self.go_through(transfer, offset, lua),
            }
        }
        has_moved
    }

    fn go_through(&mut self, transfer: Transfer, offset: usize, lua: &Machine) {
        self.sought = transfer.from.clone().map(|from| Slot { index: from.index + offset, ..from });
        let storage = self.sought.as_ref().and_then(Slot::storage);
        let source = transfer.at.as_ref().zip(storage).and_then(|(at, it)| at.variable(it));
        let source = source.map(|name| clip(name));
        let is_told = match transfer.cause {
            Cause::Relay => false,
            Cause::Copy => self.variable.is_some() && source.is_some(),
            _ => true,
        };
        if !is_told {
            // Whatever filled a temporary is told as having set the variable.
            self.variable = source.or(self.variable.take());
            return;
        }
        let variable = std::mem::replace(&mut self.variable, source.clone());
        let field = self.sought.as_ref().and_then(|slot| field_name(lua, slot));
        let link = Link { transfer, offset, variable, source, field };
        // A loop or a recursion is told once, but the last link is always the latest found.
        let earlier = self.links.len().saturating_sub(1);
        let is_repeat = |last: &Link| self.links[..earlier].iter().any(|it| it.is_like(last));
        if self.links.len() >= MAX_LINKS || self.links.last().is_some_and(is_repeat) {
            self.links.pop();
        }
        self.links.push(link);
    }

    /// The chain so far, from the use back.
    pub fn sentences(&self) -> Vec<Sentence> {
        let ending = self.sought.is_none().then_some(self.ending);
        sentences::tell(self.opening.clone(), &self.links, &self.shown, ending)
    }
}

impl Link {
    fn is_like(&self, other: &Link) -> bool {
        let place = |link: &Link| {
            let at = link.transfer.at.as_ref()?;
            Some((std::ptr::from_ref(at.proto()), at.location().span))
        };
        self.transfer.cause == other.transfer.cause && place(self) == place(other)
    }
}

fn field_name(lua: &Machine, slot: &Slot) -> Option<FieldName> {
    let table = slot.table()?.within(lua).and_then(Value::as_table);
    let key = match &slot.store {
        Store::Field(_, Key::Name(name)) => clip(name),
        // An object that was a key may be gone by now.
        Store::Field(_, Key::Other(key)) => {
            match key.as_number().is_some() || key.as_boolean().is_some() {
                true => Names(lua).key(*key),
                false => format!("[{}]", key.type_name()),
            }
        }
        _ => format!("[{}]", slot.index),
    };
    Some(FieldName {
        table: table.and_then(|table| Names(lua).proper(table)).map(masked),
        key: masked(key),
        is_global: table == Some(lua.globals()),
    })
}

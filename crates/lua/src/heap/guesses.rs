//! Finding a field by guessing that it is where the same instruction found it last time.
//!
//! Objects of one class gain their fields in one order, so the guess is mostly right. It is always
//! checked against the key, so a hint changes no result, and clones may share it.

use super::strings::Meta;
use super::table::Table;
use crate::code::SlotHint;
use crate::value::{StrRef, Value};

impl Table {
    /// `get` for a key that is not a number.
    #[inline(always)]
    pub(crate) fn get_hinted(&self, key: Value, hint: &SlotHint) -> Value {
        match self.fields.guess(key, hint.get()) {
            Some(value) => value,
            None => self.fields.value_at(self.fields.renew_hint(key, hint)),
        }
    }

    /// The value of a name, if it has one, and is where the hint says.
    #[inline(always)]
    pub(crate) fn guess(&self, name: StrRef, hint: &SlotHint) -> Option<Value> {
        self.fields.guess(name.into(), hint.get())?.non_nil()
    }

    /// The value of `__index`.
    #[inline(always)]
    pub(crate) fn index_handler(&self) -> Value {
        self.guess_index_handler().unwrap_or_else(|| {
            let position = self.fields.position(Meta::Index.into());
            self.fields.value_at(position.inspect(|&at| self.index_hint.set(at as u8)))
        })
    }

    /// The same, if it takes no search.
    #[inline(always)]
    pub(crate) fn guess_index_handler(&self) -> Option<Value> {
        self.fields.guess(Meta::Index.into(), self.index_hint.get())
    }

    /// Gives another value, or nil, to a key that is not a number. Nothing if it has none now.
    #[inline(always)]
    pub(crate) fn replace_hinted(
        &mut self,
        key: Value,
        value: Value,
        hint: &SlotHint,
    ) -> Option<()> {
        let position = self.fields.renew_hint(key, hint)?;
        let entry = self.fields.entries_mut().get_mut(position).filter(|it| !it.value.is_nil())?;
        entry.value = value;
        if value.is_nil() {
            self.history.note_removal();
        }
        Some(())
    }
}

//! The transfers that native functions make. No instruction shows them, so each builtin's are
//! spelt out here, and any other function's results count as its own making.

use lua::{List, Machine, Phase, Value};

use super::{Position, Recorder};
use crate::origins::builtins::Builtin;
use crate::origins::transfer::{ALL, Cause, Slot, as_position};

impl Recorder<'_> {
    /// What a native function does with the arguments that it is passed.
    pub(super) fn call_native(&mut self, lua: &Machine, function: Value, arguments: &[Value]) {
        let argument = |index: usize| arguments.get(index).copied().unwrap_or_default();
        let position = |index| as_position(argument(index));
        let (first, table) = (Slot::passed(0), argument(0).as_table());
        let item = |table, index| Slot::item(lua, table, index);
        match (self.builtins.identify(lua, function), table) {
            (Some(Builtin::Relay), _) => {}
            (Some(Builtin::Protected { skipped }), _) => {
                self.relay(first, ALL, Slot::passed(skipped))
            }
            (Some(Builtin::Select), _) => match position(0) {
                Some(index) => self.relay(first, ALL, Slot::passed(index)),
                None => self.pass_native_values(),
            },
            (Some(Builtin::Unpack), Some(table))
                if argument(1).is_nil() || position(1).is_some() =>
            {
                let (start, end) =
                    (position(1).unwrap_or(1), position(2).unwrap_or(lua.heap[table].length()));
                self.pass_native_values();
                self.relay(first, (end + 1).saturating_sub(start), item(table, start));
            }
            (Some(Builtin::RawGet), Some(table)) => {
                self.pass_native_values();
                self.relay(first, 1, Slot::field(lua, table, argument(1)));
            }
            (Some(Builtin::RawSet), Some(table)) => {
                let field = Slot::field(lua, table, argument(1));
                self.add(Cause::Stored, field, 1, Some(Slot::passed(2)), Some(argument(2)));
            }
            (Some(Builtin::Insert), Some(table)) => {
                let (last, end) = (arguments.len() - 1, lua.heap[table].length() + 1);
                let index = position(1).filter(|_| last == 2).unwrap_or(end);
                self.relay(item(table, index + 1), end.saturating_sub(index), item(table, index));
                let (from, value) = (Some(Slot::passed(last)), Some(argument(last)));
                self.add(Cause::Stored, item(table, index), 1, from, value);
                self.pass_native_values();
            }
            (Some(Builtin::Remove), Some(table)) => {
                self.pass_native_values();
                let length = lua.heap[table].length();
                let index = if argument(1).is_nil() { Some(length) } else { position(1) };
                if let Some(index) = index.filter(|index| (1..=length).contains(index)) {
                    self.relay(first, 1, item(table, index));
                    self.relay(item(table, index), length - index, item(table, index + 1));
                    self.add(Cause::Stored, item(table, length), 1, None, None);
                }
            }
            (Some(Builtin::Sort), Some(table)) => {
                self.add(Cause::Stored, item(table, 1), lua.heap[table].length(), None, None);
                self.pass_native_values();
            }
            (builtin, _) => {
                self.iterated = table.filter(|_| builtin == Some(Builtin::Next));
                self.pass_native_values();
            }
        }
    }

    /// What is known of a native function's results only once it has given them.
    pub(super) fn end_native(&mut self, lua: &Machine, function: Value, results: List) {
        // One that ends in the step that began it has failed to call anything.
        if let Some(Builtin::Protected { .. }) = self.builtins.identify(lua, function) {
            self.pass_native_values();
        }
        let key = || lua.calls().next()?.values(results).first()?.non_nil();
        if let Some((table, key)) = self.iterated.and_then(|table| Some((table, key()?))) {
            self.relay(Slot::passed(1), 1, Slot::field(lua, table, key));
        }
    }

    /// A step of a native function that has called back, or of the engine's frame loop.
    pub(super) fn native_step(&mut self, lua: &Machine, before: &Position, after: &Position) {
        let builtin = before.function.and_then(|function| self.builtins.identify(lua, function));
        match builtin.filter(|_| before.phase != Phase::Native { failed: true }) {
            Some(Builtin::Protected { .. }) if after.depth < before.depth => {
                self.relay(Slot::passed(1), ALL, Slot::passed(0));
                self.add(Cause::Native, Slot::passed(0), 1, None, None);
            }
            Some(Builtin::Protected { .. } | Builtin::Relay | Builtin::Require) => {}
            _ => self.pass_native_values(),
        }
    }
}

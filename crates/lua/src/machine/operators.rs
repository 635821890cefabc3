//! Operators on values other than plain numbers: coercion, then metamethods, then an error.

use super::operations::Operand;
use super::state::Machine;
use crate::call::Throw;
use crate::code::Register;
use crate::heap::{Heap, Meta};
use crate::number;
use crate::syntax::ast::Arithmetic;
use crate::thread::Then;
use crate::value::{Type, Value};

/// The most room for building strings that is kept between uses.
const MAX_SCRATCH_BYTES: usize = 1 << 12;

/// How two values compare.
pub(crate) enum Order {
    Known(bool),
    /// The truth of this metamethod's result, for the same two values.
    Ask(Value),
}

impl Heap {
    /// The `__eq` to ask about two different values: only tables or userdata that share one.
    #[inline]
    pub(super) fn equality_handler(&self, left: Value, right: Value) -> Option<Value> {
        let are_tables = left.as_table().is_some() && right.as_table().is_some();
        let are_userdata = left.as_userdata().is_some() && right.as_userdata().is_some();
        if are_tables || are_userdata {
            self.shared_metamethod(left, right, Meta::Eq)
        } else {
            None
        }
    }

    #[inline]
    pub(super) fn shared_metamethod(&self, left: Value, right: Value, meta: Meta) -> Option<Value> {
        self.metamethod(left, meta).filter(|&handler| self.metamethod(right, meta) == Some(handler))
    }
}

impl Machine {
    pub(super) fn arithmetic(
        &mut self,
        op: Arithmetic,
        to: Register,
        left: Operand,
        right: Operand,
    ) -> Result<(), Throw> {
        let numbers = (self.coerce(left.0), self.coerce(right.0));
        if let (Some(left), Some(right)) = numbers {
            self.charge(if op == Arithmetic::Pow { 6 } else { 0 });
            self.thread.set_register(to, op.apply(left, right).into());
            return Ok(());
        }
        let (culprit, register) = if numbers.0.is_none() { left } else { right };
        match self.find_metamethod(op.into(), &[left.0, right.0]) {
            Some(handler) => self.call_above(handler, &[left.0, right.0], Then::Store(to)),
            None => Err(self.type_error("perform arithmetic on", culprit, register)),
        }
    }

    pub(super) fn negate(&mut self, to: Register, from: Register) -> Result<(), Throw> {
        let value = self.thread.register(from);
        if let Some(number) = self.coerce(value) {
            self.thread.set_register(to, (-number).into());
            return Ok(());
        }
        match self.find_metamethod(Meta::Unm, &[value]) {
            Some(handler) => self.call_above(handler, &[value, value], Then::Store(to)),
            None => Err(self.type_error("perform arithmetic on", value, Some(from))),
        }
    }

    /// `#` on what is neither a table nor a string. Lua 5.1 never asks a table's `__len`.
    pub(super) fn length(&mut self, to: Register, from: Register) -> Result<(), Throw> {
        let value = self.thread.register(from);
        match self.find_metamethod(Meta::Len, &[value, Value::NIL]) {
            Some(handler) => self.call_above(handler, &[value, Value::NIL], Then::Store(to)),
            None => Err(self.type_error("get length of", value, Some(from))),
        }
    }

    /// Works from the right, joining each run of strings and numbers at once. When a metamethod
    /// returns, this is called again with a lower `last`.
    pub(super) fn concat(
        &mut self,
        to: Register,
        first: Register,
        mut last: Register,
    ) -> Result<(), Throw> {
        let is_text = |value: Value| value.as_string().is_some() || value.as_number().is_some();
        while last > first {
            let (left, right) = (self.thread.register(last - 1), self.thread.register(last));
            if !is_text(left) || !is_text(right) {
                let (culprit, register) =
                    if is_text(left) { (right, last) } else { (left, last - 1) };
                return match self.find_metamethod(Meta::Concat, &[left, right]) {
                    Some(handler) => {
                        self.call_above(handler, &[left, right], Then::Concat(last - 1))
                    }
                    None => Err(self.type_error("concatenate", culprit, Some(register))),
                };
            }
            let run = (first..=last).rev().take_while(|&at| is_text(self.thread.register(at)));
            let start = run.last().unwrap_or(last);
            let joined = self.join(self.thread.slot(start), self.thread.slot(last))?;
            self.thread.set_register(start, joined);
            last = start;
        }
        self.thread.set_register(to, self.thread.register(first));
        Ok(())
    }

    fn join(&mut self, first: usize, last: usize) -> Result<Value, Throw> {
        let strings = self.thread.stack[first..=last].iter().filter_map(|piece| piece.as_string());
        let bytes = strings.map(|string| self.heap[string].len()).fold(0, usize::saturating_add);
        self.reserve(bytes)?;
        let mut text = std::mem::take(&mut self.scratch);
        text.reserve(bytes);
        for slot in first..=last {
            let piece = self.thread.stack[slot];
            self.charge(piece.as_number().map_or(1, number::fuel_to_write));
            self.heap.write_plainly(piece, &mut text);
        }
        let joined = self.string(&text);
        if text.capacity() <= MAX_SCRATCH_BYTES {
            text.clear();
            self.scratch = text;
        }
        Ok(joined.into())
    }

    /// `==` on two values that are not the same.
    pub(super) fn equal(&mut self, left: Value, right: Value) -> Result<(), Throw> {
        let handler =
            self.find_metamethod(Meta::Eq, &[left]).and(self.heap.equality_handler(left, right));
        let order = handler.map_or(Order::Known(false), Order::Ask);
        self.decide(order, left, right, false)
    }

    /// `<`, or `<=`.
    pub(super) fn order(&mut self, left: Value, right: Value, or_equal: bool) -> Result<(), Throw> {
        if let Some(order) = self.try_order(left, right, or_equal) {
            return self.decide(order, left, right, false);
        }
        // Without `__le`, `a <= b` is `not (b < a)`.
        match self.try_order(right, left, false).filter(|_| or_equal) {
            Some(order) => self.decide(order, right, left, true),
            None => Err(self.order_error(left, right)),
        }
    }

    /// `left < right`, for a library.
    pub(crate) fn less_than(&mut self, left: Value, right: Value) -> Result<Order, Throw> {
        self.try_order(left, right, false).ok_or_else(|| self.order_error(left, right))
    }

    fn try_order(&mut self, left: Value, right: Value, or_equal: bool) -> Option<Order> {
        if let Some((left, right)) = left.as_number().zip(right.as_number()) {
            return Some(Order::Known(if or_equal { left <= right } else { left < right }));
        }
        if let Some((left, right)) = left.as_string().zip(right.as_string()) {
            self.charge_bytes(self.heap[left].len().min(self.heap[right].len()));
            let ordering = self.heap[left].cmp(&self.heap[right]);
            return Some(Order::Known(if or_equal { ordering.is_le() } else { ordering.is_lt() }));
        }
        let meta = if or_equal { Meta::Le } else { Meta::Lt };
        self.find_metamethod(meta, &[left])?;
        let handler = self.heap.shared_metamethod(left, right, meta);
        handler.filter(|_| left.type_of() == right.type_of()).map(Order::Ask)
    }

    fn decide(
        &mut self,
        order: Order,
        left: Value,
        right: Value,
        negate: bool,
    ) -> Result<(), Throw> {
        match order {
            Order::Known(answer) => {
                self.jump_by(answer != negate);
                Ok(())
            }
            Order::Ask(handler) => {
                self.call_above(handler, &[left, right], Then::Compare { negate })
            }
        }
    }

    fn order_error(&mut self, left: Value, right: Value) -> Throw {
        // Lua 5.1 tells the types apart by their third letter, which "string" and "thread" share.
        let third_letter = |kind: Type| kind.name().as_bytes()[2];
        let (left, right) = (left.type_of(), right.type_of());
        let is_alike = left == right
            || (!self.features().luajit_messages && third_letter(left) == third_letter(right));
        self.runtime_error(if is_alike {
            format!("attempt to compare two {} values", left.name())
        } else {
            format!("attempt to compare {} with {}", left.name(), right.name())
        })
    }
}

impl From<Arithmetic> for Meta {
    fn from(op: Arithmetic) -> Meta {
        match op {
            Arithmetic::Add => Meta::Add,
            Arithmetic::Sub => Meta::Sub,
            Arithmetic::Mul => Meta::Mul,
            Arithmetic::Div => Meta::Div,
            Arithmetic::Mod => Meta::Mod,
            Arithmetic::Pow => Meta::Pow,
        }
    }
}

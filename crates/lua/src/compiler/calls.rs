//! Indexing, calls, and the lists of values that calls take and give.

use super::Compiled;
use super::emitter::{Emitter, Input};
use super::expressions::Operand;
use crate::code::{Count, Instruction, Origin, Register, SlotHint};
use crate::source::Text;
use crate::syntax::ast::{Expr, ExprKind, Suffix, SuffixKind};
use crate::value::Value;

/// What becomes of a call's results.
#[derive(Clone, Copy)]
pub(super) enum Results {
    Keep(Count),
    /// They are the caller's own: a tail call.
    Return,
}

impl Emitter<'_> {
    /// Applies `suffixes` to `primary`, for one value.
    pub fn suffixed(&mut self, primary: &Expr, suffixes: &[Suffix]) -> Compiled<Operand> {
        self.apply_suffixes(primary, suffixes, Results::Keep(Count::exactly(1)))
    }

    /// Evaluates a call or `...` into the next `count` registers, and gives the first.
    pub fn push_multiple(&mut self, expr: &Expr, count: Count) -> Compiled<Register> {
        let first = self.free;
        if let ExprKind::Suffixed(primary, suffixes) = &expr.kind {
            self.apply_suffixes(primary, suffixes, Results::Keep(count))?;
        } else {
            self.at(expr.span, expr.line);
            self.emit(Instruction::Vararg { first, count });
        }
        self.free = first;
        self.allocate_many(count.fixed().unwrap_or(1))
    }

    /// Evaluates a list into the next registers, with all the values of its last expression.
    /// Counts from the register `first`.
    pub fn push_list(&mut self, list: &[Expr], first: Register) -> Compiled<Count> {
        for (index, expr) in list.iter().enumerate() {
            if index + 1 == list.len() && expr.is_multiple() {
                self.push_multiple(expr, Count::OPEN)?;
                return Ok(Count::OPEN);
            }
            self.push(expr)?;
        }
        Ok(Count::exactly(self.free - first))
    }

    /// Evaluates a list into the next `wanted` registers, cut short or padded with nil, and gives
    /// the first.
    pub fn push_adjusted(&mut self, list: &[Expr], wanted: usize) -> Compiled<Register> {
        let first = self.allocate_many(wanted)?;
        self.free = first;
        for (index, expr) in list.iter().enumerate() {
            if index + 1 == list.len() && expr.is_multiple() {
                self.push_multiple(expr, Count::exactly(wanted.saturating_sub(index) as u8))?;
            } else {
                self.push(expr)?;
            }
        }
        let end = first + wanted as u8;
        if self.free < end {
            self.emit(Instruction::LoadNil { first: self.free, count: end - self.free });
        }
        self.free = end;
        Ok(first)
    }

    pub fn apply_suffixes(
        &mut self,
        primary: &Expr,
        suffixes: &[Suffix],
        last_results: Results,
    ) -> Compiled<Operand> {
        let to = self.free;
        let mut value = self.operand(primary)?;
        for (index, suffix) in suffixes.iter().enumerate() {
            let is_last = index + 1 == suffixes.len();
            let results = if is_last { last_results } else { Results::Keep(Count::exactly(1)) };
            value = match &suffix.kind {
                SuffixKind::Index(key) => self.index(to, value, key, suffix)?,
                SuffixKind::Method(name) => self.method(to, value, name, suffix)?,
                SuffixKind::Call(arguments) => self.call(value, arguments, results, suffix)?,
            };
        }
        Ok(value)
    }

    fn index(
        &mut self,
        to: Register,
        object: Operand,
        key: &Expr,
        suffix: &Suffix,
    ) -> Compiled<Operand> {
        let key_operand = self.operand(key)?;
        self.at(suffix.span, suffix.line);
        let input = self.input(object)?;
        let object = input.register;
        let instruction = match key_operand.as_constant().and_then(Value::as_string) {
            Some(key) => Instruction::GetField { to, object, key, hint: SlotHint::default() },
            None => Instruction::GetIndex { to, object, key: self.input(key_operand)?.register },
        };
        self.emit_reading(instruction, [input]);
        let result = Operand::temporary(self.result_in(to)?);
        Ok(match &key.kind {
            ExprKind::String(name) => result.named("field", name.clone()),
            _ => result.named("field", Origin::UNKNOWN_NAME.into()),
        })
    }

    /// Leaves the method in `to`, and `self` after it as the coming call's first argument.
    fn method(
        &mut self,
        to: Register,
        object: Operand,
        name: &Text,
        suffix: &Suffix,
    ) -> Compiled<Operand> {
        self.at(suffix.span, suffix.line);
        let input = self.input(object)?;
        let (object, key) = (input.register, self.string(name));
        let instruction = Instruction::GetMethod { to, object, key, hint: SlotHint::default() };
        self.emit_reading(instruction, [input]);
        self.free = to;
        Ok(Operand::temporary(self.allocate_many(2)?).named("method", name.clone()))
    }

    fn call(
        &mut self,
        callee: Operand,
        arguments: &[Expr],
        results: Results,
        suffix: &Suffix,
    ) -> Compiled<Operand> {
        let callee @ Input { register: function, .. } = self.push_operand(callee)?;
        let arguments = self.push_list(arguments, function + 1)?;
        self.at(suffix.span, suffix.line);
        let instruction = match results {
            Results::Keep(results) => Instruction::Call { function, arguments, results },
            Results::Return => Instruction::TailCall { function, arguments },
        };
        self.emit_reading(instruction, [callee]);
        Ok(Operand::temporary(self.result_in(function)?))
    }
}

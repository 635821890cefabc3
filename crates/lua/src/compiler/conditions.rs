//! Expressions, compiled for their truth alone: as jumps, with no boolean in between.

use super::Compiled;
use super::emitter::Emitter;
use super::expressions::Operand;
use crate::code::{Instruction, Register, Target};
use crate::source::Span;
use crate::syntax::ast::{BinaryOp, Comparison, Expr, ExprKind, Operation, UnaryOp};

impl Emitter<'_> {
    /// Emits jumps that are taken if the truth of `expr` is `when`. Otherwise control falls through.
    pub fn jumps_if(&mut self, expr: &Expr, when: bool) -> Compiled<Vec<Target>> {
        match &expr.kind {
            ExprKind::Parenthesized(inner) => self.jumps_if(inner, when),
            ExprKind::Unary(UnaryOp::Not, inner) => self.jumps_if(inner, !when),
            ExprKind::Binary(first, operations) => self.logical_jumps(first, operations, when),
            _ => self.test(expr, &[], when),
        }
    }

    /// `and` and `or` bind loosest, so they end the list, and part it into terms.
    fn logical_jumps(
        &mut self,
        first: &Expr,
        operations: &[Operation],
        when: bool,
    ) -> Compiled<Vec<Target>> {
        let is_logical =
            |operation: &Operation| matches!(operation.op, BinaryOp::And | BinaryOp::Or);
        let (head, links) = operations.split_at(operations.partition_point(|op| !is_logical(op)));
        // The jumps taken when the terms so far are known to be false, and true.
        let mut known = [Vec::new(), Vec::new()];
        for term in 0..=links.len() {
            let settles = links.get(term).map_or(when, |link| link.op == BinaryOp::Or);
            let jumps = match term.checked_sub(1) {
                Some(link) => self.jumps_if(&links[link].right, settles)?,
                None if head.is_empty() => self.jumps_if(first, settles)?,
                None => self.test(first, head, settles)?,
            };
            known[usize::from(settles)].extend(jumps);
            self.land_here(std::mem::take(&mut known[usize::from(!settles)]));
        }
        Ok(std::mem::take(&mut known[usize::from(when)]))
    }

    /// Tests a term that has no `and` or `or` at its top.
    fn test(
        &mut self,
        first: &Expr,
        operations: &[Operation],
        when: bool,
    ) -> Compiled<Vec<Target>> {
        let first_free = self.free;
        let jump = if let [before @ .., last] = operations
            && let BinaryOp::Comparison(op) = last.op
        {
            let left = self.operations(first, before)?;
            Some(self.compare(op, left, last, first.span.to(last.right.span), when)?)
        } else {
            let operand = self.operations(first, operations)?;
            match operand.as_constant() {
                Some(constant) => (constant.is_truthy() == when).then(|| self.jump()),
                None => {
                    let value = self.input(operand)?.register;
                    Some(self.emit(Instruction::JumpIfTruthy { value, when, target: 0 }))
                }
            }
        };
        self.free = first_free;
        Ok(jump.into_iter().collect())
    }

    /// Emits a jump that is taken if the comparison's answer is `when`.
    pub fn compare(
        &mut self,
        op: Comparison,
        left: Operand,
        operation: &Operation,
        span: Span,
        when: bool,
    ) -> Compiled<Target> {
        use {Comparison::*, Instruction::*};
        let right = self.operand(&operation.right)?;
        self.at(span, operation.line);
        let left = self.input(left)?.register;
        let (when, target) = (when != (op == NotEqual), 0);
        let or_equal = matches!(op, LessEqual | GreaterEqual);
        let instruction = match (op, right.as_constant(), right.as_number()) {
            (Equal | NotEqual, Some(right), _) => JumpIfConstant { left, right, when, target },
            (Less | LessEqual, _, Some(right)) => {
                JumpIfBelow { left, right, or_equal, when, target }
            }
            (_, _, Some(right)) => JumpIfAbove { left, right, or_equal, when, target },
            _ => {
                let right = self.input(right)?.register;
                match op {
                    Equal | NotEqual => JumpIfEqual { left, right, when, target },
                    Less => JumpIfLess { left, right, when, target },
                    LessEqual => JumpIfLessEqual { left, right, when, target },
                    Greater => JumpIfLess { left: right, right: left, when, target },
                    GreaterEqual => JumpIfLessEqual { left: right, right: left, when, target },
                }
            }
        };
        Ok(self.emit_reading(instruction, []))
    }

    /// Turns a jump into the boolean that says whether it was taken.
    pub fn boolean_from(&mut self, if_true: Target, to: Register) -> Compiled<Operand> {
        self.emit(Instruction::Load { to, value: false.into() });
        let done = self.jump();
        self.land_here([if_true]);
        self.emit(Instruction::Load { to, value: true.into() });
        self.land_here([done]);
        Ok(Operand::temporary(self.result_in(to)?))
    }
}

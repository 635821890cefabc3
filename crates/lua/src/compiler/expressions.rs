//! Expressions, compiled for their values.

use super::Compiled;
use super::emitter::{Emitter, Input};
use crate::code::{Count, Instruction, Origin, Register, SlotHint};
use crate::source::{Span, Text};
use crate::syntax::ast::{Arithmetic, BinaryOp, Expr, ExprKind, Operation, UnaryOp, Variable};
use crate::value::Value;

/// Where an expression's value is.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Constant(Value),
    Local(Register),
    /// A captured local. Like any local it is read only by the operation that uses it, so that
    /// `x + change_x()` sees the new `x`, as in real Lua.
    Cell(Register),
    Temporary(Register),
}

#[derive(Clone)]
pub(super) struct Operand {
    pub place: Place,
    pub origin: Option<Origin>,
}

impl Operand {
    fn constant(value: impl Into<Value>) -> Operand {
        Operand { place: Place::Constant(value.into()), origin: None }
    }

    pub fn temporary(register: Register) -> Operand {
        Operand { place: Place::Temporary(register), origin: None }
    }

    pub fn named(self, kind: &'static str, name: Text) -> Operand {
        Operand { origin: Some(Origin { kind, name }), ..self }
    }

    pub fn as_constant(&self) -> Option<Value> {
        match self.place {
            Place::Constant(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<f64> {
        self.as_constant()?.as_number()
    }
}

impl Emitter<'_> {
    pub fn operand(&mut self, expr: &Expr) -> Compiled<Operand> {
        self.at(expr.span, expr.line);
        Ok(match &expr.kind {
            ExprKind::Nil => Operand::constant(Value::NIL),
            ExprKind::Boolean(boolean) => Operand::constant(*boolean),
            ExprKind::Number(number) => Operand::constant(*number),
            ExprKind::String(text) => Operand::constant(self.string(text)),
            ExprKind::Vararg => Operand::temporary(self.push_multiple(expr, Count::exactly(1))?),
            ExprKind::Function(function) => {
                let (proto, to) = (self.inner_function(function)?, self.allocate()?);
                self.emit(Instruction::Closure { to, proto });
                Operand::temporary(to)
            }
            ExprKind::Table { fields, first_line } => {
                self.at(expr.span, *first_line);
                self.table(fields)?
            }
            ExprKind::Variable(variable) => self.variable(variable)?,
            ExprKind::Parenthesized(inner) => self.operand(inner)?,
            ExprKind::Unary(op, inner) => self.unary(*op, inner, expr)?,
            ExprKind::Binary(first, operations) => self.operations(first, operations)?,
            ExprKind::Suffixed(primary, suffixes) => self.suffixed(primary, suffixes)?,
        })
    }

    /// Puts an operand in some register, its own if it has one.
    pub fn input(&mut self, operand: Operand) -> Compiled<Input> {
        match operand.place {
            Place::Local(register) => Ok(Input { register, origin: operand.origin }),
            _ => self.push_operand(operand),
        }
    }

    /// Puts an operand in a temporary: its own, or else the next free one.
    pub fn push_operand(&mut self, operand: Operand) -> Compiled<Input> {
        let register = match operand.place {
            Place::Temporary(register) => register,
            place => {
                let register = self.allocate()?;
                self.copy(place, register);
                register
            }
        };
        Ok(Input { register, origin: operand.origin })
    }

    pub fn copy(&mut self, place: Place, to: Register) {
        self.emit(match place {
            Place::Constant(value) => Instruction::Load { to, value },
            Place::Cell(cell) => Instruction::GetCell { to, cell },
            Place::Local(from) | Place::Temporary(from) => Instruction::Move { to, from },
        });
    }

    /// Evaluates an expression into some register.
    pub fn evaluate(&mut self, expr: &Expr) -> Compiled<Input> {
        let operand = self.operand(expr)?;
        self.input(operand)
    }

    /// Evaluates an expression into the next free register.
    pub fn push(&mut self, expr: &Expr) -> Compiled<Input> {
        let operand = self.operand(expr)?;
        self.push_operand(operand)
    }

    fn variable(&mut self, variable: &Variable) -> Compiled<Operand> {
        Ok(match variable {
            Variable::Local(id) => {
                let (local, home) = (&self.function.locals[*id], self.homes[*id]);
                let place = if local.is_captured { Place::Cell(home) } else { Place::Local(home) };
                Operand { place, origin: None }.named("local", local.name.clone())
            }
            &Variable::Upvalue(index) => {
                let to = self.allocate()?;
                self.emit(Instruction::GetUpvalue { to, index });
                let name = self.function.upvalues[usize::from(index)].name.clone();
                Operand::temporary(to).named("upvalue", name)
            }
            Variable::Global(name) => {
                let (to, key) = (self.allocate()?, self.string(name));
                self.emit_reading(
                    Instruction::GetGlobal { to, key, hint: SlotHint::default() },
                    [],
                );
                Operand::temporary(to).named("global", name.clone())
            }
        })
    }

    fn unary(&mut self, op: UnaryOp, inner: &Expr, whole: &Expr) -> Compiled<Operand> {
        let first_free = self.free;
        let operand = self.operand(inner)?;
        if let (UnaryOp::Negate, Some(number)) = (op, operand.as_number()) {
            return Ok(Operand::constant(-number));
        }
        self.at(whole.span, whole.line);
        let input = self.input(operand)?;
        let (to, from) = (self.result_in(first_free)?, input.register);
        let instruction = match op {
            UnaryOp::Negate => Instruction::Negate { to, from },
            UnaryOp::Not => Instruction::Not { to, from },
            UnaryOp::Length => Instruction::Length { to, from },
        };
        self.emit_reading(instruction, [input]);
        Ok(Operand::temporary(to))
    }

    /// Applies `operations` to `first`, from left to right.
    pub fn operations(&mut self, first: &Expr, operations: &[Operation]) -> Compiled<Operand> {
        let to = self.free;
        let mut left = self.operand(first)?;
        for operation in operations {
            let span = first.span.to(operation.right.span);
            left = match operation.op {
                BinaryOp::Arithmetic(op) => self.arithmetic(to, op, left, operation, span)?,
                BinaryOp::Comparison(op) => {
                    let if_true = self.compare(op, left, operation, span, true)?;
                    self.boolean_from(if_true, to)?
                }
                BinaryOp::Concat => self.concatenation(left, operation, span)?,
                BinaryOp::And => self.short_circuit(left, false, &operation.right)?,
                BinaryOp::Or => self.short_circuit(left, true, &operation.right)?,
            };
        }
        Ok(left)
    }

    fn arithmetic(
        &mut self,
        to: Register,
        op: Arithmetic,
        left: Operand,
        operation: &Operation,
        span: Span,
    ) -> Compiled<Operand> {
        let right = self.operand(&operation.right)?;
        if let (Some(left), Some(right)) = (left.as_number(), right.as_number()) {
            return Ok(Operand::constant(op.apply(left, right)));
        }
        self.at(span, operation.line);
        let left = self.input(left)?;
        if let Some(number) = right.as_number() {
            self.emit_reading(arithmetic_with_number(op, to, left.register, number), [left]);
        } else {
            let right = self.input(right)?;
            self.emit_reading(arithmetic(op, to, left.register, right.register), [left, right]);
        }
        Ok(Operand::temporary(self.result_in(to)?))
    }

    /// `a .. b .. c` nests to the right, but is joined by one instruction.
    fn concatenation(
        &mut self,
        left: Operand,
        operation: &Operation,
        span: Span,
    ) -> Compiled<Operand> {
        let mut pieces = vec![self.push_operand(left)?];
        let mut rest = &operation.right;
        while let ExprKind::Binary(first, operations) = &rest.kind
            && let [before @ .., Operation { op: BinaryOp::Concat, right, .. }] = &operations[..]
        {
            let piece = self.operations(first, before)?;
            pieces.push(self.push_operand(piece)?);
            rest = right;
        }
        pieces.push(self.push(rest)?);
        let (first, last) = (pieces[0].register, self.free - 1);
        self.at(span, operation.line);
        self.emit_reading(Instruction::Concat { to: first, first, last }, pieces);
        Ok(Operand::temporary(self.result_in(first)?))
    }

    /// `and` and `or`: the left value stands if its truth is `settles`.
    fn short_circuit(&mut self, left: Operand, settles: bool, right: &Expr) -> Compiled<Operand> {
        let value = self.push_operand(left)?.register;
        let skip = self.emit(Instruction::JumpIfTruthy { value, when: settles, target: 0 });
        self.free = value;
        let origin = self.push(right)?.origin;
        self.land_here([skip]);
        // LuaJIT blames the right operand, whichever gave the value.
        let origin = origin.filter(|_| self.heap.features().luajit_messages);
        Ok(Operand { origin, ..Operand::temporary(value) })
    }
}

fn arithmetic(op: Arithmetic, to: Register, left: Register, right: Register) -> Instruction {
    match op {
        Arithmetic::Add => Instruction::Add { to, left, right },
        Arithmetic::Sub => Instruction::Sub { to, left, right },
        Arithmetic::Mul => Instruction::Mul { to, left, right },
        Arithmetic::Div => Instruction::Div { to, left, right },
        Arithmetic::Mod => Instruction::Mod { to, left, right },
        Arithmetic::Pow => Instruction::Pow { to, left, right },
    }
}

fn arithmetic_with_number(op: Arithmetic, to: Register, left: Register, right: f64) -> Instruction {
    match op {
        Arithmetic::Add => Instruction::AddNumber { to, left, right },
        Arithmetic::Sub => Instruction::SubNumber { to, left, right },
        Arithmetic::Mul => Instruction::MulNumber { to, left, right },
        Arithmetic::Div => Instruction::DivNumber { to, left, right },
        Arithmetic::Mod => Instruction::ModNumber { to, left, right },
        Arithmetic::Pow => Instruction::PowNumber { to, left, right },
    }
}

//! Statements.

use super::Compiled;
use super::calls::Results;
use super::emitter::{Emitter, Input};
use super::expressions::{Operand, Place};
use crate::code::{Count, Instruction, Origin, Register, SlotHint, Target};
use crate::source::Span;
use crate::syntax::ast::{
    Block, Branch, Expr, ExprKind, For, LocalId, Statement, StatementKind, Suffix, SuffixKind,
    Variable,
};
use crate::value::Value;

/// The left side of an assignment, evaluated as far as it can be before the right.
enum Destination<'a> {
    Variable(&'a Variable),
    Index { object: Operand, key: Operand },
}

impl Emitter<'_> {
    pub fn statements(&mut self, block: &Block) -> Compiled<()> {
        block.iter().try_for_each(|statement| self.statement(statement))
    }

    fn block(&mut self, block: &Block) -> Compiled<()> {
        let first_free = self.free;
        self.statements(block)?;
        self.close_scope(first_free);
        Ok(())
    }

    fn statement(&mut self, statement: &Statement) -> Compiled<()> {
        if !matches!(statement.kind, StatementKind::Do(_) | StatementKind::Label) {
            self.begin_statement(statement.span);
            self.at(statement.span, statement.line);
        }
        match &statement.kind {
            StatementKind::Local { locals, values } => {
                let first = self.push_adjusted(values, locals.len())?;
                self.begin_locals(locals, first);
            }
            StatementKind::LocalFunction { local, function } => {
                self.local_function(*local, function)?;
            }
            StatementKind::Assign { targets, values } => {
                self.assign(targets, values, statement.line)?
            }
            StatementKind::Call(call) => drop(self.push_multiple(call, Count::exactly(0))?),
            StatementKind::Do(body) => self.block(body)?,
            StatementKind::While { condition, body } => self.while_loop(condition, body)?,
            StatementKind::Repeat { body, condition } => {
                self.repeat_loop(body, condition, statement.span)?;
            }
            StatementKind::If { branches, otherwise } => self.branches(branches, otherwise)?,
            StatementKind::NumericFor(parts) => self.for_loop(parts, statement, true)?,
            StatementKind::GenericFor(parts) => self.for_loop(parts, statement, false)?,
            StatementKind::Return(values) => self.return_values(values, statement)?,
            StatementKind::Break => {
                let jump = self.jump();
                if let Some(breaks) = self.breaks.last_mut() {
                    breaks.push(jump);
                }
            }
            StatementKind::Goto(goto) => {
                let jump = self.jump();
                self.gotos.push((jump, self.function.goto_labels[*goto]));
            }
            StatementKind::Label => {
                let landing = self.landing();
                self.labels.push(landing);
            }
        }
        Ok(())
    }

    /// The local is in scope inside its own function, so its cell must exist first.
    fn local_function(&mut self, local: LocalId, function: &Expr) -> Compiled<()> {
        if !self.function.locals[local].is_captured {
            let register = self.push(function)?.register;
            self.begin_locals(&[local], register);
            return Ok(());
        }
        let cell = self.push_adjusted(&[], 1)?;
        self.begin_locals(&[local], cell);
        let from = self.push(function)?.register;
        self.emit(Instruction::SetCell { cell, from });
        self.free = from;
        Ok(())
    }

    fn assign(&mut self, targets: &[Expr], values: &[Expr], line: u32) -> Compiled<()> {
        let first_free = self.free;
        let destinations = targets.iter().map(|target| self.destination(target, targets));
        let destinations = destinations.collect::<Compiled<Vec<_>>>()?;
        let values: Vec<Place> = match (targets, values) {
            ([_], [value]) => vec![self.operand(value)?.place],
            _ => {
                (self.push_adjusted(values, targets.len())?..self.free).map(Place::Local).collect()
            }
        };
        // Lua stores from right to left.
        for ((destination, value), target) in
            destinations.into_iter().zip(values).zip(targets).rev()
        {
            self.at(target.span, line);
            let free = self.free;
            self.store(destination, value)?;
            self.free = free;
        }
        self.free = first_free;
        Ok(())
    }

    fn destination<'e>(&mut self, target: &'e Expr, all: &[Expr]) -> Compiled<Destination<'e>> {
        match &target.kind {
            ExprKind::Variable(variable) => Ok(Destination::Variable(variable)),
            ExprKind::Suffixed(primary, suffixes) => {
                let [before @ .., Suffix { kind: SuffixKind::Index(key), .. }] = &suffixes[..]
                else {
                    unreachable!("the parser accepts no call as a target")
                };
                let object = self.suffixed(primary, before)?;
                let object = self.shielded(object, all)?;
                let key = self.operand(key)?;
                Ok(Destination::Index { object, key: self.shielded(key, all)? })
            }
            _ => unreachable!("the parser accepts only variables and indexing as targets"),
        }
    }

    /// In `t[i], i = …` the key is the old `i`, so a local that is also a target is copied.
    fn shielded(&mut self, operand: Operand, targets: &[Expr]) -> Compiled<Operand> {
        let (Place::Local(home) | Place::Cell(home)) = operand.place else {
            return Ok(operand);
        };
        let is_target = |target: &Expr| matches!(target.kind, ExprKind::Variable(Variable::Local(id)) if self.homes[id] == home);
        if !targets.iter().any(is_target) {
            return Ok(operand);
        }
        let copy = self.push_operand(operand)?;
        Ok(Operand { place: Place::Temporary(copy.register), origin: copy.origin })
    }

    fn store(&mut self, destination: Destination, value: Place) -> Compiled<()> {
        if let Destination::Variable(&Variable::Local(id)) = destination
            && !self.function.locals[id].is_captured
        {
            match value {
                Place::Temporary(result) => self.move_result(result, self.homes[id]),
                _ => self.copy(value, self.homes[id]),
            }
            return Ok(());
        }
        let from = self.input(Operand { place: value, origin: None })?.register;
        let hint = SlotHint::default();
        let (instruction, object) = match destination {
            Destination::Variable(&Variable::Local(id)) => {
                (Instruction::SetCell { cell: self.homes[id], from }, None)
            }
            Destination::Variable(&Variable::Upvalue(index)) => {
                (Instruction::SetUpvalue { index, from }, None)
            }
            Destination::Variable(Variable::Global(name)) => {
                (Instruction::SetGlobal { key: self.string(name), from, hint }, None)
            }
            Destination::Index { object, key } => {
                let input = self.input(object)?;
                let object = input.register;
                let instruction = match key.as_constant().and_then(Value::as_string) {
                    Some(key) => Instruction::SetField { object, key, from, hint },
                    None => Instruction::SetIndex { object, key: self.input(key)?.register, from },
                };
                (instruction, Some(input))
            }
        };
        self.emit_reading(instruction, object);
        Ok(())
    }

    fn branches(&mut self, branches: &[Branch], otherwise: &Block) -> Compiled<()> {
        let mut exits = Vec::new();
        for (index, branch) in branches.iter().enumerate() {
            self.begin_statement(branch.heading);
            let skips = self.jumps_if(&branch.condition, false)?;
            self.block(&branch.body)?;
            if index + 1 < branches.len() || !otherwise.is_empty() {
                exits.push(self.jump());
            }
            self.land_here(skips);
        }
        self.block(otherwise)?;
        self.land_here(exits);
        Ok(())
    }

    /// Compiles a loop. `emit_loop` gives the jumps that leave it, and the `break`s join them.
    /// The loop's locals, from the register `first` on, end with it.
    fn breakable(
        &mut self,
        first: Register,
        emit_loop: impl FnOnce(&mut Self) -> Compiled<Vec<Target>>,
    ) -> Compiled<()> {
        self.breaks.push(Vec::new());
        let exits = emit_loop(self)?;
        let breaks = self.breaks.pop().unwrap_or_default();
        self.close_scope(first);
        self.land_here(exits.into_iter().chain(breaks));
        Ok(())
    }

    fn while_loop(&mut self, condition: &Expr, body: &Block) -> Compiled<()> {
        self.breakable(self.free, |emitter| {
            let target = emitter.landing();
            let exits = emitter.jumps_if(condition, false)?;
            emitter.block(body)?;
            emitter.emit(Instruction::Jump { target });
            Ok(exits)
        })
    }

    fn repeat_loop(&mut self, body: &Block, condition: &Expr, until: Span) -> Compiled<()> {
        self.breakable(self.free, |emitter| {
            let start = emitter.landing();
            emitter.statements(body)?;
            emitter.begin_statement(until);
            for jump in emitter.jumps_if(condition, false)? {
                emitter.aim(jump, start);
            }
            Ok(Vec::new())
        })
    }

    /// Both kinds of `for` begin with a jump to their test, which stands after the body.
    fn for_loop(&mut self, parts: &For, statement: &Statement, is_numeric: bool) -> Compiled<()> {
        let state = self.free;
        if is_numeric {
            parts.values.iter().try_for_each(|value| self.push(value).map(drop))?;
        } else {
            self.push_adjusted(&parts.values, 3)?;
        }
        // Room to call the iterator.
        self.free = self.allocate_many(3)?;

        self.breakable(state, |emitter| {
            emitter.begin_locals(&parts.state, state);
            emitter.at(statement.span, statement.line);
            let to_test = match is_numeric {
                true => emitter.emit(Instruction::ForPrepare { state, target: 0 }),
                false => emitter.jump(),
            };
            let target = emitter.landing();
            let first_variable = emitter.allocate_many(parts.variables.len())?;
            emitter.at(statement.span, parts.turn_line);
            emitter.begin_locals(&parts.variables, first_variable);
            emitter.statements(&parts.body)?;
            emitter.close_scope(first_variable);

            emitter.land_here([to_test]);
            emitter.begin_statement(statement.span);
            emitter.at(statement.span, parts.turn_line);
            if is_numeric {
                emitter.emit(Instruction::ForLoop { state, target });
            } else {
                let name = emitter.function.locals[parts.state[0]].name.clone();
                let generator =
                    Input { register: state, origin: Some(Origin { kind: "local", name }) };
                let results = parts.variables.len() as u8;
                emitter.emit_reading(Instruction::IteratorCall { state, results }, [generator]);
                emitter.emit(Instruction::IteratorLoop { state, target });
            }
            Ok(Vec::new())
        })
    }

    fn return_values(&mut self, values: &[Expr], statement: &Statement) -> Compiled<()> {
        let first_free = self.free;
        let (first, count) = match values {
            [call @ Expr { kind: ExprKind::Suffixed(primary, suffixes), .. }] if call.is_call() => {
                self.apply_suffixes(primary, suffixes, Results::Return)?;
                (first_free, Count::OPEN)
            }
            [value] if !value.is_multiple() => (self.evaluate(value)?.register, Count::exactly(1)),
            _ => (first_free, self.push_list(values, first_free)?),
        };
        self.at(statement.span, statement.line);
        self.emit_reading(Instruction::Return { first, count }, []);
        self.free = first_free;
        Ok(())
    }
}

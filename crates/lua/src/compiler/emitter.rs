//! The function being compiled: its code so far, its registers and its jumps.

use std::rc::Rc;

use super::Compiled;
use super::probes::{self, Extras};
use crate::code::{
    Capture, Count, Instruction, LocalInfo, Origin, Proto, ProtoRef, Register, Site, Target,
};
use crate::heap::{Heap, Protos};
use crate::limits::MAX_REGISTERS;
use crate::source::{Chunk, Location, Owner, Span, SyntaxError};
use crate::syntax::ast::{Function, LocalId, Variable};
use crate::syntax::parse;
use crate::value::StrRef;

/// Compiles a chunk. Its strings go into `heap`, and its functions into `protos`.
pub fn compile(chunk: Rc<Chunk>, heap: &mut Heap, protos: &mut Protos) -> Compiled<ProtoRef> {
    let function = parse(&chunk, heap.flavor)?;
    let unit = Unit {
        texts: [heap.intern(&chunk.name), heap.intern(&chunk.source)],
        probes_writes: probes::wants_writes(&chunk),
        chunk,
    };
    Emitter::new(&function, &unit, Vec::new(), heap, protos).finish()
}

/// What the functions of one chunk have in common.
struct Unit {
    chunk: Rc<Chunk>,
    /// The chunk's name and source, which any one function keeps alive. As strings, they count
    /// towards the heap, and only once.
    texts: [StrRef; 2],
    probes_writes: bool,
}

/// A register that an instruction reads, with the name for error messages about it.
pub(super) struct Input {
    pub register: Register,
    pub origin: Option<Origin>,
}

pub(super) struct Emitter<'a> {
    pub function: &'a Function,
    pub heap: &'a mut Heap,
    protos: &'a mut Protos,
    proto: Proto,
    unit: &'a Unit,
    /// The site that the next instruction gets.
    site: Site,
    /// The first register not in use.
    pub free: Register,
    /// The register of each local, by its id.
    pub homes: Vec<Register>,
    /// The locals in scope, as indices into `proto.locals`.
    in_scope: Vec<usize>,
    /// The latest instruction on which a jump lands.
    last_landing: Target,
    /// The `break`s of each enclosing loop.
    pub breaks: Vec<Vec<Target>>,
    /// Where each label stands, and each `goto` with its label.
    pub labels: Vec<Target>,
    pub gotos: Vec<(Target, usize)>,
    /// The globals whose writes have probes, in this function and in those around it.
    probed_writes: Vec<StrRef>,
    outer_probed_writes: Vec<StrRef>,
}

impl<'a> Emitter<'a> {
    fn new(
        function: &'a Function,
        unit: &'a Unit,
        captures: Vec<Capture>,
        heap: &'a mut Heap,
        protos: &'a mut Protos,
    ) -> Self {
        let proto = Proto {
            parameters: function.parameters as u8,
            is_vararg: function.is_vararg,
            captures,
            chunk: unit.chunk.clone(),
            strings: unit.texts.into(),
            first_line: function.first_line,
            last_line: function.last_line,
            heading: function.heading,
            name: function.name,
            upvalue_names: function.upvalues.iter().map(|up| up.name.clone()).collect(),
            ..Proto::default()
        };
        Emitter {
            function,
            heap,
            protos,
            proto,
            unit,
            site: Site::default(),
            free: 0,
            homes: vec![0; function.locals.len()],
            in_scope: Vec::new(),
            last_landing: 0,
            breaks: Vec::new(),
            labels: Vec::new(),
            gotos: Vec::new(),
            probed_writes: Vec::new(),
            outer_probed_writes: Vec::new(),
        }
    }

    fn finish(mut self) -> Compiled<ProtoRef> {
        let function = self.function;
        self.prologue()?;
        self.statements(&function.body)?;
        self.at(function.end, function.end_line);
        self.emit_reading(Instruction::Return { first: 0, count: Count::exactly(0) }, []);
        self.close_scope(0);
        for (goto, label) in std::mem::take(&mut self.gotos) {
            self.aim(goto, self.labels[label]);
        }
        Ok(self.protos.add(self.proto, self.heap))
    }

    fn prologue(&mut self) -> Compiled<()> {
        let function = self.function;
        // Real Lua has no code here, so a line hook must not hear of the heading's line.
        let line = function.body.first().map_or(function.end_line, |first| first.line);
        self.at(function.end, line);
        let parameters: Vec<_> = (0..function.parameters).chain(function.arg).collect();
        let first = self.allocate_many(parameters.len())?;
        if function.arg.is_some() {
            let to = self.free - 1;
            self.emit(match function.uses_varargs {
                true => Instruction::LoadNil { first: to, count: 1 },
                false => Instruction::ArgTable { to },
            });
        }
        self.begin_locals(&parameters, first);
        Ok(())
    }

    /// Compiles a function that stands inside this one.
    pub fn inner_function(&mut self, function: &Function) -> Compiled<ProtoRef> {
        let captures = function.upvalues.iter().filter_map(|upvalue| match upvalue.outer {
            Variable::Local(local) => Some(Capture::Register(self.homes[local])),
            Variable::Upvalue(index) => Some(Capture::Upvalue(index)),
            Variable::Global(_) => None,
        });
        let captures = captures.collect();
        let outer_probed_writes = [&*self.outer_probed_writes, &self.probed_writes].concat();
        let inner = Emitter::new(function, self.unit, captures, self.heap, self.protos);
        let proto = Emitter { outer_probed_writes, ..inner }.finish()?;
        self.proto.children.push(proto);
        Ok(proto)
    }

    pub fn string(&mut self, text: &[u8]) -> StrRef {
        let string = self.heap.intern(text);
        self.proto.strings.push(string);
        string
    }

    /// Says where the next instructions come from.
    pub fn at(&mut self, span: Span, line: u32) {
        self.site = Site { span, line, ..self.site };
    }

    /// Marks the next instruction as the start of a statement, where stepping stops.
    pub fn begin_statement(&mut self, span: Span) {
        self.site.statement = Some(span);
    }

    pub fn emit(&mut self, instruction: Instruction) -> Target {
        self.proto.code.push(instruction);
        self.proto.sites.push(self.site);
        self.site.statement = None;
        self.next_pc() - 1
    }

    pub fn replace(&mut self, at: Target, instruction: Instruction) {
        self.proto.code[at as usize] = instruction;
    }

    /// Emits a probe for the coming instruction, if it deserves one and someone is watching.
    fn probe(&mut self, coming: &Instruction, origin: Option<&Origin>) {
        if self.unit.chunk.owner != Owner::Project {
            return;
        }
        let extras = Extras {
            equality: self.protos.probes.watches_equality,
            writes: self.unit.probes_writes,
            global: self.may_share_global(coming),
        };
        let looks = probes::looks_at(coming, origin, self.site.span, &self.proto, extras);
        if let Some(id) = looks.and_then(|looks| self.protos.probes.add(looks)) {
            let is_open = coming.takes_open_list();
            self.emit(Instruction::Probe { id, is_open });
        }
    }

    /// Whether an instruction writes a global that a closure made after it may read, in code that
    /// may run again, or is that closure's read.
    fn may_share_global(&mut self, instruction: &Instruction) -> bool {
        const MAX_GLOBALS: usize = 64;
        match *instruction {
            Instruction::GetGlobal { key, .. } => self.outer_probed_writes.contains(&key),
            Instruction::SetGlobal { key, .. } => {
                let may_repeat = !self.proto.is_top_level() || !self.breaks.is_empty();
                let is_probed = may_repeat
                    && self.probed_writes.len() < MAX_GLOBALS
                    && probes::precedes_a_function(
                        &self.unit.chunk,
                        self.site.span,
                        self.function.end,
                    );
                self.probed_writes.extend(is_probed.then_some(key));
                is_probed
            }
            _ => false,
        }
    }

    /// Emits an instruction that may have to name one of its `inputs` in an error.
    pub fn emit_reading(
        &mut self,
        instruction: Instruction,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Target {
        let mut inputs = inputs.into_iter().peekable();
        self.probe(&instruction, inputs.peek().and_then(|it| it.origin.as_ref()));
        let pc = self.emit(instruction);
        let named = inputs.filter_map(|input| Some((pc, input.register, input.origin?)));
        self.proto.origins.extend(named);
        pc
    }

    fn next_pc(&self) -> Target {
        self.proto.code.len() as Target
    }

    /// The next instruction, as a place for jumps to land.
    pub fn landing(&mut self) -> Target {
        self.last_landing = self.next_pc();
        self.last_landing
    }

    /// Emits a jump that `aim` or `land_here` will give its target.
    pub fn jump(&mut self) -> Target {
        self.emit(Instruction::Jump { target: 0 })
    }

    pub fn aim(&mut self, jump: Target, landing: Target) {
        use Instruction::*;
        if let Jump { target }
        | JumpIfTruthy { target, .. }
        | JumpIfEqual { target, .. }
        | JumpIfLess { target, .. }
        | JumpIfLessEqual { target, .. }
        | JumpIfConstant { target, .. }
        | JumpIfBelow { target, .. }
        | JumpIfAbove { target, .. }
        | ForPrepare { target, .. } = &mut self.proto.code[jump as usize]
        {
            *target = landing;
        }
    }

    pub fn land_here(&mut self, jumps: impl IntoIterator<Item = Target>) {
        for jump in jumps {
            let landing = self.landing();
            self.aim(jump, landing);
        }
    }

    /// Moves a temporary that was just computed into `local`, if possible by having the last
    /// instruction write there in the first place.
    pub fn move_result(&mut self, temporary: Register, local: Register) {
        use Instruction::*;
        let is_only_way_here = self.last_landing < self.next_pc();
        match self.proto.code.last_mut().filter(|_| is_only_way_here) {
            #[rustfmt::skip]
            Some(
                Move { to, .. } | Load { to, .. } | GetCell { to, .. } | GetUpvalue { to, .. }
                | GetGlobal { to, .. } | GetField { to, .. } | GetIndex { to, .. }
                | Add { to, .. } | Sub { to, .. } | Mul { to, .. } | Div { to, .. }
                | Mod { to, .. } | Pow { to, .. } | AddNumber { to, .. } | SubNumber { to, .. }
                | MulNumber { to, .. } | DivNumber { to, .. } | ModNumber { to, .. }
                | PowNumber { to, .. } | Negate { to, .. } | Not { to, .. } | Length { to, .. }
                | Concat { to, .. } | Closure { to, .. } | NewTable { to, .. },
            ) if *to == temporary => *to = local,
            _ => drop(self.emit(Move { to: local, from: temporary })),
        }
    }

    pub fn allocate(&mut self) -> Compiled<Register> {
        self.allocate_many(1)
    }

    /// Takes `count` registers in a row, and gives the first.
    pub fn allocate_many(&mut self, count: usize) -> Compiled<Register> {
        let first = self.free;
        if usize::from(first) + count >= MAX_REGISTERS {
            let Site { span, line, .. } = self.site;
            let location = Location { chunk: self.proto.chunk.clone(), span, line };
            let problem = b"function or expression too complex";
            return Err(SyntaxError::new(location, problem, self.heap.features()));
        }
        self.free += count as u8;
        self.proto.registers = self.proto.registers.max(self.free);
        Ok(first)
    }

    /// Frees every register from `first` up, then takes `first` for a result.
    pub fn result_in(&mut self, first: Register) -> Compiled<Register> {
        self.free = first;
        self.allocate()
    }

    /// Begins the scope of locals whose values are in the registers from `first` on.
    pub fn begin_locals(&mut self, locals: &[LocalId], first: Register) {
        let scope = self.next_pc()..self.next_pc();
        for (&id, register) in locals.iter().zip(first..) {
            let local = &self.function.locals[id];
            self.homes[id] = register;
            self.in_scope.push(self.proto.locals.len());
            let (name, scope) = (local.name.clone(), scope.clone());
            self.proto.locals.push(LocalInfo { name, register, scope });
            if local.is_captured {
                self.emit(Instruction::NewCell { local: register });
            }
        }
    }

    /// Ends the scope of the locals in the registers from `first` on.
    pub fn close_scope(&mut self, first: Register) {
        let end = self.next_pc();
        for index in self.in_scope.drain(usize::from(first)..) {
            self.proto.locals[index].scope.end = end;
        }
        self.free = first;
    }
}

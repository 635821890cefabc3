//! Letting a host look over a running program's shoulder, at almost no cost.
//!
//! Some mistakes raise no error. So while a host is watching, the project's files are compiled with
//! a `Probe` in front of the instructions where such mistakes happen. A probe calls the host the
//! first few times that it is reached, and after that is passed over in the hot loop. The counts
//! are part of the machine, so a replay looks at just the same moments.

use super::inspect::Level;
use super::state::Machine;
use crate::lua::code::{Instruction, Proto, Register};
use crate::lua::source::{Location, Text};
use crate::lua::value::{StrRef, Value};

/// How many of a call's arguments a [`Deed`] lists.
const MOST_ARGUMENTS: usize = 16;

/// Called with the probed instruction as the innermost call's [`Deed`]. It must change no Lua value.
pub type ProbeWatch = fn(&mut Machine);

/// Who is watching, and how many looks each probe has left.
#[derive(Clone, Default)]
pub struct Probes {
    watch: Option<ProbeWatch>,
    looks: Vec<u8>,
}

impl Probes {
    /// A new probe's id, if anyone is watching.
    pub(in crate::lua) fn add(&mut self, looks: u8) -> Option<u32> {
        self.watch?;
        self.looks.push(looks);
        Some(self.looks.len() as u32 - 1)
    }

    #[inline(always)]
    pub(super) fn is_awake(&self, id: u32) -> bool {
        self.looks.get(id as usize).is_some_and(|&looks| looks > 0)
    }
}

/// What an instruction is about to do, or has failed to do.
#[derive(Clone, Debug)]
pub enum Deed {
    Call {
        function: Value,
        args: Vec<Value>,
    },
    Read {
        object: Value,
    },
    Write {
        object: Value,
        value: Value,
    },
    Length(Value),
    /// An operator, by the name of its metamethod. A constant operand is left out.
    Operator {
        event: &'static str,
        operands: Vec<Value>,
    },
}

impl Machine {
    /// Puts probes into the project's files that are compiled from now on.
    pub fn watch_probes(&mut self, watch: ProbeWatch) {
        self.protos.probes.watch = Some(watch);
    }

    pub(super) fn probe(&mut self, id: u32) {
        self.charge(1);
        let probes = &mut self.protos.probes;
        if let Some(looks @ 1..) = probes.looks.get_mut(id as usize) {
            *looks -= 1;
            if let Some(watch) = probes.watch {
                watch(self);
            }
        }
    }
}

impl Level<'_> {
    /// What the instruction in progress does. A call's values are spoilt once a Lua callee runs.
    pub fn deed(&self) -> Option<Deed> {
        use Instruction::*;
        let (proto, pc) = self.position()?;
        let base = self.frame()?.base as usize;
        let slot =
            |slot: usize| self.thread.stack.get(slot).copied().filter(|it| it.as_cell().is_none());
        let value = |register: Register| slot(base + usize::from(register)).unwrap_or_default();
        let operator = |event, registers: &[Register]| Deed::Operator {
            event,
            operands: registers.iter().map(|&it| value(it)).collect(),
        };
        let mut code = proto.code.get(pc..)?.iter();
        Some(match *code.find(|it| !matches!(it, Probe { .. }))? {
            Call { function, arguments, .. } | TailCall { function, arguments } => {
                let first = base + usize::from(function) + 1;
                let count = arguments.fixed().unwrap_or(self.thread.top.saturating_sub(first));
                let args = (first..first + count.min(MOST_ARGUMENTS)).map_while(slot);
                Deed::Call { function: value(function), args: args.collect() }
            }
            GetField { object, .. } | GetIndex { object, .. } | GetMethod { object, .. } => {
                Deed::Read { object: value(object) }
            }
            GetGlobal { .. } | SetGlobal { .. } => Deed::Read { object: self.lua.globals().into() },
            SetField { object, from, .. }
            | SetIndex { object, from, .. }
            | InitField { table: object, from, .. } => {
                Deed::Write { object: value(object), value: value(from) }
            }
            Length { from, .. } => Deed::Length(value(from)),
            Add { left, right, .. } => operator("__add", &[left, right]),
            Sub { left, right, .. } => operator("__sub", &[left, right]),
            Mul { left, right, .. } => operator("__mul", &[left, right]),
            Div { left, right, .. } => operator("__div", &[left, right]),
            Mod { left, right, .. } => operator("__mod", &[left, right]),
            Pow { left, right, .. } => operator("__pow", &[left, right]),
            AddNumber { left, .. } => operator("__add", &[left]),
            SubNumber { left, .. } => operator("__sub", &[left]),
            MulNumber { left, .. } => operator("__mul", &[left]),
            DivNumber { left, .. } => operator("__div", &[left]),
            ModNumber { left, .. } => operator("__mod", &[left]),
            PowNumber { left, .. } => operator("__pow", &[left]),
            Negate { from, .. } => operator("__unm", &[from]),
            Concat { first, last, .. } => operator("__concat", &(first..=last).collect::<Vec<_>>()),
            JumpIfLess { left, right, .. } => operator("__lt", &[left, right]),
            JumpIfLessEqual { left, right, .. } => operator("__le", &[left, right]),
            _ => return None,
        })
    }

    /// Where the instructions before the one in progress come from, the nearest first.
    pub fn earlier_locations(&self) -> impl Iterator<Item = Location> {
        let position = self.position().into_iter();
        position.flat_map(|(proto, pc)| (0..pc).rev().map(|pc| proto.location(pc)))
    }
}

impl Proto {
    /// The names of its parameters, `self` included.
    pub fn parameter_names(&self) -> impl ExactSizeIterator<Item = &Text> {
        self.locals.iter().take(self.parameters.into()).map(|local| &local.name)
    }

    pub fn takes_varargs(&self) -> bool {
        self.is_vararg
    }

    /// One item for each place where it indexes `self`: the key, if it assigns to a fixed one.
    pub fn uses_of_self(&self) -> impl Iterator<Item = Option<StrRef>> {
        use Instruction::*;
        let named = self
            .origins
            .iter()
            .filter(|(.., origin)| origin.kind == "local" && &*origin.name == b"self");
        named.filter_map(|&(pc, ..)| match self.code[pc as usize] {
            SetField { key, .. } => Some(Some(key)),
            GetField { .. } | GetMethod { .. } | GetIndex { .. } | SetIndex { .. } => Some(None),
            _ => None,
        })
    }

    /// The strings that its code names: keys, globals and constants.
    pub fn strings(&self) -> &[StrRef] {
        &self.strings
    }
}

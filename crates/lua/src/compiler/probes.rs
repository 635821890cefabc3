//! Where probes go. The text only chooses where to look: what a probe finds depends on values.

use crate::code::{Instruction, Origin, Proto};
use crate::source::{Chunk, Owner, Span};

/// How often a probe looks before it goes quiet.
const MAX_LOOKS: u8 = 64;

/// The same where a table is first stored, which every constructor does.
const MAX_LOOKS_AT_STORES: u8 = 2;

/// How much of a call's text is searched for the word `super`.
const MAX_HEAD_BYTES: usize = 64;

/// What is too common to have probes without a reason.
#[derive(Clone, Copy)]
pub(super) struct Extras {
    pub equality: bool,
    /// Every write of a named field.
    pub writes: bool,
}

pub(super) fn wants_writes(chunk: &Chunk) -> bool {
    chunk.owner == Owner::Project && memchr::memmem::find(&chunk.source, b"__newindex").is_some()
}

/// How many times to look at `instruction`, if at all. It is about to be added to `proto`, comes
/// from `span`, and calls its first operand `origin`.
pub(super) fn looks_at(
    instruction: &Instruction,
    origin: Option<&Origin>,
    span: Span,
    proto: &Proto,
    extras: Extras,
) -> Option<u8> {
    use Instruction::*;
    let is_field = |register| {
        let source = || Some(&proto.code[proto.writer_of(proto.code.len(), register)?]);
        origin.is_some_and(|it| it.kind == "field") || matches!(source(), Some(GetField { .. }))
    };
    match *instruction {
        Call { .. } | TailCall { .. } => is_telling_call(origin?, span, proto).then_some(MAX_LOOKS),
        SetField { object, .. } | SetIndex { object, .. } if is_field(object) => Some(MAX_LOOKS),
        SetField { .. } if extras.writes => Some(MAX_LOOKS),
        SetField { from, .. } | InitField { from, .. } => match *proto.code.last()? {
            NewTable { to: table, .. } | InitField { table, .. } | InitItems { table, .. } => {
                (table == from).then_some(MAX_LOOKS_AT_STORES)
            }
            _ => None,
        },
        Length { .. } => Some(MAX_LOOKS),
        JumpIfEqual { .. } => extras.equality.then_some(MAX_LOOKS),
        _ => None,
    }
}

fn is_telling_call(callee: &Origin, span: Span, caller: &Proto) -> bool {
    let text = caller.chunk.text(span);
    let head = &text[..text.len().min(MAX_HEAD_BYTES)];
    let is_namesake = |name| {
        let heading = caller.chunk.text(caller.heading).split(|&byte| byte == b'(').next();
        !head.starts_with(b"self") && heading.is_some_and(|it| it.trim_ascii().ends_with(name))
    };
    match (callee.kind, &*callee.name) {
        ("field", _) => !head.starts_with(b"math.") && !head.starts_with(b"string."),
        ("method", b"new" | b"ctor" | b"init" | b"initialize" | b"clone") => true,
        ("method", name) => head.windows(5).any(|word| word == b"super") || is_namesake(name),
        (_, b"print" | b"tostring" | b"pairs" | b"ipairs") => true,
        (_, name) => name.ends_with(b"insert") || name.ends_with(b"remove"),
    }
}

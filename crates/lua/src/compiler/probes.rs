//! Where probes go. The text only chooses where to look: what a probe finds depends on values.

use crate::code::{Instruction, Origin, Proto};
use crate::source::{Chunk, Owner, Span};

/// How often a probe looks before it begins to let passes go by.
const MAX_LOOKS: u8 = 64;

/// The same where a table is first stored, which every constructor does.
const MAX_LOOKS_AT_STORES: u8 = 2;

/// How much of a call's text is searched for the name of its receiver.
const MAX_HEAD_BYTES: usize = 64;

/// How far beyond the write of a global a closure is looked for.
const MAX_BYTES_AHEAD: u32 = 2_000;

/// Tables of plain functions, which are called with a colon only by mistake.
const LIBRARIES: [&[u8]; 12] = [
    b"cc",
    b"display",
    b"transition",
    b"audio",
    b"device",
    b"ui",
    b"json",
    b"scheduler",
    b"math",
    b"string",
    b"table",
    b"os",
];

/// Parts of the names of methods that take a callback, or that start, pause or resume actions.
const TELLING_WORDS: [&[u8]; 7] =
    [b"Listener", b"Handler", b"chedule", b"WithDelay", b"runAction", b"pause", b"resume"];

/// What is too common to have probes without a reason.
#[derive(Clone, Copy)]
pub(super) struct Extras {
    pub equality: bool,
    /// Every write of a named field.
    pub writes: bool,
    /// The global that the instruction reads or writes, which closures may be sharing.
    pub global: bool,
}

/// Whether a function may be written between a place and the end of the function that it is in.
pub(super) fn precedes_a_function(chunk: &Chunk, place: Span, end: Span) -> bool {
    let end = end.start.clamp(place.end, place.end + MAX_BYTES_AHEAD);
    let ahead = chunk.source.get(place.end as usize..end as usize).unwrap_or_default();
    memchr::memmem::find(ahead, b"function").is_some()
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
        let is_getter =
            |callee: &Origin| callee.kind == "method" && callee.name.starts_with(b"get");
        let reads_field = |pc: usize| match proto.code[pc] {
            GetField { .. } => true,
            Call { function, .. } => proto.origin(pc, function).is_some_and(is_getter),
            _ => false,
        };
        origin.is_some_and(|it| it.kind == "field")
            || proto.writer_of(proto.code.len(), register).is_some_and(reads_field)
    };
    // An object that closures share is fetched only after the value has been made.
    let value_maker = || proto.code.iter().rfind(|it| !matches!(it, GetCell { .. }));
    match *instruction {
        // This is the last chance to see a file's locals.
        Return { .. } | TailCall { .. } if proto.is_top_level() => Some(MAX_LOOKS),
        Call { .. } | TailCall { .. } => is_telling_call(origin?, span, proto).then_some(MAX_LOOKS),
        SetField { object, .. } | SetIndex { object, .. } if is_field(object) => Some(MAX_LOOKS),
        SetField { .. } if extras.writes => Some(MAX_LOOKS),
        SetField { from, .. } | InitField { from, .. } => match *value_maker()? {
            NewTable { to: table, .. } | InitField { table, .. } | InitItems { table, .. } => {
                (table == from).then_some(MAX_LOOKS_AT_STORES)
            }
            _ => None,
        },
        GetGlobal { .. } | SetGlobal { .. } => extras.global.then_some(MAX_LOOKS),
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
    let has = |text: &[u8], word: &[u8]| memchr::memmem::find(text, word).is_some();
    let receiver = head.split(|&byte| byte == b':').next().unwrap_or_default();
    match (callee.kind, &*callee.name) {
        ("field", _) => !head.starts_with(b"math.") && !head.starts_with(b"string."),
        ("method", b"new" | b"New" | b"ctor" | b"init" | b"initialize" | b"clone") => true,
        ("method", b"create") => {
            has(receiver, b"CallFunc") || !head.starts_with(b"cc") && !head.starts_with(b"CC")
        }
        ("method", name) => {
            has(head, b"uper")
                || is_namesake(name)
                || LIBRARIES.contains(&receiver)
                || TELLING_WORDS.iter().any(|word| has(name, word))
                || name.starts_with(b"onButton")
        }
        (_, b"print" | b"tostring" | b"pairs" | b"ipairs" | b"setmetatable") => true,
        (_, b"handler" | b"schedule" | b"performWithDelay") => true,
        (_, name) => name.ends_with(b"insert") || name.ends_with(b"remove"),
    }
}

//! Where probes go. The text only chooses where to look: what a probe finds depends on values.

use crate::lua::code::{Instruction, Origin};

/// How often a probe looks before it goes quiet.
const LOOKS: u8 = 64;

/// The same where a table is first stored, which every constructor does.
const LOOKS_AT_STORES: u8 = 2;

/// How much of a call's text is searched for the word `super`.
const HEAD_BYTES: usize = 64;

/// How many times to look at `instruction`, if at all. `origin` names its first operand, `text`
/// is its source, and `previous` is the instruction before it.
pub(super) fn looks_at(
    instruction: &Instruction,
    origin: Option<&Origin>,
    text: &[u8],
    previous: Option<&Instruction>,
) -> Option<u8> {
    use Instruction::*;
    match *instruction {
        Call { .. } | TailCall { .. } => is_telling_call(origin?, text).then_some(LOOKS),
        SetField { .. } | SetIndex { .. } if origin.is_some_and(|it| it.kind == "field") => {
            Some(LOOKS)
        }
        SetField { from, .. } | InitField { from, .. } => match *previous? {
            NewTable { to: table, .. } | InitField { table, .. } | InitItems { table, .. } => {
                (table == from).then_some(LOOKS_AT_STORES)
            }
            _ => None,
        },
        Length { .. } => Some(LOOKS),
        _ => None,
    }
}

fn is_telling_call(callee: &Origin, text: &[u8]) -> bool {
    let head = &text[..text.len().min(HEAD_BYTES)];
    match (callee.kind, &*callee.name) {
        ("field", _) => !head.starts_with(b"math.") && !head.starts_with(b"string."),
        ("method", b"new" | b"ctor" | b"init" | b"initialize" | b"clone") => true,
        ("method", _) => head.windows(5).any(|word| word == b"super"),
        (_, name) => matches!(name, b"print" | b"tostring" | b"pairs" | b"ipairs"),
    }
}

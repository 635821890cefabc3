//! Lua 5.1 and LuaJIT. Knows nothing of cocos2d-x.
//!
//! Source goes through `syntax` and `compiler` to `code`, which the `machine` runs over a `heap`.
//! `call` is how Rust functions join in, and `host` is how the world outside does.

#![forbid(unsafe_code)]

mod call;
mod cloning;
mod code;
mod compiler;
mod flavor;
mod headroom;
mod heap;
mod host;
pub mod limits;
mod machine;
pub mod number;
mod pattern;
mod source;
pub mod stdlib;
mod syntax;
mod thread;
mod value;

pub use call::{Call, Flow, Halt, Native, Outcome, Task, Throw};
pub use code::{Origin, Proto};
pub use flavor::Flavor;
pub use heap::{Closure, Heap, Meta, NativeClosure, Table, Tracer, Userdata};
pub use host::{Host, State, Stream, Zone};
pub use machine::{
    Access, CallDepth, CodePoint, DecodedInstruction, Effect, ErrorWatch, Event, FieldRead,
    Finding, Hop, InstructionKind, Level, Link, List, LocalRef, LocalState, Machine, Operand, Peek,
    Phase, Searched, SelfUse, Status, Storage, TraceLine, TracedValue, Walk,
};
pub use source::{Chunk, Location, Owner, Span, SyntaxError, Text, Unreadable};
pub use syntax::{KEYWORDS, Lexer, Token, TokenKind, check_syntax, is_name, is_name_byte};
pub use value::{
    CellRef, ClosureRef, Kind, NativeRef, StrRef, TableRef, ThreadRef, Type, UserdataRef, Value,
};

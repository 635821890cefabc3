//! From a syntax tree to instructions, one function at a time.
//!
//! Registers are a stack: locals at the bottom, temporaries above them. Compiling an expression
//! gives an `Operand`, which says where its value is without yet moving it, so that a local or a
//! constant costs no instruction. An expression that needs a temporary leaves its value in the
//! lowest one, and frees the others.

mod calls;
mod conditions;
mod constructors;
mod emitter;
mod expressions;
mod probes;
mod statements;

pub use emitter::compile;

type Compiled<T> = Result<T, Box<super::source::SyntaxError>>;

//! The bounds of the machine. All but the heap's are Lua 5.1's own, and fail with its words.

/// Bytes that live objects may take, by the logical sizes in `heap::sizes`.
pub const MAX_HEAP_BYTES: usize = 256 << 20;
/// Calls in progress in one coroutine: "stack overflow".
pub const MAX_CALL_DEPTH: usize = 20_000;
/// Metamethods, callbacks and resumed coroutines inside one another: "C stack overflow".
pub const MAX_NESTING: usize = 200;
/// Blocks and expressions inside one another: "chunk has too many syntax levels".
pub const MAX_SYNTAX_LEVELS: usize = 200;
/// Links of an `__index` or `__newindex` chain: "loop in gettable".
pub const MAX_CHAIN_LENGTH: u32 = 100;
/// Values that one library function may return, as in "too many results to unpack".
pub const MAX_RESULTS: usize = 8_000;
/// Locals in scope at once in one function.
pub const MAX_LOCALS: usize = 200;
/// Outer locals that one function may use.
pub const MAX_UPVALUES: usize = 60;
/// Locals and temporaries of one function: "function or expression too complex".
pub const MAX_REGISTERS: usize = 250;
/// Bytes of source in one chunk. Compiling takes far more memory than the text does.
pub const MAX_SOURCE_BYTES: usize = 8 << 20;
/// Tokens in one chunk, for source that is denser than people write.
pub const MAX_TOKENS: usize = 3_000_000;
/// Captures in one pattern: "too many captures".
pub const MAX_CAPTURES: usize = 32;
/// Characters, classes and brackets of a pattern that one match may pass: "pattern too complex".
pub const MAX_PATTERN_ITEMS: usize = 200_000;

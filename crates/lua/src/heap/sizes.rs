//! The logical sizes of objects, in bytes.
//!
//! They pace the collector, and programs see them in `collectgarbage("count")`, so they must be
//! the same on every platform and in every clone: never `size_of`, never a capacity. They are
//! near real Lua's, which leaves room for our vectors to be half empty.

pub const STRING: usize = 48;
pub const TABLE: usize = 64;
pub const TABLE_ITEM: usize = 16;
pub const TABLE_FIELD: usize = 40;
pub const TABLE_NODE: usize = 16;
pub const FUNCTION: usize = 48;
pub const UPVALUE: usize = 8;
pub const CELL: usize = 16;
pub const USERDATA: usize = 56;
pub const THREAD: usize = 256;
pub const STACK_SLOT: usize = 16;
pub const FRAME: usize = 48;
pub const PROTO: usize = 256;
pub const INSTRUCTION: usize = 80;

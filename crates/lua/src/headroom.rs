//! In wasm, the allocator grows the memory 64 KB at a time, and each growth costs V8 about half a
//! millisecond: far more than filling that memory does.

/// How many small things may be made between two calls of `make`.
pub const PERIOD: usize = 4096;

const BYTES: usize = 1 << 20;

/// Leaves the allocator with a large free block, which it gets in one growth.
#[cold]
pub fn make() {
    std::hint::black_box(Vec::<u8>::with_capacity(BYTES));
}

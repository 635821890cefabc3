//! The languages that a machine can speak, and each way in which they differ.

/// Which language a machine speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flavor {
    /// Lua 5.1.5.
    #[default]
    Standard,
    /// LuaJIT 2.1 on x86-64, without its FFI.
    LuaJit,
}

/// The rest of the machine asks these questions, and never which flavor it is.
#[derive(Debug)]
pub(crate) struct Features {
    // Source
    /// `goto` and labels. A `break` is then a jump like any other, and is checked as late.
    pub goto: bool,
    /// Any byte above 127 is a letter.
    pub non_ascii_names: bool,
    /// `\x`, `\z` and `\u{…}`. An unknown escape is then an error.
    pub modern_escapes: bool,
    /// `0b101` and `0x1.8p3`, read by a scanner of its own and not by C's `strtod`.
    pub own_number_scanner: bool,
    /// A string may begin with a byte order mark or a `#!` line, as a file may.
    pub headers_in_strings: bool,
    /// Lua 5.0's `arg` table, and the refusal of `[[` inside `[[…]]`.
    pub lua_5_0_syntax: bool,

    // Tables
    pub tables: TableRules,
    /// A constructor's constants are put into a table when it is compiled, and its entries are
    /// stored in the order of the source.
    pub table_templates: bool,
    /// `__newindex` hears even of the keys nil and NaN.
    pub newindex_takes_any_key: bool,
    /// A `for` loop over `pairs` goes on when its key has left the table.
    pub loops_outlive_keys: bool,

    // Running
    /// A numeric `for` starts at exactly its first value, and a step of 0 counts upwards.
    pub exact_loop_start: bool,
    /// A coroutine can yield inside `pcall`, a metamethod or an iterator.
    pub yields_anywhere: bool,
    /// A tail call leaves no trace in the stack, even if it calls a native function.
    pub invisible_tail_calls: bool,
    /// Errors and tracebacks are worded as LuaJIT's, and name what it names.
    pub luajit_messages: bool,

    // The library
    /// The functions and arguments that LuaJIT takes from later Luas, and its own modules.
    pub extended_library: bool,
    /// A whole-number argument that does not fit 32 bits is the least that does.
    pub narrow_integers: bool,
    /// Numbers and strings are formatted by code of its own, and not by C's `printf`.
    pub own_formatter: bool,
    /// `math.random` takes any numbers, and an empty interval too.
    pub unchecked_random: bool,
    /// `table.sort` finds a bad order before it reads past the range in hand.
    pub sort_stays_in_range: bool,
}

/// How a table divides its keys between its two parts. See `heap::parts`.
#[derive(Debug)]
pub(crate) struct TableRules {
    /// An array part must have more than one key for this many slots.
    pub slots_per_key: usize,
    /// The size of the smallest part, of either kind, that is not empty.
    pub least_part: usize,
    pub array_starts_at_zero: bool,
    /// Whether a hash part that is replaced gives up its keys from last to first.
    pub moves_keys_backwards: bool,
    /// Whether a number's halves are stirred together for its hash, and not just added.
    pub stirs_numbers: bool,
    /// The slots to spare in an array part that has grown to take `{ f() }`.
    pub spare_slots: usize,
}

const STANDARD: Features = Features {
    goto: false,
    non_ascii_names: false,
    modern_escapes: false,
    own_number_scanner: false,
    headers_in_strings: false,
    lua_5_0_syntax: true,
    tables: TableRules {
        slots_per_key: 2,
        least_part: 1,
        array_starts_at_zero: false,
        moves_keys_backwards: true,
        stirs_numbers: false,
        spare_slots: 0,
    },
    table_templates: false,
    newindex_takes_any_key: false,
    loops_outlive_keys: false,
    exact_loop_start: false,
    yields_anywhere: false,
    invisible_tail_calls: false,
    luajit_messages: false,
    extended_library: false,
    narrow_integers: false,
    own_formatter: false,
    unchecked_random: false,
    sort_stays_in_range: false,
};

const LUAJIT: Features = Features {
    goto: true,
    non_ascii_names: true,
    modern_escapes: true,
    own_number_scanner: true,
    headers_in_strings: true,
    lua_5_0_syntax: false,
    tables: TableRules {
        slots_per_key: 4,
        least_part: 2,
        array_starts_at_zero: true,
        moves_keys_backwards: false,
        stirs_numbers: true,
        spare_slots: 1,
    },
    table_templates: true,
    newindex_takes_any_key: true,
    loops_outlive_keys: true,
    exact_loop_start: true,
    yields_anywhere: true,
    invisible_tail_calls: true,
    luajit_messages: true,
    extended_library: true,
    narrow_integers: true,
    own_formatter: true,
    unchecked_random: true,
    sort_stays_in_range: true,
};

impl Flavor {
    #[inline(always)]
    pub(crate) fn features(self) -> &'static Features {
        match self {
            Flavor::Standard => &STANDARD,
            Flavor::LuaJit => &LUAJIT,
        }
    }
}

//! Sets of bytes: what `.`, `%a` and `[^,]` stand for.

use std::ops::{BitOr, Not};

/// One bit for each of the 256 bytes.
#[derive(Clone, Copy, Debug)]
pub struct ByteSet([u32; 8]);

/// Which letters stand for a class after a `%`, besides those of Lua 5.1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Classes {
    /// `%g`, which is every printable character but the space.
    pub has_graphic: bool,
}

const LOWER: ByteSet = ByteSet::range(b'a', b'z');
const UPPER: ByteSet = ByteSet::range(b'A', b'Z');
const DIGIT: ByteSet = ByteSet::range(b'0', b'9');
const LETTER: ByteSet = LOWER.with_range(b'A', b'Z');
const ALPHANUMERIC: ByteSet = LETTER.with_range(b'0', b'9');
const HEXADECIMAL: ByteSet = DIGIT.with_range(b'a', b'f').with_range(b'A', b'F');
const CONTROL: ByteSet = ByteSet::range(0, 31).with_range(127, 127);
const SPACE: ByteSet = ByteSet::range(b'\t', b'\r').with_range(b' ', b' ');
const PUNCTUATION: ByteSet =
    ByteSet::range(b'!', b'/').with_range(b':', b'@').with_range(b'[', b'`').with_range(b'{', b'~');

impl ByteSet {
    pub const EMPTY: Self = Self([0; 8]);
    pub const ALL: Self = Self([u32::MAX; 8]);

    pub const fn of(byte: u8) -> Self {
        Self::range(byte, byte)
    }

    const fn range(first: u8, last: u8) -> Self {
        Self::EMPTY.with_range(first, last)
    }

    const fn with_range(mut self, first: u8, last: u8) -> Self {
        let mut byte = first as usize;
        while byte <= last as usize {
            let count = last as usize - byte + 1;
            let bits = if count < 32 { (1 << count) - 1 } else { u32::MAX };
            self.0[byte / 32] |= bits << (byte % 32);
            byte += 32 - byte % 32;
        }
        self
    }

    /// What `%` and `letter` stand for in the "C" locale: a class, or else `letter` itself.
    pub fn escaped(letter: u8, classes: Classes) -> Self {
        let class = match letter.to_ascii_lowercase() {
            b'a' => LETTER,
            b'c' => CONTROL,
            b'd' => DIGIT,
            b'g' if classes.has_graphic => Self::range(b'!', b'~'),
            b'l' => LOWER,
            b'p' => PUNCTUATION,
            b's' => SPACE,
            b'u' => UPPER,
            b'w' => ALPHANUMERIC,
            b'x' => HEXADECIMAL,
            b'z' => Self::of(0),
            _ => return Self::of(letter),
        };
        if letter.is_ascii_uppercase() { !class } else { class }
    }

    /// The set whose members are listed between square brackets, after any `^`.
    pub fn listed(mut members: &[u8], classes: Classes) -> Self {
        let mut set = Self::EMPTY;
        loop {
            (set, members) = match members {
                [] => return set,
                [b'%', letter, rest @ ..] => (set | Self::escaped(*letter, classes), rest),
                // A range took the first half of a `%%`, so the second escapes the bracket.
                [b'%'] => return set | Self::of(b']'),
                [first, b'-', last, rest @ ..] => (set.with_range(*first, *last), rest),
                [byte, rest @ ..] => (set.with_range(*byte, *byte), rest),
            };
        }
    }

    #[inline]
    pub fn contains(&self, byte: u8) -> bool {
        self.0[usize::from(byte / 32)] >> (byte % 32) & 1 != 0
    }
}

impl BitOr for ByteSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for ByteSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

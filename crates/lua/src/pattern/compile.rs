//! From a pattern's text to its items.

use super::byte_set::{ByteSet, Classes};
use crate::limits::{MAX_CAPTURES, MAX_PATTERN_ITEMS};

/// What is wrong with a pattern, in Lua's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("malformed pattern (ends with '%')")]
    EndsWithEscape,
    #[error("malformed pattern (missing ']')")]
    UnclosedSet,
    #[error("missing '[' after '%f' in pattern")]
    FrontierWithoutSet,
    #[error("unbalanced pattern")]
    BalanceWithoutPair,
    #[error("invalid pattern capture")]
    NoCaptureToClose,
    #[error("invalid capture index")]
    NoSuchCapture,
    #[error("unfinished capture")]
    UnfinishedCapture,
    #[error("too many captures")]
    TooManyCaptures,
    #[error("pattern too complex (the limit is {MAX_PATTERN_ITEMS} items)")]
    TooComplex,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Item {
    /// One byte of the set.
    One(ByteSet),
    /// `?`, `*` and `+`: as many bytes of the set as the rest of the pattern allows.
    Greedy {
        set: ByteSet,
        least: u8,
        most: u32,
    },
    /// `-`: as few as it allows.
    Lazy(ByteSet),
    /// `(`, and `()` too.
    Open(u8),
    Close(u8),
    /// `%1`
    SameAs(u8),
    /// `%bxy`
    Balanced(u8, u8),
    /// `%f[set]`
    Frontier(ByteSet),
    /// `$`
    End,
    /// Lua reads a pattern while it matches, so a fault counts only once a match gets that far.
    Fault(PatternError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CaptureKind {
    Text,
    Position,
    Unfinished,
}

/// A compiled pattern.
#[derive(Debug)]
pub struct Pattern {
    pub(super) items: Vec<Item>,
    pub(super) captures: Vec<CaptureKind>,
    pub(super) anchored: bool,
    /// The bytes that a match can start with, if it must take one.
    pub(super) first_bytes: Option<ByteSet>,
}

type Parsed<'a, T> = Result<(T, &'a [u8]), PatternError>;

impl Pattern {
    /// Compiles `text`, which ends at a zero byte as in Lua 5.1. A leading `^` is an anchor if
    /// `may_anchor`, which it is for all but `gmatch`.
    pub fn compile(text: &[u8], may_anchor: bool, classes: Classes) -> Self {
        let text = &text[..memchr::memchr(0, text).unwrap_or(text.len())];
        let anchored = may_anchor && text.starts_with(b"^");
        let mut rest = &text[usize::from(anchored)..];
        let mut pattern =
            Self { items: Vec::new(), captures: Vec::new(), anchored, first_bytes: None };
        while !rest.is_empty() {
            let item;
            (item, rest) =
                pattern.item(rest, classes).unwrap_or_else(|error| (Item::Fault(error), &[]));
            pattern.items.push(item);
        }
        pattern.first_bytes = pattern.find_first_bytes();
        pattern
    }

    /// Whether the pattern can match only where the search starts.
    pub fn is_anchored(&self) -> bool {
        self.anchored
    }

    /// Its logical size in bytes, with room for a search's choices.
    pub fn size(&self) -> usize {
        self.items.len() * 64
    }

    fn item<'a>(&mut self, text: &'a [u8], classes: Classes) -> Parsed<'a, Item> {
        if self.items.len() == MAX_PATTERN_ITEMS {
            return Err(PatternError::TooComplex);
        }
        Ok(match text {
            [b'(', b')', rest @ ..] => (self.open(CaptureKind::Position)?, rest),
            [b'(', rest @ ..] => (self.open(CaptureKind::Unfinished)?, rest),
            [b')', rest @ ..] => (self.close()?, rest),
            [b'$'] => (Item::End, &[]),
            [b'%', b'b', open, close, rest @ ..] => (Item::Balanced(*open, *close), rest),
            [b'%', b'b', ..] => return Err(PatternError::BalanceWithoutPair),
            [b'%', b'f', b'[', rest @ ..] => {
                let (set, rest) = bracketed(rest, classes)?;
                (Item::Frontier(set), rest)
            }
            [b'%', b'f', ..] => return Err(PatternError::FrontierWithoutSet),
            [b'%', digit @ b'0'..=b'9', rest @ ..] => (self.same_as(*digit)?, rest),
            _ => {
                let (set, rest) = single(text, classes)?;
                repeated(set, rest)
            }
        })
    }

    fn open(&mut self, kind: CaptureKind) -> Result<Item, PatternError> {
        let index = self.captures.len();
        if index == MAX_CAPTURES {
            return Err(PatternError::TooManyCaptures);
        }
        self.captures.push(kind);
        Ok(Item::Open(index as u8))
    }

    fn close(&mut self) -> Result<Item, PatternError> {
        let innermost = self.captures.iter().rposition(|&kind| kind == CaptureKind::Unfinished);
        let index = innermost.ok_or(PatternError::NoCaptureToClose)?;
        self.captures[index] = CaptureKind::Text;
        Ok(Item::Close(index as u8))
    }

    fn same_as(&self, digit: u8) -> Result<Item, PatternError> {
        let index = digit.wrapping_sub(b'1');
        match self.captures.get(usize::from(index)) {
            Some(CaptureKind::Text) => Ok(Item::SameAs(index)),
            Some(CaptureKind::Position) => Ok(Item::One(ByteSet::EMPTY)),
            Some(CaptureKind::Unfinished) | None => Err(PatternError::NoSuchCapture),
        }
    }

    fn find_first_bytes(&self) -> Option<ByteSet> {
        let mut bytes = ByteSet::EMPTY;
        for item in &self.items {
            match *item {
                Item::Open(_) | Item::Close(_) | Item::Frontier(_) => {}
                Item::Greedy { set, least: 0, .. } | Item::Lazy(set) => bytes = bytes | set,
                Item::One(set) | Item::Greedy { set, .. } => return Some(bytes | set),
                Item::Balanced(open, _) => return Some(bytes | ByteSet::of(open)),
                Item::SameAs(_) | Item::End | Item::Fault(_) => return None,
            }
        }
        None
    }
}

/// Reads what stands for one byte.
fn single(text: &[u8], classes: Classes) -> Parsed<'_, ByteSet> {
    match text {
        [b'.', rest @ ..] => Ok((ByteSet::ALL, rest)),
        [b'[', rest @ ..] => bracketed(rest, classes),
        [b'%', letter, rest @ ..] => Ok((ByteSet::escaped(*letter, classes), rest)),
        [b'%'] | [] => Err(PatternError::EndsWithEscape),
        [byte, rest @ ..] => Ok((ByteSet::of(*byte), rest)),
    }
}

/// Reads a set from after its `[`. Its first member may be `]`.
fn bracketed(text: &[u8], classes: Classes) -> Parsed<'_, ByteSet> {
    let negated = text.starts_with(b"^");
    let text = &text[usize::from(negated)..];
    let mut end = 0;
    loop {
        match text.get(end).ok_or(PatternError::UnclosedSet)? {
            b']' if end > 0 => break,
            b'%' => end += 2,
            _ => end += 1,
        }
    }
    let set = ByteSet::listed(&text[..end], classes);
    Ok((if negated { !set } else { set }, &text[end + 1..]))
}

/// Reads the repetition, if any, that follows `set`.
fn repeated(set: ByteSet, text: &[u8]) -> (Item, &[u8]) {
    let greedy = |least, most| Item::Greedy { set, least, most };
    match text {
        [b'?', rest @ ..] => (greedy(0, 1), rest),
        [b'*', rest @ ..] => (greedy(0, u32::MAX), rest),
        [b'+', rest @ ..] => (greedy(1, u32::MAX), rest),
        [b'-', rest @ ..] => (Item::Lazy(set), rest),
        _ => (Item::One(set), text),
    }
}

//! Source text, and places in it.

use std::rc::Rc;

use crate::flavor::Features;

/// Lua's strings, names and source are bytes, in no particular encoding.
pub type Text = Rc<[u8]>;

/// Where a chunk came from, which decides whether the lens stops in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Owner {
    /// One of the user's files.
    Project,
    /// One of the user's files that holds a library's code.
    Bundled,
    /// A file that ships with the host.
    Library,
    /// A string that the program loaded.
    #[default]
    Program,
}

/// What is shipped under a script's name and is not source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Bytecode,
    Utf16,
    /// Encrypted, or some other kind of file.
    Binary,
}

impl Unreadable {
    /// How far into a file we look for bytes that no text has.
    const OPENING_BYTES: usize = 64;

    pub fn of(file: &[u8]) -> Option<Self> {
        let is_binary = |byte: &u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
        match file {
            [0x1b, b'L', ..] => Some(Self::Bytecode),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Some(Self::Utf16),
            _ => file.iter().take(Self::OPENING_BYTES).any(is_binary).then_some(Self::Binary),
        }
    }
}

/// A range of bytes in a chunk's source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }
}

/// A unit of source: a file, or a string given to `loadstring`.
#[derive(Clone, Debug, Default)]
pub struct Chunk {
    /// As in Lua: `@` and a path, `=` and a description, or the source itself.
    pub name: Text,
    pub source: Text,
    pub owner: Owner,
}

impl Chunk {
    pub fn file(path: &str, source: Text, owner: Owner) -> Chunk {
        Chunk { name: [b"@", path.as_bytes()].concat().into(), source, owner }
    }

    /// The file's path, unless the program made this chunk from a string.
    pub fn path(&self) -> Option<&str> {
        let path = self.name.strip_prefix(b"@").filter(|_| self.owner != Owner::Program)?;
        str::from_utf8(path.strip_prefix(b"./").unwrap_or(path)).ok()
    }

    pub fn text(&self, span: Span) -> &[u8] {
        &self.source[span.start as usize..span.end as usize]
    }

    /// The name as Lua 5.1's error messages give it: `debug.getinfo`'s `short_src`.
    pub fn short_name(&self) -> Vec<u8> {
        self.name_within(NameRoom::RUNTIME)
    }

    pub(super) fn name_within(&self, room: NameRoom) -> Vec<u8> {
        match &*self.name {
            [b'=', name @ ..] => name[..name.len().min(room.description)].to_vec(),
            [b'@', path @ ..] if path.len() <= room.path.0 => path.to_vec(),
            [b'@', path @ ..] => [b"...", &path[path.len() - room.path.1..]].concat(),
            source => {
                let is_end = |byte: u8| match byte {
                    b'\n' | b'\r' | 0 => true,
                    _ => byte < b' ' && room.ends_at_any_control,
                };
                let start = source.iter().take(room.source.0);
                let shown = start.take_while(|&&byte| !is_end(byte)).count();
                if source.get(shown).is_some_and(|&byte| byte != 0) {
                    [b"[string \"", &source[..shown.min(room.source.1)], b"...\"]"].concat()
                } else {
                    [b"[string \"", &source[..shown], b"\"]"].concat()
                }
            }
        }
    }
}

/// How many bytes of a chunk's name a message shows. A pair is the most that are shown whole, and
/// how many are kept of a longer name.
#[derive(Clone, Copy)]
pub(super) struct NameRoom {
    description: usize,
    path: (usize, usize),
    source: (usize, usize),
    ends_at_any_control: bool,
}

impl NameRoom {
    const RUNTIME: Self =
        Self { description: 59, path: (52, 52), source: (43, 43), ends_at_any_control: false };
    const SYNTAX: Self =
        Self { description: 79, path: (72, 72), source: (63, 63), ends_at_any_control: false };
    const LUAJIT: Self =
        Self { description: 59, path: (59, 56), source: (48, 45), ends_at_any_control: true };

    pub fn at_runtime(features: &Features) -> Self {
        if features.luajit_messages { Self::LUAJIT } else { Self::RUNTIME }
    }

    fn in_syntax_error(features: &Features) -> Self {
        if features.luajit_messages { Self::LUAJIT } else { Self::SYNTAX }
    }
}

/// A place in a chunk.
#[derive(Clone, Debug)]
pub struct Location {
    pub chunk: Rc<Chunk>,
    pub span: Span,
    /// The line that Lua reports. It can be a later one than the span starts on.
    pub line: u32,
}

impl Location {
    /// Whether both are the same stretch of one file, which may have been loaded twice.
    pub fn is_same_place(&self, other: &Location) -> bool {
        self.span == other.span && self.chunk.name == other.chunk.name
    }
}

/// Why a chunk did not compile.
#[derive(Clone, Debug)]
pub struct SyntaxError {
    /// Lua's whole message, from the chunk's name on.
    pub message: Vec<u8>,
    pub location: Location,
}

impl SyntaxError {
    pub(super) fn new(location: Location, problem: &[u8], features: &Features) -> Box<SyntaxError> {
        let name = location.chunk.name_within(NameRoom::in_syntax_error(features));
        let message = [&name, format!(":{}: ", location.line).as_bytes(), problem].concat();
        Box::new(SyntaxError { message, location })
    }
}

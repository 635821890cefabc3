//! Reading names out of the source, to find values by and to word hints with.

use crate::lua::{Location, Owner, Proto, Span};

/// The most bytes of a name or a path that are read or shown.
const LONGEST: usize = 120;

/// Bytes as text of a length that fits in a sentence.
pub fn shown(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST)]).into_owned()
}

pub fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub fn find(text: &[u8], wanted: &str) -> Option<usize> {
    text.windows(wanted.len()).position(|window| window == wanted.as_bytes())
}

/// Names joined by dots and colons, as in `self.hero:attack`.
#[derive(Clone, Copy, PartialEq)]
pub struct Path<'a>(pub &'a str);

impl<'a> Path<'a> {
    /// The path that a text starts with.
    pub fn starting(text: &'a [u8]) -> Option<Self> {
        let length = text
            .iter()
            .take(LONGEST)
            .take_while(|&&byte| is_name_byte(byte) || matches!(byte, b'.' | b':'))
            .count();
        let path = Self(str::from_utf8(&text[..length]).ok()?);
        let is_name = |name: &str| name.starts_with(|first: char| !first.is_ascii_digit());
        path.names().all(is_name).then_some(path)
    }

    /// The path that is the whole of a text.
    pub fn whole(text: &'a [u8]) -> Option<Self> {
        Self::starting(text).filter(|path| path.0.len() == text.len())
    }

    pub fn names(self) -> impl Iterator<Item = &'a str> {
        self.0.split(['.', ':'])
    }

    /// All but the last name, and the last.
    pub fn split(self) -> Option<(Self, &'a str)> {
        self.0.rsplit_once(['.', ':']).map(|(holder, key)| (Self(holder), key))
    }

    pub fn has_colon(self) -> bool {
        self.0.contains(':')
    }

    pub fn length(self) -> u32 {
        self.0.len() as u32
    }
}

/// The text of the line with this number, without its indentation and its line break.
pub fn line_span(source: &[u8], line: u32) -> Option<Span> {
    let mut lines = source.split_inclusive(|&byte| byte == b'\n');
    let start: usize = lines.by_ref().take(line.checked_sub(1)? as usize).map(<[u8]>::len).sum();
    let text = lines.next()?.trim_ascii_end();
    let indent = text.len() - text.trim_ascii_start().len();
    Some(Span { start: (start + indent) as u32, end: (start + text.len()) as u32 })
}

/// The line on which a function begins.
pub struct Heading {
    pub location: Location,
}

impl Heading {
    pub fn of(code: &Proto) -> Option<Self> {
        let (chunk, line) = (code.chunk.clone(), code.first_line);
        let span = line_span(&chunk.source, line)?;
        Some(Self { location: Location { chunk, span, line } })
    }

    /// The same, if the function is the project's own.
    pub fn in_project(code: &Proto) -> Option<Self> {
        (code.chunk.owner == Owner::Project).then(|| Self::of(code))?
    }

    pub fn text(&self) -> &[u8] {
        self.location.chunk.text(self.location.span)
    }

    /// `Hero:ctor`, for a line that starts with `function Hero:ctor(`.
    pub fn path(&self) -> Option<Path<'_>> {
        Path::starting(self.text().strip_prefix(b"function")?.trim_ascii_start())
    }

    /// `Hero`, for the same.
    pub fn owner(&self) -> Option<&str> {
        Some(self.path()?.split()?.0.0)
    }
}

/// `main.lua:12`
pub fn file_and_line(at: &Location) -> String {
    format!("{}:{}", at.chunk.path().unwrap_or("?"), at.line)
}

//! A function's own name. Lua has only the one that its caller used, and often none.

use lua::Proto;

use super::names::clip;

/// How a function's definition begins.
pub struct Heading<'a> {
    /// The source up to the word `function`.
    before: &'a [u8],
    /// What stands between that word and the parameters.
    name: &'a [u8],
}

impl<'a> Heading<'a> {
    pub fn of(code: &'a Proto) -> Self {
        let (source, heading) = (&code.chunk.source, code.heading);
        let opening = code.chunk.text(heading).split(|&byte| byte == b'(').next();
        let (locality, name) = split_at_keyword(opening.unwrap_or_default());
        let before = &source[..heading.start as usize + locality];
        Heading { before: before.trim_ascii_end(), name: name.trim_ascii() }
    }

    /// The `Hero:hurt` of `function Hero:hurt()`, or the `onTap` of `onTap = function()`.
    pub fn name(&self) -> Option<String> {
        let name = Some(self.name).filter(|name| !name.is_empty()).or_else(|| self.assigned_to());
        name.map(clip)
    }

    /// The `f` of `local function f()`.
    pub fn local_name(&self) -> Option<&'a [u8]> {
        (last_path(self.before) == b"local").then_some(self.name)
    }

    fn assigned_to(&self) -> Option<&'a [u8]> {
        let target = self.before.strip_suffix(b"=")?.trim_ascii_end();
        let path = last_path(target);
        let path = path.strip_prefix(b".").unwrap_or(path);
        (!path.is_empty()).then_some(path)
    }
}

/// Where the word `function` begins in a heading, and what follows it.
fn split_at_keyword(heading: &[u8]) -> (usize, &[u8]) {
    const KEYWORD: &[u8] = b"function";
    memchr::memmem::find(heading, KEYWORD)
        .map_or((0, &[]), |start| (start, &heading[start + KEYWORD.len()..]))
}

/// The name, or names with dots between them, that `source` ends in.
fn last_path(source: &[u8]) -> &[u8] {
    let is_outside = |byte: &u8| !byte.is_ascii_alphanumeric() && !b"_.".contains(byte);
    source.rsplit(is_outside).next().unwrap_or_default()
}

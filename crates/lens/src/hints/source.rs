//! Reading names out of the source, to word hints and edits with.

use project::message;
use std::rc::Rc;

use bindings::EngineHost;
use engine::files::File;
use lua::{Chunk, Location, Machine, Owner, Proto};
use project::path::has_extension;

use super::edit::{Edit, replace};
use super::project_info::ProjectInfo;
use super::tokens::{Definition, Tokens};

/// The most bytes of a name or a path that are read or shown.
const MAX_NAME_BYTES: usize = 120;

/// Bytes as text of a length that fits in a sentence.
pub fn shown(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_NAME_BYTES)]).into_owned()
}

/// The project's Lua files.
pub fn scripts(lua: &Machine) -> impl Iterator<Item = File> {
    let files = lua.host::<EngineHost>().engine.files.iter();
    files.filter(|file| has_extension(&file.path, "lua"))
}

fn chunk_of(file: File) -> Rc<Chunk> {
    Rc::new(Chunk::file(&file.path, file.bytes, Owner::Project))
}

pub fn script_chunks(lua: &Machine) -> impl Iterator<Item = Rc<Chunk>> {
    scripts(lua).map(chunk_of)
}

pub fn main_chunk(lua: &Machine) -> Option<Rc<Chunk>> {
    lua.host::<EngineHost>().engine.files.get(&ProjectInfo::of(lua).outline.main).map(chunk_of)
}

/// The path of each script that gives a variable of this name a value, and how it does.
pub fn definitions(lua: &Machine, name: &str) -> impl Iterator<Item = (String, Definition)> {
    let mentioning = script_chunks(lua).filter(move |chunk| find(&chunk.source, name).is_some());
    mentioning.filter_map(move |chunk| {
        Some((chunk.path()?.to_owned(), Tokens::of(&chunk).definition(name)?))
    })
}

pub fn is_defined(lua: &Machine, name: &str) -> bool {
    definitions(lua, name).next().is_some()
}

/// The module that an error's message says was not found.
pub fn missing_module(message: &str) -> Option<String> {
    let (module, _) = message.split_once("module '")?.1.split_once("' not found")?;
    Some(shown(module.as_bytes()))
}

pub fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_ascii_digit()) && text.bytes().all(is_name_byte)
}

pub fn find(text: &[u8], wanted: &str) -> Option<usize> {
    memchr::memmem::find(text, wanted.as_bytes())
}

/// Names joined by dots and colons, as in `self.hero:attack`.
#[derive(Clone, Copy, PartialEq)]
pub struct Path<'a>(pub &'a str);

impl<'a> Path<'a> {
    /// The path that a text starts with.
    pub fn starting(text: &'a [u8]) -> Option<Self> {
        let length = text
            .iter()
            .take(MAX_NAME_BYTES)
            .take_while(|&&byte| is_name_byte(byte) || matches!(byte, b'.' | b':'))
            .count();
        let path = Self(str::from_utf8(&text[..length]).ok()?);
        path.0.split(['.', ':']).all(is_name).then_some(path)
    }

    /// The path that is the whole of a text.
    pub fn whole(text: &'a [u8]) -> Option<Self> {
        Self::starting(text).filter(|path| path.0.len() == text.len())
    }

    /// All but the last name, and the last.
    pub fn split(self) -> Option<(Self, &'a str)> {
        self.0.rsplit_once(['.', ':']).map(|(holder, key)| (Self(holder), key))
    }
}

/// The start of a function's source, up to its last line.
pub fn body_without_spaces(code: &Proto) -> Vec<u8> {
    const MAX_BYTES: usize = 1_000;
    let rest = &code.chunk.source[code.heading.end as usize..];
    let lines = rest[..rest.len().min(MAX_BYTES)].split(|&byte| byte == b'\n');
    let own = lines.take(1 + code.last_line.saturating_sub(code.first_line) as usize);
    own.flatten().copied().filter(|byte| !byte.is_ascii_whitespace()).collect()
}

/// How a function begins: `function Hero:ctor(name)`, or `Hero.ctor = function(self, name)`.
pub struct Heading {
    pub location: Location,
}

impl Heading {
    pub fn of(code: &Proto) -> Self {
        let (chunk, mut span) = (code.chunk.clone(), code.heading);
        let before = chunk.source[..span.start as usize].trim_ascii_end();
        if let Some(target) = before.strip_suffix(b"=").map(<[u8]>::trim_ascii_end) {
            let path = target.iter().rev().take_while(|&&byte| is_name_byte(byte) || byte == b'.');
            span.start = (target.len() - path.count()) as u32;
        }
        Self { location: Location { chunk, span, line: code.first_line } }
    }

    /// The same, if the function is the project's own.
    pub fn in_project(code: &Proto) -> Option<Self> {
        (code.chunk.owner == Owner::Project).then(|| Self::of(code))
    }

    pub fn text(&self) -> &[u8] {
        self.location.chunk.text(self.location.span)
    }

    /// `Hero:ctor`
    pub fn path(&self) -> Option<Path<'_>> {
        let text = self.text();
        Path::starting(text.strip_prefix(b"function ").unwrap_or(text).trim_ascii_start())
    }

    /// The edit that makes `statement` the function's first.
    pub fn begin_with(&self, statement: &str) -> Edit {
        let (at, label) = (&self.location, message!("Add {statement}", "加上 {statement}"));
        replace(label, at, at.span.end, at.span.end, &format!("\n    {statement}"))
    }

    /// `Hero`
    pub fn owner(&self) -> Option<&str> {
        Some(self.path()?.split()?.0.0)
    }
}

/// `main.lua:12`
pub fn file_and_line(at: &Location) -> String {
    format!("{}:{}", at.chunk.path().unwrap_or("?"), at.line)
}

//! The project's scripts, and how hints quote them.

use std::rc::Rc;

use bindings::EngineHost;
use engine::files::File;
use lua::{Chunk, Location, Machine, Owner};
use project::path::has_extension;

use super::project_info::ProjectInfo;
use crate::libraries::is_users_own;
use crate::source::{Definition, Tokens};

/// The most bytes of a name or a path that are shown.
const MAX_NAME_BYTES: usize = 120;

/// Bytes as text of a length that fits in a sentence.
pub fn shown(bytes: &[u8]) -> String {
    if bytes.len() <= MAX_NAME_BYTES {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    // The cut may fall inside a character.
    let head = String::from_utf8_lossy(&bytes[..MAX_NAME_BYTES]);
    format!("{}…", head.trim_end_matches(char::REPLACEMENT_CHARACTER))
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

/// The scripts whose text has a word anywhere, which are the only ones worth cutting into tokens.
pub fn scripts_mentioning(lua: &Machine, word: &str) -> impl Iterator<Item = Rc<Chunk>> {
    script_chunks(lua).filter(move |chunk| find(&chunk.source, word).is_some())
}

pub fn main_chunk(lua: &Machine) -> Option<Rc<Chunk>> {
    lua.host::<EngineHost>().engine.files.get(&ProjectInfo::of(lua).outline.main).map(chunk_of)
}

/// The path of each script that gives a variable of this name a value, and how it does.
pub fn definitions(lua: &Machine, name: &str) -> impl Iterator<Item = (String, Definition)> {
    scripts_mentioning(lua, name).filter_map(move |chunk| {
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

pub fn find(text: &[u8], wanted: &str) -> Option<usize> {
    memchr::memmem::find(text, wanted.as_bytes())
}

/// `main.lua:12`
pub fn file_and_line(at: &Location) -> String {
    format!("{}:{}", at.chunk.path().unwrap_or("?"), at.line)
}

/// Whether a script lies in the project's own copy of the framework.
pub fn is_framework_copy(path: &str) -> bool {
    path.split('/').any(|folder| matches!(folder, "framework" | "cocos"))
}

/// Whether a function is the project's, and no part of a library or of its copy of the framework.
pub fn is_programs_own(code: &lua::Proto) -> bool {
    is_users_own(&code.chunk) && !code.chunk.path().is_some_and(is_framework_copy)
}

/// Whether `require` may find a script by this name.
pub fn is_module(chunk: &Chunk, module: &str) -> bool {
    let tail = format!("/{}.lua", module.trim_start_matches('.').replace('.', "/"));
    chunk.path().is_some_and(|path| format!("/{path}").ends_with(&tail))
}

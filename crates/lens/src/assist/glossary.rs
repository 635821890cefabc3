//! A sentence about each of the native functions that people use most. Functions written in Lua
//! need none here, since their own comments are shown.

use project::Message;

/// One function a line: `owner.name(parameters) | English | Chinese`. A global has no owner. The
/// engine's methods have none either, and no parameters, which their bindings know.
const GLOSSARY: &str = include_str!("glossary.txt");

/// A function's parameters, with their brackets, and what it does.
pub fn find(owner: &str, name: &str) -> Option<(&'static str, Message)> {
    let is_engines = owner.starts_with("cc") || owner.starts_with("CC");
    let key = match owner {
        "_G" => name.to_owned(),
        _ if is_engines => format!(":{name}"),
        library => format!("{library}.{name}"),
    };
    GLOSSARY.lines().find_map(|line| {
        let mut columns = line.strip_prefix(&key)?.split(" | ");
        let parameters = columns.next().filter(|it| it.is_empty() || it.starts_with('('))?;
        Some((parameters, Message { en: columns.next()?.into(), zh: columns.next()?.into() }))
    })
}

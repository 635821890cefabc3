//! Names that came with a later Lua, and are nil here.

use lua::{Location, Span};
use project::message;

use crate::hints::edit::write;
use crate::hints::hint::Hint;
use crate::hints::site::{Miss, Site};
use crate::source::{Path, Tokens};

/// Names of Lua 5.2 and later, each with the version that brought it and what 5.1 has instead.
const NEWER_NAMES: [(&str, &str, Option<&str>); 13] = [
    ("table.unpack", "5.2", Some("unpack")),
    ("table.pack", "5.2", None),
    ("rawlen", "5.2", None),
    ("bit32", "5.2", None),
    ("_ENV", "5.2", None),
    ("table.move", "5.3", None),
    ("utf8", "5.3", None),
    ("math.type", "5.3", None),
    ("math.tointeger", "5.3", None),
    ("math.maxinteger", "5.3", None),
    ("math.mininteger", "5.3", None),
    ("string.pack", "5.3", None),
    ("string.unpack", "5.3", None),
];

/// Explains a nil that has no read of its own: a module, or an upvalue such as `local unpack = …`.
pub fn explain_by_name(site: &Site, message: &str) -> Option<Hint> {
    let (head, name) =
        message.split_once(" '").map(|(head, rest)| (head, rest.split('\'').next()))?;
    let (chunk, name) = (&site.location.chunk, name?);
    if head.ends_with("module") {
        return newer(name, &site.location).map(|hint| hint.with_edits(None));
    }
    let tokens = head.ends_with("upvalue").then(|| Tokens::of(chunk))?;
    let local = tokens.indices().find(|&index| tokens.has_at(index, &["local", name, "="]))?;
    let start = tokens.list.get(local + 3)?.span.start;
    let Path(path) = Path::after(chunk, start)?;
    let span = Span { start, end: start + path.len() as u32 };
    newer(path, &Location { chunk: chunk.clone(), span, line: chunk.line_at(span.start) })
        .filter(|_| message.ends_with("(a nil value)"))
}

pub fn explain(Miss { location: at, .. }: &Miss) -> Option<Hint> {
    newer(str::from_utf8(at.chunk.text(at.span)).ok()?, at)
}

fn newer(name: &str, at: &Location) -> Option<Hint> {
    let (name, version, older) = NEWER_NAMES.into_iter().find(|(newer, ..)| *newer == name)?;
    let text = match name {
        "table.move" => message!(
            "{name} came with Lua {version}. The cocos dialects have it, because LuaJIT does, but plain Lua 5.1 does not.",
            "{name} 是 Lua {version} 才有的。cocos 各方言因为使用 LuaJIT 而支持它，纯 Lua 5.1 则不支持。",
        ),
        "string.pack" | "string.unpack" => message!(
            "{name} came with Lua {version}, and this is Lua 5.1. In quick, require(\"pack\") adds a function of that name, which takes other formats.",
            "{name} 是 Lua {version} 才有的，而这里是 Lua 5.1。在 quick 里，require(\"pack\") 会加入一个同名函数，但它的格式写法不同。",
        ),
        _ => message!(
            "{name} came with Lua {version}. This is Lua 5.1, as in cocos2d-x, where it is nil.",
            "{name} 是 Lua {version} 才有的。这里和 cocos2d-x 一样是 Lua 5.1，它的值是 nil。",
        ),
    };
    let edit = older.map(|older| write(at, at.span.start, at.span.end, older));
    Some(Hint::new("newer-lua", at.clone(), text).with_edits(edit))
}

//! Why a file does not compile. Here alone, there is nothing to go by but the text.

mod borrowed;
mod characters;
mod pasted;
mod split;

use lua::{Location, Owner, SyntaxError};
use project::{Project, message};

pub use self::characters::pasted_character_in;
use self::characters::{first_character, pasted_character_before};
use crate::hints::edit::replace;
use crate::hints::hint::Hint;
use crate::hints::rules::dialects::{self, WITH_ENGINE};
use crate::hints::scripts::find;

pub fn for_syntax_error(error: &SyntaxError, project: &Project) -> Option<Hint> {
    let at = Some(&error.location).filter(|at| at.chunk.owner == Owner::Project)?;
    pasted::several_files(error, project)
        .or_else(|| pasted::line_numbers(at))
        .or_else(|| pasted::copy_button(at))
        .or_else(|| pasted::prose(at))
        .or_else(|| pasted_character_before(at))
        .or_else(|| bad_escape(error))
        .or_else(|| pasted::cpp(at))
        .or_else(|| pasted::flattened(error))
        .or_else(|| newer_syntax(at))
        .or_else(|| borrowed::explain(error))
}

/// A backslash that was meant as itself, as in a Windows path.
fn bad_escape(error: &SyntaxError) -> Option<Hint> {
    find(&error.message, "invalid escape sequence")?;
    let at = &error.location;
    let (&quote, rest) = at.chunk.source[at.span.start as usize..].split_first()?;
    let content = rest.split(|&byte| byte == quote || byte == b'\n').next()?;
    let text = message!(
        "In a string, a backslash begins an escape such as \\n, and LuaJIT refuses one that it does not know. Write \\\\ for a backslash itself. In a path, / works on every system.",
        "在字符串里，反斜杠是 \\n 这类转义的开头，LuaJIT 不接受它不认识的转义。要表示反斜杠本身，请写 \\\\。在路径里，/ 在所有系统上都能用。",
    );
    let is_in_path = |&byte: &u8| lua::is_name_byte(byte) || b" .-:/\\".contains(&byte);
    let path = str::from_utf8(content).ok().filter(|it| it.bytes().all(|byte| is_in_path(&byte)));
    let edit = path.filter(|path| !path.contains("\\.") && !path.contains("\\-")).map(|path| {
        let (start, path) = (at.span.start + 1, path.replace("\\\\", "/").replace('\\', "/"));
        replace(
            message!("Write {path}", "改为 {path}"),
            at,
            start,
            start + content.len() as u32,
            &path,
        )
    });
    Some(Hint::new("bad-escape", at.clone(), text).with_edits(edit))
}

fn newer_syntax(at: &Location) -> Option<Hint> {
    let source = &at.chunk.source;
    let start = at.span.start as usize;
    let (before, rest) = source.split_at_checked(start)?;
    let pair = &source[start.saturating_sub(1)..source.len().min(start + 1)];
    let line = at.chunk.line(at.line);
    let attribute = ["<const>", "<close>"].into_iter().find(|it| rest.starts_with(it.as_bytes()));
    let is_bitwise = matches!(pair, b"<<" | b">>")
        || matches!(rest, [b'&' | b'|', next, ..] if !b"&|".contains(next))
        || matches!(rest, [b'~', next, ..] if *next != b'=');
    let is_goto = before.trim_ascii_end().ends_with(b"goto")
        || line.starts_with(b"::") && line.ends_with(b"::");
    let is_foreign_name = at.span.end == at.span.start + 1
        && first_character(rest).is_some_and(|it| !it.is_ascii() && it.is_alphabetic());
    let text = if pair == b"//" {
        message!(
            "// came with Lua 5.3. In Lua 5.1, as in cocos2d-x, write math.floor(a / b). A comment starts with --.",
            "// 是 Lua 5.3 才有的。在 Lua 5.1（cocos2d-x 也是）里请写 math.floor(a / b)。注释用 -- 开头。",
        )
    } else if let Some(attribute) = attribute {
        message!(
            "{attribute} came with Lua 5.4. This is Lua 5.1, as in cocos2d-x.",
            "{attribute} 是 Lua 5.4 才有的。这里和 cocos2d-x 一样是 Lua 5.1。"
        )
    } else if is_bitwise {
        message!(
            "Bitwise operators came with Lua 5.3. In Lua 5.1, use require(\"bit\") and its band, bor, bxor, lshift and rshift.",
            "位运算符是 Lua 5.3 才有的。在 Lua 5.1 里请用 require(\"bit\") 的 band、bor、bxor、lshift 和 rshift。",
        )
    } else if is_foreign_name {
        message!(
            "In plain Lua 5.1, a name can have only English letters, digits and _. The cocos dialects take other letters too, because LuaJIT does.",
            "在纯 Lua 5.1 里，名字只能由英文字母、数字和 _ 组成。cocos 各方言因为使用 LuaJIT，也允许汉字等其他文字。",
        )
    } else if is_goto {
        message!(
            "goto came with Lua 5.2. The cocos dialects have it, because LuaJIT does, but plain Lua 5.1 does not.",
            "goto 是 Lua 5.2 才有的。cocos 各方言因为使用 LuaJIT 而支持它，纯 Lua 5.1 则不支持。",
        )
    } else {
        return None;
    };
    let edit = attribute.filter(|&it| it == "<const>").map(|it| {
        replace(
            message!("Remove {it}", "删除 {it}"),
            at,
            at.span.start,
            at.span.start + it.len() as u32,
            "",
        )
    });
    let switch = (is_goto || is_foreign_name).then(|| dialects::switch(WITH_ENGINE[0]));
    Some(Hint::new("newer-lua", at.clone(), text).with_edits(edit.or(switch)))
}

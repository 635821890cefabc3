//! Why a file does not compile. Here alone, there is nothing to go by but the text.

use std::rc::Rc;

use lua::{Chunk, Flavor, Lexer, Location, Owner, Span, SyntaxError, TokenKind};
use project::{Project, message};

use super::dialects::{self, WITH_ENGINE};
use super::edit::{Edit, replace};
use super::hint::Hint;
use super::scripts::find;
use super::{borrowed_syntax, pasted};

/// The most characters that one edit replaces.
const MAX_REPLACED: usize = 1_000;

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
        .or_else(|| borrowed_syntax::explain(error))
}

/// What to type in place of a character that web pages and input methods put into code.
fn plain_form(character: char) -> Option<&'static str> {
    const ASCII: &str = "!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";
    Some(match character {
        '“' | '”' | '„' | '″' => "\"",
        '‘' | '’' | '′' => "'",
        '\u{A0}' | '\u{2002}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => " ",
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => "",
        '–' | '—' => "--",
        '−' => "-",
        '…' => "...",
        '。' => ".",
        '、' => ",",
        '【' => "[",
        '】' => "]",
        '！'..='～' => &ASCII[character as usize - '！' as usize..][..1],
        _ => return None,
    })
}

fn first_character(bytes: &[u8]) -> Option<char> {
    bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

/// The first character within `span` that only looks like Lua's own.
fn first_pasted(chunk: &Rc<Chunk>, span: Span) -> Option<Location> {
    let is_pasted = |&start: &u32| {
        first_character(&chunk.source[start as usize..]).and_then(plain_form).is_some()
    };
    let start = (span.start..span.end).find(is_pasted)?;
    Some(Location {
        chunk: chunk.clone(),
        span: Span { start, ..span },
        line: chunk.line_at(start),
    })
}

/// LuaJIT takes such a character for a letter, so its file may fail only later, or even run.
fn pasted_into_a_name(chunk: &Rc<Chunk>) -> Option<Location> {
    let tokens = (!chunk.source.is_ascii()).then(|| Lexer::new(chunk, Flavor::LuaJit).tokens())?;
    let mut names =
        tokens.filter(|it| matches!(&it.kind, TokenKind::Name(name) if !name.is_ascii()));
    names.find_map(|name| first_pasted(chunk, name.span))
}

/// For a file that has compiled.
pub fn pasted_character_in(chunk: &Rc<Chunk>) -> Option<Hint> {
    pasted_character(&pasted_into_a_name(chunk).filter(|_| chunk.owner == Owner::Project)?)
}

fn pasted_character_before(at: &Location) -> Option<Hint> {
    let in_name = pasted_into_a_name(&at.chunk).filter(|it| it.span.start < at.span.end);
    let is_text = matches!(at.chunk.text(at.span), [b'"' | b'\'' | b'[' | b'-', ..]);
    pasted_character(&in_name.or_else(|| first_pasted(&at.chunk, at.span).filter(|_| !is_text))?)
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

fn pasted_character(at: &Location) -> Option<Hint> {
    let start = at.span.start;
    let character = first_character(at.chunk.source.get(start as usize..)?)?;
    let plain = plain_form(character)?;
    let code = character as u32;
    let text = if plain.trim().is_empty() {
        message!(
            "There is a blank character here (U+{code:04X}) that Lua does not count as a space. Web pages put these into code that is copied from them.",
            "这里有一个空白字符（U+{code:04X}），Lua 不把它当作空格。从网页复制的代码里常有这种字符。",
        )
    } else {
        message!(
            "{character} (U+{code:04X}) only looks like {plain}. It comes from a web page or an input method, and Lua does not read it as {plain}.",
            "{character}（U+{code:04X}）只是看起来像 {plain}。它来自网页或输入法，Lua 不会把它当作 {plain}。",
        )
    };
    let place = |span| Location { span, ..at.clone() };
    let changes = pasted_characters(&at.chunk.source, start as usize).into_iter();
    let edit = Edit {
        label: message!("Replace the pasted characters", "替换粘贴进来的字符"),
        changes: changes.map(|(span, plain)| (place(span), plain.to_owned())).collect(),
        ..Edit::default()
    };
    let end = start + character.len_utf8() as u32;
    Some(Hint::new("pasted-character", place(Span { start, end }), text).with_edits([edit]))
}

/// Every such character from `at` on, outside the strings and comments that the plain ones make.
fn pasted_characters(source: &[u8], mut at: usize) -> Vec<(Span, &'static str)> {
    let mut found = Vec::new();
    // The quote that ends the string being read, and whether a curly one began it.
    let mut quote: Option<(&str, bool)> = None;
    while at < source.len() && found.len() < MAX_REPLACED {
        let rest = &source[at..];
        let character = first_character(rest).unwrap_or('?');
        let (plain, mut length) = (plain_form(character), character.len_utf8());
        let mut buffer = [0; 4];
        let meant = plain.unwrap_or(character.encode_utf8(&mut buffer));
        let mut is_code = quote.is_none();
        match quote {
            Some(_) if character == '\\' => length = 2,
            Some((end, is_curly))
                if character == '\n' || meant == end && (is_curly || plain.is_none()) =>
            {
                (quote, is_code) = (None, true);
            }
            Some(_) => {}
            None if meant == "\"" => quote = Some(("\"", plain.is_some())),
            None if meant == "'" => quote = Some(("'", plain.is_some())),
            None => length = length.max(unread_length(rest, meant == "--")),
        }
        if let Some(plain) = plain.filter(|_| is_code) {
            let span = Span { start: at as u32, end: (at + character.len_utf8()) as u32 };
            found.push((span, plain));
        }
        at += length;
    }
    found
}

/// The length of the comment or long string that a text starts with, or 0.
fn unread_length(text: &[u8], is_comment: bool) -> usize {
    let through = |end| find(text, end).map_or(text.len(), |at| at + end.len());
    if text.starts_with(b"[[") || text.starts_with(b"--[[") {
        through("]]")
    } else if is_comment || text.starts_with(b"--") {
        through("\n")
    } else {
        0
    }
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

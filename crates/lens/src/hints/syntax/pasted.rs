//! What comes along when code is copied from a post, and keeps it from compiling.

use lua::{Location, Span, SyntaxError, is_name_byte};
use project::{Project, message};

use super::split::split_into_files;
use crate::hints::edit::{Edit, change, replace};
use crate::hints::hint::Hint;
use crate::hints::scripts::find;
use crate::source::{Kind, Token, Tokens};

/// What a line of C++ has and a line of Lua does not.
const CPP_MARKS: [&str; 7] = ["#include", "->", "NULL", "nullptr", "void ", "public:", "* "];

/// Files whose code goes on after their `return`.
pub fn several_files(error: &SyntaxError, project: &Project) -> Option<Hint> {
    let text = message!(
        "A file ends with its return, so what follows belongs to another file. These are several files in one.",
        "文件到 return 就结束了，后面的内容属于另一个文件。这里是几个文件连在了一起。",
    );
    let edit = split_into_files(error, project)?;
    Some(Hint::new("fragment", error.location.clone(), text).with_edits([edit]))
}

/// The numbers that a page shows beside the lines of its code.
pub fn line_numbers(at: &Location) -> Option<Hint> {
    let (mut start, mut numbers) = (0, Vec::new());
    for line in at.chunk.source.split_inclusive(|&byte| byte == b'\n') {
        let digits = line.trim_ascii_start();
        let count = digits.iter().take_while(|it| it.is_ascii_digit()).count();
        let rest = &digits[count..];
        let rest = rest.strip_prefix(b".").or(rest.strip_prefix(b":")).unwrap_or(rest);
        let rest = rest.strip_prefix(b" ").or(rest.strip_prefix(b"\t")).unwrap_or(rest);
        let number = str::from_utf8(&digits[..count]).ok()?.parse::<u32>().ok();
        let end = start + (line.len() - rest.len()) as u32;
        numbers.extend(number.map(|number| (number, Span { start, end })));
        start += line.len() as u32;
    }
    let first = numbers.iter().position(|(_, it)| (it.start..it.end).contains(&at.span.start))?;
    let numbers = &numbers[first..];
    let rising =
        numbers.windows(2).take_while(|it| it[1].0.checked_sub(it[0].0) == Some(1)).count();
    let text = message!(
        "These lines begin with their numbers, which were copied from the page along with the code.",
        "这些行的开头带着行号，是从网页上连同代码一起复制过来的。",
    );
    let edit = Edit {
        label: message!("Remove the line numbers", "删除行号"),
        changes: numbers[..=rising]
            .iter()
            .map(|(_, it)| change(at, it.start, it.end, ""))
            .collect(),
        ..Edit::default()
    };
    (rising > 0).then(|| Hint::new("fragment", at.clone(), text).with_edits([edit]))
}

/// The caption of the button that a page shows above its code, with the language's name.
pub fn copy_button(at: &Location) -> Option<Hint> {
    const CAPTIONS: [&str; 5] = ["copycode", "copy", "copyedit", "复制代码", "复制"];
    let tokens = Tokens::of(&at.chunk);
    let near = |line: &&[Token]| (line[0].line..=line[0].line + 2).contains(&at.line);
    let mut lines = tokens.list.chunk_by(|one, next| one.line == next.line).filter(near);
    let mut is_below_language = None;
    let span = lines.find_map(|line| {
        let span = line[0].span.to(line.last()?.span);
        let words = String::from_utf8_lossy(at.chunk.text(span)).to_lowercase().replace(' ', "");
        let language = std::mem::replace(&mut is_below_language, (words == "lua").then_some(span));
        CAPTIONS
            .contains(&words.trim_start_matches("lua"))
            .then(|| language.unwrap_or(span).to(span))
    })?;
    let text = message!(
        "This is the caption of the page's copy button, and not Lua.",
        "这是网页上复制按钮的文字，不是 Lua。",
    );
    let edit = replace(message!("Remove it", "删除它"), at, span.start, span.end, "");
    let at = Location { span, line: at.chunk.line_at(span.start), ..at.clone() };
    Some(Hint::new("fragment", at, text).with_edits([edit]))
}

/// Sentences from around the code, and the dots that stand for lines left out.
pub fn prose(at: &Location) -> Option<Hint> {
    let tokens = Tokens::of(&at.chunk);
    let lines = || tokens.list.chunk_by(|one, next| one.line == next.line);
    let is_dots = |line: &[Token]| line.iter().all(|token| token.text == "...");
    // A sentence of one word is read as the start of a statement, which fails on the next line.
    let above = lines().take_while(|line| line[0].line < at.line).last();
    let own = lines().find(|line| line[0].line == at.line);
    let line = [above, own].into_iter().flatten().find(|line| is_prose(line));
    let text = match line {
        Some(_) => message!(
            "This line is prose from around the code, and not Lua.",
            "这一行是代码之外的说明文字，不是 Lua。",
        ),
        None if is_dots(own?) => message!(
            "These dots stand for lines that the excerpt left out.",
            "这些省略号代表节选时略去的代码。",
        ),
        None => return None,
    };
    let first = line.or(own)?[0];
    let mut starts: Vec<_> = lines().filter(|it| is_prose(it)).map(|it| it[0].span.start).collect();
    if line.is_none() {
        starts = vec![first.span.start];
    }
    let label = match starts.len() {
        1 => message!("Make it a comment", "改为注释"),
        count => {
            message!("Make the {count} lines of prose comments", "把这 {count} 行说明文字改为注释")
        }
    };
    let changes = starts.into_iter().map(|start| change(at, start, start, "-- ")).collect();
    let span = first.span.to(line.or(own)?.last()?.span);
    let at = Location { span, line: first.line, ..at.clone() };
    Some(Hint::new("fragment", at, text).with_edits([Edit { label, changes, ..Edit::default() }]))
}

fn is_prose(line: &[Token]) -> bool {
    /// So many ideographs are a sentence, and not a variable's name.
    const MIN_SENTENCE_LETTERS: usize = 6;
    let is_letter = |character: &char| !character.is_ascii() && character.is_alphabetic();
    let names = line.iter().filter(|token| token.kind == Kind::Name);
    // What stands between curly quotes is meant as a string.
    let code = names.flat_map(|name| name.text.chars().chain([' ']));
    let code: String = code.take_while(|character| !matches!(character, '“' | '‘')).collect();
    let counts = code.split(' ').map(|name| name.chars().filter(is_letter).count());
    let has = |text| line.iter().any(|token| token.text == text);
    // Code may have several Chinese names, but no long one.
    let letters = if has("=") || has("(") { counts.max().unwrap_or(0) } else { counts.sum() };
    let is_call = has("(") || code.trim_start_matches(|it: char| it.is_ascii()).starts_with('（');
    let is_heading = !is_call && line[0].kind == Kind::Name;
    let has_words = line.windows(3).any(|words| words.iter().all(|it| it.kind == Kind::Name));
    let is_english = has_words && line[0].text.starts_with(char::is_uppercase) && !has(";");
    letters >= MIN_SENTENCE_LETTERS
        && !line.iter().take(2).any(|it| it.text == "local" || it.text == "=")
        || !has("=") && (letters > 0 && is_heading || is_english)
}

pub fn cpp(at: &Location) -> Option<Hint> {
    let (source, line) = (&at.chunk.source, at.chunk.line(at.line));
    let has_scope = |line: &[u8]| {
        line.windows(4).any(|it| is_name_byte(it[0]) && &it[1..3] == b"::" && is_name_byte(it[3]))
    };
    let ends_like_cpp = line.ends_with(b";") || line.ends_with(b"{") || line.ends_with(b")");
    let is_cpp = has_scope(line)
        || line.starts_with(b"#include")
        || line.starts_with(b"/*")
        || line.starts_with(b"* ") && has_scope(at.chunk.line(at.line + 1))
        || ends_like_cpp
            && CPP_MARKS.iter().any(|mark| find(line, mark).is_some())
            && find(source, ";\n}").or(find(source, "->")).is_some();
    if is_cpp {
        let text = message!(
            "This looks like C++, the engine's own language. Moonlens runs only Lua.",
            "这看起来是 C++，也就是引擎本身的语言。Moonlens 只运行 Lua。",
        );
        return Some(Hint::new("fragment", at.clone(), text));
    }
    let text = message!(
        "// starts a comment in C++. In Lua, a comment starts with --.",
        "// 是 C++ 的注释。Lua 的注释用 -- 开头。"
    );
    let start = at.span.start;
    let edit = source[start as usize..]
        .starts_with(b"//")
        .then(|| replace(message!("Write --", "改为 --"), at, start, start + 2, "--"));
    line.starts_with(b"//").then(|| Hint::new("fragment", at.clone(), text).with_edits(edit))
}

/// The copy that a blog's highlighter leaves in the page's text: it has lost its indentation, has a
/// blank line after every line, and keeps only one of several `end`s in a row.
pub fn flattened(error: &SyntaxError) -> Option<Hint> {
    const MIN_LINES: usize = 8;
    let at = &error.location;
    find(&error.message, "'end' expected")?;
    let above = at.chunk.source[..at.span.start as usize].trim_ascii_end();
    let lines: Vec<_> = above.rsplit(|&byte| byte == b'\n').take(2 * MIN_LINES).collect();
    let is_flat = |pair: &[&[u8]]| match pair {
        [code, blank] => {
            code.first().is_some_and(|it| !it.is_ascii_whitespace())
                && blank.trim_ascii().is_empty()
        }
        _ => false,
    };
    let text = message!(
        "An end is missing. This code has no indentation and a blank line after every line, like the plain copy that some blogs show below the coloured one. Such a copy loses an end wherever two stand in a row. Paste the indented copy instead, or put the missing ends back.",
        "这里缺少 end。这段代码没有缩进，而且每行后面都有一个空行，很像有些博客在高亮代码下面附带的纯文本副本。凡是连续出现两个 end 的地方，这种副本都会丢掉一个。请改为粘贴带缩进的那一份，或者把缺少的 end 补回去。",
    );
    (lines.len() == 2 * MIN_LINES && lines.chunks(2).all(is_flat))
        .then(|| Hint::new("fragment", at.clone(), text))
}

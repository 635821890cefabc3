//! Reads half-written Lua backwards from the cursor.

/// One link of an expression such as `display.newSprite("a.png"):addTo`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link<'a> {
    /// A variable if it comes first, and otherwise a field.
    Name(&'a str),
    /// A call, with the text of its arguments.
    Call(&'a str),
}

/// The most links that are followed.
const MAX_LINKS: usize = 32;

const KEYWORDS: &str = "and break do else elseif end false for function if in local nil not or \
    repeat return then true until while";

pub fn keywords() -> impl Iterator<Item = &'static str> {
    KEYWORDS.split_ascii_whitespace()
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Splits off the name at the end of a text. It may be empty.
pub fn last_name(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(is_name_char).len())
}

/// Splits off the name at the start of a text. It may be empty.
fn first_name(text: &str) -> (&str, &str) {
    text.split_at(text.len() - text.trim_start_matches(is_name_char).len())
}

/// What stands before a `.` or `:` at the end of the text. `..` is no such thing.
pub fn before_separator(text: &str) -> Option<&str> {
    let rest = text.trim_end_matches([' ', '\t']).strip_suffix(['.', ':'])?;
    (!rest.ends_with('.')).then(|| rest.trim_end())
}

/// The expression with which the text ends.
pub fn expression_ending(mut text: &str) -> Option<Vec<Link<'_>>> {
    let mut links = Vec::new();
    while links.len() < MAX_LINKS {
        if text.ends_with(')') {
            let open = text.len() - group_length(text.bytes().rev(), b')', b'(')?;
            links.push(Link::Call(&text[open + 1..text.len() - 1]));
            text = &text[..open];
            continue;
        }
        let (rest, name) = last_name(text);
        links.push(Link::Name(name));
        match before_separator(rest) {
            Some(owner) => text = owner,
            None => return (!name.is_empty()).then(|| links.into_iter().rev().collect()),
        }
    }
    None
}

/// The expression with which the text begins.
fn expression_starting(text: &str) -> Vec<Link<'_>> {
    let (name, mut rest) = first_name(text.trim_start());
    let mut links = vec![Link::Name(name)];
    while links.len() < MAX_LINKS {
        rest = rest.trim_start();
        let length = match rest.bytes().next() {
            Some(b'.' | b':') if !rest.starts_with("..") => {
                let (name, after) = first_name(&rest[1..]);
                links.push(Link::Name(name));
                rest = after;
                continue;
            }
            Some(b'(') => group_length(rest.bytes(), b'(', b')'),
            Some(quote @ (b'"' | b'\'')) => rest[1..].find(quote as char).map(|end| end + 2),
            _ => None,
        };
        // A class's base may be a function that is still open at the cursor.
        let Some(length) = length else {
            links.extend(rest.starts_with('(').then_some(Link::Call(rest)));
            break;
        };
        links.push(Link::Call(&rest[..length]));
        rest = &rest[length..];
    }
    links
}

/// How many bytes it takes for the bracket that comes first to be closed.
fn group_length(mut bytes: impl Iterator<Item = u8>, open: u8, close: u8) -> Option<usize> {
    let mut depth = 0;
    let last = bytes.position(|byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    });
    last.map(|last| last + 1)
}

/// The first string among a call's arguments.
pub fn first_string(arguments: &str) -> Option<&str> {
    arguments.split(['"', '\'']).nth(1)
}

/// A local variable or a parameter.
pub struct Declaration<'a> {
    pub name: &'a str,
    /// Where the name stands, in bytes.
    pub at: usize,
    /// What it is given to begin with.
    pub value: Option<Vec<Link<'a>>>,
}

/// Each line with its offset and without its comment, from the last to the first.
fn lines_upwards(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.rsplit('\n').scan(text.len() + 1, |end, line| {
        *end -= line.len() + 1;
        Some((*end, line.split("--").next().unwrap_or(line)))
    })
}

/// The variables that are in scope at the end of the text, innermost first. Blocks are told by
/// their indentation, since their `end`s may not have been typed yet.
pub fn declarations(text: &str) -> Vec<Declaration<'_>> {
    let (mut found, mut deepest) = (Vec::new(), usize::MAX);
    for (start, line) in lines_upwards(text) {
        let code = line.trim_start();
        let (indent, is_cursor_line) = (line.len() - code.len(), deepest == usize::MAX);
        if (code.is_empty() && !is_cursor_line) || indent > deepest {
            continue;
        }
        let encloses = indent < deepest;
        deepest = indent;
        let offset = |part: &str| start + line.len() - part.len();
        if encloses {
            let header = code.split_once("function").and_then(|(_, it)| it.split_once('('));
            let variables = header.map(|(_, list)| list).or(code.strip_prefix("for "));
            found.extend(variables.into_iter().flat_map(|list| names_listed(list, offset(list))));
        }
        if let Some(list) = code.strip_prefix("local function ").or(code.strip_prefix("local ")) {
            let mut names = names_listed(list, offset(list));
            if let Some((first, (_, value))) = names.first_mut().zip(list.split_once('=')) {
                first.value = Some(expression_starting(&text[offset(value)..]));
            }
            found.extend(names);
        }
    }
    found
}

/// The names at the start of `a, b, c`, which stands at `start`.
fn names_listed(list: &str, start: usize) -> Vec<Declaration<'_>> {
    let (mut names, mut rest) = (Vec::new(), Some(list));
    while let Some(text) = rest.map(str::trim_start) {
        let (name, after) = first_name(text);
        let at = start + list.len() - text.len();
        names.extend((!name.is_empty()).then_some(Declaration { name, at, value: None }));
        rest = after.trim_start().strip_prefix(',');
    }
    names
}

/// For the latest `function Class:method`, the expression `Class` and where it ends.
pub fn method_owner(text: &str) -> Option<(Vec<Link<'_>>, usize)> {
    lines_upwards(text).find_map(|(start, line)| {
        let header = line.trim_start().strip_prefix("function ")?;
        let (owner, _) = header.split('(').next()?.split_once(':')?;
        Some((expression_ending(owner)?, start))
    })
}

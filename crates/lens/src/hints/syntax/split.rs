//! Taking apart a paste that holds several files.
//!
//! A piece ends at its `return`, or where a comment such as `-- Hero.lua` announces the next. One
//! piece stays in the file. Each of the others gets a new file, never one that exists, and is
//! required by the pieces that use it.

use std::rc::Rc;

use lua::{Chunk, Flavor, Owner, SyntaxError, check_syntax};
use project::{Project, message, path};

use crate::hints::edit::{Edit, change};
use crate::hints::scripts::find;
use crate::source::{Kind, Tokens};

/// The most files that one is split into.
const MAX_PIECES: usize = 50;

struct Piece {
    /// Where it begins in the paste.
    start: usize,
    chunk: Rc<Chunk>,
}

/// A piece that moves to a file of its own.
struct Module {
    /// The name that it returns.
    variable: Option<String>,
    /// What the paste requires it as, and what it must be required as now.
    written: String,
    name: String,
}

pub fn split_into_files(error: &SyntaxError, project: &Project) -> Option<Edit> {
    let at = &error.location;
    end_of_return(error)?;
    let pieces = pieces(&at.chunk);
    let own_name = path::split(at.chunk.path()?).1.strip_suffix(".lua");
    let stays = pieces.iter().rposition(|it| it.announced().as_deref() == own_name);
    let stays = stays.unwrap_or(pieces.len().checked_sub(1)?);

    // `require` looks under the search paths and the root, wherever the file that calls it is.
    let folder = path::split(&project.main).0;
    let is_searched = project.search_paths.iter().any(|it| it == folder);
    let folder = if is_searched { format!("{folder}/") } else { String::new() };
    let file_of = |name: &str| format!("{folder}{}.lua", name.replace('.', "/"));
    let paste = Tokens::of(&at.chunk);
    let moving = || (0..).zip(&pieces).filter(|&(index, _)| index != stays).map(|(_, it)| it);
    let mut modules: Vec<Module> = Vec::new();
    for piece in moving() {
        let (variable, written) = piece.names(&paste);
        let is_free = |name: &String| {
            let file = format!("{}.lua", name.replace('.', "/")).to_lowercase();
            let mut roots = project.search_paths.iter().map(String::as_str).chain([""]);
            let has = |root| {
                let mut paths = project.files.iter().filter_map(|it| path::inside(root, &it.path));
                paths.any(|path| path.to_lowercase() == file)
            };
            !roots.any(has) && modules.iter().all(|other| !other.name.eq_ignore_ascii_case(name))
        };
        let numbered = (2..).map(|number| format!("{written}{number}"));
        let name = [written.clone()].into_iter().chain(numbered).find(is_free)?;
        modules.push(Module { variable, written, name });
    }

    let new_files = moving().zip(&modules).enumerate().map(|(index, (piece, module))| {
        let mut text = piece.chunk.source.to_vec();
        for (start, end, new) in piece.requires(&modules, index).into_iter().rev() {
            text.splice(start..end, new.into_bytes());
        }
        let text = String::from_utf8_lossy(&text);
        (file_of(&module.name), format!("{}\n", text.trim().replace("\r\n", "\n")))
    });
    let kept = &pieces[stays];
    let own = kept.requires(&modules, modules.len()).into_iter();
    let own = own.map(|(start, end, new)| (kept.start + start, kept.start + end, new));
    let after = (kept.start + kept.chunk.source.len(), at.chunk.source.len(), String::new());
    let changes =
        [(pieces[0].start, kept.start, String::new())].into_iter().chain(own).chain([after]);
    let changes = changes.filter(|(start, end, new)| start < end || !new.is_empty());
    Some(Edit {
        label: message!("Split it into its files", "拆分成各自的文件"),
        changes: changes
            .map(|(start, end, new)| change(at, start as u32, end as u32, &new))
            .collect(),
        new_files: new_files.collect(),
        dialect: None,
    })
    .filter(|edit| !edit.new_files.is_empty())
}

/// The end of the line of a file's `return`, if the error is that more follows it.
fn end_of_return(error: &SyntaxError) -> Option<usize> {
    let at = &error.location;
    find(&error.message, "'<eof>' expected")?;
    let tokens = Tokens::of(&at.chunk);
    let next = tokens.indices().find(|&index| tokens.list[index].span.start == at.span.start)?;
    let last = tokens.list[next.checked_sub(1)?];
    let is_surplus = matches!(tokens.text(next, 0), "end" | "else" | "elseif" | "until");
    let rest = &at.chunk.source[last.span.end as usize..at.span.start as usize];
    let line_break = memchr::memchr(b'\n', rest).filter(|_| !is_surplus)?;
    Some(last.span.end as usize + line_break + 1)
}

fn pieces(paste: &Chunk) -> Vec<Piece> {
    let source = &paste.source;
    let piece = |start: usize, end: usize| {
        let chunk =
            Chunk { source: source[start..end].into(), owner: Owner::Project, ..paste.clone() };
        Piece { start, chunk: Rc::new(chunk) }
    };
    let check = |piece: &Piece| check_syntax(Chunk::clone(&piece.chunk), Flavor::LuaJit);
    let mut start = if source.starts_with("\u{FEFF}".as_bytes()) { 3 } else { 0 };
    let mut pieces = Vec::new();
    while pieces.len() < MAX_PIECES {
        let returns = check(&piece(start, source.len())).err().and_then(|it| end_of_return(&it));
        let limit = returns.map_or(source.len(), |length| start + length);
        let mut lines = memchr::memchr_iter(b'\n', &source[start..limit]).map(|it| start + it + 1);
        let announced = lines.find(|&line| {
            announcement(&source[line..]).is_some() && {
                let above = piece(start, line);
                !Tokens::of(&above.chunk).list.is_empty() && check(&above).is_ok()
            }
        });
        let Some(end) = announced.or(returns.map(|_| limit)) else { break };
        let blank = source[end..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        pieces.push(piece(start, end));
        start = end + blank;
    }
    pieces.push(piece(start, source.len()));
    pieces
}

/// The module that a text's first line names, as `-- app/Hero.lua` does.
fn announcement(text: &[u8]) -> Option<String> {
    let line = text.split(|&byte| byte == b'\n').next()?.trim_ascii().strip_prefix(b"--")?;
    let file = str::from_utf8(line.trim_ascii().strip_suffix(b".lua")?).ok()?;
    let file = file.strip_prefix("src/").or(file.strip_prefix("scripts/")).unwrap_or(file);
    is_module_name(file).then(|| file.replace('/', "."))
}

fn is_module_name(text: &str) -> bool {
    text.split(['.', '/'])
        .all(|part| !part.is_empty() && part.is_ascii() && part.bytes().all(lua::is_name_byte))
}

/// The modules that a file requires by name, each with the index of its string.
fn required<'a>(tokens: &Tokens<'a>) -> Vec<(usize, &'a str)> {
    let strings = tokens.indices().filter(|&index| tokens.list[index].kind == Kind::String);
    let arguments = strings.filter(|&index| {
        tokens.text(index, -1) == "require"
            || index > 1 && tokens.has_at(index - 2, &["require", "("])
    });
    let named = arguments.map(|index| (index, tokens.list[index].text.trim_matches(['"', '\''])));
    named.filter(|(_, name)| is_module_name(name)).collect()
}

impl Piece {
    fn announced(&self) -> Option<String> {
        announcement(self.chunk.source.trim_ascii_start())
    }

    /// The variable that it returns, and the name of its module.
    fn names(&self, paste: &Tokens) -> (Option<String>, String) {
        let tokens = Tokens::of(&self.chunk);
        let variable = tokens.returned_name().map(|index| tokens.list[index].text.to_owned());
        let own = self.announced().or(variable.clone()).unwrap_or_else(|| "part".to_owned());
        let mut names = required(paste).into_iter().map(|(_, name)| name.replace('/', "."));
        let written = names.find(|name| *name == own || name.ends_with(&format!(".{own}")));
        (variable, written.unwrap_or(own))
    }

    /// The replacements, in order, that let it reach the modules. It may newly require only the
    /// first `earlier` of them, so that no two require each other.
    fn requires(&self, modules: &[Module], earlier: usize) -> Vec<(usize, usize, String)> {
        let tokens = Tokens::of(&self.chunk);
        let required = required(&tokens);
        let named = |name: &str| modules.iter().find(|it| it.written == name.replace('/', "."));
        let is_needed = |module: &&Module| match &module.variable {
            Some(name) => tokens.uses(name).next().is_some() && tokens.definition(name).is_none(),
            None => !required.iter().any(|&(_, name)| name.replace('/', ".") == module.written),
        };
        let mut lines = Vec::new();
        for (index, module) in modules[..earlier].iter().enumerate().filter(|(_, it)| is_needed(it))
        {
            let Module { variable, name, .. } = module;
            match variable {
                // Of two pieces that return one name, the first is meant.
                Some(_) if modules[..index].iter().any(|it| it.variable == *variable) => {}
                Some(variable) => lines.push(format!("local {variable} = require(\"{name}\")\n")),
                None => lines.push(format!("require(\"{name}\")\n")),
            }
        }
        let header = (!lines.is_empty()).then(|| (0, 0, lines.concat() + "\n"));
        let renamed = required.iter().filter_map(|&(index, name)| {
            let module = named(name).filter(|module| module.name != module.written)?;
            let span = tokens.list[index].span;
            Some((span.start as usize, span.end as usize, format!("\"{}\"", module.name)))
        });
        header.into_iter().chain(renamed).collect()
    }
}

//! Code that was cut out of a larger whole, as a blog's excerpts are.

use super::hint::{Hint, both, replace};
use super::site::{Miss, Site};
use super::source::{Path, find, is_name_byte, scripts, shown};
use crate::bindings::Edit;
use crate::engine::files::split_folder;
use crate::lua::{Act, Deed, Location, Span, SyntaxError};

/// The most files that one is split into.
const MOST_PIECES: usize = 50;

/// What a line of C++ has and a line of Lua does not.
const CPP_MARKS: [&str; 7] = ["#include", "->", "NULL", "nullptr", "void ", "public:", "* "];

pub fn explain_failure(
    site: &Site,
    deed: &Deed,
    message: &str,
    miss: Option<&Miss>,
) -> Option<Hint> {
    if let Some((module, _)) =
        message.split_once("module '").and_then(|(_, rest)| rest.split_once("' not found"))
    {
        let module = shown(module.as_bytes());
        let file = module.strip_suffix(".lua").unwrap_or(&module).replace('.', "/");
        let text = both!(
            "The project has no module {module}. If this code comes from a larger project, add that file as {file}.lua, or take out what needs it.",
            "项目里没有模块 {module}。如果这段代码来自更大的项目，请把那个文件添加为 {file}.lua，或者去掉用到它的部分。",
        );
        return Some(Hint::new("fragment", site.location.clone(), text));
    }
    let is_top_level = site.code()?.is_top_level();
    let global = miss.filter(|miss| miss.holder_text.is_empty());
    let global = global.map(|miss| (miss.key.clone(), miss.location.clone()));
    let is_argument = global.is_none();
    let (name, at) = &global.or_else(|| unset_argument(site, deed))?;
    if is_top_level
        && (name == "self"
            || is_argument && site.code()?.globals_read().any(|it| &*site.lua.heap[it] == b"self"))
    {
        let text = both!(
            "self exists only inside a method, so these lines were cut out of one.",
            "self 只存在于方法内部，所以这几行是从某个方法里截取出来的。",
        );
        let has_scenes = !site.lua.heap.field(site.lua.globals(), "display").is_nil();
        return Some(
            Hint::new("fragment", at.clone(), text)
                .with_edit(has_scenes.then(|| wrap_in_scene(at))),
        );
    }
    let text = both!(
        "{name} is not defined anywhere in the project. If this is an excerpt, the part that defines or requires {name} is missing.",
        "项目里任何地方都没有定义 {name}。如果这是节选，那么定义或 require {name} 的那部分没有包含在内。",
    );
    let is_wanted =
        name != "self" && (is_top_level || is_argument || name.starts_with(char::is_uppercase));
    (is_wanted && !is_defined(site, name)).then(|| Hint::new("fragment", at.clone(), text))
}

/// The first argument of a failed call that is a global with no value.
fn unset_argument(site: &Site, deed: &Deed) -> Option<(String, Location)> {
    let arguments = (1..deed.operands.len()).filter(|_| deed.act == Act::Call);
    arguments.filter_map(|index| site.level.operand(deed, index)?.reading).find_map(|reading| {
        let (holder, name) = Site::names(&reading)?;
        let is_unset = holder.is_empty() && site.reread(&reading).found().is_none();
        is_unset.then(|| (name.to_owned(), reading.location.clone()))
    })
}

/// Whether any script assigns to the name, or is a module of that name.
fn is_defined(site: &Site, name: &str) -> bool {
    let defines = |source: &[u8]| {
        memchr::memmem::find_iter(source, name).any(|at| {
            let (before, after) = (&source[..at], &source[at + name.len()..]);
            let is_whole =
                !before.last().into_iter().chain(after.first()).any(|&it| is_name_byte(it));
            let is_assigned = matches!(after.trim_ascii_start(), [b'=', next, ..] if *next != b'=');
            let is_declared = before.ends_with(b"local ")
                || before.ends_with(b"function ") && after.starts_with(b"(");
            is_whole && (is_assigned || is_declared)
        })
    };
    scripts(site.lua)
        .any(|file| split_folder(&file.path).1 == format!("{name}.lua") || defines(&file.bytes))
}

fn wrap_in_scene(at: &Location) -> Edit {
    let source = String::from_utf8_lossy(&at.chunk.source);
    let body: String = source
        .trim_start_matches('\u{FEFF}')
        .lines()
        .map(|line| format!("    {line}").trim_end().to_owned() + "\n")
        .collect();
    let scene = format!(
        "local MainScene = class(\"MainScene\", function()\n    return display.newScene(\"MainScene\")\nend)\n\nfunction MainScene:ctor()\n{body}end\n\nreturn MainScene\n"
    );
    let label = both!("Wrap it in a scene's ctor", "放进场景的 ctor 里");
    replace(label, at, 0, at.chunk.source.len() as u32, &scene)
}

pub fn explain_syntax(error: &SyntaxError) -> Option<Hint> {
    let at = &error.location;
    let source = &at.chunk.source;
    let line = at.chunk.line(at.line);
    let has = |mark: &str| find(line, mark).is_some();
    let has_scope =
        line.windows(4).any(|it| is_name_byte(it[0]) && &it[1..3] == b"::" && is_name_byte(it[3]));
    let ends_like_cpp = line.ends_with(b";") || line.ends_with(b"{") || line.ends_with(b")");
    let is_cpp = has_scope
        || line.starts_with(b"#include")
        || line.starts_with(b"/*")
        || ends_like_cpp
            && CPP_MARKS.iter().any(|mark| has(mark))
            && find(source, ";\n}").or(find(source, "->")).is_some();
    let (text, edit) = if is_cpp {
        let text = both!(
            "This looks like C++, the engine's own language. Moonlens runs only Lua.",
            "这看起来是 C++，也就是引擎本身的语言。Moonlens 只运行 Lua。",
        );
        (text, None)
    } else if line.starts_with(b"//") {
        let text = both!(
            "// starts a comment in C++. In Lua, a comment starts with --.",
            "// 是 C++ 的注释。Lua 的注释用 -- 开头。"
        );
        (
            text,
            Some(replace(both!("Write --", "改为 --"), at, at.span.start, at.span.start + 2, "--"))
                .filter(|_| source[at.span.start as usize..].starts_with(b"//")),
        )
    } else if line == b"..." || line == b"......" {
        let text = both!(
            "These dots stand for lines that the excerpt left out.",
            "这些省略号代表节选时略去的代码。",
        );
        (text, comment_out(at))
    } else if line.first().is_some_and(|first| !first.is_ascii()) && !has("=") {
        let text = both!(
            "This line is prose from around the code, and not Lua.",
            "这一行是代码之外的说明文字，不是 Lua。",
        );
        (text, comment_out(at))
    } else {
        let text = both!(
            "A file ends with its return, so what follows belongs to another file. These are several files in one.",
            "文件到 return 就结束了，后面的内容属于另一个文件。这里是几个文件连在了一起。",
        );
        find(&error.message, "'<eof>' expected")?;
        (text, Some(split_into_files(at)?))
    };
    Some(Hint::new("fragment", at.clone(), text).with_edit(edit))
}

fn comment_out(at: &Location) -> Option<Edit> {
    let start = Span::of_line(&at.chunk.source, at.line)?.start;
    Some(replace(both!("Make it a comment", "改为注释"), at, start, start, "-- "))
}

/// Gives each piece that ends in `return Name` a file of that name. The last piece stays.
fn split_into_files(at: &Location) -> Option<Edit> {
    let source = &at.chunk.source;
    let (mut files, mut start, mut end) = (Vec::new(), 0, 0);
    for line in source.split_inclusive(|&byte| byte == b'\n') {
        end += line.len();
        let returned = line.trim_ascii_end().strip_prefix(b"return ").and_then(Path::whole);
        if let Some(Path(name)) =
            returned.filter(|_| files.len() < MOST_PIECES && !source[end..].trim_ascii().is_empty())
        {
            let text = String::from_utf8_lossy(source[start..end].trim_ascii()) + "\n";
            files.push((module_path(source, name), text.into_owned()));
            start = end;
        }
    }
    let label = both!("Split it into its files", "拆分成各自的文件");
    let edit = replace(label, at, 0, start as u32, "");
    (!files.is_empty()).then_some(Edit { new_files: files, ..edit })
}

/// The file that the source's own `require` of a module would look for.
fn module_path(source: &[u8], name: &str) -> String {
    let ending = find(source, &format!(".{name}\"")).unwrap_or(0);
    let start = source[..ending].iter().rposition(|&byte| !is_name_byte(byte) && byte != b'.');
    let package = shown(&source[start.map_or(0, |at| at + 1)..ending]);
    let folders: String =
        package.split('.').filter(|it| !it.is_empty()).map(|it| format!("{it}/")).collect();
    format!("{folders}{name}.lua")
}

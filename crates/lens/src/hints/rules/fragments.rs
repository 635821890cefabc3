//! Code that was cut out of a larger whole, as a blog's excerpts are, and fails for what it lacks.

use lua::{DecodedInstruction, Location};
use project::{Dialect, message};

use super::dialects::{self, WITH_ENGINE};
use crate::hints::edit::{Edit, add_before, change};
use crate::hints::hint::Hint;
use crate::hints::project_info::ProjectInfo;
use crate::hints::scripts::is_defined;
use crate::hints::site::{Miss, Site};
use crate::source::Tokens;

/// How far below one another the points that stand in for an excerpt's own are.
const POINT_SPACING: usize = 80;

pub fn explain_failure(
    site: &Site,
    instruction: &DecodedInstruction,
    miss: Option<&Miss>,
) -> Option<Hint> {
    let arguments = site.unset_arguments(instruction);
    let global = miss.filter(|miss| miss.holder_text.is_empty());
    let Miss { key: name, location: at, .. } = global.or(arguments.first())?;
    let tokens = Tokens::of(&at.chunk);
    let is_top_level = site.code()?.is_top_level();
    if name == "self" {
        let defines_method = |index| {
            tokens.text(index, 0) == "function" && matches!(tokens.text(index, 2), "." | ":")
        };
        return (is_top_level || !tokens.indices().any(defines_method))
            .then(|| free_self(site, at, &tokens));
    }
    if name == "cclog" && !is_defined(site.lua, name) {
        return Some(template_helper(at, &tokens));
    }
    let text = message!(
        "{name} is not defined anywhere in the project. If this is an excerpt, the part that defines or requires {name} is missing.",
        "项目里任何地方都没有定义 {name}。如果这是节选，那么定义或 require {name} 的那部分没有包含在内。",
    );
    let is_wanted = is_top_level || !arguments.is_empty() || name.starts_with(char::is_uppercase);
    (is_wanted && !is_defined(site.lua, name)).then(|| {
        let edit = point_suffix(name).and_then(|_| define_points(at, &tokens));
        Hint::new("fragment", at.clone(), text).with_edits(edit)
    })
}

fn template_helper(at: &Location, tokens: &Tokens) -> Hint {
    let text = message!(
        "cclog is no part of the engine. The main.lua of its project template defines it, and this project does not.",
        "cclog 不属于引擎。它是引擎项目模板里的 main.lua 定义的，而这个项目没有定义它。",
    );
    let helper = "local function cclog(...) print(string.format(...)) end";
    let label = message!("Define cclog", "定义 cclog");
    let edit = Edit { label, ..add_before(at, tokens.start(), helper) };
    Hint::new("fragment", at.clone(), text).with_edits([edit])
}

fn free_self(site: &Site, at: &Location, tokens: &Tokens) -> Hint {
    let text = message!(
        "self exists only inside a method, so these lines were cut out of one.",
        "self 只存在于方法内部，所以这几行是从某个方法里截取出来的。",
    );
    let wrap = wrap_in_scene(at, tokens);
    let uses_engine = |index| {
        let text = tokens.text(index, 0);
        matches!(text, "cc" | "display" | "addChild" | "addTo") || text.starts_with("CC")
    };
    let edits = match ProjectInfo::of(site.lua).outline.dialect {
        Dialect::Plain if !tokens.indices().any(uses_engine) => Vec::new(),
        Dialect::Plain => WITH_ENGINE.map(|it| dialects::with_switch(&wrap, it)).to_vec(),
        _ => vec![wrap],
    };
    Hint::new("fragment", at.clone(), text).with_edits(edits)
}

/// Makes the file's code, from below its opening `require`s, the body of a scene's constructor.
fn wrap_in_scene(at: &Location, tokens: &Tokens) -> Edit {
    const OPENING: &str = "local MainScene = class(\"MainScene\", function()\n    return display.newScene(\"MainScene\")\nend)\n\nfunction MainScene:ctor()\n";
    const REQUIRE_TOKENS: usize = 7;
    let source = &at.chunk.source;
    let is_require = |index| {
        tokens.text(index, 0) == "local"
            && tokens.has_at(index + 2, &["=", "require", "("])
            && tokens.text(index, 6) == ")"
            && !matches!(tokens.text(index, 7), "." | ":" | "(" | ";")
    };
    let first = (0..).step_by(REQUIRE_TOKENS).find(|&index| !is_require(index)).unwrap_or(0);
    let body = &tokens.list[first..];
    let start = body.first().map_or(0, |token| token.span.start);
    let indent = source[..start as usize].iter().rev().take_while(|it| b" \t".contains(it)).count();
    let start = start - indent as u32;

    let mut changes = vec![change(at, start, start, OPENING)];
    if indent == 0 {
        let breaks = memchr::memchr_iter(b'\n', source).map(|offset| offset as u32 + 1);
        let lines = [start].into_iter().chain(breaks.filter(|&line| line > start));
        // A line that begins inside a long string is part of that string's value.
        let is_in_token = |line: u32| {
            let next = body.partition_point(|token| token.span.end <= line);
            body.get(next).is_some_and(|token| token.span.start < line)
        };
        let has_text =
            |line: u32| source.get(line as usize).is_some_and(|it| !b"\r\n".contains(it));
        let lines = lines.filter(|&line| has_text(line) && !is_in_token(line));
        changes.extend(lines.map(|line| change(at, line, line, "    ")));
    }
    let (end, gap) = (source.len() as u32, if source.ends_with(b"\n") { "" } else { "\n" });
    changes.push(change(at, end, end, &format!("{gap}end\n\nreturn MainScene\n")));
    Edit {
        label: message!("Wrap it in a scene's ctor", "放进场景的 ctor 里"),
        changes,
        ..Edit::default()
    }
}

/// The `2` of `x2` or `y2`.
fn point_suffix(name: &str) -> Option<&str> {
    name.strip_prefix(['x', 'y']).filter(|rest| rest.bytes().all(|it| it.is_ascii_digit()))
}

/// Gives each `x, y` that the file leaves undefined a place near the middle of the stage.
fn define_points(at: &Location, tokens: &Tokens) -> Option<Edit> {
    let mut points = Vec::new();
    for index in tokens.indices().filter(|&index| tokens.is_variable(index)) {
        let (x, y) = (tokens.text(index, 0), tokens.text(index, 2));
        let is_pair = point_suffix(x).is_some_and(|it| x != y && y == format!("y{it}"));
        if is_pair && !points.contains(&(x, y)) && tokens.definition(x).is_none() {
            points.push((x, y));
        }
    }
    let lines = points.iter().enumerate().map(|(row, (x, y))| match row * POINT_SPACING {
        0 => format!("local {x}, {y} = display.cx, display.cy"),
        drop => format!("local {x}, {y} = display.cx, display.cy - {drop}"),
    });
    let edit = add_before(at, tokens.start(), &lines.collect::<Vec<_>>().join("\n"));
    let label = message!("Use the middle of the stage", "改用舞台中央的位置");
    (!points.is_empty()).then_some(Edit { label, ..edit })
}

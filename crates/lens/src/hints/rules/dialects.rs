//! Code that was written for another dialect than the project's.
//!
//! No list says which dialect has which name. A line of Lua that needs the name is run in each.

use bindings::EngineHost;
use lua::{DecodedInstruction, InstructionKind, Location};
use project::{Dialect, Message, message};

use crate::hints::blanks::runs_in;
use crate::hints::edit::Edit;
use crate::hints::hint::Hint;
use crate::hints::project_info::ProjectInfo;
use crate::hints::scripts::{is_defined, missing_module};
use crate::hints::site::{Miss, Site};
use crate::model::Names;
use crate::source::Path;

pub const WRONG_DIALECT: &str = "wrong-dialect";

/// The dialects that have an engine, the most used first.
pub const WITH_ENGINE: [Dialect; 3] = [Dialect::Quick3, Dialect::Cocos3, Dialect::Quick2];

/// Something that the failed code needs of its dialect.
struct Requirement {
    name: Message,
    /// Lua that runs without an error where the need is met.
    test: String,
    at: Location,
}

impl Requirement {
    fn of_name(name: &str, test: String, at: &Location) -> Self {
        Self { name: Message::verbatim(name), test, at: at.clone() }
    }
}

/// A dialect as the page's menu calls it, in English and in Chinese.
pub fn title(dialect: Dialect) -> Message {
    match dialect {
        Dialect::Quick3 => Message::verbatim("quick-cocos2d-x 3.3"),
        Dialect::Quick2 => Message::verbatim("quick-cocos2d-x 2.2"),
        Dialect::Cocos3 => Message::verbatim("cocos2d-x 3.x"),
        Dialect::Plain => message!("plain Lua 5.1", "纯 Lua 5.1"),
    }
}

pub fn switch(dialect: Dialect) -> Edit {
    let title = title(dialect);
    let label = message!([title] "Switch to {title}", "切换到 {title}");
    Edit { label, dialect: Some(dialect), ..Edit::default() }
}

/// `edit`, together with a switch of dialect.
pub fn with_switch(edit: &Edit, dialect: Dialect) -> Edit {
    let (label, title) = (&edit.label, title(dialect));
    let label =
        message!([label, title] "{label}, and switch to {title}", "{label}，并切换到 {title}");
    Edit { label, dialect: Some(dialect), ..edit.clone() }
}

pub fn explain_failure(
    site: &Site,
    instruction: &DecodedInstruction,
    message: &str,
    miss: Option<&Miss>,
) -> Option<Hint> {
    let unset = site.unset_arguments(instruction);
    let requirements = miss.into_iter().chain(&unset).flat_map(|miss| names(site, miss));
    let others = [
        module(site, message),
        callable(site, instruction, message),
        native_parent(site, instruction),
    ];
    requirements.chain(others.into_iter().flatten()).find_map(|requirement| {
        let dialects = others_that_run(site, &requirement.test);
        (!dialects.is_empty()).then(|| {
            hint(site, requirement.name, requirement.at, &dialects)
                .with_edits(dialects.into_iter().map(switch))
        })
    })
}

/// The dialects that run some Lua, unless the project's own does.
pub fn others_that_run(site: &Site, test: &str) -> Vec<Dialect> {
    let ProjectInfo { outline } = ProjectInfo::of(site.lua);
    let mut dialects = WITH_ENGINE.to_vec();
    dialects.retain(|&it| it != outline.dialect && runs_in(it, test));
    if !dialects.is_empty() && runs_in(outline.dialect, test) {
        dialects.clear();
    }
    dialects
}

/// Says that something belongs to these dialects.
pub fn hint(site: &Site, name: Message, at: Location, dialects: &[Dialect]) -> Hint {
    let own = title(ProjectInfo::of(site.lua).outline.dialect);
    let titles: Vec<_> = dialects.iter().map(|&dialect| title(dialect).en).collect();
    let others = Message { en: titles.join(" or "), zh: titles.join(" 或 ") };
    let text = message!([name, others, own]
        "{name} needs the dialect {others}. This project is set to {own}, which does not have it.",
        "{name} 需要 {others} 方言。这个项目目前设为 {own}，其中没有它。",
    );
    Hint::new(WRONG_DIALECT, at, text)
}

/// What a read that found nothing may have been meant to find, the most exact first.
fn names(site: &Site, miss: &Miss) -> Vec<Requirement> {
    let (at, key) = (&miss.location, &miss.key);
    let exists = |path: &str| {
        let value = path.replace(':', ".");
        let is_called = at.chunk.source[at.span.start as usize..]
            .strip_prefix(path.as_bytes())
            .is_some_and(|rest| rest.starts_with(b"("));
        let callable = format!("type({value}) == 'function' or getmetatable({value}).__call");
        Requirement::of_name(
            path,
            format!("assert({})", if is_called { callable } else { value }),
            at,
        )
    };
    let is_global = miss.holder_text.is_empty();
    if is_global && is_defined(site.lua, key) {
        return Vec::new();
    }
    if is_global || site.objects.global(&miss.holder_text) == Some(miss.holder) {
        // `json` alone could be anyone's variable, but `json.encode` is the framework's.
        let whole = Path::after(&at.chunk, at.span.start);
        let is_telling = !is_global || matches!(&**key, "cc" | "display") || key.starts_with("CC");
        let read = Path::whole(&at.chunk, at.span).filter(|_| is_telling);
        let paths = whole.into_iter().chain(read).map(|path| exists(path.0));
        return paths.chain(method(site, miss)).collect();
    }
    method(site, miss).into_iter().collect()
}

/// A method of one of the engine's objects, or of a class that `class` has made.
fn method(site: &Site, miss: &Miss) -> Option<Requirement> {
    let engine = &site.lua.host::<EngineHost>().engine;
    let holder = match bindings::object_of(site.lua, miss.holder) {
        Some(id) => engine.objects.class(id)?,
        None => Names(site.lua)
            .declared(site.objects.own_table(miss.holder)?)
            .map(|_| "class('Sample')")?,
    };
    let test = format!("assert({holder}.{})", miss.key);
    miss.is_called.then(|| Requirement::of_name(&miss.key, test, &miss.location))
}

fn module(site: &Site, message: &str) -> Option<Requirement> {
    let module = missing_module(message)?;
    let name = message!("The module {module}", "模块 {module}");
    Some(Requirement { name, test: format!("require({module:?})"), at: site.location.clone() })
}

/// A table that can be called, as in `cc(self)`.
fn callable(site: &Site, instruction: &DecodedInstruction, message: &str) -> Option<Requirement> {
    let Path(path) =
        Path::starting(&site.location).filter(|_| message.contains("attempt to call"))?;
    let test = format!("assert(getmetatable({path}).__call)");
    (site.objects.global(path).as_ref() == instruction.operands.first())
        .then(|| Requirement::of_name(&format!("{path}(…)"), test, &site.location))
}

/// `class("Hero", cc.Node)`, whose objects are only tables in quick, so that the engine refuses them.
fn native_parent(site: &Site, instruction: &DecodedInstruction) -> Option<Requirement> {
    let names = Names(site.lua);
    let is_refused = !site.is_innermost || instruction.operands.first()?.as_native().is_some();
    let callee = site
        .level
        .operand(instruction, 0)
        .filter(|_| is_refused && instruction.kind == InstructionKind::Call)?;
    let holder = callee.read.and_then(|read| site.value(&read.holder));
    let involved = holder.iter().chain(instruction.operands.iter().filter(|_| site.is_innermost));
    let parent = involved.filter_map(|value| value.as_table()).find_map(|table| {
        names.class_of(table)?;
        let mut ancestors = site.objects.ancestors(table.into()).into_iter();
        ancestors.find_map(|class| names.native_class_of(class.into()))
    })?;
    let test = "assert(type(class('Sample', cc.Node).new()) == 'userdata')".to_owned();
    Some(Requirement::of_name(&format!("class(name, {parent})"), test, &site.location))
}

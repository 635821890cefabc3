//! Modules that are used without being required, and those that `require` cannot load.

use project::{Dialect, Project, message, path};

use super::dialects;
use crate::hints::blanks::runs_in;
use crate::hints::edit::add_before;
use crate::hints::hint::Hint;
use crate::hints::project_info::ProjectInfo;
use crate::hints::scripts::{definitions, is_module, missing_module};
use crate::hints::site::{Miss, Site};
use crate::source::{Definition, Path, Tokens};

/// Where quick keeps the classes that its examples require by name.
const QUICK_PACKAGES: [&str; 4] =
    ["framework.cc.ui", "framework.cc.utils", "framework.cc.net", "framework.cc.mvc"];

/// Libraries that come with the engine, and that programs keep in a variable of the same name.
const LIBRARIES: [&str; 5] = ["bit", "cjson", "lfs", "socket", "framework.scheduler"];

pub fn absent(site: &Site, message: &str) -> Option<Hint> {
    let module = missing_module(message)?;
    let file = module.strip_suffix(".lua").unwrap_or(&module).replace('.', "/");
    let text = message!(
        "The project has no module {module}. If this code comes from a larger project, add that file as {file}.lua, or take out what needs it.",
        "项目里没有模块 {module}。如果这段代码来自更大的项目，请把那个文件添加为 {file}.lua，或者去掉用到它的部分。",
    );
    Some(Hint::new("fragment", site.location.clone(), text))
}

/// Files that require one another while they are loading.
pub fn ring(site: &Site, message: &str) -> Option<Hint> {
    let module =
        message.split_once("loop or previous error loading module '")?.1.split('\'').next()?;
    let loading =
        Site::all(site.lua).filter(|it| it.code().is_some_and(|code| code.is_top_level()));
    let chunks: Vec<_> = loading.map(|it| it.location.chunk).collect();
    let first = chunks.iter().position(|chunk| is_module(chunk, module))?;
    let files = chunks[..=first].iter().rev().chain([&chunks[first]]).filter_map(|it| it.path());
    let (ring, file) = (files.collect::<Vec<_>>().join(" → "), chunks[first].path()?);
    let text = message!(
        "The requires form a ring: {ring}. So {file} is asked for while it is still loading. Move one of these requires into the function that needs it.",
        "这些 require 连成了一个环：{ring}。于是 {file} 还没加载完就又被请求了。请把其中一个 require 移到用到它的函数里。",
    );
    Some(Hint::new("require-loop", site.location.clone(), text))
}

/// A nil global that has the name of a module.
pub fn not_required(site: &Site, miss: &Miss) -> Option<Hint> {
    let (name, at) = (&miss.key, &miss.location);
    let tokens = miss.holder_text.is_empty().then(|| Tokens::of(&at.chunk))?;
    let own_module = project_module(&ProjectInfo::of(site.lua).outline, name, at.chunk.path()?);
    // A global that some other file assigns has only not been assigned yet.
    let mut globals = definitions(site.lua, name).filter(|&(_, it)| it == Definition::Global);
    let is_assigned = globals.any(|(file, _)| path::split(&file).1 != format!("{name}.lua"));
    if tokens.definition(name).is_some() || is_assigned {
        return None;
    }
    let add = |statement: &str| add_before(at, tokens.start(), statement);
    let require = |module: &str| add(&format!("local {name} = require(\"{module}\")"));
    let hint = |module: &str| {
        let text = message!(
            "{name} is nil because this file has not required the module {module}. A module is not loaded by naming it, and a local of another file cannot be seen from this one.",
            "{name} 是 nil，因为这个文件没有 require 模块 {module}。只写出名字并不会加载模块，别的文件里的局部变量在这里也看不到。",
        );
        Hint::new("module-not-required", at.clone(), text)
    };
    if let Some(module) = own_module {
        let edits = [require(&module), add(&format!("require(\"{module}\")"))];
        return Some(hint(&module).with_edits(edits));
    }

    let ProjectInfo { outline } = ProjectInfo::of(site.lua);
    let used = Path::after(&at.chunk, at.span.start)?.0;
    let member = used.strip_prefix(name.as_str())?.replace(':', ".");
    if used.starts_with("scheduler:") {
        let getter = match outline.dialect {
            Dialect::Quick2 => "CCDirector:sharedDirector():getScheduler()",
            _ => "cc.Director:getInstance():getScheduler()",
        };
        let text = message!(
            "scheduler is nil because nothing in this file has fetched the engine's scheduler. It is not a global.",
            "scheduler 是 nil，因为这个文件没有取得引擎的调度器。它不是全局变量。",
        );
        if runs_in(outline.dialect, &format!("assert({getter}{member})")) {
            let edit = add(&format!("local scheduler = {getter}"));
            return Some(Hint::new("module-not-required", at.clone(), text).with_edits([edit]));
        }
    }
    shipped_modules(name).into_iter().find_map(|module| {
        let test = format!("assert(require('{module}'))");
        if runs_in(outline.dialect, &test) {
            return Some(hint(&module).with_edits([require(&module)]));
        }
        let test = format!("assert(require('{module}'){member})");
        let others = dialects::others_that_run(site, &test);
        let edits = others.iter().map(|&other| dialects::with_switch(&require(&module), other));
        let name = message!("The module {module}", "模块 {module}");
        (!others.is_empty())
            .then(|| dialects::hint(site, name, at.clone(), &others).with_edits(edits))
    })
}

/// What to require for the project's script that has this name, if that is not the one in use.
fn project_module(project: &Project, name: &str, current: &str) -> Option<String> {
    let mut paths = project.files.iter().map(|file| file.path.as_str());
    let file = paths.find(|&file| {
        path::split(file).1 == format!("{name}.lua") && file != current && file != project.main
    })?;
    let from_search_path = project.search_paths.iter().find_map(|it| path::inside(it, file));
    Some(from_search_path.unwrap_or(file).strip_suffix(".lua")?.replace('/', "."))
}

/// The modules of the engine's that might go by this name.
fn shipped_modules(name: &str) -> Vec<String> {
    if name.starts_with(char::is_uppercase) {
        return QUICK_PACKAGES.iter().map(|package| format!("{package}.{name}")).collect();
    }
    let named = LIBRARIES.into_iter().filter(|module| module.rsplit('.').next() == Some(name));
    named.map(str::to_owned).collect()
}

//! Modules by their names. The run's own resolver says where a name leads, so whatever the program
//! has added to `package.path` or to the search paths counts.

use engine::files::LetterCase;
use lua::{Flavor, Lexer, Machine};
use project::references::{self, Kind};
use runtime::World;
use runtime::framework::{Located, framework_modules, locate, names_of};
use serde::Serialize;
use tsify::Tsify;

use super::StringSuggestion;
use crate::Place;
use crate::model::ObjectModel;
use crate::places::byte_offset;
use crate::source::chunk_of;

/// The package of our own modules, which no game knows of.
const PRIVATE_PACKAGE: &str = "moonlens.";

/// What a string given to `require`, `import`, `dofile` or `loadfile` loads.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum RequiredModule {
    File { place: Place },
    Native { name: String },
    Missing { name: String },
}

/// Nothing unless such a string lies at the editor's `offset` in a file's `text`.
pub fn required_at(world: &World, file: &str, text: &str, offset: u32) -> Option<RequiredModule> {
    let (lua, at) = (world.lua(), byte_offset(text.as_bytes(), offset));
    let chunk = chunk_of(text);
    let tokens: Vec<_> = Lexer::new(&chunk, Flavor::LuaJit).tokens().collect();
    let reference = references::among(&tokens)
        .into_iter()
        .find(|it| (it.span.start..=it.span.end).contains(&at))?;

    let mut name = reference.name;
    let located = match reference.kind {
        Kind::SearchPath => return None,
        Kind::Module => locate(lua, &name),
        Kind::Import { from } => {
            name = absolute(&name, &from.or_else(|| name_of(lua, file)).unwrap_or_default());
            locate(lua, &name)
        }
        Kind::Path => {
            let found = world.host().engine.files.find(&name, LetterCase::Any);
            found.map(|file| Located::Project(file.path))
        }
    };
    let start = |file: &str, framework| RequiredModule::File {
        place: Place { file: file.into(), line: 1, from: 0, to: 0, framework },
    };
    Some(match located {
        Some(Located::Project(path)) => start(&path, false),
        Some(Located::Framework(path)) => start(&path, true),
        None if !is_loaded(lua, &name) => RequiredModule::Missing { name },
        _ => RequiredModule::Native { name },
    })
}

/// The modules that a file may require: the project's others, and then the framework's.
pub fn requirable(world: &World, from: &str) -> Vec<StringSuggestion> {
    let lua = world.lua();
    let own = project_modules(world, from).map(|(name, path)| suggestion(name, path));
    let ours = framework_modules(lua).filter(|name| {
        !name.starts_with(PRIVATE_PACKAGE)
            && !matches!(locate(lua, name), Some(Located::Project(_)))
    });
    own.chain(ours.map(|name| suggestion(name.into(), String::new()))).collect()
}

/// The project's other modules, as a file would `import` them.
pub fn importable(world: &World, from: &str) -> Vec<StringSuggestion> {
    let own = name_of(world.lua(), from);
    let spellings = |(name, path): (String, String)| {
        let relative = own.as_deref().map(|own| relative(&name, own));
        relative.into_iter().chain([name]).map(move |name| suggestion(name, path.clone()))
    };
    project_modules(world, from).flat_map(spellings).collect()
}

/// The project's scripts, by the paths that `dofile` takes.
pub fn loadable(world: &World) -> Vec<StringSuggestion> {
    let scripts = world.host().engine.files.iter().filter(|file| file.path.ends_with(".lua"));
    scripts.map(|file| suggestion(file.path.to_string(), file.path.to_string())).collect()
}

fn suggestion(name: String, source: String) -> StringSuggestion {
    StringSuggestion { name, source, preview: None }
}

/// The name and the path of each script that `require` can find, but for one.
fn project_modules(world: &World, except: &str) -> impl Iterator<Item = (String, String)> {
    let files = world.host().engine.files.iter().filter(move |file| *file.path != *except);
    files.filter_map(|file| Some((name_of(world.lua(), &file.path)?, file.path.to_string())))
}

/// A module is loaded once for each of its names, so the one in use comes before the shortest.
fn name_of(lua: &Machine, path: &str) -> Option<String> {
    let mut names: Vec<_> = names_of(path).collect();
    names.sort_by_key(|name| (!is_loaded(lua, name), name.len()));
    names.into_iter().find(|name| locate(lua, name) == Some(Located::Project(path.into())))
}

fn is_loaded(lua: &Machine, name: &str) -> bool {
    let loaded = ObjectModel(lua).global("package.loaded").and_then(|it| it.as_table());
    loaded.is_some_and(|loaded| !lua.heap.field(loaded, name).is_nil())
}

/// What `import(name)` requires in the module `from`. Each leading dot drops a part of that name.
fn absolute(name: &str, from: &str) -> String {
    let rest = name.trim_start_matches('.');
    let dots = name.len() - rest.len();
    let mut parts: Vec<_> = from.split('.').collect();
    parts.truncate(if dots == 0 { 0 } else { parts.len().saturating_sub(dots) });
    parts.push(rest);
    parts.join(".")
}

/// The reverse of `absolute`.
fn relative(name: &str, from: &str) -> String {
    let [name, from] = [name, from].map(|it| it.split('.').collect::<Vec<_>>());
    let packages = name[..name.len() - 1].iter().zip(&from[..from.len() - 1]);
    let shared = packages.take_while(|(one, other)| one == other).count();
    ".".repeat(from.len() - shared) + &name[shared..].join(".")
}

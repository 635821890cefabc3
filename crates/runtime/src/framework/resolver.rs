//! What `require` finds.
//!
//! The resolver is one entry of `package.loaders`, between Lua's for `package.preload` and its own
//! for files. It asks each of [`SOURCES`] in turn, and the first to have the module wins.
//!
//! Our framework is loaded before the main file starts, so that a snippet needs no boilerplate. A
//! game with a whole framework of its own starts without ours, as it would in the real engine. One
//! with only a few modules of its own has ours, and its `init` loads ours again around them.

use std::collections::BTreeMap;
use std::rc::Rc;

use bindings::EngineHost;
use engine::Generation;
use engine::files::{Files, LetterCase};
use formats::file_name;
use lua::{Call, Chunk, Machine, Outcome, Owner, State, Throw, Value};

use super::modules::{self, Catalogue, Module};
use super::{BOOT_MODULE, SETUP_MODULE, bundles, project_modules};

/// A place that modules come from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// The project's files, as the engine's own loader finds them.
    Project(LetterCase),
    /// Our framework, and the libraries that the engine links in.
    Framework,
    /// Old names, templates, and stand-ins for the libraries that we lack.
    Fallbacks,
}

/// A project that has chosen our framework goes without the first. Letter case counts there, so
/// that a game's `Socket.lua` can require `socket`.
const SOURCES: [Source; 4] = [
    Source::Project(LetterCase::Same),
    Source::Framework,
    Source::Project(LetterCase::Any),
    Source::Fallbacks,
];

/// A bundled module of such a name measures the window, which the real player has opened by then.
const DISPLAY_MODULE: &str = "framework.display";

#[derive(Clone, Default)]
struct Resolver {
    catalogue: Rc<Catalogue>,
    prefers_project: bool,
}

impl State for Resolver {}

/// A module's name, which programs spell in many ways.
struct Name {
    written: String,
    /// Its file's path, without an extension.
    stem: String,
    /// What we would call it: `framework.init`, for `src/framework/init.lua`.
    usual: String,
}

impl Name {
    fn new(written: &[u8]) -> Self {
        let written = file_name::from_bytes(written);
        let stem = project_modules::without_extension(&written).replace('.', "/");
        // Our framework stands where a project keeps its own.
        let usual = stem.strip_prefix("src/").unwrap_or(&stem).replace('/', ".");
        Self { written, stem, usual }
    }
}

/// Adds the resolver to a machine, with the modules of a generation if it is given one. None of
/// them is compiled until it is required.
pub fn install(lua: &mut Machine, generation: Option<Generation>) {
    lua.state::<Resolver>().catalogue = Rc::new(generation.map(Catalogue::new).unwrap_or_default());
    let package = lua.subtable(lua.globals(), "package");
    let loaders = lua.subtable(package, "loaders");
    let mut list = lua.heap[loaders].items().to_vec();
    let require = lua.heap.field(lua.globals(), "require");
    list.insert(1, lua.heap.new_native(resolve, &[package.into(), require]).into());
    for (index, loader) in (1_usize..).zip(list) {
        lua.heap.set(loaders, index, loader);
    }
}

/// Whether a project has the heart of its generation's framework where `require` looks.
pub fn has_whole_framework(generation: Generation, files: &Files) -> bool {
    let heart: &[&str] = match generation {
        Generation::Quick2 | Generation::Quick3 => &[
            "framework/init.lua",
            "framework/functions.lua",
            "framework/cocos2dx.lua",
            "framework/display.lua",
        ],
        Generation::Cocos3 => {
            &["cocos/init.lua", "cocos/cocos2d/Cocos2d.lua", "cocos/cocos2d/Cocos2dConstants.lua"]
        }
    };
    heart.iter().all(|path| files.find(path, LetterCase::Same).is_some())
}

/// Lets the project's modules win over our framework's. If it has one that has been loaded already,
/// ours no longer count as loaded.
pub fn prefer_project(lua: &mut Machine) {
    let resolver = lua.state::<Resolver>();
    resolver.prefers_project = true;
    let catalogue = resolver.catalogue.clone();
    let package = lua.subtable(lua.globals(), "package");
    let loaded = lua.subtable(package, "loaded");

    let is_loaded = |name: &str| {
        catalogue.framework.contains_key(name) && !lua.heap.field(loaded, name).is_nil()
    };
    let files = &lua.host::<EngineHost>().engine.files;
    if files.iter().any(|file| project_modules::names_of(&file.path).any(|name| is_loaded(&name))) {
        for name in catalogue.framework.keys().filter(|name| *name != BOOT_MODULE) {
            lua.heap.set_field(loaded, name, Value::NIL);
        }
    }
}

/// The entry of `package.loaders`. Its upvalues are `package` and `require`.
fn resolve(call: &mut Call) -> Outcome {
    let name = Name::new(&call.text(1)?);
    let resolver = call.lua.state::<Resolver>().clone();
    for &source in resolver.sources() {
        let Catalogue { framework, fallbacks, .. } = &*resolver.catalogue;
        let loader = match source {
            Source::Project(case) => resolver.project_loader(call, &name, case)?,
            Source::Framework => framework.get(&name.usual).map(|it| loader(call, &name, it)),
            Source::Fallbacks => fallbacks.get(&name.usual).map(|it| loader(call, &name, it)),
        };
        if let Some(mut loader) = loader {
            if name.written == SETUP_MODULE {
                loader = bundles::loader(call, loader, false);
            }
            return call.ret(loader);
        }
    }
    call.ret_string(format!("\n\tno file '{}.lua' under the search paths", name.stem))
}

/// Where a module's code is.
#[derive(Clone, Debug, PartialEq)]
pub enum Located {
    /// A file of the project, by its path.
    Project(Rc<str>),
    /// One of our files, by the path that its chunk has.
    Framework(String),
    Native,
}

/// What `require` would load for a name at this moment. Nothing is run or changed.
pub fn locate(lua: &Machine, name: &str) -> Option<Located> {
    let (resolver, name) = (lua.existing_state::<Resolver>()?, Name::new(name.as_bytes()));
    let ours = |modules: &BTreeMap<String, Module>| match modules.get(&name.usual)? {
        Module::File(path) => Some(Located::Framework(path.clone())),
        Module::Native(_) => Some(Located::Native),
        Module::Alias(target) => locate(lua, target),
    };
    resolver.sources().iter().find_map(|source| match *source {
        Source::Project(case) => {
            project_modules::peek(lua, &name.stem, case).map(|file| Located::Project(file.path))
        }
        Source::Framework => ours(&resolver.catalogue.framework),
        Source::Fallbacks => ours(&resolver.catalogue.fallbacks),
    })
}

/// The names of the modules of a machine's framework.
pub fn framework_modules(lua: &Machine) -> impl Iterator<Item = &str> {
    let resolver = lua.existing_state::<Resolver>().into_iter();
    resolver.flat_map(|resolver| resolver.catalogue.framework.keys().map(String::as_str))
}

impl Resolver {
    fn sources(&self) -> &'static [Source] {
        &SOURCES[usize::from(!self.prefers_project)..]
    }

    fn project_loader(
        &self,
        call: &mut Call,
        name: &Name,
        case: LetterCase,
    ) -> Result<Option<Value>, Throw> {
        let Some(file) = project_modules::find(call, &name.stem, case)? else {
            return Ok(None);
        };
        let owner = if self.is_bundled(call.lua, name) { Owner::Bundled } else { Owner::Project };
        let module = project_modules::compile(call, &name.written, file, owner)?;
        Ok(Some(match owner {
            Owner::Bundled => bundles::loader(call, module, name.usual.ends_with(DISPLAY_MODULE)),
            _ => module,
        }))
    }

    /// Whether a project's module is part of its copy of the framework. One that the game has
    /// added there, and requires itself, is the game's own code.
    fn is_bundled(&self, lua: &Machine, name: &Name) -> bool {
        let is_required_by_bundle =
            || lua.locations().next().is_some_and(|at| at.chunk.owner == Owner::Bundled);
        self.prefers_project
            && self.catalogue.bundled_packages.iter().any(|it| name.usual.starts_with(it))
            && (self.catalogue.has(&name.usual) || is_required_by_bundle())
    }
}

/// The function that loads one of our modules. Every other spelling requires the usual one, so
/// that the module loads only once.
fn loader(call: &mut Call, name: &Name, module: &Module) -> Value {
    let (require, heap) = (call.upvalue(1), &mut call.lua.heap);
    let loader = match module {
        Module::File(path) if name.written == name.usual => {
            let path = heap.intern(path);
            heap.new_native(load_embedded, &[path.into()])
        }
        Module::Native(functions) if name.written == name.usual => {
            let module = heap.new_table();
            call.lua.register(module, functions);
            call.lua.heap.new_native(|call| call.ret(call.upvalue(0)), &[module.into()])
        }
        _ => {
            let target = heap.intern(match module {
                Module::Alias(target) => *target,
                _ => &name.usual,
            });
            let upvalues = [require, target.into()];
            heap.new_native(|call| call.delegate(call.upvalue(0), &[call.upvalue(1)]), &upvalues)
        }
    };
    loader.into()
}

/// Compiles and runs the file whose path is its upvalue.
fn load_embedded(call: &mut Call) -> Outcome {
    let path = call.upvalue(0).as_string().map(|path| &call.lua.heap[path]);
    let path = String::from_utf8_lossy(path.map_or(&[], |path| path));
    let text = modules::source(&path).unwrap_or_default();
    let chunk = Chunk::file(&path, text.as_bytes().into(), Owner::Library);
    match call.lua.load(chunk) {
        Ok(module) => call.delegate(module.into(), &[call.arg(1)]),
        Err(error) => Err(call.error(error.message)),
    }
}

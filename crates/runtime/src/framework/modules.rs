//! The modules that Moonlens supplies, by name.
//!
//! Each folder of `framework/` is a layer. A dialect is a stack of layers, and where two of them have
//! a module of one name, the later one wins. So a dialect's own folder holds only what is
//! particular to it. Its `native.lua` and `setup.lua`, which load the rest, are `moonlens.native` and
//! `moonlens.setup`.

use std::collections::BTreeMap;

use engine::Generation;

use super::natives::{self, Functions};

/// `build.rs` writes this, with the files in the order of their paths.
mod sources {
    type File = (&'static str, fn() -> &'static str);
    include!(concat!(env!("OUT_DIR"), "/sources.rs"));
}

/// What every embedded file's path begins with, in tracebacks and in the lens.
const PATH_PREFIX: &str = "framework/";

pub enum Module {
    /// An embedded file, by the path that its chunk has.
    File(String),
    Native(Functions),
    /// Another name for a module.
    Alias(&'static str),
}

#[derive(Clone, Copy)]
struct Layer {
    folder: &'static str,
    /// What its modules' names begin with.
    package: &'static str,
}

const fn layer(folder: &'static str, package: &'static str) -> Layer {
    Layer { folder, package }
}

const SHARED: [Layer; 3] =
    [layer("common", "moonlens."), layer("libraries", ""), layer("cocos", "cocos.")];

/// Before 3.3 the engine's modules had no folder: `require("extern")`.
const MOVED_MODULES: [(&str, &str); 8] = [
    ("AudioEngine", "cocos.cocosdenshion.AudioEngine"),
    ("ExtensionConstants", "cocos.extension.ExtensionConstants"),
    ("GuiConstants", "cocos.ui.GuiConstants"),
    ("Opengl", "cocos.cocos2d.OpenglConstants"),
    ("StudioConstants", "cocos.cocostudio.StudioConstants"),
    ("bitExtend", "bit"),
    ("extern", "cocos.cocos2d.oldExtern"),
    ("json", "cocos.cocos2d.json"),
];

/// A dialect's modules. Plain Lua has none.
#[derive(Default)]
pub struct Catalogue {
    pub framework: BTreeMap<String, Module>,
    /// Those that never hide a project's file, whichever framework it has chosen.
    pub fallbacks: BTreeMap<String, Module>,
    /// The beginnings of the names of the modules that games carry their own copy of.
    pub bundled_packages: &'static [&'static str],
}

impl Catalogue {
    pub fn new(generation: Generation) -> Self {
        const QUICK: Layer = layer("quick", "framework.");
        let mut catalogue = Self::default();
        let Self { framework, fallbacks, bundled_packages } = &mut catalogue;
        framework.extend(natives::MODULES.map(|(name, it)| (name.into(), Module::Native(it))));
        framework.extend(SHARED.into_iter().flat_map(files));
        framework.extend([
            alias("Cocos2d", "cocos.cocos2d.Cocos2d"),
            alias("Cocos2dConstants", "cocos.cocos2d.Cocos2dConstants"),
        ]);
        fallbacks.extend(files(layer("lacking", "")));
        fallbacks.extend([alias("actors", "moonlens.actors.init"), alias("pack", "moonlens.pack")]);

        *bundled_packages = &["cocos.", "framework."];
        match generation {
            Generation::Quick2 => {
                framework.extend(files(QUICK).chain(files(layer("quick2", "framework."))));
            }
            Generation::Quick3 => {
                framework.extend(files(QUICK).chain(files(layer("quick3", "framework."))));
            }
            Generation::Cocos3 => {
                *bundled_packages = &["cocos.", "packages.mvc."];
                framework.extend(files(layer("cocos3", "cocos.")));
                framework.extend(["Cocos2d", "CocoStudio"].map(|it| alias(it, "cocos.oldEngine")));
                // `packages/` comes with a new game and not with the engine.
                fallbacks.extend(files(layer("packages", "packages.")));
                for (old, current) in MOVED_MODULES {
                    fallbacks.extend([alias(old, current)]);
                    fallbacks.extend([alias(&format!("cocos.cocos2d.{old}"), current)]);
                }
            }
        }
        catalogue
    }

    pub fn has(&self, name: &str) -> bool {
        self.framework.contains_key(name) || self.fallbacks.contains_key(name)
    }
}

/// The name of every module of a dialect's framework.
pub fn module_names(generation: Generation) -> impl Iterator<Item = String> {
    Catalogue::new(generation).framework.into_keys()
}

/// The text of an embedded file, by the path that its chunk has.
pub fn source(path: &str) -> Option<&'static str> {
    let path = path.strip_prefix(PATH_PREFIX)?;
    let (_, text) = sources::FILES[sources::FILES.binary_search_by_key(&path, |it| it.0).ok()?];
    Some(text())
}

fn alias(name: &str, module: &'static str) -> (String, Module) {
    (name.to_owned(), Module::Alias(module))
}

fn files(layer: Layer) -> impl Iterator<Item = (String, Module)> {
    lua_files(layer.folder).map(move |stem| {
        let name = match stem {
            "native" | "setup" => format!("moonlens.{stem}"),
            stem => format!("{}{}", layer.package, stem.replace('/', ".")),
        };
        (name, Module::File(format!("{PATH_PREFIX}{}/{stem}.lua", layer.folder)))
    })
}

/// The Lua files in and under a folder, as paths from it without `.lua`.
fn lua_files(folder: &'static str) -> impl Iterator<Item = &'static str> {
    let paths = sources::FILES.iter().map(|(path, _)| path);
    paths.filter_map(move |path| path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".lua"))
}

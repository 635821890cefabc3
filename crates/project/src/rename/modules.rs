//! Which file a module's name leads to, as far as can be told without running the program.

use engine::files::normalize;
use formats::file_name::folded;
use rustc_hash::FxHashMap;

use crate::path;

pub struct Modules<'a> {
    /// The folders in which modules are sought, in order. The last is the project's root.
    roots: &'a [String],
    /// Each path by itself and, as letter case matters only between two files, folded.
    paths: FxHashMap<String, &'a str>,
}

impl<'a> Modules<'a> {
    pub fn new(roots: &'a [String], paths: impl Iterator<Item = &'a str> + Clone) -> Self {
        let lowered = paths.clone().map(|path| (folded(path), path));
        Self { roots, paths: lowered.chain(paths.map(|path| (path.to_owned(), path))).collect() }
    }

    pub fn file(&self, path: &str) -> Option<&'a str> {
        let path = normalize(path);
        self.paths.get(&path).or_else(|| self.paths.get(&folded(&path))).copied()
    }

    /// The file at `name` under the first root that has one, and that root.
    pub fn search(&self, name: &str) -> Option<(&'a str, &'a str)> {
        self.roots.iter().find_map(|root| Some((self.file(&format!("{root}/{name}"))?, &**root)))
    }

    /// The same for a module, whose name may have dots or slashes, and may end in `.lua`.
    pub fn require(&self, name: &str) -> Option<(&'a str, &'a str)> {
        self.search(&module_file(name))
    }

    /// The ways to write `file` from a root, starting with `preferred`.
    pub fn names<'b>(&self, file: &'b str, preferred: Option<&str>) -> Vec<&'b str> {
        let roots = preferred.into_iter().chain(self.roots.iter().map(String::as_str));
        roots.filter_map(|root| path::inside(root, file)).collect()
    }
}

/// `app/Hero.lua` for `app.Hero`.
pub fn module_file(name: &str) -> String {
    format!("{}.lua", name[..name.len() - suffix(name).len()].replace('.', "/"))
}

/// The extension that a module's name was written with, if any.
pub fn suffix(name: &str) -> &'static str {
    [".lua", ".luac"].into_iter().find(|suffix| name.ends_with(suffix)).unwrap_or_default()
}

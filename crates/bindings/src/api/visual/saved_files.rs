//! The part of `cc.FileUtils` that changes files. It shares the disk that `io` has in memory.

use std::collections::BTreeSet;
use std::rc::Rc;

use engine::files::{WRITABLE_PATH, as_folder, normalize};
use formats::{Plist, file_name};
use lua::stdlib::{files_under, remove_file, rename_file, write_file};
use lua::{State, Text, Tracer};
use rustc_hash::FxHashSet;

use super::values::Name;
use crate::prelude::*;

/// The logical size of a folder's record, without its name.
const FOLDER_BYTES: usize = 64;

pub const SAVING: Class = class! { "cc.FileUtils", |cx, this: Singleton| {
    fn getWritablePath | getCachePath() => writable_path(cx);
    #[partly_ignored(NOT_KEPT, if !is_kept(&path))]
    fn setWritablePath(path: Name) => cx.engine().files.writable_path = Rc::from(&*path);
    fn writeStringToFile(text: Text, path: Name) => write_file(cx.lua(), path.as_bytes(), &text)?;
    fn writeToFile | writeValueMapToFile | writeValueVectorToFile(values: Plist, path: Name) =>
        write_file(cx.lua(), path.as_bytes(), values.to_xml().as_bytes())?;
    fn removeFile(path: Name) => remove_file(cx.lua(), path.as_bytes()).is_ok();
    fn renameFile(from: Name, to: Name) =>
        rename_file(cx.lua(), from.as_bytes(), to.as_bytes()).is_ok();
    fn renameFile(folder: Name, from: Name, to: Name) => {
        let [from, to] = [from, to].map(|name| format!("{}{}", &*folder, &*name));
        rename_file(cx.lua(), from.as_bytes(), to.as_bytes()).is_ok()
    };
    fn createDirectory(path: Name) => create_folder(cx, &path);
    fn removeDirectory(path: Name) => remove_folder(cx, &path);
    fn listFiles(path: Name) => list_folder(cx, &path);
    fn isDirectoryExist(path: Name) => {
        let engine = cx.engine();
        engine.charge(engine.files.places());
        engine.files.has_folder(&path) || cx.lua().state::<Folders>().has(&path)
    };
}};

const NOT_KEPT: &str = "only the files under /writable/ are kept for the next run";

/// The place that the program has chosen for what it saves, or else the usual one.
pub fn writable_path(cx: &mut Cx) -> String {
    let chosen = &*cx.engine().files.writable_path;
    if chosen.is_empty() { WRITABLE_PATH } else { chosen }.to_owned()
}

fn is_kept(path: &str) -> bool {
    path.is_empty() || as_folder(path).starts_with(&WRITABLE_PATH[1..])
}

/// The files in and under a folder, the project's and the program's own, by their paths from it.
fn files_in(cx: &mut Cx, folder: &str) -> BTreeSet<String> {
    let files: Vec<_> = cx.engine().files.iter().collect();
    let own = files.iter().filter_map(|file| file.path.strip_prefix(folder)).map(str::to_owned);
    let written =
        files_under(cx.lua(), folder.as_bytes()).map(|(name, _)| file_name::from_bytes(name));
    let found: BTreeSet<_> = own.chain(written).collect();
    cx.engine().charge(files.len() + found.len());
    found
}

/// The full path of everything in a folder, `.` and `..` too. A folder's ends in a slash.
fn list_folder(cx: &mut Cx, path: &str) -> Vec<String> {
    let mut bases = Vec::from_iter(cx.engine().files.search_paths.iter().map(str::to_owned));
    if path.starts_with('/') {
        bases = vec![String::new()];
    }
    for base in bases {
        let folder = as_folder(&format!("{base}{path}"));
        let mut inside = files_in(cx, &folder);
        let made = cx.lua().state::<Folders>();
        inside.extend(made.0.iter().filter_map(|it| it.strip_prefix(&*folder)).map(str::to_owned));
        if !inside.is_empty() || made.has(&folder) {
            let names = inside.iter().filter_map(|inner| inner.split_inclusive('/').next());
            let names: BTreeSet<_> = names.chain(["./", "../"]).collect();
            return names.into_iter().map(|name| format!("/{folder}{name}")).collect();
        }
    }
    Vec::new()
}

/// Removes a folder with all that is in it.
fn remove_folder(cx: &mut Cx, path: &str) -> bool {
    let folder = as_folder(path);
    for name in files_in(cx, &folder) {
        // It fails only for a file that has been removed already.
        let _ = remove_file(cx.lua(), format!("/{folder}{name}").as_bytes());
    }
    cx.lua().state::<Folders>().0.retain(|made| !made.starts_with(&*folder));
    true
}

/// It cannot fail, and says so.
fn create_folder(cx: &mut Cx, path: &str) -> bool {
    let bytes = cx.lua().state::<Folders>().add(path);
    cx.lua().heap.grow(bytes);
    cx.engine().charge_bytes(bytes);
    true
}

/// The folders that the program has made, each with a final slash. The disk itself has only files.
#[derive(Clone, Default)]
struct Folders(FxHashSet<Rc<str>>);

impl Folders {
    /// Makes a folder and those above it, and returns the bytes that their records take.
    fn add(&mut self, path: &str) -> usize {
        let folder = normalize(path) + "/";
        let lineage = folder.match_indices('/').map(|(slash, _)| &folder[..=slash]);
        lineage
            .filter(|&name| self.0.insert(name.into()))
            .map(|name| FOLDER_BYTES + name.len())
            .sum()
    }

    fn has(&self, path: &str) -> bool {
        let folder = normalize(path) + "/";
        WRITABLE_PATH[1..] == folder || self.0.contains(folder.as_str())
    }
}

impl State for Folders {
    fn trace(&self, tracer: &mut Tracer) {
        tracer.bytes(self.0.iter().map(|name| FOLDER_BYTES + name.len()).sum());
    }
}

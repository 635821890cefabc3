//! The part of `cc.FileUtils` that changes files. It shares the disk that `io` has in memory.

use std::rc::Rc;

use engine::files::normalize;
use lua::stdlib::{remove_file, rename_file, write_file};
use lua::{State, Text, Tracer};
use rustc_hash::FxHashSet;

use super::values::Name;
use crate::prelude::*;

/// Where programs keep what they save.
pub const WRITABLE_PATH: &str = "/writable/";

/// The logical size of a folder's record, without its name.
const FOLDER_BYTES: usize = 64;

pub const SAVING: Class = class! { "cc.FileUtils", |cx, this: Singleton| {
    fn getWritablePath | getCachePath() => WRITABLE_PATH;
    fn writeStringToFile(text: Text, path: Name) => write_file(cx.lua(), path.as_bytes(), &text)?;
    fn removeFile(path: Name) => remove_file(cx.lua(), path.as_bytes()).is_ok();
    fn renameFile(from: Name, to: Name) =>
        rename_file(cx.lua(), from.as_bytes(), to.as_bytes()).is_ok();
    fn renameFile(folder: Name, from: Name, to: Name) => {
        let [from, to] = [from, to].map(|name| format!("{}{}", &*folder, &*name));
        rename_file(cx.lua(), from.as_bytes(), to.as_bytes()).is_ok()
    };
    fn createDirectory(path: Name) => create_folder(cx, &path);
    fn isDirectoryExist(path: Name) => {
        let engine = cx.engine();
        engine.charge(engine.files.places());
        engine.files.has_folder(&path) || cx.lua().state::<Folders>().has(&path)
    };
}};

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

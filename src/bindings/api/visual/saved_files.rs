//! The part of `cc.FileUtils` that changes files. It shares the disk that `io` has in memory.

use std::collections::BTreeSet;

use super::values::Name;
use crate::bindings::prelude::*;
use crate::engine::files::normalize;
use crate::lua::stdlib::{remove_file, rename_file, write_file};
use crate::lua::{State, Text, Tracer};

/// Where programs keep what they save.
pub const WRITABLE_PATH: &str = "/writable/";

/// The logical size of a folder's record, without its name.
const FOLDER_BYTES: usize = 64;

pub const SAVING: Class = class! { "cc.FileUtils", |cx, this: Singleton| {
    fn getWritablePath | getCachePath() => WRITABLE_PATH;
    fn writeStringToFile(text: Text, path: Name) => write_file(cx.lua(), path.as_bytes(), &text)?;
    fn removeFile(path: Name) => remove_file(cx.lua(), path.as_bytes()).is_ok();
    fn renameFile(from: Name, to: Name) => rename_file(cx.lua(), from.as_bytes(), to.as_bytes()).is_ok();
    fn renameFile(folder: Name, from: Name, to: Name) => {
        let [from, to] = [from, to].map(|name| format!("{}{}", &*folder, &*name));
        rename_file(cx.lua(), from.as_bytes(), to.as_bytes()).is_ok()
    };
    fn createDirectory(path: Name) => {
        cx.lua().heap.grow(FOLDER_BYTES + path.len());
        cx.lua().state::<Folders>().0.insert(normalize(&path) + "/");
        true
    };
    fn isDirectoryExist(path: Name) => {
        let engine = cx.engine();
        engine.charge(engine.files.places());
        engine.files.has_folder(&path) || cx.lua().state::<Folders>().has(&path)
    };
}};

/// The folders that the program has made, each with a final slash. The disk itself has only files.
#[derive(Clone, Default)]
struct Folders(BTreeSet<String>);

impl Folders {
    fn has(&self, path: &str) -> bool {
        let folder = normalize(path) + "/";
        let mut following = self.0.range(folder.clone()..);
        WRITABLE_PATH[1..] == folder || following.next().is_some_and(|it| it.starts_with(&folder))
    }
}

impl State for Folders {
    fn trace(&self, tracer: &mut Tracer) {
        tracer.bytes(self.0.iter().map(|name| FOLDER_BYTES + name.len()).sum());
    }
}

//! `cc.FileUtils`. A full path is a file's path from the project's root, after a slash.

use std::rc::Rc;

use engine::files::beside;
use engine::{Engine, Files};
use formats::Plist;
use lua::Text;
use lua::stdlib::file_contents;

use super::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[SEARCHING, READING];

const SEARCHING: Class = class! { "cc.FileUtils": "", |cx, this: Singleton| {
    static getInstance | sharedFileUtils() => cx.singleton("cc.FileUtils")?;
    static destroyInstance() => {
        files(cx).clear_search_paths();
        files(cx).clear_resolutions()
    };

    fn addSearchPath(path: Name, first: Option<bool>) =>
        files(cx).add_search_path(&path, first == Some(true))?;
    fn setSearchPaths(paths: Vec<Name>) => {
        files(cx).clear_search_paths();
        paths.iter().try_for_each(|path| files(cx).add_search_path(path, false))?
    };
    fn getSearchPaths() => listed(files(cx).search_paths(), "/");
    fn addSearchResolutionsOrder(folder: Name, first: Option<bool>) =>
        files(cx).add_resolution(&folder, first == Some(true))?;
    fn setSearchResolutionsOrder(folders: Vec<Name>) => {
        files(cx).clear_resolutions();
        folders.iter().try_for_each(|folder| files(cx).add_resolution(folder, false))?
    };
    fn getSearchResolutionsOrder() => listed(files(cx).resolutions(), "");

    fn fullPathForFilename(name: Name) => full_path(cx, &name);
    fn fullPathFromRelativeFile(name: Name, sibling: Name) => beside(&sibling, &name);
    fn isAbsolutePath(path: Name) => path.starts_with('/');
    fn getFileExtension(path: Name) =>
        path.rfind('.').map_or("", |dot| &path[dot..]).to_lowercase();

    // No search is cached.
    fn purgeCachedEntries() => ();
    fn setPopupNotify(on: bool) => files(cx).hides_popups = !on;
    fn isPopupNotify() => !files(cx).hides_popups;
}};

const READING: Class = class! { "cc.FileUtils", |cx, this: Singleton| {
    fn isFileExist(name: Name) => exists(cx, &name);
    fn getFileSize(name: Name) => contents(cx, &name).map_or(-1.0, |bytes| bytes.len() as f64);
    fn getStringFromFile(name: Name) => as_string(cx, &name)?.unwrap_or_default();
    fn getDataFromFile | getFileData(name: Name) => as_string(cx, &name)?;
    fn getValueMapFromFile | getValueVectorFromFile(name: Name) => {
        let plist = cx.engine().read_plist(&name);
        table_of(cx, plist)
    };
    fn getValueMapFromData(data: Text, _length: Option<u32>) => table_of_text(cx, &data);
}};

fn files<'a>(cx: &'a mut Cx) -> &'a mut Files {
    let engine = cx.engine();
    engine.charge(engine.files.search_paths().len() + engine.files.resolutions().len());
    &mut engine.files
}

fn full_path(cx: &mut Cx, name: &str) -> String {
    match cx.engine().find_file(name) {
        Some(file) => format!("/{}", file.path),
        None if cx.engine().quirks.missing_file_has_empty_path && !exists(cx, name) => {
            String::new()
        }
        None => name.to_owned(),
    }
}

/// The folders, and last of all the root that they lie in.
fn listed(folders: &[Rc<str>], root: &str) -> Vec<String> {
    let folders = folders.iter().filter(|folder| !folder.is_empty());
    let folders = folders.map(|folder| format!("{root}{folder}"));
    folders.chain([root.to_owned()]).collect()
}

/// One of the project's files, or else one that the program has written.
fn contents(cx: &mut Cx, name: &str) -> Option<Text> {
    if name.starts_with('/') {
        return file_contents(cx.lua(), name.as_bytes());
    }
    if let Some(file) = cx.engine().find_file(name) {
        return Some(file.bytes);
    }
    let folders = files(cx).search_paths().iter();
    let paths: Vec<_> = folders.map(|folder| format!("/{folder}{name}")).collect();
    let mut paths = paths.iter().map(String::as_str).chain([name]);
    paths.find_map(|path| file_contents(cx.lua(), path.as_bytes()))
}

fn exists(cx: &mut Cx, name: &str) -> bool {
    contents(cx, name).is_some() || Engine::is_builtin_image(name)
}

/// A file's bytes, once the Lua heap is known to have room for them.
fn as_string(cx: &mut Cx, name: &str) -> Result<Option<Text>, Fault> {
    let bytes = contents(cx, name);
    let length = bytes.as_ref().map_or(0, |bytes| bytes.len());
    cx.lua().reserve(length)?;
    cx.lua().charge_bytes(length);
    Ok(bytes)
}

fn table_of_text(cx: &mut Cx, text: &[u8]) -> Value {
    let plist = Plist::parse(text).inspect_err(|cause| {
        cx.engine().warn_once(format!("cannot load a property list from a string: {cause}"));
    });
    table_of(cx, plist.ok())
}

/// A file that cannot be read gives an empty table, as in the original.
fn table_of(cx: &mut Cx, plist: Option<Plist>) -> Value {
    plist.unwrap_or(Plist::List(Vec::new())).into_lua(cx)
}

/// Property lists nest only a little, so this may recurse.
impl IntoLua for Plist {
    fn into_lua(self, cx: &mut Cx) -> Value {
        match self {
            Self::Absent => Value::NIL,
            Self::Bool(flag) => flag.into(),
            Self::Number(number) => number.into(),
            Self::Text(text) => text.into_lua(cx),
            Self::List(items) => items.into_lua(cx),
            Self::Dict(entries) => {
                let table = cx.lua().heap.new_table();
                for (key, value) in entries {
                    let value = value.into_lua(cx);
                    cx.lua().heap.set_field(table, key, value);
                }
                table.into()
            }
        }
    }
}

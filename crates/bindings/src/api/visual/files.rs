//! `cc.FileUtils`. A full path is a file's path from the project's root, after a slash.

use std::collections::BTreeMap;
use std::rc::Rc;

use engine::files::{File, Folders, beside};
use engine::{Engine, Files};
use formats::Plist;
use lua::Text;
use lua::stdlib::file_contents;

use super::values::{MAX_NAME_BYTES, Name};
use crate::disk::{OnDisk, search_disk};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[SEARCHING, SEARCHING_STOCK, READING];

const SEARCHING: Class = class! { "cc.FileUtils": "", |cx, this: Singleton| {
    static getInstance | sharedFileUtils() => cx.singleton("cc.FileUtils")?;
    static destroyInstance | purgeFileUtils() => {
        let files = files(cx);
        (files.search_paths, files.resolutions, files.lookup) = Default::default()
    };

    fn addSearchPath(path: Name, first: Option<bool>) =>
        files(cx).search_paths.add(&path, first == Some(true))?;
    fn setSearchPaths(paths: Vec<Name>) => files(cx).search_paths = folders(&paths)?;
    fn getSearchPaths() => listed(&files(cx).search_paths, "/");
    fn addSearchResolutionsOrder(folder: Name, first: Option<bool>) =>
        files(cx).resolutions.add(&folder, first == Some(true))?;
    fn setSearchResolutionsOrder(paths: Vec<Name>) => files(cx).resolutions = folders(&paths)?;
    fn getSearchResolutionsOrder() => listed(&files(cx).resolutions, "");
    fn setFilenameLookupDictionary(names: Plist) => set_lookup(cx, &names)?;
    fn loadFilenameLookup | loadFilenameLookupDictionaryFromFile(file: Name) =>
        if let Some(list) = read_plist(cx, &file) {
            set_lookup(cx, list.get("filenames"))?
        };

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

const SEARCHING_STOCK: Class = class! { "cc.FileUtils" in [Cocos3], |cx, this: Singleton| {
    fn getOriginalSearchPaths() => {
        let added = files(cx).search_paths.iter().filter(|folder| !folder.is_empty());
        added.map(str::to_owned).collect::<Vec<_>>()
    };
    fn getDefaultResourceRootPath() => "/";
    fn getNewFilename(name: Name) => files(cx).looked_up(&name).to_owned();
    fn getSuitableFOpen(name: Text) => name;
}};

const READING: Class = class! { "cc.FileUtils", |cx, this: Singleton| {
    fn isFileExist(name: Name) => exists(cx, &name);
    fn getFileSize(name: Name) => {
        let unknown = if name.starts_with('/') { -1.0 } else { 0.0 };
        contents(cx, &name).map_or(unknown, |bytes| bytes.len() as f64)
    };
    fn getStringFromFile(name: Name) => as_string(cx, &name)?.unwrap_or_default();
    fn getDataFromFile | getFileData(name: Name) => as_string(cx, &name)?;
    fn getValueMapFromFile | getValueVectorFromFile(name: Name) => table_of_file(cx, &name);
    fn getValueMapFromData(data: Text, _length: Option<u32>) => table_of_text(cx, &data);
}};

fn files<'a>(cx: &'a mut Cx) -> &'a mut Files {
    let engine = cx.engine();
    engine.charge(engine.files.places());
    &mut engine.files
}

fn folders(paths: &[Name]) -> Result<Folders, EngineError> {
    Folders::of(paths.iter().map(|path| &**path))
}

fn set_lookup(cx: &mut Cx, names: &Plist) -> Result<(), EngineError> {
    let mut lookup = BTreeMap::new();
    if let Plist::Dict(entries) = names {
        lookup.extend(entries.iter().map(|(name, file)| (name.clone(), file.text().to_owned())));
    }
    let longest = lookup.values().map(String::len).max().unwrap_or(0);
    EngineError::at_most(longest, MAX_NAME_BYTES, "bytes in a name")?;
    files(cx).lookup = Rc::new(lookup);
    Ok(())
}

fn full_path(cx: &mut Cx, name: &str) -> String {
    if name.starts_with('/') {
        return name.to_owned();
    }
    match search(cx, name) {
        Some((path, _)) => path,
        None if cx.engine().quirks.missing_file_has_empty_path
            && !Engine::is_builtin_image(name) =>
        {
            String::new()
        }
        None => name.to_owned(),
    }
}

fn listed(folders: &Folders, root: &str) -> Vec<String> {
    folders.iter().map(|folder| format!("{root}{folder}")).collect()
}

/// A file's bytes, as the program has left them.
pub fn contents(cx: &mut Cx, name: &str) -> Option<Text> {
    if name.starts_with('/') {
        return file_contents(cx.lua(), name.as_bytes());
    }
    search(cx, name).map(|(_, bytes)| bytes)
}

/// The full path and the bytes of the first file of this name under a search path.
fn search(cx: &mut Cx, name: &str) -> Option<(String, Text)> {
    let file = match search_disk(cx.lua(), name) {
        OnDisk::Untouched => cx.engine().find_file(name)?,
        OnDisk::Found(file) => file,
        OnDisk::Missing => return None,
    };
    Some((format!("/{}", file.path), file.bytes))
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

/// The property list in a file, which the program may have written, or else a warning.
pub fn read_plist(cx: &mut Cx, name: &str) -> Option<Plist> {
    let file = contents(cx, name).map(|bytes| File { path: name.into(), bytes });
    cx.engine().parse_plist(name, file)
}

fn table_of_file(cx: &mut Cx, name: &str) -> Value {
    let plist = read_plist(cx, name);
    table_of(cx, plist)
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

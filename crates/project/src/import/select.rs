//! Finds the project's root and entry file among a folder's paths, and which files belong to it.

use std::collections::{BTreeMap, BTreeSet};

use formats::file_name;

use super::{FileInfo, ImportError};
use crate::{Omission, OmissionReason, manifest, path};

const SCRIPT_FOLDERS: [&str; 2] = ["src", "scripts"];

/// What systems and tools leave in folders.
const CLUTTER: [&str; 12] = [
    ".DS_Store",
    ".git",
    ".hg",
    ".idea",
    ".settings",
    ".svn",
    ".vscode",
    "Icon\r",
    "Thumbs.db",
    "__MACOSX",
    "desktop.ini",
    "node_modules",
];

/// Folders beside `src/` that hold the native host and its builds, as each `proj.*` does.
const NATIVE_FOLDERS: [&str; 7] =
    ["frameworks", "native", "obj", "publish", "runtime", "simulator", "sources"];

pub struct Selection {
    /// Each path from the project's root, with its index in the listing.
    pub files: BTreeMap<String, usize>,
    /// The entry file, unless there is a manifest to name it.
    pub main: String,
    pub is_exercise: bool,
    pub omissions: Vec<Omission>,
}

/// The kinds of file that show where a project starts, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Manifest,
    Exercise,
    MainInScriptFolder,
    Main,
    CompiledMain,
}

/// A possible root. The least is the best: the shallowest, and then the surest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Root<'a> {
    depth: usize,
    mark: Mark,
    folder: &'a str,
    marker: &'a str,
}

pub fn select(listing: &[FileInfo]) -> Result<Selection, ImportError> {
    let mut omitted: BTreeMap<_, u32> = BTreeMap::new();
    let mut omit = |reason, path: &str| *omitted.entry((reason, path.to_owned())).or_default() += 1;

    let mut paths = Vec::new();
    for (index, file) in listing.iter().enumerate() {
        match clutter_in(&file.path) {
            Some(clutter) => omit(OmissionReason::Clutter, clutter.trim_end()),
            None => paths.push((path::normalize(&file_name::printable(&file.path))?, index)),
        }
    }
    let real_files = paths.iter().filter(|(_, index)| !listing[*index].is_link);
    let root = find_root(real_files.map(|(path, _)| path))?;

    let mut files = BTreeMap::new();
    for (whole, index) in &paths {
        let Some(path) = path::inside(root.folder, whole) else {
            omit(OmissionReason::Outside, branch_beside(root.folder, whole));
            continue;
        };
        if let Some(folder) = native_folder(path).filter(|_| root.mark == Mark::MainInScriptFolder)
        {
            omit(OmissionReason::Native, folder);
        } else if listing[*index].is_link {
            omit(OmissionReason::Link, path);
        } else if files.insert(path.to_owned(), *index).is_some() {
            omit(OmissionReason::Replaced, path);
        }
    }
    let main = path::inside(root.folder, root.marker).unwrap_or_default().to_owned();
    let omissions =
        omitted.into_iter().map(|((reason, path), files)| Omission { reason, path, files });
    let is_exercise = root.mark == Mark::Exercise;
    Ok(Selection { files, main, is_exercise, omissions: omissions.collect() })
}

/// The name by which a path is clutter, if it is.
pub fn clutter_in(path: &str) -> Option<&'static str> {
    path.split(['/', '\\']).find_map(|part| {
        let is_resource_fork = part.starts_with("._");
        CLUTTER.into_iter().find(|&name| name == part).or(is_resource_fork.then_some("._*"))
    })
}

/// `path` as far as the file or folder at which it leaves the way to `root`.
fn branch_beside<'a>(root: &str, path: &'a str) -> &'a str {
    let mut folders = path.match_indices('/').map(|(slash, _)| &path[..=slash]);
    folders.find(|folder| !root.starts_with(folder)).unwrap_or(path)
}

/// The native host's folder that holds `path`, with its slash.
fn native_folder(path: &str) -> Option<&str> {
    let (folder, _) = path.split_once('/')?;
    let is_native = NATIVE_FOLDERS.contains(&folder) || folder.starts_with("proj.");
    is_native.then(|| &path[..=folder.len()])
}

fn find_root<'a>(paths: impl Iterator<Item = &'a String>) -> Result<Root<'a>, ImportError> {
    let paths = BTreeSet::from_iter(paths.map(String::as_str));
    let root_of = |path| exercise_marked_by(path, &paths).or_else(|| root_marked_by(path));
    let roots: Vec<_> = paths.iter().copied().filter_map(root_of).collect();
    let best = *roots.iter().min().ok_or(ImportError::NoEntry)?;
    let is_rival = |other: &&Root| {
        (other.depth, other.mark) == (best.depth, best.mark) && other.folder != best.folder
    };
    match roots.iter().filter(is_rival).min() {
        Some(rival) => {
            Err(ImportError::SeveralProjects(best.folder.to_owned(), rival.folder.to_owned()))
        }
        None => Ok(best),
    }
}

/// An exercise is one project, which holds its starter and its solution.
fn exercise_marked_by<'a>(marker: &'a str, paths: &BTreeSet<&str>) -> Option<Root<'a>> {
    let prefix = marker.strip_suffix("starter/main.lua")?;
    let folder = if prefix.is_empty() { prefix } else { prefix.strip_suffix('/')? };
    let depth = folder.split_terminator('/').count();
    let root = Root { depth, mark: Mark::Exercise, folder, marker };
    paths.contains(&*format!("{prefix}checks.lua")).then_some(root)
}

fn root_marked_by(marker: &str) -> Option<Root<'_>> {
    let (parent, name) = path::split(marker);
    let (grandparent, parent_name) = path::split(parent);
    let in_script_folder = SCRIPT_FOLDERS.contains(&parent_name);
    let (mark, folder) = match name.to_ascii_lowercase().as_str() {
        _ if name == manifest::NAME => (Mark::Manifest, parent),
        "main.lua" if in_script_folder => (Mark::MainInScriptFolder, grandparent),
        "main.lua" => (Mark::Main, parent),
        "main.luac" => (Mark::CompiledMain, parent),
        _ => return None,
    };
    let depth = folder.split_terminator('/').count();
    Some(Root { depth, mark, folder, marker })
}

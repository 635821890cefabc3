//! From the name that someone types for a file to its path in the project.
//!
//! People type a path (`src/app/Hero.lua`, `res/level.json`) or the name that they would give to
//! `require` (`app.Hero`). Since `require` reads every dot as a slash, so do we in a script's name.

use crate::{Message, Refusal, message};
use formats::file_name;
use thiserror::Error;

use super::import::{self, ImportError};
use super::{File, Project, ProjectError, path};

/// What may follow the last dot of a name without being the last part of a module's name.
const EXTENSIONS: &[&str] = &[
    "atlas",
    "csb",
    "csd",
    "csv",
    "exportjson",
    "fnt",
    "frag",
    "fsh",
    "glsl",
    "html",
    "ini",
    "jpeg",
    "jpg",
    "json",
    "md",
    "mp3",
    "ogg",
    "otf",
    "plist",
    "png",
    "tga",
    "tmx",
    "toml",
    "tsv",
    "tsx",
    "ttf",
    "txt",
    "vert",
    "vsh",
    "wav",
    "webp",
    "xml",
    "yaml",
    "yml",
];

/// Why a file cannot have a name.
#[derive(Clone, Debug, PartialEq, Error)]
#[error("{}", self.message().en)]
pub enum NamingError {
    Blank,
    /// One path would be both a file and a folder.
    FileAndFolder(String),
    Refused(#[from] ImportError),
}

impl From<ProjectError> for NamingError {
    fn from(error: ProjectError) -> Self {
        Self::Refused(error.into())
    }
}

impl Refusal for NamingError {
    fn message(&self) -> Message {
        match self {
            Self::Blank => message!("Type a name for the file.", "请输入文件名。"),
            Self::FileAndFolder(path) => message!(
                "\"{path}\" cannot be both a file and a folder.",
                "“{path}”不能既是文件又是文件夹。"
            ),
            Self::Refused(error) => error.message(),
        }
    }
}

/// The path that `typed` means, for a new file or for one that is `renamed`. Of the project's
/// files, only the paths are read.
pub fn typed_path(
    project: &Project,
    typed: &str,
    renamed: Option<&File>,
) -> Result<String, NamingError> {
    let old_path = renamed.map(|file| file.path.as_str());
    if let Some(unchanged) = old_path.filter(|old| *old == typed.trim()) {
        return Ok(unchanged.to_owned());
    }
    let name = tidy(typed)?;
    let path = match renamed.filter(|file| !file.is_script()) {
        Some(asset) => keeping_extension(name, &asset.path),
        None if names_an_asset(project, &name) => name,
        None => script_path(project, &name)?,
    };
    check_is_free(project, &path, old_path)?;
    let bytes = renamed.map(|file| file.bytes.clone()).unwrap_or_default();
    Ok(import::admit(&File::new(path, bytes), &[])?)
}

/// `path` if no file has it, and otherwise the first that is free of `Hero2.lua`, `Hero3.lua`...
pub fn free_path(project: &Project, path: &str) -> String {
    let (stem, extension) = path.split_at(path.len() - extension(path).map_or(0, |e| e.len() + 1));
    let is_taken = |path: &str| project.files.iter().any(|file| is_same(&file.path, path));
    let (mut candidate, mut number) = (path.to_owned(), 1);
    while is_taken(&candidate) {
        number += 1;
        candidate = format!("{stem}{number}{extension}");
    }
    candidate
}

/// Without the spaces around each part, and with `.` for the full stops of an input method.
fn tidy(typed: &str) -> Result<String, NamingError> {
    let typed = typed.replace(['。', '．'], ".");
    let parts: Vec<_> = typed.split(['/', '\\']).map(str::trim).collect();
    if parts.last().is_none_or(|name| name.trim_matches('.').is_empty()) {
        return Err(NamingError::Blank);
    }
    Ok(path::normalize(parts.join("/").trim_end_matches('.'))?)
}

fn extension(path: &str) -> Option<&str> {
    path::split(path).1.rsplit_once('.').map(|(_, extension)| extension)
}

fn keeping_extension(name: String, old_path: &str) -> String {
    match (extension(&name), extension(old_path)) {
        (None, Some(kept)) => format!("{name}.{kept}"),
        _ => name,
    }
}

/// Whether `name` ends in a well-known extension, or in one that the project uses. Classes are
/// capitalised, so `data.json` is an asset and `util.Json` is a module.
fn names_an_asset(project: &Project, name: &str) -> bool {
    let Some(ending) = extension(name) else { return false };
    let is_capitalised = ending.starts_with(char::is_uppercase)
        && ending.contains(char::is_lowercase)
        && ending != "ExportJson";
    let is_used = |file: &File| !file.is_script() && extension(&file.path) == Some(ending);
    project.files.iter().any(is_used)
        || (!is_capitalised && EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(ending)))
}

fn script_path(project: &Project, name: &str) -> Result<String, NamingError> {
    let has_extension = path::has_extension(name, "lua");
    let stem = if has_extension { &name[..name.len() - ".lua".len()] } else { name };
    if path::split(stem).1.trim_matches(['.', ' ']).is_empty() {
        return Err(NamingError::Blank);
    }
    // A folder that exists keeps the dots in its name.
    let mut folder_ends = stem.rmatch_indices('/').map(|(slash, _)| slash + 1);
    let exists =
        |&end: &usize| project.files.iter().any(|file| file.path.starts_with(&stem[..end]));
    let (folder, rest) = stem.split_at(folder_ends.find(exists).unwrap_or(0));
    let parts: Vec<_> =
        rest.split(['.', '/']).map(str::trim).filter(|part| !part.is_empty()).collect();
    let path = format!("{folder}{}.lua", parts.join("/"));

    let is_module_name = !stem.contains('/') && (!has_extension || parts.len() > 1);
    let scripts = path::split(&project.main).0;
    let is_searched = project.search_paths.iter().any(|root| root.trim_end_matches('/') == scripts);
    if is_module_name && is_searched && path::inside(scripts, &path).is_none() {
        return Ok(format!("{scripts}/{path}"));
    }
    Ok(path)
}

fn check_is_free(project: &Project, path: &str, own: Option<&str>) -> Result<(), NamingError> {
    let others = project.files.iter().map(|file| file.path.as_str());
    for other in others.filter(|other| Some(*other) != own) {
        if is_same(other, path) {
            return Err(ProjectError::Duplicate(other.to_owned()).into());
        }
        let (shorter, longer) =
            if other.len() < path.len() { (other, path) } else { (path, other) };
        if path::inside(shorter, longer).is_some() {
            return Err(NamingError::FileAndFolder(shorter.to_owned()));
        }
    }
    Ok(())
}

/// Unpacked on Windows or macOS, `hero.lua` would overwrite `Hero.lua`.
fn is_same(one: &str, other: &str) -> bool {
    file_name::folded(one) == file_name::folded(other)
}

//! Making a project of a folder, a zip or a lone file.
//!
//! A game's repository is mostly native sources and builds, often past our limits. So we first
//! choose files by their names (`select`), then read only those, and last work out from the
//! scripts what the native host would have set up (`detect`).

mod asset;
mod code;
mod detect;
mod error;
mod script;
mod select;
mod zip;

use serde::Deserialize;
use tsify::Tsify;

pub use error::ImportError;
pub use zip::open_zip;

use super::model::check_size;
use super::{Dialect, File, Project, ProjectError, manifest, path};
use formats::file_name;

/// A file that has not been read.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct FileInfo {
    pub path: String,
    pub size: u64,
    /// Whether it is a symbolic link, which is never followed.
    #[serde(default, rename = "isLink")]
    #[tsify(optional)]
    pub is_link: bool,
}

/// Opens the project among a folder's `entries`. `read` gives the bytes of the entry at an index,
/// and `progress` hears how many files have been read, and of how many.
pub fn open_folder(
    entries: &[FileInfo],
    mut read: impl FnMut(usize) -> Result<Vec<u8>, ImportError>,
    mut progress: impl FnMut(usize, usize),
) -> Result<Project, ImportError> {
    let selection = select::select(entries)?;
    let total = selection.files.len();
    let counted = selection.files.iter().filter(|(path, _)| *path != manifest::NAME);
    check_sizes(counted.map(|(_, &index)| entries[index].size))?;

    let mut files = Vec::with_capacity(total);
    for (done, (path, index)) in selection.files.into_iter().enumerate() {
        progress(done, total);
        files.push(File::new(path, read(index)?));
    }
    let mut take =
        |path| Some(files.remove(files.iter().position(|file| file.path == path)?).bytes);
    let walkthrough =
        take(manifest::WALKTHROUGH).map(|it| String::from_utf8_lossy(&it).into_owned());
    let project = match take(manifest::NAME) {
        Some(settings) => manifest::restore(&settings, files)?,
        None if selection.is_exercise => {
            Project { files, main: selection.main, ..Project::default() }
        }
        None => detect::project(files, selection.main),
    };
    accept(Project { omissions: selection.omissions, walkthrough, ..project })
}

/// A project of one script.
pub fn open_script(file: File) -> Result<Project, ImportError> {
    script::check_is_no_archive(&file.path)?;
    accept(Project::snippet(file, Dialect::default()))
}

/// Checks that `file` may join a project that holds `others`, and gives its path there.
pub fn admit(file: &File, others: &[FileInfo]) -> Result<String, ImportError> {
    let path = path::normalize(file.path.trim())?;
    if [manifest::NAME, manifest::WALKTHROUGH].contains(&path.as_str())
        || select::clutter_in(&path).is_some()
    {
        return Err(ProjectError::BadName(path).into());
    }
    if others.iter().any(|other| file_name::canonical(&other.path) == file_name::canonical(&path)) {
        return Err(ProjectError::Duplicate(path).into());
    }
    let sizes = others.iter().map(|other| other.size);
    check_sizes(sizes.chain([file.bytes.len() as u64]))?;
    script::check_is_no_archive(&path)?;
    script::check_encoding(file)?;
    asset::check(file)?;
    Ok(path)
}

fn accept(project: Project) -> Result<Project, ImportError> {
    project.check()?;
    project.file(&project.main).map(script::check_is_source).transpose()?;
    Ok(project)
}

/// Holds files of these sizes to the limits of a project.
pub fn check_sizes(sizes: impl Iterator<Item = u64>) -> Result<(), ProjectError> {
    let (files, bytes) =
        sizes.fold((0, 0u64), |(files, bytes), size| (files + 1, bytes.saturating_add(size)));
    check_size(files, bytes.try_into().unwrap_or(usize::MAX))
}

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use thiserror::Error;
use tsify::Tsify;

use super::limits::{MAX_PROJECT_BYTES, MAX_PROJECT_FILES, MAX_STAGE_SIDE, MEGABYTE};
use super::{Dialect, path};

/// A script or an asset. Scripts are bytes too, so a file in any encoding stays as it was saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct File {
    pub path: String,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub bytes: Vec<u8>,
}

impl File {
    pub fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }

    pub fn is_script(&self) -> bool {
        path::has_extension(&self.path, "lua")
    }
}

/// The size of the stage, in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Resolution {
    pub width: u32,
    pub height: u32,
}

/// Everything that a run needs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Project {
    pub files: Vec<File>,
    /// The path of the file that runs first.
    pub main: String,
    pub dialect: Dialect,
    /// Folders searched for modules and assets before the project's root, in order.
    pub search_paths: Vec<String>,
    /// The user's choice of stage. Without one, the program's own configuration decides.
    #[tsify(optional)]
    pub resolution: Option<Resolution>,
}

/// Why some files do not make a project.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ProjectError {
    #[error("A project may hold {MAX_PROJECT_FILES} files, and this one has more.")]
    TooManyFiles,
    #[error("A project may hold {} MB, and this one is larger.", MAX_PROJECT_BYTES / MEGABYTE)]
    TooLarge,
    #[error("The path \"{0}\" leads out of the project.")]
    PathLeaves(String),
    #[error("{0:?} cannot be the name of a file.")]
    BadName(String),
    #[error("There is already a file named \"{0}\".")]
    Duplicate(String),
    #[error("The entry file \"{0}\" is not in the project.")]
    MainAbsent(String),
    #[error("\"{0}\" is not a dialect. Choose quick3, quick2, cocos3 or plain.")]
    UnknownDialect(String),
    #[error("Each side of the stage must be from 1 to {MAX_STAGE_SIDE} points.")]
    BadResolution,
}

impl Project {
    /// A project of one file.
    pub fn snippet(file: File, dialect: Dialect) -> Self {
        Self { main: file.path.clone(), files: vec![file], dialect, ..Self::default() }
    }

    pub fn file(&self, path: &str) -> Option<&File> {
        self.files.iter().find(|file| file.path == path)
    }

    /// Holds the project to the limits, and checks that its paths and settings make sense.
    pub fn check(&self) -> Result<(), ProjectError> {
        let bytes = self.files.iter().map(|file| file.bytes.len()).sum();
        check_size(self.files.len(), bytes)?;
        let mut paths = FxHashSet::default();
        for File { path, .. } in &self.files {
            if path::normalize(path)? != *path {
                return Err(ProjectError::BadName(path.clone()));
            }
            if !paths.insert(path.as_str()) {
                return Err(ProjectError::Duplicate(path.clone()));
            }
        }
        if !paths.contains(self.main.as_str()) {
            return Err(ProjectError::MainAbsent(self.main.clone()));
        }
        for folder in &self.search_paths {
            path::normalize(folder)?;
        }
        let fits = |side| (1..=MAX_STAGE_SIDE).contains(&side);
        match self.resolution {
            Some(size) if !fits(size.width) || !fits(size.height) => {
                Err(ProjectError::BadResolution)
            }
            _ => Ok(()),
        }
    }
}

/// Refuses a project of so many files and bytes, which need not have been read yet.
pub(super) fn check_size(files: usize, bytes: usize) -> Result<(), ProjectError> {
    if files > MAX_PROJECT_FILES {
        return Err(ProjectError::TooManyFiles);
    }
    if bytes > MAX_PROJECT_BYTES {
        return Err(ProjectError::TooLarge);
    }
    Ok(())
}

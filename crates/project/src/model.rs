use crate::{Message, Refusal, message};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use thiserror::Error;
use tsify::Tsify;

use super::limits::{MAX_PROJECT_BYTES, MAX_PROJECT_FILES, MAX_STAGE_SIDE, MEGABYTE};
use super::{Dialect, Framework, Omission, path};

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
    #[serde(default)]
    #[tsify(optional)]
    pub framework: Framework,
    /// What its folder or zip held besides. A run needs none of it, but its owner may.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub omissions: Vec<Omission>,
    /// Its captioned moments, as JSON. A run needs none of it, so it is carried and never read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub walkthrough: Option<String>,
}

/// Why some files do not make a project.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.message().en)]
pub enum ProjectError {
    TooManyFiles,
    TooLarge,
    PathLeaves(String),
    BadName(String),
    Duplicate(String),
    MainAbsent(String),
    UnknownDialect(String),
    UnknownFramework(String),
    BadResolution,
}

impl Refusal for ProjectError {
    fn message(&self) -> Message {
        match self {
            Self::TooManyFiles => message!(
                "A project may hold {MAX_PROJECT_FILES} files, and this one has more.",
                "一个项目最多有 {MAX_PROJECT_FILES} 个文件，这个项目超出了。"
            ),
            Self::TooLarge => {
                let megabytes = MAX_PROJECT_BYTES / MEGABYTE;
                message!(
                    "A project may hold {megabytes} MB, and this one is larger.",
                    "一个项目最大为 {megabytes} MB，这个项目超出了。"
                )
            }
            Self::PathLeaves(path) => message!(
                "The path \"{path}\" leads out of the project.",
                "路径“{path}”指向项目之外。"
            ),
            Self::BadName(name) => {
                message!("{name:?} cannot be the name of a file.", "{name:?} 不能用作文件名。")
            }
            Self::Duplicate(name) => message!(
                "There is already a file named \"{name}\".",
                "已经有名为“{name}”的文件了。"
            ),
            Self::MainAbsent(path) => message!(
                "The entry file \"{path}\" is not in the project.",
                "项目里没有入口文件“{path}”。"
            ),
            Self::UnknownDialect(name) => message!(
                "\"{name}\" is not a dialect. Choose quick3, quick2, cocos3 or plain.",
                "“{name}”不是一种方言。请选择 quick3、quick2、cocos3 或 plain。"
            ),
            Self::UnknownFramework(name) => message!(
                "\"{name}\" is not a framework. Choose project or moonlens.",
                "“{name}”不是可选的框架。请选择 project 或 moonlens。"
            ),
            Self::BadResolution => message!(
                "Each side of the stage must be from 1 to {MAX_STAGE_SIDE} points.",
                "舞台的每条边都必须在 1 到 {MAX_STAGE_SIDE} 点之间。"
            ),
        }
    }
}

impl Project {
    /// A project of one file.
    pub fn snippet(file: File, dialect: Dialect) -> Self {
        Self { main: file.path.clone(), files: vec![file], dialect, ..Self::default() }
    }

    pub fn file(&self, path: &str) -> Option<&File> {
        self.files.iter().find(|file| file.path == path)
    }

    /// What version 1 of a format means by its files.
    pub(super) fn version_1_framework(&self) -> Framework {
        Framework::of_version_1(self.files.iter().map(|file| file.path.as_str()))
    }

    /// The version of a link or an export that holds it: the oldest that can, so that copies of
    /// Moonlens that are not up to date still open it.
    pub(super) fn format_version(&self) -> u32 {
        if self.framework == self.version_1_framework() { 1 } else { 2 }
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

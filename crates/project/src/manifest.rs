//! `moonlens.cfg`, which keeps in an exported zip what its files alone do not say.

use crate::{Message, Refusal, message};
use thiserror::Error;

use super::{File, Project, Resolution, path};

pub const NAME: &str = "moonlens.cfg";
/// The file beside it that holds the walkthrough.
pub const WALKTHROUGH: &str = "moonlens.walkthrough.json";

/// The newest version that this build reads.
const VERSION: u32 = 2;

/// Why a manifest cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.message().en)]
pub enum ManifestError {
    Newer(u32),
    BadLine(usize, String),
    NoMain,
}

impl Refusal for ManifestError {
    fn message(&self) -> Message {
        match self {
            Self::Newer(version) => message!(
                "{NAME} needs a newer Moonlens: its format is version {version}, and this one reads {VERSION}.",
                "{NAME} 需要更新的 Moonlens：它的格式是第 {version} 版，而这里只能读第 {VERSION} 版。"
            ),
            Self::BadLine(number, line) => message!(
                "{NAME}, line {number}: {line:?} is not a setting that Moonlens knows.",
                "{NAME} 第 {number} 行：{line:?} 不是 Moonlens 认识的设置。"
            ),
            Self::NoMain => message!(
                "{NAME} names no entry file. It needs a line such as \"main = main.lua\".",
                "{NAME} 没有指明入口文件。它需要类似“main = main.lua”的一行。"
            ),
        }
    }
}

/// The manifest of `project`, whose files the export moved into `added_folders`.
pub fn write(project: &Project, added_folders: &[&str]) -> File {
    let version = project.format_version();
    let mut lines = vec![
        format!("format = {version}"),
        format!("dialect = {}", project.dialect.name()),
        format!("main = {}", project.main),
    ];
    lines.extend((version > 1).then(|| format!("framework = {}", project.framework.name())));
    lines.extend(project.search_paths.iter().map(|folder| format!("search = {folder}")));
    lines.extend(project.resolution.map(|size| format!("stage = {}x{}", size.width, size.height)));
    lines.extend(added_folders.iter().map(|folder| format!("added = {folder}")));
    File::new(NAME, lines.join("\n") + "\n")
}

/// The project that `files` were exported from.
pub fn restore(manifest: &[u8], mut files: Vec<File>) -> Result<Project, ManifestError> {
    let text = String::from_utf8_lossy(manifest);
    let mut project = Project::default();
    let (mut added_folders, mut framework) = (Vec::new(), None);
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        if line.trim().is_empty() || line.trim_start().starts_with('#') {
            continue;
        }
        let bad = || ManifestError::BadLine(index + 1, line.to_owned());
        let (key, value) = line.split_once('=').ok_or_else(bad)?;
        let value = value.trim();
        match key.trim() {
            "format" => match value.parse().map_err(|_| bad())? {
                ..=VERSION => {}
                newer => return Err(ManifestError::Newer(newer)),
            },
            "dialect" => project.dialect = value.parse().map_err(|_| bad())?,
            "framework" => framework = Some(value.parse().map_err(|_| bad())?),
            "main" => project.main = value.to_owned(),
            "search" => project.search_paths.push(value.to_owned()),
            "stage" => project.resolution = Some(resolution(value).ok_or_else(bad)?),
            "added" => added_folders.push(value),
            _ => return Err(bad()),
        }
    }
    if project.main.is_empty() {
        return Err(ManifestError::NoMain);
    }
    for file in &mut files {
        let original = added_folders.iter().find_map(|folder| path::inside(folder, &file.path));
        if let Some(original) = original {
            file.path = original.to_owned();
        }
    }
    project.files = files;
    project.framework = framework.unwrap_or_else(|| project.version_1_framework());
    Ok(project)
}

fn resolution(text: &str) -> Option<Resolution> {
    let (width, height) = text.split_once('x')?;
    Some(Resolution { width: width.trim().parse().ok()?, height: height.trim().parse().ok()? })
}

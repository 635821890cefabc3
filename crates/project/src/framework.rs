//! Whose framework runs, where a project brings one of its own.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{ProjectError, path};

/// Folders and modules that Moonlens's framework has too. The stored formats depend on these
/// lists, so they stay as they are when the framework grows.
const SHARED_FOLDERS: [&str; 4] = ["cocos", "framework", "moonlens", "mvc"];
const SHARED_MODULES: [&str; 6] =
    ["cjson", "cocos2d", "cocos2dconstants", "cocostudio", "lfs", "socket"];

/// Whose module `require` gives when both the project and Moonlens have one of that name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Framework {
    /// The project's, as in the real engine.
    #[default]
    Project,
    Moonlens,
}

impl Framework {
    /// The name that links, exports and the command line use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Project => "project",
            Self::Moonlens => "moonlens",
        }
    }

    /// The setting of a project with these files that was stored in version 1 of a format, which
    /// has no such setting and means Moonlens's. Where that makes no difference, it is the default.
    pub fn of_version_1<'a>(paths: impl IntoIterator<Item = &'a str>) -> Self {
        let is_shared = |path: &str| {
            let path = path.to_ascii_lowercase();
            path.strip_suffix(".lua").map(path::split).is_some_and(|(folder, module)| {
                SHARED_MODULES.contains(&module)
                    || folder.split('/').any(|part| SHARED_FOLDERS.contains(&part))
            })
        };
        if paths.into_iter().any(is_shared) { Self::Moonlens } else { Self::Project }
    }
}

impl FromStr for Framework {
    type Err = ProjectError;

    fn from_str(name: &str) -> Result<Self, ProjectError> {
        [Self::Project, Self::Moonlens]
            .into_iter()
            .find(|framework| framework.name() == name)
            .ok_or_else(|| ProjectError::UnknownFramework(name.to_owned()))
    }
}

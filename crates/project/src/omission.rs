//! What came in with a project and is no part of it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Files that were left out of a folder or a zip, for one reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Omission {
    pub reason: OmissionReason,
    /// A file, a folder with its final slash, or for clutter a name wherever it lies.
    pub path: String,
    pub files: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum OmissionReason {
    /// It lies beside the game's folder.
    Outside,
    /// The native host, or its builds.
    Native,
    /// A symbolic link, which could lead out of the project.
    Link,
    /// A later file has the same path.
    Replaced,
    /// What systems and tools leave in folders.
    Clutter,
}

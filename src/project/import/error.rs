use thiserror::Error;

use crate::engine::assets::AssetError;
use crate::project::ProjectError;
use crate::project::limits::{MAX_ZIP_BYTES, MEGABYTE};
use crate::project::manifest::ManifestError;

/// Why files cannot be opened. Callers put the folder's or the zip's name before the message.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum ImportError {
    #[error("It has no entry file. Moonlens looks for src/main.lua, scripts/main.lua or main.lua.")]
    NoEntry,
    #[error("It holds several projects, such as \"{0}\" and \"{1}\". Open one of them.")]
    SeveralProjects(String, String),
    #[error("\"{0}\" is compiled bytecode, and Moonlens needs the Lua source.")]
    Compiled(String),
    #[error("\"{0}\" is encrypted or is not text, and Moonlens needs the Lua source.")]
    Encrypted(String),
    #[error("\"{0}\" is saved as UTF-16, which Lua cannot read. Save it as UTF-8.")]
    Utf16(String),
    #[error("\"{0}\" cannot be read: {1}")]
    Unreadable(String, String),
    #[error("\"{0}\" cannot be used: {1}.")]
    BadAsset(String, AssetError),
    #[error("It is not a zip, or it is cut off or damaged.")]
    NotZip,
    #[error("A zip may be {} MB, and this one is larger. Zip only the scripts and assets.", MAX_ZIP_BYTES / MEGABYTE)]
    ZipTooLarge,
    #[error("\"{0}\" is damaged inside the zip.")]
    DamagedEntry(String),
    #[error("\"{0}\" is locked with a password. Unpack the zip and open the folder.")]
    Locked(String),
    #[error(
        "\"{0}\" is packed in a way that Moonlens cannot unpack. Unpack the zip and open the folder."
    )]
    UnknownPacking(String),
    #[error("The name \"{0}\" is not UTF-8. Unpack the zip and open the folder.")]
    NameEncoding(String),
    #[error(transparent)]
    Manifest(#[from] ManifestError),
    #[error(transparent)]
    Project(#[from] ProjectError),
}

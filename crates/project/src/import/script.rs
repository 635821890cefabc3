//! Tells what cannot run as a program from Lua source.

use lua::Unreadable;

use super::ImportError;
use crate::{File, path};

const ARCHIVES: [&str; 7] = ["7z", "bz2", "rar", "tar", "tar.gz", "tgz", "xz"];

/// Refuses an entry file that is not source. Any other script fails only if it is required.
pub fn check_is_source(file: &File) -> Result<(), ImportError> {
    let path = file.path.clone();
    let is_luac = path::has_extension(&path, "luac");
    match Unreadable::of(&file.bytes) {
        Some(Unreadable::Bytecode) => Err(ImportError::Compiled(path)),
        Some(Unreadable::Utf16) => Err(ImportError::Utf16(path)),
        Some(Unreadable::Binary) => Err(ImportError::Encrypted(path)),
        None if is_luac => Err(ImportError::Encrypted(path)),
        None => Ok(()),
    }
}

pub fn check_encoding(file: &File) -> Result<(), ImportError> {
    if file.is_script() && Unreadable::of(&file.bytes) == Some(Unreadable::Utf16) {
        return Err(ImportError::Utf16(file.path.clone()));
    }
    Ok(())
}

/// Refuses an archive of a kind that we cannot unpack.
pub fn check_is_no_archive(path: &str) -> Result<(), ImportError> {
    let name = path.to_ascii_lowercase();
    if ARCHIVES.iter().any(|extension| name.ends_with(&format!(".{extension}"))) {
        return Err(ImportError::OtherArchive(path.to_owned()));
    }
    Ok(())
}

//! Tells Lua source from the other things that are shipped under a script's name.

use super::ImportError;
use crate::project::{File, path};

/// How far into a file we look for bytes that no text has.
const OPENING_BYTES: usize = 64;

/// Refuses a script that is compiled or encrypted.
pub fn check_is_source(file: &File) -> Result<(), ImportError> {
    let is_luac = path::has_extension(&file.path, "luac");
    if !(is_luac || file.is_script()) || is_utf16(file) {
        return Ok(());
    }
    let is_binary = |byte: &u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    match file.bytes.as_slice() {
        [0x1b, b'L', ..] => Err(ImportError::Compiled(file.path.clone())),
        bytes if is_luac || bytes.iter().take(OPENING_BYTES).any(is_binary) => {
            Err(ImportError::Encrypted(file.path.clone()))
        }
        _ => Ok(()),
    }
}

pub fn check_encoding(file: &File) -> Result<(), ImportError> {
    if file.is_script() && is_utf16(file) {
        return Err(ImportError::Utf16(file.path.clone()));
    }
    Ok(())
}

fn is_utf16(file: &File) -> bool {
    matches!(file.bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

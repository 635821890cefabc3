//! Tries an asset with the engine's own readers.

use formats::{BitmapFont, FontFile, Image, Plist};

use super::ImportError;
use crate::File;

/// Refuses an image, a plist or a font that no program could use.
pub fn check(File { path, bytes }: &File) -> Result<(), ImportError> {
    let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
    let fault = match extension.to_ascii_lowercase().as_str() {
        "png" | "jpg" | "jpeg" | "pvr" | "ccz" => {
            Image::parse(path.as_str().into(), bytes.as_slice().into()).err()
        }
        "plist" => Plist::parse(bytes).err(),
        "fnt" => BitmapFont::parse(bytes).err(),
        "ttf" | "otf" | "ttc" => FontFile::parse(path.as_str().into(), bytes).err(),
        _ => None,
    };
    fault.map_or(Ok(()), |cause| Err(ImportError::BadAsset(path.clone(), cause)))
}

//! The image that a particle system's property list can hold.

use super::packing::{from_base64, inflate};
use super::{AssetError, Image, tiff};

/// The most bytes that an embedded texture can unpack to.
const MAX_EMBEDDED_BYTES: usize = 32 << 20;

/// An embedded texture is an image file, packed by gzip or zlib, in Base64.
pub fn unpack_embedded(text: &str) -> Result<Vec<u8>, AssetError> {
    let packed = from_base64(text).ok_or_else(|| AssetError::damaged("it is not Base64"))?;
    match inflate(&packed, MAX_EMBEDDED_BYTES + 1) {
        Some(bytes) if bytes.len() > MAX_EMBEDDED_BYTES => Err(AssetError::damaged(format!(
            "it unpacks to more than the limit of {MAX_EMBEDDED_BYTES} bytes"
        ))),
        Some(bytes) => Ok(bytes),
        None => Err(AssetError::damaged("it does not unpack")),
    }
}

/// Reads what has been unpacked.
pub fn embedded_image(name: &str, bytes: Vec<u8>) -> Result<Image, AssetError> {
    if tiff::is_tiff(&bytes) {
        tiff::decode(name.into(), &bytes)
    } else {
        Image::parse(name.into(), bytes.into())
    }
}

//! The image that a particle system's property list can hold.

use std::io::Read;

use base64::Engine as _;
use flate2::bufread::{GzDecoder, ZlibDecoder};

use super::{AssetError, Image, tiff};

/// The most bytes that an embedded texture can unpack to.
const MAX_EMBEDDED_BYTES: u64 = 32 << 20;

/// An embedded texture is an image file, packed by gzip or zlib, in Base64.
pub fn unpack_embedded(text: &str) -> Result<Vec<u8>, AssetError> {
    let digits: String =
        text.chars().filter(|&digit| !digit.is_whitespace() && digit != '=').collect();
    let packed = base64::engine::general_purpose::STANDARD_NO_PAD
        .decode(digits)
        .map_err(|_| AssetError::damaged("it is not Base64"))?;
    let stream: &mut dyn Read = match packed[..] {
        [0x1f, 0x8b, ..] => &mut GzDecoder::new(&packed[..]),
        _ => &mut ZlibDecoder::new(&packed[..]),
    };
    let mut bytes = Vec::new();
    match stream.take(MAX_EMBEDDED_BYTES + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 > MAX_EMBEDDED_BYTES => Err(AssetError::damaged(format!(
            "it unpacks to more than the limit of {MAX_EMBEDDED_BYTES} bytes"
        ))),
        Ok(_) => Ok(bytes),
        Err(_) => Err(AssetError::damaged("it does not unpack")),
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

//! Bytes that an XML file holds as text: in Base64, and usually compressed first.

use std::io::Read;

use base64::Engine as _;
use flate2::bufread::{GzDecoder, ZlibDecoder};

/// White space and padding can stand anywhere.
pub(crate) fn from_base64(text: &str) -> Option<Vec<u8>> {
    let digits: String = text.chars().filter(|&it| !it.is_whitespace() && it != '=').collect();
    base64::engine::general_purpose::STANDARD_NO_PAD.decode(digits).ok()
}

/// At most `limit` bytes of a gzip or zlib stream. As in the original, the stream says which it is.
pub(crate) fn inflate(packed: &[u8], limit: usize) -> Option<Vec<u8>> {
    let stream: &mut dyn Read = match packed {
        [0x1f, 0x8b, ..] => &mut GzDecoder::new(packed),
        _ => &mut ZlibDecoder::new(packed),
    };
    let mut bytes = Vec::new();
    stream.take(limit as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

//! PowerVR textures with uncompressed pixels, in versions 2 and 3: bare (`.pvr`), in cocos2d's zlib
//! wrapper (`.pvr.ccz`) or gzipped (`.pvr.gz`).

use std::io::{self, Read};

use flate2::bufread::{GzDecoder, ZlibDecoder};

use super::image::checked_size;
use super::{AssetError, Size};

const CCZ_HEADER_LENGTH: usize = 16;
const HEADER_LENGTH: usize = 52;
const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b";
const V2_SIGNATURE_OFFSET: usize = 44;
const V3_PREMULTIPLIED: u32 = 2;

/// A pixel's channels as version 3 spells them: four names, then each one's width in bits.
type Format = &'static [u8; 8];

/// The formats that cocos2d-x reads, each with its number in version 2.
const FORMATS: [(u8, Format); 9] = [
    (0x10, b"rgba\x04\x04\x04\x04"),
    (0x11, b"rgba\x05\x05\x05\x01"),
    (0x12, b"rgba\x08\x08\x08\x08"),
    (0x13, b"rgb\0\x05\x06\x05\0"),
    (0x15, b"rgb\0\x08\x08\x08\0"),
    (0x16, b"l\0\0\0\x08\0\0\0"),
    (0x17, b"la\0\0\x08\x08\0\0"),
    (0x1a, b"bgra\x08\x08\x08\x08"),
    (0x1b, b"a\0\0\0\x08\0\0\0"),
];

/// A texture whose header has been read.
struct Reader<'a> {
    size: Size,
    format: Format,
    premultiplied: bool,
    pixels: Box<dyn Read + 'a>,
}

pub(super) fn is_pvr(bytes: &[u8]) -> bool {
    bytes.starts_with(b"CCZ") || bytes.starts_with(GZIP_SIGNATURE) || version(bytes).is_some()
}

/// The texture's size, once all its pixels are known to be there.
pub(super) fn measure(bytes: &[u8]) -> Result<Size, AssetError> {
    let mut reader = Reader::open(bytes)?;
    let length = reader.row_length() * reader.size.height as usize;
    skip(&mut reader.pixels, length as u64)?;
    Ok(reader.size)
}

/// The texture's width, and its pixels in RGBA that is not premultiplied.
pub fn decode(bytes: &[u8]) -> Result<(u32, Vec<u8>), AssetError> {
    let mut reader = Reader::open(bytes)?;
    let mut row = vec![0; reader.row_length()];
    let mut rgba = Vec::with_capacity(reader.size.width as usize * reader.size.height as usize * 4);
    for _ in 0..reader.size.height as usize {
        reader.pixels.read_exact(&mut row).map_err(read_error)?;
        let pixels = row.chunks_exact(reader.pixel_length());
        rgba.extend(pixels.flat_map(|pixel| reader.to_rgba(pixel)));
    }
    Ok((reader.size.width as u32, rgba))
}

impl<'a> Reader<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self, AssetError> {
        let mut pixels = unwrap(bytes)?;
        let mut header = [0; HEADER_LENGTH];
        pixels.read_exact(&mut header).map_err(read_error)?;
        let word = |index: usize| u32::from_le_bytes([0, 1, 2, 3].map(|at| header[index * 4 + at]));
        let version = version(&header).ok_or(AssetError::NotA("a PVR texture"))?;
        let known = FORMATS.iter().find(|(number, format)| match version {
            2 => *number == header[16],
            _ => format[..] == header[8..16],
        });
        let (_, format) = known
            .ok_or(AssetError::Unsupported("PVR textures with compressed pixels (PVRTC, ETC)"))?;
        let (width, height, metadata) = match version {
            2 => (word(2), word(1), 0),
            _ => (word(7), word(6), word(12)),
        };
        let size = checked_size(width as usize, height as usize)?;
        skip(&mut pixels, metadata.into())?;
        Ok(Self {
            size,
            format,
            premultiplied: version == 3 && word(1) & V3_PREMULTIPLIED != 0,
            pixels,
        })
    }

    fn pixel_length(&self) -> usize {
        usize::from(self.format[4..].iter().sum::<u8>() / 8)
    }

    fn row_length(&self) -> usize {
        self.pixel_length() * self.size.width as usize
    }

    fn to_rgba(&self, pixel: &[u8]) -> [u8; 4] {
        let (names, widths) = self.format.split_at(4);
        // Narrow channels share a little-endian word, in which the first is the highest.
        let mut bits = match (widths[0], pixel) {
            (..8, &[low, high]) => u32::from_be_bytes([high, low, 0, 0]),
            _ => u32::from_be_bytes([0, 1, 2, 3].map(|at| pixel.get(at).copied().unwrap_or(0))),
        };
        let mut rgba = [0, 0, 0, 255];
        for (name, &width) in names.iter().zip(widths).filter(|(_, width)| **width > 0) {
            let value = ((bits >> (32 - width)) * 255 / ((1 << width) - 1)) as u8;
            bits <<= width;
            match name {
                b'r' => rgba[0] = value,
                b'g' => rgba[1] = value,
                b'b' => rgba[2] = value,
                b'a' => rgba[3] = value,
                _ => rgba[..3].fill(value),
            }
        }
        if self.premultiplied {
            let alpha = u32::from(rgba[3].max(1));
            for channel in &mut rgba[..3] {
                *channel = (u32::from(*channel) * 255 / alpha).min(255) as u8;
            }
        }
        rgba
    }
}

fn version(header: &[u8]) -> Option<u8> {
    if header.starts_with(b"PVR\x03") {
        return Some(3);
    }
    let signature = header.get(V2_SIGNATURE_OFFSET..)?;
    signature.starts_with(b"PVR!").then_some(2)
}

/// The bare texture inside any wrapper.
fn unwrap(bytes: &[u8]) -> Result<Box<dyn Read + '_>, AssetError> {
    if bytes.starts_with(b"CCZp") {
        Err(AssetError::Unsupported("encrypted textures"))
    } else if bytes.starts_with(b"CCZ") {
        let packed = bytes.get(CCZ_HEADER_LENGTH..).ok_or(AssetError::CutOff)?;
        Ok(Box::new(ZlibDecoder::new(packed)))
    } else if bytes.starts_with(GZIP_SIGNATURE) {
        Ok(Box::new(GzDecoder::new(bytes)))
    } else {
        Ok(Box::new(bytes))
    }
}

fn skip(reader: &mut impl Read, length: u64) -> Result<(), AssetError> {
    let skipped = io::copy(&mut reader.take(length), &mut io::sink()).map_err(read_error)?;
    (skipped == length).then_some(()).ok_or(AssetError::CutOff)
}

fn read_error(error: io::Error) -> AssetError {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => AssetError::CutOff,
        _ => AssetError::damaged("it does not decompress"),
    }
}

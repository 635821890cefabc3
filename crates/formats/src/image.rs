//! Recognises an image by its content, whatever its name says, and finds its size.

use std::borrow::Cow;
use std::rc::Rc;

use imagesize::ImageError;
use img_parts::jpeg::Jpeg;
use img_parts::jpeg::markers::{SOF0, SOF2};
use img_parts::{Bytes, DynImage, ImageEXIF};
use memchr::memmem;

use super::{AssetError, Size, pvr};

/// The most pixels that an image can have on a side.
pub const MAX_IMAGE_SIDE: usize = 8192;

pub(super) const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const JPEG_START: &[u8] = b"\xff\xd8";
const JPEG_END: &[u8] = b"\xff\xd9";

/// What stands before the EXIF data of a JPEG, a PNG and a WebP.
const EXIF_MARKS: [&[u8]; 3] = [b"Exif", b"eXIf", b"EXIF"];

/// An image that has been checked and measured, but not decoded.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    /// Tells images apart within a run. For a project's file, its path.
    pub name: Rc<str>,
    /// The size in points. However many pixels there are, they cover this.
    pub size: Size,
    pub pixels: Pixels,
    has_alpha: Option<bool>,
}

/// Where the painter gets an image's pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Pixels {
    /// A PNG, JPEG or WebP file, which browsers decode.
    Encoded(Rc<[u8]>),
    /// A PowerVR file, for [`decode_pvr`](super::decode_pvr).
    Pvr(Rc<[u8]>),
    /// Rows of this many pixels, from the top, in RGBA that is not premultiplied.
    Rgba(u32, Rc<[u8]>),
    /// White everywhere, beyond its edges too.
    White,
}

impl Image {
    pub fn new(name: Rc<str>, size: Size, pixels: Pixels) -> Self {
        let has_alpha = match &pixels {
            Pixels::Encoded(file) if file.starts_with(PNG_SIGNATURE) => png_has_alpha(file),
            Pixels::Encoded(file) if file.starts_with(JPEG_START) => {
                is_colour_jpeg(file).then_some(false)
            }
            Pixels::Encoded(_) | Pixels::Pvr(_) => None,
            Pixels::Rgba(..) | Pixels::White => Some(true),
        };
        Self { name, size, pixels, has_alpha }
    }

    /// Checks and measures an image file.
    pub fn parse(name: Rc<str>, bytes: Rc<[u8]>) -> Result<Self, AssetError> {
        let (size, pixels) = if pvr::is_pvr(&bytes) {
            (pvr::measure(&bytes)?, Pixels::Pvr(bytes))
        } else {
            (measure(&bytes)?, Pixels::Encoded(bytes))
        };
        Ok(Self::new(name, size, pixels))
    }

    /// Whether a colour image has an alpha channel. `None` for one in shades of grey, and for the
    /// kinds of file whose channels we do not read.
    pub fn has_alpha(&self) -> Option<bool> {
        self.has_alpha
    }
}

/// An image file as browsers must be given it. They turn a picture as its EXIF data says, and the
/// original engine does not.
pub fn without_exif(file: &[u8]) -> Cow<'_, [u8]> {
    let may_have_any = EXIF_MARKS.iter().any(|mark| memmem::find(file, mark).is_some());
    may_have_any.then(|| strip_exif(file)).flatten().map_or(Cow::Borrowed(file), Cow::Owned)
}

/// Not inlined, so that the readers and writers of containers stay out of the first download.
#[inline(never)]
fn strip_exif(file: &[u8]) -> Option<Vec<u8>> {
    let mut image = DynImage::from_bytes(Bytes::copy_from_slice(file)).ok()??;
    image.exif()?;
    image.set_exif(None);
    Some(image.encoder().bytes().into())
}

/// The size of an image of these dimensions, if they are within the limits.
pub(super) fn checked_size(width: usize, height: usize) -> Result<Size, AssetError> {
    if width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE {
        return Err(AssetError::TooLarge(width, height));
    }
    if width == 0 || height == 0 {
        return Err(AssetError::damaged("it has no pixels"));
    }
    Ok(Size::new(width as f32, height as f32))
}

fn measure(bytes: &[u8]) -> Result<Size, AssetError> {
    if bytes.starts_with(PNG_SIGNATURE) {
        check_png_chunks(bytes)?;
    }
    if bytes.starts_with(JPEG_START) && !has_jpeg_end(bytes) {
        return Err(AssetError::CutOff);
    }
    match imagesize::blob_size(bytes) {
        Ok(size) => checked_size(size.width, size.height),
        Err(ImageError::NotSupported) => Err(AssetError::NotA("a PNG, JPEG, WebP or PVR image")),
        Err(ImageError::CorruptedImage) => Err(AssetError::damaged("its header makes no sense")),
        Err(ImageError::IoError(_)) => Err(AssetError::CutOff),
    }
}

fn png_has_alpha(file: &[u8]) -> Option<bool> {
    const COLOUR: u8 = 2;
    const ALPHA: u8 = 4;
    let contents = |name: &[u8]| png_chunks(file).find_map(|(chunk, _)| chunk.strip_prefix(name));
    let kind = *contents(b"IHDR")?.get(9)?;
    (kind & COLOUR != 0).then(|| kind & ALPHA != 0 || contents(b"tRNS").is_some())
}

fn is_colour_jpeg(file: &[u8]) -> bool {
    Jpeg::from_bytes(Bytes::copy_from_slice(file)).is_ok_and(|jpeg| {
        let frame = jpeg.segments().iter().find(|it| (SOF0..=SOF2).contains(&it.marker()));
        frame.and_then(|frame| frame.contents().get(5)).is_some_and(|&channels| channels > 1)
    })
}

/// Cameras put data of their own after the end.
fn has_jpeg_end(bytes: &[u8]) -> bool {
    bytes.windows(2).rev().any(|marker| marker == JPEG_END)
}

/// Finds the damage that would make a decoder give up, since only the engine can tell the user.
/// It is not inlined, so that the checksums' table stays out of the first download.
#[inline(never)]
fn check_png_chunks(file: &[u8]) -> Result<(), AssetError> {
    for (chunk, checksum) in png_chunks(file) {
        let critical = chunk.first().is_some_and(u8::is_ascii_uppercase);
        if critical && crc32(chunk) != checksum {
            return Err(AssetError::damaged("a checksum is wrong"));
        }
        match chunk.first_chunk() {
            Some(b"IEND") => return Ok(()),
            Some(b"CgBI") => return Err(AssetError::Unsupported("PNGs that Xcode has compressed")),
            _ => {}
        }
    }
    Err(AssetError::CutOff)
}

/// The whole chunks of a PNG: each one's type and contents together, and its checksum.
fn png_chunks(file: &[u8]) -> impl Iterator<Item = (&[u8], u32)> {
    let mut rest = &file[PNG_SIGNATURE.len()..];
    std::iter::from_fn(move || {
        let (length, after) = rest.split_first_chunk()?;
        let length = (u32::from_be_bytes(*length) as usize).saturating_add(4);
        let (chunk, after) = after.split_at_checked(length)?;
        let (checksum, after) = after.split_first_chunk()?;
        rest = after;
        Some((chunk, u32::from_be_bytes(*checksum)))
    })
}

fn crc32(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

//! The plain TIFF that Particle Designer embeds: uncompressed RGB or RGBA, a byte a channel.
//!
//! Browsers do not decode TIFF, and a library for the whole format would be a large part of the
//! download.

use std::rc::Rc;

use super::{AssetError, Image, MAX_IMAGE_SIDE, Pixels, Size};

const WIDTH: usize = 256;
const HEIGHT: usize = 257;
const BITS_PER_SAMPLE: usize = 258;
const COMPRESSION: usize = 259;
const STRIP_OFFSETS: usize = 273;
const SAMPLES_PER_PIXEL: usize = 277;
const STRIP_LENGTHS: usize = 279;
const PLANES: usize = 284;
const EXTRA_SAMPLES: usize = 338;

/// The value of [`EXTRA_SAMPLES`] that says that colours have been multiplied by alpha.
const PREMULTIPLIED: usize = 1;

pub(super) fn is_tiff(bytes: &[u8]) -> bool {
    bytes.starts_with(b"MM\0*") || bytes.starts_with(b"II*\0")
}

pub(super) fn decode(name: Rc<str>, bytes: &[u8]) -> Result<Image, AssetError> {
    let tiff = Tiff(bytes);
    let first = |tag| tiff.values(tag).next();
    let (width, height) = first(WIDTH).zip(first(HEIGHT)).ok_or(AssetError::CutOff)?;
    let channels = first(SAMPLES_PER_PIXEL).unwrap_or(1);
    let layout = [BITS_PER_SAMPLE, COMPRESSION, PLANES].map(|tag| first(tag).unwrap_or(1));
    if layout != [8, 1, 1] || !matches!(channels, 3 | 4) || width.min(height) == 0 {
        return Err(AssetError::Unsupported("TIFFs other than uncompressed RGB and RGBA"));
    }
    if width.max(height) > MAX_IMAGE_SIDE {
        return Err(AssetError::TooLarge(width, height));
    }
    let samples = tiff.samples(width * height * channels).ok_or(AssetError::CutOff)?;
    let premultiplied = first(EXTRA_SAMPLES) == Some(PREMULTIPLIED);
    let pixels = samples.chunks_exact(channels).flat_map(|pixel| {
        let alpha = pixel.get(3).copied().unwrap_or(255);
        let scale = if premultiplied { 255.0 / f32::from(alpha) } else { 1.0 };
        let [r, g, b] = [0, 1, 2].map(|channel| (f32::from(pixel[channel]) * scale) as u8);
        [r, g, b, alpha]
    });
    let size = Size::new(width as f32, height as f32);
    Ok(Image::new(name, size, Pixels::Rgba(width as u32, pixels.collect())))
}

struct Tiff<'a>(&'a [u8]);

impl Tiff<'_> {
    fn bytes(&self, at: usize, length: usize) -> Option<&[u8]> {
        self.0.get(at..)?.get(..length)
    }

    /// The unsigned number of `width` bytes at an offset, in the file's byte order.
    fn number(&self, at: usize, width: usize) -> Option<usize> {
        let bytes = self.bytes(at, width)?.iter();
        let push = |number: usize, &byte| number << 8 | usize::from(byte);
        Some(if self.0.starts_with(b"MM") { bytes.fold(0, push) } else { bytes.rfold(0, push) })
    }

    /// Where a tag's values are, how many there are, and how wide each is.
    fn locate(&self, tag: usize) -> Option<(usize, usize, usize)> {
        const SHORT: usize = 3;
        let directory = self.number(4, 4)?;
        let mut entries = (0..self.number(directory, 2)?).map(|index| directory + 2 + 12 * index);
        let entry = entries.find(|&entry| self.number(entry, 2) == Some(tag))?;
        let width = if self.number(entry + 2, 2)? == SHORT { 2 } else { 4 };
        let count = self.number(entry + 4, 4)?;
        let at = if count <= 4 / width { entry + 8 } else { self.number(entry + 8, 4)? };
        Some((at, count, width))
    }

    fn values(&self, tag: usize) -> impl Iterator<Item = usize> {
        let (at, count, width) = self.locate(tag).unwrap_or_default();
        (0..count).map_while(move |index| self.number(at + index * width, width))
    }

    /// The first `length` bytes of the strips. They cannot be more than the file holds.
    fn samples(&self, length: usize) -> Option<Vec<u8>> {
        let mut samples = Vec::with_capacity(self.0.get(..length)?.len());
        for (at, size) in self.values(STRIP_OFFSETS).zip(self.values(STRIP_LENGTHS)) {
            samples.extend(self.bytes(at, size.min(length - samples.len()))?);
        }
        (samples.len() == length).then_some(samples)
    }
}

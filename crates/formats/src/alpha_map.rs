//! How opaque each pixel of an image is.

use std::io::Cursor;

use png::{ColorType, Decoder, Transformations};

use super::image::PNG_SIGNATURE;
use super::{AssetError, Image, Pixels, pvr};

/// The most pixels of an image whose alpha can be read.
const MAX_ALPHA_MAP_PIXELS: usize = 2048 * 2048;

pub struct AlphaMap {
    pub width: usize,
    /// In rows, from the top.
    pub values: Vec<u8>,
}

impl AlphaMap {
    /// `None` for an image that does not have red, green, blue and alpha.
    pub fn read(image: &Image) -> Result<Option<Self>, AssetError> {
        Ok(match &image.pixels {
            Pixels::Encoded(file) if file.starts_with(PNG_SIGNATURE) => Self::of_png(file)?,
            Pixels::Encoded(_) if image.has_alpha().is_none() => {
                return Err(AssetError::Unsupported("the pixels of a WebP or a grey JPEG"));
            }
            Pixels::Encoded(_) | Pixels::White => None,
            Pixels::Pvr(file) => {
                pvr::decode(file).map(|(width, rgba)| Some(Self::new(width, &rgba)))?
            }
            Pixels::Rgba(width, rgba) => Some(Self::new(*width, rgba)),
        })
    }

    fn new(width: u32, rgba: &[u8]) -> Self {
        Self { width: width as usize, values: rgba.iter().skip(3).step_by(4).copied().collect() }
    }

    fn of_png(file: &[u8]) -> Result<Option<Self>, AssetError> {
        let damaged = |cause: png::DecodingError| AssetError::damaged(cause.to_string());
        let mut decoder = Decoder::new(Cursor::new(file));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (width, height) = reader.info().size();
        if width as usize * height as usize > MAX_ALPHA_MAP_PIXELS {
            return Err(AssetError::Unsupported("the pixels of an image larger than 2048×2048"));
        }
        if reader.output_color_type().0 != ColorType::Rgba {
            return Ok(None);
        }
        let mut rgba = vec![0; reader.output_buffer_size().unwrap_or_default()];
        reader.next_frame(&mut rgba).map_err(damaged)?;
        Ok(Some(Self::new(width, &rgba)))
    }

    /// Zero outside the image.
    pub fn at(&self, x: i32, y: i32) -> u8 {
        let column = usize::try_from(x).ok().filter(|&x| x < self.width);
        let index = column.zip(usize::try_from(y).ok()).map(|(x, y)| y * self.width + x);
        index.and_then(|index| self.values.get(index)).copied().unwrap_or(0)
    }
}

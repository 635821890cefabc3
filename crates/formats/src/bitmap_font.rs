//! Fonts whose letters are pictures: AngelCode `.fnt` files, text or binary, and character maps.

use rustc_hash::FxHashMap;

use super::{AssetError, Point, Rect, Size, file_name};

/// How many cells of a character map are given characters.
const CHAR_MAP_CELLS: u32 = 256;

/// Where each letter lies in one image. Lengths are in pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BitmapFont {
    /// The image's file, beside the font's.
    pub image: String,
    /// The size at which the letters were drawn, or 0 where the font does not say.
    pub size: f32,
    pub line_height: f32,
    glyphs: FxHashMap<u32, Glyph>,
    kernings: FxHashMap<(u32, u32), f32>,
}

/// One letter of a [`BitmapFont`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    /// Its place in the image, from the top-left corner.
    pub rect: Rect,
    /// From the pen, at the top of the line, to its top-left corner, with y down.
    pub offset: Point,
    /// How far it moves the pen.
    pub advance: f32,
}

impl BitmapFont {
    /// Reads a whole `.fnt` file.
    pub fn parse(bytes: &[u8]) -> Result<Self, AssetError> {
        let mut font = Self::default();
        match bytes.strip_prefix(b"BMF\x03") {
            Some(blocks) => font.read_blocks(blocks)?,
            None => font.read_lines(&file_name::from_bytes(bytes))?,
        }
        if font.line_height <= 0.0 {
            Err(AssetError::NotA("a bitmap font in BMFont's text or binary format"))
        } else if font.image.is_empty() {
            Err(AssetError::damaged("it names no image"))
        } else if font.glyphs.is_empty() {
            Err(AssetError::damaged("it has no characters"))
        } else {
            Ok(font)
        }
    }

    /// A character map: an image cut into equal cells, which count up from the character `first`.
    pub fn grid(image: Size, cell: Size, first: u32) -> Self {
        let count = |whole: f32, part: f32| ((whole / part) as u32).min(CHAR_MAP_CELLS);
        let columns = count(image.width, cell.width);
        let cells = (columns * count(image.height, cell.height)).min(CHAR_MAP_CELLS);
        let glyph = |index: u32| {
            let place = Point::new((index % columns) as f32, (index / columns) as f32);
            let glyph = Glyph {
                rect: Rect { origin: place * cell.to_point(), size: cell },
                offset: Point::ZERO,
                advance: cell.width,
            };
            (first.saturating_add(index), glyph)
        };
        Self {
            line_height: cell.height,
            glyphs: (0..cells).map(glyph).collect(),
            ..Self::default()
        }
    }

    pub fn glyph(&self, letter: char) -> Option<Glyph> {
        self.glyphs.get(&letter.into()).copied()
    }

    /// How much further apart than usual these two letters stand.
    pub fn kerning(&self, first: char, second: char) -> f32 {
        let pair = (first.into(), second.into());
        self.kernings.get(&pair).copied().unwrap_or(0.0)
    }

    fn read_lines(&mut self, text: &str) -> Result<(), AssetError> {
        for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
            let number = |key: &str| {
                let mut fields = line.split_whitespace();
                let value = fields.find_map(|field| field.strip_prefix(key)?.strip_prefix('='));
                let fault =
                    || AssetError::damaged(format!("line {}: no number for {key}", index + 1));
                let number = value.and_then(|value| value.parse::<f32>().ok());
                number.filter(|number| number.is_finite()).ok_or_else(fault)
            };
            match line.split_whitespace().next() {
                Some("info") => self.size = number("size").map_or(0.0, f32::abs),
                Some("common") => self.line_height = number("lineHeight")?,
                Some("page") => self.add_page(line.split('"').nth(1).unwrap_or(""))?,
                Some("char") => {
                    let keys = ["x", "y", "width", "height", "xoffset", "yoffset", "xadvance"];
                    let mut values = [0.0; 7];
                    for (value, key) in values.iter_mut().zip(keys) {
                        *value = number(key)?;
                    }
                    self.add_glyph(number("id")? as u32, values);
                }
                Some("kerning") => {
                    let pair = (number("first")? as u32, number("second")? as u32);
                    self.kernings.insert(pair, number("amount")?);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_blocks(&mut self, mut rest: &[u8]) -> Result<(), AssetError> {
        while let Some((&kind, after)) = rest.split_first() {
            let (length, after) = after.split_first_chunk().ok_or(AssetError::CutOff)?;
            let length = u32::from_le_bytes(*length) as usize;
            let (block, after) = after.split_at_checked(length).ok_or(AssetError::CutOff)?;
            self.read_block(kind, block)?;
            rest = after;
        }
        Ok(())
    }

    fn read_block(&mut self, kind: u8, block: &[u8]) -> Result<(), AssetError> {
        let short = |record: &[u8], at: usize| i16::from_le_bytes([record[at], record[at + 1]]);
        let id =
            |record: &[u8], at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|i| record[at + i]));
        match kind {
            1 if block.len() >= 2 => self.size = f32::from(short(block, 0)).abs(),
            2 if block.len() >= 2 => self.line_height = short(block, 0).into(),
            3 => {
                for name in file_name::from_bytes(block).split_terminator('\0') {
                    self.add_page(name)?;
                }
            }
            4 => {
                for record in block.chunks_exact(20) {
                    let values = [4, 6, 8, 10, 12, 14, 16].map(|at| short(record, at).into());
                    self.add_glyph(id(record, 0), values);
                }
            }
            5 => {
                for record in block.chunks_exact(10) {
                    let pair = (id(record, 0), id(record, 4));
                    self.kernings.insert(pair, short(record, 8).into());
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add_page(&mut self, image: &str) -> Result<(), AssetError> {
        if !self.image.is_empty() {
            return Err(AssetError::NotA("a font of one page, as cocos2d-x requires"));
        }
        image.clone_into(&mut self.image);
        Ok(())
    }

    fn add_glyph(&mut self, id: u32, [x, y, width, height, right, down, advance]: [f32; 7]) {
        let glyph = Glyph {
            rect: Rect::new(x, y, width, height),
            offset: Point::new(right, down),
            advance,
        };
        self.glyphs.insert(id, glyph);
    }
}

//! The `.tga` picture of a `TileMapAtlas`, in which each pixel is a cell.

use super::MAX_MAP_CELLS;
use crate::AssetError;

const HEADER_BYTES: usize = 18;
const PLAIN: u8 = 2;
const RUN_LENGTH: u8 = 10;
const TOP_ROW_FIRST: u8 = 0x20;
const IS_RUN: u8 = 0x80;

#[derive(Clone, Debug)]
pub struct Tga {
    pub columns: usize,
    pub rows: usize,
    /// Red, green and blue, row by row from the bottom.
    pub pixels: Vec<[u8; 3]>,
}

impl Tga {
    pub fn parse(bytes: &[u8]) -> Result<Self, AssetError> {
        let (header, rest) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or(AssetError::CutOff)?;
        let [id_length, 0, kind @ (PLAIN | RUN_LENGTH), .., w0, w1, h0, h1, 24, flags] = *header
        else {
            return Err(AssetError::NotA("a TGA picture of 24 bits a pixel"));
        };
        let [columns, rows] = [[w0, w1], [h0, h1]].map(u16::from_le_bytes).map(usize::from);
        let count = columns * rows;
        AssetError::at_most(count, MAX_MAP_CELLS, "cells")?;

        let mut data = rest.iter().copied().skip(id_length.into());
        let mut next = || data.next().ok_or(AssetError::CutOff);
        let mut pixels = Vec::new();
        while pixels.len() < count {
            let packet = if kind == RUN_LENGTH { next()? } else { 0 };
            let length = usize::from(packet & !IS_RUN) + 1;
            let (colors, repeats) = if packet & IS_RUN == 0 { (length, 1) } else { (1, length) };
            for _ in 0..colors {
                let [blue, green, red] = [next()?, next()?, next()?];
                pixels.extend(std::iter::repeat_n([red, green, blue], repeats));
            }
        }
        pixels.truncate(count);
        if flags & TOP_ROW_FIRST != 0 {
            pixels = pixels.rchunks(columns.max(1)).flatten().copied().collect();
        }
        Ok(Self { columns, rows, pixels })
    }
}

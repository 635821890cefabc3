//! TrueType and OpenType files. The browser draws them; the engine needs only their line spacing.

use std::rc::Rc;

use ttf_parser::{RawFace, Tag, fonts_in_collection, head, hhea};

use super::AssetError;

/// A font file that has been checked. Lengths are in ems.
#[derive(Clone, Debug, PartialEq)]
pub struct FontFile {
    pub path: Rc<str>,
    /// From the top of a line to its baseline.
    pub ascent: f32,
    /// From the baseline down to the bottom of the letters.
    pub descent: f32,
    pub line_height: f32,
}

impl FontFile {
    /// Checks a font file and reads its vertical metrics.
    pub fn parse(path: Rc<str>, bytes: &[u8]) -> Result<Self, AssetError> {
        // A collection lists an offset for each font, and the parser takes its count on trust.
        if fonts_in_collection(bytes).is_some_and(|count| count as usize > bytes.len() / 4) {
            return Err(AssetError::CutOff);
        }
        let face = RawFace::parse(bytes, 0)
            .map_err(|_| AssetError::NotA("a TrueType or OpenType font"))?;
        let mut tables = face.table_records.into_iter();
        if tables.any(|at| u64::from(at.offset) + u64::from(at.length) > bytes.len() as u64) {
            return Err(AssetError::CutOff);
        }
        let table = |name| face.table(Tag::from_bytes(name));
        let (head, lines) = table(b"head")
            .and_then(head::Table::parse)
            .zip(table(b"hhea").and_then(hhea::Table::parse))
            .ok_or_else(|| AssetError::damaged("it has no metrics"))?;
        let ems = |units: i16| f32::from(units) / f32::from(head.units_per_em);
        Ok(Self {
            path,
            ascent: ems(lines.ascender),
            descent: -ems(lines.descender),
            line_height: ems(lines.ascender) - ems(lines.descender) + ems(lines.line_gap),
        })
    }
}

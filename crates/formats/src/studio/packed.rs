//! Studio 1.6's packed JSON.
//!
//! After a header comes one block, usually compressed, with four areas:
//!
//! - *shapes*, one for each kind of record, which point at their fields;
//! - *fields*, each a type and a name;
//! - *values*, each of which says what field it fills, and has a text and a run of children;
//! - the *texts*, each ended by a zero. Numbers and flags are texts too.

use std::io::Read;

use flate2::read::ZlibDecoder;

use super::{Data, MAX_TEXT_BYTES, Tally};
use crate::AssetError;

pub const SIGNATURE: &[u8] = b"Cocostudio-UI";

const HEADER_SIZE: usize = 88;
const SHAPE_SIZE: usize = 12;
const FIELD_SIZE: usize = 8;
const VALUE_SIZE: usize = 16;

/// The letters that stand for the types. Any other value is a text.
const FALSE: u8 = b'F';
const TRUE: u8 = b'T';
const RECORD: u8 = b'O';
const LIST: u8 = b'A';
const NUMBER: u8 = b'V';

pub fn read(bytes: &[u8]) -> Result<Data, AssetError> {
    let (header, body) = bytes.split_at_checked(HEADER_SIZE).ok_or(AssetError::CutOff)?;
    let [size, packed_size, _, fields, values, texts] =
        [64, 68, 72, 76, 80, 84].map(|at| word(header, at));
    AssetError::at_most(size, MAX_TEXT_BYTES, "bytes when unpacked")?;
    let stored = if packed_size > 0 { packed_size } else { size };
    let mut block = body.get(..stored).ok_or(AssetError::CutOff)?.to_vec();
    if packed_size > 0 {
        let mut unpacked = Vec::new();
        let mut decoder = ZlibDecoder::new(block.as_slice()).take(size as u64);
        decoder.read_to_end(&mut unpacked).map_err(AssetError::damaged)?;
        block = unpacked;
    }
    let mut reader = Reader { block: &block, fields, values, texts, tally: Tally::default() };
    let root = reader.entry(0)?;
    reader.value(&root, 0)?.ok_or(AssetError::NotA("a Cocos Studio export"))
}

fn word(bytes: &[u8], at: usize) -> usize {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]]) as usize
}

fn misplaced() -> AssetError {
    AssetError::damaged("a part of it is out of place")
}

/// One item of the area of values.
struct Entry<'a> {
    name: &'a [u8],
    kind: u8,
    text: &'a [u8],
    child_count: usize,
    first_child: usize,
}

/// The block, and where its areas begin. The shapes come first.
struct Reader<'a> {
    block: &'a [u8],
    fields: usize,
    values: usize,
    texts: usize,
    tally: Tally,
}

impl<'a> Reader<'a> {
    fn rest(&self, area: usize, offset: usize) -> Result<&'a [u8], AssetError> {
        self.block.get(area.saturating_add(offset)..).ok_or_else(misplaced)
    }

    fn item(&self, area: usize, offset: usize, size: usize) -> Result<&'a [u8], AssetError> {
        self.rest(area, offset)?.get(..size).ok_or_else(misplaced)
    }

    fn text(&mut self, offset: usize) -> Result<&'a [u8], AssetError> {
        let text = self.rest(self.texts, offset)?.split(|&byte| byte == 0).next();
        self.tally.count_text(text.unwrap_or_default())
    }

    fn entry(&mut self, offset: usize) -> Result<Entry<'a>, AssetError> {
        let value = self.item(self.values, offset, VALUE_SIZE)?;
        let index = |at: usize| usize::try_from(i16::from_le_bytes([value[at], value[at + 1]]));
        let (count, text, first_child) = (value[4], self.text(word(value, 8))?, word(value, 12));
        let entry = Entry { name: text, kind: LIST, text, child_count: count.into(), first_child };
        Ok(match (index(0), index(2)) {
            (Ok(shape), Ok(field)) => {
                let fields = word(self.item(0, shape * SHAPE_SIZE, SHAPE_SIZE)?, 8);
                let offset = fields.saturating_add(field * FIELD_SIZE);
                let field = self.item(self.fields, offset, FIELD_SIZE)?;
                Entry { name: self.text(word(field, 4))?, kind: field[0], ..entry }
            }
            (Ok(_), Err(_)) => Entry { kind: RECORD, ..entry },
            // A field of no shape keeps its type and its name in the place of children.
            (Err(_), Ok(_)) => {
                Entry { name: self.text(first_child)?, kind: count, child_count: 0, ..entry }
            }
            (Err(_), Err(_)) => entry,
        })
    }

    /// `None` for JSON's `null`.
    fn value(&mut self, entry: &Entry, depth: usize) -> Result<Option<Data>, AssetError> {
        self.tally.count_value(depth)?;
        let mut fields = Vec::new();
        for index in 0..entry.child_count {
            let child = self.entry(entry.first_child.saturating_add(index * VALUE_SIZE))?;
            let name = String::from_utf8_lossy(child.name).into_owned();
            fields.extend(self.value(&child, depth + 1)?.map(|value| (name.into(), value)));
        }
        let number = || std::str::from_utf8(entry.text).ok()?.parse().ok();
        Ok(match entry.kind {
            LIST => Some(Data::List(fields.into_iter().map(|(_, item)| item).collect())),
            kind if kind == RECORD || entry.child_count > 0 => Some(Data::Record(fields)),
            _ if entry.text == b"null" => None,
            FALSE | TRUE => Some(Data::Flag(!entry.text.starts_with(b"0"))),
            NUMBER => number().map(Data::Number),
            _ => Some(Data::Text(entry.text.to_vec())),
        })
    }
}

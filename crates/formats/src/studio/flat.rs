//! Studio 2's FlatBuffers, read by following the [`schema`].
//!
//! A node's options are a union with no tag but the node's class name, which generated code cannot
//! verify. So this walks the file with the library's verifier, and takes each value as soon as its
//! place has passed.

use flatbuffers::{InvalidFlatbuffer, Verifier, VerifierOptions, field_index_to_field_offset};

use super::schema::{self, Table, Type};
use super::{Data, Tally};
use crate::AssetError;

const NOT_A_LAYOUT: AssetError = AssetError::NotA("a Cocos Studio layout");

/// The size of an offset, of a length, and of each number in a struct.
const WORD: usize = 4;

pub fn read(bytes: &[u8]) -> Result<Data, AssetError> {
    // The tally keeps the limits.
    let unlimited = VerifierOptions {
        max_depth: usize::MAX,
        max_tables: usize::MAX,
        ..VerifierOptions::default()
    };
    let verifier = Verifier::new(&unlimited, bytes);
    let mut reader = Reader { bytes, verifier, tally: Tally::default(), depth: 0 };
    let root = reader.follow(0).ok().filter(|&root| root < bytes.len()).ok_or(NOT_A_LAYOUT)?;
    let has = |reader: &mut Reader, slot| reader.place(root, slot).map(|place| place.is_some());
    let file = if has(&mut reader, schema::FILE.0.len() - 2)? {
        &schema::FILE
    } else if has(&mut reader, schema::FIRST_FILE.0.len() - 1)? {
        &schema::FIRST_FILE
    } else {
        return Err(NOT_A_LAYOUT);
    };
    reader.record(file, Some(root))
}

impl From<InvalidFlatbuffer> for AssetError {
    fn from(error: InvalidFlatbuffer) -> Self {
        match error {
            InvalidFlatbuffer::RangeOutOfBounds { .. } => Self::CutOff,
            InvalidFlatbuffer::SignedOffsetOutOfBounds { .. } => Self::CutOff,
            _ => Self::damaged("a part of it is out of place"),
        }
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    verifier: Verifier<'a, 'a>,
    tally: Tally,
    depth: usize,
}

impl Reader<'_> {
    /// Where a table's field is, unless it was left out.
    fn place(&mut self, table: usize, slot: usize) -> Result<Option<usize>, AssetError> {
        let mut table = self.verifier.visit_table(table)?;
        let place = table.deref(field_index_to_field_offset(slot as u16))?;
        table.finish();
        Ok(place)
    }

    fn word(&mut self, place: usize) -> Result<u32, AssetError> {
        Ok(self.verifier.get_uoffset(place)?)
    }

    fn byte(&mut self, place: usize) -> Result<u8, AssetError> {
        Ok(self.verifier.get_u8(place)?)
    }

    /// Where the offset at `place` leads.
    fn follow(&mut self, place: usize) -> Result<usize, AssetError> {
        Ok(place.saturating_add(self.word(place)? as usize))
    }

    /// The bytes of the vector that `place` leads to.
    fn vector(&mut self, place: usize, item: usize) -> Result<std::ops::Range<usize>, AssetError> {
        let start = self.follow(place)?;
        let size = (self.word(start)? as usize).saturating_mul(item);
        self.verifier.range_in_buffer(start + WORD, size)?;
        Ok(start + WORD..start + WORD + size)
    }

    /// A table that was left out reads as one with every field left out.
    fn record(&mut self, table: &Table, at: Option<usize>) -> Result<Data, AssetError> {
        self.depth += 1;
        let mut fields = Vec::with_capacity(table.0.len());
        for (slot, &(name, mut kind)) in table.0.iter().enumerate() {
            if let (Type::Chosen(choose), Some((_, Data::Text(key)))) = (kind, fields.first()) {
                kind = choose(std::str::from_utf8(key).unwrap_or_default());
            }
            let place = at.map(|at| self.place(at, slot)).transpose()?.flatten();
            fields.extend(self.value(kind, place)?.map(|value| (name.into(), value)));
        }
        self.depth -= 1;
        Ok(Data::Record(fields))
    }

    fn value(&mut self, kind: Type, place: Option<usize>) -> Result<Option<Data>, AssetError> {
        self.tally.count_value(self.depth)?;
        Ok(Some(match (kind, place) {
            (Type::Unused | Type::Chosen(_), _) | (Type::Optional(_), None) => return Ok(None),
            (Type::Optional(kind), _) => return self.value(*kind, place),

            (Type::Flag(default), None) => Data::Flag(default),
            (Type::Flag(_), Some(place)) => Data::Flag(self.byte(place)? != 0),
            (Type::Byte(default), None) => Data::Number(default.into()),
            (Type::Byte(_), Some(place)) => Data::Number(self.byte(place)?.into()),
            (Type::Int(default), None) => Data::Number(default.into()),
            (Type::Int(_), Some(place)) => Data::Number(self.word(place)?.cast_signed().into()),
            (Type::Float(default), None) => Data::Number(default.into()),
            (Type::Float(_), Some(place)) => Data::Number(f32::from_bits(self.word(place)?).into()),
            (Type::Text, None) => Data::Text(Vec::new()),
            (Type::Text, Some(place)) => {
                let text = &self.bytes[self.vector(place, 1)?];
                Data::Text(self.tally.count_text(text)?.to_vec())
            }

            (Type::Struct(names, &member), _) => {
                let mut fields = Vec::with_capacity(names.len());
                for (index, &name) in names.iter().enumerate() {
                    let place = place.map(|place| place.saturating_add(index * member.size()));
                    fields.extend(self.value(member, place)?.map(|value| (name.into(), value)));
                }
                Data::Record(fields)
            }
            (Type::Table(table), _) => {
                let at = place.map(|place| self.follow(place)).transpose()?;
                self.record(table, at)?
            }
            (Type::Wrapped(slot, table), _) => {
                let wrapper = place.map(|place| self.follow(place)).transpose()?;
                let place = wrapper.map(|wrapper| self.place(wrapper, slot)).transpose()?;
                return self.value(Type::Table(table), place.flatten());
            }
            (Type::List(&item), _) => self.list(item, place)?,
            (Type::WrappedList(slot, table), _) => self.list(Type::Wrapped(slot, table), place)?,
        }))
    }

    fn list(&mut self, item: Type, place: Option<usize>) -> Result<Data, AssetError> {
        let range = place.map(|place| self.vector(place, item.size())).transpose()?;
        let mut items = Vec::new();
        for place in range.unwrap_or_default().step_by(item.size()) {
            items.extend(self.value(item, Some(place))?);
        }
        Ok(Data::List(items))
    }
}

//! Cocos Studio's binary files, which all end in `.csb`.
//!
//! Studio 2 writes FlatBuffers, and Studio 1.6 a packed form of its JSON. Either is read into a
//! tree of [`Data`], which is then as plain as JSON. For Studio 2 the tree's names are those of
//! [`schema`], and for 1.6 those of the JSON.

mod flat;
mod packed;
pub mod schema;

use std::borrow::Cow;

use crate::AssetError;

/// The most values that one file can hold. Parts can be shared, so a file's size is no bound.
pub const MAX_VALUES: usize = 1_000_000;

/// The most text that one file can hold, in bytes.
pub const MAX_TEXT_BYTES: usize = 32 << 20;

/// How deeply a file's records can nest. Reading recurses.
pub const MAX_DEPTH: usize = 128;

/// How the files of Studio 2.0's betas begin, which are Protocol Buffers.
const BETA_SIGNATURE: &[u8] = b"\x12\x033.x";

/// A value in a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    Flag(bool),
    Number(f64),
    /// Usually UTF-8.
    Text(Vec<u8>),
    List(Vec<Data>),
    Record(Vec<(Cow<'static, str>, Data)>),
}

/// Reads a `.csb` file of any version.
pub fn read(bytes: &[u8]) -> Result<Data, AssetError> {
    if bytes.starts_with(packed::SIGNATURE) {
        packed::read(bytes)
    } else if bytes.starts_with(BETA_SIGNATURE) {
        Err(AssetError::Unsupported("the files of Cocos Studio 2.0's betas"))
    } else {
        flat::read(bytes)
    }
}

/// How much of its limits a file has used.
#[derive(Default)]
struct Tally {
    values: usize,
    text_bytes: usize,
}

impl Tally {
    fn count_value(&mut self, depth: usize) -> Result<(), AssetError> {
        self.values += 1;
        AssetError::at_most(self.values, MAX_VALUES, "values")?;
        AssetError::at_most(depth, MAX_DEPTH, "levels of nesting")
    }

    fn count_text<'a>(&mut self, text: &'a [u8]) -> Result<&'a [u8], AssetError> {
        self.text_bytes += text.len();
        AssetError::at_most(self.text_bytes, MAX_TEXT_BYTES, "bytes of text").map(|()| text)
    }
}

//! The GIDs of a layer, in each of the ways in which Tiled can write them.

use crate::AssetError;
use crate::packing::{from_base64, inflate};
use crate::xml::Element;

const GID_BYTES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// A `<tile>` for each cell.
    Xml,
    Csv,
    /// Plain, or compressed by gzip or zlib.
    Base64,
}

/// Exactly `count` GIDs. What an error says of damage continues "the layer …".
pub(super) fn read(layer: &Element, count: usize) -> Result<(Encoding, Vec<u32>), AssetError> {
    let data = layer.children_named("data").next();
    let data = data.ok_or_else(|| AssetError::damaged("has no <data>"))?;
    let (encoding, mut cells) = match data.string("encoding") {
        "" => {
            let gids = data.children_named("tile").map(|tile| tile.get("gid").map_or(Ok(0), gid));
            let mut cells = gids.collect::<Result<Vec<_>, _>>()?;
            // Here alone, the original takes the cells that are left out to be empty.
            cells.resize(count, 0);
            (Encoding::Xml, cells)
        }
        "csv" => {
            let fields = data.text.split([',', '\n']).filter(|field| !field.trim().is_empty());
            (Encoding::Csv, fields.take(count).map(gid).collect::<Result<_, _>>()?)
        }
        "base64" => (Encoding::Base64, unpack(data, count)?),
        other => return Err(AssetError::damaged(format!("has the unknown encoding \"{other}\""))),
    };
    cells.truncate(count);
    match cells.len() {
        found if found == count => Ok((encoding, cells)),
        found => Err(AssetError::damaged(format!("has {found} of its {count} tiles"))),
    }
}

fn gid(text: &str) -> Result<u32, AssetError> {
    // Some tools write a GID with its top flag set as a negative number.
    let number = text.trim().parse::<i64>().map(|number| number as u32);
    number.map_err(|_| {
        let start: String = text.trim().chars().take(20).collect();
        AssetError::damaged(format!("has \"{start}\" where a tile's number should be"))
    })
}

fn unpack(data: &Element, count: usize) -> Result<Vec<u32>, AssetError> {
    let packed = from_base64(&data.text).ok_or_else(|| AssetError::damaged("is not in Base64"))?;
    let bytes = match data.string("compression") {
        "" => packed,
        // Asking for one byte too many makes the decoder go on to its checksum.
        "gzip" | "zlib" => inflate(&packed, count * GID_BYTES + 1)
            .ok_or_else(|| AssetError::damaged("does not unpack"))?,
        "zstd" => return Err(AssetError::Unsupported("layers compressed by Zstandard")),
        other => {
            return Err(AssetError::damaged(format!("has the unknown compression \"{other}\"")));
        }
    };
    Ok(bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect())
}

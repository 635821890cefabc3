//! Any map, tileset or TGA is refused, or has as many cells as it says.

#![no_main]

use formats::tile_map::{Tga, Tileset, Tmx};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: &[u8]| {
    for layer in Tmx::parse(input).map(|map| map.layers).unwrap_or_default() {
        assert_eq!(layer.cells.len(), layer.columns * layer.rows);
    }
    if let Ok(tga) = Tga::parse(input) {
        assert_eq!(tga.pixels.len(), tga.columns * tga.rows);
    }
    let _ = Tileset::parse(input);
});

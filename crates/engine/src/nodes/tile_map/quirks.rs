//! How the versions of the original differ on tile maps.

use formats::tile_map::Encoding;

#[derive(Debug)]
pub struct TileMapQuirks {
    /// The encodings that it can read. We read the others too, with a warning.
    pub encodings: &'static [Encoding],
    /// It can draw staggered maps. If not, we draw them with a warning.
    pub knows_staggered: bool,
    /// A hexagonal map follows its `staggeraxis`, `staggerindex` and `hexsidelength`.
    pub hexagons_follow_stagger: bool,
    /// Each of a cell's coordinates loses its fraction. Otherwise only the cell's index does, so
    /// that half a row down is half a row's length across.
    pub truncates_coordinates: bool,
    /// How many margins a tileset's picture is taken to have across its width.
    pub margins_across: f32,
    /// An object has an `id` and a `rotation`.
    pub objects_have_id_and_rotation: bool,
    /// An object's fields are all text, in pixels, and it has no `polylinePoints`.
    pub objects_are_text: bool,
}

impl TileMapQuirks {
    pub const QUICK2: Self = Self {
        encodings: &[Encoding::Base64],
        knows_staggered: false,
        objects_are_text: true,
        ..Self::QUICK3
    };

    pub const QUICK3: Self = Self {
        encodings: &[Encoding::Base64, Encoding::Xml],
        knows_staggered: true,
        hexagons_follow_stagger: false,
        truncates_coordinates: false,
        margins_across: 2.0,
        objects_have_id_and_rotation: false,
        objects_are_text: false,
    };

    pub const COCOS3: Self = Self {
        encodings: &[Encoding::Base64, Encoding::Xml, Encoding::Csv],
        knows_staggered: true,
        hexagons_follow_stagger: true,
        truncates_coordinates: true,
        margins_across: 1.0,
        objects_have_id_and_rotation: true,
        objects_are_text: false,
    };
}

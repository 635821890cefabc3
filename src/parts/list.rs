//! The code that stays out of the first download. The build reads this list too.

/// A wasm file of its own, which is fetched when one of its functions is first called.
pub struct Part {
    pub name: &'static str,
    /// A function belongs to the part if its path has one of these crates or modules in it.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the build reads it"))]
    pub modules: &'static [&'static str],
}

pub const PARTS: &[Part] = &[
    Part { name: "physics", modules: &["physics", "rapier2d", "parry2d", "nalgebra"] },
    Part { name: "tile-maps", modules: &["tile_map"] },
    Part { name: "studio", modules: &["studio"] },
    Part { name: "armatures", modules: &["armature"] },
    Part { name: "profile", modules: &["profile"] },
    Part { name: "adjust", modules: &["adjust"] },
];

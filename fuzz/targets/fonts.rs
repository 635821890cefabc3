//! Any font is refused, or has finite metrics.

#![no_main]

use formats::{BitmapFont, FontFile};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: &[u8]| {
    if let Ok(font) = BitmapFont::parse(input) {
        assert!(font.line_height > 0.0 && font.line_height.is_finite() && font.size.is_finite());
        for glyph in (' '..='~').filter_map(|letter| font.glyph(letter)) {
            assert!(glyph.offset.is_finite() && glyph.advance.is_finite());
        }
    }
    if let Ok(font) = FontFile::parse("input".into(), input) {
        assert!([font.ascent, font.descent, font.line_height].into_iter().all(f32::is_finite));
    }
});

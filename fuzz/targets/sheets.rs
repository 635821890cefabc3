//! Any sprite sheet is refused, or has a frame for each of its polygons and aliases.

#![no_main]

use formats::Sheet;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: &[u8]| {
    let Ok(sheet) = Sheet::parse(input) else { return };
    let aliased = sheet.aliases.iter().map(|(_, name)| name);
    for name in sheet.polygons.keys().chain(aliased) {
        assert!(sheet.frames.iter().any(|(frame, _)| frame == name));
    }
});

//! Any property list is refused, or reads the same once it has been written. The texture that it
//! holds, if it is a particle system, is read too.

#![no_main]

use formats::{Plist, embedded_image, unpack_embedded};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: &[u8]| {
    let Ok(list) = Plist::parse(input) else { return };
    // Texts are compared, because NaN is not equal to itself.
    let xml = list.to_xml();
    assert_eq!(Plist::parse(xml.as_bytes()).map(|again| again.to_xml()), Ok(xml));
    if let Ok(bytes) = unpack_embedded(list.get("textureImageData").text()) {
        drop(embedded_image("input", bytes));
    }
});

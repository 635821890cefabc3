//! Any link is refused, or gives a project that survives being linked again.

#![no_main]

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use libfuzzer_sys::fuzz_target;
use miniz_oxide::deflate::compress_to_vec_zlib;
use project::link;

fn open(link: &str) {
    if let Ok(project) = link::decode(link) {
        assert_eq!(link::decode(&link::encode(&project).unwrap()), Ok(project));
    }
}

/// Chance never gets past a length or a checksum, so the input is also tried as each inner layer.
fn wrap(packed: &[u8]) -> String {
    let data = URL_SAFE_NO_PAD.encode(packed);
    format!("v{}.{}.{data}", link::VERSION, data.len())
}

fuzz_target!(|input: &[u8]| {
    open(&String::from_utf8_lossy(input));
    open(&wrap(input));
    open(&wrap(&compress_to_vec_zlib(input, 0)));
});

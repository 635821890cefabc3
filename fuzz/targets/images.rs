//! Any image is refused, or has a size within the limits and as many pixels as that says.

#![no_main]

use formats::{MAX_IMAGE_SIDE, Pixels, decode_pvr, embedded_image, without_exif};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: &[u8]| {
    drop(without_exif(input));
    // An embedded image can be of any kind that a file can, or a TIFF.
    let Ok(image) = embedded_image("input", input.to_vec()) else { return };
    let (width, height) = (image.size.width as usize, image.size.height as usize);
    assert!([width, height].iter().all(|side| (1..=MAX_IMAGE_SIDE).contains(side)));
    let (row, bytes) = match image.pixels {
        Pixels::Pvr(file) => decode_pvr(&file).map(|(row, rgba)| (row, rgba.len())).unwrap(),
        Pixels::Rgba(row, rgba) => (row, rgba.len()),
        Pixels::Encoded(_) | Pixels::White => return,
    };
    assert_eq!((row as usize, bytes), (width, width * height * 4));
});

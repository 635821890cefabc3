//! Any bytes are refused as a `.csb` file, or give a tree within the limits.

#![no_main]

use formats::studio::{self, Data, MAX_VALUES};
use libfuzzer_sys::fuzz_target;

fn count(data: &Data) -> usize {
    1 + match data {
        Data::List(items) => items.iter().map(count).sum(),
        Data::Record(fields) => fields.iter().map(|(_, value)| count(value)).sum(),
        _ => 0,
    }
}

fn read(bytes: &[u8]) {
    if let Ok(data) = studio::read(bytes) {
        assert!(count(&data) <= MAX_VALUES + 1);
    }
}

/// Chance never finds Studio 1.6's header, so the input is also tried as what follows one. Its
/// first bytes say where the areas begin.
fn behind_header(input: &[u8]) -> Option<Vec<u8>> {
    let (&[fields, values, texts], block) = input.split_first_chunk()?;
    let mut file = b"Cocostudio-UI".to_vec();
    file.resize(64, 0);
    let numbers = [block.len() as u32, 0, 0, fields.into(), values.into(), texts.into()];
    file.extend(numbers.into_iter().flat_map(u32::to_le_bytes));
    file.extend(block);
    Some(file)
}

fuzz_target!(|input: &[u8]| {
    read(input);
    read(&behind_header(input).unwrap_or_default());
});

//! Any bytes as a sound have no length, or one that a voice can play to.

#![no_main]

use formats::sound_length;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: &[u8]| {
    assert!(sound_length(input).is_none_or(|seconds| seconds > 0.0 && seconds.is_finite()));
});

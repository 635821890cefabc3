//! Any rich text is refused, or closes every tag that it opens.

#![no_main]

use formats::Markup;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: &str| {
    let depth =
        Markup::parse(input).unwrap_or_default().iter().fold(0, |depth, piece| match piece {
            Markup::Open(..) => depth + 1,
            Markup::Close => depth - 1,
            Markup::Text(_) => depth,
        });
    assert_eq!(depth, 0);
});

//! `moonlens.codecs`: the work behind `crypto` and `json`.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use lua::{Call, Native, Outcome, Value};

use super::{aes256, json, json_writer, xxtea};

pub const FUNCTIONS: &[(&str, Native)] = &[
    ("decodeJson", json::decode),
    ("encodeJson", json_writer::encode),
    ("md5", |call| convert(call, |text, _| Some(md5::compute(text).to_vec()))),
    ("encodeBase64", |call| convert(call, |text, _| Some(STANDARD.encode(text).into()))),
    ("decodeBase64", |call| convert(call, |text, _| STANDARD_NO_PAD.decode(text).ok())),
    ("encryptAes", |call| convert(call, aes256::encrypt)),
    ("decryptAes", |call| convert(call, aes256::decrypt)),
    ("encryptXxtea", |call| convert(call, xxtea::encrypt)),
    ("decryptXxtea", |call| convert(call, xxtea::decrypt)),
];

/// Turns a text, and perhaps a key, into another text or nil.
fn convert(call: &mut Call, codec: fn(&[u8], &[u8]) -> Option<Vec<u8>>) -> Outcome {
    let (text, key) = (call.text(1)?, call.optional(2, Call::text)?.unwrap_or_default());
    // No codec here more than doubles its input, but for a few bytes of padding.
    call.lua.reserve(text.len() * 2)?;
    call.lua.charge(text.len());
    match codec(&text, &key) {
        Some(result) => call.ret_string(result),
        None => call.ret(Value::NIL),
    }
}

//! How records cross into JavaScript.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// A plain object, with `null` for whatever is absent.
pub fn to_js(record: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(record.serialize(&Serializer::json_compatible())?)
}

//! Reading and editing a project's text, for the worker that searches it. `text` is a file as the
//! editor has it.

use lens::navigation::{self, Referent, Replacement};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::records::to_js;

#[wasm_bindgen(js_name = referentAt, unchecked_return_type = "Referent | null")]
pub fn referent_at(text: &str, offset: u32) -> Result<JsValue, JsError> {
    to_js(&navigation::referent_at(text, offset))
}

#[wasm_bindgen(js_name = referencesIn, unchecked_return_type = "TextRange[]")]
pub fn references_in(text: &str, referent: Ts<Referent>) -> Result<JsValue, JsError> {
    to_js(&navigation::references(text, &referent.to_rust()?))
}

#[wasm_bindgen(js_name = functionsIn, unchecked_return_type = "NamedFunction[]")]
pub fn functions_in(text: &str) -> Result<JsValue, JsError> {
    to_js(&navigation::functions(text))
}

/// A file's new bytes, and how many replacements its encoding ruled out.
#[wasm_bindgen(js_name = replaceIn, unchecked_return_type = "[Uint8Array, number]")]
pub fn replace_in(bytes: &[u8], replacements: Vec<Ts<Replacement>>) -> Result<JsValue, JsError> {
    let replacements: Vec<_> = replacements.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
    let (bytes, left_out) = navigation::replace(bytes, &replacements);
    Ok(js_sys::Array::of2(&js_sys::Uint8Array::from(&bytes[..]), &left_out.into()).into())
}

//! The handle's part in hints: trying their edits.

use lens::{Fixes, Session};
use wasm_bindgen::prelude::*;

use super::handle::Moonlens;
use super::records::to_js;

#[wasm_bindgen]
impl Moonlens {
    /// Takes the trials of the run's hints a slice further, and gives the fixes found so far.
    #[wasm_bindgen(js_name = tryFixes, unchecked_return_type = "Fixes")]
    pub fn try_fixes(&self) -> Result<JsValue, JsError> {
        to_js(&self.with(Session::try_fixes).unwrap_or(Fixes { is_done: true, fixes: Vec::new() }))
    }
}

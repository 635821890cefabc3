//! The handle's answers to the editor. `before` is a file's text up to the cursor.

use lens::assist;
use wasm_bindgen::prelude::*;

use super::handle::Moonlens;
use super::records::to_js;

#[wasm_bindgen]
impl Moonlens {
    #[wasm_bindgen(unchecked_return_type = "Suggestion[]")]
    pub fn complete(&self, file: &str, before: &str) -> Result<JsValue, JsError> {
        let found = self.with(|session| assist::complete(session.world(), file, before));
        to_js(&found.unwrap_or_default())
    }

    /// Explains the name with which `before` ends.
    #[wasm_bindgen(js_name = explainName, unchecked_return_type = "Explanation | null")]
    pub fn explain_name(&self, file: &str, before: &str) -> Result<JsValue, JsError> {
        let found =
            self.with(|session| assist::explain(session.world(), file, before, self.language));
        to_js(&found.flatten())
    }
}

//! The handle's answers to the editor. `before` is a file's text up to the cursor.

use formats::{Pixels, decode_pvr, without_exif};
use js_sys::{Uint8Array, Uint8ClampedArray};
use lens::assist;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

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

    /// The modules or images that the string in which `before` ends may name. When the user
    /// `has_asked`, any string may name an image.
    #[wasm_bindgen(js_name = completeString, unchecked_return_type = "StringSuggestions | null")]
    pub fn complete_string(
        &self,
        file: &str,
        before: &str,
        has_asked: bool,
    ) -> Result<JsValue, JsError> {
        let found =
            self.with(|session| assist::complete_string(session.world(), file, before, has_asked));
        to_js(&found.flatten())
    }

    /// The module that the string around an offset of a file's `text` loads, if it loads one.
    #[wasm_bindgen(js_name = requiredAt, unchecked_return_type = "RequiredModule | null")]
    pub fn required_at(&self, file: &str, text: &str, offset: u32) -> Result<JsValue, JsError> {
        let found = self.with(|session| assist::required_at(session.world(), file, text, offset));
        to_js(&found.flatten())
    }

    /// The image of an `ImagePreview`: as a file that browsers decode, or else as pixels.
    #[wasm_bindgen(js_name = imageAt, unchecked_return_type = "Uint8Array | ImageData | undefined")]
    pub fn image_at(&self, path: &str) -> JsValue {
        let image = self.with(|session| assist::image_at(session.world(), path)).flatten();
        let shown = image.and_then(|image| match image.pixels {
            Pixels::Encoded(bytes) => Some(Uint8Array::from(&*without_exif(&bytes)).into()),
            Pixels::Pvr(bytes) => {
                let (width, rgba) = decode_pvr(&bytes).ok()?;
                // A copy, since a view of our memory would take all of that along to the page.
                let copy = Uint8ClampedArray::from(&rgba[..]);
                ImageData::new_with_js_u8_clamped_array(&copy, width).ok().map(JsValue::from)
            }
            _ => None,
        });
        shown.unwrap_or(JsValue::UNDEFINED)
    }
}

//! The handle's search for where a value came from.

use lens::origins::{Origin, OriginSearch, OriginSubject};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::Moonlens;
use super::records::to_js;

#[wasm_bindgen]
impl Moonlens {
    /// Begins to trace a value back from the present moment, on a copy of the run.
    #[wasm_bindgen(js_name = beginOriginSearch)]
    pub fn begin_origin_search(&mut self, subject: Ts<OriginSubject>) -> Result<(), JsError> {
        let subject = subject.to_rust()?;
        self.origin_search = self.with(|session| OriginSearch::new(session.playback(), subject));
        Ok(())
    }

    /// Takes the search some slices further, and gives its chain so far.
    #[wasm_bindgen(unchecked_return_type = "Origin")]
    pub fn origin(&mut self, slices: u32) -> Result<JsValue, JsError> {
        let Some(search) = &mut self.origin_search else {
            return to_js(&Origin { is_done: true, ..Origin::default() });
        };
        (0..slices).for_each(|_| search.work());
        to_js(&search.origin())
    }

    /// Frees the search's copies of the run.
    #[wasm_bindgen(js_name = endOriginSearch)]
    pub fn end_origin_search(&mut self) {
        self.origin_search = None;
    }
}

//! The handle's answer for the Objects pane.

use lens::objects::DiagramQuery;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::Moonlens;
use super::records::to_js;

#[wasm_bindgen]
impl Moonlens {
    /// The diagram of the program's objects and classes at this moment.
    #[wasm_bindgen(unchecked_return_type = "Diagram")]
    pub fn objects(&self, query: Ts<DiagramQuery>) -> Result<JsValue, JsError> {
        let query = query.to_rust()?;
        to_js(&self.with(|session| session.objects(&query, self.language)).unwrap_or_default())
    }
}

//! The handle's part in changing a node by changing the code.

use lens::adjust::{Adjustment, Wish};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::Moonlens;
use super::records::to_js;

#[wasm_bindgen]
impl Moonlens {
    /// Begins to look for the edit that grants a wish about a node. Says whether there is such a node.
    #[wasm_bindgen(js_name = beginAdjustment)]
    pub fn begin_adjustment(&mut self, serial: u32, wish: Ts<Wish>) -> Result<bool, JsError> {
        let wish = wish.to_rust()?;
        self.adjustment = self.with(|it| Adjustment::new(it.playback(), serial, wish)).flatten();
        Ok(self.adjustment.is_some())
    }

    /// Looks for some slices more. The search ends when it gives its answer.
    #[wasm_bindgen(unchecked_return_type = "AdjustmentView | null")]
    pub fn adjustment(&mut self, slices: u32) -> Result<JsValue, JsError> {
        let mut adjustment = self.adjustment.take();
        let view = self.with(|session| {
            let adjustment = adjustment.as_mut()?;
            (0..slices).for_each(|_| adjustment.work(session.playback()));
            adjustment.view(session.playback(), self.language)
        });
        let view = view.flatten();
        self.adjustment = adjustment.filter(|_| view.is_none());
        to_js(&view)
    }

    #[wasm_bindgen(js_name = endAdjustment)]
    pub fn end_adjustment(&mut self) {
        self.adjustment = None;
    }
}

//! Refusals, thrown as `Error`s in the reader's language.

use std::cell::Cell;

use project::{Language, Refusal};
use tsify::Ts;
use wasm_bindgen::prelude::*;

thread_local! {
    static LANGUAGE: Cell<Language> = Cell::default();
}

/// Chooses the language of this instance's refusals. It is English until then.
#[wasm_bindgen(js_name = refuseIn)]
pub fn refuse_in(language: Ts<Language>) -> Result<(), JsError> {
    LANGUAGE.set(language.to_rust()?);
    Ok(())
}

pub fn refuse(refusal: impl Refusal) -> JsError {
    JsError::new(&refusal.message().text(LANGUAGE.get()))
}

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

/// Says that nobody will read this instance's Chinese, so that its part is never fetched.
#[wasm_bindgen(js_name = omitChinese)]
pub fn omit_chinese() {
    project::omit_chinese();
}

pub fn refuse(refusal: impl Refusal) -> JsError {
    JsError::new(&refusal.message().text(LANGUAGE.get()))
}

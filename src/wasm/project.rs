//! The rules of `project`, for the page and the command. A refusal is thrown as an `Error`.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::project::{Project, link};

/// The URL fragment that holds `project`, without its `#`.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(project: Ts<Project>) -> Result<String, JsError> {
    Ok(link::encode(&project.to_rust()?)?)
}

/// The project in a link, or in its fragment.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(link: &str) -> Result<Ts<Project>, JsError> {
    Ok(link::decode(link)?.into_ts()?)
}

//! Keeps a walkthrough's moments with their code. Positions and anchors cross as JSON.

use lens::time::{Anchor, Position};
use project::Project;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Relocated {
    position: String,
    /// Whether its code has been changed, so that only its frame is known.
    is_lost: bool,
}

/// What finds the code of `position` again once `project` has been edited.
#[wasm_bindgen(js_name = anchorOf)]
pub fn anchor_of(position: &str, project: Ts<Project>) -> Result<Option<String>, JsError> {
    let anchor = Anchor::of(&serde_json::from_str(position)?, &project.to_rust()?);
    Ok(anchor.as_ref().map(serde_json::to_string).transpose()?)
}

/// `position` as it is in the text that `project` has now.
#[wasm_bindgen]
pub fn relocate(
    position: &str,
    anchor: &str,
    project: Ts<Project>,
) -> Result<Ts<Relocated>, JsError> {
    let mut position: Position = serde_json::from_str(position)?;
    let anchor: Anchor = serde_json::from_str(anchor)?;
    let is_lost = !anchor.relocate(&mut position, &project.to_rust()?);
    Ok(Relocated { position: serde_json::to_string(&position)?, is_lost }.into_ts()?)
}

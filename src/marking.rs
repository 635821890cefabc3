//! Running a solution under a lesson's checks, for the checker's worker and `moonlens check`.

use project::{Language, Project};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::lessons::lesson_of;
use super::records::to_js;
use super::refusals::refuse;

#[wasm_bindgen(js_name = markSolution, unchecked_return_type = "Marking")]
pub fn mark_solution(
    solution: Ts<Project>,
    bundle: Ts<Project>,
    language: Ts<Language>,
) -> Result<JsValue, JsError> {
    to_js(&lessons::mark(&lesson_of(bundle, language)?, &solution.to_rust()?))
}

#[wasm_bindgen(js_name = markLink, unchecked_return_type = "LinkMarking")]
pub fn mark_link(
    link: &str,
    bundle: Ts<Project>,
    language: Ts<Language>,
) -> Result<JsValue, JsError> {
    to_js(&lessons::mark_link(&lesson_of(bundle, language)?, link).map_err(refuse)?)
}

/// How to open the run of the check with this index.
#[wasm_bindgen(js_name = showCheck, unchecked_return_type = "ShownCheck | null")]
pub fn show_check(
    solution: Ts<Project>,
    bundle: Ts<Project>,
    index: usize,
    language: Ts<Language>,
) -> Result<JsValue, JsError> {
    to_js(&lessons::show_check(&lesson_of(bundle, language)?, &solution.to_rust()?, index))
}

/// What a check could ask for after `play`, which is the handle's `playSoFar`.
#[wasm_bindgen(js_name = observeExample, unchecked_return_type = "Example")]
pub fn observe_example(
    solution: Ts<Project>,
    play: &str,
    expressions: Vec<String>,
    language: Ts<Language>,
) -> Result<JsValue, JsError> {
    let play = serde_json::from_str(play)?;
    to_js(&lessons::observe(&solution.to_rust()?, &play, &expressions, language.to_rust()?)?)
}

/// Where a lesson's link to a line, or to a lookup on it, leads in this project.
#[wasm_bindgen(js_name = findMoment, unchecked_return_type = "Moment | null")]
pub fn find_moment(
    project: Ts<Project>,
    line: u32,
    key: Option<String>,
) -> Result<JsValue, JsError> {
    to_js(&lessons::find_moment(&project.to_rust()?, line, key.as_deref()))
}

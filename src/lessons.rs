//! Lessons, for the page and for `moonlens check`.

use lessons::{Lesson, LessonView};
use project::Language;
use project::Project;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::records::to_js;

fn lesson_of(bundle: Ts<Project>, language: Ts<Language>) -> Result<Lesson, JsError> {
    Ok(Lesson::open(&bundle.to_rust()?, language.to_rust()?)?)
}

/// Reads a lesson's files, or names their fault.
#[wasm_bindgen(js_name = openLesson)]
pub fn open_lesson(bundle: Ts<Project>, language: Ts<Language>) -> Result<Ts<LessonView>, JsError> {
    Ok(lesson_of(bundle, language)?.view.into_ts()?)
}

#[wasm_bindgen(js_name = markSolution, unchecked_return_type = "Marking")]
pub fn mark_solution(
    solution: Ts<Project>,
    bundle: Ts<Project>,
    language: Ts<Language>,
) -> Result<JsValue, JsError> {
    to_js(&lesson_of(bundle, language)?.mark(&solution.to_rust()?))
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

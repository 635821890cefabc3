//! Lessons, exercises and answers, as far as the page's own thread reads and writes them.

use lessons::{Acts, Expectation, Lesson, LessonView, Play};
use project::link::answer::{self, AnswerSheet};
use project::{Language, Project};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::handle::Moonlens;
use super::records::to_js;
use super::refusals::refuse;

pub fn lesson_of(bundle: Ts<Project>, language: Ts<Language>) -> Result<Lesson, JsError> {
    Ok(Lesson::open(&bundle.to_rust()?, language.to_rust()?)?)
}

/// Reads a lesson's files, or names their fault.
#[wasm_bindgen(js_name = openLesson)]
pub fn open_lesson(bundle: Ts<Project>, language: Ts<Language>) -> Result<Ts<LessonView>, JsError> {
    Ok(lesson_of(bundle, language)?.view.into_ts()?)
}

#[wasm_bindgen(js_name = exerciseId)]
pub fn exercise_id(bundle: Ts<Project>) -> Result<String, JsError> {
    Ok(lessons::exercise_id(&bundle.to_rust()?))
}

/// The fragment of `link`, as this answer.
#[wasm_bindgen(js_name = asAnswer)]
pub fn as_answer(link: &str, answer: Ts<AnswerSheet>) -> Result<String, JsError> {
    answer::attach(link, &answer.to_rust()?).map_err(refuse)
}

#[wasm_bindgen(js_name = linkAnswer, unchecked_return_type = "AnswerSheet | null")]
pub fn link_answer(link: &str) -> Result<JsValue, JsError> {
    to_js(&answer::read(link).map_err(refuse)?)
}

/// The links in any text, in order.
#[wasm_bindgen(js_name = findLinks, unchecked_return_type = "FoundLink[]")]
pub fn find_links(text: &str) -> Result<JsValue, JsError> {
    to_js(&lessons::find_links(text))
}

/// The text of a `checks.lua`, with checks added that ask for `facts` after `acts`.
#[wasm_bindgen(js_name = addChecks)]
pub fn add_checks(
    source: &str,
    title: &str,
    acts: Ts<Acts>,
    facts: Vec<Ts<Expectation>>,
    language: Ts<Language>,
) -> Result<String, JsError> {
    let facts: Vec<_> = facts.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
    Ok(lessons::add_checks(source, title, &acts.to_rust()?, &facts, language.to_rust()?)?)
}

#[wasm_bindgen]
impl Moonlens {
    /// What has been done to the run so far, for `observeExample`.
    #[wasm_bindgen(js_name = playSoFar)]
    pub fn play_so_far(&self) -> Result<String, JsError> {
        let play = self.with(|session| Play {
            frame: session.world().frame(),
            inputs: session.playback().recording().inputs,
        });
        Ok(serde_json::to_string(&play.unwrap_or_default())?)
    }
}

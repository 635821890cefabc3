//! The handle's answers to "What is slow?".

use lens::profile::{Profile, Profiler};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::handle::Moonlens;
use super::records::to_js;

/// The share of a flame graph's width below which a bar could not be seen.
const NARROWEST_FLAME: f64 = 0.002;

/// A profile, as far as it has been measured.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProfileView {
    profile: Profile,
    is_done: bool,
    progress: f32,
}

#[wasm_bindgen]
impl Moonlens {
    /// Takes the survey of the run's frames some slices further, and gives it so far.
    #[wasm_bindgen(js_name = frameCosts, unchecked_return_type = "SurveyView | null")]
    pub fn frame_costs(
        &mut self,
        slices: u32,
        columns: usize,
        first: u32,
        last: u32,
    ) -> Result<JsValue, JsError> {
        let mut survey = self.frame_survey.take().unwrap_or_default();
        let view = self.with(|session| {
            (0..slices).any(|_| survey.work(session.playback()));
            survey.view(columns, first..=last)
        });
        self.frame_survey = Some(survey);
        to_js(&view)
    }

    /// Begins to measure the functions of some frames, on a copy of the run.
    #[wasm_bindgen(js_name = beginProfile)]
    pub fn begin_profile(&mut self, first: u32, last: u32) {
        self.profiler = self.with(|session| Profiler::of(session.playback(), first..=last));
    }

    /// Measures for some slices more. The copy of the run is freed with the last answer.
    #[wasm_bindgen(unchecked_return_type = "ProfileView | null")]
    pub fn profile(&mut self, slices: u32) -> Result<JsValue, JsError> {
        let view = self.profiler.as_mut().map(|profiler| {
            (0..slices).for_each(|_| profiler.work());
            let (is_done, progress) = (profiler.is_done(), profiler.progress());
            ProfileView { profile: profiler.profile(NARROWEST_FLAME), is_done, progress }
        });
        self.profiler.take_if(|profiler| profiler.is_done());
        to_js(&view)
    }

    #[wasm_bindgen(js_name = endProfile)]
    pub fn end_profile(&mut self) {
        self.profiler = None;
    }

    #[wasm_bindgen(js_name = endFrameCosts)]
    pub fn end_frame_costs(&mut self) {
        self.frame_survey = None;
    }
}

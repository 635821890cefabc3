//! The handle's answers to "Why?": where a value came from, and what is the matter with a node.

use lens::nodes::{Diagnosis, NodeQuestion};
use lens::origins::{Origin, OriginSearch, OriginSubject};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::Moonlens;
use super::records::to_js;

#[wasm_bindgen]
impl Moonlens {
    /// Begins to trace a value back from the present moment, on a copy of the run.
    #[wasm_bindgen(js_name = beginOriginSearch)]
    pub fn begin_origin_search(&mut self, subject: Ts<OriginSubject>) -> Result<(), JsError> {
        let subject = subject.to_rust()?;
        self.origin_search = self.with(|session| OriginSearch::new(session.playback(), subject));
        Ok(())
    }

    /// Takes the search some slices further, and gives its chain so far.
    #[wasm_bindgen(unchecked_return_type = "Origin")]
    pub fn origin(&mut self, slices: u32) -> Result<JsValue, JsError> {
        let Some(search) = &mut self.origin_search else {
            return to_js(&Origin { is_done: true, ..Origin::default() });
        };
        (0..slices).for_each(|_| search.work());
        to_js(&search.origin())
    }

    /// Asks a question about a node as it is at the present moment.
    #[wasm_bindgen(js_name = beginDiagnosis)]
    pub fn begin_diagnosis(
        &mut self,
        serial: u32,
        question: Ts<NodeQuestion>,
    ) -> Result<(), JsError> {
        let (question, language) = (question.to_rust()?, self.language);
        self.diagnosis = self
            .with(|session| Diagnosis::new(session.playback(), serial, question, language))
            .flatten();
        Ok(())
    }

    /// Looks for the lines responsible for some slices more, and gives the answer so far.
    #[wasm_bindgen(unchecked_return_type = "DiagnosisView | null")]
    pub fn diagnosis(&mut self, slices: u32) -> Result<JsValue, JsError> {
        let mut diagnosis = self.diagnosis.take();
        let view = self.with(|session| {
            let diagnosis = diagnosis.as_mut()?;
            (0..slices).for_each(|_| diagnosis.work(session.playback()));
            Some(diagnosis.view(session.playback()))
        });
        self.diagnosis = diagnosis;
        to_js(&view.flatten())
    }

    /// Frees the copies of the run that either kind of search holds.
    #[wasm_bindgen(js_name = endSearches)]
    pub fn end_searches(&mut self) {
        (self.origin_search, self.diagnosis) = (None, None);
    }
}

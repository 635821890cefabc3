//! The handle's questions about the run and its present moment.

use lens::lookup::Sample;
use lens::time::{Breakpoint, OccurrenceSearch, Occurrences};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::Moonlens;
use super::records::to_js;

#[wasm_bindgen]
impl Moonlens {
    /// Replaces the breakpoints of the program that is loaded.
    #[wasm_bindgen(js_name = setBreakpoints)]
    pub fn set_breakpoints(&self, breakpoints: Vec<Ts<Breakpoint>>) -> Result<(), JsError> {
        let breakpoints = breakpoints.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
        self.with(|session| session.set_breakpoints(breakpoints));
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "StackLevel[]")]
    pub fn stack(&self) -> Result<JsValue, JsError> {
        to_js(&self.with(|session| session.stack()).unwrap_or_default())
    }

    /// What an expression gives now, in a level of the `stack`. It runs on a copy of the world.
    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn ask(&self, question: &str, level: Option<usize>) -> Result<JsValue, JsError> {
        to_js(&self.with(|session| session.ask(question, level, self.language)).unwrap_or_default())
    }

    /// A lookup that the run has made, to show before any step.
    #[wasm_bindgen(js_name = sampleLookup, unchecked_return_type = "Sample | undefined")]
    pub fn sample_lookup(&self) -> Result<JsValue, JsError> {
        match self.with(|session| Sample::find(session.playback(), self.language)).flatten() {
            Some(sample) => to_js(&sample),
            None => Ok(JsValue::UNDEFINED),
        }
    }

    /// The position, as text for a link to carry and `load` to take back.
    pub fn position(&self) -> Option<String> {
        serde_json::to_string(&self.with(|session| session.position())??).ok()
    }

    /// Begins to list the times that the `a.b` which ends at `offset` has run.
    #[wasm_bindgen(js_name = beginOccurrenceSearch)]
    pub fn begin_occurrence_search(&mut self, file: &str, offset: u32) {
        self.occurrence_search =
            self.with(|session| OccurrenceSearch::new(session.playback(), file, offset)).flatten();
    }

    /// Takes the search some slices further, and gives its list so far.
    #[wasm_bindgen(unchecked_return_type = "Occurrences")]
    pub fn occurrences(&mut self, slices: u32) -> Result<JsValue, JsError> {
        let Some(search) = &mut self.occurrence_search else {
            return to_js(&Occurrences { is_done: true, ..Occurrences::default() });
        };
        (0..slices).for_each(|_| search.work());
        to_js(&search.occurrences)
    }
}

//! The handle's part in an edit that keeps the moment: `edit`, then `catchUp` until that gives
//! nothing, then `adoptEdit`. Until the last, all else that it is asked is about the old run.

use js_sys::Promise;
use js_sys::futures::{JsFuture, future_to_promise};
use lens::Session;
use lens::nodes::{NodePath, PathSearch};
use project::Project;
use runtime::files_of;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::Moonlens;
use super::records::to_js;

#[wasm_bindgen]
impl Moonlens {
    /// Begins to run `project` through the recorded inputs, unless it has a syntax error. The
    /// moment is kept for the next edit even then.
    #[wasm_bindgen(unchecked_return_type = "Promise<Problem | undefined>")]
    pub fn edit(&mut self, project: Ts<Project>, is_playing: bool) -> Result<Promise, JsError> {
        let project = project.to_rust()?;
        self.with(|session| _ = session.keep_moment(is_playing));
        if let Some(problem) = Session::syntax_problem(&project, self.session.borrow().as_ref()) {
            return Ok(Promise::resolve(&to_js(&problem)?));
        }
        let files = files_of(&project);
        let ready = JsFuture::from(self.painter.load(&files));
        let (session, edit) = (self.session.clone(), self.edit.clone());
        Ok(future_to_promise(async move {
            ready.await?;
            edit.replace(
                session.borrow_mut().as_mut().map(|it| it.edit(&project, files, is_playing)),
            );
            Ok(JsValue::UNDEFINED)
        }))
    }

    #[wasm_bindgen(js_name = catchUp, unchecked_return_type = "ReplayProgress | undefined")]
    pub fn catch_up(&self) -> Result<JsValue, JsError> {
        match self.edit.borrow_mut().as_mut().and_then(|edit| edit.work()) {
            Some(progress) => to_js(&progress),
            None => Ok(JsValue::UNDEFINED),
        }
    }

    /// Makes the edited code the program, wherever it has got to.
    #[wasm_bindgen(js_name = adoptEdit, unchecked_return_type = "Arrival | undefined")]
    pub fn adopt_edit(&mut self) -> Result<JsValue, JsError> {
        let adopted = self.edit.take().and_then(|edit| self.with(|session| session.adopt(edit)));
        let Some(arrival) = adopted else { return Ok(JsValue::UNDEFINED) };
        self.forget_run();
        // What the replay saved is no change for the page to store.
        self.last_saved = self.last_saved.take().and(self.with(|session| session.world().saved()));
        to_js(&arrival)
    }

    #[wasm_bindgen(js_name = cancelEdit)]
    pub fn cancel_edit(&self) {
        self.edit.take();
    }

    /// Says which node is to stay selected through edits.
    #[wasm_bindgen(js_name = selectNode)]
    pub fn select_node(&self, serial: Option<u32>) {
        self.with(|session| session.select_node(serial));
    }

    /// That node's serial number in this run, once it has been made.
    #[wasm_bindgen(js_name = selectedNode)]
    pub fn selected_node(&self) -> Option<u32> {
        self.with(Session::selected_node).flatten()
    }

    /// Begins to trace a node through the frames around the present. The search has its own copy of
    /// the run, so it outlasts an edit.
    #[wasm_bindgen(js_name = beginNodePath)]
    pub fn begin_node_path(&mut self, serial: u32) {
        self.path_search =
            self.with(|session| PathSearch::new(session.playback(), serial)).flatten();
    }

    /// Takes that some slices further, and gives the path once it is known.
    #[wasm_bindgen(js_name = nodePath, unchecked_return_type = "NodePath | undefined")]
    pub fn node_path(&mut self, slices: u32) -> Result<JsValue, JsError> {
        let Some(search) = &mut self.path_search else { return to_js(&NodePath::default()) };
        let Some(path) = (0..slices).find_map(|_| search.work()) else {
            return Ok(JsValue::UNDEFINED);
        };
        self.path_search = None;
        to_js(&path)
    }
}

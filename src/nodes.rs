//! The handle's questions about nodes, which it knows by their serial numbers.

use lens::nodes::{LanesRequest, Scope, SetterSearch, TreeRequest};
use serde::Serialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::Moonlens;
use super::records::to_js;

#[wasm_bindgen]
impl Moonlens {
    #[wasm_bindgen(js_name = nodeTree, unchecked_return_type = "TreeView | null")]
    pub fn node_tree(&self, request: Ts<TreeRequest>) -> Result<JsValue, JsError> {
        let request = request.to_rust()?;
        self.of_nodes(|scope| Some(scope.tree(&request)))
    }

    #[wasm_bindgen(js_name = nodeDetails, unchecked_return_type = "NodeDetails | null")]
    pub fn node_details(&self, serial: u32) -> Result<JsValue, JsError> {
        self.of_nodes(|scope| scope.details(serial))
    }

    #[wasm_bindgen(js_name = nodeOutline, unchecked_return_type = "Outline | null")]
    pub fn node_outline(&self, serial: u32) -> Result<JsValue, JsError> {
        self.of_nodes(|scope| scope.outline(serial))
    }

    /// The node at a point of the stage, which is given as an `Outline`'s points are.
    #[wasm_bindgen(js_name = nodeAt, unchecked_return_type = "number | null")]
    pub fn node_at(&self, x: f32, y: f32) -> Result<JsValue, JsError> {
        self.of_nodes(|scope| scope.pick(x, y))
    }

    /// What is drawn at a point of the stage, as a whole.
    #[wasm_bindgen(js_name = wholeNodeAt, unchecked_return_type = "number | null")]
    pub fn whole_node_at(&self, x: f32, y: f32) -> Result<JsValue, JsError> {
        self.of_nodes(|scope| scope.whole_at(x, y))
    }

    /// The node that a drag from a point of the stage moves.
    #[wasm_bindgen(js_name = nodeToDrag, unchecked_return_type = "number | null")]
    pub fn node_to_drag(&self, x: f32, y: f32, selected: u32) -> Result<JsValue, JsError> {
        self.of_nodes(|scope| scope.grab(x, y, selected))
    }

    /// The corners of each node on show that a line has made.
    #[wasm_bindgen(js_name = nodesMadeBy, unchecked_return_type = "[number, number][][] | null")]
    pub fn nodes_made_by(&self, file: &str, line: u32) -> Result<JsValue, JsError> {
        self.of_nodes(|scope| Some(scope.made_by(file, line)))
    }

    /// Begins to look for the lines that last set these properties of a node.
    #[wasm_bindgen(js_name = beginSetterSearch)]
    pub fn begin_setter_search(
        &mut self,
        serial: u32,
        #[wasm_bindgen(unchecked_param_type = "Property[]")] properties: JsValue,
    ) -> Result<(), JsError> {
        let properties = serde_wasm_bindgen::from_value(properties)?;
        self.setter_search = self
            .with(|session| SetterSearch::new(session.playback(), serial, properties))
            .flatten();
        Ok(())
    }

    /// Looks for some slices more. The copy of the run is freed with the last answer.
    #[wasm_bindgen(unchecked_return_type = "SetterLines | null")]
    pub fn setters(&mut self, slices: u32) -> Result<JsValue, JsError> {
        let Some(mut search) = self.setter_search.take() else { return Ok(JsValue::NULL) };
        self.with(|session| (0..slices).for_each(|_| search.work(session.playback())));
        let view = search.view();
        self.setter_search = (!view.is_done).then_some(search);
        to_js(&view)
    }

    /// The cell of a tile map, or of one of its layers, at a point of the stage.
    #[wasm_bindgen(js_name = tileAt, unchecked_return_type = "TileView | null")]
    pub fn tile_at(&self, serial: u32, x: f32, y: f32) -> Result<JsValue, JsError> {
        self.of_nodes(|scope| scope.tile_at(serial, x, y))
    }

    /// A node's physics body, or the world that it has.
    #[wasm_bindgen(js_name = nodePhysics, unchecked_return_type = "PhysicsView | null")]
    pub fn node_physics(&self, serial: u32) -> Result<JsValue, JsError> {
        self.of_nodes(|scope| scope.may_have_physics(serial).then(|| scope.physics(serial))?)
    }

    /// Why a node's body and another, which is one of its `neighbors`, do or do not meet.
    #[wasm_bindgen(js_name = whyNoContact, unchecked_return_type = "ContactAnswer | null")]
    pub fn why_no_contact(&self, serial: u32, other: u32) -> Result<JsValue, JsError> {
        self.of_nodes(|scope| scope.why_no_contact(serial, other))
    }

    #[wasm_bindgen(js_name = lastTouch, unchecked_return_type = "TouchView | null")]
    pub fn last_touch(&self) -> Result<JsValue, JsError> {
        self.of_nodes(|scope| scope.touch())
    }

    #[wasm_bindgen(unchecked_return_type = "LanesView | null")]
    pub fn lanes(&self, request: Ts<LanesRequest>) -> Result<JsValue, JsError> {
        let request = request.to_rust()?;
        self.of_nodes(|scope| Some(scope.lanes(&request)))
    }
}

impl Moonlens {
    fn of_nodes<T: Serialize>(
        &self,
        ask: impl FnOnce(Scope) -> Option<T>,
    ) -> Result<JsValue, JsError> {
        to_js(&self.with(|session| ask(Scope::new(session.world(), self.language))).flatten())
    }
}

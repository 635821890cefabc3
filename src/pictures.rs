//! Pictures of the stage to take away. They are painted apart, so the stage stays as it is.

use runtime::{FUEL_PER_FRAME, FUEL_PER_SLICE, Replay, World};
use wasm_bindgen::prelude::*;
use web_sys::ImageBitmap;

use super::handle::Moonlens;

#[wasm_bindgen]
impl Moonlens {
    /// The stage as it is now. Nothing means that its images are not ready yet: ask again.
    pub fn picture(&mut self, width: u32, height: u32) -> Result<Option<ImageBitmap>, JsValue> {
        let list = self.with(|session| session.display_list()).flatten();
        self.painter.picture(&list.ok_or("there is no stage")?, width, height)
    }

    /// The stage at the end of a frame, on a copy of the run that is kept for the frames after it.
    /// Nothing means that the copy is still on its way: ask again.
    #[wasm_bindgen(js_name = pictureOfFrame)]
    pub fn picture_of_frame(
        &mut self,
        frame: u32,
        width: u32,
        height: u32,
    ) -> Result<Option<ImageBitmap>, JsValue> {
        let is_early = |world: &World| world.frame() <= frame;
        let kept = self.pictured.take().filter(|copy| is_early(copy.world()));
        let copy = self.with(|session| {
            let checkpoint = session.playback().checkpoint(is_early);
            let kept = kept.filter(|copy| copy.world().moment() >= checkpoint);
            kept.unwrap_or_else(|| session.playback().fork(is_early))
        });
        let copy = self.pictured.insert(copy.ok_or("there is no run")?);
        if !play_to(copy, frame) {
            return Ok(None);
        }
        let engine = copy.world().engine().ok_or("there is no stage")?;
        self.painter.picture(&engine.display_list(), width, height)
    }

    /// Lets go of the copy that `pictureOfFrame` keeps.
    #[wasm_bindgen(js_name = endPictures)]
    pub fn end_pictures(&mut self) {
        self.pictured = None;
    }
}

/// Plays for a slice. Says whether `copy` is at the end of `frame`, or of the whole run.
fn play_to(copy: &mut Replay, frame: u32) -> bool {
    let mut spent = 0;
    while spent < FUEL_PER_SLICE && !copy.world().has_finished(frame) {
        spent += copy.spend(FUEL_PER_SLICE - spent) + FUEL_PER_FRAME;
    }
    copy.world().has_finished(frame)
}

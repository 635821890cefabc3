//! The pixels of render textures.
//!
//! A rendering is a list of passes that only grows at its end. So its pixels are kept under the
//! last pass that is in them, and when more passes come, only those are painted.

use std::rc::Rc;

use engine::display::{Pass, Rendering};
use rustc_hash::FxHashMap;

use super::bitmaps::Bitmap;

/// Past this many pixels, which is 128 MB of them, those that a frame did not show are dropped.
const MAX_KEPT_PIXELS: f32 = 32.0 * 1024.0 * 1024.0;

/// A bitmap that gives its memory back at once, since a texture may need a new one in each frame.
pub struct Rendered(pub Bitmap);

impl Drop for Rendered {
    fn drop(&mut self) {
        self.0.handle.close();
    }
}

struct Entry {
    /// Held so that no other pass can come to have its address.
    last: Rc<Pass>,
    pixels: Rc<Rendered>,
    is_in_use: bool,
}

#[derive(Default)]
pub struct Renderings {
    entries: FxHashMap<*const Pass, Entry>,
}

impl Renderings {
    /// Takes out the pixels that have the most of a rendering's passes, with the number of those.
    pub fn take(&mut self, rendering: &Rendering) -> Option<(Rc<Rendered>, usize)> {
        let mut passes = rendering.passes().iter().enumerate().rev();
        passes.find_map(|(at, pass)| Some((self.entries.remove(&Rc::as_ptr(pass))?.pixels, at + 1)))
    }

    /// Keeps the pixels of all of a rendering's passes.
    pub fn keep(&mut self, rendering: &Rendering, pixels: Rc<Rendered>) {
        if let Some(last) = rendering.passes().back().cloned() {
            self.entries.insert(Rc::as_ptr(&last), Entry { last, pixels, is_in_use: true });
        }
    }

    /// Ends a frame, and drops the pixels that no world can show again.
    pub fn sweep(&mut self) {
        let sizes = self.entries.values().map(|entry| entry.pixels.0.size.element_product());
        let has_room = sizes.sum::<f32>() <= MAX_KEPT_PIXELS;
        self.entries.retain(|_, entry| {
            std::mem::take(&mut entry.is_in_use) || (has_room && Rc::strong_count(&entry.last) > 1)
        });
    }
}

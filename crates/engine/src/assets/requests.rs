//! `addImageAsync`. The original loads on a thread, and hands over one texture in each frame.

use std::collections::VecDeque;
use std::rc::Rc;

use super::MAX_CACHED_TEXTURES;
use crate::{Arg, Engine, EngineError, Handler, Links, Operation};

/// The images asked for, each with who is to hear of it.
#[derive(Clone, Default)]
pub struct Requests(VecDeque<(Rc<str>, Option<Handler>)>);

impl Requests {
    pub(super) fn size(&self) -> usize {
        self.0.len() * Links::ITEM_BYTES
    }

    pub(super) fn links(&self, links: &mut Links) {
        links.stored(self.0.iter().filter_map(|(_, handler)| *handler));
    }
}

impl Engine {
    /// Calls `handler` with the texture: at once if it is cached, or else in a later frame.
    pub fn load_texture_async(
        &mut self,
        name: &str,
        handler: Handler,
    ) -> Result<Operation, EngineError> {
        if let Some(texture) = self.cached_texture(name) {
            return Ok(Operation::call(handler, [texture.into()]));
        }
        let requests = &mut self.assets.requests.0;
        EngineError::at_most(requests.len() + 1, MAX_CACHED_TEXTURES, "images waiting to load")?;
        requests.push_back((name.into(), Some(handler)));
        Ok(Operation::done())
    }

    /// Lets the image of this name, or else every image, arrive without a word.
    pub fn unbind_async_textures(&mut self, name: Option<&str>) {
        self.charge(self.assets.requests.0.len());
        for (wanted, handler) in &mut self.assets.requests.0 {
            handler.take_if(|_| name.is_none_or(|name| name == &**wanted));
        }
    }

    /// Loads the image that has waited longest.
    pub(super) fn deliver_texture(&mut self) -> Operation {
        let Some((name, handler)) = self.assets.requests.0.pop_front() else {
            return Operation::done();
        };
        match (self.load_texture(&name), handler) {
            (Ok(texture), Some(handler)) => return Operation::call(handler, [Arg::from(texture)]),
            (Err(limit), _) => self.warn_once(format!("cannot load the image \"{name}\": {limit}")),
            (Ok(_), None) => {}
        }
        Operation::done()
    }
}

//! Actions that keep their own time, and that the actions' own code knows nothing about.

use std::any::Any;

use dyn_clone::DynClone;

use super::{ActionId, Kind};
use crate::{Engine, EngineError, Links, NodeId, Operation};

/// The state of such an action. It is never done, and has no parts.
pub trait CustomAction: Any + DynClone {
    /// The class that scripts know it by.
    fn class(&self) -> &'static str;

    /// Lists the objects that it has retained, and the handlers that it stores.
    fn links(&self, links: &mut Links);

    fn hooks(&self) -> ActionHooks;
}

dyn_clone::clone_trait_object!(CustomAction);

/// What a custom action does. These take the engine and an id, since the state lives in the engine.
pub struct ActionHooks {
    pub start: fn(&mut Engine, ActionId, NodeId),
    pub step: fn(&mut Engine, ActionId, f32) -> Operation,
    pub copy: fn(&mut Engine, ActionId) -> Result<ActionId, EngineError>,
}

impl Engine {
    /// The state of a custom action, if it is a `T`.
    pub fn custom_action<T: CustomAction>(&mut self, id: ActionId) -> Option<&mut T> {
        let Kind::Custom(custom) = &mut self.get_mut(id)?.kind else { return None };
        (&mut **custom as &mut dyn Any).downcast_mut()
    }
}

//! Scene transitions.
//!
//! A transition is itself a scene, which stands in for two others while it moves them with
//! ordinary actions. The director tells it to enter and to exit, as it would any scene, and it
//! passes half of each event on to the scene going out and half to the one coming in.

mod choreography;
mod scene;

pub use choreography::Effect;
pub use scene::Transition;

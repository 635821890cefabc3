//! Native events: listeners, the dispatcher that orders them, and touches and keys on their way.

mod dispatcher;
mod event;
mod keys;
mod layer;
mod listener;
mod touch;

pub use dispatcher::{Dispatcher, Priority};
pub use event::{Event, EventDetail, EventId};
pub use layer::LayerInput;
pub use listener::{Listener, ListenerId, Responder, Topic};
pub use touch::{Fingers, MAX_TOUCHES, Touch, TouchId, TouchMode};

//! Native events: listeners, the dispatcher that orders them, and touches and keys on their way.

mod director;
mod dispatch;
mod dispatcher;
mod event;
mod fingers;
mod input;
pub(super) mod keys;
mod layer;
mod listener;
mod mouse;
mod notifications;
mod offer;
mod touch;

pub use director::DirectorEvent;
pub use dispatcher::{Dispatcher, DispatcherId, OwnDispatcher, Priority};
pub use event::{Event, EventDetail, EventId};
pub use fingers::{Fingers, MAX_TOUCHES, Touch, TouchId};
pub use keys::key_named;
pub use layer::LayerInput;
pub use listener::{Listener, ListenerId, Responder, Topic};
pub use mouse::{Mouse, MouseAction};
pub use notifications::{MAX_NOTIFICATION_BYTES, MAX_OBSERVERS, Notifications};
pub use offer::{Offer, Verdict};
pub use touch::TouchMode;

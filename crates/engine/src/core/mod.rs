//! What every program has: objects, the tree of nodes, and the director that runs its frames.

mod budget;
mod director;
mod error;
mod events;
mod id;
mod input;
mod memory;
mod node;
mod object;
mod operation;
mod physics_hook;
mod system;
mod view;

pub use budget::{Budget, Quota};
pub use director::{Director, FRAME_TIME, MAX_SCENES};
pub use error::EngineError;
pub use events::{EngineEvent, Holder, LifeEvent};
pub use id::{Id, ObjectId};
pub use input::{Input, TextInput, TouchPhase};
pub use memory::MAX_HELD_BYTES;
pub(super) use node::BoundsCache;
pub use node::{
    Bounds, ChildIndex, Decoration, Lifecycle, Measure, NO_TAG, Node, NodeClass, NodeId, Placed,
    Resource, SpriteQuad, Tint, Walk, to_spatial,
};
pub use object::{Links, MAX_NODES, MAX_OBJECTS, Object, Objects};
pub use operation::{Answer, Arg, Callback, Handler, Job, Operation, Progress};
pub(crate) use physics_hook::{Cue, PhysicsHook};
pub(super) use system::Step;
pub use system::System;
pub use view::{ResolutionPolicy, View};

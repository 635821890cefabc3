//! What Cocos Studio 2 adds to the engine: timelines and bones. The framework loads its files.
//!
//! An [`ActionTimeline`] is an action that counts frames. It has a [`Timeline`] for each property
//! of each node that it animates, and a timeline is a list of key [`Frame`]s. A key frame is
//! *entered* when the count reaches it, which sets the property. Until the next is entered it is
//! *applied* at every step, which moves the property a share of the way to that next one.
//!
//! Timelines find their nodes by *action tag*, a number that the loader leaves on each node in a
//! [`NodeData`]. One that is built by hand is given its node instead.

mod action_timeline;
mod bone;
mod frame;
mod timeline;

pub use action_timeline::{ActionTimeline, Clip, MAX_INNER_DEPTH};
pub use bone::Bone;
pub use frame::{Frame, FrameId, InnerAction, Property};
pub use timeline::{Seek, Timeline, TimelineId};

use crate::systems::actions::ActionId;
use crate::{Engine, Links, NodeClass, NodeId, Object};

/// The name of the component that holds a node's [`NodeData`].
pub const DATA_COMPONENT: &str = "ComExtensionData";

/// What a layout says of a node, beyond how it looks.
#[derive(Clone, Default)]
pub struct NodeData {
    pub action_tag: i32,
    pub custom_property: String,
}

impl NodeData {
    /// Before 3.7 this was the node's user object.
    fn of(engine: &Engine, node: NodeId) -> Option<&Self> {
        let held = engine.component(node, DATA_COMPONENT).and_then(|id| engine.get(id)?.held);
        engine.get(held.or(engine.get(node)?.user_object())?.cast())
    }
}

impl Object for NodeData {
    fn links(&self, links: &mut Links) {
        links.bytes += self.custom_property.len();
    }
}

/// A `ccs.ActionTimelineNode`, which remembers a layout and its action, and retains neither.
#[derive(Clone, Copy)]
pub struct TimelineNode {
    pub root: Option<NodeId>,
    pub action: Option<ActionId>,
}

impl NodeClass for TimelineNode {
    fn links(&self, _: &mut Links) {}

    fn is_container(&self) -> bool {
        true
    }
}

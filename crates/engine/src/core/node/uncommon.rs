//! The properties that few nodes are ever given. They take no room until one of them is set.

use glam::Mat3;

use super::{Node, NodeId};
use crate::systems::events::DispatcherId;
use crate::systems::scheduler::SchedulerId;
use crate::{Affine, Links, ObjectId, Point};

#[derive(Clone)]
pub struct Uncommon {
    /// The position that the node was last given as a fraction of its parent's size.
    pub normalized_position: Point,
    /// Degrees about the x axis and the y axis, as `setRotation3D` turns a card over.
    pub tilt: Point,
    /// How an `OrbitCamera` has turned the node, about its anchor.
    pub orbit: Option<Mat3>,
    /// Applies in the node's own space, before its position, rotation and scale.
    pub additional_transform: Option<Affine>,
    /// What the node's properties came to when it was given a transform outright, and that
    /// transform. It holds until they change.
    pub(super) forced_transform: Option<[Affine; 2]>,
    /// The flags of the cameras that see the node. The stage's own camera has the flag 1.
    pub camera_mask: u16,
    /// Whether opacity dims the node's colours, where that is not left to its texture.
    pub opacity_modifies_rgb: Option<bool>,
    /// A manager of the script's own that steps the node's actions. It is retained.
    pub action_manager: Option<ObjectId>,
    /// A scheduler of the script's own, in place of the director's. It is retained.
    pub scheduler: Option<SchedulerId>,
    /// An event dispatcher of the script's own, in place of the director's. It is retained.
    pub dispatcher: Option<DispatcherId>,
    /// The parent of a node that is in no tree, such as a widget's picture. It is not retained.
    pub claimed_parent: Option<NodeId>,
}

const UNSET: Uncommon = Uncommon {
    normalized_position: Point::ZERO,
    tilt: Point::ZERO,
    orbit: None,
    additional_transform: None,
    forced_transform: None,
    camera_mask: 1,
    opacity_modifies_rgb: None,
    action_manager: None,
    scheduler: None,
    dispatcher: None,
    claimed_parent: None,
};

impl Uncommon {
    pub(super) fn links(&self, links: &mut Links) {
        links.retained(self.action_manager);
        links.retained(self.scheduler);
        links.retained(self.dispatcher);
    }
}

impl Node {
    pub fn uncommon(&self) -> &Uncommon {
        self.uncommon.as_deref().unwrap_or(&UNSET)
    }

    pub fn uncommon_mut(&mut self) -> &mut Uncommon {
        self.uncommon.get_or_insert_with(|| Box::new(UNSET))
    }

    /// The same, for putting a property back as it was at first.
    pub fn uncommon_if_set(&mut self) -> Option<&mut Uncommon> {
        self.uncommon.as_deref_mut()
    }
}

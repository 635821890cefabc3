//! `cc.Node`, and the classes that add nothing to it here: scenes, layers and cameras.

use crate::{Links, NodeClass};

/// The state of a node that draws nothing and does nothing.
#[derive(Clone)]
pub struct Plain;

impl NodeClass for Plain {
    fn links(&self, _: &mut Links) {}

    fn is_container(&self) -> bool {
        true
    }
}

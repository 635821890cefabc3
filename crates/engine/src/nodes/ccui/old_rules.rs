//! How the widgets of 2.2 differ from those of 3.x, beyond their names.

use super::{Layout, Widget, WidgetClass};
use crate::{Engine, NodeId, Point};

/// The class of the layer that hands touches to 2.2's widgets.
pub const TOUCH_GROUP: &str = "TouchGroup";

/// Whether a widget follows 2.2's rules. Its edit box does not, being a widget only in Moonlens.
fn is_old(engine: &Engine, id: NodeId) -> bool {
    engine.quirks.has_old_widgets && engine.objects.class(id) != Some("cc.EditBox")
}

impl Widget {
    /// A widget hears of touches only under a group.
    pub(super) fn lacks_touch_group(engine: &Engine, id: NodeId) -> bool {
        is_old(engine, id)
            && engine.lineage(id).all(|above| engine.objects.class(above) != Some(TOUCH_GROUP))
    }

    /// A widget that is disabled is not drawn, and neither are its children.
    pub(super) fn is_hidden_as_disabled(&self, engine: &Engine, id: NodeId) -> bool {
        !self.enabled && is_old(engine, id)
    }

    /// Has children measured from the widget's anchor, unless it is a panel. `newcomer` is a child
    /// that is about to be added.
    pub(super) fn share_origin(engine: &mut Engine, id: NodeId, newcomer: Option<NodeId>) {
        if !is_old(engine, id) || Layout::of(engine, id).is_some() {
            return;
        }
        let origin = engine.get(id).map_or(Point::ZERO, |node| node.anchor_in_points());
        let children = newcomer.map_or_else(|| engine.children(id).collect(), |child| vec![child]);
        for child in children {
            if let Some(child) = engine.get_mut(child) {
                child.parent_origin = origin;
            }
        }
    }
}

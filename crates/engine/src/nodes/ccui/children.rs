//! A widget's children as scripts see them. A scroll view's are those of its container, and the
//! *protected* ones are left out.

use std::rc::Rc;

use super::{Layout, Widget, WidgetClass};
use crate::{Engine, EngineError, NodeId, Operation};

impl Widget {
    /// The node whose children scripts take for this one's.
    pub fn holder(engine: &Engine, id: NodeId) -> NodeId {
        engine.state::<Self>(id).and_then(|widget| widget.class.container()).unwrap_or(id)
    }

    /// The children that scripts find under any node.
    pub fn children(engine: &Engine, id: NodeId) -> impl DoubleEndedIterator<Item = NodeId> + '_ {
        let holder = Self::holder(engine, id);
        let widget = engine.state::<Self>(holder);
        engine
            .children(holder)
            .filter(move |it| widget.is_none_or(|own| !own.protected.contains(it)))
    }

    pub fn protected_children(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.protected.iter().copied()
    }

    /// Adds a child that is drawn, and hears the lifecycle, but that scripts do not find.
    pub fn add_protected(
        engine: &mut Engine,
        id: NodeId,
        child: NodeId,
        z: i32,
    ) -> Result<Operation, EngineError> {
        let entering = engine.add_child(id, child, z)?;
        if let Some(widget) = engine.state_mut::<Self>(id) {
            Rc::make_mut(&mut widget.protected).insert(child);
        }
        Ok(entering)
    }

    /// Sets the global z order of any node. A widget's parts follow, and so do a panel's children.
    pub fn share_global_z(engine: &mut Engine, id: NodeId, z: f32) {
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            if let Some(node) = engine.get_mut(id) {
                node.global_z = z;
            }
            let Some(widget) = engine.state::<Self>(id) else { continue };
            pending.extend(widget.parts.nodes().map(|(_, part)| part).filter(|&it| it != id));
            match Layout::of(engine, id) {
                Some(_) => pending.extend(engine.children(id)),
                None => pending.extend(widget.protected_children()),
            }
        }
    }
}

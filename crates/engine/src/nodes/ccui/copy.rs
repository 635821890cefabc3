//! `Widget:clone()`. It copies the engine's side alone: a copy has no peer, and so no Lua class.

use super::{ListView, Widget};
use crate::nodes::label::Label;
use crate::{Engine, EngineError, Node, NodeId};

const FREED: EngineError = EngineError::Assertion("Argument must be non-nil");

impl Widget {
    /// Copies a widget and the widgets below it. Other kinds of child are left out.
    pub fn copy(engine: &mut Engine, root: NodeId) -> Result<NodeId, EngineError> {
        let whole = Self::copy_alone(engine, root)?;
        engine.set_z(whole, engine.get(root).map_or(0, Node::z));
        let mut pending = vec![(root, whole)];
        while let Some((original, copy)) = pending.pop() {
            // A list's items need not be in the order of its container's children.
            let items = engine.parent(original).and_then(|list| ListView::items(engine, list));
            let mut children =
                items.map_or_else(|| engine.children(original).collect(), |it| it.to_vec());
            children.retain(|&child| engine.state::<Self>(child).is_some());
            for child in children {
                let child_copy = Self::copy_alone(engine, child)?;
                engine.attach(copy, child_copy, engine.get(child).map_or(0, Node::z))?;
                pending.push((child, child_copy));
            }
        }
        Ok(whole)
    }

    fn copy_alone(engine: &mut Engine, id: NodeId) -> Result<NodeId, EngineError> {
        let mut widget = engine.state::<Self>(id).ok_or(FREED)?.clone();
        let is_touchable = widget.listener.take().is_some();
        widget.highlighted = false;
        for part in widget.parts.iter_mut().flatten() {
            *part = Self::copy_part(engine, *part)?;
        }
        if let Some(layout_parameter) = &mut widget.layout_parameter {
            let class = engine.objects.class(*layout_parameter).ok_or(FREED)?;
            *layout_parameter =
                engine.create(class, engine.get(*layout_parameter).ok_or(FREED)?.clone())?;
        }
        let copy = Self::copy_node(engine, id, Node::new(widget))?;
        Self::set_touch_enabled(engine, copy, is_touchable)?;
        Ok(copy)
    }

    fn copy_part(engine: &mut Engine, id: NodeId) -> Result<NodeId, EngineError> {
        let node = engine.get(id).ok_or(FREED)?;
        let Some(style) = node.state::<Label>().map(|label| label.style().clone()) else {
            return Self::copy_node(engine, id, node.of_same_class());
        };
        let copy = Self::copy_node(engine, id, Node::new(Label::default()))?;
        Label::restyle(engine, copy, |blank| *blank = style)?;
        Ok(copy)
    }

    /// Brings a new node to life, with the script's class and the plain properties of another.
    fn copy_node(engine: &mut Engine, id: NodeId, mut copy: Node) -> Result<NodeId, EngineError> {
        let (original, class) = engine.get(id).zip(engine.objects.class(id)).ok_or(FREED)?;
        copy.size = original.size;
        (copy.position, copy.anchor) = (original.position, original.anchor);
        (copy.scale, copy.rotation) = (original.scale, original.rotation);
        (copy.visible, copy.color) = (original.visible, original.color);
        (copy.tag, copy.name) = (original.tag, original.name.clone());
        copy.cascades_color = original.cascades_color;
        copy.cascades_opacity = original.cascades_opacity;
        engine.create(class, copy)
    }
}

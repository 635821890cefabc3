//! `Widget:clone()`. It copies the engine's side alone: a copy has no peer, and so no Lua class.

use crate::engine::{Engine, EngineError, Node, NodeId, NodeKind};

const FREED: EngineError = EngineError::Assertion("Argument must be non-nil");

impl Engine {
    /// Copies a widget and the widgets below it. Other kinds of child are left out.
    pub fn copy_widget(&mut self, root: NodeId) -> Result<NodeId, EngineError> {
        let whole = self.copy_widget_alone(root)?;
        self.set_z(whole, self.get(root).map_or(0, Node::z));
        let mut pending = vec![(root, whole)];
        while let Some((original, copy)) = pending.pop() {
            // A list's items need not be in the order of its container's children.
            let items = self.parent(original).and_then(|list| self.list_items(list));
            let mut children =
                items.map_or_else(|| self.children(original).collect(), |it| it.to_vec());
            children.retain(|&child| self.widget(child).is_some());
            for child in children {
                let child_copy = self.copy_widget_alone(child)?;
                self.attach(copy, child_copy, self.get(child).map_or(0, Node::z))?;
                pending.push((child, child_copy));
            }
        }
        Ok(whole)
    }

    fn copy_widget_alone(&mut self, id: NodeId) -> Result<NodeId, EngineError> {
        let mut widget = self.widget(id).ok_or(FREED)?.clone();
        let is_touchable = widget.listener.take().is_some();
        widget.highlighted = false;
        for part in widget.parts.iter_mut().flatten() {
            *part = self.copy_part(*part)?;
        }
        if let Some(layout_parameter) = &mut widget.layout_parameter {
            let class = self.objects.class(*layout_parameter).ok_or(FREED)?;
            *layout_parameter =
                self.create(class, self.get(*layout_parameter).ok_or(FREED)?.clone())?;
        }
        let copy = self.copy_node(id, NodeKind::Widget(Box::new(widget)))?;
        self.set_widget_touchable(copy, is_touchable)?;
        Ok(copy)
    }

    fn copy_part(&mut self, id: NodeId) -> Result<NodeId, EngineError> {
        let node = self.get(id).ok_or(FREED)?;
        let Some(style) = node.label().map(|label| label.style().clone()) else {
            return self.copy_node(id, node.kind.clone());
        };
        let copy = self.copy_node(id, NodeKind::Label(Box::default()))?;
        self.restyle(copy, |blank| *blank = style)?;
        Ok(copy)
    }

    /// A node of the given kind, with the class and the plain properties of another.
    fn copy_node(&mut self, id: NodeId, kind: NodeKind) -> Result<NodeId, EngineError> {
        let (original, class) = self.get(id).zip(self.objects.class(id)).ok_or(FREED)?;
        let mut copy = Node::centered(kind, original.size);
        (copy.position, copy.anchor) = (original.position, original.anchor);
        (copy.scale, copy.rotation) = (original.scale, original.rotation);
        (copy.visible, copy.color) = (original.visible, original.color);
        (copy.tag, copy.name) = (original.tag, original.name.clone());
        copy.cascades_color = original.cascades_color;
        copy.cascades_opacity = original.cascades_opacity;
        self.create(class, copy)
    }
}

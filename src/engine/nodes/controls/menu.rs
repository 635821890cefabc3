//! A layer of buttons. It follows one finger, and selects whichever item is under it.

use crate::engine::{
    Engine, EngineError, Node, NodeId, NodeKind, Operation, Point, Rect, TouchPhase,
};

#[derive(Clone)]
pub struct Menu {
    pub enabled: bool,
    tracking: bool,
    selected: Option<NodeId>,
}

impl Node {
    pub fn menu_mut(&mut self) -> Option<&mut Menu> {
        match &mut self.kind {
            NodeKind::Menu(menu) => Some(menu),
            _ => None,
        }
    }
}

impl Engine {
    /// Makes a menu whose origin is at the centre of the stage.
    pub fn create_menu(&mut self, items: &[NodeId]) -> Result<NodeId, EngineError> {
        let stage = self.win_size();
        let mut node = Node::layer(
            NodeKind::Menu(Menu { enabled: true, tracking: false, selected: None }),
            stage,
        );
        node.position = stage.to_point() / 2.0;
        (node.cascades_color, node.cascades_opacity) = (true, true);
        let menu = self.create("cc.Menu", node)?;
        for (z, &item) in (0..).zip(items) {
            self.attach(self.parent_for(menu, item)?, item, z)?;
        }
        self.listen_as_widget(menu, true)?;
        Ok(menu)
    }

    /// `None` means that a finger that has just landed is not the menu's.
    pub(in crate::engine) fn touch_menu(
        &mut self,
        id: NodeId,
        phase: TouchPhase,
        at: Point,
    ) -> Option<Operation> {
        let under_finger = self.item_at(id, at);
        match phase {
            TouchPhase::Down => {
                let seen = self.is_shown(id);
                let menu = self.get_mut(id)?.menu_mut()?;
                if menu.tracking || !menu.enabled || !seen {
                    return None;
                }
                under_finger?;
                menu.tracking = true;
                self.highlight(id, under_finger);
            }
            TouchPhase::Move => self.highlight(id, under_finger),
            TouchPhase::Up => return self.release_menu(id).map(|item| self.activate_item(item)),
            TouchPhase::Cancel => drop(self.release_menu(id)),
        }
        Some(Operation::done())
    }

    /// Stops following the finger, and returns the item that was selected.
    pub(in crate::engine) fn release_menu(&mut self, id: NodeId) -> Option<NodeId> {
        let menu = self.get_mut(id)?.menu_mut()?;
        menu.tracking = false;
        let item = menu.selected.take().filter(|&item| self.parent(item) == Some(id))?;
        self.select_item(item, false);
        Some(item)
    }

    fn highlight(&mut self, id: NodeId, item: Option<NodeId>) {
        let menu = self.get_mut(id).and_then(Node::menu_mut);
        let Some(menu) = menu.filter(|menu| menu.tracking && menu.selected != item) else {
            return;
        };
        if let Some(old) = std::mem::replace(&mut menu.selected, item) {
            self.select_item(old, false);
        }
        if let Some(item) = item {
            self.select_item(item, true);
        }
    }

    fn item_at(&self, menu: NodeId, at: Point) -> Option<NodeId> {
        self.children(menu).rev().find(|&id| {
            self.get(id).is_some_and(|node| {
                node.visible
                    && node.menu_item().is_some_and(super::MenuItem::is_enabled)
                    && Rect::of_size(node.size).contains(self.to_node_space(id, at))
            })
        })
    }
}

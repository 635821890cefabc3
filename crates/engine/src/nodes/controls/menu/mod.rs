//! `cc.Menu`: a layer of buttons. It follows one finger, and selects whichever item is under it.

mod item;
mod layout;

pub use self::item::{Face, ImageState, MenuFont, MenuItem};
pub use self::layout::Axis;
use crate::systems::events::TouchId;
use crate::{
    Engine, EngineError, Lifecycle, Links, Node, NodeClass, NodeId, Operation, Point, Rect,
    TouchPhase,
};

#[derive(Clone)]
pub struct Menu {
    pub enabled: bool,
    tracking: bool,
    selected: Option<NodeId>,
}

impl NodeClass for Menu {
    fn links(&self, _: &mut Links) {}

    fn is_container(&self) -> bool {
        true
    }

    fn parent_for(engine: &Engine, id: NodeId, child: NodeId) -> Result<NodeId, EngineError> {
        let is_item = engine.state::<MenuItem>(child).is_some();
        EngineError::assert(is_item, "Menu only supports MenuItem objects as children")?;
        Ok(id)
    }

    fn touch(
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        touch: TouchId,
    ) -> Option<Operation> {
        let at = engine.get(touch)?.location;
        let under_finger = Self::item_at(engine, id, at);
        match phase {
            TouchPhase::Down => {
                let seen = engine.is_shown(id);
                let menu = engine.state_mut::<Self>(id)?;
                if menu.tracking || !menu.enabled || !seen {
                    return None;
                }
                under_finger?;
                menu.tracking = true;
                Self::highlight(engine, id, under_finger);
            }
            TouchPhase::Move => Self::highlight(engine, id, under_finger),
            TouchPhase::Up => {
                return Self::release(engine, id).map(|item| MenuItem::activate(engine, item));
            }
            TouchPhase::Cancel => drop(Self::release(engine, id)),
        }
        Some(Operation::done())
    }

    fn lifecycle(engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<Operation> {
        if event == Lifecycle::Exit {
            Self::release(engine, id);
        }
        None
    }
}

impl Menu {
    /// Makes a menu whose origin is at the centre of the stage.
    pub fn create(engine: &mut Engine, items: &[NodeId]) -> Result<NodeId, EngineError> {
        let stage = engine.win_size();
        let mut node = Node::layer(Self { enabled: true, tracking: false, selected: None }, stage);
        node.position = stage.to_point() / 2.0;
        (node.cascades_color, node.cascades_opacity) = (true, true);
        let menu = engine.create("cc.Menu", node)?;
        for (z, &item) in (0..).zip(items) {
            engine.attach(engine.parent_for(menu, item)?, item, z)?;
        }
        engine.listen_for_class(menu, true)?;
        Ok(menu)
    }

    /// Stops following the finger, and returns the item that was selected.
    fn release(engine: &mut Engine, id: NodeId) -> Option<NodeId> {
        let menu = engine.state_mut::<Self>(id)?;
        menu.tracking = false;
        let item = menu.selected.take().filter(|&item| engine.parent(item) == Some(id))?;
        MenuItem::set_selected(engine, item, false);
        Some(item)
    }

    fn highlight(engine: &mut Engine, id: NodeId, item: Option<NodeId>) {
        let menu = engine.state_mut::<Self>(id);
        let Some(menu) = menu.filter(|menu| menu.tracking && menu.selected != item) else {
            return;
        };
        if let Some(old) = std::mem::replace(&mut menu.selected, item) {
            MenuItem::set_selected(engine, old, false);
        }
        if let Some(item) = item {
            MenuItem::set_selected(engine, item, true);
        }
    }

    fn item_at(engine: &Engine, menu: NodeId, at: Point) -> Option<NodeId> {
        let mut items = engine.children(menu);
        let is_hit = |&id: &NodeId| {
            engine.get(id).is_some_and(|node| {
                node.visible
                    && node.state::<MenuItem>().is_some_and(MenuItem::is_enabled)
                    && Rect::of_size(node.size).contains(engine.to_node_space(id, at))
            })
        };
        if engine.quirks.menu_tries_last_item_first {
            items.rfind(is_hit)
        } else {
            items.find(is_hit)
        }
    }
}

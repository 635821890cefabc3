//! Which node a drag on the stage takes hold of.

use engine::{NodeId, Point};

use super::scope::Scope;

/// How far above a node that has no place of its own one is sought that has.
const MAX_HOLDERS: usize = 3;

impl Scope<'_> {
    /// What is drawn at a point of the stage, as a whole: a button, and not its picture.
    pub fn whole_at(self, x: f32, y: f32) -> Option<u32> {
        let picked = self.find(self.pick(x, y)?).filter(|&id| self.draws(id))?;
        let whole = self.engine.lineage(picked).find(|&id| !self.is_part_of_parent(id))?;
        self.engine.parent(whole).map(|_| whole.serial())
    }

    /// The same, unless the `selected` node is there too, or something inside it. A node that lies
    /// behind others, or only holds them, can so be chosen in the tree and then dragged.
    pub fn grab(self, x: f32, y: f32, selected: u32) -> Option<u32> {
        let (engine, point) = (self.engine, self.in_scene(x, y));
        let is_there = |&id: &NodeId| {
            let boxes = engine.world_boxes(id);
            engine.parent(id).is_some()
                && engine.is_running(id)
                && boxes.iter().any(|(_, area)| area.is_some_and(|it| it.contains(point)))
        };
        // A backdrop is under everything, and would never let go.
        let held = self.find(selected).filter(|&id| !self.fills_stage(id)).filter(is_there);
        held.map(NodeId::serial).or_else(|| self.whole_at(x, y))
    }

    /// Whether one call made both, or only the parent has been given a place, as with a menu's item.
    fn is_part_of_parent(self, id: NodeId) -> bool {
        let engine = self.engine;
        let Some(parent) = engine.parent(id).filter(|&it| engine.parent(it).is_some()) else {
            return false;
        };
        let call = |id| self.making(id).map(|at| (&at.chunk.name, at.span));
        let is_placed =
            |id: NodeId| engine.get(id).is_some_and(|node| node.position != Point::ZERO);
        let has_placed_holder = engine.lineage(parent).take(MAX_HOLDERS).any(is_placed);
        call(id).is_some() && call(id) == call(parent) || !is_placed(id) && has_placed_holder
    }

    fn fills_stage(self, id: NodeId) -> bool {
        let stage = self.engine.view.visible_rect().size;
        self.engine
            .get(id)
            .is_some_and(|it| it.size.width >= stage.width && it.size.height >= stage.height)
    }
}

//! Between a node and its place on the stage.

use engine::nodes::transition::Transition;
use engine::{NodeId, Point, Rect};
use rustc_hash::FxHashSet;
use serde::Serialize;
use tsify::Tsify;

use super::scope::Scope;
use crate::stage::visible_scenes;

/// Where a node is. Points are shares of the stage's width and height, from its top-left corner.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Outline {
    pub title: String,
    /// The corners of its content.
    pub content: Vec<(f32, f32)>,
    /// The same or, for a mere container, the corners of what is drawn in it.
    pub extent: Option<[(f32, f32); 4]>,
    pub anchor: (f32, f32),
    /// The corners of the area in which quick's touch model finds it, if that is enabled.
    pub touch_area: Option<Vec<(f32, f32)>>,
}

pub(super) fn corners(rect: Rect) -> [Point; 4] {
    let (min, max) = (rect.origin, rect.max());
    [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
}

impl Scope<'_> {
    pub fn outline(self, serial: u32) -> Option<Outline> {
        let (engine, id) = (self.engine, self.find(serial)?);
        let node = engine.get(id)?;
        let transform = engine.world_transform(id);
        let place = |point| self.on_stage(transform.transform_point2(point));
        let touch = engine.touch_settings(id).filter(|touch| touch.enabled);
        let touch_area = touch.map(|_| corners(engine.cascade_bounding_box(id)));
        Some(Outline {
            title: self.title(id),
            content: corners(Rect::of_size(node.size)).map(place).into(),
            extent: self.extent(id),
            anchor: place(node.anchor_in_points()),
            touch_area: touch_area.map(|area| area.map(|corner| self.on_stage(corner)).into()),
        })
    }

    pub(super) fn extent(self, id: NodeId) -> Option<[(f32, f32); 4]> {
        let (engine, size) = (self.engine, self.engine.get(id)?.size);
        let points = if self.draws(id) && !size.is_empty() {
            corners(Rect::of_size(size)).map(|corner| engine.to_world_space(id, corner))
        } else {
            let drawn = engine.world_boxes(id).into_iter().filter(|&(id, _)| self.draws(id));
            corners(drawn.filter_map(|(_, area)| area).reduce(Rect::union)?)
        };
        Some(points.map(|point| self.on_stage(point)))
    }

    pub(super) fn on_stage(self, point: Point) -> (f32, f32) {
        let stage = self.engine.view.visible_rect();
        let share = (point - stage.origin) / stage.size.to_point();
        (share.x, 1.0 - share.y)
    }

    pub(super) fn in_scene(self, x: f32, y: f32) -> Point {
        let stage = self.engine.view.visible_rect();
        stage.origin + Point::new(x, 1.0 - y) * stage.size.to_point()
    }

    /// The frontmost node at a point of the stage. One that draws wins over a mere container.
    pub fn pick(self, x: f32, y: f32) -> Option<u32> {
        let (engine, point) = (self.engine, self.in_scene(x, y));
        // A transition fills the stage, and would be picked in place of what it shows.
        let mut scenes = visible_scenes(engine);
        scenes.retain(|&scene| engine.state::<Transition>(scene).is_none());
        let boxes = scenes.iter().flat_map(|&scene| engine.world_boxes(scene));
        let under: FxHashSet<_> =
            boxes.filter_map(|(id, area)| area?.contains(point).then_some(id)).collect();
        let in_transition = scenes.iter().filter(|&&scene| Some(scene) != engine.running_scene());
        let order = in_transition.flat_map(|&scene| engine.subtree(scene));
        let hits = order.chain(engine.back_to_front()).filter(|id| under.contains(id));
        hits.max_by_key(|&id| self.draws(id)).map(NodeId::serial)
    }

    pub(super) fn draws(self, id: NodeId) -> bool {
        self.engine.get(id).is_some_and(|node| !node.class().is_container())
    }
}

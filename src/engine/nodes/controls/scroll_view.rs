//! The native `cc.ScrollView`: a window onto one child, its container.
//!
//! The content's offset is simply the container's position. It runs from the view's size less the
//! content's, up to zero, where the content's bottom-left corner shows.

use super::scroll_touch::Drag;
use crate::engine::systems::actions::{ActionId, Aim, Route, Travel, Tween};
use crate::engine::systems::events::ListenerId;
use crate::engine::{
    Arg, Engine, EngineError, Generation, Handler, Links, Node, NodeId, NodeKind, Operation, Point,
    Size,
};

/// How long an animated scroll or zoom takes, in seconds.
pub const SCROLL_DURATION: f32 = 0.15;

/// How far past its range a glide may carry the content, as a share of the view.
const OVERSHOOT: f32 = 0.2;

/// What is left of a glide's speed after each frame.
const FRICTION: f32 = 0.95;

/// Numbered as `cc.SCROLLVIEW_DIRECTION_*` are.
#[derive(Clone, Copy, PartialEq)]
pub enum ScrollDirection {
    None = -1,
    Horizontal,
    Vertical,
    Both,
}

impl ScrollDirection {
    /// Which axes move. "None" lets fingers drag on both, as in the original.
    pub(super) fn axes(self) -> glam::BVec2 {
        glam::BVec2::new(self != Self::Vertical, self != Self::Horizontal)
    }
}

/// The node's own size is the view's.
#[derive(Clone)]
pub struct ScrollView {
    pub container: NodeId,
    pub direction: ScrollDirection,
    pub bounces: bool,
    pub clips: bool,
    pub min_zoom: f32,
    pub max_zoom: f32,
    /// Whether `setDelegate` has been called, without which 3.x calls no handler.
    pub has_delegate: bool,
    pub on_scroll: Option<Handler>,
    pub on_zoom: Option<Handler>,
    pub(super) drag: Drag,
    /// The distance to cover in the next frame, after a drag has let go.
    pub(super) glide: Option<Point>,
    listener: Option<ListenerId>,
    /// The least and greatest offsets of a bouncing glide. Both are zero until they are updated.
    insets: [Point; 2],
    travel: Option<ActionId>,
    zooming: Option<Zooming>,
    motion: Motion,
}

/// The original moves a view from a timer, which its first tick only arms.
#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Resting,
    Starting,
    Going,
}

#[derive(Clone, Copy)]
struct Zooming {
    from: f32,
    to: f32,
    elapsed: f32,
    duration: f32,
}

impl ScrollView {
    pub fn is_touch_enabled(&self) -> bool {
        self.listener.is_some()
    }

    pub(in crate::engine) fn links(&self, links: &mut Links) {
        links.stored(self.on_scroll.into_iter().chain(self.on_zoom));
    }
}

impl Engine {
    /// With no container given, it makes a layer the size of the stage.
    pub fn create_scroll_view(
        &mut self,
        size: Size,
        container: Option<NodeId>,
    ) -> Result<NodeId, EngineError> {
        let mut plain = Node::new(NodeKind::Plain);
        plain.size = self.win_size();
        let container = container.map_or_else(|| self.create("cc.Layer", plain), Ok)?;
        let view = ScrollView {
            container,
            direction: ScrollDirection::Both,
            bounces: true,
            clips: true,
            min_zoom: 1.0,
            max_zoom: 1.0,
            has_delegate: self.generation == Generation::Quick2,
            on_scroll: None,
            on_zoom: None,
            drag: Drag::default(),
            glide: None,
            listener: None,
            insets: [Point::ZERO; 2],
            travel: None,
            zooming: None,
            motion: Motion::Resting,
        };
        let id =
            self.create("cc.ScrollView", Node::layer(NodeKind::ScrollView(Box::new(view)), size))?;
        self.attach(id, container, 0)?;
        if let Some(container) = self.get_mut(container) {
            container.position = Point::ZERO;
        }
        self.enable_scrolling(id, true).map(|()| id)
    }

    pub fn scroll_view(&mut self, id: NodeId) -> Option<&mut ScrollView> {
        match &mut self.get_mut(id)?.kind {
            NodeKind::ScrollView(view) => Some(view),
            _ => None,
        }
    }

    pub fn scroll_container(&mut self, id: NodeId) -> Option<&mut Node> {
        let container = self.scroll_view(id)?.container;
        self.get_mut(container)
    }

    pub fn enable_scrolling(&mut self, id: NodeId, enabled: bool) -> Result<(), EngineError> {
        let new = enabled.then(|| self.listen_as_widget(id, false)).transpose()?;
        let old = self.scroll_view(id).and_then(|view| {
            view.drag = Drag::default();
            std::mem::replace(&mut view.listener, new)
        });
        self.remove_listeners(Vec::from_iter(old));
        Ok(())
    }

    /// Removes all children, and makes `container` the only one.
    pub fn set_container(
        &mut self,
        id: NodeId,
        container: NodeId,
    ) -> Result<Operation, EngineError> {
        let elsewhere = self.parent(container).is_some_and(|parent| parent != id);
        EngineError::assert(!elsewhere, "child already added. It can't be added again")?;
        Ok(self.remove_all_children(id, true).then((id, container), |engine, (id, container)| {
            engine.install_container(id, container).unwrap_or_default()
        }))
    }

    fn install_container(&mut self, id: NodeId, container: NodeId) -> Option<Operation> {
        self.scroll_view(id)?.container = container;
        let node = self.get_mut(container)?;
        (node.ignores_anchor, node.anchor) = (false, Point::ZERO);
        let z = node.z();
        self.add_child(id, container, z).ok()
    }

    /// The offset at which the content's top-right corner meets the view's.
    pub fn min_offset(&mut self, id: NodeId) -> Option<Point> {
        let view = self.get(id)?.size.to_point();
        let container = self.scroll_container(id)?;
        Some(view - container.size.to_point() * container.scale)
    }

    /// Brings the limits of a bouncing glide up to date with the content's size.
    pub fn update_insets(&mut self, id: NodeId) -> Option<()> {
        let (least, overshoot) = (self.min_offset(id)?, self.get(id)?.size.to_point() * OVERSHOOT);
        self.scroll_view(id)?.insets = [least - overshoot, overshoot];
        Some(())
    }

    /// Moves the content at once. Only a view that does not bounce keeps it in range.
    pub fn set_offset(&mut self, id: NodeId, mut offset: Point) -> Option<Operation> {
        if !self.scroll_view(id)?.bounces {
            offset = offset.min(Point::ZERO).max(self.min_offset(id)?);
        }
        self.scroll_container(id)?.position = offset;
        self.tell_delegate(id, |view| view.on_scroll)
    }

    pub fn animate_offset(
        &mut self,
        id: NodeId,
        offset: Point,
        duration: f32,
    ) -> Result<(), EngineError> {
        let action =
            self.tween(duration, Tween::Travel(Travel::new(Aim::To, Route::Straight, offset)))?;
        let Some(view) = self.scroll_view(id) else {
            return Ok(());
        };
        view.travel = Some(action);
        let container = view.container;
        self.start_animating(id);
        self.run_action(container, action)
    }

    /// Scales the content about the pinching fingers, or else about the middle of the view.
    pub fn set_zoom(&mut self, id: NodeId, zoom: f32) -> Option<Operation> {
        let middle = self.to_world_space(id, self.get(id)?.size.to_point() / 2.0);
        let view = self.scroll_view(id)?;
        let (container, pivot) = (view.container, view.drag.pinch_centre().unwrap_or(middle));
        let allowed = zoom.min(view.max_zoom).max(view.min_zoom);
        let held = self.to_node_space(container, pivot);
        self.get_mut(container).filter(|node| node.scale.x != zoom)?.scale = Point::splat(allowed);
        let offset = self.get(container)?.position + pivot - self.to_world_space(container, held);
        let told = self.tell_delegate(id, |view| view.on_zoom).unwrap_or_default();
        Some(told.then((id, offset), |engine, (id, offset)| {
            engine.set_offset(id, offset).unwrap_or_default()
        }))
    }

    pub fn animate_zoom(&mut self, id: NodeId, to: f32, duration: f32) -> Option<Operation> {
        if duration <= 0.0 {
            return self.set_zoom(id, to);
        }
        let from = self.scroll_container(id)?.scale.x;
        self.scroll_view(id)?.zooming = Some(Zooming { from, to, elapsed: 0.0, duration });
        self.start_animating(id);
        None
    }

    fn tell_delegate(
        &mut self,
        id: NodeId,
        handler: fn(&ScrollView) -> Option<Handler>,
    ) -> Option<Operation> {
        let arg = if self.generation == Generation::Quick2 { id.into() } else { Arg::from("") };
        let view = self.scroll_view(id).filter(|view| view.has_delegate)?;
        Some(Operation::call(handler(view)?, [arg]))
    }

    /// Gives the view a turn in every tick after the next, until it comes to rest.
    pub(super) fn start_animating(&mut self, id: NodeId) {
        if let Some(view) = self.scroll_view(id).filter(|view| view.motion == Motion::Resting) {
            view.motion = Motion::Starting;
            self.scheduler.animating.push(id);
        }
    }

    pub(in crate::engine) fn animate_scroll_views(&mut self, dt: f32) -> Operation {
        let turns = self.scheduler.animating.drain(..).map(|id| (id, dt)).collect();
        Operation::each(turns, |engine, (id, dt)| {
            let callbacks = engine.animate_scroll_view(id, dt);
            engine.scheduler.animating.extend(callbacks.is_some().then_some(id));
            callbacks.unwrap_or_default()
        })
    }

    /// One frame of whatever the view is doing by itself, or `None` when it has come to rest.
    fn animate_scroll_view(&mut self, id: NodeId, dt: f32) -> Option<Operation> {
        let is_running = self.is_running(id);
        let view = self.scroll_view(id)?;
        if std::mem::replace(&mut view.motion, Motion::Going) == Motion::Starting || !is_running {
            return Some(Operation::done());
        }
        if view.is_dragging() {
            (view.glide, view.travel) = (None, None);
        }
        if view.glide.is_none() && view.travel.is_none() && view.zooming.is_none() {
            view.motion = Motion::Resting;
            return None;
        }
        let steps = [self.follow_travel(id), self.step_zoom(id, dt), self.step_glide(id)];
        Some(steps.into_iter().flatten().fold(Operation::done(), Operation::and))
    }

    fn follow_travel(&mut self, id: NodeId) -> Option<Operation> {
        let action = self.scroll_view(id)?.travel?;
        if self.get(action).is_none_or(|action| action.target.is_none()) {
            self.scroll_view(id)?.travel = None;
        }
        self.tell_delegate(id, |view| view.on_scroll)
    }

    fn step_zoom(&mut self, id: NodeId, dt: f32) -> Option<Operation> {
        let view = self.scroll_view(id)?;
        let mut zooming = view.zooming.take()?;
        zooming.elapsed += dt;
        let share = (zooming.elapsed / zooming.duration).min(1.0);
        view.zooming = (share < 1.0).then_some(zooming);
        self.set_zoom(id, zooming.from + (zooming.to - zooming.from) * share)
    }

    fn step_glide(&mut self, id: NodeId) -> Option<Operation> {
        let step = self.scroll_view(id)?.glide?;
        let offset = self.scroll_container(id)?.position + step;
        let range = [self.min_offset(id)?, Point::ZERO];
        // Before 3.5, an axis that does not scroll could end a glide too.
        let heeds_direction = self.generation == Generation::Cocos3;
        let view = self.scroll_view(id)?;
        let [least, most] = if view.bounces { view.insets } else { range };
        let axes = if heeds_direction { view.direction.axes() } else { glam::BVec2::TRUE };
        let at_limit = ((offset.cmple(least) | offset.cmpge(most)) & axes).any();
        let next = step * FRICTION;
        view.glide = (next.abs().max_element() > 1.0 && !at_limit).then_some(next);
        let ends = view.glide.is_none();
        let moved = self.set_offset(id, offset).unwrap_or_default();
        Some(if ends {
            moved.then(id, |engine, id| engine.spring_back(id).unwrap_or_default())
        } else {
            moved
        })
    }

    fn spring_back(&mut self, id: NodeId) -> Option<Operation> {
        let (least, offset) = (self.min_offset(id)?, self.scroll_container(id)?.position);
        let direction =
            self.scroll_view(id).filter(|view| view.direction != ScrollDirection::None)?.direction;
        // Content smaller than the view settles at the top left.
        let inside = Point::new(offset.x.max(least.x).min(0.0), offset.y.min(0.0).max(least.y));
        let goal = Point::select(direction.axes(), inside, offset);
        if goal != offset {
            self.animate_offset(id, goal, SCROLL_DURATION).ok()?;
        }
        None
    }
}

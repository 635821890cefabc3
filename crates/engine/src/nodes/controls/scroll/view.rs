//! The native `cc.ScrollView`: a window onto one child, its container.
//!
//! The content's offset is simply the container's position. It runs from the view's size less the
//! content's, up to zero, where the content's bottom-left corner shows. In 3.17, a container's
//! anchor shifts that range.

use super::TableView;
use super::touch::Drag;
use crate::display::outline;
use crate::nodes::plain::Plain;
use crate::systems::actions::{ActionId, Aim, Movement, Trajectory, Tween};
use crate::systems::events::{ListenerId, TouchId};
use crate::{
    Arg, Engine, EngineError, Handler, Links, Node, NodeClass, NodeId, Operation, Placed, Point,
    Rect, Size, System, TouchPhase, Walk,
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
    /// What makes it a `cc.TableView`.
    pub(super) table: Option<Box<TableView>>,
    pub(super) drag: Drag,
    /// The distance to cover in the next frame, after a drag has let go.
    pub(super) glide: Option<Point>,
    listener: Option<ListenerId>,
    /// The least and greatest offsets of a bouncing glide. Both are zero until they are updated.
    insets: [Point; 2],
    travel: Option<ActionId>,
    motion: Motion,
}

impl NodeClass for ScrollView {
    fn links(&self, links: &mut Links) {
        links.stored(self.on_scroll.into_iter().chain(self.on_zoom));
        if let Some(table) = &self.table {
            table.links(links);
        }
    }

    fn visit<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        if self.clips {
            let window = outline::scissor(Rect::of_size(placed.node.size), placed.paint.transform);
            walk.clipped(window, |walk| walk.family(placed));
        } else {
            walk.family(placed);
        }
    }

    fn is_container(&self) -> bool {
        true
    }

    fn parent_for(engine: &Engine, id: NodeId, child: NodeId) -> Result<NodeId, EngineError> {
        let container = engine.state::<Self>(id).map(|view| view.container);
        Ok(container.filter(|&container| container != child).unwrap_or(id))
    }

    fn touch(
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        touch: TouchId,
    ) -> Option<Operation> {
        match engine.state::<Self>(id)?.table {
            Some(_) => TableView::touch(engine, id, phase, touch),
            None => Self::follow_finger(engine, id, phase, touch),
        }
    }
}

/// The original moves a view from a timer, which its first tick only arms.
#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Resting,
    Starting,
    Going,
}

impl ScrollView {
    pub fn is_touch_enabled(&self) -> bool {
        self.listener.is_some()
    }

    /// With no container given, it makes a layer the size of the stage.
    pub fn create(
        engine: &mut Engine,
        size: Size,
        container: Option<NodeId>,
    ) -> Result<NodeId, EngineError> {
        Self::create_as(engine, "cc.ScrollView", size, container)
    }

    pub(super) fn create_as(
        engine: &mut Engine,
        class: &'static str,
        size: Size,
        container: Option<NodeId>,
    ) -> Result<NodeId, EngineError> {
        let mut plain = Node::new(Plain);
        plain.size = engine.win_size();
        let container = container.map_or_else(|| engine.create("cc.Layer", plain), Ok)?;
        let view = Self {
            container,
            direction: ScrollDirection::Both,
            bounces: true,
            clips: true,
            min_zoom: 1.0,
            max_zoom: 1.0,
            has_delegate: !engine.quirks.scroll_view_needs_delegate,
            on_scroll: None,
            on_zoom: None,
            table: None,
            drag: Drag::default(),
            glide: None,
            listener: None,
            insets: [Point::ZERO; 2],
            travel: None,
            motion: Motion::Resting,
        };
        let id = engine.create(class, Node::layer(view, size))?;
        engine.attach(id, container, 0)?;
        if let Some(container) = engine.get_mut(container) {
            container.position = Point::ZERO;
        }
        Self::set_touch_enabled(engine, id, true).map(|()| id)
    }

    pub fn container_mut(engine: &mut Engine, id: NodeId) -> Option<&mut Node> {
        let container = engine.state_mut::<Self>(id)?.container;
        engine.get_mut(container)
    }

    pub fn set_touch_enabled(
        engine: &mut Engine,
        id: NodeId,
        enabled: bool,
    ) -> Result<(), EngineError> {
        let swallows = engine.quirks.scroll_view_swallows_touches;
        let new = enabled.then(|| engine.listen_for_class(id, swallows)).transpose()?;
        let old = engine.state_mut::<Self>(id).and_then(|view| {
            view.drag = Drag::default();
            std::mem::replace(&mut view.listener, new)
        });
        engine.remove_listeners(Vec::from_iter(old));
        Ok(())
    }

    /// Says whether the view keeps its touches from those behind it, until touching is next
    /// enabled.
    pub fn set_swallows(engine: &mut Engine, id: NodeId, swallows: bool) -> Option<()> {
        let listener = engine.state::<Self>(id)?.listener?;
        engine.get_mut(listener).map(|listener| listener.swallows = swallows)
    }

    /// Removes all children, and makes `container` the only one.
    pub fn set_container(
        engine: &mut Engine,
        id: NodeId,
        container: NodeId,
    ) -> Result<Operation, EngineError> {
        let elsewhere = engine.parent(container).is_some_and(|parent| parent != id);
        EngineError::assert(!elsewhere, "child already added. It can't be added again")?;
        Ok(engine.remove_all_children(id, true).then((id, container), |engine, (id, container)| {
            Self::install_container(engine, id, container).unwrap_or_default()
        }))
    }

    fn install_container(engine: &mut Engine, id: NodeId, container: NodeId) -> Option<Operation> {
        engine.state_mut::<Self>(id)?.container = container;
        let node = engine.get_mut(container)?;
        (node.ignores_anchor, node.anchor) = (false, Point::ZERO);
        let z = node.z();
        engine.add_child(id, container, z).ok()
    }

    /// The offsets at which the content meets the view at the top right, and at the bottom left.
    pub fn offset_range(engine: &Engine, id: NodeId) -> Option<[Point; 2]> {
        let container = engine.get(engine.state::<Self>(id)?.container)?;
        let content = container.size.to_point() * container.scale;
        let is_anchored = engine.quirks.scroll_range_heeds_anchor && !container.ignores_anchor;
        let most = if is_anchored { container.anchor * content } else { Point::ZERO };
        Some([engine.get(id)?.size.to_point() - content + most, most])
    }

    /// Brings the limits of a bouncing glide up to date with the content's size.
    pub fn update_insets(engine: &mut Engine, id: NodeId) -> Option<()> {
        let [least, most] = Self::offset_range(engine, id)?;
        let overshoot = engine.get(id)?.size.to_point() * OVERSHOOT;
        engine.state_mut::<Self>(id)?.insets = [least - overshoot, most + overshoot];
        Some(())
    }

    /// Moves the content at once. Only a view that does not bounce keeps it in range.
    pub fn set_offset(engine: &mut Engine, id: NodeId, mut offset: Point) -> Option<Operation> {
        if !engine.state_mut::<Self>(id)?.bounces {
            let [least, most] = Self::offset_range(engine, id)?;
            offset = offset.min(most).max(least);
        }
        Self::container_mut(engine, id)?.position = offset;
        Self::report_scrolling(engine, id)
    }

    pub fn animate_offset(
        engine: &mut Engine,
        id: NodeId,
        offset: Point,
        duration: f32,
    ) -> Result<(), EngineError> {
        let action = engine.tween(
            duration,
            Tween::Movement(Movement::new(Aim::To, Trajectory::Straight, offset)),
        )?;
        let Some(view) = engine.state_mut::<Self>(id) else {
            return Ok(());
        };
        view.travel = Some(action);
        let container = view.container;
        Self::start_animating(engine, id);
        engine.run_action(container, action)
    }

    /// Leaves the content where an animated scroll has brought it so far.
    pub fn stop_travel(engine: &mut Engine, id: NodeId) -> Option<Operation> {
        let action = engine.state_mut::<Self>(id)?.travel.take()?;
        engine.stop_action(action);
        Self::report_scrolling(engine, id)
    }

    /// Scales the content about the pinching fingers, or else about the middle of the view.
    pub fn set_zoom(engine: &mut Engine, id: NodeId, zoom: f32) -> Option<Operation> {
        let middle = engine.to_world_space(id, engine.get(id)?.size.to_point() / 2.0);
        let view = engine.state_mut::<Self>(id)?;
        let (container, pivot) = (view.container, view.drag.pinch_centre().unwrap_or(middle));
        let allowed = zoom.min(view.max_zoom).max(view.min_zoom);
        let held = engine.to_node_space(container, pivot);
        engine.get_mut(container).filter(|node| node.scale.x != zoom)?.scale =
            Point::splat(allowed);
        let offset =
            engine.get(container)?.position + pivot - engine.to_world_space(container, held);
        let told = Self::tell_delegate(engine, id, |view| view.on_zoom).unwrap_or_default();
        Some(told.then((id, offset), |engine, (id, offset)| {
            Self::set_offset(engine, id, offset).unwrap_or_default()
        }))
    }

    pub fn animate_zoom(
        engine: &mut Engine,
        id: NodeId,
        to: f32,
        duration: f32,
    ) -> Option<Operation> {
        if duration <= 0.0 {
            return Self::set_zoom(engine, id, to);
        }
        let from = Some(Self::container_mut(engine, id)?.scale.x).filter(|&from| from != to)?;
        let action = engine.tween(duration, Tween::Delegated { set: Self::set_zoom, from, to });
        engine.run_action(id, action.ok()?).ok()?;
        None
    }

    fn report_scrolling(engine: &mut Engine, id: NodeId) -> Option<Operation> {
        match engine.state::<Self>(id)?.table {
            Some(_) => Some(TableView::refill(id)),
            None => Self::tell_delegate(engine, id, |view| view.on_scroll),
        }
    }

    fn tell_delegate(
        engine: &mut Engine,
        id: NodeId,
        handler: fn(&Self) -> Option<Handler>,
    ) -> Option<Operation> {
        let arg = if engine.quirks.scroll_handler_gets_view { id.into() } else { Arg::from("") };
        let view = engine.state_mut::<Self>(id).filter(|view| view.has_delegate)?;
        Some(Operation::call(handler(view)?, [arg]))
    }

    /// Gives the view a turn in every tick after the next, until it comes to rest.
    pub(super) fn start_animating(engine: &mut Engine, id: NodeId) {
        if let Some(view) =
            engine.state_mut::<Self>(id).filter(|view| view.motion == Motion::Resting)
        {
            view.motion = Motion::Starting;
            engine.moving_scroll_views.0.push(id);
        }
    }

    /// One frame of whatever the view is doing by itself, or `None` when it has come to rest.
    fn animate(engine: &mut Engine, id: NodeId) -> Option<Operation> {
        let is_running = engine.is_running(id);
        let view = engine.state_mut::<Self>(id)?;
        if std::mem::replace(&mut view.motion, Motion::Going) == Motion::Starting || !is_running {
            return Some(Operation::done());
        }
        if view.is_dragging() {
            (view.glide, view.travel) = (None, None);
        }
        if view.glide.is_none() && view.travel.is_none() {
            view.motion = Motion::Resting;
            return None;
        }
        let steps = [Self::follow_travel(engine, id), Self::step_glide(engine, id)];
        Some(steps.into_iter().flatten().fold(Operation::done(), Operation::and))
    }

    fn follow_travel(engine: &mut Engine, id: NodeId) -> Option<Operation> {
        let action = engine.state_mut::<Self>(id)?.travel?;
        if engine.get(action).is_none_or(|action| action.target.is_none()) {
            engine.state_mut::<Self>(id)?.travel = None;
        }
        Self::report_scrolling(engine, id)
    }

    fn step_glide(engine: &mut Engine, id: NodeId) -> Option<Operation> {
        let step = engine.state_mut::<Self>(id)?.glide?;
        let offset = Self::container_mut(engine, id)?.position + step;
        let range = Self::offset_range(engine, id)?;
        let heeds_direction = engine.quirks.glide_heeds_direction;
        let view = engine.state_mut::<Self>(id)?;
        let [least, most] = if view.bounces { view.insets } else { range };
        let axes = if heeds_direction { view.direction.axes() } else { glam::BVec2::TRUE };
        let at_limit = ((offset.cmple(least) | offset.cmpge(most)) & axes).any();
        let next = step * FRICTION;
        view.glide = (next.abs().max_element() > 1.0 && !at_limit).then_some(next);
        let ends = view.glide.is_none();
        let moved = Self::set_offset(engine, id, offset).unwrap_or_default();
        Some(if ends {
            moved.then(id, |engine, id| Self::spring_back(engine, id).unwrap_or_default())
        } else {
            moved
        })
    }

    fn spring_back(engine: &mut Engine, id: NodeId) -> Option<Operation> {
        let [least, most] = Self::offset_range(engine, id)?;
        let offset = Self::container_mut(engine, id)?.position;
        let direction = engine
            .state_mut::<Self>(id)
            .filter(|view| view.direction != ScrollDirection::None)?
            .direction;
        // Content smaller than the view settles at the top left.
        let inside =
            Point::new(offset.x.max(least.x).min(most.x), offset.y.min(most.y).max(least.y));
        let goal = Point::select(direction.axes(), inside, offset);
        if goal != offset {
            Self::animate_offset(engine, id, goal, SCROLL_DURATION).ok()?;
        }
        None
    }
}

/// The scroll views that are moving by themselves.
#[derive(Clone, Default)]
pub struct MovingScrollViews(Vec<NodeId>);

impl System for MovingScrollViews {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        self.0.len() * size_of::<NodeId>()
    }

    fn step(engine: &mut Engine, _: f32) -> Operation {
        let turns = engine.moving_scroll_views.0.drain(..).collect();
        Operation::each(turns, |engine, id| {
            let callbacks = ScrollView::animate(engine, id);
            engine.moving_scroll_views.0.extend(callbacks.is_some().then_some(id));
            callbacks.unwrap_or_default()
        })
    }
}

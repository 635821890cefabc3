//! What lay under a finger when it landed, for the rules of `touches` to read at the end of the frame.

use bindings::EngineHost;
use engine::nodes::ccui::Widget;
use engine::systems::quick::NodeEvent;
use engine::{Engine, Handler, NodeId};
use lua::{Machine, State, Value};
use runtime::Monitor;

/// The stage as a finger found it. The handlers that it then runs may change anything.
#[derive(Clone, Default)]
pub(super) struct Landing {
    /// The nodes with a touch listener that were hidden.
    pub hidden: Vec<NodeId>,
    /// What waited for touches under the finger, with its touches off.
    pub switched_off: Vec<(NodeId, Handler)>,
    /// The widgets that had their touches on, and no size.
    pub empty: Vec<(NodeId, Handler)>,
}

#[derive(Clone, Default)]
struct LatestLanding(Option<Landing>);

impl State for LatestLanding {
    fn trace(&self, tracer: &mut lua::Tracer) {
        let waiting = self.0.iter().flat_map(|it| it.switched_off.iter().chain(&it.empty));
        tracer.values(waiting.map(|(_, handler)| Value::from_bits(handler.0)));
    }
}

pub fn note_landing(lua: &mut Machine) {
    let point = Monitor::of(lua).touch_trace.as_ref().map(|trace| trace.point);
    let engine = &lua.host::<EngineHost>().engine;
    let landing = point.map(|point| engine.uncharged(|engine| survey(engine, point)));
    *lua.state() = LatestLanding(landing);
}

/// The landing of this frame, if it has had one.
pub(super) fn take_landing(lua: &mut Machine) -> Option<Landing> {
    lua.state::<LatestLanding>().0.take()
}

fn survey(engine: &Engine, point: engine::Point) -> Landing {
    let mut landing = Landing::default();
    let is_hit =
        |id| Widget::hit_test(engine, id, point) && Widget::is_within_clips(engine, id, point);
    for id in engine.running_scene().into_iter().flat_map(|scene| engine.subtree(scene)) {
        let layer = engine.layer_input(id).filter(|it| !it.touch_enabled);
        let widget = engine.state::<Widget>(id);
        let listens = !engine.listeners_of(id).is_empty();
        // Until some node's touches have been set up, quick offers a finger to nobody.
        let forgotten = quick_handler(engine, id).filter(|_| is_untouched_by_quick(engine, id));
        if !listens && forgotten.is_none() && layer.is_none() && widget.is_none() {
            continue;
        }
        if !engine.is_shown(id) {
            landing.hidden.push(id);
            continue;
        }
        landing.switched_off.extend(layer.and_then(|it| it.touch_handler).map(|it| (id, it)));
        let forgotten = forgotten.filter(|_| engine.cascade_bounding_box(id).contains(point));
        landing.switched_off.extend(forgotten.map(|it| (id, it)));
        let Some(widget) = widget else { continue };
        let handler = widget.on_click.or(widget.on_touch).map(|handler| (id, handler));
        if !widget.is_touch_enabled() {
            landing.switched_off.extend(handler.filter(|_| is_hit(id)));
        } else if engine.get(id).is_some_and(|it| it.size.is_empty()) {
            landing.empty.extend(handler);
        }
        if let Some(handler) =
            widget.on_event.filter(|_| engine.objects.class(id) == Some("ccui.ListView"))
        {
            let rows: Vec<_> = engine.subtree(id).filter(|&it| it != id && is_hit(it)).collect();
            let is_off =
                |&it: &NodeId| engine.state::<Widget>(it).is_some_and(|it| !it.is_touch_enabled());
            let row = rows.first().filter(|_| rows.iter().all(is_off));
            landing.switched_off.extend(row.map(|&row| (row, handler)));
        }
    }
    landing
}

/// Whether none of the touch setters has been called on a node. A layer of 3.3 has its own.
pub(super) fn is_untouched_by_quick(engine: &Engine, id: NodeId) -> bool {
    engine.touch_settings(id).is_none()
        && !engine.layer_input(id).is_some_and(|it| it.touch_enabled)
}

pub(super) fn quick_handler(engine: &Engine, node: NodeId) -> Option<Handler> {
    crate::nodes::quick_handler(engine, node, NodeEvent::TOUCH)
}

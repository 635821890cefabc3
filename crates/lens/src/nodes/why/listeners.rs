//! The ways in which a node can hear touches, in any dialect.

use engine::nodes::ccui::Widget;
use engine::nodes::controls::MenuItem;
use engine::systems::events::{Listener, ListenerId, Responder, Topic};
use engine::systems::quick::NodeEvent;
use engine::{Engine, Handler, NodeId};

use crate::nodes::quick_handler;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Route {
    /// quick's `addNodeEventListener` and `setTouchEnabled`.
    Quick,
    Widget,
    /// Through the menu that holds it.
    MenuItem,
    /// A layer's `registerScriptTouchHandler`.
    Layer,
    /// An `EventListener` of a script's, or that of a class such as a menu.
    Listener(ListenerId),
}

/// The routes that the program has begun to set up for a node, whether or not they are open.
pub fn routes(engine: &Engine, id: NodeId) -> Vec<Route> {
    let widget = engine.state::<Widget>(id);
    // The project's own copy of quick keeps its listeners in Lua.
    let is_kept_in_lua = engine.gesture.script_dispatcher.is_some();
    let is_quick = engine.touch_settings(id).is_some_and(|it| it.enabled || is_kept_in_lua);
    let own = [
        (Route::Quick, is_quick),
        (Route::Widget, widget.is_some_and(Widget::is_touch_enabled)),
        (Route::MenuItem, engine.state::<MenuItem>(id).is_some()),
        (Route::Layer, engine.layer_input(id).is_some_and(|it| it.touch_enabled)),
    ];
    let own = own.into_iter().filter(|&(it, is_on)| is_on || it.handler(engine, id).is_some());
    let is_other = |listener: &Listener| {
        matches!(listener.topic(), Topic::TouchOneByOne | Topic::TouchAllAtOnce)
            && match listener.responder {
                Responder::Script(_) => true,
                Responder::Class(_) => widget.is_none(),
                Responder::Quick | Responder::Layer(_) => false,
            }
    };
    let listeners = engine.listeners_of(id).into_iter();
    let listeners = listeners.filter(|&it| engine.get(it).is_some_and(is_other));
    own.map(|(route, _)| route).chain(listeners.map(Route::Listener)).collect()
}

impl Route {
    /// The function that is first to hear of a touch.
    pub fn handler(self, engine: &Engine, id: NodeId) -> Option<Handler> {
        match self {
            Route::Quick => quick_handler(engine, id, NodeEvent::TOUCH),
            Route::Widget => {
                let widget = engine.state::<Widget>(id)?;
                widget.on_touch.or(widget.on_click).or(widget.on_event)
            }
            Route::MenuItem => (engine.state::<MenuItem>(id)?.handler)
                .or_else(|| quick_handler(engine, id, NodeEvent::MENU_ITEM_CLICKED)),
            Route::Layer => engine.layer_input(id)?.touch_handler,
            Route::Listener(listener) => match engine.get(listener)?.responder {
                Responder::Script(handlers) => handlers.into_iter().flatten().next(),
                _ => None,
            },
        }
    }

    /// Whether it hears only the touches that land on the node, while that is shown. Any other
    /// hears them all, and leaves it to its handler to choose.
    pub fn is_aimed(self, engine: &Engine) -> bool {
        match self {
            Route::Layer => false,
            Route::Listener(listener) => {
                engine.get(listener).is_some_and(|it| matches!(it.responder, Responder::Class(_)))
            }
            Route::Quick | Route::Widget | Route::MenuItem => true,
        }
    }

    /// The node that is offered the touch.
    pub fn receiver(self, engine: &Engine, id: NodeId) -> NodeId {
        engine.parent(id).filter(|_| self == Route::MenuItem).unwrap_or(id)
    }
}

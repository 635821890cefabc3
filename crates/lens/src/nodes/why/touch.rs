//! Why can't I tap it? These rules read the engine's state. If none of them finds an obstacle, the
//! node gets a `tap`.

use engine::nodes::ccui::Widget;
use engine::nodes::controls::{Menu, MenuItem};
use engine::{Engine, Handler, NodeId, Point, Rect};
use lua::Value;
use project::{Message, message};

use super::Case;
use super::listeners::{Route, routes};
use super::presence::sizing;
use super::reason::{Lead, Reason};
use crate::changes::Watch;
use crate::nodes::scope::dimensions;

/// Where in a node a tap is tried, as shares of its width and height.
const SHARES: [f32; 3] = [0.5, 0.1, 0.9];

impl Case<'_> {
    pub(super) fn why_untouched(self) -> Vec<Reason> {
        if let Some(absence) = self.absence() {
            return vec![absence];
        }
        let engine = self.engine;
        let listening = engine.lineage(self.node).find(|&id| !routes(engine, id).is_empty());
        let mut reasons = Vec::from_iter(self.all_input_off());
        if listening != Some(self.node) {
            reasons.push(self.deafness(listening));
        }
        let Some(listening) = listening.filter(|_| !engine.dispatcher.disabled) else {
            return reasons;
        };

        let (case, mut obstacles) = (self.about(listening), Vec::new());
        for route in routes(engine, listening) {
            let mut closed = case.obstacles(route);
            match self.aim(case, route) {
                Ok(point) if closed.is_empty() => {
                    reasons.extend(case.tap(route, point));
                    return reasons;
                }
                Err(elsewhere) if closed.is_empty() => closed = elsewhere,
                _ => {}
            }
            closed.retain(|new| obstacles.iter().all(|old: &Reason| old.text != new.text));
            obstacles.extend(closed);
        }
        reasons.extend(obstacles);
        reasons
    }

    fn all_input_off(self) -> Option<Reason> {
        let engine = self.engine;
        let scene = engine.running_scene().filter(|_| engine.dispatcher.disabled)?;
        if engine.get(scene)?.class().transition_scenes().is_some() {
            let text = message!(
                "A transition between scenes is under way, and nothing hears touches during one.",
                "场景正在切换，切换期间谁也收不到触摸。"
            );
            return Some(Reason::obstacle(scene, text).with(Lead::Making(scene)));
        }
        let text = message!(
            "The event dispatcher is turned off, so nothing hears touches.",
            "事件分发器被关闭了，所以谁也收不到触摸。"
        );
        let deed = message!("turned it off", "关闭了它");
        let lead = Lead::change(Watch::new(|engine| engine.dispatcher.disabled), deed);
        Some(Reason::obstacle(None, text).with(lead))
    }

    /// The node has no route. `listening` is the nearest above it that has.
    fn deafness(self, listening: Option<NodeId>) -> Reason {
        let name = self.name(self.node);
        let reason = match listening.map(|it| self.name(it)) {
            Some(above) => Reason::note(
                self.node,
                message!(
                    "`{name}` has no touch listener of its own. The nearest node above it that listens is `{above}`.",
                    "`{name}` 自己没有触摸监听器。它上面最近的在监听的节点是 `{above}`。"
                ),
            ),
            None => Reason::obstacle(
                self.node,
                message!(
                    "`{name}` has no touch listener, and nor has any node above it.",
                    "`{name}` 没有触摸监听器，它上面的节点也都没有。"
                ),
            ),
        };
        let lead = Lead::change_or(
            Watch::about(self.node, |engine, id| routes(engine, id).is_empty()),
            message!("took its listener away", "移除了它的监听器"),
            message!("it has never had one", "它从未有过触摸监听器"),
        );
        reason.with(if listening.is_some() { lead.if_changed() } else { lead })
    }

    /// What keeps every touch from this route, wherever it lands.
    fn obstacles(self, route: Route) -> Vec<Reason> {
        let (engine, id) = (self.engine, self.node);
        let mut reasons = Vec::from_iter(self.switched_off(route));
        if matches!(route, Route::Quick | Route::Layer | Route::MenuItem) {
            reasons.extend(self.without_handler(route));
        }
        let is_widget_on = |it: &Engine, id| it.state::<Widget>(id).is_none_or(|it| it.enabled);
        let is_item_on =
            |it: &Engine, id| it.state::<MenuItem>(id).is_none_or(MenuItem::is_enabled);
        let is_menu_on = |it: &Engine, id| it.state::<Menu>(id).is_none_or(|it| it.enabled);
        let receiver = route.receiver(engine, id);
        match route {
            Route::Quick => reasons.extend(engine.lineage(id).filter_map(|it| self.uncaptured(it))),
            Route::Widget => {
                reasons.extend(engine.lineage(id).filter_map(|it| self.disabled(it, is_widget_on)));
            }
            Route::MenuItem => {
                reasons.extend(self.outside_menu());
                reasons.extend(self.disabled(id, is_item_on));
                reasons.extend(self.disabled(receiver, is_menu_on));
            }
            Route::Listener(_) => reasons.extend(self.disabled(id, is_menu_on)),
            Route::Layer => {}
        }
        reasons.extend(self.paused(route, receiver));
        if route.is_aimed(engine) {
            reasons
                .extend(self.hidden(&message!(", so it is offered no touch", "，所以收不到触摸")));
            reasons.extend(self.flattened());
        }
        reasons
    }

    fn switched_off(self, route: Route) -> Option<Reason> {
        let is_on = move |engine: &Engine, id| match route {
            Route::Quick => engine.touch_settings(id).is_some_and(|it| it.enabled),
            Route::Widget => engine.state::<Widget>(id).is_some_and(Widget::is_touch_enabled),
            Route::Layer => engine.layer_input(id).is_some_and(|it| it.touch_enabled),
            Route::Listener(listener) => engine.get(listener).is_none_or(|it| it.enabled),
            Route::MenuItem => true,
        };
        let name = self.name(self.node);
        let text = match route {
            Route::Listener(_) => message!(
                "The touch listener of `{name}` is disabled.",
                "`{name}` 的触摸监听器被禁用了。"
            ),
            Route::Quick
                if self.engine.layer_input(self.node).is_some_and(|it| it.touch_enabled) =>
            {
                let text = message!(
                    "`{name}` is a `cc.Layer`, whose own `setTouchEnabled` hides quick’s. So its quick listener is never told. Listen on a node from `display.newNode()`.",
                    "`{name}` 是 `cc.Layer`，它自己的 `setTouchEnabled` 遮蔽了 quick 的同名方法，所以它的 quick 监听器收不到触摸。请改在 `display.newNode()` 创建的节点上监听。"
                );
                let reason = Reason::obstacle(self.node, text).with(Lead::Making(self.node));
                return (!is_on(self.engine, self.node)).then_some(reason);
            }
            _ => message!(
                "Touches are not enabled on `{name}`. It needs `setTouchEnabled(true)`.",
                "`{name}` 没有开启触摸，需要调用 `setTouchEnabled(true)`。"
            ),
        };
        let lead = Lead::change_or(
            Watch::about(self.node, is_on),
            message!("turned its touches off", "关闭了它的触摸"),
            message!("its touches have never been on", "它的触摸从未开启过"),
        );
        (!is_on(self.engine, self.node)).then(|| Reason::obstacle(self.node, text).with(lead))
    }

    pub(super) fn without_handler(self, route: Route) -> Option<Reason> {
        let (engine, name) = (self.engine, self.name(self.node));
        let is_kept_in_lua = route == Route::Quick && engine.gesture.script_dispatcher.is_some();
        let text = message!(
            "`{name}` has no listener to tell of a touch.",
            "`{name}` 没有可以接收触摸的监听函数。"
        );
        let lead = Lead::change_or(
            Watch::about(self.node, move |engine, id| route.handler(engine, id).is_some()),
            message!("took its listener away", "移除了它的监听函数"),
            message!("it has never had one", "它从未有过监听函数"),
        );
        (route.handler(engine, self.node).is_none() && !is_kept_in_lua)
            .then(|| Reason::obstacle(self.node, text).with(lead))
    }

    fn disabled(self, id: NodeId, is_on: fn(&Engine, NodeId) -> bool) -> Option<Reason> {
        (!is_on(self.engine, id)).then(|| {
            let culprit = self.culprit(id);
            let text = message!([culprit] "{culprit} is disabled.", "{culprit}被禁用了。");
            let deed = message!("disabled it", "禁用了它");
            Reason::obstacle(id, text).with(Lead::change(Watch::about(id, is_on), deed))
        })
    }

    fn uncaptured(self, id: NodeId) -> Option<Reason> {
        let captures = |engine: &Engine, id| engine.touch_settings(id).is_none_or(|it| it.captures);
        (!captures(self.engine, id)).then(|| {
            let culprit = self.culprit(id);
            let text = message!([culprit]
                "{culprit} has touch capture turned off, which keeps touches from it and all below it.",
                "{culprit}关闭了触摸捕获，它和它的所有后代都收不到触摸。"
            );
            let deed = message!("turned it off", "关闭了它");
            Reason::obstacle(id, text).with(Lead::change(Watch::about(id, captures), deed))
        })
    }

    fn outside_menu(self) -> Option<Reason> {
        let (id, name) = (self.node, self.name(self.node));
        let text = message!(
            "`{name}` is a menu item whose parent is no menu, and only a menu passes it touches.",
            "`{name}` 是菜单项，但它的父节点不是菜单，而只有菜单才会把触摸交给它。"
        );
        let deed = message!("added it to that parent", "把它加到了这个父节点上");
        let lead = Lead::change(Watch::about(id, |engine, id| engine.parent(id)), deed);
        let parent = self.engine.parent(id)?;
        self.engine.state::<Menu>(parent).is_none().then(|| Reason::obstacle(id, text).with(lead))
    }

    /// A pause silences the listeners that go by their node's place in the scene.
    fn paused(self, route: Route, receiver: NodeId) -> Option<Reason> {
        let (engine, culprit) = (self.engine, self.culprit(receiver));
        let is_exempt = route == Route::Quick
            || route == Route::Layer && engine.layer_input(receiver)?.priority != 0;
        let text = message!([culprit]
            "{culprit} is paused, and so are its listeners.",
            "{culprit}被暂停了，它的监听器也一样。"
        );
        let watch = Watch::of(receiver, |node| node.listeners_paused);
        let lead = Lead::change(watch, message!("paused it", "暂停了它"));
        (engine.get(receiver)?.listeners_paused && !is_exempt)
            .then(|| Reason::obstacle(receiver, text).with(lead))
    }

    /// Where to tap this node so that `listening` hears of it, or why there is no such point. The
    /// user's own last touch comes first.
    fn aim(self, listening: Case, route: Route) -> Result<Point, Vec<Reason>> {
        let (engine, stage) = (self.engine, self.engine.view.visible_rect());
        let id = if route.is_aimed(engine) && self.area(route).size.is_empty() {
            listening.node
        } else {
            self.node
        };
        let area = self.about(id).area(route);
        let is_anywhere = !route.is_aimed(engine)
            || route == Route::Quick && engine.touch_settings(id).is_some_and(|it| it.unbounded);
        if area.size.is_empty() && is_anywhere {
            return Ok(engine.to_world_space(id, Point::ZERO).max(stage.origin).min(stage.max()));
        }
        if area.size.is_empty() {
            return Err(vec![listening.without_area(route)]);
        }
        let reachable = area.intersection(stage);
        if reachable.size.is_empty() {
            return Err(self.about(id).off_stage());
        }

        let last = self.scope.monitor.touch_trace.as_ref().map(|trace| trace.point);
        let shares = SHARES.into_iter().flat_map(|x| SHARES.map(|y| Point::new(x, y)));
        let spread = shares.map(|share| reachable.origin + share * reachable.size.to_point());
        let mut points = last.into_iter().filter(|&it| reachable.contains(it)).chain(spread);
        let is_within = |id: NodeId, point: Point| {
            route != Route::Widget || Widget::is_within_clips(engine, id, point)
        };
        points.find(|&point| is_within(listening.node, point)).ok_or_else(|| {
            let middle = reachable.origin.midpoint(reachable.max());
            let clip = engine.lineage(listening.node).find(|&it| is_within(it, middle));
            clip.map(|clip| listening.clipped_by(clip)).unwrap_or_default()
        })
    }

    /// The box, in the scene, that a person would aim at.
    fn area(self, route: Route) -> Rect {
        let is_menu = self.engine.state::<Menu>(self.node).is_some();
        if let Some(item) = self.engine.find_child(self.node, |it| is_menu && it.visible) {
            return self.about(item).area(Route::MenuItem);
        }
        let size = self.engine.get(self.node).map(|node| node.size).unwrap_or_default();
        let own = Rect::of_size(size).transformed(self.engine.world_transform(self.node));
        let has_own_area = matches!(route, Route::Widget | Route::MenuItem);
        match (has_own_area, route == Route::Quick || size.is_empty()) {
            (false, true) => self.engine.cascade_bounding_box(self.node),
            _ if size.is_empty() => Rect::ZERO,
            _ => own,
        }
    }

    fn without_area(self, route: Route) -> Reason {
        let name = self.name(self.node);
        let size = dimensions(self.engine.get(self.node).map(|it| it.size).unwrap_or_default());
        let text = match route {
            Route::Quick => message!(
                "`{name}` has no touch area. It measures {size}, and no visible child of it has a size.",
                "`{name}` 没有触摸区域。它的尺寸是 {size}，可见的子节点也都没有尺寸。"
            ),
            _ => message!(
                "`{name}` measures {size}, so no touch can land on it.",
                "`{name}` 的尺寸是 {size}，任何触摸都落不到它上面。"
            ),
        };
        Reason::obstacle(self.node, text).with(sizing(self.node))
    }

    /// A lead to a handler, if that is the user's.
    pub(super) fn handler_lead(self, handler: Option<Handler>, text: Message) -> Option<Lead> {
        let place = self.scope.place_of(Value::from_bits(handler?.0))?;
        (!place.framework).then_some(Lead::Code(text, place))
    }
}

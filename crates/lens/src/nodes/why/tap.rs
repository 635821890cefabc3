//! Tapping a node in a trial, and telling what became of the touch.

use engine::nodes::controls::MenuItem;
use engine::systems::events::{ListenerId, Offer, Responder, Topic, Verdict};
use engine::systems::quick::NodeEvent;
use engine::{Engine, Input, NodeId, Point, TouchPhase};
use project::{Message, message};

use super::Case;
use super::listeners::{Route, routes};
use super::presence::sizing;
use super::reason::{Lead, Reason};
use super::trial::Trial;
use crate::changes::Watch;
use crate::model::clip;
use crate::nodes::quick_handler;
use crate::nodes::scope::pair;
use crate::nodes::touches::is_swallowed;
use crate::places::Place;
use crate::prose::masked;

/// No real finger has this id.
const FINGER: i32 = i32::MIN;

impl Case<'_> {
    pub(super) fn tap(self, route: Route, point: Point) -> Vec<Reason> {
        self.try_tap(route, point).unwrap_or_else(|| {
            let name = self.name(self.node);
            let text = message!(
                "Nothing about `{name}` keeps touches away, but no tap can be tried: the program is too busy, or it ends.",
                "`{name}` 本身没有挡住触摸，但没法试着点一下：程序太忙，或者已经结束。"
            );
            vec![Reason::note(self.node, text)]
        })
    }

    fn try_tap(self, route: Route, point: Point) -> Option<Vec<Reason>> {
        let touch = |phase| [Input::Touch { phase, id: FINGER, x: point.x, y: point.y }];
        let untouched = Trial::new(self.world)?;
        let mut trial = untouched.clone();
        trial.play_frame(&touch(TouchPhase::Down))?;
        let trace = trial.world.monitor().touch_trace.as_ref();
        let offers = trace.filter(|it| it.frame == trial.world.frame())?.offers.clone();
        let offers = with_layers(self.engine, offers);

        let (name, at) = (self.name(self.node), pair(point));
        let tap = message!("A tap at ({at})", "在 ({at}) 的点击");
        let receiver = Some(route.receiver(self.engine, self.node));
        let own = offers.iter().filter(|it| it.node == receiver).map(|it| it.verdict);
        let verdict = own.max_by_key(|&it| (is_taken(it), it != Verdict::TouchOff));
        let handler = route.handler(self.engine, self.node);
        let handler = |text| self.handler_lead(handler, text);
        let reason = match verdict {
            Some(verdict) if is_taken(verdict) => {
                if let Some(rival) = self.rival_item(route, trial.engine(), &tap) {
                    return Some(vec![rival]);
                }
                let text = message!([tap] "{tap} reaches `{name}`.", "{tap}能到达 `{name}`。");
                let lead = handler(message!("This function hears it.", "由这个函数接收。"));
                let mut reasons = vec![Reason::note(self.node, text).with(lead)];
                reasons.extend(self.silent_button(route));
                trial.play_frame(&touch(TouchPhase::Up));
                reasons.extend(failure(&trial, untouched));
                return Some(reasons);
            }
            Some(Verdict::Unclaimed) if route.is_aimed(self.engine) => {
                let text = message!([tap]
                    "{tap} is offered to `{name}`, which finds nothing there to take it.",
                    "{tap}交给了 `{name}`，但它在那里没有能接收触摸的部分。"
                );
                Reason::obstacle(self.node, text)
            }
            Some(Verdict::Unclaimed | Verdict::Targeted { .. }) => {
                let text = message!([tap]
                    "{tap} reaches `{name}`, but its handler does not return true when the touch begins. So it hears neither `moved` nor `ended`.",
                    "{tap}能到达 `{name}`，但触摸开始时它的处理函数没有返回 true，所以收不到 `moved` 和 `ended`。"
                );
                let lead = handler(message!("This is the handler.", "就是这个处理函数。"));
                let mut reasons = vec![Reason::obstacle(self.node, text).with(lead)];
                trial.play_frame(&[]);
                reasons.extend(failure(&trial, untouched).or_else(|| self.nothing_to_hit(route)));
                return Some(reasons);
            }
            Some(Verdict::Vetoed(objector)) => self.vetoed_by(objector, &tap),
            _ => match offers.iter().find(|it| is_swallowed(it.verdict)) {
                Some(offer) => self.swallowed_by(offer, &tap),
                None => Reason::obstacle(
                    self.node,
                    message!([tap]
                        "{tap} is not offered to `{name}`. A listener before it may stop the event, or change the scene.",
                        "{tap}没有交给 `{name}`。可能是排在前面的监听器停止了事件，或改变了场景。"
                    ),
                ),
            },
        };
        Some(vec![reason])
    }

    /// Another item of the same menu, which has been selected in this one's place.
    fn rival_item(self, route: Route, after: &Engine, tap: &Message) -> Option<Reason> {
        let menu = after.parent(self.node).filter(|_| route == Route::MenuItem)?;
        let is_selected = |it: &engine::Node| it.state().is_some_and(MenuItem::is_selected);
        let rival = after.find_child(menu, is_selected).filter(|&it| it != self.node)?;
        let (name, own) = (self.name(rival), self.name(self.node));
        let text = message!([tap]
            "{tap} goes to `{name}`, which overlaps `{own}` in the same menu.",
            "{tap}交给了 `{name}`，它和 `{own}` 在同一个菜单里，而且位置重叠。"
        );
        Some(Reason::obstacle(rival, text).with(super::presence::placing(rival)))
    }

    /// Other widgets have a use for touches with no listener, as a list does for scrolling.
    fn silent_button(self, route: Route) -> Option<Reason> {
        let is_button = self.engine.objects.class(self.node) == Some("ccui.Button");
        self.without_handler(route).filter(|_| is_button && route == Route::Widget)
    }

    fn nothing_to_hit(self, route: Route) -> Option<Reason> {
        let name = self.name(self.node);
        let text = message!(
            "`{name}` has no size, so a test of whether the touch is inside it always fails.",
            "`{name}` 没有尺寸，所以判断触摸是否落在它里面，结果总是否。"
        );
        (route != Route::Quick && self.engine.get(self.node)?.size.is_empty())
            .then(|| Reason::note(self.node, text).with(sizing(self.node)))
    }

    fn vetoed_by(self, objector: NodeId, tap: &Message) -> Reason {
        let name = self.name(objector);
        let text = message!([tap]
            "{tap} is turned away by `{name}`, whose capture listener does not return true.",
            "{tap}被 `{name}` 拦下了，它的捕获监听器没有返回 true。"
        );
        let handler = quick_handler(self.engine, objector, NodeEvent::TOUCH_CAPTURE);
        let lead =
            self.handler_lead(handler, message!("This is the listener.", "就是这个监听器。"));
        Reason::obstacle(objector, text).with(lead.unwrap_or(Lead::Making(objector)))
    }

    fn swallowed_by(self, offer: &Offer, tap: &Message) -> Reason {
        let (engine, own) = (self.engine, self.name(self.node));
        let claims = || message!("This function takes the touch.", "是这个函数接下了触摸。");
        let Some(id) = offer.node else {
            let text = message!([tap]
                "{tap} is swallowed by a listener with a fixed priority, which is asked before `{own}`.",
                "{tap}被一个固定优先级的监听器吞噬了，它排在 `{own}` 前面。"
            );
            let swallowing = fixed_listeners(engine).into_iter();
            let swallowing: Vec<_> =
                swallowing.filter(|&it| engine.get(it).is_some_and(|it| it.swallows)).collect();
            let &[listener] = &swallowing[..] else { return Reason::obstacle(None, text) };
            let is_added =
                move |it: &Engine| it.listeners_for(&Topic::TouchOneByOne).contains(&listener);
            let handler = Route::Listener(listener).handler(engine, self.node);
            return Reason::obstacle(None, text)
                .with(Lead::change(Watch::new(is_added), message!("added it", "添加了它")))
                .with(self.handler_lead(handler, claims()));
        };

        let name = self.name(id);
        let is_quick = !matches!(offer.verdict, Verdict::Claimed { .. });
        let route = routes(engine, id).into_iter().find(|&it| (it == Route::Quick) == is_quick);
        let remark = match offer.verdict {
            _ if !engine.is_shown(id) => message!(
                " That node is hidden, but hiding does not turn its listener off.",
                "那个节点虽然隐藏了，但隐藏并不会关闭它的监听器。"
            ),
            Verdict::Targeted { interest: None | Some(false), .. } => message!(
                " In quick, a node with touches on swallows them whatever its listeners return, until `setTouchSwallowEnabled(false)`.",
                "在 quick 里，开启了触摸的节点不论监听器返回什么都会吞噬触摸，除非调用 `setTouchSwallowEnabled(false)`。"
            ),
            _ => Message::default(),
        };
        let text = message!([tap, remark]
            "{tap} is swallowed by `{name}`, which is asked before `{own}`.{remark}",
            "{tap}被 `{name}` 吞噬了，它排在 `{own}` 前面。{remark}"
        );
        let deed = message!("made it swallow touches", "让它开始吞噬触摸");
        let never = message!("it has swallowed touches from the start", "它从一开始就会吞噬触摸");
        let handler = route.filter(|it| !it.is_aimed(engine)).and_then(|it| it.handler(engine, id));
        Reason::obstacle(id, text)
            .with(Lead::change_or(Watch::about(id, swallows), deed, never))
            .with(self.handler_lead(handler, claims()))
    }
}

fn is_taken(verdict: Verdict) -> bool {
    matches!(
        verdict,
        Verdict::Claimed { .. }
            | Verdict::Overheard
            | Verdict::Dispatched { .. }
            | Verdict::Targeted { interest: Some(true), .. }
    )
}

/// Whether a node is set to swallow the touches that it takes.
fn swallows(engine: &Engine, id: NodeId) -> bool {
    engine.touch_settings(id).is_some_and(|it| it.enabled && it.swallows)
        || engine.layer_input(id).is_some_and(|it| it.touch_enabled && it.swallows)
        || engine
            .listeners_of(id)
            .into_iter()
            .any(|it| engine.get(it).is_some_and(|it| it.swallows))
}

/// The enabled one-by-one listeners that belong to no node, oldest first.
fn fixed_listeners(engine: &Engine) -> Vec<ListenerId> {
    let mut of_nodes: Vec<_> =
        engine.objects.nodes().flat_map(|it| engine.listeners_of(it)).collect();
    of_nodes.sort();
    let mut listeners = engine.listeners_for(&Topic::TouchOneByOne);
    listeners.retain(|&id| {
        of_nodes.binary_search(&id).is_err() && engine.get(id).is_some_and(|it| it.enabled)
    });
    listeners
}

/// An offer to a listener with a fixed priority names no node. If all of those are layers', their
/// priorities tell which was whose.
fn with_layers(engine: &Engine, mut offers: Vec<Offer>) -> Vec<Offer> {
    let layer_of = |listener: ListenerId| match engine.get(listener)?.responder {
        Responder::Layer(layer) => Some((engine.layer_input(layer)?.priority, layer)),
        _ => None,
    };
    let singly: Option<Vec<_>> = fixed_listeners(engine).into_iter().map(layer_of).collect();
    let together = engine.listeners_for(&Topic::TouchAllAtOnce).into_iter().filter_map(layer_of);
    let together = together.filter(|&(priority, _)| priority != 0).collect();
    for (mut layers, overhears) in [(singly.unwrap_or_default(), false), (together, true)] {
        layers.sort_by_key(|&(priority, _)| priority);
        let unnamed = offers
            .iter_mut()
            .filter(|it| it.node.is_none() && (it.verdict == Verdict::Overheard) == overhears);
        unnamed.zip(layers).for_each(|(offer, (_, layer))| offer.node = Some(layer));
    }
    offers
}

/// An error that the trial's two frames have raised, and would not have without the touch.
fn failure(trial: &Trial, mut untouched: Trial) -> Option<Reason> {
    let before = untouched.world.console().errors.total();
    (0..2).try_for_each(|_| untouched.play_frame(&[]))?;
    let raised = |trial: &Trial| {
        let errors = &trial.world.console().errors;
        errors.entries().skip(before.saturating_sub(errors.dropped())).cloned().collect::<Vec<_>>()
    };
    let anyway = raised(&untouched);
    let error =
        raised(trial).into_iter().find(|it| anyway.iter().all(|other| other.text != it.text))?;
    let words = error.text.split_once(": ").map_or(&*error.text, |(_, words)| words);
    let words = masked(clip(words.as_bytes()));
    let text = message!("The tap raises an error: `{words}`.", "这次点击会引发错误：`{words}`。");
    let place = error.location.as_ref().and_then(Place::of);
    let lead = place.map(|at| Lead::Code(message!("It is raised here.", "错误发生在这里。"), at));
    Some(Reason::obstacle(None, text).with(lead))
}

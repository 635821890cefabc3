//! Touches that do not reach the handler that waits for them.
//!
//! The rules read the engine's own record of who was offered a finger, at the end of the frame in
//! which it landed. Each points at the program's handler.

use bindings::EngineHost;
use engine::nodes::ccui::Widget;
use engine::systems::events::{Listener, Offer, Responder, Topic, TouchMode, Verdict};
use engine::systems::quick::NodeEvent;
use engine::{Engine, Handler, NodeId};
use lua::{Machine, Proto, Value};
use project::{Message, message};
use runtime::{Monitor, TouchTrace};

use super::landing::{Landing, is_untouched_by_quick, quick_handler, take_landing};
use crate::hints::edit::add_last;
use crate::hints::hint::Hint;
use crate::hints::naming::variable_of;
use crate::hints::scripts::{is_framework_copy, is_programs_own, scripts_mentioning};
use crate::model::ObjectModel;
use crate::source::{Heading, Tokens};

/// Looks at what became of the finger that has landed in this frame, if one has.
pub fn examine(lua: &mut Machine) -> Option<Hint> {
    let landing = take_landing(lua)?;
    let (lua, engine) = (&*lua, &lua.host::<EngineHost>().engine);
    let touch = Touch { lua, engine, trace: Monitor::of(lua).touch_trace.as_ref()?, landing };
    engine.uncharged(|_| {
        let by_offer =
            |offer: &Offer| touch.unclaimed(offer).or_else(|| touch.taken_by_hidden(offer));
        touch
            .trace
            .offers
            .iter()
            .find_map(by_offer)
            .or_else(|| touch.not_enabled())
            .or_else(|| touch.no_area())
    })
}

struct Touch<'a> {
    lua: &'a Machine,
    engine: &'a Engine,
    trace: &'a TouchTrace,
    landing: Landing,
}

impl<'a> Touch<'a> {
    /// The project's function that a handler is, or that the framework has wrapped in it.
    fn code(&self, handler: Handler) -> Option<&'a Proto> {
        const MAX_WRAPPERS: usize = 3;
        let file = |function| ObjectModel(self.lua).code(function).map(|code| &code.chunk.name);
        // A function from the wrapper's own file is only its helper.
        let inner = |&wrapper: &Value| {
            let captured = self.lua.upvalues(wrapper.as_closure()?).map(|(_, it)| it);
            let mut functions =
                captured.filter(|&it| it.is_function() && file(it) != file(wrapper));
            functions.next().filter(|_| functions.next().is_none())
        };
        let functions =
            std::iter::successors(Some(Value::from_bits(handler.0)), inner).take(1 + MAX_WRAPPERS);
        functions.filter_map(|it| ObjectModel(self.lua).code(it)).find(|code| is_programs_own(code))
    }

    fn name(&self, node: NodeId) -> Message {
        variable_of(self.lua, node)
    }

    fn listeners(&self, node: Option<NodeId>) -> impl Iterator<Item = &'a Listener> {
        let engine = self.engine;
        let ids = node.map_or_else(
            || engine.listeners_for(&Topic::TouchOneByOne),
            |it| engine.listeners_of(it),
        );
        ids.into_iter()
            .filter_map(|id| engine.get(id))
            .filter(|it| it.enabled && *it.topic() == Topic::TouchOneByOne)
    }

    /// The handler that hears of a landing, and those that a listener has for later phases.
    fn handlers(&self, listener: &Listener) -> Option<(Handler, Option<[Option<Handler>; 2]>)> {
        match listener.responder {
            Responder::Script([began, moved, ended, _]) => Some((began?, Some([moved, ended]))),
            Responder::Layer(layer) => Some((self.engine.layer_input(layer)?.touch_handler?, None)),
            Responder::Quick | Responder::Class(_) => None,
        }
    }

    fn is_taken(offer: &Offer) -> bool {
        matches!(
            offer.verdict,
            Verdict::Claimed { .. } | Verdict::Targeted { .. } | Verdict::Dispatched { .. }
        )
    }

    fn unclaimed(&self, offer: &Offer) -> Option<Hint> {
        let never_claims = |(began, later): (Handler, Option<[Option<Handler>; 2]>)| {
            let code = self.code(began)?;
            if code.returns_values() {
                return returns_only_later(code).then_some(code);
            }
            let names_a_phase =
                || ["moved", "ended"].iter().any(|it| ObjectModel(self.lua).mentions(code, it));
            let is_own = |it: &Handler| {
                *it != began && self.code(*it).is_some_and(|it| !std::ptr::eq(it, code))
            };
            (later.is_some_and(|it| it.iter().flatten().any(is_own)) || names_a_phase())
                .then_some(code)
        };
        let code = match offer.verdict {
            Verdict::Unclaimed => self
                .listeners(offer.node)
                .filter_map(|it| self.handlers(it))
                .find_map(never_claims)?,
            Verdict::Targeted { interest: Some(false), .. } => {
                let node = offer.node?;
                self.engine.touch_settings(node).filter(|it| it.mode == TouchMode::OneByOne)?;
                never_claims((quick_handler(self.engine, node)?, None))?
            }
            _ => return None,
        };
        let advice = match code.returns_values() {
            true => message!(
                "It returns a value only in those later phases. Return true for began.",
                "它只在后面这些阶段才返回值。请在 began 时返回 true。",
            ),
            false => message!("Return true to follow the touch.", "要跟踪这次触摸，请返回 true。"),
        };
        let text = message!([advice]
            "This handler returned nothing when the touch began, which declines the touch. So moved and ended never come. {advice}",
            "触摸开始（began）时，这个处理函数什么也没有返回，等于放弃了这次触摸，所以 moved 和 ended 永远不会到来。{advice}",
        );
        let edit = add_last(code, "return true");
        Some(Hint::new("touch-not-claimed", Heading::of(code).location(), text).with_edits([edit]))
    }

    fn taken_by_hidden(&self, offer: &Offer) -> Option<Hint> {
        let swallows = offer.verdict == Verdict::Claimed { swallowed: true };
        let node = offer.node.filter(|it| swallows && self.landing.hidden.contains(it))?;
        let (engine, point) = (self.engine, self.trace.point);
        let is_under_finger = |&id: &NodeId| {
            let covers = |id: NodeId| {
                engine.get(id).is_some_and(|it| {
                    engine::Rect::of_size(it.size).contains(engine.to_node_space(id, point))
                })
            };
            !self.landing.hidden.contains(&id) && covers(id)
        };
        let too_late = self.trace.offers.iter().filter(|it| it.verdict == Verdict::TooLate);
        let loser = self.name(too_late.filter_map(|it| it.node).find(is_under_finger)?);
        let swallowing = self.listeners(Some(node)).filter(|it| it.swallows);
        let code = swallowing
            .filter_map(|it| self.handlers(it))
            .find_map(|(began, _)| self.code(began))?;
        let node = self.name(node);
        let text = message!([node, loser]
            "Hiding a node does not turn its listener off. Although {node} is hidden, this handler claimed the touch and swallowed it, so {loser} never heard of it. Return false while the node is hidden.",
            "隐藏节点并不会关闭它的监听器。{node} 虽然是隐藏的，这个处理函数仍然接下并吞掉了触摸，所以 {loser} 没有收到。节点隐藏时请返回 false。",
        );
        Some(Hint::new("hidden-node-takes-touch", Heading::of(code).location(), text))
    }

    fn not_enabled(&self) -> Option<Hint> {
        let (engine, offers) = (self.engine, &self.trace.offers);
        let in_quick =
            offers.iter().filter(|it| it.verdict == Verdict::TouchOff).filter_map(|offer| {
                let node = offer.node.filter(|&it| engine.is_shown(it))?;
                let settings = engine.touch_settings(node);
                let is_under_finger = settings.is_some_and(|it| it.unbounded)
                    || engine.cascade_bounding_box(node).contains(self.trace.point);
                // A framework's widget has a listener of its own, and may have been disabled.
                let mut listeners = engine.quick(node)?.listeners().iter();
                let is_plain = listeners
                    .all(|it| it.event != NodeEvent::TOUCH || self.code(it.handler).is_some());
                let is_forgotten = || {
                    is_untouched_by_quick(engine, node)
                        || settings.is_some() && is_plain && !turns_touches_off(self.lua)
                };
                (is_under_finger && is_forgotten())
                    .then_some((node, quick_handler(self.engine, node)?))
            });
        let is_uncovered = |&(node, _): &(NodeId, Handler)| {
            let mut takers = offers.iter().filter(|it| Self::is_taken(it));
            takers.all(|taker| engine.lineage(node).any(|it| Some(it) == taker.node))
        };
        let native = self.landing.switched_off.iter().copied().filter(is_uncovered);
        let mut waiting = in_quick.chain(native.filter(|_| !turns_touches_off(self.lua)));
        let (node, code) =
            waiting.find_map(|(node, handler)| Some((self.name(node), self.code(handler)?)))?;
        let text = message!([node]
            "The touch landed on {node}, and this handler waits for it, but that node's touches have not been turned on. Call setTouchEnabled(true) on it.",
            "触摸落在了 {node} 上，这个处理函数也在等它，但那个节点的触摸还没有打开。请对它调用 setTouchEnabled(true)。",
        );
        Some(Hint::new("touch-not-enabled", Heading::of(code).location(), text))
    }

    fn no_area(&self) -> Option<Hint> {
        let offers = &self.trace.offers;
        (!offers.iter().any(Self::is_taken)).then_some(())?;
        let in_quick = offers.iter().filter(|it| it.verdict == Verdict::NoArea);
        let in_quick = in_quick
            .filter_map(|offer| Some((offer.node?, quick_handler(self.engine, offer.node?)?)));
        let mut empty = in_quick.chain(self.landing.empty.iter().copied());
        let (node, code) = empty.find_map(|(node, handler)| Some((node, self.code(handler)?)))?;
        let advice = match self.engine.state::<Widget>(node) {
            Some(widget) if !widget.given_size.is_empty() => message!(
                "It takes the size of its picture, and has none. Call ignoreContentAdaptWithSize(false) to make setContentSize count.",
                "它采用图片的尺寸，却没有图片。请调用 ignoreContentAdaptWithSize(false)，让 setContentSize 生效。",
            ),
            _ => message!(
                "Give it a size with setContentSize.",
                "请用 setContentSize 给它一个尺寸。"
            ),
        };
        let node = self.name(node);
        let text = message!([node, advice]
            "This handler waits for touches on {node}, which has no area, so no touch can land on it. {advice}",
            "这个处理函数在等 {node} 上的触摸，但它的面积是 0，任何触摸都落不到它上面。{advice}",
        );
        Some(Hint::new("touch-area-empty", Heading::of(code).location(), text))
    }
}

/// Whether each `return` of a handler lies in a branch that only a later phase than began takes.
fn returns_only_later(code: &Proto) -> bool {
    let tokens = Tokens::of(&code.chunk);
    let body = tokens.body_of(code);
    let is_for_later = |index: usize| {
        // A branch's block begins with its condition.
        let head = tokens.block_around(index).start.checked_sub(1);
        let head = head.filter(|&it| matches!(tokens.text(it, 0), "if" | "elseif"));
        let condition = head.into_iter().flat_map(|head| head + 1..index);
        let condition = condition.take_while(|&it| tokens.text(it, 0) != "then");
        let words: Vec<_> =
            condition.map(|it| tokens.list[it].string().unwrap_or(tokens.text(it, 0))).collect();
        let is_later = |words: &[&str]| {
            words.contains(&"==")
                && ["moved", "ended", "cancelled"].iter().any(|it| words.contains(it))
        };
        !words.contains(&"not") && words.split(|&it| it == "or").all(is_later)
    };
    body.clone().filter(|&it| tokens.text(it, 0) == "return").all(|index| {
        let around = tokens.openers(index).take_while(|&it| it >= body.start);
        let around: Vec<_> = around.collect();
        around.iter().any(|&it| tokens.text(it, 0) == "function")
            || [index].into_iter().chain(around).any(is_for_later)
    })
}

/// Whether a script may turn touches off on purpose. The engine does not remember that one has.
fn turns_touches_off(lua: &Machine) -> bool {
    const SETTER: &str = "setTouchEnabled";
    let mut own = scripts_mentioning(lua, SETTER)
        .filter(|chunk| !chunk.path().is_some_and(is_framework_copy));
    own.any(|chunk| {
        let tokens = Tokens::of(&chunk);
        let mut calls = tokens.indices().filter(|&index| tokens.has_at(index, &[SETTER, "("]));
        calls.any(|index| tokens.text(index, 2) != "true")
    })
}

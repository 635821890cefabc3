//! Why each node took the latest touch, passed it on or swallowed it.

use engine::systems::events::{Offer, Verdict};
use engine::systems::quick::NodeEvent;
use engine::{Engine, Handler, NodeId};
use project::{Message, message};
use serde::Serialize;
use tsify::Tsify;

use super::scope::{NodeName, Scope, pair};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TouchView {
    pub frame: u32,
    /// In scene coordinates, as text.
    pub at: String,
    /// As a point of an `Outline`.
    pub point: (f32, f32),
    pub offers: Vec<OfferView>,
    pub omitted: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct OfferView {
    /// Nothing for a listener with a fixed priority.
    pub node: Option<NodeName>,
    pub outcome: OfferOutcome,
    pub sentence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum OfferOutcome {
    /// It heard the touch, and let it go on.
    Took,
    /// The touch went no further.
    Swallowed,
    Passed,
    NotReached,
}

impl Scope<'_> {
    pub fn touch(self) -> Option<TouchView> {
        let touch_trace = self.monitor.touch_trace.as_ref()?;
        let offers = touch_trace.offers.iter().map(|&offer| OfferView {
            node: offer.node.map(|node| self.name(node.erased())),
            outcome: outcome(offer.verdict),
            sentence: self.reason(offer).text(self.language),
        });
        Some(TouchView {
            frame: touch_trace.frame,
            at: pair(touch_trace.point),
            point: self.on_stage(touch_trace.point),
            offers: offers.collect(),
            omitted: touch_trace.omitted,
        })
    }

    fn reason(self, offer: Offer) -> Message {
        match offer.verdict {
            Verdict::Claimed { swallowed: true } => message!(
                "Its native listener claimed the touch, and swallows what it claims.",
                "它的原生监听器认领了触摸，并将其吞噬。"
            ),
            Verdict::Claimed { swallowed: false } => message!(
                "Its native listener claimed the touch, and lets it go on.",
                "它的原生监听器认领了触摸，并让它继续传递。"
            ),
            Verdict::Unclaimed => message!(
                "Its native listener did not claim the touch: began did not return true.",
                "它的原生监听器没有认领触摸：began 没有返回 true。"
            ),
            Verdict::Overheard => message!(
                "An all-at-once listener hears every touch that is not swallowed first.",
                "多点监听器会收到所有未被吞噬的触摸。"
            ),
            Verdict::Targeted { interest, swallowed } => self.targeted(interest, swallowed),
            Verdict::Dispatched { swallowed: true } => message!(
                "The point is in its touch area, so its EventDispatcher was called. It swallows, so the search ends.",
                "触摸点在它的触摸区域内，所以调用了它的 EventDispatcher。它吞噬触摸，查找结束。"
            ),
            Verdict::Dispatched { swallowed: false } => message!(
                "The point is in its touch area, so its EventDispatcher was called. It does not swallow, so the search goes on.",
                "触摸点在它的触摸区域内，所以调用了它的 EventDispatcher。它不吞噬触摸，查找继续。"
            ),
            Verdict::Outside => {
                message!("The point is outside its touch area.", "触摸点不在它的触摸区域内。")
            }
            Verdict::NoArea => message!(
                "It has no touch area: neither it nor a visible child has a size.",
                "它没有触摸区域：它和可见的子节点都没有尺寸。"
            ),
            Verdict::TouchOff => message!(
                "It has a touch listener, but quick's touch is not enabled on it.",
                "它有触摸监听器，但没有开启 quick 的触摸。"
            ),
            Verdict::Hidden(node) => {
                let node = self.title(node);
                message!("{node} is hidden.", "{node} 被隐藏了。")
            }
            Verdict::NotRunning(node) => {
                let node = self.title(node);
                message!("{node} is not running.", "{node} 不在运行中。")
            }
            Verdict::CaptureOff(node) => {
                let node = self.title(node);
                message!(
                    "{node} has touch capture turned off, which blocks it and all below it.",
                    "{node} 关闭了触摸捕获，它和所有后代都收不到触摸。"
                )
            }
            Verdict::Vetoed(node) => {
                let node = self.title(node);
                message!(
                    "A capture listener of {node} did not return true.",
                    "{node} 的捕获监听器没有返回 true。"
                )
            }
            Verdict::TooLate => {
                message!("The touch had already been swallowed.", "触摸在此之前已被吞噬。")
            }
        }
    }

    fn targeted(self, interest: Option<bool>, swallowed: bool) -> Message {
        let heard = match interest {
            Some(true) => message!(
                "The point is in its touch area, and began returned true.",
                "触摸点在它的触摸区域内，began 返回了 true。"
            ),
            Some(false) => message!(
                "The point is in its touch area, but began did not return true, so it hears no more.",
                "触摸点在它的触摸区域内，但 began 没有返回 true，所以收不到后续事件。"
            ),
            None => message!(
                "The point is in its touch area, but it has no touch listener.",
                "触摸点在它的触摸区域内，但它没有触摸监听器。"
            ),
        };
        match (swallowed, interest) {
            (false, _) => message!([heard]
                "{heard} It does not swallow, so the search goes on.",
                "{heard}它不吞噬触摸，查找继续。"
            ),
            (true, Some(true)) => message!([heard]
                "{heard} It swallows, so the search ends.",
                "{heard}它吞噬触摸，查找结束。"
            ),
            (true, _) => message!([heard]
                "{heard} It swallows all the same, so the search ends.",
                "{heard}它仍然吞噬触摸，查找结束。"
            ),
        }
    }
}

fn outcome(verdict: Verdict) -> OfferOutcome {
    match verdict {
        _ if is_swallowed(verdict) => OfferOutcome::Swallowed,
        Verdict::Claimed { .. }
        | Verdict::Dispatched { .. }
        | Verdict::Overheard
        | Verdict::Targeted { interest: Some(true), .. } => OfferOutcome::Took,
        Verdict::TooLate => OfferOutcome::NotReached,
        _ => OfferOutcome::Passed,
    }
}

pub(super) fn is_swallowed(verdict: Verdict) -> bool {
    matches!(
        verdict,
        Verdict::Claimed { swallowed: true }
            | Verdict::Dispatched { swallowed: true }
            | Verdict::Targeted { swallowed: true, .. }
    )
}

/// The first of a node's quick listeners for an event.
pub(crate) fn quick_handler(engine: &Engine, id: NodeId, event: NodeEvent) -> Option<Handler> {
    engine.quick(id)?.listeners().iter().find(|it| it.event == event).map(|it| it.handler)
}

//! A record of who was offered the latest finger to land, and what came of each offer.

use crate::engine::{Engine, NodeId, Point};

/// The most offers that are recorded for one finger.
const MAX_OFFERS: usize = 200;

/// Nodes that merely lay elsewhere stop being recorded sooner, to leave room for the others.
const MAX_MISSES: usize = MAX_OFFERS / 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// A native listener's `began` returned true.
    Claimed {
        swallowed: bool,
    },
    /// A native listener's `began` did not.
    Unclaimed,
    /// An all-at-once listener, which needs no claim.
    Overheard,
    /// quick: it became a target. `interest` is whether a listener returned true, if it has any.
    Targeted {
        interest: Option<bool>,
        swallowed: bool,
    },
    /// quick: it became a target, and the project's own framework called its listeners.
    Dispatched {
        swallowed: bool,
    },
    Outside,
    NoArea,
    /// It has a touch listener, but touch is not enabled.
    TouchOff,
    // Each of these names the node itself or the ancestor that is to blame.
    Hidden(NodeId),
    NotRunning(NodeId),
    CaptureOff(NodeId),
    Vetoed(NodeId),
    /// Someone before it had swallowed the touch.
    TooLate,
}

#[derive(Clone, Copy)]
pub struct Offer {
    /// `None` for a listener with a fixed priority.
    pub node: Option<NodeId>,
    pub verdict: Verdict,
}

#[derive(Clone)]
pub struct TouchTrace {
    pub point: Point,
    /// Counting from 1.
    pub frame: u32,
    /// In the order in which they were made.
    pub offers: Vec<Offer>,
    pub omitted: usize,
}

impl Engine {
    /// What became of the latest finger to land.
    pub fn touch_trace(&self) -> Option<&TouchTrace> {
        self.touch_trace.as_ref()
    }

    pub(super) fn begin_touch_trace(&mut self, point: Point) {
        let frame = self.director.frames().wrapping_add(1);
        self.touch_trace = Some(TouchTrace { point, frame, offers: Vec::new(), omitted: 0 });
    }

    /// Records an offer. The verdict is worked out only if there is room for it.
    pub(in crate::engine) fn record_offer(
        &mut self,
        node: Option<NodeId>,
        verdict: impl FnOnce(&Self) -> Verdict,
    ) {
        let Some(count) = self.touch_trace.as_ref().map(|touch_trace| touch_trace.offers.len())
        else {
            return;
        };
        let verdict = (count < MAX_OFFERS).then(|| verdict(self));
        let verdict = verdict.filter(|&verdict| verdict != Verdict::Outside || count < MAX_MISSES);
        if let Some(touch_trace) = &mut self.touch_trace {
            touch_trace.offers.extend(verdict.map(|verdict| Offer { node, verdict }));
            touch_trace.omitted += usize::from(verdict.is_none());
        }
    }
}

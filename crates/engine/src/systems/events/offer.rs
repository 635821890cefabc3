//! Who is offered a finger as it lands, and what comes of each offer.

use crate::{Engine, EngineEvent, NodeId};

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

#[derive(Clone, Copy, Debug)]
pub struct Offer {
    /// `None` for a listener with a fixed priority.
    pub node: Option<NodeId>,
    pub verdict: Verdict,
}

impl Engine {
    pub(crate) fn emit_offer(&mut self, node: Option<NodeId>, verdict: Verdict) {
        self.emit(EngineEvent::TouchOffered(Offer { node, verdict }));
    }
}

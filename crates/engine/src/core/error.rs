use crate::{MAX_NODES, MAX_OBJECTS};

/// Why the engine refused a request. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    /// A rule that the original checks with `CCASSERT`, and the message that it gives.
    #[error("{0}")]
    Assertion(&'static str),
    /// The original would recurse until it crashed.
    #[error("a node cannot become a child of itself or of one of its descendants")]
    Cycle,
    #[error("too many live nodes (the limit is {MAX_NODES})")]
    TooManyNodes,
    #[error("too many live engine objects (the limit is {MAX_OBJECTS})")]
    TooManyObjects,
    /// Any other limit: what there are too many of, and how many are allowed.
    #[error("too many {0} (the limit is {1})")]
    TooMany(&'static str, usize),
}

impl EngineError {
    /// Whether it is one of Moonlens's limits, rather than a mistake that the original has too.
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::TooManyNodes | Self::TooManyObjects | Self::TooMany(..))
    }

    /// Fails if `count` of `what` would be more than `limit`.
    pub fn at_most(count: usize, limit: usize, what: &'static str) -> Result<(), Self> {
        (count <= limit).then_some(()).ok_or(Self::TooMany(what, limit))
    }

    /// Fails as the original's `CCASSERT(holds, message)` does.
    pub fn assert(holds: bool, message: &'static str) -> Result<(), Self> {
        holds.then_some(()).ok_or(Self::Assertion(message))
    }
}

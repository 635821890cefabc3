use super::MAX_IMAGE_SIDE;

/// Why a file cannot be used. The text continues a sentence that has named the file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum AssetError {
    #[error("there is no such file in the project")]
    Missing,
    /// What the file was expected to be.
    #[error("it is not {0}")]
    NotA(&'static str),
    #[error("it is cut off before its end")]
    CutOff,
    #[error("it is damaged ({0})")]
    Damaged(String),
    /// A kind of content, in the plural.
    #[error("{0} are not supported in Moonlens")]
    Unsupported(&'static str),
    #[error("it is {0}×{1} pixels (the limit is {MAX_IMAGE_SIDE} a side)")]
    TooLarge(usize, usize),
    /// What there are too many of, and how many are allowed.
    #[error("it has too many {0} (the limit is {1})")]
    TooMany(&'static str, usize),
}

impl AssetError {
    pub(super) fn damaged(how: impl ToString) -> Self {
        Self::Damaged(how.to_string())
    }

    /// Fails if `count` of `what` is more than `limit`.
    pub fn at_most(count: usize, limit: usize, what: &'static str) -> Result<(), Self> {
        (count <= limit).then_some(()).ok_or(Self::TooMany(what, limit))
    }
}

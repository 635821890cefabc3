//! The languages that the lens speaks.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

/// Formats a text in one language. Both versions stand together, so neither can be forgotten:
/// `say!(language, "{key} is added.", "添加了 {key}。")`.
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal $(,)?) => {
        match $language {
            $crate::lens::Language::En => format!($english),
            $crate::lens::Language::Zh => format!($chinese),
        }
    };
}

pub(crate) use say;

//! The languages in which we speak to people.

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
            $crate::project::Language::En => format!($english),
            $crate::project::Language::Zh => format!($chinese),
        }
    };
}

pub(crate) use say;

/// An error that can be told in either language. Its `Display` is the English.
pub trait Refusal {
    fn text(&self, language: Language) -> String;
}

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

/// A text in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct Message {
    pub en: String,
    pub zh: String,
}

impl Message {
    /// A text that needs no translation, such as a name from the program.
    pub fn verbatim(text: impl Into<String>) -> Self {
        let en = text.into();
        Self { zh: en.clone(), en }
    }

    pub fn text(self, language: Language) -> String {
        match language {
            Language::En => self.en,
            Language::Zh => self.zh,
        }
    }
}

/// Formats a [`Message`]. Both versions stand together, so neither can be forgotten:
/// `message!("{key} is added.", "添加了 {key}。")`.
///
/// Variables that are messages themselves are listed first, and each version takes its own language
/// from them: `message!([parent] "{parent} has it.", "{parent} 有它。")`.
#[macro_export]
macro_rules! message {
    ($([$($part:ident),+])? $english:literal, $chinese:literal $(,)?) => {
        $crate::Message {
            en: {
                $($(let $part = &$part.en;)+)?
                format!($english)
            },
            zh: {
                $($(let $part = &$part.zh;)+)?
                format!($chinese)
            },
        }
    };
}

/// An error that can be told in either language. Its `Display` is the English.
pub trait Refusal {
    fn message(&self) -> Message;
}

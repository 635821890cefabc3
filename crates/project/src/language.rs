//! The languages in which we speak to people.

use std::cell::Cell;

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

thread_local! {
    static WRITES_CHINESE: Cell<bool> = const { Cell::new(true) };
}

/// Leaves the Chinese of all later messages empty, for a reader who will never see it. That spares
/// the download of its code. The English is always written, since rules compare it.
pub fn omit_chinese() {
    WRITES_CHINESE.set(false);
}

#[doc(hidden)]
#[inline(always)]
pub fn unless_omitted(write: impl FnOnce() -> String) -> String {
    if WRITES_CHINESE.get() { chinese(write) } else { String::new() }
}

/// Makes each Chinese sentence a function, which the build knows by this name.
#[inline(never)]
fn chinese(write: impl FnOnce() -> String) -> String {
    write()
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
            zh: $crate::unless_omitted(|| {
                $($(let $part = &$part.zh;)+)?
                format!($chinese)
            }),
        }
    };
}

/// An error that can be told in either language. Its `Display` is the English.
pub trait Refusal {
    fn message(&self) -> Message;
}

//! Sentences in which code stands between backticks.
//!
//! The code may hold backticks of its own, as a user's string can. So all of it goes through
//! [`masked`] on its way into a sentence, and [`Prose`] or [`plain`] takes the mask off.

use project::Message;
use serde::Serialize;
use tsify::Tsify;

/// A noncharacter, which Unicode sets aside for such use.
const MASK: &str = "\u{FDD0}";

/// A sentence as the page shows it: words and code by turns, beginning with words.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Prose {
    pub en: Vec<String>,
    pub zh: Vec<String>,
}

impl From<&Message> for Prose {
    fn from(sentence: &Message) -> Prose {
        let parts = |text: &str| text.split('`').map(plain).collect();
        Prose { en: parts(&sentence.en), zh: parts(&sentence.zh) }
    }
}

pub(crate) fn masked(code: impl AsRef<str>) -> String {
    code.as_ref().replace('`', MASK)
}

pub(crate) fn plain(text: &str) -> String {
    text.replace(MASK, "`")
}

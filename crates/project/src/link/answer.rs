//! What makes a link an answer: whose it is, what it is to, and what the teacher has said of it.
//!
//! All of it is a stranger's word. It holds no marks, and marking reads none of it but the names.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{LinkError, attachment, extended};

const TAG: u8 = b'a';

/// The newest version of the record that this build reads.
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct AnswerSheet {
    pub name: String,
    /// The exercise's id.
    pub exercise: String,
    /// The exercise's text and its `checks.lua`, for a reader who has no copy of them.
    pub task: String,
    pub checks: String,
    /// Only in a link that the teacher has returned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub feedback: Option<Feedback>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Feedback {
    /// About the answer as a whole.
    pub note: String,
    pub comments: Vec<LineComment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct LineComment {
    pub file: String,
    pub line: u32,
    pub text: String,
}

#[derive(Serialize)]
struct Record<'a> {
    version: u32,
    #[serde(flatten)]
    answer: &'a AnswerSheet,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// The fragment of `link`, as this answer.
pub fn attach(link: &str, answer: &AnswerSheet) -> Result<String, LinkError> {
    let record = serde_json::to_vec(&Record { version: VERSION, answer });
    extended(link, TAG, &record.map_err(|_| LinkError::Damaged)?)
}

/// Nothing if the link holds only a program.
pub fn read(link: &str) -> Result<Option<AnswerSheet>, LinkError> {
    let Some(record) = attachment(link, TAG) else { return Ok(None) };
    let Header { version } = serde_json::from_slice(&record).map_err(|_| LinkError::Damaged)?;
    if version > VERSION {
        return Err(LinkError::NewerAnswer(version));
    }
    serde_json::from_slice(&record).map(Some).map_err(|_| LinkError::Damaged)
}

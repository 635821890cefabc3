//! What a list of functions calls each of them.

use lua::Proto;
use project::{Message, message};
use serde::Serialize;
use tsify::Tsify;

use crate::model::clip;
use crate::places::Place;
use crate::source::Heading;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FunctionName {
    pub name: Message,
    /// Where it begins, if it is written in a file.
    pub place: Option<Place>,
}

impl FunctionName {
    pub(crate) fn of(code: &Proto) -> FunctionName {
        let name = match (code.chunk.path(), Heading::of(code).path()) {
            (None, _) => message!("(loaded string)", "（加载的字符串）"),
            (Some(_), _) if code.is_top_level() => message!("(main chunk)", "（文件主体）"),
            (Some(_), Some(path)) => Message::verbatim(clip(path.0.as_bytes())),
            (Some(_), None) => message!("(anonymous)", "（匿名函数）"),
        };
        FunctionName { name, place: Place::of_function(code) }
    }

    pub(crate) fn placeless(name: Message) -> FunctionName {
        FunctionName { name, place: None }
    }
}

//! A call as the Lookup pane shows it: which argument met which parameter.

use lua::Value;
use project::{Language, Message, message};
use serde::Serialize;
use tsify::Tsify;

use super::observer::Call;
use crate::model::{Names, clip, clip_source};

/// The most arguments shown past a function's parameters.
const MAX_EXTRA_ARGUMENTS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CallView {
    /// The source that makes the call.
    pub expression: String,
    pub sentence: String,
    pub bindings: Vec<Binding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Binding {
    /// A name or `...`, or nothing for an argument that is dropped.
    pub parameter: Option<String>,
    /// Nothing for a parameter that got no argument, and so is nil.
    pub argument: Option<String>,
}

impl CallView {
    pub(crate) fn new(names: Names, call: &Call, language: Language) -> CallView {
        let code = names.0.proto(call.function);
        let parameters: Vec<_> = code.parameter_names().map(|name| clip(name)).collect();
        let rest = code.takes_varargs().then(|| "...".to_owned());
        let count =
            call.arguments.len().clamp(parameters.len(), parameters.len() + MAX_EXTRA_ARGUMENTS);
        let bindings: Vec<_> = (0..count)
            .map(|index| Binding {
                parameter: parameters.get(index).or(rest.as_ref()).cloned(),
                argument: call.arguments.get(index).map(|&argument| name_of(names, argument)),
            })
            .collect();
        CallView {
            expression: clip_source(&call.location),
            sentence: sentence(call.colon, bindings.first()).text(language),
            bindings,
        }
    }
}

/// A table that is known only as `self` would explain the parameter `self` by itself.
fn name_of(names: Names, argument: Value) -> String {
    match (names.value(argument), argument.as_table()) {
        (name, Some(table)) if name == "self" => names.numbered(table),
        (name, _) => name,
    }
}

fn sentence(colon: bool, first: Option<&Binding>) -> Message {
    let parameter = first.and_then(|first| first.parameter.as_deref());
    let value = first.and_then(|first| first.argument.as_deref()).unwrap_or("nil");
    match (colon, parameter) {
        (true, Some(name)) => message!(
            "The colon passes {value} as the first argument, so it becomes {name}.",
            "冒号把 {value} 作为第一个实参传入，于是它成为 {name}。"
        ),
        (true, None) => message!(
            "The colon passes {value}, but the function takes no parameters.",
            "冒号传入了 {value}，但这个函数没有形参。"
        ),
        (false, Some("self")) => message!(
            "With no colon, self is simply the first argument: {value}.",
            "没有用冒号，self 就是第一个实参：{value}。"
        ),
        (false, _) => {
            message!("The arguments meet the parameters in order.", "实参按顺序对应形参。")
        }
    }
}

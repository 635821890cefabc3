//! A trail in words. Code stands between backticks.

use std::rc::Rc;

use lua::{Kind, Location, Machine, Value};
use project::{Message, message};
use runtime::Moment;
use serde::Serialize;
use tsify::Tsify;

use super::trail::{Ending, FieldName, Link};
use super::transfer::Cause;
use crate::libraries::is_users_own;
use crate::model::{Names, clip, clip_source};
use crate::places::Place;
use crate::prose::{Prose, masked};
use crate::source::Heading;

#[derive(Clone)]
pub struct Sentence {
    pub text: Message,
    pub location: Option<Location>,
    pub moment: Moment,
    pub frame: u32,
    pub looks_ahead: bool,
}

/// One sentence of an origin, as the page shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct OriginStep {
    pub text: Prose,
    pub place: Option<Place>,
    pub moment: Moment,
    pub frame: u32,
    /// Whether it is about what begins at that moment, and not what ends there.
    pub looks_ahead: bool,
    /// Whether it is in the framework or a library, which the page folds away.
    pub is_folded: bool,
}

impl Sentence {
    fn is_folded(&self) -> bool {
        self.location.as_ref().is_some_and(|at| !is_users_own(&at.chunk))
    }
}

impl From<Sentence> for OriginStep {
    fn from(sentence: Sentence) -> OriginStep {
        let is_folded = sentence.is_folded();
        let Sentence { text, location, moment, frame, looks_ahead } = sentence;
        OriginStep {
            text: Prose::from(&text),
            place: location.as_ref().and_then(Place::of),
            moment,
            frame,
            looks_ahead,
            is_folded,
        }
    }
}

/// A value as it reads within a sentence.
pub fn value(lua: &Machine, value: Value) -> Message {
    match value.kind() {
        Kind::Closure(_) | Kind::Native(_) => message!("a function", "一个函数"),
        Kind::Thread(_) => message!("a coroutine", "一个协程"),
        Kind::Table(table) => match Names(lua).proper(table).map(masked) {
            Some(name) => message!("the table `{name}`", "表 `{name}`"),
            None => message!("a table", "一张表"),
        },
        _ => {
            let name = masked(Names(lua).value(value));
            message!("`{name}`", "`{name}`")
        }
    }
}

/// Adds the links of a trail to the sentences that open it. There is no `ending` while it goes on.
pub fn tell(
    mut told: Vec<Sentence>,
    links: &[Link],
    value: &Message,
    ending: Option<Ending>,
) -> Vec<Sentence> {
    let mut parameter = None;
    for (index, link) in links.iter().enumerate() {
        let Some(location) = location_of(link) else { continue };
        let (cause, next) = (link.transfer.cause, links.get(index + 1));
        let is_beside = |other: Option<&Location>| {
            other.is_some_and(|it| {
                Rc::ptr_eq(&it.chunk, &location.chunk) && it.line == location.line
            })
        };
        let follows_on_line = is_beside(told.last().and_then(|last| last.location.as_ref()));
        // A sentence about the same line says as much.
        let is_implied = match cause {
            Cause::Literal => {
                link.variable.is_none() && follows_on_line && !is_comparison(&location)
            }
            Cause::Argument => follows_on_line,
            Cause::Return => is_beside(next.and_then(location_of).as_ref()),
            Cause::Parameter => follows_on_line && next.is_some(),
            _ => false,
        };
        // A call names the parameter that it fills, in the user's own words where there are any.
        let is_own = is_users_own(&location.chunk);
        match cause {
            Cause::Parameter if is_own || parameter.is_none() => parameter = parameter_name(link),
            Cause::Parameter | Cause::Argument | Cause::LeftOut | Cause::Copy => {}
            _ => parameter = None,
        }
        if !is_implied {
            let last = ending.filter(|_| next.is_none());
            told.push(Sentence {
                text: wording(link, &location, value, parameter.as_deref(), last),
                location: Some(location),
                moment: link.transfer.moment,
                frame: link.transfer.frame,
                looks_ahead: matches!(
                    cause,
                    Cause::Argument
                        | Cause::LeftOut
                        | Cause::Parameter
                        | Cause::Return
                        | Cause::NotReturned
                        | Cause::Stored
                ),
            });
        }
    }
    // That a chain is cut short must not be folded away with a library's steps.
    let is_cut = matches!(ending, Some(Ending::Lost | Ending::Limit));
    let last = told.iter_mut().rfind(|sentence| !is_cut || !sentence.is_folded());
    if let Some((last, remark)) = last.zip(ending.and_then(remark)) {
        let text = &last.text;
        last.text = message!([text, remark] "{text} {remark}", "{text}{remark}");
    }
    told
}

fn remark(ending: Ending) -> Option<Message> {
    Some(match ending {
        Ending::Source => return None,
        Ending::Unset => message!("Nothing has ever set it.", "它从未被赋过值。"),
        Ending::Native => {
            message!("It comes from Lua itself or from the engine.", "它来自 Lua 本身或引擎。")
        }
        Ending::Lost => message!("It cannot be followed further back.", "无法再往前追溯。"),
        Ending::Limit => message!("The search reached its limit here.", "追溯到这里已达上限。"),
    })
}

fn location_of(link: &Link) -> Option<Location> {
    let at = link.transfer.at.as_ref()?;
    Some(match link.transfer.cause {
        Cause::Parameter => {
            Location { span: at.proto().heading, line: at.proto().first_line, ..at.location() }
        }
        _ => at.location(),
    })
}

fn parameter_name(link: &Link) -> Option<String> {
    Some(clip(link.transfer.at.as_ref()?.proto().parameter_names().nth(link.offset)?))
}

/// A comparison's answer is compiled to a choice between two constants.
fn is_comparison(location: &Location) -> bool {
    let mut tokens = location.chunk.text(location.span).windows(2);
    let is_quoted = matches!(location.chunk.text(location.span).first(), Some(b'"' | b'\'' | b'['));
    !is_quoted && tokens.any(|pair| matches!(pair, [b'<' | b'>', _] | [b'=' | b'~', b'=']))
}

/// `ending` is given for the last link of a trail that has ended.
fn wording(
    link: &Link,
    location: &Location,
    value: &Message,
    parameter: Option<&str>,
    ending: Option<Ending>,
) -> Message {
    let (code, number) = (masked(clip_source(location)), link.offset + 1);
    let gives = || match &link.variable {
        Some(name) => {
            message!([value]
                "`{name}` gets {value} from `{code}`.",
                "`{name}` 从 `{code}` 得到 {value}。"
            )
        }
        None => message!([value] "`{code}` gives {value}.", "`{code}` 得到 {value}。"),
    };
    let set =
        |name: &str| message!([value] "`{name}` is set to {value}.", "`{name}` 被设为 {value}。");
    match (link.transfer.cause, link.variable.as_deref()) {
        (Cause::Miss, _) if ending == Some(Ending::Source) => {
            link.field.as_ref().map_or_else(gives, |field| miss(&code, field))
        }
        (Cause::Copy, Some(name)) => {
            let source = link.source.as_deref().unwrap_or_default();
            message!([value]
                "`{name}` gets {value} from `{source}`.",
                "`{name}` 从 `{source}` 得到 {value}。"
            )
        }
        (Cause::Write, _) => set(&code),
        (Cause::Field, _) => {
            message!("The table is made with `{code}`.", "创建这张表时写了 `{code}`。")
        }
        (Cause::Item, _) => {
            let index = link.transfer.to.index + link.offset;
            message!([value]
                "The table is made with {value} as item {index}.",
                "创建这张表时，第 {index} 项是 {value}。"
            )
        }
        (Cause::Stored, _) => {
            message!([value]
                "`{code}` leaves {value} in that place.",
                "`{code}` 让那个位置变成了 {value}。"
            )
        }
        (Cause::Argument, _) => match parameter {
            Some(name) => {
                message!([value]
                    "`{code}` passes {value} as `{name}`.",
                    "`{code}` 把 {value} 传给 `{name}`。"
                )
            }
            None => message!([value] "`{code}` passes {value}.", "`{code}` 传入 {value}。"),
        },
        (Cause::LeftOut, _) => match parameter {
            Some(name) => message!(
                "`{code}` leaves out the argument `{name}`, so it is `nil`.",
                "`{code}` 没有传参数 `{name}`，所以它是 `nil`。"
            ),
            None => message!(
                "`{code}` leaves out that argument, so it is `nil`.",
                "`{code}` 没有传这个参数，所以它是 `nil`。"
            ),
        },
        (Cause::Parameter, _) => {
            let name = parameter_name(link).unwrap_or_default();
            message!([value]
                "The parameter `{name}` receives {value}.",
                "参数 `{name}` 收到 {value}。"
            )
        }
        (Cause::Return, _) => {
            let function = function_name(link);
            message!([function, value] "{function} returns {value}.", "{function} 返回 {value}。")
        }
        (Cause::NotReturned, _) => match (function_name(link), link.transfer.to.index) {
            (function, 0) => {
                message!([function]
                    "{function} ends without returning a value.",
                    "{function} 结束时没有返回值。"
                )
            }
            (function, 1) => {
                message!([function]
                    "{function} returns only one value.",
                    "{function} 只返回了一个值。"
                )
            }
            (function, count) => {
                message!([function]
                    "{function} returns only {count} values.",
                    "{function} 只返回了 {count} 个值。"
                )
            }
        },
        (Cause::Result, None) if number > 1 => {
            message!([value]
                "Result {number} of `{code}` is {value}.",
                "`{code}` 的第 {number} 个结果是 {value}。"
            )
        }
        (Cause::Iteration | Cause::Counted, Some(name)) => {
            message!([value] "The loop sets `{name}` to {value}.", "循环把 `{name}` 设为 {value}。")
        }
        (Cause::Literal, _) if is_comparison(location) => gives(),
        (Cause::Literal, Some(name)) => set(name),
        (Cause::Literal, None) => {
            message!([value] "The code itself says {value} here.", "代码在这里直接写了 {value}。")
        }
        (Cause::Blank, Some(name)) => message!(
            "`{name}` is given no value, so it is `nil`.",
            "`{name}` 没有被赋值，所以它是 `nil`。"
        ),
        (Cause::Blank, None) => message!(
            "There are fewer values than variables here, so it is `nil`.",
            "这里的值比变量少，所以它是 `nil`。"
        ),
        (Cause::Created, _) => {
            message!([value] "This line makes {value}.", "这一行创建了 {value}。")
        }
        _ => gives(),
    }
}

fn miss(code: &str, FieldName { table, key, is_global }: &FieldName) -> Message {
    match table {
        _ if *is_global => message!(
            "There is no global `{key}`, so it is `nil`.",
            "不存在全局变量 `{key}`，所以得到 `nil`。"
        ),
        Some(table) => message!(
            "`{code}` finds no `{key}` in `{table}`, so it gives `nil`.",
            "`{code}` 在 `{table}` 里找不到 `{key}`，所以得到 `nil`。"
        ),
        None => message!(
            "`{code}` finds no `{key}`, so it gives `nil`.",
            "`{code}` 找不到 `{key}`，所以得到 `nil`。"
        ),
    }
}

fn function_name(link: &Link) -> Message {
    let code = link.transfer.at.as_ref().map(|at| at.proto());
    let name = code.and_then(|code| match code.is_top_level() {
        true => code.chunk.path().map(str::to_owned),
        false => Heading::of(code).path().map(|path| clip(path.0.as_bytes())),
    });
    name.map(masked).map_or_else(
        || message!("The function", "这个函数"),
        |name| message!("`{name}`", "`{name}`"),
    )
}

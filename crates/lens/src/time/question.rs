//! Asking what an expression gives at the present moment. It runs on a copy of the machine.

use lua::{Chunk, ClosureRef, Level, Machine, Owner, Status, Text, Value};
use project::{Language, message};
use runtime::Playback;
use serde::Serialize;
use tsify::Tsify;

use super::answered;
use super::enclosing::LocalValue;
use super::file_scope::last_in_scope;
use super::scope::{Scope, UnresolvedName};
use super::stack::lua_calls;
use crate::calls::file_run_by;
use crate::lookup::{LookupObserver, LookupView};
use crate::model::Names;
use crate::origins::OriginSubject;
use crate::source::{Heading, Path};

/// The most steps that an answer may take.
const MAX_STEPS: usize = 2_000_000;
/// The most values that an answer shows.
const MAX_VALUES: usize = 50;
const CHUNK_NAME: &[u8] = b"=question";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Answer {
    /// The expression's values, or else the `error`.
    pub values: Option<String>,
    pub error: Option<String>,
    /// The last lookup that the expression itself made.
    pub lookup: Option<LookupView>,
    /// The function or file whose scope it was asked in, if a call was in progress.
    pub scope: Option<String>,
    /// Whether it holds for the end of the main file instead.
    pub is_of_the_past: bool,
    /// What to ask "Why?" about, if the expression is a variable or a field.
    pub subject: Option<OriginSubject>,
}

/// Answers in the scope of one of the `lua_calls`, or else from outside any.
pub(crate) fn ask(
    playback: &Playback,
    question: &str,
    call: Option<usize>,
    language: Language,
) -> Answer {
    let lua = playback.world().lua();
    let call = call.and_then(|index| Some((index, lua_calls(lua).nth(index)?)));
    let answer = match call {
        Some(call) => ask_in_call(playback, question, call, language),
        None => ask_between_calls(playback, question, language),
    };
    let answer = answer.unwrap_or_else(|error| Answer { error: Some(error), ..Answer::default() });
    Answer { scope: call.and_then(|(_, call)| title(lua, call)), ..answer }
}

fn ask_in_call(
    playback: &Playback,
    question: &str,
    (level, call): (usize, Level),
    language: Language,
) -> Result<Answer, String> {
    let mut copy = playback.world().scratch_copy();
    let names = free_names(&mut copy, question)?;
    let answer = evaluate(copy, question, Scope::of_call(playback, call, &names), language)?;
    Ok(answer.about_variable(playback.world().lua(), Some((level, call)), question))
}

/// A file's top-level locals are gone once it has run, unless a function has captured them. So a
/// question that names one is put to the last moment at which it was there.
fn ask_between_calls(
    playback: &Playback,
    question: &str,
    language: Language,
) -> Result<Answer, String> {
    let mut copy = playback.world().scratch_copy();
    let names = free_names(&mut copy, question)?;
    let scope = Scope::between_calls(playback, &names).map_err(|it| it.text(language))?;
    let mut unknown = scope.unbound(&names);
    unknown.retain(|name| copy.heap.field(copy.globals(), name).is_nil());
    if let Some(past) = last_in_scope(playback, &unknown)
        && let lua = past.world().lua()
        && let Some(file) = lua_calls(lua).enumerate().find(|it| file_run_by(lua, &it.1).is_some())
    {
        let scope = Scope::own(lua, file.1, &names);
        let answer = evaluate(past.world().scratch_copy(), question, scope, language)?;
        let (answer, moment) =
            (answer.about_variable(lua, Some(file), question), past.world().moment());
        let subject = answer.subject.map(|it| OriginSubject::Past { moment, subject: it.into() });
        return Ok(Answer { is_of_the_past: true, subject, ..answer });
    }
    let answer = evaluate(copy, question, scope, language)?;
    Ok(answer.about_variable(playback.world().lua(), None, question))
}

impl Answer {
    /// A question that is one name, and made no lookup, is about a local or an upvalue.
    fn about_variable(self, lua: &Machine, call: Option<(usize, Level)>, question: &str) -> Answer {
        let name = Text::from(question.trim().as_bytes());
        let is_variable = lua::is_name(&name) && self.lookup.is_none() && self.error.is_none();
        let variable = || answered::variable(lua, call, &name);
        Answer { subject: self.subject.or_else(|| is_variable.then(variable)?), ..self }
    }
}

fn title(lua: &Machine, call: Level) -> Option<String> {
    let code = lua.proto(call.function()?.as_closure()?);
    let file = code.chunk.path()?.rsplit('/').next()?;
    Some(match Heading::of(code).path() {
        Some(Path(name)) => name.to_owned(),
        None if code.is_top_level() => file.to_owned(),
        None => format!("{file}:{}", code.first_line),
    })
}

fn compile(lua: &mut Machine, source: String) -> Result<ClosureRef, String> {
    let (name, source) = (CHUNK_NAME.into(), source.as_bytes().into());
    let chunk = Chunk { name, source, owner: Owner::Project };
    lua.load(chunk).map_err(|error| without_place(&error.message))
}

/// The variables that a question reads and does not itself declare.
fn free_names(lua: &mut Machine, question: &str) -> Result<Vec<Text>, String> {
    let function = compile(lua, format!("return {question}"))?;
    let read = lua.protos_within(function).into_iter().flat_map(|code| code.globals_read());
    let mut names: Vec<_> = read.map(|name| lua.heap[name].clone()).collect();
    names.sort();
    names.dedup();
    Ok(names)
}

/// Runs the question as a function that has the scope's variables for its parameters.
fn evaluate(
    mut lua: Machine,
    question: &str,
    Scope { variables, environment, varargs }: Scope,
    language: Language,
) -> Result<Answer, String> {
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    let objects = lua.heap.objects_made();
    for (name, held) in variables {
        parameters.push(String::from_utf8_lossy(&name).into_owned());
        arguments.push(match held {
            LocalValue::Value(value) => value,
            LocalValue::Text(text) => lua.string(text).into(),
            LocalValue::Lost => return Err(UnresolvedName::Lost(name).text(language)),
        });
    }
    // A function with `...` has a hidden `arg` of its own, so the two are used only at need.
    let varargs = varargs.filter(|_| question.contains("..."));
    parameters.extend(varargs.is_some().then(|| "...".to_owned()));
    arguments.extend(varargs.unwrap_or_default());

    let parameters = parameters.join(",");
    let source = format!("return (function({parameters}) return {question}\nend)(...)");
    let function = compile(&mut lua, source)?;
    lua.heap[function].environment = environment;
    lua.start(function.into(), &arguments);
    Ok(watch(lua, question.trim(), objects, language))
}

/// The machine had made so many `objects` before the question was compiled.
fn watch(mut lua: Machine, question: &str, objects: u32, language: Language) -> Answer {
    let (mut lookups, mut answer) = (LookupObserver::default(), Answer::default());
    for _ in 0..MAX_STEPS {
        let status = lua.step();
        lookups.follow(&lua, |at| *at.chunk.name == *CHUNK_NAME);
        if let Some(lookup) = lookups.closed().iter().rfind(|lookup| !lookup.hops.is_empty()) {
            answer.lookup = Some(LookupView::new(Names(&lua), lookup, language));
            let is_all = lookup.location.chunk.text(lookup.location.span) == question.as_bytes();
            answer.subject = is_all.then(|| answered::field(&lua, lookup, objects)).flatten();
        }
        let described = |value: &Value| Names(&lua).value(*value);
        match status {
            Status::Paused => continue,
            Status::Finished => {
                answer.values = Some(
                    lua.results()
                        .iter()
                        .take(MAX_VALUES)
                        .map(described)
                        .collect::<Vec<_>>()
                        .join(", "),
                )
            }
            Status::Failed(error) => {
                answer.error = Some(
                    error
                        .as_string()
                        .map_or_else(|| described(&error), |text| without_place(&lua.heap[text])),
                );
            }
            Status::Halted(_) => break,
        }
        return answer;
    }
    Answer {
        error: Some(
            message!("The expression did not finish.", "这个表达式没能执行完。").text(language),
        ),
        ..answer
    }
}

fn without_place(message: &[u8]) -> String {
    String::from_utf8_lossy(message).trim_start_matches("question:1: ").to_owned()
}

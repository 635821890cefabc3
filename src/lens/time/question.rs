//! Asking what an expression gives at the present moment. It runs on a copy of the machine.

use serde::Serialize;
use tsify::Tsify;

use crate::lens::language::{Language, say};
use crate::lens::lookup::{LookupView, Trails};
use crate::lens::names::Names;
use crate::lua::{Chunk, Machine, Owner, Status, Text, Value};
use crate::playback::World;

/// The most steps that an answer may take.
const MOST_STEPS: usize = 2_000_000;
/// The most variables that a question may use.
const MOST_VARIABLES: usize = 50;
const CHUNK_NAME: &[u8] = b"=question";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Answer {
    /// The expression's values, or else the `error`.
    pub values: Option<String>,
    pub error: Option<String>,
    /// The last lookup that the expression itself made.
    pub lookup: Option<LookupView>,
}

pub fn ask(world: &World, question: &str, language: Language) -> Answer {
    let (names, values): (Vec<_>, Vec<_>) = variables(world.lua(), question).into_iter().unzip();
    let prologue =
        if names.is_empty() { String::new() } else { format!("local {} = ... ", names.join(",")) };
    let source = format!("{prologue}return {question}");
    let mut lua = world.scratch_copy();
    match lua.load(Chunk {
        name: CHUNK_NAME.into(),
        source: source.as_bytes().into(),
        owner: Owner::Project,
    }) {
        Ok(function) => lua.start(function.into(), &values),
        Err(error) => {
            return Answer { error: Some(without_place(&error.message)), ..Answer::default() };
        }
    }

    let (mut trails, mut answer) = (Trails::default(), Answer::default());
    for _ in 0..MOST_STEPS {
        let status = lua.step();
        trails.follow(&lua, |at| *at.chunk.name == *CHUNK_NAME);
        if let Some(trail) = trails.closed().iter().rfind(|trail| !trail.hops.is_empty()) {
            answer.lookup = Some(LookupView::new(Names(&lua), trail, language));
        }
        let described = |value: &Value| Names(&lua).value(*value);
        match status {
            Status::Paused => continue,
            Status::Finished => {
                answer.values = Some(
                    lua.results()
                        .iter()
                        .take(MOST_VARIABLES)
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
        error: Some(say!(language, "The expression did not finish.", "这个表达式没能执行完。")),
        ..answer
    }
}

fn without_place(message: &[u8]) -> String {
    String::from_utf8_lossy(message).trim_start_matches("question:1: ").to_owned()
}

/// The values of the locals and upvalues that the question names. The innermost of the user's
/// calls is asked first. Between calls nothing is in scope, so a name that is no global may also
/// be one that any of the user's functions has captured.
fn variables<'a>(lua: &Machine, question: &'a str) -> Vec<(&'a str, Value)> {
    let mut words: Vec<_> =
        question.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').collect();
    words.sort_unstable();
    words.dedup();
    let value_of = |word: &str| {
        let is_named = |(name, _): &(&Text, Value)| ***name == *word.as_bytes();
        let is_users = |closure: &_| lua.proto(*closure).chunk.owner == Owner::Project;
        let in_scope = lua.paused_calls().find_map(|call| {
            let closure = call.function()?.as_closure().filter(is_users)?;
            call.locals().filter(is_named).last().or_else(|| lua.upvalues(closure).find(is_named))
        });
        let captured = || {
            lua.heap
                .closures()
                .filter(is_users)
                .find_map(|closure| lua.upvalues(closure).find(is_named))
        };
        let is_global = !lua.heap.field(lua.globals(), word).is_nil();
        in_scope.or_else(|| captured().filter(|_| !is_global)).map(|(_, value)| value)
    };
    words
        .into_iter()
        .filter_map(|word| Some((word, value_of(word)?)))
        .take(MOST_VARIABLES)
        .collect()
}

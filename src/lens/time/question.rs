//! Asking what an expression gives at the present moment. It runs on a copy of the machine.

use rustc_hash::FxHashSet;
use serde::Serialize;
use tsify::Tsify;

use super::file_scope::last_in_scope;
use crate::lens::lookup::{LookupView, Trails};
use crate::lens::names::Names;
use crate::lua::{Chunk, ClosureRef, Machine, Owner, Status, Text, Value};
use crate::playback::{Playback, World};
use crate::project::language::{Language, say};

/// The most steps that an answer may take.
const MOST_STEPS: usize = 2_000_000;
/// The most variables that a question may use.
const MOST_VARIABLES: usize = 50;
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
    /// Whether it holds for the end of the main file instead.
    pub is_of_the_past: bool,
}

/// A file's top-level locals are gone once it has run, unless a function has captured them. So a
/// question that names one is put to the last moment at which it was there.
pub fn ask(playback: &Playback, question: &str, language: Language) -> Answer {
    let present = Compiled::new(playback.world(), question);
    let past = present.as_ref().ok().and_then(|it| last_in_scope(playback, &it.unknown_names()));
    let compiled = past.as_ref().map_or(present, |past| Compiled::new(past.world(), question));
    let answer = match compiled {
        Ok(compiled) => answer(compiled, language),
        Err(error) => Answer { error: Some(error), ..Answer::default() },
    };
    Answer { is_of_the_past: past.is_some(), ..answer }
}

/// A copy of the world with the question compiled in it, and the arguments for that function.
struct Compiled {
    lua: Machine,
    function: ClosureRef,
    values: Vec<Value>,
}

impl Compiled {
    fn new(world: &World, question: &str) -> Result<Compiled, String> {
        let (names, values): (Vec<_>, Vec<_>) =
            variables(world.lua(), question).into_iter().unzip();
        let prologue = if names.is_empty() {
            String::new()
        } else {
            format!("local {} = ... ", names.join(","))
        };
        let source = format!("{prologue}return {question}");
        let chunk = Chunk {
            name: CHUNK_NAME.into(),
            source: source.as_bytes().into(),
            owner: Owner::Project,
        };
        let mut lua = world.scratch_copy();
        let function = lua.load(chunk).map_err(|error| without_place(&error.message))?;
        Ok(Compiled { lua, function, values })
    }

    /// The names in the question that are neither variables nor globals.
    fn unknown_names(&self) -> Vec<Text> {
        let Compiled { lua, function, .. } = self;
        let names = lua.proto(*function).globals_read();
        let absent = names.filter(|&name| lua.heap[lua.globals()].get(name).is_nil());
        absent.map(|name| lua.heap[name].clone()).collect()
    }
}

fn answer(Compiled { mut lua, function, values }: Compiled, language: Language) -> Answer {
    lua.start(function.into(), &values);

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
    let words = question.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let mut seen = FxHashSet::default();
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
        .filter(|&word| seen.insert(word))
        .filter_map(|word| Some((word, value_of(word)?)))
        .take(MOST_VARIABLES)
        .collect()
}

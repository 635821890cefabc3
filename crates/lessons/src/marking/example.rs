//! A check by example: what held after the solution was played, for its author to pick from.
//!
//! The facts come from a second run, made as a check's is, and not from the one that was played.
//! So the solution passes whichever are picked.

use lens::ObjectModel;
use lua::{KEYWORDS, Value};
use project::{Language, Message, Project, Refusal, message};
use runtime::{CheckScript, Gestures, main_locals};
use serde::Serialize;
use tsify::Tsify;

use super::playing::Play;
use super::trial::Trial;
use crate::lesson::LessonFault;
use crate::spec::{Check, MAX_CHECK_FRAMES, MAX_LIST_ITEMS, compile, plainly};
use crate::writing::{Acts, Expectation};

/// A person's pauses are cut to the first of these, in frames, that leaves the outcome as it was.
const LONGEST_WAITS: [u32; 4] = [30, 180, 600, MAX_CHECK_FRAMES];

/// How many facts of one kind are offered.
const MAX_FACTS: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Example {
    pub acts: Acts,
    pub facts: Vec<Expectation>,
    pub has_typing: bool,
}

/// `expressions` are the author's own, whose values become facts too.
pub fn observe(
    solution: &Project,
    play: &Play,
    expressions: &[String],
    language: Language,
) -> Result<Example, LessonFault> {
    let observer = Observer { start: Trial::start(solution, true), language };
    let plans = LONGEST_WAITS.map(|wait| play.acts(wait));
    let plans = plans.into_iter().filter(|acts| acts.frames <= MAX_CHECK_FRAMES).rev();
    let mut fault = observer.fault(message!(
        "A check can play {MAX_CHECK_FRAMES} frames, and this needs more. Press Run, and play less.",
        "一项检查最多运行 {MAX_CHECK_FRAMES} 帧，这次操作超出了。请点“运行”，少操作几步。"
    ));
    let mut best: Option<(Acts, Vec<Expectation>)> = None;
    for acts in plans {
        match (observer.outcome(&acts), &best) {
            (Ok(facts), Some((_, wanted))) if facts != *wanted => break,
            (Ok(facts), _) => best = Some((acts, facts)),
            (Err(error), _) => fault = error,
        }
    }
    let (acts, mut facts) = best.ok_or(fault)?;
    facts.extend(observer.lookups(&acts)?);
    for expression in expressions {
        facts.push(observer.value_of(expression, &acts)?);
    }
    Ok(Example { acts, facts, has_typing: play.has_typing() })
}

struct Observer {
    start: Trial,
    language: Language,
}

impl Observer {
    /// What a player sees, and the main file's variables.
    fn outcome(&self, acts: &Acts) -> Result<Vec<Expectation>, LessonFault> {
        let trial = self.run(acts, |_| {})?;
        let first_frame = self.run(&Acts { frames: 1, ..Acts::default() }, |_| {})?;
        let (shown, lines) = (trial.shown(), trial.printed());
        let gone = first_frame.shown().into_iter().filter(|text| !shown.contains(text));
        let is_usable = (1..=MAX_LIST_ITEMS).contains(&lines.len());
        let mut facts = Vec::from_iter(is_usable.then_some(Expectation::Prints { lines }));
        let labels = gone.map(|text| Expectation::Hides { text });
        let labels = shown.iter().cloned().map(|text| Expectation::Shows { text }).chain(labels);
        for label in labels.take(MAX_FACTS) {
            if !facts.contains(&label) {
                facts.push(label);
            }
        }
        facts.extend(fields(&trial).into_iter().take(MAX_FACTS));
        Ok(facts)
    }

    /// The reads that a metatable answered, the latest first.
    fn lookups(&self, acts: &Acts) -> Result<Vec<Expectation>, LessonFault> {
        let trial = self.run(acts, |check| check.lookup = Some(Default::default()))?;
        let mut reads = Vec::from_iter(trial.reads.into_values());
        // Which engine class has a method says nothing about an answer.
        reads.retain(|read| read.is_inherited && !read.answered_by.contains('.'));
        reads.sort_by_key(|read| std::cmp::Reverse(read.moment));
        let facts =
            reads.into_iter().map(|it| Expectation::Lookup { key: it.key, place: it.answered_by });
        Ok(facts.take(MAX_FACTS).collect())
    }

    fn value_of(&self, expression: &str, acts: &Acts) -> Result<Expectation, LessonFault> {
        // The brackets keep it to one value, as it is when others follow it in a probe.
        let expression = format!("({})", expression.trim().trim_start_matches("return "));
        let probe = format!("return {expression}");
        compile("probe", &probe).map_err(LessonFault)?;
        let value = self.run(acts, |check| check.script.probe = Some(probe))?.results();
        Ok(Expectation::Gives { expression, value })
    }

    fn run(&self, acts: &Acts, adjust: impl FnOnce(&mut Check)) -> Result<Trial, LessonFault> {
        let gestures = Gestures::parse(&acts.taps, &acts.drags, &acts.keys);
        let mut check = Check {
            script: CheckScript { frames: acts.frames, ..CheckScript::default() },
            gestures: gestures.map_err(|error| self.fault(error.message()))?,
            ..Check::default()
        };
        adjust(&mut check);
        let trial = self.start.play(&check);
        trial.failure(self.language).map_or(Ok(trial), |failure| Err(LessonFault(failure)))
    }

    fn fault(&self, message: Message) -> LessonFault {
        LessonFault(message.text(self.language))
    }
}

/// The numbers, texts and booleans in the tables that the main file's locals hold.
fn fields(trial: &Trial) -> Vec<Expectation> {
    let (lua, mut facts) = (trial.world.lua(), Vec::new());
    let locals = main_locals(lua);
    let is_plain = |value: Value| lua.heap.serial(value).is_none() && !value.is_nil();
    for (index, (name, value)) in locals.iter().enumerate() {
        let is_hidden = locals[index + 1..].iter().any(|(later, _)| later == name);
        let is_data = |_: &_| !is_hidden && !ObjectModel(lua).is_class(*value);
        let Some(table) = value.as_table().filter(is_data) else { continue };
        for (key, value) in lua.heap[table].pairs().filter(|&(_, value)| is_plain(value)) {
            let (name, field) = (String::from_utf8_lossy(name), plainly(lua, key));
            let is_word = field.starts_with(|it: char| it.is_ascii_alphabetic())
                && field.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
                && !KEYWORDS.contains(&field.as_str());
            let expression = match key.as_number() {
                Some(_) => format!("{name}[{field}]"),
                None if is_word => format!("{name}.{field}"),
                None => continue,
            };
            facts.push(Expectation::Gives { expression, value: trial.describe(value) });
        }
    }
    facts
}

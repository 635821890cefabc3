//! The hint that best explains a failed check. A class's answers are grouped by it.

use project::Language;
use runtime::{LogKind, World};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Mistake {
    pub code: &'static str,
    pub message: String,
    pub file: Option<String>,
    pub line: Option<u32>,
}

impl Mistake {
    /// The hint that the first error got, or else the run's first.
    pub(super) fn of(world: &World, language: Language) -> Option<Mistake> {
        let console = world.console();
        let mut from_error = console.log.entries().skip_while(|it| it.kind != LogKind::Error);
        let of_error = from_error.nth(1).filter(|entry| entry.kind == LogKind::Hint);
        let entry = of_error.or_else(|| console.hints.entries().next())?;
        let (hint, at) = (entry.hint.as_ref()?, entry.location.as_ref());
        Some(Mistake {
            code: hint.code,
            message: hint.message.clone().text(language),
            file: at.and_then(|at| at.chunk.path()).map(str::to_owned),
            line: at.map(|at| at.line),
        })
    }
}

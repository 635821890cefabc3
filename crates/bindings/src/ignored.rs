//! What the real engine does and Moonlens accepts without doing.
//!
//! A member is whole, ignored or [missing](super::missing). An ignored one checks its arguments,
//! remembers them for its getter, and lets the program go on. Its one mark in `class!` makes both
//! the warning and the entry in `docs/api.md`, so the two cannot disagree.

use std::rc::Rc;

use lua::{Machine, State, Value};
use rustc_hash::FxHashSet;

use super::context::Cx;
use super::dispatch::binding_of;
use super::observer::warn;

/// The most warnings of this kind in one run. A script can make up the text of some.
const MAX_WARNINGS: usize = 1_000;

/// How much of a warning is kept, for the same reason.
const MAX_WARNING_CHARS: usize = 500;

/// How a member falls short of the original.
#[derive(Clone, Copy)]
pub struct Ignored<'a> {
    /// A clause that can follow a colon, such as "the frame rate is not drawn".
    pub reason: &'a str,
    /// Whether the rest of the member works.
    pub is_partial: bool,
}

impl Ignored<'static> {
    /// How a value falls short, if it is a binding that does.
    pub fn of(lua: &Machine, function: Value) -> Option<Self> {
        binding_of(lua, function)?.ignored
    }
}

impl Ignored<'_> {
    /// Warns that the program has called the member `name`, unless this run has been told so.
    pub fn warn(self, lua: &mut Machine, name: &str) {
        let verdict = if self.is_partial { "is partly ignored" } else { "has no effect here" };
        let message = format!("{name} {verdict}: {}", self.reason);
        let message: String = message.chars().take(MAX_WARNING_CHARS).collect();
        let Warned(warned) = lua.state();
        if warned.len() < MAX_WARNINGS && !warned.contains(message.as_str()) {
            Rc::make_mut(warned).insert(message.as_str().into());
            warn(lua, &message);
        }
    }
}

/// Whether no warning has given this reason yet. It is a mark's condition where many members fall
/// short for one reason, and one warning says it all.
pub(crate) fn is_news(cx: &mut Cx, reason: &str) -> bool {
    let Warned(warned) = cx.lua().state();
    !warned.iter().any(|message| message.ends_with(reason))
}

/// The warnings given so far, which checkpoints share.
#[derive(Clone, Default)]
struct Warned(Rc<FxHashSet<Rc<str>>>);

impl State for Warned {}

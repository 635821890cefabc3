//! Why can't I see it, tap it, or move it?
//!
//! A [`NodeQuestion`] is put to a `Case`: one node at one moment. The rules for that question give
//! a list of *reasons*, from the engine's state. Where the state alone cannot tell, they hold a
//! `trial`, such as a tap on a copy of the world, and report what came of it.
//!
//! A reason has *leads*. Most are a [`Watch`](crate::changes::Watch) on the state that it is about,
//! and the [`Diagnosis`] replays the run to find the line that last changed that. So the reasons
//! are there at once, and their lines follow.
//!
//! A new question needs a variant of `NodeQuestion`, and a file with its rules.

mod cover;
mod diagnosis;
mod listeners;
mod motion;
mod presence;
mod reason;
mod sight;
mod tap;
mod touch;
mod trial;

use engine::{Engine, NodeId};
use project::{Message, message};
use runtime::World;
use serde::Deserialize;
use tsify::Tsify;

use super::Scope;
use crate::changes::Property;
use crate::prose::masked;
use reason::{Lead, Reason};

pub use diagnosis::{Diagnosis, DiagnosisView, LeadView, ReasonView};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum NodeQuestion {
    See,
    Tap,
    Move,
    /// Why one of its properties has the value that it has.
    Property(Property),
}

/// The node that a question is about, in the world in which it is asked.
#[derive(Clone, Copy)]
struct Case<'a> {
    world: &'a World,
    scope: Scope<'a>,
    engine: &'a Engine,
    node: NodeId,
}

impl Case<'_> {
    fn title(self, question: NodeQuestion) -> Message {
        let name = self.name(self.node);
        match question {
            NodeQuestion::See => message!("Why can’t I see `{name}`?", "为什么看不到 `{name}`？"),
            NodeQuestion::Tap => message!("Why can’t I tap `{name}`?", "为什么点不到 `{name}`？"),
            NodeQuestion::Move => message!("Why can’t I move `{name}`?", "为什么 `{name}` 不动？"),
            NodeQuestion::Property(_) => {
                message!("Where the value came from", "这个值从哪里来")
            }
        }
    }

    fn reasons(self, question: NodeQuestion) -> Vec<Reason> {
        match question {
            NodeQuestion::See => self.why_unseen(),
            NodeQuestion::Tap => self.why_untouched(),
            NodeQuestion::Move => self.why_still(),
            NodeQuestion::Property(property) => Vec::from_iter(self.why_so(property)),
        }
    }

    fn why_so(self, property: Property) -> Option<Reason> {
        let fact = self.scope.facts(self.node).into_iter().find(|it| it.property == property)?;
        let (name, label, value) = (self.name(self.node), fact.label, masked(fact.value));
        let text = message!("`{name}`, {label}: `{value}`.", "`{name}` 的{label}：`{value}`。");
        let deed = message!("gave it that value", "给了它这个值");
        Some(Reason::note(self.node, text).with(Lead::change(property.as_set_on(self.node), deed)))
    }

    /// What a sentence calls a node: the variable that it was put in, or else its class and number.
    fn name(self, node: NodeId) -> String {
        masked(self.scope.variable(node).unwrap_or_else(|| self.scope.title(node)))
    }

    /// The same case for another node.
    fn about(self, node: NodeId) -> Self {
        Case { node, ..self }
    }

    /// How a sentence names the case's node, or else one above it.
    fn culprit(self, node: NodeId) -> Message {
        let (name, own) = (self.name(node), self.name(self.node));
        if node == self.node {
            message!("`{name}`", "`{name}` ")
        } else {
            message!("`{name}`, which holds `{own}`,", "`{own}` 所在的 `{name}` ")
        }
    }
}

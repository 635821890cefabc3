//! The answer to a question about a node, as a value that `work` takes a slice further.

use bindings::EngineHost;
use project::{Language, Message, message};
use runtime::{Moment, Playback};
use serde::Serialize;
use tsify::Tsify;

use super::reason::{IfNever, Lead, Reason};
use super::{Case, NodeQuestion};
use crate::changes::{Author, Change, ChangeSearch, Property};
use crate::nodes::{NodeName, Scope};
use crate::places::Place;
use crate::prose::{Prose, masked};
use crate::source::last_call;

/// The most reasons that one answer gives.
const MAX_REASONS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DiagnosisView {
    pub title: Prose,
    pub reasons: Vec<ReasonView>,
    /// Whether every line has been found, and the share of the run that has been searched.
    pub is_done: bool,
    pub progress: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ReasonView {
    pub text: Prose,
    pub node: Option<NodeName>,
    pub is_obstacle: bool,
    pub leads: Vec<LeadView>,
}

/// A line that is responsible for a reason.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LeadView {
    pub text: Prose,
    pub place: Option<Place>,
    /// Where the step ends, if the lead is about one step.
    pub moment: Option<Moment>,
    pub frame: u32,
}

pub struct Diagnosis {
    title: Message,
    reasons: Vec<(Reason, Option<NodeName>)>,
    /// It has a watch for each lead that is not mere code, in order.
    search: ChangeSearch,
}

impl Diagnosis {
    /// Asks about the run's present moment. Nothing if no node has had this serial number.
    pub fn new(
        playback: &Playback,
        serial: u32,
        question: NodeQuestion,
        language: Language,
    ) -> Option<Diagnosis> {
        let world = playback.world();
        let scope = Scope::new(world, language);
        let case = Case { world, scope, engine: scope.engine, node: scope.find_ever(serial)? };
        let mut reasons = scope.engine.uncharged(|_| case.reasons(question));
        reasons.truncate(MAX_REASONS);
        let watches = reasons.iter().flat_map(|it| &it.leads).filter_map(|lead| match lead {
            Lead::Change { watch, .. } => Some(watch.clone()),
            Lead::Making(node) => Some(Property::Existence.of(*node)),
            Lead::Code(..) => None,
        });
        let search = ChangeSearch::new(playback, watches);
        let named = |reason: Reason| {
            let name = reason.node.map(|node| scope.name(node.erased()));
            (reason, name)
        };
        let reasons = reasons.into_iter().map(named).collect();
        Some(Diagnosis { title: case.title(question), reasons, search })
    }

    pub fn is_done(&self) -> bool {
        self.search.is_done()
    }

    pub fn work(&mut self, playback: &Playback) {
        self.search.work(playback);
    }

    pub fn view(&self, playback: &Playback) -> DiagnosisView {
        let (mut changes, host) = (self.search.changes(), playback.world().host());
        let mut lead_view = |lead: &Lead| {
            if let Lead::Code(text, place) = lead {
                let place = Some(place.clone());
                return Some(LeadView { text: text.into(), place, moment: None, frame: 0 });
            }
            let change = changes.next()??;
            Some(LeadView {
                text: Prose::from(&wording(lead, change, host)?),
                place: change.author.location().and_then(Place::of),
                moment: Some(change.moment),
                frame: change.frame,
            })
        };
        let reasons = self.reasons.iter().map(|(reason, node)| ReasonView {
            text: Prose::from(&reason.text),
            node: node.clone(),
            is_obstacle: reason.is_obstacle,
            leads: reason.leads.iter().filter_map(&mut lead_view).collect(),
        });
        DiagnosisView {
            title: Prose::from(&self.title),
            reasons: reasons.collect(),
            is_done: self.is_done(),
            progress: self.search.progress(),
        }
    }
}

fn wording(lead: &Lead, change: &Change, host: &EngineHost) -> Option<Message> {
    let who = author(&change.author, host);
    Some(match lead {
        Lead::Change { deed, .. } if !change.is_making => {
            message!([who, deed] "{who} {deed}.", "{who}{deed}。")
        }
        Lead::Change { if_never: IfNever::Say(never), .. } => {
            message!([who, never] "{who} made it, and {never}.", "{who}创建了它，{never}。")
        }
        Lead::Change { if_never: IfNever::Omit, .. } => return None,
        Lead::Change { if_never: IfNever::Blame, .. } => {
            message!([who] "{who} made it that way.", "{who}创建它时就是这样。")
        }
        Lead::Making(_) | Lead::Code(..) => message!([who] "{who} made it.", "{who}创建了它。"),
    })
}

/// The subject of a sentence.
pub(super) fn author(author: &Author, host: &EngineHost) -> Message {
    match (author, author.location().map(last_call).map(masked)) {
        (Author::Action { class, .. }, Some(code)) => {
            let class = host.display_name(class);
            message!("The `{class}` that `{code}` started", "由 `{code}` 启动的 `{class}` ")
        }
        (Author::Action { class, .. }, None) => {
            let class = host.display_name(class);
            message!("The action `{class}`", "动作 `{class}` ")
        }
        (_, Some(code)) => message!("`{code}`", "`{code}` "),
        (_, None) => message!("The engine or the framework", "引擎或框架"),
    }
}

//! Which rules are tried on which event.

use lua::{Machine, SyntaxError, TableRef};
use project::Project;
use runtime::{WatchEvent, Watcher};

use super::findings::{CallPlace, Failure, Findings, current_frame, give, record};
use super::hint::Hint;
use super::project_info::ProjectInfo;
use super::scripts::{find, scripts};
use super::site::Site;
use super::{
    calls, dialects, for_syntax_error, fragments, history, listeners, metamethods, methods, misses,
    modules, nodes, overwritten, returned, sharing, silence,
};
use crate::model::Names;

/// How much of an error's message is read.
const MAX_MESSAGE_BYTES: usize = 1_000;

/// The watcher that gives hints.
pub struct Hints;

impl Watcher for Hints {
    fn start(&self, lua: &mut Machine, project: &Project) {
        *lua.state() = ProjectInfo::new(project);
        let defines_equality = scripts(lua).any(|it| find(&it.bytes, "__eq").is_some());
        lua.watch_probes(on_probe, defines_equality);
    }

    fn notice(&self, lua: &mut Machine, event: WatchEvent) {
        match event {
            WatchEvent::Failure(message) => on_failure(lua, message),
            WatchEvent::Syntax(error) => on_syntax_error(lua, error),
            WatchEvent::UnhandledEnter(node) => {
                let has_fields = bindings::peer_of(lua, node.erased()).is_some();
                give_now(lua, has_fields.then(|| listeners::examine(lua, node)).flatten());
            }
            WatchEvent::Freed(id) => history::note_free(lua, id),
            WatchEvent::TimerScheduled(id) => history::note_timer(lua, id),
            WatchEvent::FrameEnded(frame) => give_now(lua, silence::examine(lua, frame)),
        }
    }

    fn class_name(&self, lua: &Machine, peer: TableRef) -> Option<String> {
        Names(lua).class_of_peer(peer)
    }
}

/// Looks into one of the project's files that has not compiled.
fn on_syntax_error(lua: &mut Machine, error: &SyntaxError) {
    if Findings::of(lua).is_new(Some(&error.location)) {
        let failure = Failure {
            frame: None,
            message: readable(&error.message),
            calls: vec![CallPlace { at: error.location.clone(), function: None }],
            hint: for_syntax_error(error, &ProjectInfo::of(lua).outline),
        };
        record(lua, failure);
    }
}

fn give_now(lua: &mut Machine, hint: Option<Hint>) {
    give(lua, hint, Some(current_frame(lua)));
}

fn readable(message: &[u8]) -> String {
    String::from_utf8_lossy(&message[..message.len().min(MAX_MESSAGE_BYTES)]).into_owned()
}

fn on_probe(lua: &mut Machine) -> bool {
    let Some((instruction, site)) =
        Site::innermost(lua).and_then(|site| Some((site.level.instruction()?, site)))
    else {
        return true;
    };
    let rules = [calls::examine, metamethods::examine, nodes::stale_clone];
    let hint = rules.iter().find_map(|rule| rule(&site, &instruction));
    let write = sharing::observe(&site, &instruction);
    let keeps_watching = write.as_ref().is_some_and(|it| sharing::keeps_watching(lua, it));
    let hint = hint.or_else(|| sharing::remember(lua, write?));
    let counts = hint.is_some() || !keeps_watching;
    give_now(lua, hint);
    counts
}

fn on_failure(lua: &mut Machine, message: &[u8]) {
    let site = Site::innermost(lua);
    if !Findings::of(lua).is_new(site.as_ref().map(|site| &site.location)) {
        return;
    }
    let message = readable(message);
    let hint = site.and_then(|site| explain(&site, &message));
    let hint = hint.or_else(|| returned::explain_construction(lua));
    let mut calls: Vec<_> = Site::all(lua).map(|site| CallPlace::of(&site)).collect();
    calls.reverse();
    record(lua, Failure { frame: Some(current_frame(lua)), message, calls, hint });
}

/// The rules that have the firmest evidence come first.
fn explain(site: &Site, message: &str) -> Option<Hint> {
    let instruction = &site.level.instruction()?;
    let miss = site.miss(instruction, message);
    let miss = miss.as_ref();
    nodes::freed(site, instruction, message, miss)
        .or_else(|| overwritten::explain(site, message, miss))
        .or_else(|| calls::explain_failure(site, instruction, message))
        .or_else(|| calls::explain_by_caller(site))
        .or_else(|| metamethods::explain_failure(site, instruction, message))
        .or_else(|| methods::explain_failure(site, message, miss))
        .or_else(|| misses::explain(site, miss?))
        .or_else(|| misses::explain_by_name(site, message))
        .or_else(|| modules::not_required(site, miss?))
        .or_else(|| misses::misspelt_own_name(site, miss?))
        .or_else(|| dialects::explain_failure(site, instruction, message, miss))
        .or_else(|| misses::misspelt(site, miss?))
        .or_else(|| modules::absent(site, message))
        .or_else(|| fragments::explain_failure(site, instruction, miss))
        .or_else(|| returned::explain_unset_field(site, miss?))
}

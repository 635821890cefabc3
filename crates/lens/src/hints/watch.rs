//! Which rules are tried on which event.

use lua::{Location, Machine, SyntaxError, TableRef};
use project::Project;
use runtime::{WatchEvent, Watcher};

use super::findings::{CallPlace, Failure, Findings, current_frame, give, record};
use super::hint::Hint;
use super::notes::Notes;
use super::project_info::ProjectInfo;
use super::rules::{
    actions, callbacks, calls, clones, constructors, dialects, fragments, globals, landing,
    listeners, loops, metamethods, metatables, methods, misses, modules, newer_names, nodes,
    overrides, overwritten, results, returned, sharing, silence, spelling, touches,
};
use super::scripts::{find, main_chunk, scripts};
use super::site::{MAX_CALLS, Site};
use super::{for_syntax_error, history, syntax};
use crate::model::{FileLocals, Names};

/// How much of an error's message is read.
const MAX_MESSAGE_BYTES: usize = 1_000;

/// The watcher that gives hints.
pub struct Hints;

impl Watcher for Hints {
    fn start(&self, lua: &mut Machine, project: &Project) {
        *lua.state() = ProjectInfo::new(project);
        if scripts(lua).any(|it| find(&it.bytes, "__eq").is_some()) {
            lua.watch_equality();
        }
    }

    fn probe(&self, lua: &mut Machine) -> bool {
        on_probe(lua)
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
            WatchEvent::FingerLanded => landing::note_landing(lua),
            WatchEvent::FrameEnded(frame) => on_frame_end(lua, frame),
        }
    }

    fn origin_of_callback(&self, lua: &Machine) -> Option<Location> {
        callbacks::origin_of_empty_wrapper(lua)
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

fn on_frame_end(lua: &mut Machine, frame: u32) {
    if frame == 0 {
        give_now(lua, main_chunk(lua).and_then(|main| syntax::pasted_character_in(&main)));
    }
    let hints = [
        touches::examine(lua),
        Notes::with(lua, actions::undone_pause),
        Notes::with(lua, clones::left_stale),
        actions::off_stage(lua, frame),
    ];
    hints.into_iter().for_each(|hint| give_now(lua, hint));
    give_now(lua, silence::examine(lua, frame));
}

fn on_probe(lua: &mut Machine) -> bool {
    FileLocals::note_return(lua);
    let look = Notes::with(lua, |lua, notes| {
        // A library's files have probes too, since its mark does not change how a program runs.
        let site = &Site::innermost(lua).filter(|site| site.is_innermost)?;
        let instruction = &site.level.instruction()?;
        let rules = [calls::examine, metamethods::examine];
        let rules_with_notes = [
            constructors::examine,
            callbacks::examine,
            loops::examine,
            globals::examine,
            actions::examine,
            clones::observe,
        ];
        metatables::observe(site, instruction, notes);
        let hint = rules.iter().find_map(|rule| rule(site, instruction));
        let hint = hint
            .or_else(|| rules_with_notes.iter().find_map(|rule| rule(site, instruction, notes)));
        Some((
            hint,
            sharing::observe(site, instruction, notes),
            actions::awaits_resume(site, notes),
        ))
    });
    let Some((hint, write, awaits_resume)) = look else {
        return true;
    };
    let keeps_watching =
        awaits_resume || write.as_ref().is_some_and(|it| sharing::keeps_watching(lua, it));
    let hint = hint.or_else(|| sharing::remember(lua, write?));
    let counts = hint.is_some() || !keeps_watching;
    give_now(lua, hint);
    counts
}

fn on_failure(lua: &mut Machine, message: &[u8]) {
    // The files that are running will never return.
    FileLocals::note_calls(lua, MAX_CALLS);
    let site = Site::innermost(lua);
    if !Findings::of(lua).is_new(site.as_ref().map(|site| &site.location)) {
        return;
    }
    let message = readable(message);
    let hint = site.and_then(|site| {
        syntax::pasted_character_in(&site.location.chunk)
            .or_else(|| loops::explain_failure(&site, &message))
            .or_else(|| explain(&site, &message))
    });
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
        .or_else(|| nodes::added_twice(site, instruction, message))
        .or_else(|| modules::ring(site, message))
        .or_else(|| calls::explain_failure(site, instruction, message))
        .or_else(|| calls::explain_by_caller(site))
        .or_else(|| calls::explain_by_self(site))
        .or_else(|| metamethods::explain_failure(site, instruction, message))
        .or_else(|| methods::explain_failure(site, message, miss))
        .or_else(|| overrides::explain_failure(site, instruction, message, miss))
        .or_else(|| results::explain_failure(site, instruction, message))
        .or_else(|| globals::declared_later(miss?))
        .or_else(|| metatables::explain(site, miss?))
        .or_else(|| constructors::misnamed(site, miss?))
        .or_else(|| newer_names::explain(miss?))
        .or_else(|| misses::explain(site, miss?))
        .or_else(|| newer_names::explain_by_name(site, message))
        .or_else(|| modules::not_required(site, miss?))
        .or_else(|| spelling::misspelt_own_name(site, miss?))
        .or_else(|| dialects::explain_failure(site, instruction, message, miss))
        .or_else(|| spelling::misspelt(site, miss?))
        .or_else(|| modules::absent(site, message))
        .or_else(|| fragments::explain_failure(site, instruction, miss))
        .or_else(|| returned::explain_unset_field(site, miss?))
}

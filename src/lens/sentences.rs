//! One plain sentence for each hop.

use super::names::{Names, Role};
use super::trails::Trail;
use crate::lua::{Access, Finding, Link};

/// The label on the arrow that leads to a place.
pub fn link_label(link: Link) -> &'static str {
    match link {
        Link::Index(_) => "__index",
        Link::NewIndex(_) => "__newindex",
        Link::Peer => "peer",
        Link::Class => "native class",
        Link::Base => "base class",
        Link::Property => "property",
    }
}

pub fn sentence(names: Names, trail: &Trail, index: usize) -> String {
    let hop = trail.hops[index];
    let (role, name) = names.of_hop(trail, index);
    let place = if role == Role::Peer {
        format!("the peer of {name}")
    } else {
        name
    };
    let key = match trail.key.as_string() {
        Some(_) => format!("“{}”", names.key(trail.key)),
        None => names.key(trail.key),
    };
    match hop.finding {
        Finding::Miss { onward } => miss(onward, role, &key, &place),
        Finding::Found(_) => format!("{key} is in {place}, so the search ends here."),
        Finding::Called => call(names, trail, index, &key),
        Finding::Replaced(old) => {
            format!(
                "{key} is in {place}, so its value there, {}, is replaced.",
                names.value(old)
            )
        }
        Finding::Added { .. } if trail.result.is_some_and(|value| value.is_nil()) => {
            format!("{key} is not in {place}, and writing nil leaves it so.")
        }
        Finding::Added { shadows: None } => format!("{key} is added to {place}."),
        Finding::Added {
            shadows: Some(holder),
        } => {
            let holder = names.of_table(holder).1;
            format!(
                "A write ignores __index: {place} gets its own {key}, which shadows the one in {holder}."
            )
        }
    }
}

fn miss(onward: Option<Link>, role: Role, key: &str, place: &str) -> String {
    match (onward, role) {
        (Some(Link::Index(_)), _) => {
            format!("{key} is not in {place}, so Lua follows its metatable’s __index.")
        }
        (Some(Link::NewIndex(_)), _) => {
            format!("{key} is not in {place}, so the write goes to its metatable’s __newindex.")
        }
        (Some(Link::Class), Role::Table) => {
            format!(
                "{key} is not in {place} itself, so the search goes on in the native class behind it."
            )
        }
        (Some(Link::Class | Link::Peer), _) => {
            format!("{key} is not in {place}, so the search goes on in the object’s native class.")
        }
        (Some(Link::Base), _) => {
            format!("{place} has no {key}, so the search goes on in its base class.")
        }
        (Some(Link::Property), _) => {
            format!("{key} is a property of {place}, so the engine is asked for it.")
        }
        (None, _) => format!(
            "{key} is not in {place}, and there is nowhere left to look: the result is nil."
        ),
    }
}

fn call(names: Names, trail: &Trail, index: usize, key: &str) -> String {
    let link = trail.hops[index].link.unwrap_or(Link::Property);
    let is_last = index + 1 == trail.hops.len();
    match (link, trail.access, trail.result) {
        (Link::Property, Access::Read, _) => format!("The engine’s getter answers for {key}."),
        (Link::Property, Access::Write(_), _) => {
            format!("The engine’s setter takes the new {key}.")
        }
        (_, Access::Write(_), None) => {
            format!(
                "__newindex is a function, so Lua calls it with the table, {key} and the value."
            )
        }
        (_, Access::Write(_), Some(_)) => {
            format!("The function has returned. Lua itself stored nothing under {key}.")
        }
        (_, Access::Read, _) if !is_last => {
            format!("The function returned nil for {key}, so the search goes on.")
        }
        (_, Access::Read, None) => {
            format!("__index is a function, so Lua calls it with the table and {key}.")
        }
        (_, Access::Read, Some(value)) => {
            format!(
                "The function returned {}, and that is the value of {key}.",
                names.value(value)
            )
        }
    }
}

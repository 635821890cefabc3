//! A lookup as `moonlens trace` prints it.

use std::fmt;

use lua::Finding;
use project::Language;
use serde::Serialize;

use super::observer::{LookupKind, ObservedLookup};
use crate::model::{Names, Role};

#[derive(Serialize)]
pub struct TracedLookup {
    kind: LookupKind,
    file: String,
    line: u32,
    key: String,
    hops: Vec<TracedHop>,
}

#[derive(Serialize)]
struct TracedHop {
    role: Role,
    name: String,
    /// Whether a read got its value here, or a write ended here.
    found: bool,
}

impl TracedLookup {
    pub fn new(names: Names, lookup: &ObservedLookup) -> TracedLookup {
        let kind = lookup.kind;
        let hops = lookup.hops.iter().enumerate().map(|(index, hop)| {
            let (role, name) =
                (names.documented_role(*hop), names.of_hop(lookup, index, Language::En).1);
            let answer = lookup.result.filter(|_| index + 1 == lookup.hops.len());
            let found = match hop.finding {
                Finding::Miss { .. } => false,
                Finding::Called => {
                    answer.is_some_and(|value| kind == LookupKind::Write || !value.is_nil())
                }
                _ => true,
            };
            TracedHop { role, name, found }
        });
        TracedLookup {
            kind,
            file: lookup.location.chunk.path().unwrap_or_default().to_owned(),
            line: lookup.location.line,
            key: names.key(lookup.key),
            hops: hops.collect(),
        }
    }
}

/// As in `main.lua:7: read attack: Hero #1 > Hero > Actor`. A miss ends in `nil`.
impl fmt::Display for TracedLookup {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let verb = match self.kind {
            LookupKind::Read => "read",
            LookupKind::Write => "write",
            LookupKind::Metamethod => "metamethod",
        };
        write!(out, "{}:{}: {verb} {}:", self.file, self.line, self.key)?;
        for (index, hop) in self.hops.iter().enumerate() {
            let suffix = if hop.role == Role::Peer { " (peer)" } else { "" };
            write!(out, "{} {}{suffix}", if index == 0 { "" } else { " >" }, hop.name)?;
        }
        if self.hops.last().is_some_and(|last| last.found) { Ok(()) } else { write!(out, " > nil") }
    }
}

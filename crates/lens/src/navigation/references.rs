//! The places where a variable or a field is named.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::meanings::{Meaning, meanings};
use super::{TextRange, ranges_in};
use crate::places::byte_offset;
use crate::source::{Kind, Tokens, chunk_of};

/// What a name refers to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Referent {
    pub name: String,
    pub kind: ReferentKind,
    /// Tells a local from the others of its name in its file.
    pub declaration: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ReferentKind {
    /// It means nothing outside the text that it was found in.
    Local,
    Global,
    /// Of any table, since only a run can tell which table an expression gives.
    Field,
}

impl Referent {
    fn new(name: &str, meaning: Meaning) -> Self {
        let (kind, declaration) = match meaning {
            Meaning::Local(declaration) => (ReferentKind::Local, declaration),
            Meaning::Global => (ReferentKind::Global, 0),
            Meaning::Field => (ReferentKind::Field, 0),
        };
        Self { name: name.into(), kind, declaration }
    }
}

/// What the name that touches an offset refers to. Comments and strings have no names.
pub fn referent_at(text: &str, offset: u32) -> Option<Referent> {
    let (chunk, at) = (chunk_of(text), byte_offset(text.as_bytes(), offset));
    let tokens = Tokens::of(&chunk);
    let index = tokens.list.iter().position(|token| {
        token.kind == Kind::Name && (token.span.start..=token.span.end).contains(&at)
    })?;
    Some(Referent::new(tokens.list[index].text, meanings(&tokens)[index]?))
}

pub fn references(text: &str, referent: &Referent) -> Vec<TextRange> {
    let chunk = chunk_of(text);
    let tokens = Tokens::of(&chunk);
    let named = tokens.list.iter().zip(meanings(&tokens)).filter(|(token, meaning)| {
        token.text == referent.name
            && meaning.is_some_and(|it| Referent::new(token.text, it) == *referent)
    });
    named.map(|(token, _)| token.span).map(ranges_in(text)).collect()
}

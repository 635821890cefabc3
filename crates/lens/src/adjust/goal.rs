//! One component that is to change, and the search for a literal that changes it.

use lua::Location;
use runtime::Playback;

use crate::changes::{Author, Change, Property, Scalar};
use crate::origins::{Expected, TermSearch};
use crate::source::Literal;

/// A literal, and the text to put in its place.
pub type Rewrite = (Location, String);

pub struct Goal {
    /// Which of the property's components it is.
    pub index: usize,
    now: Scalar,
    pub wanted: Scalar,
    /// The step that last set it.
    pub change: Option<Change>,
    pub terms: Option<TermSearch>,
    pub rewrite: Option<Rewrite>,
    /// The literals that have failed their trials.
    pub rejected: Vec<Location>,
}

impl Goal {
    pub fn new(index: usize, now: Scalar, wanted: Scalar) -> Goal {
        Goal { index, now, wanted, change: None, terms: None, rewrite: None, rejected: Vec::new() }
    }

    pub fn begin(&mut self, property: Property, change: Option<&Change>) {
        let is_by_a_call = |change: &&Change| {
            matches!(change.author, Author::Line(_))
                && (!change.is_making || property.is_given_at_making())
        };
        let expected =
            Expected { key: property.components()[self.index].key, position: self.index };
        let search = |change: &Change| TermSearch::new(change.began, self.now.clone(), expected);
        (self.terms, self.change) = (change.filter(is_by_a_call).map(search), change.cloned());
    }

    pub fn is_searching(&self) -> bool {
        self.rewrite.is_none() && self.terms.as_ref().is_some_and(|terms| !terms.is_done())
    }

    pub fn work(&mut self, playback: &Playback) {
        let found = self.terms.as_mut().and_then(|terms| terms.work(playback));
        let is_new = |it: &Literal| !self.rejected.iter().any(|at| is_same_place(at, &it.location));
        self.rewrite = found.filter(is_new).and_then(|literal| self.respell(literal));
    }

    pub fn reject(&mut self) {
        self.rejected.extend(self.rewrite.take().map(|(at, _)| at));
    }

    fn respell(&self, literal: Literal) -> Option<Rewrite> {
        let text = match (&self.now, &self.wanted) {
            (Scalar::Number(now), Scalar::Number(wanted)) => literal.plus(wanted - now)?,
            (Scalar::Text(_), Scalar::Text(wanted)) => literal.quoting(wanted),
            (Scalar::Boolean(_), Scalar::Boolean(wanted)) => wanted.to_string(),
            _ => return None,
        };
        Some((literal.location, text))
    }
}

pub fn is_same_place(one: &Location, other: &Location) -> bool {
    one.span == other.span && one.chunk.name == other.chunk.name
}

//! One component that is to change, and the search for a literal that changes it.

use lua::Location;
use runtime::Playback;

use crate::changes::{Author, Change, ChangeSearch, Property, Scalar, Watch};
use crate::origins::{Expected, TermSearch};
use crate::source::Literal;

/// A literal, and the text to put in its place.
pub type Rewrite = (Location, String);

pub struct Goal {
    /// Which of the property's components it is.
    pub index: usize,
    expected: Expected,
    now: Scalar,
    pub wanted: Scalar,
    /// The step that last set it.
    pub change: Option<Change>,
    /// The search for the making of the action that did so, while that is under way.
    action: Option<ChangeSearch>,
    pub terms: Option<TermSearch>,
    pub rewrite: Option<Rewrite>,
    /// The literals that have failed their trials.
    pub rejected: Vec<Location>,
}

impl Goal {
    pub fn new(property: Property, index: usize, now: Scalar, wanted: Scalar) -> Goal {
        let expected = Expected { key: property.components()[index].key, position: index };
        let (change, action, terms, rewrite) = (None, None, None, None);
        Goal { index, expected, now, wanted, change, action, terms, rewrite, rejected: Vec::new() }
    }

    /// An action such as `MoveTo` was given the value when it was made, so that call is sought first.
    pub fn begin(&mut self, property: Property, change: Option<&Change>) {
        self.change = change.cloned();
        let Some(&Change { ref author, began, is_making, .. }) = change else { return };
        match *author {
            Author::Line(_) if !is_making || property.is_given_at_making() => {
                self.look_behind(began)
            }
            Author::Action { part, .. } => {
                let making = Watch::new(move |engine| engine.objects.is_alive(part));
                self.action = Some(ChangeSearch::before(began, [making]));
            }
            _ => {}
        }
    }

    fn look_behind(&mut self, call: u64) {
        self.terms = Some(TermSearch::new(call, self.now.clone(), self.expected));
    }

    pub fn is_searching(&self) -> bool {
        let has_terms_left = self.terms.as_ref().is_some_and(|terms| !terms.is_done());
        self.rewrite.is_none() && (self.action.is_some() || has_terms_left)
    }

    pub fn work(&mut self, playback: &Playback) {
        if let Some(mut search) = self.action.take() {
            search.work(playback);
            if let Some(making) = search.changes().flatten().next() {
                self.look_behind(making.began);
            }
            self.action = (!search.is_done()).then_some(search);
            return;
        }
        let found = self.terms.as_mut().and_then(|terms| terms.work(playback));
        let is_new = |it: &Literal| !self.rejected.iter().any(|at| at.is_same_place(&it.location));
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

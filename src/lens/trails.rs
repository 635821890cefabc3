//! Gathers the machine's events into whole lookups.

use crate::lua::{Access, Event, Finding, Hop, Location, Machine, Value};

/// A lookup, as far as it has gone.
#[derive(Clone)]
pub struct Trail {
    id: u64,
    pub location: Location,
    pub object: Value,
    pub key: Value,
    pub access: Access,
    pub hops: Vec<Hop>,
    /// The value read or written, once the lookup has ended.
    pub result: Option<Value>,
}

impl Trail {
    /// Whether there is more to it than a key in the first place searched.
    pub fn is_notable(&self) -> bool {
        self.hops.first().is_some_and(|first| {
            matches!(
                first.finding,
                Finding::Miss { onward: Some(_) }
                    | Finding::Called
                    | Finding::Added { shadows: Some(_) }
            )
        })
    }
}

/// The lookups in progress. There are several when one has called a function.
#[derive(Clone, Default)]
pub struct Trails {
    /// Outermost first.
    open: Vec<Trail>,
    /// Those that the last step ended, or cut short with an error.
    closed: Vec<Trail>,
    /// The one that the last step took further.
    moved: Option<u64>,
}

impl Trails {
    /// Takes in the machine's last step. Only lookups made at a `wanted` location are followed.
    pub fn follow(&mut self, lua: &Machine, wanted: impl Fn(&Location) -> bool) {
        self.closed.clear();
        self.moved = None;
        for event in lua.events() {
            match *event {
                Event::LookupBegan {
                    id,
                    ref location,
                    object,
                    key,
                    access,
                } if wanted(location) => {
                    let location = location.clone();
                    self.open.push(Trail {
                        id,
                        location,
                        object,
                        key,
                        access,
                        hops: Vec::new(),
                        result: None,
                    });
                }
                Event::LookupBegan { .. } => {}
                Event::Hop { id, hop } => self.advance(id, |trail| trail.hops.push(hop)),
                Event::LookupEnded { id, value } => {
                    self.advance(id, |trail| trail.result = Some(value))
                }
            }
        }
        while let Some(over) = self.open.pop_if(|trail| !lua.is_looking_up(trail.id)) {
            self.closed.push(over);
        }
    }

    fn advance(&mut self, id: u64, change: impl FnOnce(&mut Trail)) {
        if let Some(trail) = self.open.iter_mut().rfind(|trail| trail.id == id) {
            change(trail);
            self.moved = Some(id);
        }
    }

    /// The lookup that the last step took a hop further, or ended.
    pub fn moved(&self) -> Option<&Trail> {
        self.closed
            .iter()
            .chain(&self.open)
            .find(|trail| Some(trail.id) == self.moved)
    }

    pub fn closed(&self) -> &[Trail] {
        &self.closed
    }

    /// The innermost lookup that is waiting for a function to return.
    pub fn waiting(&self) -> Option<&Trail> {
        self.open.iter().rfind(|trail| !trail.hops.is_empty())
    }
}

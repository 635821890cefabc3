//! The line that last set each of a node's properties.

use runtime::Playback;
use serde::Serialize;
use tsify::Tsify;

use super::scope::node_numbered;
use crate::changes::{Change, ChangeSearch, Property};
use crate::places::Place;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct SetterLines {
    /// Those found so far. A property that has its default, or that the engine set, has no line.
    pub lines: Vec<(Property, Option<Place>)>,
    pub is_done: bool,
}

pub struct SetterSearch {
    properties: Vec<Property>,
    search: ChangeSearch,
}

impl SetterSearch {
    /// Looks back from the run's present moment. Nothing if no live node has this serial number.
    pub fn new(
        playback: &Playback,
        serial: u32,
        properties: Vec<Property>,
    ) -> Option<SetterSearch> {
        let node = node_numbered(playback.world().engine()?, serial)?;
        let search = ChangeSearch::new(playback, properties.iter().map(|it| it.as_set_on(node)));
        Some(SetterSearch { properties, search })
    }

    pub fn work(&mut self, playback: &Playback) {
        self.search.work(playback);
    }

    pub fn view(&self) -> SetterLines {
        let line = |(&property, change): (&Property, Option<&Change>)| {
            let change = change?;
            let is_set = !change.is_making || property.is_given_at_making();
            Some((property, change.author.location().filter(|_| is_set).and_then(Place::of)))
        };
        let lines = self.properties.iter().zip(self.search.changes()).filter_map(line);
        SetterLines { lines: lines.collect(), is_done: self.search.is_done() }
    }
}

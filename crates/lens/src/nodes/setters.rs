//! The line that last set each of a node's properties.

use runtime::Playback;

use crate::changes::{Change, ChangeSearch, Property};
use crate::places::Place;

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
        let node = playback.world().engine()?.objects.nodes().find(|it| it.serial() == serial)?;
        let search = ChangeSearch::new(playback, properties.iter().map(|it| it.as_set_on(node)));
        Some(SetterSearch { properties, search })
    }

    pub fn work(&mut self, playback: &Playback) {
        self.search.work(playback);
    }

    /// The lines, once all are found. A property that has its default, or that the engine set, has none.
    pub fn lines(&self) -> Option<Vec<(Property, Option<Place>)>> {
        let line = |(&property, change): (&Property, Option<&Change>)| {
            let change = change.filter(|it| !it.is_making || property.is_given_at_making());
            (property, change.and_then(|it| Place::of(it.author.location()?)))
        };
        let lines = self.properties.iter().zip(self.search.changes()).map(line);
        self.search.is_done().then(|| lines.collect())
    }
}

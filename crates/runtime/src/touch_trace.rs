//! Who was offered the latest finger to land, and what came of each offer.

use engine::Point;
use engine::systems::events::{Offer, Verdict};

/// The most offers that are recorded for one finger.
const MAX_OFFERS: usize = 200;

/// Nodes that merely lay elsewhere stop being recorded sooner, to leave room for the others.
const MAX_MISSES: usize = MAX_OFFERS / 2;

#[derive(Clone)]
pub struct TouchTrace {
    pub point: Point,
    /// Counting from 1.
    pub frame: u32,
    /// In the order in which they were made.
    pub offers: Vec<Offer>,
    pub omitted: usize,
}

impl TouchTrace {
    pub(super) fn new(point: Point, frame: u32) -> Self {
        Self { point, frame, offers: Vec::new(), omitted: 0 }
    }

    pub(super) fn add(&mut self, offer: Offer) {
        let room = if offer.verdict == Verdict::Outside { MAX_MISSES } else { MAX_OFFERS };
        if self.offers.len() < room {
            self.offers.push(offer);
        } else {
            self.omitted += 1;
        }
    }
}

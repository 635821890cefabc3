//! Counting calls of one object's methods. A setter that is given the value already in force
//! changes nothing in the engine, so this is the only trace of it. Only a replay that seeks one has
//! a tally.

use engine::ObjectId;

#[derive(Clone)]
pub struct Tally {
    pub object: ObjectId,
    pub methods: &'static [&'static str],
    pub calls: u64,
}

impl Tally {
    pub(super) fn note(&mut self, object: ObjectId, method: &str) {
        self.calls += u64::from(object == self.object && self.methods.contains(&method));
    }
}

//! Counting calls of one object's methods. A setter that is given the value already in force
//! changes nothing in the engine, so this is the only trace of it. Calls are counted only in a
//! replay that is looking for such a setter.

use engine::ObjectId;

#[derive(Clone)]
pub struct CallCounter {
    pub object: ObjectId,
    pub methods: &'static [&'static str],
    pub calls: u64,
}

impl CallCounter {
    pub(super) fn note(&mut self, object: ObjectId, method: &str) {
        self.calls += u64::from(object == self.object && self.methods.contains(&method));
    }
}

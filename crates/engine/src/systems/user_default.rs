//! `cc.UserDefault`: a game's saved settings, all kept as text, as on a desktop.

use std::collections::BTreeMap;

use crate::{EngineError, Links, System};

/// The most bytes of keys and values that can be saved.
pub const MAX_USER_DEFAULT_BYTES: usize = 4 << 20;

/// What an entry counts for besides its text, so that empty ones add up too.
const ENTRY_BYTES: usize = 16;

#[derive(Clone, Default)]
pub struct UserDefault {
    entries: BTreeMap<String, String>,
    bytes: usize,
}

fn weight(key: &str, value: &str) -> usize {
    ENTRY_BYTES + key.len() + value.len()
}

impl UserDefault {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries.get(key).map(String::as_str)
    }

    pub fn set(&mut self, key: String, value: String) -> Result<(), EngineError> {
        let replaced = self.get(&key).map_or(0, |old| weight(&key, old));
        let bytes = self.bytes - replaced + weight(&key, &value);
        EngineError::at_most(bytes, MAX_USER_DEFAULT_BYTES, "bytes in UserDefault")?;
        self.bytes = bytes;
        self.entries.insert(key, value);
        Ok(())
    }

    pub fn remove(&mut self, key: &str) {
        if let Some(value) = self.entries.remove(key) {
            self.bytes -= weight(key, &value);
        }
    }

    /// Every key with its value, in the order of the keys.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }
}

impl System for UserDefault {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        self.bytes
    }
}

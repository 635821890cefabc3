//! What a program keeps from one run to the next.

use bindings::EngineHost;
use engine::files::{LetterCase, WRITABLE_PATH};
use lua::{Machine, stdlib};
use project::File;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// `cc.UserDefault`, and the files under the writable path.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct SavedData {
    pub defaults: Vec<(String, String)>,
    pub files: Vec<File>,
}

impl SavedData {
    pub(super) fn of(lua: &Machine) -> SavedData {
        let engine = &lua.host::<EngineHost>().engine;
        let defaults = engine.user_default.entries();
        let files = stdlib::files_under(lua, WRITABLE_PATH.as_bytes())
            .map(|(name, bytes)| File::new(String::from_utf8_lossy(name), bytes))
            .filter(|file| {
                // A copy of a project's file that was only read would hide later edits to it.
                let own =
                    engine.files.get_in(&[WRITABLE_PATH, &file.path].concat(), LetterCase::Any);
                own.is_none_or(|own| *own.bytes != *file.bytes)
            });
        SavedData {
            defaults: defaults.map(|(key, value)| (key.into(), value.into())).collect(),
            files: files.collect(),
        }
    }

    /// What a run saved was within the limits. What is past them came from elsewhere, and stays out.
    pub(super) fn copy_into(&self, lua: &mut Machine) {
        for (key, value) in &self.defaults {
            let _ =
                lua.host_mut::<EngineHost>().engine.user_default.set(key.clone(), value.clone());
        }
        for File { path, bytes } in &self.files {
            let _ = stdlib::write_file(lua, [WRITABLE_PATH, path].concat().as_bytes(), bytes);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.defaults.is_empty() && self.files.is_empty()
    }

    pub(super) fn size(&self) -> usize {
        let defaults = self.defaults.iter().map(|(key, value)| key.len() + value.len());
        defaults.chain(self.files.iter().map(|file| file.path.len() + file.bytes.len())).sum()
    }
}

//! What the engine has to tell the bindings, which ask after every call.

use super::{Engine, Happening, NodeId};

/// What has not been handed over yet, besides the objects that have been freed.
#[derive(Clone, Default)]
pub(super) struct News {
    warnings: Vec<String>,
    happenings: Vec<(NodeId, Happening)>,
    unheard_entries: Vec<NodeId>,
}

impl Engine {
    /// Whether there is anything to hand over.
    pub fn has_news(&self) -> bool {
        // Every field is named, so that a new one cannot be forgotten here.
        let News { warnings, happenings, unheard_entries } = &self.news;
        warnings.len() + happenings.len() + unheard_entries.len() > 0 || self.objects.has_freed()
    }

    /// Tells the user of something that is wrong but raises no error, such as a missing image.
    pub fn warn(&mut self, message: impl Into<String>) {
        self.news.warnings.push(message.into());
    }

    /// Hands over the warnings given since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news.warnings)
    }

    pub(super) fn tell(&mut self, node: NodeId, happening: Happening) {
        self.news.happenings.push((node, happening));
    }

    /// Hands over what has happened since the last call.
    pub fn take_happenings(&mut self) -> Vec<(NodeId, Happening)> {
        std::mem::take(&mut self.news.happenings)
    }

    pub(super) fn note_unheard_entry(&mut self, node: NodeId) {
        self.news.unheard_entries.push(node);
    }

    /// Hands over the nodes that have entered since the last call with no script listening.
    pub fn take_unheard_entries(&mut self) -> Vec<NodeId> {
        std::mem::take(&mut self.news.unheard_entries)
    }
}

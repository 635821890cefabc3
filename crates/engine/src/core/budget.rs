//! Limits on what all the nodes of one class hold together, such as the text of labels.

use std::collections::BTreeMap;

use super::EngineError;

/// One limit. The class that it concerns declares it.
#[derive(Clone, Copy)]
pub struct Quota {
    /// What is counted, in the words of the error: "too many …". No two quotas may share it.
    pub what: &'static str,
    pub limit: usize,
}

/// How much of each quota is in use.
#[derive(Clone, Default)]
pub struct Budget {
    used: BTreeMap<&'static str, usize>,
    /// A limit that was passed where no error could be returned.
    pub(super) exceeded: Option<EngineError>,
}

impl Budget {
    /// Fails if there is no room for this many more.
    pub fn check(&self, quota: Quota, more: usize) -> Result<(), EngineError> {
        let used = self.used.get(quota.what).copied().unwrap_or(0);
        EngineError::at_most(used.saturating_add(more), quota.limit, quota.what)
    }

    /// Accounts for one node's share going from `old` to `new`, if there is room for that.
    pub fn replace(&mut self, quota: Quota, old: usize, new: usize) -> Result<(), EngineError> {
        let used = self.used.entry(quota.what).or_default();
        let total = (*used - old).saturating_add(new);
        EngineError::at_most(total, quota.limit, quota.what)?;
        *used = total;
        Ok(())
    }

    /// Ends the run at the next check of memory, for work that has no caller to fail to.
    pub fn exceed(&mut self, error: EngineError) {
        self.exceeded.get_or_insert(error);
    }

    /// Takes back what a node no longer holds.
    pub fn refund(&mut self, quota: Quota, amount: usize) {
        *self.used.entry(quota.what).or_default() -= amount;
    }
}

//! Tells a call's first statement from a later visit to the same one.
//!
//! A function that begins with a loop comes back to its first statement on every turn, and nothing
//! in the machine then differs from the start of the call. So the calls that are under way are
//! remembered from step to step.

use lua::{CallDepth, Machine};

#[derive(Clone, Default)]
pub(super) struct CallEntries {
    /// The calls that are known to have begun a statement, outermost first.
    under_way: Vec<CallDepth>,
    is_at_first_statement: bool,
}

impl CallEntries {
    /// Begins to watch. A call that stands at its start is taken to be new.
    pub fn starting_at(lua: &Machine) -> Self {
        let mut entries = Self::default();
        entries.look(lua, lua.upcoming_statement().is_some());
        entries
    }

    /// Takes in the step that the machine has just made, which may have led to a statement.
    pub fn look(&mut self, lua: &Machine, is_at_statement: bool) {
        let (call, is_at_start) = (lua.call_depth(), lua.is_at_function_start());
        self.under_way.truncate(self.under_way.partition_point(|&outer| outer <= call));
        let is_new = self.under_way.last() != Some(&call);
        if is_new && (is_at_statement || !is_at_start) {
            self.under_way.push(call);
        }
        self.is_at_first_statement = is_new && is_at_start && is_at_statement;
    }

    pub fn is_at_first_statement(&self) -> bool {
        self.is_at_first_statement
    }
}

//! 3.x's `cc.CallFunc`, with the two pitfalls of its Lua binding.
//!
//! The binding lets go of the action's table after the first call. And a clone has no function of
//! its own: it calls that of the action that the script made, for as long as that action lives.

use super::{ActionId, Instant, Kind};
use crate::{Arg, Engine, Handler, Links, NodeId, Operation};

const TABLE_IS_GONE: &str = "a cc.CallFunc passes its table only the first time that it runs; \
    to use the table every time, let the function refer to it directly";
const ORIGINAL_IS_GONE: &str = "a clone of a cc.CallFunc calls nothing once the first one has \
    been freed; retain the first, or create a new one";

#[derive(Clone, Copy)]
pub struct CallFunc {
    function: Handler,
    table: Option<Handler>,
    was_given_table: bool,
}

impl CallFunc {
    pub fn new(function: Handler, table: Option<Handler>) -> Self {
        Self { function, table, was_given_table: table.is_some() }
    }

    pub(super) fn links(self, links: &mut Links) {
        links.stored([self.function].into_iter().chain(self.table));
    }

    /// Calls the function of the action `owner` with the target, and with its table if it has it.
    pub(super) fn call(
        engine: &mut Engine,
        owner: ActionId,
        target: Option<NodeId>,
    ) -> Option<Operation> {
        let Some(Kind::Instant(Instant::CallFunc(own))) =
            engine.get_mut(owner).map(|it| &mut it.kind)
        else {
            engine.warn_once(ORIGINAL_IS_GONE.into());
            return None;
        };
        let (function, table) = (own.function, own.table.take());
        if own.was_given_table && table.is_none() {
            engine.warn_once(TABLE_IS_GONE.into());
        }
        let args = [target.into()].into_iter().chain(table.map(Arg::Stored));
        Some(Operation::call(function, Vec::from_iter(args)))
    }
}

//! Actions that take no time.

use super::{ActionId, CallFunc, Grid};
use crate::{Engine, Handler, Links, NodeId, Operation, Point};

/// A change that is made whole by any update.
#[derive(Clone, Copy)]
pub enum Instant {
    /// Fills the second place of a sequence or a spawn that was given one part.
    Nothing,
    SetVisible(bool),
    ToggleVisibility,
    Place(Point),
    FlipX(bool),
    FlipY(bool),
    StopGrid,
    /// Lets this many more effects go on with the node's grid.
    ReuseGrid(i32),
    /// Calls a function of the engine's own with a node, which is not retained.
    CallNative(fn(&mut Engine, NodeId), NodeId),
    RemoveSelf {
        cleanup: bool,
    },
    CallFunc(CallFunc),
    /// A clone of that `CallFunc`, which it does not retain.
    CallFuncOf(ActionId),
    /// Calls a script with the target, as 2.x's `CCCallFuncN` does.
    CallWithTarget(Handler),
    /// Calls a script with no arguments, as 2.x's `CCCallFunc` does.
    CallBare(Handler),
}

impl Instant {
    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Nothing => "cc.ActionInstant",
            Self::SetVisible(true) => "cc.Show",
            Self::SetVisible(false) => "cc.Hide",
            Self::ToggleVisibility => "cc.ToggleVisibility",
            Self::FlipX(_) => "cc.FlipX",
            Self::FlipY(_) => "cc.FlipY",
            Self::StopGrid => "cc.StopGrid",
            Self::ReuseGrid(_) => "cc.ReuseGrid",
            Self::Place(_) => "cc.Place",
            Self::RemoveSelf { .. } => "cc.RemoveSelf",
            Self::CallFunc(_)
            | Self::CallFuncOf(_)
            | Self::CallWithTarget(_)
            | Self::CallBare(_)
            | Self::CallNative(..) => "cc.CallFunc",
        }
    }

    pub(super) fn links(self, links: &mut Links) {
        match self {
            Self::CallFunc(call) => call.links(links),
            Self::CallWithTarget(handler) | Self::CallBare(handler) => links.stored([handler]),
            _ => {}
        }
    }

    pub(super) fn reversed(self) -> Self {
        match self {
            Self::SetVisible(visible) => Self::SetVisible(!visible),
            Self::FlipX(flipped) => Self::FlipX(!flipped),
            Self::FlipY(flipped) => Self::FlipY(!flipped),
            same => same,
        }
    }

    /// Makes the change, as the action `own`, and returns what must run for it.
    pub(super) fn perform(
        self,
        engine: &mut Engine,
        own: ActionId,
        target: Option<NodeId>,
    ) -> Option<Operation> {
        match self {
            Self::Nothing => {}
            Self::SetVisible(visible) => engine.get_mut(target?)?.visible = visible,
            Self::ToggleVisibility => engine.get_mut(target?)?.visible ^= true,
            Self::FlipX(flipped) => engine.get_mut(target?)?.sprite_mut()?.flip_x = flipped,
            Self::FlipY(flipped) => engine.get_mut(target?)?.sprite_mut()?.flip_y = flipped,
            Self::StopGrid => Grid::active_on(engine, target?)?.is_active = false,
            Self::ReuseGrid(times) => {
                let grid = Grid::active_on(engine, target?)?;
                grid.reuses = grid.reuses.saturating_add(times);
            }
            Self::CallNative(function, node) => function(engine, node),
            Self::Place(position) => engine.place(target?, position),
            Self::RemoveSelf { cleanup } => {
                return Some(engine.remove_from_parent(target?, cleanup));
            }
            Self::CallBare(handler) => return Some(Operation::call(handler, [])),
            Self::CallWithTarget(handler) => {
                return Some(Operation::call(handler, [target.into()]));
            }
            Self::CallFunc(_) => return CallFunc::call(engine, own, target),
            Self::CallFuncOf(original) => return CallFunc::call(engine, original, target),
        }
        None
    }
}

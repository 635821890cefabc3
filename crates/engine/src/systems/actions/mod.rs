//! Actions: changes to a node that take time.
//!
//! An action is a tree. Its leaves change the node ([`Tween`], [`Instant`]); its branches only
//! decide which leaf hears of which moment. The manager *steps* the root by the frame's time,
//! the root turns that into a share of its duration, from 0 to 1, and each branch passes a share
//! of its own down to its parts as an *update*. A long frame therefore skips nothing: a sequence
//! sees that a part's turn has gone by, and gives it its final update on the way past.
//!
//! Actions are objects that hold their own progress, as in the original. One that is run on two
//! nodes at once has a single clock and a single target, which is why scripts must clone it.

mod action;
mod animate;
mod build;
mod call_func;
mod copy;
mod custom;
mod easing;
mod follow;
mod grid;
mod instant;
mod manager;
mod movement;
mod orbit;
mod perform;
mod repeat;
mod spline;
mod tween;

pub use action::{Action, ActionId, Kind};
pub use build::MAX_ACTION_PARTS;
pub use call_func::CallFunc;
pub use custom::{ActionHooks, CustomAction};
pub use easing::{Easing, Family, Side};
pub use follow::Follow;
pub use grid::{Grid, GridEffect};
pub use instant::Instant;
pub use manager::{ActionManager, MAX_RUNNING_ACTIONS};
pub use movement::{Movement, Trajectory};
pub use orbit::Orbit;
pub use spline::Spline;
pub use tween::{Aim, Fade, Property, Tween};

//! The engine's nodes as the Nodes and Lifecycle panes show them.
//!
//! The page knows a node by its serial number, which is the one in its name: `cc.Sprite #12`.
//! However large the world, each record here has a bounded size.

mod details;
mod lanes;
mod outline;
mod scope;
mod tile_map;
mod touches;
mod tree;

pub use details::{Attachment, Fact, NodeDetails};
pub use lanes::{LaneMark, LaneView, LanesRequest, LanesView, MarkCategory};
pub use outline::Outline;
pub use scope::{NodeName, Scope};
pub use tile_map::TileView;
pub use touches::{OfferOutcome, OfferView, TouchView};
pub use tree::{NodeRow, TreeRequest, TreeView};

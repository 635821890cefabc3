//! The engine's nodes as the Nodes and Lifecycle panes show them.
//!
//! The page knows a node by its serial number, which is the one in its name: `cc.Sprite #12`.
//! However large the world, each record here has a bounded size.

mod details;
mod facts;
mod grab;
mod lanes;
mod likeness;
mod made;
mod outline;
mod path;
mod physics;
mod scope;
mod setters;
mod tile_map;
mod touches;
mod tree;
mod why;

pub use details::{Attachment, NodeDetails};
pub use facts::{Fact, PropertyField, PropertyView};
pub use lanes::{LaneMark, LaneView, LanesRequest, LanesView, MarkCategory};
pub(crate) use likeness::Selection;
pub use outline::Outline;
pub use path::{NodePath, PathSearch};
pub use physics::{ContactAnswer, Neighbor, PhysicsView};
pub(crate) use scope::node_numbered;
pub use scope::{NodeName, Scope};
pub use setters::{SetterLines, SetterSearch};
pub use tile_map::TileView;
pub(crate) use touches::quick_handler;
pub use touches::{OfferOutcome, OfferView, TouchView};
pub use tree::{NeverAdded, NodeRow, TreeRequest, TreeView};
pub use why::{Diagnosis, DiagnosisView, LeadView, NodeQuestion, ReasonView};

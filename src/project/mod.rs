//! A program as people keep and send it: its files, its dialect and its link.

mod dialect;
pub mod limits;
pub mod link;
mod model;
pub mod path;

pub use dialect::Dialect;
pub use model::{File, Project, ProjectError, Resolution};

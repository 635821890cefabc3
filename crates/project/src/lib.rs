//! A program as people keep and send it: its files and dialect, as a folder, a zip or a link.

mod dialect;
pub mod export;
mod framework;
pub mod import;
mod language;
pub mod limits;
pub mod link;
mod manifest;
mod model;
pub mod naming;
mod omission;
pub mod path;
pub mod references;
pub mod rename;

pub use dialect::Dialect;
pub use framework::Framework;
pub use language::{Language, Message, Refusal, omit_chinese, unless_omitted};
pub use model::{File, Project, ProjectError, Resolution};
pub use omission::{Omission, OmissionReason};

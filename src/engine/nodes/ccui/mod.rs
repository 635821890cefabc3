//! `ccui`: the engine's own buttons, texts, panels and text fields.
//!
//! A widget is a node that shows a few *parts*: up to five pictures and a label. Parts are real
//! nodes, which a script can get hold of and restyle, but they are not among the children. Every
//! class of widget is the same [`Widget`] with another [`Role`].
//!
//! Change a widget through [`Engine::change_widget`](super::Engine::change_widget). That works out
//! its size and the places of its parts afresh, so no setter needs to know what depends on it.

mod arrange;
mod copy;
mod entry;
mod layout;
mod list;
mod scroller;
mod touch;
mod widget;

pub use entry::{Entry, EntryView, MAX_TYPED_CHARS};
pub use layout::{Flow, Margin, Panel, Placement};
pub use list::{ITEM_SCROLL_SECONDS, List};
pub use scroller::Scroller;
pub use widget::{Role, Slot, Widget};

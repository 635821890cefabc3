//! `ccui`: the engine's own buttons, texts, panels and text fields.
//!
//! A widget is a node that shows a few *parts*: up to five pictures and a label. Parts are real
//! nodes, which a script can get hold of and restyle, but they are not among the children. Every
//! class of widget is the same [`Widget`] with another [`Role`].
//!
//! Change a widget through [`Engine::change_widget`](crate::engine::Engine::change_widget). That works out
//! its size and the places of its parts afresh, so no setter needs to know what depends on it.

mod arrange;
mod copy;
mod layout;
mod list_view;
mod scroll_view;
mod text_field;
mod touch;
mod widget;

pub use layout::{Layout, LayoutParameter, LayoutType, Margin};
pub use list_view::{ITEM_SCROLL_SECONDS, ListView};
pub use scroll_view::ScrollView;
pub use text_field::{MAX_TYPED_CHARS, TextField, TextFieldView};
pub use widget::{Role, Slot, Widget};

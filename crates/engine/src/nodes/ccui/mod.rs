//! `ccui`: the engine's own buttons, texts, panels and text fields.
//!
//! A widget is a node that shows a few *parts*: up to five pictures and a label. Parts are real
//! nodes, which a script can get hold of and restyle, but they are not among the children. Every
//! widget is a [`Widget`], which holds what they all share, and a [`WidgetClass`] beside that.
//!
//! Change a widget through [`Widget::change`]. That works out its size and the places of its parts
//! afresh, so no setter needs to know what depends on it.

mod arrange;
mod button;
mod check_box;
mod class;
mod copy;
mod image_view;
mod layout;
mod list_view;
mod loading_bar;
mod scroll_view;
mod slider;
mod text;
mod text_field;
mod touch;
mod widget;

pub use button::Button;
pub use check_box::CheckBox;
pub use class::{PlainWidget, WidgetClass};
pub use image_view::ImageView;
pub use layout::{Layout, LayoutParameter, LayoutType, Margin};
pub use list_view::{ITEM_SCROLL_SECONDS, ListView};
pub use loading_bar::LoadingBar;
pub use scroll_view::ScrollView;
pub use slider::Slider;
pub use text::TextWidget;
pub use text_field::{MAX_TYPED_CHARS, TextField, TextFieldView};
pub use widget::{Crop, Slot, Widget};

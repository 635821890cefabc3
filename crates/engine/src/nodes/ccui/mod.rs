//! `ccui`: the engine's own buttons, texts, panels and text fields.
//!
//! A widget is a node that shows a few *parts*, such as pictures and a label. Parts are real
//! nodes, which a script can get hold of and restyle, but they are not among the children. Every
//! widget is a [`Widget`], which holds what they all share, and a [`WidgetClass`] beside that.
//!
//! Change a widget through [`Widget::change`]. That works out its size and the places of its parts
//! afresh, so no setter needs to know what depends on it.
//!
//! Much that a listener must hear of happens where no script can be called, such as in a layout.
//! So a widget queues its events, and [`Widget::report`] tells of them at the first chance.

mod button;
mod check_box;
mod children;
mod class;
mod copy;
mod focus;
mod image_view;
mod layout;
mod loading_bar;
mod look;
mod old_rules;
mod page_panel;
mod parts;
mod radio_button;
mod rich_text;
mod scroll;
mod size;
mod slider;
mod tab_control;
mod text;
mod text_field;
mod touch;
mod widget;

pub use button::Button;
pub use check_box::CheckBox;
pub use class::{Clipping, PlainWidget, WidgetClass};
pub use focus::{Focus, FocusDirection};
pub use image_view::ImageView;
pub use layout::{Backdrop, Layout, LayoutParameter, LayoutType, Margin, ParameterKind};
pub use loading_bar::LoadingBar;
pub use old_rules::TOUCH_GROUP;
pub use page_panel::PagePanel;
pub use parts::{Crop, Slot};
pub use radio_button::{RadioButton, RadioGroup};
pub use rich_text::{
    Content, Effect, LinkStyle, RichElement, RichFont, RichImage, RichText, parse_color,
};
pub use scroll::{
    Direction, Indicator, ListView, Magnet, PageView, ScrollBars, ScrollView, Scroller,
};
pub use size::Share;
pub use slider::Slider;
pub use tab_control::{Dock, TabControl, TabHeader};
pub use text::TextWidget;
pub use text_field::{FieldEvent, MAX_TYPED_CHARS, TextField, TextFieldView};
pub use touch::Finger;
pub use widget::Widget;

//! The node tree and all that moves it. Knows no Lua values and no browser.

pub mod files;
pub mod text;

pub use files::Files;
pub use text::{FixedMetrics, Font, TextMeasure};

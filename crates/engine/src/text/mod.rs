//! Text: how wide it is, where its lines break, and where each line goes.

mod layout;
mod measure;
mod wrap;

pub use layout::{Align, Line, Metrics, Overflow, Paragraph, TextBox};
pub use measure::{FixedMetrics, Font, TextMeasure, Typeface};

//! Text: how wide it is, and where its lines break.

mod measure;

pub use measure::{FixedMetrics, Font, TextMeasure, Typeface};

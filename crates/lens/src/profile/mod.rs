//! What is slow, found by replay and counted in fuel.
//!
//! Play measures nothing. A [`FrameSurvey`] replays the run at full speed, and notes what each frame
//! cost and left behind. A [`Profiler`] replays some frames one instruction at a time, and charges
//! each unit of fuel to the calls that were in progress. Nothing is sampled, so the functions' costs
//! add up to the frames' exactly, and are the same on every device.

mod call_tree;
mod functions;
mod profiler;
mod survey;

pub use call_tree::{Flame, FunctionCost, Profile};
pub use profiler::Profiler;
pub use survey::{FrameCosts, FrameSurvey, SurveyView};

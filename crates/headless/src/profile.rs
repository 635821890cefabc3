//! A run's profile, as `moonlens run` prints and writes it.

use std::fmt::Write;

use lens::profile::{FunctionCost, Profile};
use serde::Serialize;

use super::report::to_json;

/// How many functions the table has. The JSON has them all.
const TABLE_ROWS: usize = 25;

/// Some viewers count samples and ignore their lengths. So a long one is cut into pieces, which are
/// no shorter than Firefox's interval, and about this many in all.
const SHORTEST_PIECE: u64 = 500;
const PIECES: u64 = 20_000;

/// The costs of some frames of a run.
pub struct RunProfile {
    pub first_frame: u32,
    pub last_frame: u32,
    pub profile: Profile,
}

/// The `profile` of `run --json`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ProfileRecord<'a> {
    first_frame: u32,
    last_frame: u32,
    fuel: u64,
    functions: Vec<FunctionRecord<'a>>,
}

#[derive(Serialize)]
struct FunctionRecord<'a> {
    name: &'a str,
    file: Option<&'a str>,
    line: Option<u32>,
    #[serde(rename = "self")]
    own: u64,
    total: u64,
    calls: u64,
}

impl<'a> FunctionRecord<'a> {
    fn new(&FunctionCost { ref function, own, total, calls }: &'a FunctionCost) -> Self {
        let place = function.place.as_ref();
        let (file, line) = (place.map(|at| &*at.file), place.map(|at| at.line));
        FunctionRecord { name: &function.name.en, file, line, own, total, calls }
    }
}

/// `Profiler.Profile` of the Chrome DevTools Protocol. Its times are in microseconds.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CpuProfile<'a> {
    nodes: Vec<ProfileNode<'a>>,
    start_time: u64,
    end_time: u64,
    samples: Vec<usize>,
    /// The time from each sample's predecessor to it, which is the length of that predecessor.
    time_deltas: Vec<u64>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ProfileNode<'a> {
    id: usize,
    call_frame: CallFrame<'a>,
    hit_count: u64,
    children: Vec<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CallFrame<'a> {
    function_name: &'a str,
    script_id: &'static str,
    url: &'a str,
    /// Both count from 0, and are -1 where there is no source.
    line_number: i64,
    column_number: i64,
}

impl<'a> ProfileNode<'a> {
    fn new(id: usize, name: &'a str, place: Option<(&'a str, u32)>, own: u64) -> Self {
        let call_frame = CallFrame {
            function_name: name,
            script_id: "0",
            url: place.map_or("", |(file, _)| file),
            line_number: place.map_or(0, |(_, line)| i64::from(line)) - 1,
            column_number: i64::from(place.is_some()) - 1,
        };
        ProfileNode { id, call_frame, hit_count: own, children: Vec::new() }
    }
}

impl RunProfile {
    pub(super) fn record(&self) -> ProfileRecord<'_> {
        ProfileRecord {
            first_frame: self.first_frame,
            last_frame: self.last_frame,
            fuel: self.profile.fuel,
            functions: self.profile.functions.iter().map(FunctionRecord::new).collect(),
        }
    }

    pub fn table(&self) -> String {
        let ProfileRecord { first_frame, last_frame, fuel, functions } = self.record();
        if first_frame > last_frame {
            return format!("The run ended in frame {last_frame}, before frame {first_frame}.");
        }
        let mut table = format!("Fuel used in frames {first_frame} to {last_frame}: {fuel}\n");
        let _ = write!(table, "{:>19} {:>19} {:>9}  function", "self", "total", "calls");
        let cell = |part: u64| format!("{part:>12} {:>5.1}%", 100.0 * part as f64 / fuel as f64);
        for FunctionRecord { name, file, line, own, total, calls } in
            functions.iter().take(TABLE_ROWS)
        {
            let _ = write!(table, "\n{} {} {calls:>9}  {name}", cell(*own), cell(*total));
            if let Some((file, line)) = file.zip(*line) {
                let _ = write!(table, "  {file}:{line}");
            }
        }
        if let more @ 1.. = functions.len().saturating_sub(TABLE_ROWS) {
            let _ = write!(table, "\nand {more} more, which --json lists");
        }
        table
    }

    /// The text of a `.cpuprofile`, in which a unit of fuel is a microsecond. Its time runs along
    /// the flame graph, so all the calls on one path are side by side.
    pub fn cpuprofile(&self) -> String {
        let Profile { fuel, functions, flames } = &self.profile;
        let piece = SHORTEST_PIECE.max(fuel / PIECES);
        let mut nodes = vec![ProfileNode::new(1, "(root)", None, 0)];
        let (mut callers, mut samples, mut time_deltas) = (vec![0], Vec::new(), vec![0]);
        for flame in flames {
            let (id, function) = (nodes.len() + 1, FunctionRecord::new(&functions[flame.function]));
            callers.truncate(flame.depth + 1);
            nodes[callers[flame.depth]].children.push(id);
            callers.push(nodes.len());
            let place = function.file.zip(function.line);
            nodes.push(ProfileNode::new(id, function.name, place, flame.own));
            for start in (0..flame.own).step_by(piece as usize) {
                samples.push(id);
                time_deltas.push(piece.min(flame.own - start));
            }
        }
        // It marks the end of the one before.
        samples.push(samples.last().copied().unwrap_or(1));
        to_json(&CpuProfile { nodes, start_time: 0, end_time: *fuel, samples, time_deltas })
    }
}

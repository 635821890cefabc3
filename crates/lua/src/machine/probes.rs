//! Letting a host look over a running program's shoulder, at almost no cost.
//!
//! Some mistakes raise no error. So while a host is watching, the project's files are compiled with
//! a `Probe` in front of the instructions where such mistakes happen. A probe calls the host each
//! of the first few times that it is reached. After that it lets more and more passes go by between
//! two looks, and those cost one instruction in the hot loop. The counts are part of the machine,
//! so a replay looks at just the same moments.

use std::cell::Cell;

use super::state::Machine;

/// The most passes between two looks. With the look itself they make a prime number, so that the
/// looks do not keep step with a loop.
const MAX_GAP: u16 = 8_190;

/// Called with the probed instruction as the one that the innermost call is at. It must change no
/// Lua value, and says whether this look counts.
pub type ProbeWatch = fn(&mut Machine) -> bool;

/// When one probe looks.
#[derive(Clone)]
struct Schedule {
    /// How many more looks follow one another with no gap.
    eager_looks: u8,
    gap: u16,
    passes_left: Cell<u16>,
}

impl Schedule {
    fn count_look(&mut self) {
        self.eager_looks = self.eager_looks.saturating_sub(1);
        if self.eager_looks == 0 {
            self.gap = (self.gap + self.gap / 4 + 1).min(MAX_GAP);
            self.passes_left.set(self.gap);
        }
    }
}

/// Who is watching, and when each probe looks next.
#[derive(Clone, Default)]
pub struct Probes {
    watch: Option<ProbeWatch>,
    schedules: Vec<Schedule>,
    /// Whether `==` gets probes. It is too common to have them without a reason.
    pub(crate) watches_equality: bool,
}

impl Probes {
    /// A new probe's id, if anyone is watching.
    pub(crate) fn add(&mut self, eager_looks: u8) -> Option<u32> {
        self.watch?;
        self.schedules.push(Schedule { eager_looks, gap: 0, passes_left: Cell::new(0) });
        Some(self.schedules.len() as u32 - 1)
    }

    /// Counts a pass, unless it is time for a look.
    #[inline(always)]
    pub(super) fn lets_pass(&self, id: u32) -> bool {
        self.schedules.get(id as usize).is_none_or(|Schedule { passes_left, .. }| {
            passes_left.get().checked_sub(1).map(|left| passes_left.set(left)).is_some()
        })
    }
}

impl Machine {
    /// Puts probes into the project's files that are compiled from now on.
    pub fn watch_probes(&mut self, watch: ProbeWatch) {
        self.protos.probes.watch = Some(watch);
    }

    /// Has those files' uses of `==` probed too.
    pub fn watch_equality(&mut self) {
        self.protos.probes.watches_equality = true;
    }

    pub(super) fn probe(&mut self, id: u32) {
        self.charge(1);
        if let Some(watch) = self.protos.probes.watch
            && !self.protos.probes.lets_pass(id)
            && watch(self)
        {
            self.protos.probes.schedules[id as usize].count_look();
        }
    }
}

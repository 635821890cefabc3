//! Letting a host look over a running program's shoulder, at almost no cost.
//!
//! Some mistakes raise no error. So while a host is watching, the project's files are compiled with
//! a `Probe` in front of the instructions where such mistakes happen. A probe calls the host the
//! first few times that it is reached, and after that is passed over in the hot loop. The counts
//! are part of the machine, so a replay looks at just the same moments.

use super::state::Machine;

/// Called with the probed instruction as the innermost call's `DecodedInstruction`. It must change no Lua value,
/// and says whether this look counts.
pub type ProbeWatch = fn(&mut Machine) -> bool;

/// Who is watching, and how many looks each probe has left.
#[derive(Clone, Default)]
pub struct Probes {
    watch: Option<ProbeWatch>,
    looks: Vec<u8>,
    /// Whether `==` gets probes. It is too common to have them without a reason.
    pub(crate) watches_equality: bool,
}

impl Probes {
    /// A new probe's id, if anyone is watching.
    pub(crate) fn add(&mut self, looks: u8) -> Option<u32> {
        self.watch?;
        self.looks.push(looks);
        Some(self.looks.len() as u32 - 1)
    }

    #[inline(always)]
    pub(super) fn is_awake(&self, id: u32) -> bool {
        self.looks.get(id as usize).is_some_and(|&looks| looks > 0)
    }
}

impl Machine {
    /// Puts probes into the project's files that are compiled from now on.
    pub fn watch_probes(&mut self, watch: ProbeWatch, watches_equality: bool) {
        self.protos.probes.watch = Some(watch);
        self.protos.probes.watches_equality = watches_equality;
    }

    pub(super) fn probe(&mut self, id: u32) {
        self.charge(1);
        if let Some(watch) = self.protos.probes.watch
            && self.protos.probes.is_awake(id)
            && watch(self)
        {
            self.protos.probes.looks[id as usize] -= 1;
        }
    }
}

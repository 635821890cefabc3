//! Running the project with some literals rewritten, on a copy that nobody sees.

use engine::NodeId;
use runtime::{FUEL_PER_SLICE, Playback, Progress, Replay, World};

use super::goal::Rewrite;
use crate::changes::{Property, Scalar};
use crate::hints::{Edit, ProjectInfo};

const FUEL_PER_STOP: u64 = 500;
/// The edit may bring in an endless loop. So a trial gets twice the run's fuel, and this much.
const SPARE_FUEL: u64 = 20_000_000;
/// No call into the engine costs less, so a look this often sees what each has done.
const FUEL_PER_LOOK: u64 = 16;

/// One property of every node, at the moment that a trial must come back to.
pub struct Present {
    pub property: Property,
    frame: u32,
    fuel: u64,
    is_mid_frame: bool,
    values: Vec<(NodeId, Vec<Scalar>)>,
}

impl Present {
    pub fn of(world: &World, property: Property) -> Present {
        let nodes = world.host().engine.objects.nodes();
        Present {
            property,
            frame: world.frame(),
            fuel: world.moment().fuel,
            is_mid_frame: world.progress() == Progress::Working,
            values: nodes.map(|node| (node, read(world, property, node))).collect(),
        }
    }

    pub fn values_of(&self, node: NodeId) -> &[Scalar] {
        self.values.iter().find(|(id, _)| *id == node).map_or(&[], |(_, values)| values)
    }
}

/// The components of a node's property. There are none if it does not exist.
fn read(world: &World, property: Property, node: NodeId) -> Vec<Scalar> {
    let components = property.components().iter();
    world
        .host()
        .engine
        .uncharged(|engine| components.filter_map(|it| it.read(engine, node)).collect())
}

pub enum Verdict {
    /// With the number of other nodes that changed too, as far as that is known.
    Passed(usize),
    /// With the components that are not as expected.
    Failed(Vec<usize>),
}

pub struct Trial {
    replay: Replay,
    node: NodeId,
    expected: Vec<Scalar>,
}

impl Trial {
    /// The `rewrites` are in the order of the source.
    pub fn new(
        playback: &Playback,
        rewrites: &[Rewrite],
        node: NodeId,
        expected: Vec<Scalar>,
    ) -> Trial {
        let world = playback.world();
        let mut project = ProjectInfo::scripts_of(world);
        for rewrite in rewrites.iter().rev() {
            Edit { changes: vec![rewrite.clone()], ..Edit::default() }.apply(&mut project);
        }
        let replay = playback.external_inputs().rerun(&project, &world.host().engine.files);
        Trial { replay, node, expected }
    }

    /// Goes a slice further. A moment inside a frame has no exact counterpart in the edited run, so
    /// there it is enough that the node is as expected at some time in that frame.
    pub fn work(&mut self, present: &Present) -> Option<Verdict> {
        let mut spent = 0;
        while spent < FUEL_PER_SLICE {
            let world = self.replay.world();
            let (is_last, is_working) =
                (world.frame() >= present.frame, world.progress() == Progress::Working);
            let is_close =
                present.is_mid_frame && world.frame() + u32::from(!is_working) >= present.frame;
            if is_last && present.is_mid_frame && self.misses(present).is_empty() {
                return Some(Verdict::Passed(0));
            }
            let is_spent = self.replay.fuel() > 2 * present.fuel + SPARE_FUEL;
            if world.has_finished(present.frame) || is_spent {
                return Some(self.verdict(present));
            }
            let stride = if is_close { FUEL_PER_LOOK } else { FUEL_PER_SLICE };
            spent += self.replay.spend(stride) + FUEL_PER_STOP.min(stride);
        }
        None
    }

    fn verdict(&self, present: &Present) -> Verdict {
        let (world, misses) = (self.replay.world(), self.misses(present));
        if !misses.is_empty() || world.frame() < present.frame {
            return Verdict::Failed(misses);
        }
        let has_changed = |(node, before): &&(NodeId, Vec<Scalar>)| {
            let after = read(world, present.property, *node);
            *node != self.node && before.iter().zip(&after).any(|(old, new)| !is_near(old, new))
        };
        Verdict::Passed(present.values.iter().filter(has_changed).count())
    }

    fn misses(&self, present: &Present) -> Vec<usize> {
        let values = read(self.replay.world(), present.property, self.node);
        let is_met =
            |index: usize| values.get(index).is_some_and(|it| is_near(it, &self.expected[index]));
        (0..self.expected.len()).filter(|&index| !is_met(index)).collect()
    }
}

/// Numbers need only be equal as the engine's floats are, after a few sums.
pub fn is_near(one: &Scalar, other: &Scalar) -> bool {
    match (one, other) {
        (Scalar::Number(one), Scalar::Number(other)) => {
            one.to_bits() == other.to_bits() || (one - other).abs() <= 1e-4 + 2e-6 * one.abs()
        }
        _ => one == other,
    }
}

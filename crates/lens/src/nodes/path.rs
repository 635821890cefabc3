//! Where a node is in the frames around the present, found by sending a copy of the run through
//! them. Past the end of the recording, the copy plays on with no more input.
//!
//! A node that moves within its parent is drawn in that parent as it stands now. Otherwise a hero
//! whom the camera follows would seem to go nowhere. Any other node is drawn where the stage shows it.

use engine::{Affine, NodeId, Point};
use project::Language;
use runtime::{FUEL_PER_FRAME, FUEL_PER_SLICE, Playback, Progress, Replay, World};
use serde::Serialize;
use tsify::Tsify;

use super::scope::Scope;

/// How many frames are shown on each side of the present.
const REACH: u32 = 90;
/// A frame to come may never end, so the search gives up on those after this much fuel.
const MAX_FUEL_AHEAD: u64 = 50_000_000;

/// A node's anchor at the end of each frame, in the points of an `Outline`. Both are empty for a
/// node that stays still.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct NodePath {
    /// Up to and including the present frame.
    pub past: Vec<(f32, f32)>,
    pub future: Vec<(f32, f32)>,
}

struct Sample {
    frame: u32,
    in_scene: Point,
    /// Nothing while it has another parent than now.
    in_parent: Option<Point>,
}

pub struct PathSearch {
    replay: Replay,
    node: NodeId,
    parent: Option<NodeId>,
    /// The present frame and fuel, and where the parent is then.
    frame: u32,
    fuel: u64,
    parent_to_scene: Affine,
    samples: Vec<Sample>,
}

impl PathSearch {
    pub fn new(playback: &Playback, serial: u32) -> Option<PathSearch> {
        let world = playback.world();
        let scope = Scope::new(world, Language::default());
        let node = scope.find(serial)?;
        let parent = scope.engine.parent(node);
        Some(PathSearch {
            replay: playback.fork(|early| early.frame() + REACH < world.frame()),
            node,
            parent,
            frame: world.frame(),
            fuel: world.moment().fuel,
            parent_to_scene: parent.map_or(Affine::IDENTITY, |it| scope.engine.world_transform(it)),
            samples: Vec::new(),
        })
    }

    /// Goes a slice further, and gives the path once it is known.
    pub fn work(&mut self) -> Option<NodePath> {
        let mut spent = 0;
        while spent < FUEL_PER_SLICE {
            spent += self.replay.spend(FUEL_PER_SLICE - spent) + FUEL_PER_FRAME;
            let world = self.replay.world();
            if world.progress() != Progress::Working && world.frame() + REACH >= self.frame {
                self.samples.extend(self.sample(world));
            }
            let is_spent = self.replay.fuel() > self.fuel + MAX_FUEL_AHEAD;
            if world.has_finished(self.frame + REACH) || is_spent {
                return Some(self.path());
            }
        }
        None
    }

    fn sample(&self, world: &World) -> Option<Sample> {
        let engine = world.engine()?;
        let node = engine.get(self.node).filter(|node| node.is_running())?;
        let in_scene = engine.world_transform(self.node).transform_point2(node.anchor_in_points());
        let parent = engine.parent(self.node).filter(|&parent| Some(parent) == self.parent);
        let in_parent =
            parent.map(|it| engine.world_transform(it).inverse().transform_point2(in_scene));
        Some(Sample {
            frame: world.frame(),
            in_scene,
            in_parent: in_parent.filter(|it| it.is_finite()),
        })
    }

    fn path(&self) -> NodePath {
        let track = |place: &dyn Fn(&Sample) -> Option<Point>| -> Option<Vec<(u32, Point)>> {
            let points: Vec<_> =
                self.samples.iter().filter_map(|it| Some((it.frame, place(it)?))).collect();
            points.iter().any(|(_, point)| point.distance(points[0].1) >= 0.5).then_some(points)
        };
        let points = track(&|it| Some(self.parent_to_scene.transform_point2(it.in_parent?)))
            .or_else(|| track(&|it| it.in_scene.is_finite().then_some(it.in_scene)));
        let scope = Scope::new(self.replay.world(), Language::default());
        let mut path = NodePath::default();
        for (frame, point) in points.unwrap_or_default() {
            let side = if frame <= self.frame { &mut path.past } else { &mut path.future };
            side.push(scope.on_stage(point));
        }
        path
    }
}

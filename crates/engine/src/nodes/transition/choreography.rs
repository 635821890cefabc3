//! Where each effect puts the two scenes, and which actions it runs on them.

use glam::Vec3;

use super::Transition;
use crate::display::Sweep;
use crate::systems::actions::{
    ActionId, Aim, Easing, Family, Instant, Movement, Orbit, Property, Side, Trajectory, Tween,
};
use crate::{Color, Engine, EngineError, Node, NodeId, Point};

/// The easing of the effects that move or shrink a scene.
const SETTLE: Easing = Easing::new(Family::Rate(2.0), Side::Out);

/// Sliding scenes overlap by this much, so that no gap shows between them.
const OVERLAP: f32 = 0.5;

/// What a transition looks like.
#[derive(Clone, Copy)]
pub enum Effect {
    /// Nothing, until a script calls `finish`.
    Manual,
    /// The incoming scene covers the other, from this side of the stage.
    MoveIn(Point),
    /// The incoming scene pushes the other out, from this side of the stage.
    SlideIn(Point),
    RotoZoom,
    JumpZoom,
    ShrinkGrow,
    /// The outgoing scene turns edge on, and the incoming one turns on from there.
    Flip {
        /// The direction of the turn for each, in degrees: outgoing, then incoming.
        directions: [f32; 2],
        forwards: bool,
        zooms: bool,
    },
    /// Through a colour, half the time each way.
    Fade(Color),
    CrossFade,
    /// The outgoing scene shrinks away as a progress timer would, or the incoming one `grows`.
    Wipe {
        sweep: Sweep,
        grows: bool,
    },
}

impl Effect {
    pub(super) fn incoming_is_on_top(self) -> bool {
        match self {
            Self::SlideIn(side) => side == Point::X || side == Point::NEG_Y,
            Self::Wipe { grows, .. } => grows,
            Self::CrossFade => false,
            _ => true,
        }
    }
}

type Done = Result<(), EngineError>;
type Built = Result<ActionId, EngineError>;

impl Transition {
    /// Sets the effect going. `own` is the transition's node.
    pub(super) fn choreograph(
        self,
        engine: &mut Engine,
        own: NodeId,
        [incoming, outgoing]: [NodeId; 2],
    ) -> Done {
        let finish = engine.instant(Instant::CallNative(Self::finish, own))?;
        let mut choreographer =
            Choreographer { engine, own, incoming, outgoing, time: self.duration, finish };
        match self.effect {
            Effect::Manual => Ok(()),
            Effect::MoveIn(side) => choreographer.move_in(side),
            Effect::SlideIn(side) => choreographer.slide_in(side),
            Effect::RotoZoom => choreographer.roto_zoom(),
            Effect::JumpZoom => choreographer.jump_zoom(),
            Effect::ShrinkGrow => choreographer.shrink_grow(),
            Effect::Flip { directions, forwards, zooms } => {
                choreographer.flip(directions, forwards, zooms)
            }
            Effect::Fade(_) => choreographer.fade(),
            Effect::Wipe { grows: true, .. } => choreographer.sweep(0.0, 100.0),
            Effect::CrossFade | Effect::Wipe { .. } => choreographer.sweep(100.0, 0.0),
        }
    }
}

/// What every effect works with.
struct Choreographer<'a> {
    engine: &'a mut Engine,
    own: NodeId,
    incoming: NodeId,
    outgoing: NodeId,
    time: f32,
    /// The action that ends the transition.
    finish: ActionId,
}

impl Choreographer<'_> {
    fn move_in(&mut self, side: Point) -> Done {
        let start = side * self.engine.win_size().to_point();
        self.pose(self.incoming, |scene| scene.position = start);
        let arrive = self.settling(Tween::Movement(Movement::new(
            Aim::To,
            Trajectory::Straight,
            Point::ZERO,
        )))?;
        self.run(self.incoming, &[arrive, self.finish])
    }

    fn slide_in(&mut self, side: Point) -> Done {
        let start = side * (self.engine.win_size().to_point() - OVERLAP);
        self.pose(self.incoming, |scene| scene.position = start);
        let slide = Tween::Movement(Movement::new(Aim::By, Trajectory::Straight, -start));
        let (arrive, leave) = (self.settling(slide.clone())?, self.settling(slide)?);
        self.engine.run_action(self.incoming, arrive)?;
        self.run(self.outgoing, &[leave, self.finish])
    }

    fn roto_zoom(&mut self) -> Done {
        self.scale_about(self.incoming, 0.001, 0.5);
        self.scale_about(self.outgoing, 1.0, 0.5);
        let shrink = self.part(0.5, Tween::scale(Aim::By, Vec3::splat(0.001)))?;
        let spin = self.part(0.5, Tween::pair(Property::Rotation, Aim::By, Point::splat(720.0)))?;
        let vanish = [self.engine.spawn(&[shrink, spin])?, self.wait(0.5)?];
        let leave = self.engine.sequence(&vanish)?;
        let arrive = self.engine.reverse_action(leave)?;
        self.engine.run_action(self.outgoing, leave)?;
        self.run(self.incoming, &[arrive, self.finish])
    }

    fn jump_zoom(&mut self) -> Done {
        let width = self.engine.win_size().width;
        self.scale_about(self.incoming, 0.5, 0.5);
        self.pose(self.incoming, |scene| scene.position = Point::X * width);
        self.pose(self.outgoing, |scene| scene.anchor = Point::splat(0.5));
        let route = Trajectory::Jumps { height: width / 4.0, count: 2 };
        let hop = Tween::Movement(Movement::new(Aim::By, route, Point::NEG_X * width));
        let leave = [self.part(0.25, Tween::scale_to(0.5))?, self.part(0.25, hop.clone())?];
        let land = [self.part(0.25, hop)?, self.part(0.25, Tween::scale_to(1.0))?];
        let arrive = [self.wait(0.5)?, self.engine.sequence(&land)?, self.finish];
        self.run(self.outgoing, &leave)?;
        self.run(self.incoming, &arrive)
    }

    fn shrink_grow(&mut self) -> Done {
        self.scale_about(self.incoming, 0.001, 2.0 / 3.0);
        self.scale_about(self.outgoing, 1.0, 1.0 / 3.0);
        let (grow, shrink) =
            (self.settling(Tween::scale_to(1.0))?, self.settling(Tween::scale_to(0.01))?);
        self.engine.run_action(self.incoming, grow)?;
        self.run(self.outgoing, &[shrink, self.finish])
    }

    fn flip(&mut self, [out_towards, in_towards]: [f32; 2], forwards: bool, zooms: bool) -> Done {
        let quarter = if forwards { 90.0 } else { -90.0 };
        let mut turn = |tilt: f32, towards: f32, scale: f32| {
            let orbit = Orbit { from: Point::new(tilt, towards), by: Point::X * quarter };
            let turn = self.part(0.5, Tween::Orbit(orbit))?;
            if !zooms {
                return Ok(turn);
            }
            let zoom = self.part(0.5, Tween::scale_to(scale))?;
            self.engine.spawn(&[turn, zoom])
        };
        let (turn_away, turn_in) = (turn(0.0, out_towards, 0.5)?, turn(-quarter, in_towards, 1.0)?);
        self.pose(self.incoming, |scene| scene.visible = false);
        if zooms {
            self.pose(self.incoming, |scene| scene.set_scale(0.5));
        }
        let arrive = [
            self.wait(0.5)?,
            self.engine.instant(Instant::SetVisible(true))?,
            turn_in,
            self.finish,
        ];
        let leave = [turn_away, self.engine.instant(Instant::SetVisible(false))?, self.wait(0.5)?];
        self.run(self.incoming, &arrive)?;
        self.run(self.outgoing, &leave)
    }

    fn fade(&mut self) -> Done {
        self.pose(self.incoming, |scene| scene.visible = false);
        let steps = [
            self.part(0.5, Tween::progress(Some(0.0), 100.0))?,
            self.engine.instant(Instant::CallNative(Transition::swap_scenes, self.own))?,
            self.part(0.5, Tween::progress(Some(100.0), 0.0))?,
            self.finish,
        ];
        self.run(self.own, &steps)
    }

    fn sweep(&mut self, from: f32, to: f32) -> Done {
        if let Some(sweep) =
            self.engine.get_mut(self.own).and_then(|node| node.class_mut().sweep_mut())
        {
            sweep.set_percent(from);
        }
        let sweep = self.part(1.0, Tween::progress(Some(from), to))?;
        self.run(self.own, &[sweep, self.finish])
    }

    fn pose(&mut self, scene: NodeId, change: impl FnOnce(&mut Node)) {
        self.engine.get_mut(scene).map(change);
    }

    /// Scales a scene about a point halfway up, at the share `across` of its width.
    fn scale_about(&mut self, scene: NodeId, scale: f32, across: f32) {
        self.pose(scene, |scene| {
            scene.set_scale(scale);
            scene.anchor = Point::new(across, 0.5);
        });
    }

    /// An action that takes this share of the transition's time.
    fn part(&mut self, share: f32, tween: Tween) -> Built {
        self.engine.tween(self.time * share, tween)
    }

    fn wait(&mut self, share: f32) -> Built {
        self.engine.delay(self.time * share)
    }

    fn settling(&mut self, tween: Tween) -> Built {
        let action = self.part(1.0, tween)?;
        self.engine.ease(action, SETTLE)
    }

    fn run(&mut self, node: NodeId, steps: &[ActionId]) -> Done {
        let sequence = self.engine.sequence(steps)?;
        self.engine.run_action(node, sequence)
    }
}

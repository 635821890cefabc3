//! Letting time pass: how a frame is cut into steps, and the order of one step.

use super::collision::find_contacts;
use super::mount::{follow_body, place_bodies};
use super::{Body, DebugDraw, Joint, Velocity, World, WorldId, solver};
use crate::{Engine, FRAME_TIME, Job, Operation};

/// How a scene's world turns frames into steps.
#[derive(Clone, Copy)]
pub struct Timestep {
    /// Whether frames step it at all.
    pub is_automatic: bool,
    pub speed: f32,
    /// It is stepped once in this many frames.
    pub update_rate: u32,
    /// Each of those steps is cut into this many.
    pub substeps: u32,
    /// Steps in a second, in place of the last two, or else 0.
    pub fixed_rate: u32,
    frames_waited: u32,
    time_waited: f32,
}

impl Default for Timestep {
    fn default() -> Self {
        Self {
            is_automatic: true,
            speed: 1.0,
            update_rate: 1,
            substeps: 1,
            fixed_rate: 0,
            frames_waited: 0,
            time_waited: 0.0,
        }
    }
}

impl Timestep {
    /// The steps that are due once `dt` more seconds have passed.
    fn plan(&mut self, world: WorldId, dt: f32) -> Steps {
        self.time_waited += dt;
        if self.fixed_rate > 0 {
            let length = (self.fixed_rate as f32).recip();
            let count = ((self.time_waited / length).ceil() - 1.0).max(0.0);
            self.time_waited -= count * length;
            return Steps { world, count: count as u32, dt: length * self.speed, damps: false };
        }
        self.frames_waited += 1;
        let is_due = self.frames_waited >= self.update_rate;
        let dt = self.time_waited * self.speed / self.substeps as f32;
        if is_due {
            (self.frames_waited, self.time_waited) = (0, 0.0);
        }
        Steps { world, count: if is_due { self.substeps } else { 0 }, dt, damps: true }
    }
}

/// Some steps of equal length.
#[derive(Clone, Copy)]
struct Steps {
    world: WorldId,
    count: u32,
    dt: f32,
    /// Whether each body's own damping acts after each.
    damps: bool,
}

impl Job for Steps {
    fn next(&mut self, engine: &mut Engine, _: bool) -> Option<Operation> {
        self.count = self.count.checked_sub(1).filter(|_| self.dt > 0.0 && self.dt.is_finite())?;
        let Self { world: id, dt, .. } = *self;
        for_each_body(engine, id, |body| body.advance(dt));
        let pairs = find_contacts(engine, engine.get(id)?);
        let pairs = pairs.map_err(|error| engine.budget.exceed(error)).ok()?;
        let operation = World::update_contacts(engine, id, pairs)?.then(*self, |engine, steps| {
            solver::solve(engine, steps.world, steps.dt);
            World::report_solved(engine, steps.world).unwrap_or_default()
        });
        Some(operation.then(*self, |engine, steps| {
            if steps.damps {
                for_each_body(engine, steps.world, |body| body.damp(steps.dt));
            }
            Operation::done()
        }))
    }
}

fn for_each_body(engine: &mut Engine, id: WorldId, change: impl Fn(&mut Body)) {
    let bodies = engine.get(id).map_or_else(Vec::new, |world| world.admitted().collect());
    engine.charge(bodies.len());
    for body in bodies {
        if let Some(body) = engine.get_mut(body).filter(|it| it.is_enabled && !it.is_resting) {
            change(body);
        }
    }
}

impl Body {
    fn advance(&mut self, dt: f32) {
        let moved = (self.velocity + std::mem::take(&mut self.correction)) * dt;
        self.origin += moved.linear;
        self.angle += moved.angular;
    }

    fn damp(&mut self, dt: f32) {
        let kept = |damping: f32| (1.0 - dt * damping).clamp(0.0, 1.0);
        if self.is_dynamic {
            self.velocity = Velocity {
                linear: self.velocity.linear * kept(self.linear_damping),
                angular: self.velocity.angular * kept(self.angular_damping),
            };
        }
    }
}

impl World {
    /// Lets a frame of `dt` seconds pass, at the world's own pace.
    pub fn update(engine: &mut Engine, id: WorldId, dt: f32) -> Operation {
        let Some(world) = engine.get_mut(id).filter(|world| world.timestep.is_automatic) else {
            return Operation::done();
        };
        let steps = world.timestep.plan(id, dt);
        Self::run(engine, steps)
    }

    /// A body that is a component is also updated with its node, and so is damped twice in a frame.
    pub(super) fn damp_as_components(engine: &mut Engine, id: WorldId) {
        let dt = FRAME_TIME * engine.scheduler.time_scale;
        if !engine.director.paused {
            for_each_body(engine, id, |body| body.damp(dt));
        }
    }

    /// Takes one step of `dt` seconds, because a script asks for it.
    pub fn step(engine: &mut Engine, id: WorldId, dt: f32) -> Operation {
        let damps = engine.quirks.physics.damps_manual_steps;
        Self::run(engine, Steps { world: id, count: 1, dt, damps })
    }

    fn run(engine: &mut Engine, steps: Steps) -> Operation {
        Self::flush_removals(engine, steps.world)
            .then(steps, |engine, steps| Self::run_alone(engine, steps).unwrap_or_default())
    }

    /// Does nothing if it is called from one of the world's own handlers.
    fn run_alone(engine: &mut Engine, steps: Steps) -> Option<Operation> {
        let id = steps.world;
        let world = engine.get_mut(id).filter(|world| !world.is_updating())?;
        world.set_updating(true);
        let (scene, mut strays) = (world.node, std::mem::take(&mut world.strays));
        strays.retain(|&stray| engine.objects.is_alive(stray));
        engine.get_mut(id)?.strays = strays;
        let placements = place_bodies(engine, scene);
        Joint::prepare_all(engine, id);
        Some(Operation::job(steps).then((id, placements), |engine, (id, placements)| {
            engine.charge(2 * placements.len());
            for placement in placements {
                follow_body(engine, placement);
            }
            Self::finish(engine, id);
            Operation::done()
        }))
    }

    fn finish(engine: &mut Engine, id: WorldId) -> Option<()> {
        engine.get_mut(id)?.set_updating(false);
        if engine.quirks.physics.world_is_node {
            for body in engine.get(id)?.bodies().collect::<Vec<_>>() {
                Body::lead_node(engine, body);
            }
        }
        DebugDraw::show_if_asked(engine, id)
    }
}

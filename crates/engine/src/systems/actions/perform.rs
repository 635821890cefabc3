//! Taking an action's tree through a moment of its time.
//!
//! The original does this with recursive calls. Here each such call is a [`Command`] on a stack,
//! because a script decides how deep the tree is, and because a leaf may call a script, inside
//! which the world must be able to pause. What a branch does after one of its parts has returned
//! is a command too, since that script may have changed the branch.

use super::{ActionId, Kind, MAX_ACTION_PARTS, Tween};
use crate::{Engine, Job, NodeId, Operation};

/// How many commands are performed before the driver gets a chance to pause.
const COMMANDS_BETWEEN_PAUSES: usize = 32;

const NESTED_FOREVER: &str = "cc.RepeatForever does nothing inside a sequence, a spawn, a repeat or an easing: run it by itself";

/// Something that an action is yet to do.
#[derive(Clone, Copy)]
pub(super) enum Command {
    Start(ActionId, Option<NodeId>),
    /// Lets some seconds pass.
    Step(ActionId, f32),
    /// Shows the moment at a share of the duration.
    Update(ActionId, f32),
    Stop(ActionId),
    /// A sequence starts one of its parts unless that is the current one, and updates it.
    Play {
        sequence: ActionId,
        part: usize,
        t: f32,
    },
    /// A sequence notes which part is the current one.
    Played {
        sequence: ActionId,
        part: usize,
    },
    /// A repeat has finished a lap on its way to this share.
    NextLap(ActionId, f32),
    /// A repeat goes on towards this share.
    CatchUp(ActionId, f32),
    /// An endless repeat starts its part again if that is done.
    Wrap(ActionId),
    /// A custom action takes its own step.
    StepCustom(ActionId, f32),
}

/// The commands that remain, with the next one last.
#[derive(Clone, Default)]
pub(super) struct CommandStack(Vec<Command>);

impl CommandStack {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Puts these commands, in their order, before all that remain.
    pub(super) fn next<const N: usize>(&mut self, commands: [Command; N]) {
        self.0.extend(commands.into_iter().rev());
    }

    /// Performs a few commands, and returns what must run before any more.
    pub(super) fn perform_some(&mut self, engine: &mut Engine) -> Operation {
        for _ in 0..COMMANDS_BETWEEN_PAUSES {
            let Some(command) = self.0.pop() else { break };
            if let Some(operation) = self.perform(engine, command) {
                return operation;
            }
        }
        Operation::done()
    }

    fn perform(&mut self, engine: &mut Engine, command: Command) -> Option<Operation> {
        engine.charge(1);
        let quirks = engine.quirks;
        match command {
            Command::Update(id, t) => return self.update(engine, id, t),
            Command::StepCustom(id, dt) => {
                let Kind::Custom(custom) = &engine.get(id)?.kind else { return None };
                return Some((custom.hooks().step)(engine, id, dt));
            }
            Command::Start(id, target) => self.start(engine, id, target)?,
            Command::Step(id, dt) => self.step(engine, id, dt)?,
            Command::Stop(id) => self.stop(engine, id)?,
            Command::Play { sequence, part, t } => self.play(engine, sequence, part, t)?,
            Command::Wrap(id) => self.wrap(engine, id)?,
            Command::Played { sequence, part } => {
                if let Kind::Sequence { current, .. } = &mut engine.get_mut(sequence)?.kind {
                    *current = Some(part);
                }
            }
            Command::NextLap(id, t) => {
                let action = engine.get_mut(id)?;
                if let Kind::Repeat(repeat) = &mut action.kind {
                    self.next([Command::CatchUp(id, t)]);
                    repeat.next_lap(action.target, quirks, self);
                }
            }
            Command::CatchUp(id, t) => {
                if let Kind::Repeat(repeat) = &mut engine.get_mut(id)?.kind {
                    repeat.catch_up(id, t, quirks, self);
                }
            }
        }
        None
    }

    fn start(&mut self, engine: &mut Engine, id: ActionId, target: Option<NodeId>) -> Option<()> {
        let first = engine.get(id)?.kind.parts().first();
        let first_duration = first.map_or(0.0, |&part| engine.duration_of(part));
        let action = engine.get_mut(id)?;
        (action.target, action.original_target, action.clock) = (target, target, None);
        let first_share = first_duration / action.duration;
        match &mut action.kind {
            Kind::Sequence { split, current, .. } => (*split, *current) = (first_share, None),
            Kind::Custom(custom) => (custom.hooks().start)(engine, id, target?),
            Kind::Targeted(inner, node) => self.next([Command::Start(*inner, Some(*node))]),
            Kind::Tween(_) => {
                engine.with_tween(id, |tween, engine| tween.start(engine, target?))?
            }
            Kind::Repeat(repeat) => {
                repeat.start(first_share);
                self.next([Command::Start(repeat.inner, target)]);
            }
            kind => {
                self.0.extend(kind.parts().iter().rev().map(|&part| Command::Start(part, target)))
            }
        }
        Some(())
    }

    fn step(&mut self, engine: &mut Engine, id: ActionId, dt: f32) -> Option<()> {
        let quirks = engine.quirks;
        let action = engine.get_mut(id)?;
        match action.kind {
            Kind::Instant(_) => self.next([Command::Update(id, 1.0)]),
            Kind::Speed(inner, speed) => self.next([Command::Step(inner, dt * speed)]),
            Kind::Forever(inner) => self.next([Command::Step(inner, dt), Command::Wrap(id)]),
            Kind::Custom(_) => self.next([Command::StepCustom(id, dt)]),
            Kind::Follow(follow) => {
                let target = action.target?;
                follow.catch_up(engine, target)?;
            }
            _ => self.next([Command::Update(id, action.advance(dt, quirks))]),
        }
        Some(())
    }

    fn update(&mut self, engine: &mut Engine, id: ActionId, t: f32) -> Option<Operation> {
        let quirks = engine.quirks;
        let action = engine.get_mut(id)?;
        let (target, out_of_time) = (action.target, action.is_out_of_time());
        match action.kind {
            Kind::Instant(instant) => {
                action.clock = Some(0.0);
                return instant.perform(engine, id, target);
            }
            Kind::Tween(Tween::Blink { .. }) if out_of_time => {}
            Kind::Tween(Tween::Animate(_)) => {
                engine.with_tween(id, |tween, engine| tween.update(engine, target?, t))?;
                return engine.announce_frames(id);
            }
            Kind::Tween(Tween::Delegated { set, from, to }) => {
                return set(engine, target?, to - (to - from) * (1.0 - t));
            }
            Kind::Tween(_) => {
                engine.with_tween(id, |tween, engine| tween.update(engine, target?, t))?
            }
            Kind::Sequence { parts, split, current } => {
                let (part, t) = part_at(split, t);
                self.next([Command::Play { sequence: id, part, t }]);
                self.hand_over(parts, current, part, target);
            }
            Kind::Spawn([one, other]) => {
                self.next([Command::Update(one, t), Command::Update(other, t)])
            }
            Kind::Repeat(ref mut repeat) => repeat.update(id, t, quirks, self),
            Kind::Ease(inner, easing) => self.next([Command::Update(inner, easing.at(t, quirks))]),
            Kind::Backwards(inner) => self.next([Command::Update(inner, 1.0 - t)]),
            Kind::Targeted(inner, _) => self.next([Command::Update(inner, t)]),
            Kind::Forever(_) => engine.warn_once(NESTED_FOREVER.into()),
            Kind::Delay | Kind::Speed(..) | Kind::Follow(_) | Kind::Custom(_) => {}
        }
        None
    }

    /// Lets the other part of a sequence reach its end, or its start, before `part` takes over.
    fn hand_over(
        &mut self,
        [first, second]: [ActionId; 2],
        current: Option<usize>,
        part: usize,
        target: Option<NodeId>,
    ) {
        match (current, part) {
            (None, 1) => self.next([
                Command::Start(first, target),
                Command::Update(first, 1.0),
                Command::Stop(first),
            ]),
            (Some(0), 1) => self.next([Command::Update(first, 1.0), Command::Stop(first)]),
            (Some(1), 0) => self.next([Command::Update(second, 0.0), Command::Stop(second)]),
            _ => {}
        }
    }

    fn play(&mut self, engine: &Engine, sequence: ActionId, part: usize, t: f32) -> Option<()> {
        let action = engine.get(sequence)?;
        let Kind::Sequence { parts, current, .. } = action.kind else {
            return None;
        };
        let played = parts[part];
        if current != Some(part) {
            let start = Command::Start(played, action.target);
            self.next([start, Command::Update(played, t), Command::Played { sequence, part }]);
        } else if !engine.is_action_done(played) {
            self.next([Command::Update(played, t)]);
        }
        Some(())
    }

    /// The time by which a lap overran goes to the next, so that a loop does not drift.
    fn wrap(&mut self, engine: &Engine, id: ActionId) -> Option<()> {
        let action = engine.get(id)?;
        let inner = *action.kind.parts().first()?;
        if engine.is_action_done(inner) {
            let lap = engine.get(inner)?;
            let mut overrun = lap.elapsed() - lap.duration;
            if overrun > lap.duration && engine.quirks.repeat_forever_drops_whole_laps {
                overrun %= lap.duration;
            }
            self.next([
                Command::Start(inner, action.target),
                Command::Step(inner, 0.0),
                Command::Step(inner, overrun),
            ]);
        }
        Some(())
    }

    fn stop(&mut self, engine: &mut Engine, id: ActionId) -> Option<()> {
        let action = engine.get_mut(id)?;
        let target = action.target.take();
        match &action.kind {
            Kind::Sequence { parts, current, .. } => self.next([Command::Stop(parts[(*current)?])]),
            Kind::Tween(_) => engine.with_tween(id, |tween, engine| tween.stop(engine, target?))?,
            Kind::Forever(_) => {}
            kind => self.0.extend(kind.parts().iter().rev().copied().map(Command::Stop)),
        }
        Some(())
    }
}

/// Which part of a sequence has the moment `t`, and what share of its own time that is.
fn part_at(split: f32, t: f32) -> (usize, f32) {
    let (part, gone, whole) = if t < split { (0, t, split) } else { (1, t - split, 1.0 - split) };
    (part, if whole == 0.0 { 1.0 } else { gone / whole })
}

impl Job for CommandStack {
    fn next(&mut self, engine: &mut Engine, _: bool) -> Option<Operation> {
        (!self.is_empty()).then(|| self.perform_some(engine))
    }
}

impl Engine {
    /// Gives the action a target, and lets it note its starting values. This calls no script.
    pub fn start_action(&mut self, id: ActionId, target: NodeId) {
        let mut commands = CommandStack(vec![Command::Start(id, Some(target))]);
        for _ in 0..MAX_ACTION_PARTS {
            let Some(command) = commands.0.pop() else { break };
            commands.perform(self, command);
        }
    }

    /// Lets `dt` seconds pass for the action.
    pub fn step_action(id: ActionId, dt: f32) -> Operation {
        Operation::job(CommandStack(vec![Command::Step(id, dt)]))
    }

    /// Shows the moment at share `t` of the action's duration.
    pub fn update_action(id: ActionId, t: f32) -> Operation {
        Operation::job(CommandStack(vec![Command::Update(id, t)]))
    }

    /// Lets the action restore what it should, and takes its target away.
    pub fn finish_action(id: ActionId) -> Operation {
        Operation::job(CommandStack(vec![Command::Stop(id)]))
    }

    /// Lends the action's tween the engine that it lives in.
    fn with_tween(
        &mut self,
        id: ActionId,
        work: impl FnOnce(&mut Tween, &mut Self) -> Option<()>,
    ) -> Option<()> {
        let mut kind = std::mem::take(&mut self.get_mut(id)?.kind);
        if let Kind::Tween(tween) = &mut kind {
            work(tween, self);
        }
        self.get_mut(id)?.kind = kind;
        Some(())
    }
}

//! `ccs.ArmatureAnimation`: which movement an armature is playing, and how far it has got.

use std::collections::VecDeque;
use std::rc::Rc;

use formats::armature::{Animation, Movement};

use super::clock::{Clock, Phase};
use super::events::{Event, MovementEvent};
use super::tween::{NO_EASING, PlayOptions, Tween};
use super::{Armature, Bone, Data, MAX_NESTING};
use crate::{Engine, EngineError, Handler, Id, Links, NodeId, Operation, Quirks};

/// What a script asks for in place of a movement's own settings. It passes -1 for "as it is".
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub lead_in: Option<i32>,
    pub duration: Option<i32>,
    pub loops: Option<i32>,
    pub easing: Option<i32>,
}

impl Overrides {
    fn applied_to(self, movement: &Movement, quirks: &'static Quirks) -> PlayOptions {
        let given = |number: Option<i32>| number.filter(|&number| number != -1);
        let duration = given(self.duration).unwrap_or(movement.duration);
        PlayOptions {
            length: movement.length,
            duration: if duration == 0 { movement.length } else { duration },
            lead_in: given(self.lead_in).unwrap_or(movement.lead_in),
            loops: self.loops.filter(|&loops| loops >= 0).map_or(movement.loops, |it| it != 0),
            easing: self.easing.filter(|&it| it != NO_EASING).unwrap_or(movement.easing),
            quirks,
        }
    }
}

/// Movements that play once each, one after another.
#[derive(Clone)]
struct Playlist {
    names: Rc<[String]>,
    next: usize,
    lead_in: Option<i32>,
    repeats: bool,
}

#[derive(Clone)]
pub struct Playback {
    pub data: Id<Data<Animation>>,
    pub on_movement: Option<Handler>,
    /// Whether `on_movement` is told the armature too. 2.x's signal is not.
    pub names_armature: bool,
    pub on_frame: Option<Handler>,
    pub(super) events: VecDeque<Event>,
    pub(super) ignores_frame_events: bool,
    speed: f32,
    clock: Clock,
    movement: Option<Rc<Movement>>,
    /// The bones that have tracks in the movement.
    moving: Rc<[NodeId]>,
    playlist: Option<Playlist>,
}

impl Playback {
    pub(super) fn new(data: Id<Data<Animation>>) -> Self {
        Self {
            data,
            on_movement: None,
            names_armature: true,
            on_frame: None,
            events: VecDeque::new(),
            ignores_frame_events: false,
            speed: 1.0,
            clock: Clock::default(),
            movement: None,
            moving: Rc::new([]),
            playlist: None,
        }
    }

    pub(super) fn links(&self, links: &mut Links) {
        links.retained([self.data]);
        links.stored(self.on_movement.into_iter().chain(self.on_frame));
        let names = self.playlist.iter().flat_map(|list| list.names.iter());
        links.bytes += names.map(|name| name.len() + Links::ITEM_BYTES).sum::<usize>();
        links.bytes += self.events.iter().map(Event::bytes).sum::<usize>();
    }

    pub fn of(engine: &mut Engine, armature: NodeId) -> Option<&mut Self> {
        Some(&mut engine.state_mut::<Armature>(armature)?.playback)
    }

    pub fn animation(engine: &Engine, armature: NodeId) -> Option<Rc<Animation>> {
        Some(engine.get(engine.state::<Armature>(armature)?.playback.data)?.content.clone())
    }

    pub fn speed(&self) -> f32 {
        self.speed
    }

    /// Empty once the movement has ended or been stopped.
    pub fn movement_name(&self) -> &str {
        self.movement.as_ref().filter(|_| !self.clock.is_complete).map_or("", |it| &it.name)
    }

    pub fn play(
        engine: &mut Engine,
        id: NodeId,
        name: &str,
        overrides: Overrides,
    ) -> Result<Operation, EngineError> {
        if Self::start(engine, id, name, overrides, 0).is_some() {
            return Ok(Armature::settle(engine, id, 0.0));
        }
        let asserts = engine.quirks.armatures.asserts_movement;
        EngineError::assert(!asserts, "_movementData can not be null")?;
        let armature = engine.get(id).map_or("", |node| &node.name);
        engine.warn_once(format!("the armature \"{armature}\" has no movement \"{name}\""));
        Ok(Operation::done())
    }

    pub fn play_in_turn(
        engine: &mut Engine,
        id: NodeId,
        names: Vec<String>,
        lead_in: Option<i32>,
        repeats: bool,
    ) -> Operation {
        if let Some(playback) = Self::of(engine, id) {
            playback.playlist = Some(Playlist { names: names.into(), next: 0, lead_in, repeats });
        }
        Self::start_next(engine, id, 0);
        Armature::settle(engine, id, 0.0)
    }

    fn start_next(engine: &mut Engine, id: NodeId, depth: usize) -> Option<()> {
        let mut list = Self::of(engine, id)?.playlist.take()?;
        let overrides = Overrides { lead_in: list.lead_in, loops: Some(0), ..Default::default() };
        Self::start(engine, id, list.names.get(list.next)?, overrides, depth);
        list.next = if list.repeats { (list.next + 1) % list.names.len() } else { list.next + 1 };
        Self::of(engine, id)?.playlist = Some(list);
        Some(())
    }

    /// Sets every clock going on a movement, if there is one of that name. The bones remain to be
    /// posed, and the events to be delivered.
    pub(super) fn start(
        engine: &mut Engine,
        id: NodeId,
        name: &str,
        overrides: Overrides,
        depth: usize,
    ) -> Option<()> {
        let animation = Self::animation(engine, id).filter(|_| depth <= MAX_NESTING)?;
        engine.charge(animation.movements.len());
        let movement = animation.movement(name)?;
        let options = overrides.applied_to(movement, engine.quirks);
        let armature = engine.state_mut::<Armature>(id)?;
        let (bones, playback) = (armature.bones.clone(), &mut armature.playback);
        let speed = playback.speed * movement.speed;
        (playback.movement, playback.playlist) = (Some(movement.clone()), None);
        playback.clock.start(options.length, options.lead_in, options.loops);
        (playback.clock.speed, playback.clock.duration) = (speed, options.duration);

        let mut moving = Vec::new();
        for bone in bones {
            if let Some(track) = engine.get(bone).and_then(|it| movement.tracks.get(&it.name)) {
                moving.push(bone);
                Bone::with_tween(engine, bone, depth, |tween, rest, effects| {
                    tween.play(track, options, rest, effects);
                });
                Self::set_bone_speed(engine, bone, speed, depth);
            } else if engine.state::<Bone>(bone).is_some_and(|it| !it.ignores_movements) {
                Bone::show(engine, bone, -1, false);
            }
        }
        Self::of(engine, id)?.moving = moving.into();
        Self::advance(engine, id, 0.0, depth)
    }

    /// Moves the clocks on and delivers the events, but poses no bone.
    pub fn update(engine: &mut Engine, id: NodeId, dt: f32) -> Operation {
        Self::advance(engine, id, dt, 0);
        Self::deliver(engine, id)
    }

    /// Moves the clocks on.
    pub(super) fn advance(engine: &mut Engine, id: NodeId, dt: f32, depth: usize) -> Option<()> {
        let playback = Self::of(engine, id)?;
        if playback.clock.tick(dt) && playback.clock.share >= 1.0 {
            let event = playback.end_phase();
            if let Some(event) = event {
                playback.queue_movement_event(event);
            }
            if event == Some(MovementEvent::Complete) {
                Self::start_next(engine, id, depth);
            }
        }
        for &bone in Self::of(engine, id)?.moving.clone().iter() {
            Bone::with_tween(engine, bone, depth, |tween, _, effects| tween.advance(dt, effects));
        }
        Some(())
    }

    fn end_phase(&mut self) -> Option<MovementEvent> {
        let clock = &mut self.clock;
        match clock.phase {
            Phase::Looping => Some(MovementEvent::LoopComplete),
            Phase::Still | Phase::Once => {
                clock.finish();
                Some(MovementEvent::Complete)
            }
            Phase::LeadIn { loops: true } => {
                (clock.phase, clock.span) = (Phase::Looping, clock.duration.max(1));
                Some(MovementEvent::Start)
            }
            Phase::LeadIn { loops: false } => {
                (clock.phase, clock.elapsed) =
                    (Phase::Once, (clock.share - 1.0) * clock.span as f32);
                let has_overshot = clock.elapsed / clock.duration as f32 >= 1.0;
                if has_overshot {
                    return None;
                }
                clock.span = clock.duration;
                Some(MovementEvent::Start)
            }
        }
    }

    fn queue_movement_event(&mut self, event: MovementEvent) {
        if let Some(movement) = self.movement.as_ref().filter(|_| self.on_movement.is_some()) {
            self.events.push_back(Event::Movement(event, movement.name.clone()));
        }
    }

    /// Plays on from a frame of the movement, without the frame events before it.
    pub fn jump_to(engine: &mut Engine, id: NodeId, frame: i32) -> Option<Operation> {
        let playback = Self::of(engine, id)?;
        (0..playback.movement.as_ref()?.length).contains(&frame).then_some(())?;
        playback.clock.jump_to(frame);
        let ignored = std::mem::replace(&mut playback.ignores_frame_events, true);
        Self::each_tween(engine, id, |tween| tween.jump_to(frame));
        Self::advance(engine, id, 0.0, 0);
        Self::of(engine, id)?.ignores_frame_events = ignored;
        Some(Armature::settle(engine, id, 0.0))
    }

    pub fn set_paused(engine: &mut Engine, id: NodeId, is_paused: bool) {
        Self::each_tween(engine, id, |tween| tween.clock.is_paused = is_paused);
        if let Some(it) = Self::of(engine, id) {
            it.clock.is_paused = is_paused;
        }
    }

    pub fn stop(engine: &mut Engine, id: NodeId) {
        if let Some(playback) = Self::of(engine, id) {
            (playback.clock.is_complete, playback.moving) = (true, Rc::new([]));
        }
    }

    /// The armatures that the bones are showing take the speed too.
    pub fn set_speed(engine: &mut Engine, id: NodeId, speed: f32, depth: usize) -> Option<()> {
        let armature = engine.state_mut::<Armature>(id).filter(|_| depth <= MAX_NESTING)?;
        let playback = Some(&mut armature.playback).filter(|it| it.speed != speed)?;
        let overall = speed * playback.movement.as_ref().map_or(1.0, |it| it.speed);
        (playback.speed, playback.clock.speed) = (speed, overall);
        for bone in armature.bones.clone() {
            Self::set_bone_speed(engine, bone, overall, depth);
        }
        Some(())
    }

    fn set_bone_speed(engine: &mut Engine, bone: NodeId, speed: f32, depth: usize) -> Option<()> {
        engine.charge(1);
        engine.state_mut::<Bone>(bone)?.tween.clock.speed = speed;
        Self::set_speed(engine, Bone::nested_armature(engine, bone)?, speed, depth + 1)
    }

    fn each_tween(engine: &mut Engine, id: NodeId, change: impl Fn(&mut Tween)) {
        let moving = Self::of(engine, id).map(|it| it.moving.clone()).unwrap_or_default();
        engine.charge(moving.len());
        for &bone in moving.iter() {
            if let Some(bone) = engine.state_mut::<Bone>(bone) {
                change(&mut bone.tween);
            }
        }
    }
}

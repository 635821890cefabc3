//! The fingers that are on the stage, each with the `cc.Touch` that scripts know it by.

use crate::{Engine, Id, Links, Object, Point, System, TouchPhase};

/// How many fingers are followed at once. Further ones are ignored, as in the original.
pub const MAX_TOUCHES: usize = 15;

pub type TouchId = Id<Touch>;

/// One finger, from landing to lifting. Positions are in the world.
#[derive(Clone, Copy)]
pub struct Touch {
    /// The lowest number that no other finger had when it landed.
    pub number: i32,
    pub start: Point,
    pub previous: Point,
    pub location: Point,
    /// How hard it presses, and how hard it could. Only a script gives a touch these.
    pub force: [f32; 2],
    /// Only a touch that a script has made can be yet to land.
    has_landed: bool,
}

impl Touch {
    /// A finger that has yet to land, and is meanwhile said to be here.
    pub fn hovering(at: Point) -> Self {
        Self {
            number: 0,
            start: at,
            previous: at,
            location: at,
            force: [0.0; 2],
            has_landed: false,
        }
    }

    /// Lands the finger, or moves it.
    pub fn put(&mut self, number: i32, at: Point) {
        let (start, previous) =
            if self.has_landed { (self.start, self.location) } else { (at, at) };
        *self = Self { number, start, previous, location: at, force: [0.0; 2], has_landed: true };
    }
}

impl Object for Touch {
    fn links(&self, _: &mut Links) {}
}

/// The fingers that are down, by number, each with the id that its inputs carry.
#[derive(Clone, Default)]
pub struct Fingers([Option<(i32, TouchId)>; MAX_TOUCHES]);

impl Fingers {
    pub fn is_down(&self, number: i32) -> bool {
        self.0.get(number as usize).is_some_and(Option::is_some)
    }
}

impl System for Fingers {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        0
    }
}

impl Engine {
    /// Brings a finger's `Touch` up to date. It lives until the end of the frame in which it lifts.
    pub(super) fn track_finger(
        &mut self,
        phase: TouchPhase,
        id: i32,
        at: Point,
    ) -> Option<TouchId> {
        let known =
            self.fingers.0.iter().position(|finger| finger.is_some_and(|(known, _)| known == id));
        let Some(number) = known else {
            return if phase == TouchPhase::Down { self.land(id, at) } else { None };
        };
        let (_, touch) = self.fingers.0[number].filter(|_| phase != TouchPhase::Down)?;
        if phase != TouchPhase::Move {
            self.fingers.0[number] = None;
            self.autorelease(touch);
        }
        let finger = self.get_mut(touch)?;
        finger.previous = std::mem::replace(&mut finger.location, at);
        Some(touch)
    }

    fn land(&mut self, id: i32, at: Point) -> Option<TouchId> {
        let number = self.fingers.0.iter().position(Option::is_none)?;
        let finger = Touch { number: number as i32, has_landed: true, ..Touch::hovering(at) };
        let touch = self.create("cc.Touch", finger).ok()?;
        self.retain(touch);
        self.fingers.0[number] = Some((id, touch));
        Some(touch)
    }
}

use super::repeat::Repeat;
use super::{CustomAction, Easing, Follow, Instant, Tween};
use crate::{Engine, Id, Links, NO_TAG, NodeId, Object, Quirks};

pub type ActionId = Id<Action>;

/// One node of an action's tree, with the progress that it has made.
#[derive(Clone)]
pub struct Action {
    pub kind: Kind,
    pub tag: i32,
    /// Bits of the script's choosing, by which several actions can be stopped at once.
    pub flags: u32,
    /// Seconds. Zero for an instant action, and for one that never ends.
    pub duration: f32,
    /// The node that it is changing, until it stops. It is not retained.
    pub target: Option<NodeId>,
    /// The node that it was last started on.
    pub original_target: Option<NodeId>,
    /// Seconds since its first step, if it has had one. A branch's parts get updates, not steps.
    pub(super) clock: Option<f32>,
    /// The size of its tree, in which a part counts as often as it is used.
    pub(super) size: usize,
}

/// What an action does.
#[derive(Clone, Default)]
pub enum Kind {
    /// Lets time pass.
    #[default]
    Delay,
    Tween(Tween),
    Instant(Instant),
    /// One part after the other. A longer sequence is a pair whose first part is a sequence.
    Sequence {
        parts: [ActionId; 2],
        /// The share of the time at which the second part takes over.
        split: f32,
        /// Which part had the last update.
        current: Option<usize>,
    },
    /// Two parts of the same duration at once.
    Spawn([ActionId; 2]),
    Repeat(Repeat),
    Forever(ActionId),
    Ease(ActionId, Easing),
    Backwards(ActionId),
    /// Runs its part on a node of its own choice, which it retains.
    Targeted(ActionId, NodeId),
    /// Multiplies each step.
    Speed(ActionId, f32),
    Follow(Follow),
    Custom(Box<dyn CustomAction>),
}

impl Action {
    pub(super) fn new(duration: f32, kind: Kind, size: usize) -> Self {
        Self {
            kind,
            tag: NO_TAG,
            flags: 0,
            duration,
            target: None,
            original_target: None,
            clock: None,
            size,
        }
    }

    /// Seconds since its first step.
    pub fn elapsed(&self) -> f32 {
        self.clock.unwrap_or(0.0)
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.elapsed() >= self.duration
    }

    /// Moves the clock on, hardly at all in the first step, and returns the share of the time gone.
    pub(super) fn advance(&mut self, dt: f32, quirks: &Quirks) -> f32 {
        self.clock = Some(self.clock.map_or(quirks.first_action_step, |elapsed| elapsed + dt));
        (self.elapsed() / self.duration.max(f32::EPSILON)).clamp(0.0, 1.0)
    }
}

impl Object for Action {
    fn links(&self, links: &mut Links) {
        links.retained(self.kind.parts().iter().copied());
        match &self.kind {
            Kind::Instant(instant) => instant.links(links),
            Kind::Targeted(_, node) => links.retained([*node]),
            Kind::Custom(custom) => custom.links(links),
            Kind::Follow(follow) => links.retained([follow.leader]),
            Kind::Tween(Tween::Spline(spline)) => links.bytes += 8 * spline.points().len(),
            Kind::Tween(Tween::Animate(animate)) => animate.links(links),
            _ => {}
        }
    }
}

impl Kind {
    /// The actions directly below this one.
    pub fn parts(&self) -> &[ActionId] {
        match self {
            Self::Sequence { parts, .. } | Self::Spawn(parts) => parts,
            Self::Repeat(Repeat { inner, .. })
            | Self::Forever(inner)
            | Self::Ease(inner, _)
            | Self::Backwards(inner)
            | Self::Targeted(inner, _)
            | Self::Speed(inner, _) => std::slice::from_ref(inner),
            Self::Delay | Self::Tween(_) | Self::Instant(_) | Self::Follow(_) => &[],
            Self::Custom(_) => &[],
        }
    }

    pub(super) fn parts_mut(&mut self) -> &mut [ActionId] {
        match self {
            Self::Sequence { parts, .. } | Self::Spawn(parts) => parts,
            Self::Repeat(Repeat { inner, .. })
            | Self::Forever(inner)
            | Self::Ease(inner, _)
            | Self::Backwards(inner)
            | Self::Targeted(inner, _)
            | Self::Speed(inner, _) => std::slice::from_mut(inner),
            Self::Delay | Self::Tween(_) | Self::Instant(_) | Self::Follow(_) => &mut [],
            Self::Custom(_) => &mut [],
        }
    }

    /// Whether it lasts for a known time.
    pub(super) fn is_timed(&self) -> bool {
        !matches!(
            self,
            Self::Instant(_)
                | Self::Forever(_)
                | Self::Speed(..)
                | Self::Follow(_)
                | Self::Custom(_)
        )
    }

    /// The class that scripts know it by.
    pub(super) fn class(&self) -> &'static str {
        match self {
            Self::Delay => "cc.DelayTime",
            Self::Tween(tween) => tween.class(),
            Self::Instant(instant) => instant.class(),
            Self::Sequence { .. } => "cc.Sequence",
            Self::Spawn(_) => "cc.Spawn",
            Self::Repeat(_) => "cc.Repeat",
            Self::Forever(_) => "cc.RepeatForever",
            Self::Ease(_, easing) => easing.class(),
            Self::Backwards(_) => "cc.ReverseTime",
            Self::Targeted(..) => "cc.TargetedAction",
            Self::Speed(..) => "cc.Speed",
            Self::Follow(_) => "cc.Follow",
            Self::Custom(custom) => custom.class(),
        }
    }
}

impl Engine {
    /// Whether the action has nothing left to do, so that its manager would remove it.
    pub fn is_action_done(&self, id: ActionId) -> bool {
        let mut action = self.get(id);
        while let Some(Kind::Speed(inner, _)) = action.map(|action| &action.kind) {
            self.charge(1);
            action = self.get(*inner);
        }
        action.is_none_or(|action| match &action.kind {
            Kind::Instant(_) => {
                action.clock.is_some() || self.quirks.instant_is_done_from_the_start
            }
            Kind::Forever(_) | Kind::Custom(_) => false,
            Kind::Repeat(repeat) => repeat.is_done(),
            Kind::Follow(follow) => !self.is_running(follow.leader),
            _ => action.is_out_of_time(),
        })
    }

    pub(super) fn duration_of(&self, id: ActionId) -> f32 {
        self.get(id).map_or(0.0, |action| action.duration)
    }
}

//! The [`Engine`] itself, and the one list of its systems.

use std::cell::Cell;
use std::rc::Rc;

use super::assets::Assets;
use super::assets::animation::AnimationCache;
use super::core::{Answer, BoundsCache, EngineEvent, PhysicsHook, Step};
use super::nodes::ccui::Focus;
use super::nodes::controls::{MenuFont, MovingScrollViews};
use super::nodes::particles::RunningEmitters;
use super::nodes::render_texture::RenderTargets;
use super::systems::actions::ActionManager;
use super::systems::async_tasks::AsyncTasks;
use super::systems::events::{Dispatcher, Fingers, Notifications};
use super::systems::quick::Gesture;
use super::systems::shaders::ProgramCache;
use super::systems::sound::Sound;
use super::{
    Budget, Director, Files, Generation, Handler, Links, NodeId, Objects, Quirks, Scheduler, Size,
    System, TextMeasure, Timers, UserDefault, View,
};

/// Defines [`Engine`] with a field for each system, so that none can be left out of the frame, the
/// collector's roots or a checkpoint's size.
macro_rules! engine_with_systems {
    ($($visibility:vis $name:ident: $system:ty,)*) => {
        /// The whole state of the engine. A clone is a checkpoint.
        #[derive(Clone)]
        pub struct Engine {
            /// Which API the bindings offer. The engine itself asks only its quirks.
            pub generation: Generation,
            pub quirks: &'static Quirks,
            pub objects: Objects,
            pub files: Files,
            pub view: View,
            pub director: Director,
            pub answer: Answer,
            pub(super) budget: Budget,
            pub(super) bounds: BoundsCache,
            pub(super) text_measure: Rc<dyn TextMeasure>,
            /// A guess at how much the objects have grown since they were last measured.
            pub(super) growth: usize,
            /// The node that has the keyboard.
            pub(super) editing: Option<NodeId>,
            /// Counts arrivals among siblings, which break ties in z order.
            pub(super) arrivals: u64,
            pub(super) events: Vec<EngineEvent>,
            /// Physics, once a program has made a world.
            pub(super) physics_hook: Option<PhysicsHook>,
            /// A `Cell`, so that queries can be charged for too. What is charged between calls from
            /// Lua comes from someone looking on, and is dropped.
            work: Cell<usize>,
            $($visibility $name: $system,)*
        }

        impl Engine {
            pub(super) const STEPS: &[Step] = &[$(<$system as System>::step),*];

            pub fn new(
                generation: Generation,
                files: Files,
                text_measure: Rc<dyn TextMeasure>,
            ) -> Self {
                Self {
                    generation,
                    quirks: generation.quirks(),
                    objects: Objects::default(),
                    files,
                    view: View::default(),
                    director: Director::default(),
                    answer: Answer::default(),
                    budget: Budget::default(),
                    bounds: BoundsCache::default(),
                    text_measure,
                    growth: 0,
                    editing: None,
                    arrivals: 0,
                    events: Vec::new(),
                    physics_hook: None,
                    work: Cell::new(0),
                    $($name: Default::default(),)*
                }
            }

            pub(super) fn systems(&self) -> impl Iterator<Item = &dyn System> {
                [$(&self.$name as &dyn System),*].into_iter()
            }
        }
    };
}

engine_with_systems! {
    // A frame steps them in this order.
    pub actions: ActionManager,
    pub scheduler: Scheduler,
    pub(super) moving_scroll_views: MovingScrollViews,
    pub assets: Assets,
    pub(super) async_tasks: AsyncTasks,
    pub timers: Timers,
    pub sound: Sound,

    // These take no step.
    pub dispatcher: Dispatcher,
    pub(super) fingers: Fingers,
    pub(super) focus: Focus,
    pub gesture: Gesture,
    pub(super) notifications: Notifications,
    pub(super) animations: AnimationCache,
    pub(super) programs: ProgramCache,
    pub(super) render_targets: RenderTargets,
    pub(super) running_emitters: RunningEmitters,
    pub user_default: UserDefault,
    pub menu_font: MenuFont,
}

impl Engine {
    /// Gives a project's files and fonts to an engine that has used none yet.
    pub fn set_project(&mut self, files: Files, text_measure: Rc<dyn TextMeasure>) {
        (self.files, self.text_measure) = (files, text_measure);
    }

    /// The size of the stage in scene coordinates.
    pub fn win_size(&self) -> Size {
        self.view.design_size()
    }

    /// Counts work against the script's fuel. A unit is about one node visited.
    pub fn charge(&self, work: usize) {
        self.work.set(self.work.get().saturating_add(work));
    }

    /// The work charged and not yet handed over.
    pub fn pending_work(&self) -> usize {
        self.work.get()
    }

    /// Looks at the world for an onlooker, whose questions must not cost the script any fuel.
    pub fn uncharged<T>(&self, look: impl FnOnce(&Self) -> T) -> T {
        let before = self.work.get();
        let seen = look(self);
        self.work.set(before);
        seen
    }

    /// Hands over the work charged since the last call.
    pub fn take_work(&mut self) -> usize {
        self.work.take()
    }

    /// Every script value that the engine stores.
    pub fn handlers(&self) -> Vec<Handler> {
        let mut links = Links::default();
        self.objects.links(&mut links);
        self.systems().for_each(|system| system.links(&mut links));
        links.handlers
    }
}

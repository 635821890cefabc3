use std::cell::Cell;
use std::rc::Rc;

use super::assets::Assets;
use super::assets::animation::AnimationCache;
use super::core::{BoundsCache, Budget, EventQueue};
use super::nodes::controls::MenuFont;
use super::systems::actions::ActionManager;
use super::systems::events::{Dispatcher, Fingers, Notifications, TouchTrace};
use super::systems::quick::Gesture;
use super::systems::sound::Sound;
use super::{
    Director, Files, Generation, Handler, Links, NodeId, Objects, Scheduler, Size, TextMeasure,
    UserDefault, View,
};

/// The whole state of the engine. A clone is a checkpoint.
#[derive(Clone)]
pub struct Engine {
    pub generation: Generation,
    pub objects: Objects,
    pub files: Files,
    pub assets: Assets,
    pub budget: Budget,
    pub(super) bounds: BoundsCache,
    pub(super) text_measure: Rc<dyn TextMeasure>,
    pub view: View,
    pub director: Director,
    pub scheduler: Scheduler,
    pub actions: ActionManager,
    pub(super) animations: AnimationCache,
    pub sound: Sound,
    pub dispatcher: Dispatcher,
    pub user_default: UserDefault,
    pub menu_font: MenuFont,
    /// A guess at how much the objects have grown since they were last measured.
    pub(super) growth: usize,
    pub(super) notifications: Notifications,
    /// The widget that has the keyboard.
    pub(super) editing: Option<NodeId>,
    pub(super) touch_trace: Option<TouchTrace>,
    pub(super) fingers: Fingers,
    pub(super) gesture: Gesture,
    /// Counts arrivals among siblings, which break ties in z order.
    pub(super) arrivals: u64,
    /// A `Cell`, so that queries can be charged for too. What is charged between calls from Lua
    /// comes from someone looking on, and is dropped.
    work: Cell<usize>,
    pub(super) events: EventQueue,
}

impl Engine {
    pub fn new(generation: Generation, files: Files, text_measure: Rc<dyn TextMeasure>) -> Self {
        Self {
            generation,
            objects: Objects::default(),
            files,
            assets: Assets::default(),
            budget: Budget::default(),
            bounds: BoundsCache::default(),
            text_measure,
            view: View::default(),
            director: Director::default(),
            scheduler: Scheduler::default(),
            actions: ActionManager::default(),
            animations: AnimationCache::default(),
            sound: Sound::default(),
            dispatcher: Dispatcher::default(),
            editing: None,
            fingers: Fingers::default(),
            gesture: Gesture::default(),
            user_default: UserDefault::default(),
            menu_font: MenuFont::default(),
            growth: 0,
            notifications: Notifications::default(),
            touch_trace: None,
            arrivals: 0,
            work: Cell::new(0),
            events: EventQueue::default(),
        }
    }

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
        self.scheduler.links(&mut links);
        self.assets.requests.links(&mut links);
        self.notifications.links(&mut links);
        links.handlers
    }
}

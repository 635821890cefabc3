//! 2.x's `CCNotificationCenter`, which 3.x replaced with custom events.

use std::rc::Rc;

use crate::{Arg, Engine, EngineError, Handler, Links, ObjectId, Operation, System};

/// The most observers that can be registered at once.
pub const MAX_OBSERVERS: usize = 10_000;

/// The longest name that a notification can have.
pub const MAX_NOTIFICATION_BYTES: usize = 1_000;

#[derive(Clone)]
struct Observer {
    /// Only a key to remove it by. It is not retained, and the observer outlives it.
    target: Option<ObjectId>,
    name: Rc<str>,
    handler: Handler,
}

#[derive(Clone, Default)]
pub struct Notifications {
    observers: Vec<Observer>,
}

impl System for Notifications {
    fn links(&self, links: &mut Links) {
        links.stored(self.observers.iter().map(|observer| observer.handler));
    }

    fn size(&self) -> usize {
        self.observers.len() * size_of::<Observer>()
    }
}

impl Engine {
    fn observers_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Observer> {
        self.charge(self.notifications.observers.len() / 4);
        self.notifications.observers.iter().filter(move |observer| &*observer.name == name)
    }

    /// Does nothing if `target` already observes `name`.
    pub fn observe(
        &mut self,
        target: Option<ObjectId>,
        name: &str,
        handler: Handler,
    ) -> Result<(), EngineError> {
        if self.observers_of(name).any(|observer| observer.target == target) {
            return Ok(());
        }
        EngineError::at_most(name.len(), MAX_NOTIFICATION_BYTES, "bytes in a notification's name")?;
        EngineError::at_most(self.notifications.observers.len() + 1, MAX_OBSERVERS, "observers")?;
        self.notifications.observers.push(Observer { target, name: name.into(), handler });
        Ok(())
    }

    /// Removes the target's observers of one name, or of all, and counts them.
    pub fn stop_observing(&mut self, target: Option<ObjectId>, name: Option<&str>) -> usize {
        let before = self.notifications.observers.len();
        self.charge(before / 4);
        let observers = &mut self.notifications.observers;
        observers.retain(|observer| {
            observer.target != target || name.is_some_and(|name| name != &*observer.name)
        });
        before - observers.len()
    }

    /// As in the original, the oldest observer's handler is called once for every observer.
    pub fn post_notification(&self, name: &str, object: Option<ObjectId>) -> Operation {
        let turns = vec![(Rc::<str>::from(name), object); self.observers_of(name).count()];
        Operation::each(turns, |engine, (name, object)| {
            let args: Vec<_> =
                [Arg::from(&*name)].into_iter().chain(object.map(Arg::from)).collect();
            let oldest = engine.observers_of(&name).next();
            oldest.map_or_else(Operation::done, |observer| Operation::call(observer.handler, args))
        })
    }
}

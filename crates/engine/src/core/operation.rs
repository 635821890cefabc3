//! Work that may have to call a script before it can finish.
//!
//! `addChild` calls `onEnter`, and returns only after that has. But the machine must be able to
//! pause inside `onEnter`, and the world must stay cloneable there, so the engine cannot simply
//! make the call. It returns an [`Operation`] instead: a list of what remains to be done, in which
//! a call to a script is one more item. The bindings work through the list.
//!
//! ```text
//! engine.notify(node, Lifecycle::Exit)            // first this walk, with all its callbacks,
//!     .then(node, |engine, node| { … })           // and this when they have returned
//! ```
//!
//! A loop is a [`Job`], which hands out one operation after another.
//!
//! A script can do anything while it is being called. So an operation holds ids, never borrows,
//! and looks at the world afresh after each callback: its nodes may have been moved or freed.

use std::collections::VecDeque;

use dyn_clone::DynClone;

use crate::{Engine, Id, Links, ObjectId};

/// How many items an operation works through before it gives its driver a chance to pause.
const ITEMS_BETWEEN_PAUSES: usize = 1024;

/// It also does so after this much work, since one item can be as heavy as a step of physics.
const WORK_BETWEEN_PAUSES: usize = 100_000;

/// A value of the script's, usually a function, that the engine stores without looking inside.
///
/// Whatever stores one must list it in its [`Links`], or the collector will take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handler(pub u64);

/// An argument for a callback.
#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Nil,
    Bool(bool),
    Number(f64),
    Text(String),
    /// An engine object, or nil if it has been freed by the time of the call.
    Object(ObjectId),
    /// One of the script's own values, handed back.
    Stored(Handler),
    List(Vec<Arg>),
    /// A table with named fields.
    Record(Vec<(String, Arg)>),
}

impl Arg {
    /// A table with these fields.
    pub fn record<const N: usize>(fields: [(&str, Arg); N]) -> Self {
        Self::Record(fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }

    fn links(&self, links: &mut Links) {
        match self {
            Self::Stored(handler) => links.stored([*handler]),
            Self::List(items) => items.iter().for_each(|item| item.links(links)),
            Self::Record(fields) => fields.iter().for_each(|(_, value)| value.links(links)),
            _ => {}
        }
    }
}

impl From<f32> for Arg {
    fn from(number: f32) -> Self {
        Self::Number(number.into())
    }
}

impl From<i32> for Arg {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl<T: ?Sized> From<Id<T>> for Arg {
    fn from(id: Id<T>) -> Self {
        Self::Object(id.erased())
    }
}

impl<T: ?Sized> From<Option<Id<T>>> for Arg {
    fn from(id: Option<Id<T>>) -> Self {
        id.map_or(Self::Nil, Self::from)
    }
}

/// A call that the engine wants made.
#[derive(Clone, Debug, PartialEq)]
pub struct Callback {
    pub handler: Handler,
    pub args: Vec<Arg>,
}

/// What the latest callback returned, for the step that comes straight after it.
#[derive(Clone, Copy, Default)]
pub struct Answer {
    /// Its first two results, with 0 for whatever is no number.
    pub numbers: [f64; 2],
    /// Its first result, if that is an engine object.
    pub object: Option<ObjectId>,
}

/// A loop that may call scripts.
pub trait Job: DynClone {
    /// Does a little work, and returns what must run before it is asked again, or `None` at the
    /// end. `reply` tells whether the latest callback returned a true value.
    fn next(&mut self, engine: &mut Engine, reply: bool) -> Option<Operation>;

    /// Lists the handlers that the job holds, and the size of its lists. Most hold no handlers,
    /// and look them up as they go.
    fn links(&self, _links: &mut Links) {}
}

dyn_clone::clone_trait_object!(Job);

#[derive(Clone)]
enum Item {
    Call(Callback),
    Job(Box<dyn Job>),
}

/// What remains to be done. The default is nothing, and allocates nothing.
#[derive(Clone, Default)]
#[must_use = "an operation does nothing until it is driven"]
pub struct Operation {
    items: VecDeque<Item>,
}

/// Why [`Operation::advance`] returned.
#[derive(Debug, PartialEq)]
pub enum Progress {
    /// Make this call, then advance with its reply.
    Call(Callback),
    /// A good moment to pause. Advance again with the same reply.
    Working,
    Done,
}

impl Operation {
    /// Nothing remains.
    pub fn done() -> Self {
        Self::default()
    }

    /// Calls a script.
    pub fn call(handler: Handler, args: impl Into<Vec<Arg>>) -> Self {
        Self::of(Item::Call(Callback { handler, args: args.into() }))
    }

    /// Runs a job to its end.
    pub fn job(job: impl Job + 'static) -> Self {
        Self::of(Item::Job(Box::new(job)))
    }

    fn of(item: Item) -> Self {
        Self { items: VecDeque::from([item]) }
    }

    pub fn is_done(&self) -> bool {
        self.items.is_empty()
    }

    /// Continues with an operation that has already been planned.
    pub fn and(mut self, mut next: Self) -> Self {
        if self.is_done() {
            return next;
        }
        self.items.append(&mut next.items);
        self
    }

    /// Continues with `step`, which sees the world as the callbacks so far have left it.
    ///
    /// `step` cannot capture anything: what it needs goes in `data`, which must hold no handler.
    pub fn then<T: Clone + 'static>(self, data: T, step: fn(&mut Engine, T) -> Self) -> Self {
        self.and(Self::job(Later { data: Some(data), step, needs_true: false }))
    }

    /// As [`then`](Self::then), but only if the last callback returned a true value.
    pub fn if_true<T: Clone + 'static>(self, data: T, step: fn(&mut Engine, T) -> Self) -> Self {
        self.and(Self::job(Later { data: Some(data), step, needs_true: true }))
    }

    /// Runs `step` when its turn comes, as [`then`](Self::then) does. `None` is nothing to do.
    pub fn attempt<T: Clone + 'static>(data: T, step: fn(&mut Engine, T) -> Option<Self>) -> Self {
        Self::done()
            .then((data, step), |engine, (data, step)| step(engine, data).unwrap_or_default())
    }

    /// Runs `step` on each of `items` in turn, each after the callbacks of the one before.
    pub fn each<T: Clone + 'static>(items: Vec<T>, step: fn(&mut Engine, T) -> Self) -> Self {
        if items.is_empty() {
            return Self::done();
        }
        Self::job(Each { items: items.into_iter(), step })
    }

    /// Works until a script must be called. `reply` is the truth of the last call's result.
    pub fn advance(&mut self, engine: &mut Engine, reply: bool) -> Progress {
        for _ in 0..ITEMS_BETWEEN_PAUSES {
            engine.charge(1);
            match self.items.pop_front() {
                None => return Progress::Done,
                Some(Item::Call(callback)) => return Progress::Call(callback),
                Some(Item::Job(mut job)) => {
                    if let Some(first) = job.next(engine, reply) {
                        self.items.push_front(Item::Job(job));
                        for item in first.items.into_iter().rev() {
                            self.items.push_front(item);
                        }
                    }
                }
            }
            if engine.pending_work() > WORK_BETWEEN_PAUSES {
                break;
            }
        }
        Progress::Working
    }

    /// Runs it to its end and makes none of its calls, for a node to which no script is listening.
    pub(crate) fn finish_unheard(mut self, engine: &mut Engine) {
        while self.advance(engine, false) != Progress::Done {}
    }

    /// Lists the handlers that are yet to be called.
    pub fn links(&self, links: &mut Links) {
        for item in &self.items {
            match item {
                Item::Job(job) => job.links(links),
                Item::Call(callback) => {
                    links.stored([callback.handler]);
                    callback.args.iter().for_each(|arg| arg.links(links));
                }
            }
        }
    }
}

#[derive(Clone)]
struct Later<T> {
    data: Option<T>,
    needs_true: bool,
    step: fn(&mut Engine, T) -> Operation,
}

impl<T: Clone> Job for Later<T> {
    fn next(&mut self, engine: &mut Engine, reply: bool) -> Option<Operation> {
        let data = self.data.take().filter(|_| reply || !self.needs_true)?;
        Some((self.step)(engine, data))
    }
}

#[derive(Clone)]
struct Each<T> {
    items: std::vec::IntoIter<T>,
    step: fn(&mut Engine, T) -> Operation,
}

impl<T: Clone> Job for Each<T> {
    fn next(&mut self, engine: &mut Engine, _: bool) -> Option<Operation> {
        Some((self.step)(engine, self.items.next()?))
    }

    fn links(&self, links: &mut Links) {
        links.bytes += self.items.len() * Links::ITEM_BYTES;
    }
}

//! The actions that are running, and the order in which a frame steps them.
//!
//! Nodes take turns in the order in which they got their first action, and a node's actions go in
//! the order in which they were run. Both orders are tickets from one counter, so that a frame's
//! place in them survives whatever a callback adds or removes.
//!
//! A script can give a node a manager of its own making, and step that when it likes. Such a
//! manager is only a name for some of the queues here, which a frame passes over.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use rustc_hash::FxHashMap;

use super::ActionId;
use super::perform::{Command, CommandStack};
use crate::{Engine, EngineError, Holder, Job, Links, NO_TAG, NodeId, ObjectId, Operation, System};

/// The most actions that can be running at once, on all nodes together.
pub const MAX_RUNNING_ACTIONS: usize = 500_000;

type Ticket = u64;

/// Retains every running action, and every node that has one.
#[derive(Clone, Default)]
pub struct ActionManager {
    issued: Ticket,
    order: BTreeMap<Ticket, NodeId>,
    queues: FxHashMap<NodeId, Queue>,
    tickets: FxHashMap<(NodeId, ActionId), Ticket>,
    /// There are several if a callback of one manager steps another. The innermost is last.
    turns: Vec<Turn>,
}

/// One node's actions.
#[derive(Clone)]
struct Queue {
    ticket: Ticket,
    paused: bool,
    /// The script's own manager that steps it, or else it is the director's.
    manager: Option<ObjectId>,
    actions: BTreeMap<Ticket, ActionId>,
}

/// The node whose actions are being stepped. It stays retained until its turn is over.
#[derive(Clone, Copy)]
struct Turn {
    node: NodeId,
    /// The ticket of the action reached last.
    reached: Ticket,
    /// The original's index into the queue, which `stopAllActions` does not reset. So if a callback
    /// stops them all and runs new ones, this many of those must wait for the next frame.
    passed: usize,
    /// How many of the actions after `reached` count as passed.
    overlooked: usize,
    /// The action being stepped, and whether it has been stopped, which must not free it yet.
    stepping: Option<(ActionId, bool)>,
}

impl ActionManager {
    fn issue(&mut self) -> Ticket {
        self.issued += 1;
        self.issued
    }

    /// The node's running actions, oldest first.
    pub fn running_on(&self, node: NodeId) -> impl Iterator<Item = ActionId> + '_ {
        let queue = self.queues.get(&node).into_iter();
        queue.flat_map(|queue| queue.actions.values().copied())
    }

    pub fn count_on(&self, node: NodeId) -> usize {
        self.queues.get(&node).map_or(0, |queue| queue.actions.len())
    }

    /// How many actions are running, on all nodes together.
    pub fn count(&self) -> usize {
        self.tickets.len()
    }

    /// Every node that has an action, whichever manager steps it.
    pub fn targets(&self) -> Vec<NodeId> {
        self.order.values().copied().collect()
    }

    /// The nodes whose actions one manager steps.
    pub fn targets_of(&self, manager: Option<ObjectId>) -> Vec<NodeId> {
        let is_its = |node: &NodeId| self.queues.get(node).is_some_and(|it| it.manager == manager);
        self.order.values().copied().filter(is_its).collect()
    }

    fn turn_of(&mut self, node: NodeId) -> Option<&mut Turn> {
        self.turns.iter_mut().find(|turn| turn.node == node)
    }

    /// Steps one manager's actions, also those that callbacks start on the way.
    pub fn round(manager: Option<ObjectId>, dt: f32) -> Operation {
        let commands = CommandStack::default();
        Operation::job(Round { manager, dt, reached: 0, has_turn: false, commands, finished: None })
    }

    pub fn is_paused(&self, node: NodeId) -> bool {
        self.queues.get(&node).is_some_and(|queue| queue.paused)
    }

    /// Pauses or resumes the node's actions, and tells whether that changed anything. A node that
    /// has none is not remembered as paused.
    pub fn set_paused(&mut self, node: NodeId, paused: bool) -> bool {
        let queue = self.queues.get_mut(&node);
        queue.is_some_and(|queue| std::mem::replace(&mut queue.paused, paused) != paused)
    }

    /// Moves the innermost turn on to its node's next action.
    fn next_action(&mut self) -> Option<ActionId> {
        let turn = self.turns.last_mut()?;
        let mut later = self.queues.get(&turn.node)?.actions.range(turn.reached + 1..);
        let (&ticket, &action) = later.nth(std::mem::take(&mut turn.overlooked))?;
        (turn.reached, turn.stepping) = (ticket, Some((action, false)));
        turn.passed += 1;
        Some(action)
    }
}

impl System for ActionManager {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        (self.order.len() + self.queues.len() + 2 * self.tickets.len()) * Links::ITEM_BYTES
    }

    fn step(engine: &mut Engine, dt: f32) -> Operation {
        if engine.actions.order.is_empty() { Operation::done() } else { Self::round(None, dt) }
    }
}

impl Engine {
    /// Starts the action on the node. It waits while the node is not running.
    pub fn run_action(&mut self, node: NodeId, action: ActionId) -> Result<(), EngineError> {
        self.add_action(node, action, !self.is_running(node))
    }

    /// Starts the action on the node. `paused` counts only if the node has no action yet.
    pub fn add_action(
        &mut self,
        node: NodeId,
        action: ActionId,
        paused: bool,
    ) -> Result<(), EngineError> {
        let own = self.get(node).and_then(|node| node.uncommon().action_manager);
        let manager = &mut self.actions;
        let is_new = !manager.tickets.contains_key(&(node, action));
        EngineError::assert(is_new, "action already be added!")?;
        EngineError::at_most(manager.tickets.len() + 1, MAX_RUNNING_ACTIONS, "running actions")?;
        let ticket = manager.issue();
        manager.tickets.insert((node, action), ticket);
        let queue = manager.queues.entry(node).or_insert(Queue {
            ticket,
            paused,
            manager: own,
            actions: BTreeMap::new(),
        });
        queue.actions.insert(ticket, action);
        if queue.ticket == ticket {
            manager.order.insert(ticket, node);
            self.retain_for(Holder::ActionManager, node.erased());
        }
        self.retain(action);
        self.start_action(action, node);
        Ok(())
    }

    /// Has another manager step the node's actions. Those that are running stop.
    pub fn set_action_manager(&mut self, node: NodeId, new: Option<ObjectId>) -> Option<()> {
        let changing = self.get_mut(node).filter(|it| it.uncommon().action_manager != new)?;
        let old = std::mem::replace(&mut changing.uncommon_mut().action_manager, new);
        self.exchange(old, new);
        self.actions.queues.get_mut(&node)?.manager = new;
        self.stop_all_actions(node);
        Some(())
    }

    /// Drops the action where it stands, from the node that it was last started on.
    pub fn stop_action(&mut self, action: ActionId) {
        if let Some(node) = self.get(action).and_then(|action| action.original_target) {
            self.remove_action(node, action);
            self.dismiss_if_idle(node);
        }
    }

    /// Drops each of the node's actions where it stands.
    pub fn stop_all_actions(&mut self, node: NodeId) {
        let passed = self.actions.turn_of(node).map(|turn| turn.passed);
        for action in self.actions.running_on(node).collect::<Vec<_>>() {
            // Freeing an action can free another node that was released once too often, and so on
            // to any depth. The pool does it without recursion.
            if !self.objects.is_alive(node) {
                self.retain(action);
                self.autorelease(action);
            }
            self.remove_action(node, action);
        }
        if let Some((passed, turn)) = passed.zip(self.actions.turn_of(node)) {
            (turn.passed, turn.overlooked) = (passed, passed);
        }
        self.dismiss_if_idle(node);
    }

    /// The node's running actions that have this tag, oldest first.
    pub fn actions_tagged(
        &self,
        node: NodeId,
        tag: i32,
    ) -> Result<impl Iterator<Item = ActionId> + '_, EngineError> {
        EngineError::assert(tag != NO_TAG, "Invalid tag")?;
        Ok(self.actions.running_on(node).filter(move |&action| {
            self.charge(1);
            self.get(action).is_some_and(|action| action.tag == tag)
        }))
    }

    fn remove_action(&mut self, node: NodeId, action: ActionId) -> Option<()> {
        let manager = &mut self.actions;
        let ticket = manager.tickets.remove(&(node, action))?;
        manager.queues.get_mut(&node)?.actions.remove(&ticket);
        if let Some(turn) = manager.turn_of(node) {
            turn.passed = turn.passed.saturating_sub(usize::from(ticket <= turn.reached));
            if turn.stepping == Some((action, false)) {
                turn.stepping = Some((action, true));
                return Some(());
            }
        }
        self.release(action);
        Some(())
    }

    /// Lets go of a node that has no action left, unless it is having its turn.
    fn dismiss_if_idle(&mut self, node: NodeId) {
        let manager = &mut self.actions;
        if manager.count_on(node) > 0 || manager.turn_of(node).is_some() {
            return;
        }
        if let Some(queue) = manager.queues.remove(&node) {
            manager.order.remove(&queue.ticket);
            self.release_for(Holder::ActionManager, node.erased());
        }
    }
}

/// One pass over a manager's actions.
#[derive(Clone)]
struct Round {
    manager: Option<ObjectId>,
    dt: f32,
    /// The ticket of the node reached last.
    reached: Ticket,
    /// Whether that node is having its turn, which is then the innermost.
    has_turn: bool,
    commands: CommandStack,
    /// An action that is done, and is to be removed once its commands are.
    finished: Option<ActionId>,
}

impl Round {
    /// Decides what becomes of the action that has just been stepped.
    fn settle(&mut self, engine: &mut Engine) -> Option<()> {
        match engine.actions.turns.last_mut()?.stepping.take()? {
            (action, true) => engine.release(action),
            (action, false) if engine.is_action_done(action) => {
                self.commands.next([Command::Stop(action)]);
                self.finished = Some(action);
            }
            _ => return None,
        }
        Some(())
    }

    /// Ends the current turn and gives the next node its own, unless it is paused, another
    /// manager's, or already having one.
    fn next_turn(&mut self, engine: &mut Engine) -> Option<()> {
        if let Some(turn) = engine.actions.turns.pop_if(|_| std::mem::take(&mut self.has_turn)) {
            engine.dismiss_if_idle(turn.node);
        }
        let manager = &mut engine.actions;
        let (&ticket, &node) = manager.order.range((Excluded(self.reached), Unbounded)).next()?;
        self.reached = ticket;
        let queue = manager.queues.get(&node)?;
        self.has_turn =
            !queue.paused && queue.manager == self.manager && manager.turn_of(node).is_none();
        if self.has_turn {
            manager.turns.push(Turn { node, reached: 0, passed: 0, overlooked: 0, stepping: None });
        }
        Some(())
    }
}

impl Job for Round {
    fn next(&mut self, engine: &mut Engine, _: bool) -> Option<Operation> {
        if self.commands.is_empty() {
            if let Some(action) = self.finished.take() {
                engine.stop_action(action);
            }
            if !self.has_turn {
                self.next_turn(engine)?;
            } else if self.settle(engine).is_none() {
                match engine.actions.next_action() {
                    Some(action) => self.commands.next([Command::Step(action, self.dt)]),
                    None => self.next_turn(engine)?,
                }
            }
        }
        Some(self.commands.perform_some(engine))
    }
}

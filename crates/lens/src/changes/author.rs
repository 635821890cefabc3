//! Who is responsible for a step.

use engine::systems::actions::ActionId;
use engine::{Engine, NodeId};
use lua::{Location, Owner};
use runtime::World;

use super::Watch;
use crate::actions::{MAX_PARTS, parts};
use crate::libraries::is_users_own;

/// How many calls, from the innermost, are searched for one of the user's.
const MAX_CALLS: usize = 64;

#[derive(Clone)]
pub enum Author {
    /// The innermost call in the user's own files.
    Line(Location),
    Action {
        /// The part that makes such changes, and its class.
        class: &'static str,
        part: ActionId,
        /// The action that the node runs, and the call that started it.
        root: ActionId,
        started_at: Option<Location>,
    },
    /// The engine or the framework, with none of the user's code running.
    Engine,
}

impl Author {
    /// Who would be responsible, if the world's next step were to change what is watched.
    pub(crate) fn of_next_step(world: &World, watch: &Watch) -> Author {
        let calls = || world.lua().paused_calls().take(MAX_CALLS).filter_map(|it| it.location());
        let own = calls().find(|at| is_users_own(&at.chunk));
        let line = own.or_else(|| calls().find(|at| at.chunk.owner == Owner::Project));
        let action = || action_on(&world.host().engine, watch.node?, watch.actions);
        line.map(Author::Line).or_else(action).unwrap_or(Author::Engine)
    }

    pub fn location(&self) -> Option<&Location> {
        match self {
            Author::Line(at) => Some(at),
            Author::Action { started_at, .. } => started_at.as_ref(),
            Author::Engine => None,
        }
    }
}

/// Of a node's actions that could make a change, the one that is stepped last.
fn action_on(engine: &Engine, node: NodeId, kinds: &[&str]) -> Option<Author> {
    let suspects = engine.actions.running_on(node).take(MAX_PARTS).filter_map(|root| {
        let fitting = parts(engine, root).into_iter().filter_map(|part| {
            let class = engine.objects.class(part)?;
            let is_under_way = engine.get(part)?.target.is_some();
            kinds.iter().any(|kind| class.contains(kind)).then_some((is_under_way, class, part))
        });
        let (is_under_way, class, part) = fitting.max_by_key(|it| it.0)?;
        Some((is_under_way, Author::Action { class, part, root, started_at: None }))
    });
    suspects.max_by_key(|it| it.0).map(|(_, author)| author)
}

//! Looking into the engine's actions.

use engine::Engine;
use engine::systems::actions::ActionId;

/// How many parts of an action, and how many actions of a node, are looked at.
pub const MAX_PARTS: usize = 64;

/// An action and the actions below it.
pub fn parts(engine: &Engine, root: ActionId) -> Vec<ActionId> {
    let (mut parts, mut visited) = (vec![root], 0);
    while let Some(&part) = parts.get(visited).filter(|_| visited < MAX_PARTS) {
        visited += 1;
        parts.extend(engine.get(part).map_or(&[][..], |action| action.kind.parts()));
    }
    parts
}

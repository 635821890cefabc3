//! The objects that change how the original draws a node: its shader, its grid and quick's filters.
//!
//! A canvas can draw next to none of that, so a node mostly keeps them for scripts to ask for.

use super::{Node, NodeId};
use crate::{Engine, Links, ObjectId};

/// Which of a node's decorations is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Decoration {
    Shader,
    Grid,
    Filter,
}

/// Each is retained. Only filters come several to a node.
#[derive(Clone, Default)]
pub(super) struct Decorations(Vec<(Decoration, ObjectId)>);

impl Decorations {
    pub fn links(&self, links: &mut Links) {
        links.retained(self.0.iter().map(|&(_, object)| object));
    }
}

impl Node {
    /// The node's decorations of one kind.
    pub fn decorations(&self, kind: Decoration) -> impl Iterator<Item = ObjectId> + '_ {
        let all = self.decorations.iter().flat_map(|decorations| &decorations.0);
        all.filter(move |(its, _)| *its == kind).map(|&(_, object)| object)
    }
}

impl Engine {
    /// The node's first decoration of one kind.
    pub fn decoration(&self, id: NodeId, kind: Decoration) -> Option<ObjectId> {
        self.get(id)?.decorations(kind).next()
    }

    /// Replaces all the node's decorations of one kind.
    pub fn decorate(&mut self, id: NodeId, kind: Decoration, objects: &[ObjectId]) {
        let Some(node) = self.get_mut(id) else { return };
        let old: Vec<_> = node.decorations(kind).collect();
        let Decorations(all) = &mut **node.decorations.get_or_insert_default();
        all.retain(|(its, _)| *its != kind);
        all.extend(objects.iter().map(|&object| (kind, object)));
        objects.iter().for_each(|&object| self.retain(object));
        old.into_iter().for_each(|object| self.release(object));
    }
}

//! Finding a node again in a run of edited code, where it may have another serial number.
//!
//! Its *kin* are the live nodes of its class that the same call in the source made. If they are as
//! many as before, it has its old rank among them. If not, it is the one that is most like it.

use engine::{NodeId, Point};
use lua::Location;
use project::Language;
use runtime::World;

use super::scope::Scope;
use crate::source::Whereabouts;

#[derive(Default)]
pub enum Selection {
    #[default]
    Nothing,
    Node(u32),
    /// A node of an earlier run, which this one has not been seen to have.
    Sought(Box<Likeness>),
}

impl Selection {
    /// The same in terms that hold outside `world`.
    pub fn leave(self, world: &World) -> Selection {
        let Selection::Node(serial) = self else { return self };
        Likeness::of(scope(world), serial)
            .map_or(Selection::Nothing, |it| Selection::Sought(it.into()))
    }

    pub fn find(&mut self, world: &World) -> Option<u32> {
        if let Selection::Sought(likeness) = self {
            *self = Selection::Node(likeness.find(scope(world))?.serial());
        }
        match *self {
            Selection::Node(serial) => Some(serial),
            _ => None,
        }
    }
}

/// Nothing here is put into words.
fn scope(world: &World) -> Scope<'_> {
    Scope::new(world, Language::default())
}

pub struct Likeness {
    class: Option<&'static str>,
    making: Option<Location>,
    rank: usize,
    kin: usize,
    traits: Traits,
}

struct Traits {
    birth_frame: Option<u32>,
    position: Point,
    caption: (String, Option<String>),
}

impl Traits {
    fn of(scope: Scope, id: NodeId) -> Option<Traits> {
        let (node, lane) = (scope.engine.get(id)?, scope.monitor.journal.lane(id));
        Some(Traits {
            birth_frame: lane.and_then(|lane| Some(lane.marks.first()?.frame)),
            position: node.position,
            caption: (node.name.clone(), scope.engine.text_of(node)),
        })
    }
}

impl Likeness {
    fn of(scope: Scope, serial: u32) -> Option<Likeness> {
        let id = scope.find(serial)?;
        let (class, making) = (scope.engine.objects.class(id.erased()), scope.making(id));
        let kin = kin(scope, class, making.map(|at| (&at.chunk.name[..], at.span.start)));
        Some(Likeness {
            class,
            making: making.cloned(),
            rank: kin.iter().position(|&it| it == id)?,
            kin: kin.len(),
            traits: Traits::of(scope, id)?,
        })
    }

    fn find(&self, scope: Scope) -> Option<NodeId> {
        let call = match &self.making {
            Some(Location { chunk, span, .. }) => {
                let edited = scope.engine.files.get(chunk.path()?)?.bytes;
                Some((&chunk.name[..], Whereabouts::of(*span, &chunk.source, &edited).start?))
            }
            None => None,
        };
        let kin = kin(scope, self.class, call);
        if kin.len() == self.kin {
            return Some(kin[self.rank]);
        }
        let candidates = kin.into_iter().enumerate().filter_map(|(rank, id)| {
            let (old, new) = (&self.traits, Traits::of(scope, id)?);
            let differences = [old.caption != new.caption, old.position != new.position];
            (old.birth_frame == new.birth_frame)
                .then_some(((differences, rank.abs_diff(self.rank)), id))
        });
        candidates.min_by_key(|(unlikeness, _)| *unlikeness).map(|(_, id)| id)
    }
}

/// Oldest first. A call is a chunk's name and an offset. The journal does not know every node's.
fn kin(scope: Scope, class: Option<&str>, call: Option<(&[u8], u32)>) -> Vec<NodeId> {
    let is_kin = |&id: &NodeId| {
        scope.engine.objects.class(id.erased()) == class
            && scope.making(id).map(|at| (&at.chunk.name[..], at.span.start)) == call
    };
    let mut kin: Vec<_> = scope.engine.objects.nodes().filter(is_kin).collect();
    kin.sort_unstable();
    kin
}

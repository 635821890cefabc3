//! What a rule says, and where it points.

use engine::NodeId;
use project::Message;

use crate::changes::Watch;
use crate::places::Place;

pub struct Reason {
    pub text: Message,
    /// The node that it is about.
    pub node: Option<NodeId>,
    /// Whether it stands in the way. Any other reason tells how things are.
    pub is_obstacle: bool,
    pub leads: Vec<Lead>,
}

pub enum Lead {
    /// Whoever last changed what is watched.
    Change {
        watch: Watch,
        /// What they did, as in "hid it".
        deed: Message,
        if_never: IfNever,
    },
    /// Whoever made this node.
    Making(NodeId),
    /// Code that belongs to no one moment, such as a handler.
    Code(Message, Place),
}

/// What a lead says if nothing has changed since its node was made.
pub enum IfNever {
    /// That it was made so.
    Blame,
    /// Words such as "it has never had a parent".
    Say(Message),
    Omit,
}

impl Reason {
    pub fn obstacle(node: impl Into<Option<NodeId>>, text: Message) -> Reason {
        Reason { text, node: node.into(), is_obstacle: true, leads: Vec::new() }
    }

    pub fn note(node: impl Into<Option<NodeId>>, text: Message) -> Reason {
        Reason { is_obstacle: false, ..Reason::obstacle(node, text) }
    }

    pub fn with(mut self, lead: impl Into<Option<Lead>>) -> Reason {
        self.leads.extend(lead.into());
        self
    }
}

impl Lead {
    pub fn change(watch: Watch, deed: Message) -> Lead {
        Lead::Change { watch, deed, if_never: IfNever::Blame }
    }

    pub fn change_or(watch: Watch, deed: Message, if_never: Message) -> Lead {
        Lead::Change { watch, deed, if_never: IfNever::Say(if_never) }
    }

    /// The same lead, for a reason to which the making of its node would add nothing.
    pub fn if_changed(self) -> Lead {
        match self {
            Lead::Change { watch, deed, .. } => {
                Lead::Change { watch, deed, if_never: IfNever::Omit }
            }
            other => other,
        }
    }
}

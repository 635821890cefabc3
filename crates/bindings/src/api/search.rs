//! Finding nodes by name: `enumerateChildren` and `cc.utils:findChildren`.
//!
//! A query is a path of regular expressions, such as `enemies/boss.*`. A leading `//` lets the
//! path start at any depth, and a trailing `/..` starts it one level down.

use engine::{Engine, Job, Links};
use formats::file_name;
use lua::{Call, Outcome};
use regex_lite::{Regex, RegexBuilder};

use crate::dispatch::call_function;
use crate::prelude::*;

/// The most steps of matching that one search can take.
const MAX_SEARCH_STEPS: usize = 20_000_000;

/// How many states an expression may gain from its counts, as `a{3}` is written out as `aaa`.
const MAX_COUNTED_STATES: usize = 256;

/// Roughly what a state of a compiled expression takes.
const STATE_BYTES: usize = 64;

pub const NODE: Class = class! { "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
    fn enumerateChildren(query: String, handler: Handler) => {
        let found = search(cx.engine(), this, &query)?.into_iter();
        Operation::job(Enumeration { found, handler, has_called: false })
    };
}};

/// `cc.utils:findChildren(node, query)`.
pub fn find_children(call: &mut Call) -> Outcome {
    call_function(call, "tolua_cocos2d_utils_findChildren", |cx| {
        let (root, query) = (NodeId::take(cx)?, String::take(cx)?);
        Ok(search(cx.engine(), root, &query)?.into_lua(cx))
    })
}

/// `cc.utils.findChild(node, name)`, with a dot. A node's children come before their own.
pub fn find_child(call: &mut Call) -> Outcome {
    call_function(call, "tolua_cocos2d_utils_findChild", |cx| {
        let (root, name): (NodeId, String) = (cx.convert(cx.call.arg(1))?, String::take(cx)?);
        let engine = &*cx.engine();
        let found =
            engine.subtree(root).find_map(|it| engine.find_child(it, |node| node.name == name));
        Ok(found.filter(|_| !name.is_empty()).into_lua(cx))
    })
}

/// Offers nodes to a callback until it returns true.
#[derive(Clone)]
struct Enumeration {
    found: std::vec::IntoIter<NodeId>,
    handler: Handler,
    has_called: bool,
}

impl Job for Enumeration {
    fn next(&mut self, engine: &mut Engine, reply: bool) -> Option<Operation> {
        if std::mem::replace(&mut self.has_called, true) && reply {
            return None;
        }
        let node = self.found.find(|&node| engine.objects.is_alive(node))?;
        Some(Operation::call(self.handler, [node.into()]))
    }

    fn links(&self, links: &mut Links) {
        links.stored([self.handler]);
        links.bytes += self.found.len() * Links::ITEM_BYTES;
    }
}

fn search(engine: &Engine, root: NodeId, query: &str) -> Result<Vec<NodeId>, Fault> {
    EngineError::assert(!query.is_empty(), "Invalid name")?;
    let (path, mut nodes) = match query.strip_prefix("//") {
        Some(path) => (path, engine.subtree(root).collect()),
        None => (query, vec![root]),
    };
    let (first, path) =
        path.strip_suffix("/..").map_or((None, path), |path| (Some("[[:alnum:]]+"), path));
    let mut steps = 0_usize;
    for expression in first.into_iter().chain(path.split('/')) {
        let states =
            expression.len() + if expression.contains('{') { MAX_COUNTED_STATES } else { 0 };
        let children = nodes.iter().flat_map(|&node| engine.children(node));
        let named: Vec<_> = children.filter_map(|id| Some((id, &engine.get(id)?.name))).collect();
        // At worst, matching tries every state at every byte.
        let bytes = named.iter().map(|(_, name)| name.len()).sum::<usize>();
        steps = steps.saturating_add((bytes + STATE_BYTES).saturating_mul(states + 1));
        EngineError::at_most(steps, MAX_SEARCH_STEPS, "steps in a search by name")?;
        let regex = compile(expression, states)?;
        let matching = named.into_iter().filter(|(_, name)| regex.is_match(&bytewise(name)));
        nodes = matching.map(|(id, _)| id).collect();
    }
    engine.charge(steps / 32);
    Ok(nodes)
}

/// Compiles an expression that must match the whole of a name.
fn compile(expression: &str, states: usize) -> Result<Regex, Fault> {
    let whole = format!("^(?:{})$", bytewise(expression));
    let regex = RegexBuilder::new(&whole).size_limit((2 * states + 16) * STATE_BYTES).build();
    regex.map_err(|error| Fault::Message(format!("cannot search for '{expression}': {error}")))
}

/// A character for each byte, since the original's `.` matches one byte of a name.
fn bytewise(text: &str) -> String {
    file_name::to_bytes(text).into_iter().map(char::from).collect()
}

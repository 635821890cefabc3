//! Finding nodes by name: `enumerateChildren` and `cc.utils:findChildren`.
//!
//! A query is a path of regular expressions, such as `enemies/boss.*`. A leading `//` lets the
//! path start at any depth, and a trailing `/..` starts it one level down.

use std::rc::Rc;

use engine::{Engine, Job, Links};
use lua::pattern::{Matcher, Pattern, Progress};
use lua::{Call, Outcome};

use crate::dispatch::call_function;
use crate::prelude::*;

/// The most steps of matching that one search can take.
const MAX_SEARCH_STEPS: usize = 20_000_000;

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
    let mut steps = 0;
    for expression in first.into_iter().chain(path.split('/')) {
        let mut matcher =
            Matcher::new(Rc::new(Pattern::compile(translate(expression)?.as_bytes(), true)));
        let mut matching = Vec::new();
        for child in nodes.iter().flat_map(|&node| engine.children(node)) {
            matcher.restart(0);
            match matcher.advance(
                engine.get(child).map_or(&[], |node| node.name.as_bytes()),
                &mut steps,
                MAX_SEARCH_STEPS,
            ) {
                Ok(Progress::Found(_)) => matching.push(child),
                Ok(Progress::NotFound) => {}
                Ok(_) => Err(EngineError::TooMany("steps in a search by name", MAX_SEARCH_STEPS))?,
                Err(_) => {
                    Err(Fault::Message(format!("'{expression}' is not a regular expression")))?
                }
            }
        }
        engine.charge(16);
        nodes = matching;
    }
    engine.charge(steps / 8);
    Ok(nodes)
}

/// Turns a regular expression for a whole name into a Lua pattern, where one can say the same.
fn translate(expression: &str) -> Result<String, Fault> {
    const CLASSES: [(&str, &str); 6] = [
        ("[:alnum:]", "%w"),
        ("[:alpha:]", "%a"),
        ("[:digit:]", "%d"),
        ("[:lower:]", "%l"),
        ("[:upper:]", "%u"),
        ("[:space:]", "%s"),
    ];
    let bare = expression.trim_start_matches('^').replace('%', "\\%");
    let source = CLASSES.iter().fold(bare, |source, (posix, lua)| source.replace(posix, lua));
    let (mut pattern, mut in_set) = (String::from("^"), false);
    let mut characters = source.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => match characters.next() {
                Some('w') => pattern += if in_set { "%w_" } else { "[%w_]" },
                escaped => pattern.extend(Some('%').into_iter().chain(escaped)),
            },
            '(' | '|' | '{' if !in_set => {
                return Err(Fault::Unsupported(
                    "a group, choice or count in a search by name".into(),
                ));
            }
            '-' if !in_set => pattern += "%-",
            '$' if !in_set => {}
            _ => pattern.push(character),
        }
        in_set = character == '[' || (in_set && character != ']');
    }
    Ok(pattern + "$")
}

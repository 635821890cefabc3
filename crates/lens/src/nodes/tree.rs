//! The tree as a list of rows. What is on the stage comes first, and then every other node that has no
//! parent: a scene being built or waiting, a retained node, one that the pool is about to free.

use engine::{Holder, LifeEvent, NodeId};
use runtime::{JournalEvent, Lane, Mark};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::scope::{NodeName, Scope};
use crate::model::{Names, clip};
use crate::stage;

const MAX_ROWS: usize = 400;

/// How many siblings show at once.
const PAGE: usize = 50;

/// Nodes nearer the root than this start out open.
const OPEN_DEPTH: usize = 3;

/// How many ancestors of the selected node are shown.
const MAX_ANCESTORS: usize = 24;

/// How many nodes are listed that were freed without having been added. One stands for its line.
const MAX_NEVER_ADDED: usize = 5;

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TreeRequest {
    /// It is always among the rows.
    pub selected: Option<u32>,
    /// Nodes that the user has opened or closed, with whether each is open.
    pub folds: Vec<(u32, bool)>,
    /// Parents whose children the user has paged through, with the first to show. 0 is the roots.
    pub pages: Vec<(u32, usize)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TreeView {
    pub rows: Vec<NodeRow>,
    pub live_nodes: usize,
    /// Whether there were more rows than are shown.
    pub is_cut: bool,
    /// The latest nodes that were freed without ever having been put to use.
    pub never_added: Vec<NeverAdded>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct NeverAdded {
    pub name: NodeName,
    pub variable: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[tsify(missing_as_null)]
pub enum NodeRow {
    Node {
        name: NodeName,
        depth: usize,
        /// The field that holds it, or else the variable that it was put in, or else a global.
        variable: Option<String>,
        /// The name that it was given.
        given_name: Option<String>,
        /// The text that it shows, or else its image.
        caption: Option<String>,
        /// The file and the line that made it.
        making: Option<(String, u32)>,
        children: usize,
        is_open: bool,
        is_visible: bool,
        /// Whether it is the root of something other than the running scene.
        is_offstage: bool,
    },
    /// Siblings that are not shown. The page of them begins at `first`.
    More { parent: u32, depth: usize, first: usize, count: usize },
}

enum Pending {
    Node(NodeId, usize),
    Row(NodeRow),
}

impl Scope<'_> {
    pub fn tree(self, request: &TreeRequest) -> TreeView {
        let selected = request.selected.and_then(|serial| self.find(serial));
        let path: Vec<_> =
            selected.iter().flat_map(|&id| self.engine.lineage(id)).take(MAX_ANCESTORS).collect();
        let mut pending = self.page(request, &path, 0, self.roots(&path), 0);
        let holders = Names(self.lua).keys_holding_objects();
        let (mut rows, mut is_cut) = (Vec::new(), false);
        while let Some(next) = pending.pop() {
            let is_on_path = matches!(next, Pending::Node(id, _) if path.contains(&id));
            if rows.len() >= MAX_ROWS && !is_on_path {
                is_cut = true;
                continue;
            }
            match next {
                Pending::Row(row) => rows.push(row),
                Pending::Node(id, depth) => {
                    let fold = request.folds.iter().find(|(serial, _)| *serial == id.serial());
                    let leads_on = is_on_path && Some(id) != selected;
                    let is_open =
                        leads_on || fold.map_or(depth < OPEN_DEPTH, |&(_, is_open)| is_open);
                    rows.extend(self.row(id, depth, is_open, holders.get(&id.erased())));
                    if is_open {
                        let children =
                            self.engine.get(id).into_iter().flat_map(|node| node.children());
                        pending.extend(self.page(
                            request,
                            &path,
                            id.serial(),
                            children.collect(),
                            depth + 1,
                        ));
                    }
                }
            }
        }
        let live_nodes = self.engine.objects.nodes().count();
        TreeView { rows, live_nodes, is_cut, never_added: self.never_added() }
    }

    fn never_added(self) -> Vec<NeverAdded> {
        let is_use = |mark: &Mark| {
            matches!(mark.event, JournalEvent::Engine(LifeEvent::Retained(holder, _))
                if !matches!(holder, Holder::Script | Holder::ActionManager))
        };
        let is_wasted = |&(id, lane): &(NodeId, &Lane)| {
            !self.engine.objects.is_alive(id)
                && lane.gap().is_none()
                && !lane.marks.iter().any(is_use)
        };
        let mut lines = Vec::new();
        let wasted = self.monitor.journal.lanes().rev().filter(is_wasted).filter(|&(id, _)| {
            let line = self.making(id).map(|at| (&at.chunk.name, at.span));
            let is_new = line.is_some() && !lines.contains(&line);
            lines.extend(is_new.then_some(line));
            is_new
        });
        let row = |(id, _): (NodeId, &Lane)| NeverAdded {
            name: self.name(id.erased()),
            variable: self.variable(id),
        };
        wasted.take(MAX_NEVER_ADDED).map(row).collect()
    }

    /// A path too long to reach its root stands in for that root.
    fn roots(self, path: &[NodeId]) -> Vec<NodeId> {
        let is_root = |&id: &NodeId| self.engine.parent(id).is_none() || Some(&id) == path.last();
        let mut roots: Vec<_> = self.engine.objects.nodes().filter(is_root).collect();
        let staged = stage::scenes(self.engine);
        roots.sort_by_key(|&id| (staged.iter().position(|&it| it == id).unwrap_or(usize::MAX), id));
        roots
    }

    /// One page of siblings, last first.
    fn page(
        self,
        request: &TreeRequest,
        path: &[NodeId],
        parent: u32,
        siblings: Vec<NodeId>,
        depth: usize,
    ) -> Vec<Pending> {
        let asked =
            request.pages.iter().find(|(serial, _)| *serial == parent).map(|&(_, first)| first);
        let selected = || Some(siblings.iter().position(|id| path.contains(id))? / PAGE * PAGE);
        let first = asked.filter(|&first| first < siblings.len()).or_else(selected).unwrap_or(0);
        let end = siblings.len().min(first + PAGE);
        let more = |first, count| {
            (count > 0).then_some(Pending::Row(NodeRow::More { parent, depth, first, count }))
        };
        let shown = siblings[first..end].iter().rev().map(|&id| Pending::Node(id, depth));
        more(end, siblings.len() - end)
            .into_iter()
            .chain(shown)
            .chain(more(first.saturating_sub(PAGE), first))
            .collect()
    }

    fn row(
        self,
        id: NodeId,
        depth: usize,
        is_open: bool,
        holder: Option<&String>,
    ) -> Option<NodeRow> {
        let node = self.engine.get(id)?;
        let image = self.image(node).and_then(|path| Some(path.rsplit('/').next()?.to_owned()));
        let captions = [self.engine.text_of(node), image];
        let caption = captions.into_iter().flatten().find(|it| !it.is_empty());
        // A field outlasts a variable, but `self.hero` says more than `.hero`.
        let field = holder.filter(|it| it.starts_with('.'));
        let is_as_held = |name: &String| field.is_none_or(|field| name.ends_with(field));
        let making = self.making(id).and_then(|at| Some((at.chunk.path()?.to_owned(), at.line)));
        Some(NodeRow::Node {
            name: self.name(id.erased()),
            depth,
            variable: self.variable(id).filter(is_as_held).or_else(|| holder.cloned()),
            given_name: (!node.name.is_empty()).then(|| clip(node.name.as_bytes())),
            caption: caption.map(|it| clip(it.as_bytes())),
            making,
            children: node.child_count(),
            is_open,
            is_visible: node.visible,
            is_offstage: depth == 0 && !node.is_running(),
        })
    }
}

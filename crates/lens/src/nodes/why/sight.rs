//! Why can't I see it?
//!
//! The rules know no class of node. They draw the tree with the node and without it: where the two
//! pictures are first alike, on the way up from the node, is what keeps it out of sight.

use engine::display::{Drawing, Figure, Item};
use engine::nodes::clipping_node::ClippingNode;
use engine::{Engine, NodeId, Rect};
use project::{Message, message};

use super::Case;
use super::presence::{placing, sizing};
use super::reason::{Lead, Reason};
use crate::changes::{Property, Watch};
use crate::nodes::scope::{dimensions, pair};

const EVERYWHERE: Rect = Rect::new(-1e9, -1e9, 2e9, 2e9);

/// The highest opacity, of 255, at which nobody would notice a node.
const FAINT: u8 = 5;

/// How many nodes above it are tried as the one that clips it, and named for their positions.
const MAX_CLIPS: usize = 32;
const MAX_OFFSETS: usize = 3;

impl Case<'_> {
    pub(super) fn why_unseen(self) -> Vec<Reason> {
        if let Some(absence) = self.absence() {
            return vec![absence];
        }
        let mut reasons = self.hidden(&Message::default());
        reasons.extend(self.flattened());
        reasons.extend(self.transparency());
        if !reasons.is_empty() {
            return reasons;
        }
        if drawings(&self.engine.display_items(self.node, EVERYWHERE)) == 0 {
            return Vec::from_iter(self.blankness());
        }

        let mut without = self.engine.clone();
        without.get_mut(self.node).into_iter().for_each(|node| node.visible = false);
        let (picture, rest) = (self.engine.display_list(), without.display_list());
        if drawings(&picture.items) == drawings(&rest.items) {
            return match self.clip_above(&without) {
                Some(clip) => self.clipped_by(clip),
                None => self.off_stage(),
            };
        }
        match self.lost_in(&picture, &rest.items) {
            Some(reason) => vec![reason],
            None => self.in_sight(),
        }
    }

    /// The node and those above it whose opacity reaches it, if little or nothing of that is left.
    fn transparency(self) -> Vec<Reason> {
        let engine = self.engine;
        let matters = engine
            .get(self.node)
            .is_some_and(|node| node.cascades_opacity || !node.class().is_container());
        if !matters || engine.displayed_color(self.node).a > FAINT {
            return Vec::new();
        }
        let lineage = engine.lineage(self.node).filter_map(|id| Some((id, engine.get(id)?)));
        let reaching = lineage.take_while(|&(id, node)| id == self.node || node.cascades_opacity);
        let mut faded: Vec<_> = reaching.map(|(id, node)| (id, node.color.a)).collect();
        let alone = faded.iter().any(|&(_, opacity)| opacity <= FAINT);
        faded.retain(|&(_, opacity)| if alone { opacity <= FAINT } else { opacity < u8::MAX });
        let reason = |(id, opacity): (NodeId, u8)| {
            let culprit = self.culprit(id);
            let text = if id == self.node {
                message!([culprit]
                    "{culprit} is transparent: its opacity is {opacity} of 255.",
                    "{culprit}是透明的：不透明度是 {opacity}，而完全不透明是 255。"
                )
            } else {
                message!([culprit]
                    "{culprit} has an opacity of {opacity} of 255, and passes it on to its children.",
                    "{culprit}的不透明度是 {opacity}（完全不透明是 255），并且会传给子节点。"
                )
            };
            let deed = message!("gave it that opacity", "给了它这个不透明度");
            Reason::obstacle(id, text).with(Lead::change(Property::Opacity.of(id), deed))
        };
        faded.into_iter().map(reason).collect()
    }

    /// Why the node and all below it draw nothing, wherever they might be.
    fn blankness(self) -> Option<Reason> {
        let (id, name) = (self.node, self.name(self.node));
        let node = self.engine.get(id)?;
        let obstacle = |text| Reason::obstacle(id, text);
        Some(if node.child_count() > 0 && node.class().is_container() {
            obstacle(message!(
                "`{name}` draws nothing of its own, and none of its children shows. Ask about one of them.",
                "`{name}` 自己不画任何东西，它的子节点也都没有显示。请改问其中一个子节点。"
            ))
        } else if node.class().is_container() {
            let text = message!(
                "`{name}` draws nothing of its own, and has no children.",
                "`{name}` 自己不画任何东西，也没有子节点。"
            );
            obstacle(text).with(Lead::change_or(
                Watch::of(id, |node| node.child_count()),
                message!("removed the last of them", "移除了最后一个子节点"),
                message!("nothing has been added to it", "之后没有给它添加子节点"),
            ))
        } else if self.engine.text_of(node).is_some_and(|text| text.trim().is_empty())
            && node.sprite().is_none()
        {
            let deed = message!("emptied it", "清空了它");
            obstacle(message!("`{name}` has no text.", "`{name}` 没有文字。"))
                .with(Lead::change(Property::Text.of(id), deed))
        } else if node.size.is_empty() && node.sprite().is_some() {
            let size = dimensions(node.size);
            obstacle(message!(
                "`{name}` has no picture to show: it measures {size}.",
                "`{name}` 没有可显示的图片：它的尺寸是 {size}。"
            ))
            .with(sizing(id))
        } else if node.size.is_empty() {
            let size = dimensions(node.size);
            obstacle(message!(
                "`{name}` measures {size}, and draws nothing.",
                "`{name}` 的尺寸是 {size}，什么也没有画。"
            ))
            .with(sizing(id))
        } else {
            obstacle(message!(
                "`{name}` has nothing to draw at this moment.",
                "`{name}` 此刻没有可画的内容。"
            ))
            .with(Lead::Making(id))
        })
    }

    /// The nearest node above that draws the same without this one.
    fn clip_above(self, without: &Engine) -> Option<NodeId> {
        let count = |engine: &Engine, id| drawings(&engine.display_items(id, EVERYWHERE));
        let mut above = self.engine.lineage(self.node).skip(1).take(MAX_CLIPS);
        above.find(|&id| count(self.engine, id) == count(without, id))
    }

    pub(super) fn clipped_by(self, clip: NodeId) -> Vec<Reason> {
        let (name, own) = (self.name(clip), self.name(self.node));
        let text = message!(
            "`{name}` clips its children to its own area, and `{own}` lies outside that.",
            "`{name}` 会裁掉子节点超出它范围的部分，而 `{own}` 正在范围之外。"
        );
        let clipping = Reason::obstacle(clip, text).with(Lead::Making(clip));
        [clipping].into_iter().chain(self.positions(Some(clip))).collect()
    }

    pub(super) fn off_stage(self) -> Vec<Reason> {
        let (name, stage) = (self.name(self.node), self.engine.view.visible_rect());
        let (at, from, to) = (pair(self.middle()), pair(stage.origin), pair(stage.max()));
        let text = message!(
            "`{name}` is off the stage. It lies around ({at}), and the stage runs from ({from}) to ({to}).",
            "`{name}` 在舞台之外。它位于 ({at}) 附近，而舞台的范围是从 ({from}) 到 ({to})。"
        );
        let reason = Reason::obstacle(self.node, text).with(placing(self.node));
        [reason].into_iter().chain(self.positions(None).skip(1)).collect()
    }

    /// The node's position, and those above it that add to it, as far as `top`.
    fn positions(self, top: Option<NodeId>) -> impl Iterator<Item = Reason> {
        let lineage = self.engine.lineage(self.node).take_while(move |&id| Some(id) != top);
        let reasons = lineage.filter_map(move |id| {
            let (position, culprit) = (self.engine.get(id)?.position, self.culprit(id));
            let at = pair(position);
            let text = if id == self.node {
                message!([culprit]
                    "{culprit} is at ({at}) in its parent.",
                    "{culprit}在父节点中的位置是 ({at})。"
                )
            } else {
                message!([culprit]
                    "{culprit} is at ({at}), and its children’s positions count from there.",
                    "{culprit}位于 ({at})，子节点的位置都从它算起。"
                )
            };
            let counts = id == self.node || position != engine::Point::ZERO;
            counts.then(|| Reason::note(id, text).with(placing(id)))
        });
        reasons.take(1 + MAX_OFFSETS)
    }

    fn in_sight(self) -> Vec<Reason> {
        let (name, at) = (self.name(self.node), pair(self.middle()));
        let text = message!(
            "Nothing hides `{name}`. It is drawn around ({at}).",
            "没有东西遮住 `{name}`。它画在 ({at}) 附近。"
        );
        let mut above = self.engine.lineage(self.node).skip(1);
        let mask = above.find(|&id| self.engine.state::<ClippingNode>(id).is_some());
        let text = mask.map_or(text, |mask| {
            let mask = self.name(mask);
            message!(
                "`{name}` is drawn around ({at}), but shows only where the stencil of `{mask}` lets it.",
                "`{name}` 画在 ({at}) 附近，但只在 `{mask}` 的模板允许的地方显示。"
            )
        });
        vec![Reason::note(self.node, text).with(placing(self.node).if_changed())]
    }

    /// The box, in the scene, around what the node and its descendants draw.
    pub(super) fn drawn_area(self) -> Option<Rect> {
        let engine = self.engine;

        let boxes = engine.world_boxes(self.node).into_iter();
        let sized = boxes.filter_map(|(id, area)| area.filter(|_| self.scope.draws(id)));
        // Shapes do not count towards their node's size.
        let above = engine.parent(self.node).map(|parent| engine.world_transform(parent));
        let shapes = engine.display_items(self.node, EVERYWHERE).into_iter().filter_map(|item| {
            let Item::Draw(drawing) = item else { return None };
            let Figure::Shapes(shapes) = &drawing.figure else { return None };
            let boxes = shapes.iter().filter_map(|shape| Rect::around(shape.points()));
            let transform = above.unwrap_or_default() * drawing.paint.transform;
            Some(boxes.reduce(Rect::union)?.transformed(transform))
        });
        sized.chain(shapes).reduce(Rect::union)
    }

    fn middle(self) -> engine::Point {
        let origin = || self.engine.to_world_space(self.node, engine::Point::ZERO);
        self.drawn_area().map_or_else(origin, |area| area.origin.midpoint(area.max()))
    }
}

fn drawings(items: &[Item]) -> usize {
    let shows = |item: &&Item| match item {
        Item::Draw(Drawing { figure: Figure::Text(text), .. }) => {
            text.runs.iter().any(|run| !run.text.trim().is_empty())
        }
        _ => matches!(item, Item::Draw(_)),
    };
    items.iter().filter(shows).count()
}

//! `ccui.Helper`.

use engine::nodes::ccui::Widget;
use engine::nodes::scale9_sprite::Scale9Sprite;

use crate::prelude::*;

pub const CLASSES: &[Class] = &[HELPER, LATER];

const HELPER: Class = class! { "ccui.Helper": "" in [Quick3, Cocos3], |cx, this: Singleton| {
    static seekWidgetByName(root: OrNil<NodeId>, name: String) =>
        seek(cx, root, |node| node.name == name);
    static seekWidgetByTag(root: OrNil<NodeId>, tag: i32) => seek(cx, root, |node| node.tag == tag);
    static seekActionWidgetByActionTag(root: OrNil<NodeId>, tag: i32) =>
        seek(cx, root, |node| node.state::<Widget>().is_some_and(|it| it.action_tag == tag));
    static getSubStringOfUTF8String(text: String, start: u32, length: u32) =>
        text.chars().skip(start as usize).take(length as usize).collect::<String>();
}};

const LATER: Class = class! { "ccui.Helper" in [Cocos3], |cx, this: Singleton| {
    static restrictCapInsetRect(insets: Rect, picture: Size) =>
        Scale9Sprite::restrict(insets, picture);
    static convertBoundingBoxToScreen(node: NodeId) => on_screen(cx, node)?;
}};

/// The first match at or below `root`. The search goes down through widgets only.
fn seek(cx: &mut Cx, root: OrNil<NodeId>, matches: impl Fn(&Node) -> bool) -> Option<NodeId> {
    let (engine, mut pending) = (&*cx.engine(), Vec::from_iter(root.0));
    while let Some(id) = pending.pop() {
        if engine.get(id).is_some_and(&matches) {
            return Some(id);
        }
        let children = Widget::children(engine, id).rev();
        pending.extend(children.filter(|&it| engine.state::<Widget>(it).is_some()));
    }
    None
}

/// The node's box in the window's pixels, from its top-left corner.
fn on_screen(cx: &mut Cx, node: NodeId) -> Result<Rect, Fault> {
    let (size, engine) = (cx.get(node)?.size, &*cx.engine());
    let [low, high] = [Point::ZERO, size.to_point()].map(|it| engine.to_world_space(node, it));
    let from_center = Point::new(low.x, high.y) - engine.win_size().to_point() / 2.0;
    let (center, scale) = (engine.view.frame_size().to_point() / 2.0, engine.view.scale());
    let origin = center + from_center * scale * Point::new(1.0, -1.0);
    Ok(Rect { origin, size: ((high - low) * scale).into() })
}

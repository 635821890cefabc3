//! The widgets of 2.2's Cocos Studio runtime, which 3.x renamed to `ccui`.
//!
//! They are 3.3's declarations under their old names. `framework/quick2/widgets` adds the members
//! that 3.x dropped.

use engine::nodes::ccui::{PlainWidget, TOUCH_GROUP, Widget};
use engine::nodes::plain::Plain;

use super::ccui;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[GROUP];

/// Each class that 2.2 has, by its name in 3.x and its name there.
pub const OLD_WIDGETS: &[(&str, &str)] = &[
    ("ccui.Widget", "Widget"),
    ("ccui.Layout", "Layout"),
    ("ccui.Button", "Button"),
    ("ccui.CheckBox", "CheckBox"),
    ("ccui.ImageView", "ImageView"),
    ("ccui.Text", "Label"),
    ("ccui.TextAtlas", "LabelAtlas"),
    ("ccui.TextBMFont", "LabelBMFont"),
    ("ccui.LoadingBar", "LoadingBar"),
    ("ccui.Slider", "Slider"),
    ("ccui.TextField", "TextField"),
    ("ccui.ScrollView", "ScrollView"),
    ("ccui.PageView", "PageView"),
    ("ccui.ListView", "ListView"),
    ("ccui.LayoutParameter", "LayoutParameter"),
    ("ccui.LinearLayoutParameter", "LinearLayoutParameter"),
    ("ccui.RelativeLayoutParameter", "UIRelativeLayoutParameter"),
    ("ccui.Helper", "UIHelper"),
];

const GROUP: Class = class! { "TouchGroup": "cc.Layer" in [Quick2], |cx, this: Node| {
    static create | new() => create_group(cx)?;
    fn getRootWidget() => cx.engine().find_child(this, |node| node.state::<Widget>().is_some());
}};

/// The declarations that 2.2 takes from 3.3, each for one class.
pub fn old_widget_classes() -> impl Iterator<Item = Class> {
    let classes = ccui::CLASSES.iter().copied().flatten();
    classes.filter(|class| class.is_in(Generation::Quick3)).flat_map(|class| {
        let names = class.names.iter().filter(|&name| OLD_WIDGETS.iter().any(|it| it.0 == *name));
        let base = class.base.map(|base| if base == "cc.ProtectedNode" { "cc.Node" } else { base });
        names.map(move |name| Class { names: std::slice::from_ref(name), base, ..*class })
    })
}

fn create_group(cx: &mut Cx) -> Result<NodeId, EngineError> {
    let engine = cx.engine();
    let group = engine.create(TOUCH_GROUP, Node::layer(Plain, engine.win_size()))?;
    let root = Widget::create(engine, "ccui.Widget", PlainWidget)?;
    engine.attach(group, root, 0).map(|()| group)
}

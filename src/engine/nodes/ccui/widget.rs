//! What every widget has.

use super::{Layout, LayoutParameter, ScrollView, TextField};
use crate::engine::assets::SpriteFrame;
use crate::engine::nodes::label::TextStyle;
use crate::engine::nodes::scale9_sprite::Scale9Sprite;
use crate::engine::systems::events::ListenerId;
use crate::engine::{
    Engine, EngineError, Handler, Id, Links, Node, NodeId, NodeKind, Point, Rect, Size,
};

/// The places for a widget's parts, from back to front.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// A panel's colour.
    Backdrop,
    /// The picture that gives the widget its natural size.
    Normal,
    Pressed,
    Disabled,
    /// The filled stretch of a slider.
    Progress,
    /// A check box's tick, or a slider's thumb.
    Mark,
    MarkPressed,
    MarkDisabled,
    Label,
    Placeholder,
}

const SLOTS: usize = Slot::Placeholder as usize + 1;

/// What sets one class of widget apart.
#[derive(Clone)]
pub enum Role {
    Plain,
    Image,
    Button {
        /// Whether it grows under a finger even though it has a pressed picture.
        always_zooms: bool,
    },
    Text {
        zooms: bool,
        /// Whether it sets its text again to fit a given size. Bitmap fonts stretch instead.
        wraps: bool,
    },
    CheckBox {
        selected: bool,
    },
    Slider {
        value: i32,
        max: i32,
    },
    LoadingBar {
        percent: f32,
        from_right: bool,
    },
    Layout(Layout),
    TextField(TextField),
}

/// A widget's own state.
#[derive(Clone)]
pub struct Widget {
    pub role: Role,
    /// Makes a panel a scroll view.
    pub scroller: Option<ScrollView>,
    pub enabled: bool,
    /// A widget that is not bright looks disabled, whether it is or not.
    pub bright: bool,
    pub highlighted: bool,
    /// Whether it takes the size of what it shows, whatever size it was given.
    pub prefers_natural_size: bool,
    pub given_size: Size,
    /// Whether its pictures stretch as nine slices. It then has the size that it was given.
    pub sliced: bool,
    /// How much it grows under a finger, if its role does.
    pub zoom: f32,
    /// -1 on each axis on which it is flipped. The node's scale includes this.
    pub mirror: Point,
    /// Its size and its position as fractions of its parent's size, where they follow that.
    pub size_share: Option<Point>,
    pub position_share: Option<Point>,
    pub layout_parameter: Option<Id<LayoutParameter>>,
    /// Where its latest touch began, last moved and ended.
    pub touch_points: [Point; 3],
    pub swallows: bool,
    pub on_touch: Option<Handler>,
    pub on_click: Option<Handler>,
    /// Hears what is particular to the role, such as a change of value.
    pub on_event: Option<Handler>,
    /// What Cocos Studio knows it by.
    pub action_tag: i32,
    pub(super) listener: Option<ListenerId>,
    pub(super) parts: [Option<NodeId>; SLOTS],
    /// The part that shows only within a rectangle of the widget.
    pub(super) cropped: Option<(Slot, Rect)>,
    /// Its natural size and its parent's size when it was last arranged.
    pub(super) seen_natural: Option<Size>,
    pub(super) seen_parent: Option<Size>,
}

impl Widget {
    pub fn new(role: Role) -> Self {
        Self {
            role,
            scroller: None,
            enabled: true,
            bright: true,
            highlighted: false,
            prefers_natural_size: true,
            given_size: Size::ZERO,
            sliced: false,
            zoom: 0.1,
            mirror: Point::ONE,
            size_share: None,
            position_share: None,
            layout_parameter: None,
            touch_points: [Point::ZERO; 3],
            swallows: true,
            on_touch: None,
            on_click: None,
            on_event: None,
            action_tag: 0,
            listener: None,
            parts: [None; SLOTS],
            cropped: None,
            seen_natural: None,
            seen_parent: None,
        }
    }

    pub fn part(&self, slot: Slot) -> Option<NodeId> {
        self.parts[slot as usize]
    }

    /// The parts from back to front, each with the rectangle to which it is cropped.
    pub fn parts(&self) -> impl DoubleEndedIterator<Item = (NodeId, Option<Rect>)> + '_ {
        self.parts.iter().enumerate().filter_map(|(index, &part)| {
            let crop = self.cropped.filter(|&(slot, _)| slot as usize == index);
            Some((part?, crop.map(|(_, rect)| rect)))
        })
    }

    pub fn has_natural_size(&self) -> bool {
        self.prefers_natural_size && !self.sliced
    }

    pub fn is_touch_enabled(&self) -> bool {
        self.listener.is_some()
    }

    /// Whether its children show, and take touches, only within it.
    pub fn clips(&self) -> bool {
        matches!(&self.role, Role::Layout(layout) if layout.clips)
    }

    pub(in crate::engine) fn links(&self, links: &mut Links) {
        links.retained(self.parts.into_iter().flatten());
        links.retained(self.layout_parameter);
        if let Some(scroller) = &self.scroller {
            links.stored(scroller.on_scroll);
            links.retained(scroller.list.as_ref().and_then(|list| list.model));
        }
        links.stored([self.on_touch, self.on_click, self.on_event].into_iter().flatten());
        if let Role::TextField(entry) = &self.role {
            links.bytes += entry.text.len() + entry.mask.len();
        }
    }
}

impl Node {
    pub fn widget(&self) -> Option<&Widget> {
        match &self.kind {
            NodeKind::Widget(widget) => Some(widget),
            _ => None,
        }
    }

    pub fn widget_mut(&mut self) -> Option<&mut Widget> {
        match &mut self.kind {
            NodeKind::Widget(widget) => Some(widget),
            _ => None,
        }
    }
}

impl Engine {
    pub fn widget(&self, id: NodeId) -> Option<&Widget> {
        self.get(id)?.widget()
    }

    pub(super) fn widget_mut(&mut self, id: NodeId) -> Option<&mut Widget> {
        self.get_mut(id)?.widget_mut()
    }

    /// Makes an autoreleased widget that shows nothing yet.
    pub fn create_widget(
        &mut self,
        class: &'static str,
        role: Role,
    ) -> Result<NodeId, EngineError> {
        let is_panel = matches!(role, Role::Layout(_));
        let is_passive =
            matches!(role, Role::Plain | Role::Image | Role::Text { .. } | Role::LoadingBar { .. });
        let mut widget = Widget::new(role);
        widget.prefers_natural_size = !is_panel;
        let mut node = Node::centered(NodeKind::Widget(Box::new(widget)), Size::ZERO);
        if is_panel {
            node.anchor = Point::ZERO;
        }
        let id = self.create(class, node)?;
        self.set_widget_touchable(id, !is_panel && !is_passive)?;
        Ok(id)
    }

    /// Changes a widget, and brings its size and its parts up to date.
    pub fn change_widget(&mut self, id: NodeId, change: impl FnOnce(&mut Widget)) {
        if let Some(widget) = self.widget_mut(id) {
            change(widget);
            self.arrange_widget(id);
        }
    }

    /// Puts a node in a slot, or empties the slot.
    pub fn set_part(&mut self, id: NodeId, slot: Slot, part: Option<NodeId>) {
        if let Some(widget) = self.widget_mut(id) {
            let old = std::mem::replace(&mut widget.parts[slot as usize], part);
            self.exchange(old, part);
            self.arrange_widget(id);
        }
    }

    /// The picture in a slot, which is made empty if there is none.
    pub fn picture_part(&mut self, id: NodeId, slot: Slot) -> Result<NodeId, EngineError> {
        if let Some(part) = self.live_part(id, slot) {
            return Ok(part);
        }
        let frame = self.empty_frame()?;
        let part = self.create("ccui.Scale9Sprite", Scale9Sprite::node(frame, Rect::ZERO))?;
        self.set_part(id, slot, Some(part));
        Ok(part)
    }

    /// Shows a frame in a slot. The slot keeps its cap insets.
    pub fn set_picture(
        &mut self,
        id: NodeId,
        slot: Slot,
        frame: SpriteFrame,
    ) -> Result<(), EngineError> {
        let part = self.picture_part(id, slot)?;
        self.set_sprite_frame(part, frame);
        self.arrange_widget(id);
        Ok(())
    }

    /// The label in a slot, which is made empty if there is none.
    pub fn label_part(&mut self, id: NodeId, slot: Slot) -> Result<NodeId, EngineError> {
        if let Some(part) = self.live_part(id, slot) {
            return Ok(part);
        }
        let part = self.create_label("cc.Label", TextStyle::default())?;
        self.set_part(id, slot, Some(part));
        Ok(part)
    }

    /// Changes the style of the label in a slot.
    pub fn restyle_part(
        &mut self,
        id: NodeId,
        slot: Slot,
        change: impl FnOnce(&mut TextStyle),
    ) -> Result<(), EngineError> {
        let label = self.label_part(id, slot)?;
        self.restyle(label, change)?;
        self.arrange_widget(id);
        Ok(())
    }

    fn live_part(&self, id: NodeId, slot: Slot) -> Option<NodeId> {
        self.widget(id)?.part(slot).filter(|&part| self.objects.is_alive(part))
    }

    /// The text that a label, or a widget with a label, shows.
    pub fn text_of(&self, node: &Node) -> Option<String> {
        let Some(widget) = node.widget() else {
            return node.label().map(|label| label.text());
        };
        let text = |slot| Some(self.get(widget.part(slot)?)?.label()?.text());
        let own = text(Slot::Label);
        own.clone().filter(|own| !own.is_empty()).or(text(Slot::Placeholder)).or(own)
    }
}

//! What every widget has.

use std::any::Any;
use std::rc::Rc;

use super::{LayoutParameter, ScrollView, TextField, WidgetClass};
use crate::assets::SpriteFrame;
use crate::display::{Paint, outline};
use crate::nodes::label::{Label, TextStyle};
use crate::nodes::scale9_sprite::Scale9Sprite;
use crate::systems::events::{ListenerId, TouchId};
use crate::{
    Bounds, Engine, EngineError, Handler, Id, Lifecycle, Links, Measure, Node, NodeClass, NodeId,
    Operation, Placed, Point, Rect, Size, TextInput, TouchPhase, Walk,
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

impl Slot {
    /// The background's pictures: normal, pressed and disabled.
    pub(super) const FACES: [Self; 3] = [Self::Normal, Self::Pressed, Self::Disabled];
    /// The same three for the mark.
    pub(super) const MARKS: [Self; 3] = [Self::Mark, Self::MarkPressed, Self::MarkDisabled];
}

const SLOTS: usize = Slot::Placeholder as usize + 1;

/// A part that shows only within a rectangle of the widget.
pub type Crop = (Slot, Rect);

/// A widget's own state.
#[derive(Clone)]
pub struct Widget {
    pub(super) class: Rc<dyn WidgetClass>,
    /// Makes a panel a scroll view.
    pub scroll_view: Option<ScrollView>,
    pub enabled: bool,
    /// A widget that is not bright looks disabled, whether it is or not.
    pub bright: bool,
    pub highlighted: bool,
    /// Whether it takes the size of what it shows, whatever size it was given.
    pub prefers_natural_size: bool,
    pub given_size: Size,
    /// Whether its pictures stretch as nine slices. It then has the size that it was given.
    pub sliced: bool,
    /// How much it grows under a finger, if its class does.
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
    /// Hears what is particular to the class, such as a change of value.
    pub on_event: Option<Handler>,
    /// What Cocos Studio knows it by.
    pub action_tag: i32,
    pub(super) listener: Option<ListenerId>,
    pub(super) parts: [Option<NodeId>; SLOTS],
    pub(super) cropped: Option<Crop>,
    /// Its natural size and its parent's size when it was last arranged.
    pub(super) seen_natural: Option<Size>,
    pub(super) seen_parent: Option<Size>,
}

impl NodeClass for Widget {
    fn links(&self, links: &mut Links) {
        links.retained(self.parts.into_iter().flatten());
        links.retained(self.layout_parameter);
        if let Some(scroll_view) = &self.scroll_view {
            links.stored(scroll_view.on_scroll);
            links.retained(scroll_view.list.as_ref().and_then(|list| list.model));
        }
        links.stored([self.on_touch, self.on_click, self.on_event].into_iter().flatten());
        self.class.links(links);
    }

    /// A widget's parts take its colour whether it cascades or not.
    fn visit<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        let Paint { transform, color, .. } = placed.paint;
        let parts = |walk: &mut Walk<'a>| {
            for (part, crop) in self.parts() {
                let show = |walk: &mut Walk<'a>| walk.subtree(part, transform, color);
                match crop {
                    Some(crop) => walk.clipped(outline::corners(crop, transform), show),
                    None => show(walk),
                }
            }
        };
        if self.class.clips() {
            let window = outline::corners(Rect::of_size(placed.node.size), transform);
            walk.clipped(window, |walk| walk.children_around(placed, parts));
        } else {
            walk.children_around(placed, parts);
        }
    }

    fn bounds(&self, measure: &Measure) -> Bounds {
        self.parts().map(|(part, _)| measure.part(part)).fold(Bounds::Empty, Bounds::union)
    }

    fn text(&self, engine: &Engine) -> Option<String> {
        let text = |slot| Some(engine.state::<Label>(self.part(slot)?)?.string());
        let own = text(Slot::Label);
        own.clone().filter(|own| !own.is_empty()).or(text(Slot::Placeholder)).or(own)
    }

    fn parent_for(engine: &Engine, id: NodeId, _: NodeId) -> Result<NodeId, EngineError> {
        Ok(ScrollView::container(engine, id).unwrap_or(id))
    }

    fn before_draw(engine: &mut Engine, id: NodeId) {
        Self::follow_parent(engine, id, false);
        if let Some(class) = engine.state::<Self>(id).map(|widget| widget.class.clone()) {
            class.before_draw(engine, id);
        }
    }

    fn update(engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        ScrollView::step_auto_scroll(engine, id, dt)
    }

    fn touch(
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        touch: TouchId,
    ) -> Option<Operation> {
        Self::follow_finger(engine, id, phase, engine.get(touch)?.location)
    }

    fn text_input(engine: &mut Engine, id: NodeId, input: TextInput) -> Option<Operation> {
        TextField::receive(engine, id, input)
    }

    fn lifecycle(engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<Operation> {
        if event == Lifecycle::Enter {
            Self::follow_parent(engine, id, true);
        }
        None
    }
}

impl Widget {
    fn new(class: Rc<dyn WidgetClass>) -> Self {
        Self {
            class,
            scroll_view: None,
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

    /// The state of the widget's class, if that is `T`.
    pub fn state<T: WidgetClass>(&self) -> Option<&T> {
        (&*self.class as &dyn Any).downcast_ref()
    }

    /// The state of the widget's class, if that is `T`, for a change that leaves its parts alone.
    pub fn state_mut<T: WidgetClass>(&mut self) -> Option<&mut T> {
        (dyn_clone::rc_make_mut(&mut self.class) as &mut dyn Any).downcast_mut()
    }

    pub fn part(&self, slot: Slot) -> Option<NodeId> {
        self.parts[slot as usize]
    }

    /// The parts from back to front, each with the rectangle to which it is cropped.
    pub fn parts(&self) -> impl Iterator<Item = (NodeId, Option<Rect>)> + '_ {
        self.parts.iter().enumerate().filter_map(|(index, &part)| {
            let part = part?;
            let crop = self.cropped.filter(|&(slot, _)| slot as usize == index);
            Some((part, crop.map(|(_, rect)| rect)))
        })
    }

    pub fn has_natural_size(&self) -> bool {
        self.prefers_natural_size && !self.sliced
    }

    pub fn is_touch_enabled(&self) -> bool {
        self.listener.is_some()
    }

    /// Makes an autoreleased widget that shows nothing yet.
    pub fn create(
        engine: &mut Engine,
        class: &'static str,
        state: impl WidgetClass,
    ) -> Result<NodeId, EngineError> {
        let is_touch_enabled = state.starts_touch_enabled();
        let id = engine.create(class, Node::centered(Self::new(Rc::new(state)), Size::ZERO))?;
        Self::set_touch_enabled(engine, id, is_touch_enabled)?;
        Ok(id)
    }

    /// Changes a widget, and brings its size and its parts up to date.
    pub fn change(engine: &mut Engine, id: NodeId, change: impl FnOnce(&mut Self)) {
        if let Some(widget) = engine.state_mut::<Self>(id) {
            change(widget);
            Self::arrange(engine, id);
        }
    }

    /// As [`change`](Self::change), for the state of the widget's class.
    pub fn change_state<T: WidgetClass>(
        engine: &mut Engine,
        id: NodeId,
        change: impl FnOnce(&mut T),
    ) {
        Self::change(engine, id, |widget| widget.state_mut().map_or((), change));
    }

    /// Applies a size or position that is a share of the parent's, if that is new or `forced`.
    pub fn follow_parent(engine: &mut Engine, id: NodeId, forced: bool) -> Option<()> {
        let parent = engine.get(engine.parent(id)?)?.size;
        let widget = engine.state_mut::<Self>(id)?;
        if widget.seen_parent.replace(parent) == Some(parent) && !forced {
            return None;
        }
        let (size, position) = (widget.size_share, widget.position_share);
        if let Some(share) = size {
            Self::change(engine, id, |it| it.given_size = (share * parent.to_point()).into());
        }
        engine.get_mut(id)?.position = position? * parent.to_point();
        Some(())
    }

    /// Puts a node in a slot, or empties the slot.
    pub fn set_part(engine: &mut Engine, id: NodeId, slot: Slot, part: Option<NodeId>) {
        if let Some(widget) = engine.state_mut::<Self>(id) {
            let old = std::mem::replace(&mut widget.parts[slot as usize], part);
            engine.exchange(old, part);
            Self::arrange(engine, id);
        }
    }

    /// The picture in a slot, which is made empty if there is none.
    pub fn picture_part(
        engine: &mut Engine,
        id: NodeId,
        slot: Slot,
    ) -> Result<NodeId, EngineError> {
        if let Some(part) = Self::live_part(engine, id, slot) {
            return Ok(part);
        }
        let frame = engine.empty_frame()?;
        let part = engine.create("ccui.Scale9Sprite", Scale9Sprite::node(frame, Rect::ZERO))?;
        Self::set_part(engine, id, slot, Some(part));
        Ok(part)
    }

    /// Shows a frame in a slot. The slot keeps its cap insets.
    pub fn set_picture(
        engine: &mut Engine,
        id: NodeId,
        slot: Slot,
        frame: SpriteFrame,
    ) -> Result<(), EngineError> {
        let part = Self::picture_part(engine, id, slot)?;
        engine.set_sprite_frame(part, frame);
        Self::arrange(engine, id);
        Ok(())
    }

    /// The label in a slot, which is made empty if there is none.
    pub fn label_part(engine: &mut Engine, id: NodeId, slot: Slot) -> Result<NodeId, EngineError> {
        if let Some(part) = Self::live_part(engine, id, slot) {
            return Ok(part);
        }
        let part = Label::create(engine, "cc.Label", TextStyle::default())?;
        Self::set_part(engine, id, slot, Some(part));
        Ok(part)
    }

    /// Changes the style of the label in a slot.
    pub fn restyle_part(
        engine: &mut Engine,
        id: NodeId,
        slot: Slot,
        change: impl FnOnce(&mut TextStyle),
    ) -> Result<(), EngineError> {
        let label = Self::label_part(engine, id, slot)?;
        Label::restyle(engine, label, change)?;
        Self::arrange(engine, id);
        Ok(())
    }

    fn live_part(engine: &Engine, id: NodeId, slot: Slot) -> Option<NodeId> {
        engine.state::<Self>(id)?.part(slot).filter(|&part| engine.objects.is_alive(part))
    }
}

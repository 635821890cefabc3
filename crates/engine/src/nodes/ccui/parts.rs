//! A widget's pictures and labels, which are made when they are first needed.

use std::rc::Rc;

use super::Widget;
use super::class::Unloading;
use crate::assets::SpriteFrame;
use crate::nodes::label::{Label, TextStyle};
use crate::nodes::owned;
use crate::nodes::scale9_sprite::Scale9Sprite;
use crate::nodes::sprite::Sprite;
use crate::{Engine, EngineError, Lifecycle, NodeId, Operation, Point, Rect, Size};

/// The places for a widget's parts, from back to front.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// A panel's colour.
    Backdrop,
    /// The picture that gives the widget its natural size.
    Normal,
    Pressed,
    Disabled,
    /// The filled part of a slider's bar.
    Progress,
    /// The node that moves along a slider. The marks are then its children.
    Thumb,
    /// A check box's tick, or the picture of a slider's thumb.
    Mark,
    MarkPressed,
    MarkDisabled,
    Label,
    Placeholder,
    ScrollBars,
    /// A page view's row of dots.
    Indicator,
}

impl Slot {
    /// The background's pictures: normal, pressed and disabled.
    pub const FACES: [Self; 3] = [Self::Normal, Self::Pressed, Self::Disabled];
    /// The same three for the mark.
    pub const MARKS: [Self; 3] = [Self::Mark, Self::MarkPressed, Self::MarkDisabled];

    /// Whether its part is drawn over the widget's children.
    pub(super) fn is_in_front(self) -> bool {
        self >= Self::ScrollBars
    }
}

/// A part that shows only within a rectangle of the widget.
pub type Crop = (Slot, Rect);

/// What a widget has in its slots, in their order.
#[derive(Clone, Default)]
pub(super) struct Parts(Vec<Part>);

#[derive(Clone, Copy)]
struct Part {
    slot: Slot,
    node: Option<NodeId>,
    /// The size of the picture that was loaded, whatever a script has made of the node since.
    picture_size: Size,
    /// Whether the widget acts as if the slot were empty, though the picture is still there.
    is_disowned: bool,
    /// They outlast the picture, and apply to the next.
    insets: Rect,
}

impl Parts {
    pub fn nodes(&self) -> impl Iterator<Item = (Slot, NodeId)> + '_ {
        self.0.iter().filter_map(|part| Some((part.slot, part.node?)))
    }

    pub fn nodes_mut(&mut self) -> impl Iterator<Item = &mut NodeId> {
        self.0.iter_mut().filter_map(|part| part.node.as_mut())
    }

    fn get(&self, slot: Slot) -> Option<&Part> {
        self.0.iter().find(|part| part.slot == slot)
    }

    fn entry(&mut self, slot: Slot) -> &mut Part {
        let index = self.0.partition_point(|part| part.slot < slot);
        if self.get(slot).is_none() {
            self.0.insert(
                index,
                Part {
                    slot,
                    node: None,
                    picture_size: Size::ZERO,
                    is_disowned: false,
                    insets: Rect::ZERO,
                },
            );
        }
        &mut self.0[index]
    }
}

impl Widget {
    pub fn part(&self, slot: Slot) -> Option<NodeId> {
        self.parts.get(slot)?.node
    }

    /// The parts that the widget draws itself, from back to front.
    pub(super) fn shown_parts(&self) -> impl Iterator<Item = (Slot, NodeId)> + '_ {
        let has_thumb = self.part(Slot::Thumb).is_some();
        self.parts.nodes().filter(move |(slot, _)| !(has_thumb && Slot::MARKS.contains(slot)))
    }

    /// The part in a widget's slot, unless a script has freed it.
    pub fn live_part(engine: &Engine, id: NodeId, slot: Slot) -> Option<NodeId> {
        engine.state::<Self>(id)?.part(slot).filter(|&part| engine.objects.is_alive(part))
    }

    /// Puts a node in a slot, or empties the slot.
    pub fn set_part(engine: &mut Engine, id: NodeId, slot: Slot, part: Option<NodeId>) {
        Self::swap_part(engine, id, slot, part);
        // Actions run on a part only once it has entered.
        if let Some(part) = part.filter(|_| engine.is_running(id)) {
            owned::pass_on(engine, id, part, Lifecycle::Enter).finish_unheard(engine);
        }
    }

    /// As [`set_part`](Self::set_part), for a node of a script's. It and the part that gives way
    /// to it hear of their lifecycle as children would.
    pub fn adopt_part(
        engine: &mut Engine,
        id: NodeId,
        slot: Slot,
        part: NodeId,
    ) -> Result<Operation, EngineError> {
        let old = Self::live_part(engine, id, slot);
        if old == Some(part) {
            return Ok(Operation::done());
        }
        let is_free = engine.parent(part).is_none();
        EngineError::assert(is_free, "child already added. It can't be added again")?;
        let leaving = old.map(|old| {
            let events = owned::exit(engine, id, old).and(owned::pass_on(
                engine,
                id,
                old,
                Lifecycle::Cleanup,
            ));
            owned::kept_alive(engine, old, events)
        });
        Self::swap_part(engine, id, slot, Some(part));
        Ok(leaving.unwrap_or_default().and(owned::enter(id, part)))
    }

    fn swap_part(engine: &mut Engine, id: NodeId, slot: Slot, part: Option<NodeId>) {
        let Some(widget) = engine.state_mut::<Self>(id) else { return };
        let old = std::mem::replace(&mut Rc::make_mut(&mut widget.parts).entry(slot).node, part);
        if let Some(old) = old.and_then(|old| engine.get_mut(old)) {
            old.uncommon_mut().claimed_parent = None;
        }
        engine.exchange(old, part);
        let frame = part.and_then(|part| engine.sprite_frame(part));
        Self::note_picture(engine, id, slot, frame.map_or(Size::ZERO, |it| it.region.original));
        if let Some(part) = part {
            Self::install_part(engine, id, slot, part);
        }
        Self::arrange(engine, id);
        Self::show_look(engine, id);
    }

    /// Ties a new part to its widget, which its `getParent` then gives.
    pub(super) fn install_part(
        engine: &mut Engine,
        id: NodeId,
        slot: Slot,
        part: NodeId,
    ) -> Option<()> {
        let node = engine.get(id)?;
        let (center, global_z) = (node.size.to_point() / 2.0, node.global_z);
        let node = engine.get_mut(part)?;
        node.global_z = global_z;
        node.uncommon_mut().claimed_parent = Some(id);
        if slot == Slot::Label {
            node.position = center;
        }
        let thumb = Self::live_part(engine, id, Slot::Thumb);
        if let Some(thumb) = thumb.filter(|_| Slot::MARKS.contains(&slot)) {
            engine.attach(thumb, part, 0).ok()?;
        }
        Some(())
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
        let part = if Self::class(engine, id).is_some_and(|it| it.has_plain_picture(slot)) {
            Sprite::create(engine, frame)?
        } else {
            engine.create(Scale9Sprite::CLASS, Scale9Sprite::node(frame, Rect::ZERO))?
        };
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
        Self::note_picture(engine, id, slot, frame.region.original);
        let Some(widget) = engine.state::<Self>(id) else { return Ok(()) };
        let takes_size = engine.quirks.first_picture_sizes_widget
            && widget.given_size == Size::ZERO
            && !widget.class.has_plain_picture(slot);
        let natural = widget.natural_size(engine).filter(|_| takes_size && slot == Slot::Normal);
        Scale9Sprite::set_insets(engine, part, widget.insets(slot));
        Self::change(engine, id, |it| it.given_size = natural.unwrap_or(it.given_size));
        Self::show_look(engine, id);
        Ok(())
    }

    /// Records the size of the picture in a slot. With an empty size, the slot counts as empty.
    pub fn note_picture(engine: &mut Engine, id: NodeId, slot: Slot, size: Size) {
        if let Some(widget) = engine.state_mut::<Self>(id) {
            let part = Rc::make_mut(&mut widget.parts).entry(slot);
            (part.picture_size, part.is_disowned) = (size, false);
        }
    }

    /// Does to the picture in a slot what loading an empty name does.
    pub fn unload_picture(engine: &mut Engine, id: NodeId, slot: Slot) -> Result<(), EngineError> {
        let unloads = engine.quirks.empty_name_unloads_picture;
        let widget = engine.state_mut::<Self>(id).filter(|it| unloads && it.part(slot).is_some());
        let Some(widget) = widget else { return Ok(()) };
        match widget.class.unloading(slot) {
            Some(Unloading::Disowns) => {
                Rc::make_mut(&mut widget.parts).entry(slot).is_disowned = true
            }
            Some(Unloading::Empties) => {
                let frame = engine.empty_frame()?;
                Self::set_picture(engine, id, slot, frame)?;
            }
            None => {}
        }
        Ok(())
    }

    /// The middle slice of the picture in a slot, as it was given.
    pub fn insets(&self, slot: Slot) -> Rect {
        self.parts.get(slot).map_or(Rect::ZERO, |part| part.insets)
    }

    pub fn set_insets(engine: &mut Engine, id: NodeId, slot: Slot, insets: Rect) -> Option<()> {
        let part = Rc::make_mut(&mut engine.state_mut::<Self>(id)?.parts).entry(slot);
        part.insets = insets;
        let picture = part.node?;
        Scale9Sprite::set_insets(engine, picture, insets)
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
        let (mut is_renamed, mut is_resized) = (false, false);
        Label::restyle(engine, label, |style| {
            let (name, size) = (style.font_name.clone(), style.font_size);
            change(style);
            (is_renamed, is_resized) = (style.font_name != name, style.font_size != size);
        })?;
        Self::change(engine, id, |widget| {
            widget.has_font_name |= is_renamed;
            widget.has_font_size |= is_resized;
        });
        Ok(())
    }

    pub(super) fn part_size(&self, engine: &Engine, slot: Slot) -> Option<Size> {
        Some(engine.get(self.part(slot)?)?.size)
    }

    /// `None` for a slot that has no picture, or an empty one.
    pub fn picture_size(&self, slot: Slot) -> Option<Size> {
        let part = self.parts.get(slot).filter(|part| !part.is_disowned)?;
        Some(part.picture_size).filter(|size| !size.is_empty())
    }

    /// The size of the picture that was last loaded into a slot, even if it has been disowned.
    pub fn loaded_size(&self, slot: Slot) -> Size {
        self.parts.get(slot).map_or(Size::ZERO, |part| part.picture_size)
    }

    /// The size of its normal picture, or else of its label.
    pub(super) fn picture_or_label_size(&self, engine: &Engine) -> Size {
        let label = self.part_size(engine, Slot::Label).filter(|&size| size != Size::ZERO);
        self.picture_size(Slot::Normal).or(label).unwrap_or(self.loaded_size(Slot::Normal))
    }

    /// Whether the picture in a slot covers an area by taking its size, rather than by a scale.
    fn resizes(&self, engine: &Engine, slot: Slot) -> bool {
        let picture = self.part(slot).and_then(|part| engine.state::<Scale9Sprite>(part));
        picture.is_some() && (self.sliced || engine.quirks.sprite_stretches)
    }

    /// The scale at which the picture in a slot covers an area of this size.
    pub(super) fn covering_scale(&self, engine: &Engine, slot: Slot, area: Size) -> Point {
        let own = self.picture_size(slot).filter(|_| !self.resizes(engine, slot));
        own.map_or(Point::ONE, |own| area.to_point() / own.to_point())
    }

    /// Makes a picture cover a rectangle of the widget.
    pub(super) fn stretch_part(&self, engine: &mut Engine, slot: Slot, area: Rect) -> Option<()> {
        let (resizes, scale) =
            (self.resizes(engine, slot), self.covering_scale(engine, slot, area.size));
        let part = engine.get_mut(self.part(slot)?)?;
        (part.position, part.anchor) = ((area.origin + area.max()) / 2.0, Point::splat(0.5));
        if resizes {
            part.size = area.size;
        } else {
            (part.size, part.scale) = (part.sprite()?.frame.region.original, scale);
        }
        let picture = part.state_mut::<Scale9Sprite>()?;
        let was_scaled = self.sliced && !picture.is_sliced();
        picture.set_sliced(self.sliced);
        if was_scaled {
            part.scale = Point::ONE;
        }
        Some(())
    }

    /// Makes a picture cover a share of the width: by its size if it is sliced, else by a crop.
    pub(super) fn fill_part(
        &self,
        engine: &mut Engine,
        slot: Slot,
        size: Size,
        share: f32,
        from_right: bool,
    ) -> Option<Crop> {
        let width = size.width * share;
        let left = if from_right { size.width - width } else { 0.0 };
        let filled = Rect::new(left, 0.0, width, size.height);
        self.stretch_part(engine, slot, if self.sliced { filled } else { Rect::of_size(size) });
        (!self.sliced || width <= 0.0).then_some((slot, filled))
    }

    pub(super) fn move_part(&self, engine: &mut Engine, slot: Slot, to: Point) -> Option<()> {
        engine.get_mut(self.part(slot)?).map(|part| part.position = to)
    }

    pub(super) fn scale_part(&self, engine: &mut Engine, slot: Slot, scale: Point) -> Option<()> {
        engine.get_mut(self.part(slot)?).map(|part| part.scale = scale)
    }

    pub(super) fn show_part(&self, engine: &mut Engine, slot: Slot, visible: bool) -> Option<()> {
        engine.get_mut(self.part(slot)?).map(|part| part.visible = visible)
    }
}

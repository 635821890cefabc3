//! `cc.ControlSlider`: a track, a bar that fills it up to the value, and a thumb at the bar's end.

use super::{Control, ControlClass, HELD, Part, event};
use crate::nodes::sprite::Sprite;
use crate::{Engine, EngineError, NodeId, Operation, Point, Rect, TouchPhase};

#[derive(Clone)]
pub struct Slider {
    /// The values at the two ends of the track.
    pub range: [f32; 2],
    /// The values between which a finger can move the thumb.
    pub allowed: [f32; 2],
    value: f32,
}

impl Default for Slider {
    fn default() -> Self {
        Self { range: [0.0, 1.0], allowed: [0.0, 0.0], value: 0.0 }
    }
}

impl ControlClass for Slider {
    fn contains(engine: &Engine, id: NodeId, at: Point) -> Option<bool> {
        let thumb = Control::part_size(engine, id, Part::Thumb)?.width;
        let mut reach = engine.get(id)?.bounding_box();
        reach.origin.x -= thumb / 2.0;
        reach.size.width += thumb;
        Some(reach.contains(engine.to_node_space(engine.parent(id)?, at)))
    }

    fn touch(engine: &mut Engine, id: NodeId, phase: TouchPhase, at: Point) -> Option<Operation> {
        let x = match phase {
            TouchPhase::Down if !Control::contains(engine, id, at) => return None,
            TouchPhase::Down | TouchPhase::Move => Self::on_track(engine, id, at)?.x,
            TouchPhase::Up => Control::part_mut(engine, id, Part::Thumb)?.position.x,
            TouchPhase::Cancel => return None,
        };
        Self::set_held(engine, id, true);
        let share = x / Control::part_size(engine, id, Part::Background)?.width;
        let &Self { range: [least, most], allowed, .. } = Control::class(engine, id)?;
        let value = (least + share * (most - least)).min(allowed[1]).max(allowed[0]);
        let told = Self::set_value(engine, id, value)?;
        Some(told.then((id, phase != TouchPhase::Up), |engine, (id, is_held)| {
            Self::set_held(engine, id, is_held);
            Operation::done()
        }))
    }

    fn lay_out(engine: &mut Engine, id: NodeId) -> Option<()> {
        let &Self { value, range: [least, most], .. } = Control::class(engine, id)?;
        let track = Control::part_size(engine, id, Part::Background)?.width;
        let thumb = Control::part_mut(engine, id, Part::Thumb)?;
        thumb.position.x = (value - least) / (most - least) * track;
        let position = thumb.position;
        Control::part_mut(engine, id, Part::HeldThumb)?.position = position;
        let bar = Control::part(engine, id, Part::Progress)?;
        let mut frame = engine.sprite_frame(bar)?;
        frame.region.rect.size.width = position.x;
        frame.region.original = frame.region.rect.size;
        frame.region.anchor = None;
        engine.set_sprite_frame(bar, frame);
        Some(())
    }
}

impl Slider {
    pub fn value(&self) -> f32 {
        self.value
    }

    /// With no sprite given for the held thumb, it is the thumb in grey.
    pub fn init(
        engine: &mut Engine,
        id: NodeId,
        [track, bar, thumb]: [NodeId; 3],
        held_thumb: Option<NodeId>,
    ) -> Result<(), EngineError> {
        let held_thumb = held_thumb.map_or_else(|| Self::grey_copy(engine, thumb), Ok)?;
        let boxes =
            [track, thumb].into_iter().filter_map(|id| Some(engine.get(id)?.bounding_box()));
        let size = boxes.reduce(Rect::union).unwrap_or_default().size;
        Control::resize(engine, id, size);
        for (part, sprite, along) in [
            (Part::Background, track, Some(0.5)),
            (Part::Progress, bar, Some(0.0)),
            (Part::Thumb, thumb, None),
            (Part::HeldThumb, held_thumb, None),
        ] {
            Control::mount(engine, id, part, sprite, id)?;
            if let Some(node) = engine.get_mut(sprite) {
                node.position = size.to_point() * Point::new(along.unwrap_or(0.0), 0.5);
                node.anchor = along.map_or(node.anchor, |x| Point::new(x, 0.5));
            }
        }
        Self::set_held(engine, id, false);
        Self::lay_out(engine, id);
        Ok(())
    }

    /// Keeps the value in range, and tells the handler even if it has not changed.
    pub fn set_value(engine: &mut Engine, id: NodeId, value: f32) -> Option<Operation> {
        let slider = Control::class_mut::<Self>(engine, id)?;
        slider.value = value.max(slider.range[0]).min(slider.range[1]);
        Self::lay_out(engine, id);
        Some(Control::send(engine, id, event::VALUE_CHANGED))
    }

    /// A point of the world in the slider's space, and no further along than the track goes.
    pub fn on_track(engine: &Engine, id: NodeId, at: Point) -> Option<Point> {
        let track = Control::part_size(engine, id, Part::Background)?.width;
        let point = engine.to_node_space(id, at);
        Some(point.with_x(point.x.min(track).max(0.0)))
    }

    fn grey_copy(engine: &mut Engine, sprite: NodeId) -> Result<NodeId, EngineError> {
        let frame = engine
            .sprite_frame(sprite)
            .ok_or(EngineError::Assertion("Thumb sprite must be not nil"))?;
        let mut copy = Sprite::new(frame).into_node();
        copy.color = HELD;
        engine.create(Sprite::CLASS, copy)
    }

    fn set_held(engine: &mut Engine, id: NodeId, is_held: bool) -> Option<()> {
        engine.state_mut::<Control>(id)?.selected = is_held;
        Control::part_mut(engine, id, Part::Thumb)?.visible = !is_held;
        Control::part_mut(engine, id, Part::HeldThumb)?.visible = is_held;
        Some(())
    }
}

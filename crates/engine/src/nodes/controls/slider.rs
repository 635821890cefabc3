//! `cc.ControlSlider`: a track, a bar that fills it up to the value, and a thumb at the bar's end.

use crate::nodes::sprite::Sprite;
use crate::systems::events::TouchId;
use crate::{
    Arg, Color, Engine, EngineError, Handler, Links, Node, NodeClass, NodeId, Operation, Point,
    Rect, TouchPhase,
};

/// `cc.CONTROL_EVENTTYPE_VALUE_CHANGED`, the only control event that a slider sends.
pub const VALUE_CHANGED: i32 = 1 << 8;

const GREY: Color = Color::rgb(166, 166, 166);

/// The sprites are its children.
#[derive(Clone)]
pub struct ControlSlider {
    pub track: NodeId,
    pub bar: NodeId,
    pub thumb: NodeId,
    pub held_thumb: NodeId,
    pub on_change: Option<Handler>,
    /// The values at the two ends of the track.
    pub range: [f32; 2],
    /// The values between which a finger can move the thumb.
    pub allowed: [f32; 2],
    pub enabled: bool,
    pub is_held: bool,
    value: f32,
}

impl NodeClass for ControlSlider {
    fn links(&self, links: &mut Links) {
        links.stored(self.on_change);
    }

    fn touch(
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        touch: TouchId,
    ) -> Option<Operation> {
        let at = engine.get(touch)?.location;
        let &mut Self { track, thumb, range: [least, most], allowed, enabled, value, .. } =
            engine.state_mut::<Self>(id)?;
        let point = engine.to_node_space(id, at);
        if phase == TouchPhase::Down {
            let (node, overhang) = (engine.get(id)?, engine.get(thumb)?.size.width / 2.0);
            let reach =
                Rect::new(-overhang, 0.0, node.size.width + 2.0 * overhang, node.size.height);
            (enabled && node.visible && reach.contains(point)).then_some(())?;
        }
        let is_held = matches!(phase, TouchPhase::Down | TouchPhase::Move);
        Self::set_held(engine, id, is_held);
        let share = (point.x / engine.get(track)?.size.width).clamp(0.0, 1.0);
        let value = if is_held { least + share * (most - least) } else { value };
        Some(Self::set_value(engine, id, value.min(allowed[1]).max(allowed[0])).unwrap_or_default())
    }
}

impl ControlSlider {
    pub fn value(&self) -> f32 {
        self.value
    }

    /// With no sprite given for the held thumb, it is the thumb in grey.
    pub fn create(
        engine: &mut Engine,
        [track, bar, thumb]: [NodeId; 3],
        held_thumb: Option<NodeId>,
    ) -> Result<NodeId, EngineError> {
        let held_thumb = held_thumb.map_or_else(|| Self::grey_copy(engine, thumb), Ok)?;
        let boxes =
            [track, thumb].into_iter().filter_map(|id| Some(engine.get(id)?.bounding_box()));
        let size = boxes.reduce(Rect::union).unwrap_or_default().size;
        let slider = Self {
            track,
            bar,
            thumb,
            held_thumb,
            on_change: None,
            range: [0.0, 1.0],
            allowed: [0.0, 0.0],
            enabled: true,
            is_held: false,
            value: 0.0,
        };
        let id = engine.create("cc.ControlSlider", Node::centered(slider, size))?;
        for part in [track, bar, thumb, held_thumb] {
            engine.attach(id, part, 0)?;
            let Some(node) = engine.get_mut(part) else {
                continue;
            };
            node.position =
                Point::new(if part == track { size.width / 2.0 } else { 0.0 }, size.height / 2.0);
            node.anchor = Point::new(if part == bar { 0.0 } else { 0.5 }, 0.5);
        }
        Self::set_held(engine, id, false);
        Self::lay_out(engine, id);
        engine.listen_for_class(id, true).map(|_| id)
    }

    fn grey_copy(engine: &mut Engine, sprite: NodeId) -> Result<NodeId, EngineError> {
        let frame = engine
            .sprite_frame(sprite)
            .ok_or(EngineError::Assertion("Thumb sprite must be not nil"))?;
        let mut copy = Sprite::new(frame).into_node();
        copy.color = GREY;
        engine.create(Sprite::CLASS, copy)
    }

    /// Keeps the value in range, and tells the handler even if it has not changed.
    pub fn set_value(engine: &mut Engine, id: NodeId, value: f32) -> Option<Operation> {
        let slider = engine.state_mut::<Self>(id)?;
        slider.value = value.max(slider.range[0]).min(slider.range[1]);
        let handler = slider.on_change;
        Self::lay_out(engine, id);
        let args = if engine.quirks.control_handler_gets_event_name {
            [Arg::from("valueChanged"), id.into()]
        } else {
            [id.into(), VALUE_CHANGED.into()]
        };
        Some(Operation::call(handler?, args))
    }

    fn lay_out(engine: &mut Engine, id: NodeId) -> Option<()> {
        let &mut Self { track, bar, thumb, held_thumb, value, range: [least, most], .. } =
            engine.state_mut::<Self>(id)?;
        let x = (value - least) / (most - least) * engine.get(track)?.size.width;
        engine.get_mut(thumb)?.position.x = x;
        engine.get_mut(held_thumb)?.position.x = x;
        let mut frame = engine.sprite_frame(bar)?;
        frame.region.rect.size.width = x;
        frame.region.original = frame.region.rect.size;
        engine.set_sprite_frame(bar, frame);
        Some(())
    }

    fn set_held(engine: &mut Engine, id: NodeId, is_held: bool) -> Option<()> {
        let slider = engine.state_mut::<Self>(id)?;
        slider.is_held = is_held;
        let (thumb, held_thumb) = (slider.thumb, slider.held_thumb);
        engine.get_mut(thumb)?.visible = !is_held;
        engine.get_mut(held_thumb)?.visible = is_held;
        Some(())
    }
}

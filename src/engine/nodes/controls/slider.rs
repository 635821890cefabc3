//! `cc.ControlSlider`: a track, a bar that fills it up to the value, and a thumb at the bar's end.

use crate::engine::nodes::sprite::Sprite;
use crate::engine::{
    Arg, Color, Engine, EngineError, Generation, Handler, Links, Node, NodeId, NodeKind, Operation,
    Point, Rect, TouchPhase,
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

impl ControlSlider {
    pub fn value(&self) -> f32 {
        self.value
    }

    pub(in crate::engine) fn links(&self, links: &mut Links) {
        links.stored(self.on_change);
    }
}

impl Engine {
    /// With no sprite given for the held thumb, it is the thumb in grey.
    pub fn create_slider(
        &mut self,
        [track, bar, thumb]: [NodeId; 3],
        held_thumb: Option<NodeId>,
    ) -> Result<NodeId, EngineError> {
        let held_thumb = held_thumb.map_or_else(|| self.grey_copy(thumb), Ok)?;
        let boxes = [track, thumb].into_iter().filter_map(|id| Some(self.get(id)?.bounding_box()));
        let size = boxes.reduce(Rect::union).unwrap_or_default().size;
        let slider = ControlSlider {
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
        let id = self.create(
            "cc.ControlSlider",
            Node::centered(NodeKind::ControlSlider(Box::new(slider)), size),
        )?;
        for part in [track, bar, thumb, held_thumb] {
            self.attach(id, part, 0)?;
            let Some(node) = self.get_mut(part) else {
                continue;
            };
            node.position =
                Point::new(if part == track { size.width / 2.0 } else { 0.0 }, size.height / 2.0);
            node.anchor = Point::new(if part == bar { 0.0 } else { 0.5 }, 0.5);
        }
        self.hold_slider(id, false);
        self.lay_out_slider(id);
        self.listen_as_widget(id, true).map(|_| id)
    }

    fn grey_copy(&mut self, sprite: NodeId) -> Result<NodeId, EngineError> {
        let frame = self
            .sprite_frame(sprite)
            .ok_or(EngineError::Assertion("Thumb sprite must be not nil"))?;
        let mut copy = Sprite::new(frame).into_node();
        copy.color = GREY;
        self.create(Sprite::CLASS, copy)
    }

    pub fn slider(&mut self, id: NodeId) -> Option<&mut ControlSlider> {
        match &mut self.get_mut(id)?.kind {
            NodeKind::ControlSlider(slider) => Some(slider),
            _ => None,
        }
    }

    /// Keeps the value in range, and tells the handler even if it has not changed.
    pub fn set_slider_value(&mut self, id: NodeId, value: f32) -> Option<Operation> {
        let slider = self.slider(id)?;
        slider.value = value.max(slider.range[0]).min(slider.range[1]);
        let handler = slider.on_change;
        self.lay_out_slider(id);
        let args = match self.generation {
            Generation::Quick2 => [Arg::from("valueChanged"), id.into()],
            _ => [id.into(), VALUE_CHANGED.into()],
        };
        Some(Operation::call(handler?, args))
    }

    fn lay_out_slider(&mut self, id: NodeId) -> Option<()> {
        let &mut ControlSlider {
            track, bar, thumb, held_thumb, value, range: [least, most], ..
        } = self.slider(id)?;
        let x = (value - least) / (most - least) * self.get(track)?.size.width;
        self.get_mut(thumb)?.position.x = x;
        self.get_mut(held_thumb)?.position.x = x;
        let mut frame = self.sprite_frame(bar)?;
        frame.region.rect.size.width = x;
        frame.region.original = frame.region.rect.size;
        self.set_sprite_frame(bar, frame);
        Some(())
    }

    fn hold_slider(&mut self, id: NodeId, is_held: bool) -> Option<()> {
        let slider = self.slider(id)?;
        slider.is_held = is_held;
        let (thumb, held_thumb) = (slider.thumb, slider.held_thumb);
        self.get_mut(thumb)?.visible = !is_held;
        self.get_mut(held_thumb)?.visible = is_held;
        Some(())
    }

    /// `None` means that a finger that has just landed is not the slider's.
    pub(in crate::engine) fn touch_slider(
        &mut self,
        id: NodeId,
        phase: TouchPhase,
        at: Point,
    ) -> Option<Operation> {
        let &mut ControlSlider {
            track, thumb, range: [least, most], allowed, enabled, value, ..
        } = self.slider(id)?;
        let point = self.to_node_space(id, at);
        if phase == TouchPhase::Down {
            let (node, overhang) = (self.get(id)?, self.get(thumb)?.size.width / 2.0);
            let reach =
                Rect::new(-overhang, 0.0, node.size.width + 2.0 * overhang, node.size.height);
            (enabled && node.visible && reach.contains(point)).then_some(())?;
        }
        let is_held = matches!(phase, TouchPhase::Down | TouchPhase::Move);
        self.hold_slider(id, is_held);
        let share = (point.x / self.get(track)?.size.width).clamp(0.0, 1.0);
        let value = if is_held { least + share * (most - least) } else { value };
        Some(self.set_slider_value(id, value.min(allowed[1]).max(allowed[0])).unwrap_or_default())
    }
}

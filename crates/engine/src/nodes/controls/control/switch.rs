//! `cc.ControlSwitch`: a strip with an "on" side and an "off" side, which slides behind a mask.

use super::{Control, ControlClass, NORMAL, Part, event};
use crate::nodes::clipping_node::ClippingNode;
use crate::nodes::sprite::Sprite;
use crate::{Engine, EngineError, Node, NodeId, Operation, Point, TouchPhase};

/// How long the strip takes to slide, in seconds.
const SLIDE_DURATION: f32 = 0.2;

/// How opaque a pixel of the mask must be for the strip to show there.
const MASK_THRESHOLD: f32 = 0.1;

#[derive(Clone, Default)]
pub struct Switch {
    pub is_on: bool,
    /// Whether the finger has moved since it landed.
    pub has_moved: bool,
    /// How far the strip has slid. It is zero when on, and negative otherwise.
    offset: f32,
    /// Where on the strip the finger landed.
    grip: f32,
    slide: Option<Slide>,
}

#[derive(Clone, Copy)]
struct Slide {
    from: f32,
    to: f32,
    /// As with an action, the first frame does not count.
    elapsed: Option<f32>,
}

impl ControlClass for Switch {
    fn touch(engine: &mut Engine, id: NodeId, phase: TouchPhase, at: Point) -> Option<Operation> {
        (phase != TouchPhase::Down || Control::contains(engine, id, at)).then_some(())?;
        let (x, width) = (engine.to_node_space(id, at).x, engine.get(id)?.size.width);
        let is_held = matches!(phase, TouchPhase::Down | TouchPhase::Move);
        Control::tint_held(engine, id, Part::Thumb, is_held);
        let switch = Control::class_mut::<Self>(engine, id)?;
        match phase {
            TouchPhase::Down => (switch.has_moved, switch.grip) = (false, x - switch.offset),
            TouchPhase::Move => (switch.has_moved, switch.offset) = (true, x - switch.grip),
            TouchPhase::Up | TouchPhase::Cancel => {
                let on = if switch.has_moved { x >= width / 2.0 } else { !switch.is_on };
                return Self::set_on(engine, id, on, true);
            }
        }
        Self::lay_out(engine, id);
        Some(Operation::done())
    }

    fn lay_out(engine: &mut Engine, id: NodeId) -> Option<()> {
        let size = |part| Control::part_size(engine, id, part).map(|size| size.to_point());
        let (mask, on, off) = (size(Part::Background)?, size(Part::On)?, size(Part::Off)?);
        let clearance = Point::X * size(Part::Thumb)?.x / 6.0;
        let least = Self::offset_when_off(engine, id)?;
        let switch = Control::class_mut::<Self>(engine, id)?;
        switch.offset = switch.offset.min(0.0).max(least);
        let joint = Point::X * (on.x + switch.offset);
        let (on_centre, off_centre) = (joint + on * Point::new(-0.5, 0.5), joint + off / 2.0);
        for (part, position) in [
            (Part::On, on_centre),
            (Part::Off, off_centre),
            (Part::Thumb, joint.with_y(mask.y / 2.0)),
            (Part::OnLabel, on_centre - clearance),
            (Part::OffLabel, off_centre + clearance),
        ] {
            if let Some(node) = Control::part_mut(engine, id, part) {
                node.position = position;
            }
        }
        Some(())
    }

    /// As in the original, only the mask is dimmed, and the state stays normal.
    fn show_enabled(engine: &mut Engine, id: NodeId, enabled: bool) -> Option<()> {
        engine.state_mut::<Control>(id)?.state = NORMAL;
        Control::part_mut(engine, id, Part::Background)?.color.a = if enabled { 255 } else { 128 };
        Some(())
    }

    fn update(engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        let switch = Control::class_mut::<Self>(engine, id)?;
        let slide = switch.slide.take()?;
        let elapsed = slide.elapsed.map_or(0.0, |elapsed| elapsed + dt);
        let share = (elapsed / SLIDE_DURATION).min(1.0);
        switch.offset = slide.from + (slide.to - slide.from) * share;
        switch.slide = (share < 1.0).then_some(Slide { elapsed: Some(elapsed), ..slide });
        Self::lay_out(engine, id);
        None
    }
}

impl Switch {
    /// Only the texture of `mask` is used.
    pub fn init(
        engine: &mut Engine,
        id: NodeId,
        [mask, on, off, thumb]: [NodeId; 4],
        [on_label, off_label]: [Option<NodeId>; 2],
    ) -> Result<(), EngineError> {
        let mask =
            engine.sprite_frame(mask).ok_or(EngineError::Assertion("Mask must not be nil."))?;
        let frame = engine.frame_of_texture(mask.texture, None);
        let mut shape = Sprite::new(frame).into_node();
        shape.position = shape.anchor_in_points();
        Control::resize(engine, id, shape.size);
        let stencil = engine.create(Sprite::CLASS, shape.clone())?;
        let face = engine.create(Sprite::CLASS, shape)?;
        let clip = ClippingNode::new(Some(stencil));
        let clip = Node::new(ClippingNode { alpha_threshold: MASK_THRESHOLD, ..clip });
        let clip = engine.create("cc.ClippingNode", clip)?;
        Control::mount(engine, id, Part::Background, face, id)?;
        engine.attach(face, clip, 0)?;

        for (part, node) in [
            (Part::On, Some(on)),
            (Part::Off, Some(off)),
            (Part::OnLabel, on_label),
            (Part::OffLabel, off_label),
            (Part::Thumb, Some(thumb)),
        ] {
            node.map_or(Ok(()), |node| Control::mount(engine, id, part, node, clip))?;
        }
        if let Some(switch) = Control::class_mut::<Self>(engine, id) {
            switch.is_on = true;
        }
        Self::lay_out(engine, id);
        Ok(())
    }

    /// Tells the handler even if nothing has changed.
    pub fn set_on(engine: &mut Engine, id: NodeId, on: bool, slides: bool) -> Option<Operation> {
        let to = if on { 0.0 } else { Self::offset_when_off(engine, id)? };
        let switch = Control::class_mut::<Self>(engine, id)?;
        switch.is_on = on;
        if slides {
            switch.slide = Some(Slide { from: switch.offset, to, elapsed: None });
            Control::start_updates(engine, id);
        } else {
            switch.offset = to;
            Self::lay_out(engine, id);
        }
        Some(Control::send(engine, id, event::VALUE_CHANGED))
    }

    fn offset_when_off(engine: &Engine, id: NodeId) -> Option<f32> {
        let width = |part| Control::part_size(engine, id, part).map(|size| size.width);
        Some(width(Part::Thumb)? / 2.0 - width(Part::On)?)
    }
}

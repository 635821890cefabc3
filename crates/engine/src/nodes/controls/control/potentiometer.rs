//! `cc.ControlPotentiometer`: a knob that a finger turns, over a pie that shows its value.
//!
//! Its parts are centred on the node's origin, and not on its box.

use super::{Control, ControlClass, Part, event};
use crate::{Engine, EngineError, NodeId, Operation, Point, TouchPhase};

#[derive(Clone)]
pub struct Potentiometer {
    /// The values at no turn and at a whole one.
    pub range: [f32; 2],
    /// Where the finger was last, in the node's space.
    pub finger: Point,
    value: f32,
}

impl Default for Potentiometer {
    fn default() -> Self {
        Self { range: [0.0, 1.0], finger: Point::ZERO, value: 0.0 }
    }
}

impl ControlClass for Potentiometer {
    fn contains(engine: &Engine, id: NodeId, at: Point) -> Option<bool> {
        let radius = engine.get(id)?.size.to_point().min_element() / 2.0;
        Some(engine.to_node_space(id, at).distance(Self::hub(engine, id)?) < radius)
    }

    fn touch(engine: &mut Engine, id: NodeId, phase: TouchPhase, at: Point) -> Option<Operation> {
        let point = engine.to_node_space(id, at);
        match phase {
            TouchPhase::Down if Control::contains(engine, id, at) => {
                Control::class_mut::<Self>(engine, id)?.finger = point;
                Self::set_held(engine, id, true).map(|()| Operation::done())
            }
            TouchPhase::Move => Self::turn_to(engine, id, point),
            TouchPhase::Up => Self::set_held(engine, id, false).map(|()| Operation::done()),
            _ => None,
        }
    }
}

impl Potentiometer {
    pub fn value(&self) -> f32 {
        self.value
    }

    pub fn init(
        engine: &mut Engine,
        id: NodeId,
        [track, pie, thumb]: [NodeId; 3],
    ) -> Result<(), EngineError> {
        for (part, node, z) in
            [(Part::Thumb, thumb, 2), (Part::Progress, pie, 1), (Part::Background, track, 0)]
        {
            engine.attach(id, node, z)?;
            Control::set_part(engine, id, part, node);
        }
        let hub = Self::hub(engine, id).unwrap_or_default();
        if let Some(thumb) = engine.get_mut(thumb) {
            thumb.position = hub;
        }
        let size = Control::part_size(engine, id, Part::Background).unwrap_or_default();
        if let Some(node) = engine.get_mut(id) {
            node.size = size;
        }
        Ok(())
    }

    /// Keeps the value in range, and tells the handler even if it has not changed.
    pub fn set_value(engine: &mut Engine, id: NodeId, value: f32) -> Option<Operation> {
        let knob = Control::class_mut::<Self>(engine, id)?;
        let [least, most] = knob.range;
        knob.value = value.max(least).min(most);
        let share = (knob.value - least) / (most - least);
        Control::part_mut(engine, id, Part::Thumb)?.rotation = Point::splat(share * 360.0);
        let pie = Control::part_mut(engine, id, Part::Progress)?.class_mut().sweep_mut()?;
        pie.set_percent(share * 100.0);
        Some(Control::send(engine, id, event::VALUE_CHANGED))
    }

    pub fn set_held(engine: &mut Engine, id: NodeId, is_held: bool) -> Option<()> {
        Control::tint_held(engine, id, Part::Thumb, is_held);
        engine.state_mut::<Control>(id).map(|control| control.selected = is_held)
    }

    /// Turns the knob as far round as the finger has gone, the shorter way.
    pub fn turn_to(engine: &mut Engine, id: NodeId, point: Point) -> Option<Operation> {
        let hub = Self::hub(engine, id)?;
        let knob = Control::class_mut::<Self>(engine, id)?;
        let last = std::mem::replace(&mut knob.finger, point);
        let turns = Self::degrees_between(point - hub, last - hub) / 360.0;
        let turns = if turns.abs() > 0.5 { turns - turns.signum() } else { turns };
        let value = knob.value + turns * (knob.range[1] - knob.range[0]);
        Self::set_value(engine, id, value)
    }

    /// How much further clockwise from the top the first direction is than the second.
    pub fn degrees_between(first: Point, second: Point) -> f32 {
        let bearing = |direction: Point| Point::new(direction.y, direction.x).to_angle();
        (bearing(first) - bearing(second)).to_degrees()
    }

    fn hub(engine: &Engine, id: NodeId) -> Option<Point> {
        Some(engine.get(Control::part(engine, id, Part::Progress)?)?.position)
    }
}

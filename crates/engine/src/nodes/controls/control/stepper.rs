//! `cc.ControlStepper`: a minus and a plus, which repeat while they are held.

use super::{Control, ControlClass, Part, event};
use crate::nodes::label::{Label, TextStyle};
use crate::{Color, Engine, EngineError, NodeId, Operation, Point, Size, TouchPhase};

/// The seconds between two ticks of a held stepper. It waits three times as long for the first.
const TICK: f32 = 0.15;

/// Until this many ticks have passed, only every third one takes a step.
const SLOW_TICKS: u32 = 12;

const SIGN_IN_USE: Color = Color::rgb(55, 55, 55);
const SIGN_AT_LIMIT: Color = Color::rgb(147, 147, 147);

#[derive(Clone)]
pub struct Stepper {
    pub range: [f64; 2],
    pub step: f64,
    /// Whether a value past one end of the range becomes the other end.
    pub wraps: bool,
    value: f64,
    /// The sprite under the finger, if it can still change the value.
    held: Option<Part>,
    repeating: Option<Repeating>,
}

#[derive(Clone, Copy, Default)]
struct Repeating {
    /// The seconds until the next tick. As with a timer, the first frame only starts the count.
    wait: Option<f32>,
    ticks: u32,
}

impl Default for Stepper {
    fn default() -> Self {
        let range = [0.0, 100.0];
        Self { range, step: 1.0, wraps: false, value: 0.0, held: None, repeating: None }
    }
}

impl ControlClass for Stepper {
    fn touch(engine: &mut Engine, id: NodeId, phase: TouchPhase, at: Point) -> Option<Operation> {
        let (is_inside, point) = (Control::contains(engine, id, at), engine.to_node_space(id, at));
        match phase {
            TouchPhase::Down if !is_inside => None,
            TouchPhase::Down | TouchPhase::Move if is_inside => {
                Self::press(engine, id, Some(point));
                if Control::class::<Self>(engine, id)?.repeating.is_none() {
                    Self::set_repeating(engine, id, true);
                }
                Some(Operation::done())
            }
            _ => {
                Self::press(engine, id, None);
                Self::set_repeating(engine, id, false);
                let side = Self::side_at(engine, id, point)?;
                (phase == TouchPhase::Up && is_inside).then(|| Self::take_step(engine, id, side))?
            }
        }
    }

    fn update(engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        let stepper = Control::class_mut::<Self>(engine, id)?;
        let Repeating { wait, ticks } = stepper.repeating.as_mut()?;
        let left = wait.map_or(3.0 * TICK, |wait| wait - dt);
        let is_due = left <= 0.0;
        *wait = Some(if is_due { left + TICK } else { left });
        let steps = is_due && (*ticks >= SLOW_TICKS || ticks.is_multiple_of(3));
        *ticks = ticks.saturating_add(is_due.into());
        let side = stepper.held.filter(|_| steps)?;
        Self::take_step(engine, id, side)
    }
}

impl Stepper {
    pub fn value(&self) -> f64 {
        self.value
    }

    pub fn init(
        engine: &mut Engine,
        id: NodeId,
        [minus, plus]: [NodeId; 2],
    ) -> Result<(), EngineError> {
        let [left, right] =
            [minus, plus].map(|sprite| engine.get(sprite).map_or(Size::ZERO, |node| node.size));
        let beside = Point::new(left.width + right.width / 2.0, left.height / 2.0);
        for (part, sprite, position, sign_part, sign) in [
            (Part::Minus, minus, left.to_point() / 2.0, Part::MinusLabel, b"-"),
            (Part::Plus, plus, beside, Part::PlusLabel, b"+"),
        ] {
            let style = TextStyle {
                text: sign[..].into(),
                font_name: "CourierNewPSMT".into(),
                font_size: 40.0,
                ..TextStyle::default()
            };
            let label = Label::create(engine, "cc.Label", style)?;
            Control::mount(engine, id, part, sprite, id)?;
            Control::mount(engine, id, sign_part, label, sprite)?;
            let centre = if part == Part::Minus { left } else { right }.to_point() / 2.0;
            for (node, position) in [(sprite, position), (label, centre)] {
                if let Some(node) = engine.get_mut(node) {
                    node.position = position;
                }
            }
        }
        // The original adds the plus sprite's height, where its width is meant.
        let size = Size::new(left.width + right.height, left.height.max(right.height));
        Control::resize(engine, id, size);
        Self::set_value(engine, id, 0.0, false);
        Ok(())
    }

    pub fn set_value(
        engine: &mut Engine,
        id: NodeId,
        value: f64,
        tells: bool,
    ) -> Option<Operation> {
        let stepper = Control::class_mut::<Self>(engine, id)?;
        let ([least, most], wraps) = (stepper.range, stepper.wraps);
        let is_outside = value < least || value > most;
        let end = if (value < least) == wraps { most } else { least };
        let value = if is_outside { end } else { value };
        stepper.value = value;
        for (sign, limit) in [(Part::MinusLabel, least), (Part::PlusLabel, most)] {
            let color = if value == limit && !wraps { SIGN_AT_LIMIT } else { SIGN_IN_USE };
            if let Some(label) = Control::part_mut(engine, id, sign) {
                label.color = color.with_alpha(label.color.a);
            }
        }
        tells.then(|| Control::send(engine, id, event::VALUE_CHANGED))
    }

    pub fn set_repeating(engine: &mut Engine, id: NodeId, on: bool) -> Option<()> {
        Control::class_mut::<Self>(engine, id)?.repeating = on.then(Repeating::default);
        on.then(|| Control::start_updates(engine, id))
    }

    /// Shows a finger at a point of the stepper's space, or none.
    pub fn press(engine: &mut Engine, id: NodeId, point: Option<Point>) -> Option<()> {
        let side = point.and_then(|point| Self::side_at(engine, id, point));
        let stepper = Control::class_mut::<Self>(engine, id)?;
        let held = side.filter(|&side| match side {
            Part::Minus => stepper.value > stepper.range[0],
            _ => stepper.value < stepper.range[1],
        });
        stepper.held = held;
        for side in [Part::Minus, Part::Plus] {
            Control::tint_held(engine, id, side, held == Some(side));
        }
        Some(())
    }

    fn side_at(engine: &Engine, id: NodeId, point: Point) -> Option<Part> {
        let divide = Control::part_size(engine, id, Part::Minus)?.width;
        Some(if point.x < divide { Part::Minus } else { Part::Plus })
    }

    fn take_step(engine: &mut Engine, id: NodeId, side: Part) -> Option<Operation> {
        let &Self { value, step, .. } = Control::class(engine, id)?;
        Self::set_value(engine, id, value + if side == Part::Minus { -step } else { step }, true)
    }
}

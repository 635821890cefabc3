//! `cc.ControlColourPicker`: a ring for the hue, around a disc for saturation and brightness.
//!
//! The ring and the disc are controls of their own, whose sprites are children of another node.
//! All the pictures come from a sprite sheet that the project must have, and the measurements here
//! are the original's for that sheet.

use super::{Control, ControlClass, Part, event};
use crate::display::BlendFunc;
use crate::nodes::sprite::{Sprite, SpriteBatchNode};
use crate::{Color, Engine, EngineError, Node, NodeId, Operation, Point, TouchPhase};

const SHEET: &str = "extensions/CCControlColourPickerSpriteSheet";

/// How far the ring and the disc are from the panel's corner.
const RING_INSET: f32 = 8.0;
const DISC_INSET: f32 = 28.0;

/// How far the knob runs inside the ring's rim.
const KNOB_INSET: f32 = 15.0;

/// The centre and the radii of the band in which the ring takes a finger, wherever it is drawn.
const BAND_CENTRE: Point = Point::new(-10.0, 0.0);
const BAND_RADII: [f32; 2] = [59.0, 80.0];

/// How far into the disc the square starts across which saturation and brightness vary.
const SQUARE_INSET: f32 = 35.0;

/// A colour by its hue in degrees, its saturation and its brightness. A grey has a hue of NaN.
#[derive(Clone, Copy, Default)]
struct Hsv {
    hue: f64,
    saturation: f64,
    brightness: f64,
}

impl Hsv {
    fn of(color: Color) -> Self {
        let [r, g, b] = [color.r, color.g, color.b].map(|it| f64::from(f32::from(it) / 255.0));
        let brightness = r.max(g).max(b);
        if brightness == 0.0 {
            return Self { hue: -1.0, ..Self::default() };
        }
        let chroma = brightness - r.min(g).min(b);
        let (sector, lean) = match brightness {
            top if r == top => (0.0, g - b),
            top if g == top => (2.0, b - r),
            _ => (4.0, r - g),
        };
        let hue = ((sector + lean / chroma) * 60.0).rem_euclid(360.0);
        Self { hue, saturation: chroma / brightness, brightness }
    }

    fn color(self) -> Color {
        // The original makes black of a colour that has a hue and no saturation.
        if self.saturation <= 0.0 && !self.hue.is_nan() {
            return Color::BLACK;
        }
        let [r, g, b] = [5.0, 3.0, 1.0].map(|phase: f64| {
            let sector = (phase + self.hue / 60.0).rem_euclid(6.0);
            let lack = if sector.is_nan() { 0.0 } else { sector.min(4.0 - sector).clamp(0.0, 1.0) };
            (self.brightness * (1.0 - self.saturation * lack) * 255.0) as u8
        });
        Color::rgb(r, g, b)
    }
}

/// The whole picker. The colour picked is the node's own.
#[derive(Clone, Default)]
pub struct ColourPicker {
    hsv: Hsv,
}

impl ControlClass for ColourPicker {
    fn show_enabled(engine: &mut Engine, id: NodeId, enabled: bool) -> Option<()> {
        for part in [Part::HuePicker, Part::SaturationPicker] {
            let picker = Control::part(engine, id, part)?;
            Control::set_enabled(engine, picker, enabled);
        }
        Some(())
    }
}

impl ColourPicker {
    pub fn init(engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        engine.load_sheet(&format!("{SHEET}.plist"), None)?;
        let texture = engine.load_texture(&format!("{SHEET}.png"))?;
        let batch = Node::new(SpriteBatchNode { texture, blend: BlendFunc::default() });
        let batch = engine.create("cc.SpriteBatchNode", batch)?;
        engine.attach(id, batch, 0)?;
        let panel = [(Part::Background, "menuColourPanelBackground.png", 0.5)];
        add_sprites(engine, id, batch, Point::ZERO, &panel)?;
        let size = Control::part_size(engine, id, Part::Background).unwrap_or_default();
        let corner = -size.to_point() / 2.0;

        let ring = Control::create::<HuePicker>(engine, "cc.ControlHuePicker")?;
        HuePicker::init(engine, ring, batch, corner + RING_INSET)?;
        Control::mount(engine, id, Part::HuePicker, ring, id)?;
        let disc =
            Control::create::<SaturationPicker>(engine, "cc.ControlSaturationBrightnessPicker")?;
        SaturationPicker::init(engine, disc, batch, corner + DISC_INSET)?;
        Control::mount(engine, id, Part::SaturationPicker, disc, id)?;
        if let Some(node) = engine.get_mut(id) {
            node.size = size;
        }
        Self::show(engine, id, true);
        Ok(())
    }

    pub fn set_color(engine: &mut Engine, id: NodeId, color: Color) -> Option<()> {
        let node = engine.get_mut(id)?;
        node.color = color.with_alpha(node.color.a);
        Control::class_mut::<Self>(engine, id)?.hsv = Hsv::of(color);
        Self::show(engine, id, true)
    }

    /// Takes the hue of a ring, or the saturation and brightness of a disc.
    pub fn follow(engine: &mut Engine, id: NodeId, picker: NodeId) -> Option<Operation> {
        let mut hsv = Control::class::<Self>(engine, id)?.hsv;
        if let Some(ring) = Control::class::<HuePicker>(engine, picker) {
            hsv.hue = ring.hue().into();
        } else {
            let disc = Control::class::<SaturationPicker>(engine, picker)?;
            (hsv.saturation, hsv.brightness) = (disc.saturation.into(), disc.brightness.into());
        }
        Control::class_mut::<Self>(engine, id)?.hsv = hsv;
        let node = engine.get_mut(id)?;
        node.color = hsv.color().with_alpha(node.color.a);
        Self::show(engine, id, false);
        Some(Control::send(engine, id, event::VALUE_CHANGED))
    }

    fn show(engine: &mut Engine, id: NodeId, moves_disc_knob: bool) -> Option<()> {
        let hsv = Control::class::<Self>(engine, id)?.hsv;
        let [ring, disc] =
            [Part::HuePicker, Part::SaturationPicker].map(|it| Control::part(engine, id, it));
        HuePicker::set_turn(engine, ring?, hsv.hue as f32 / 360.0);
        let pure = Hsv { saturation: 1.0, brightness: 1.0, ..hsv };
        Control::part_mut(engine, disc?, Part::Background)?.color = pure.color();
        if moves_disc_knob {
            let (corner, side) = SaturationPicker::square(engine, disc?)?;
            let shares = Point::new(1.0 - hsv.saturation as f32, hsv.brightness as f32);
            SaturationPicker::move_knob(engine, disc?, corner + shares * side);
        }
        Some(())
    }
}

/// `cc.ControlHuePicker`, the ring.
#[derive(Clone, Default)]
pub struct HuePicker {
    /// Where its picture starts.
    pub corner: Point,
    /// The hue, as a share of the whole circle.
    turn: f32,
}

impl ControlClass for HuePicker {
    fn touch(engine: &mut Engine, id: NodeId, phase: TouchPhase, at: Point) -> Option<Operation> {
        let point = engine.to_node_space(id, at);
        let distance = point.distance(BAND_CENTRE);
        (is_held(phase) && distance > BAND_RADII[0] && distance < BAND_RADII[1]).then_some(())?;
        let (centre, _) = circle(engine, id, Control::class::<Self>(engine, id)?.corner)?;
        Self::set_turn(engine, id, ((point - centre).to_angle().to_degrees() + 180.0) / 360.0);
        Some(report(engine, id))
    }
}

impl HuePicker {
    pub fn turn(&self) -> f32 {
        self.turn
    }

    pub fn hue(&self) -> f32 {
        self.turn * 360.0
    }

    pub fn init(
        engine: &mut Engine,
        id: NodeId,
        target: NodeId,
        corner: Point,
    ) -> Result<(), EngineError> {
        let sprites = [(Part::Background, "huePickerBackground.png", 0.0), KNOB];
        add_sprites(engine, id, target, corner, &sprites)?;
        let height = Control::part_size(engine, id, Part::Background).unwrap_or_default().height;
        if let Some(knob) = Control::part_mut(engine, id, Part::Thumb) {
            knob.position.y += height / 2.0;
        }
        if let Some(ring) = Control::class_mut::<Self>(engine, id) {
            ring.corner = corner;
        }
        Ok(())
    }

    pub fn set_turn(engine: &mut Engine, id: NodeId, turn: f32) -> Option<()> {
        let ring = Control::class_mut::<Self>(engine, id)?;
        ring.turn = turn;
        let corner = ring.corner;
        let (centre, radius) = circle(engine, id, corner)?;
        let spoke = Point::from_angle((turn * 360.0 - 180.0).to_radians()) * (radius - KNOB_INSET);
        Control::part_mut(engine, id, Part::Thumb).map(|knob| knob.position = centre + spoke)
    }
}

/// `cc.ControlSaturationBrightnessPicker`, the disc.
#[derive(Clone, Default)]
pub struct SaturationPicker {
    /// Where its picture starts.
    pub corner: Point,
    pub saturation: f32,
    pub brightness: f32,
}

impl ControlClass for SaturationPicker {
    fn touch(engine: &mut Engine, id: NodeId, phase: TouchPhase, at: Point) -> Option<Operation> {
        let point = engine.to_node_space(id, at);
        let (centre, radius) = circle(engine, id, Control::class::<Self>(engine, id)?.corner)?;
        (is_held(phase) && point.distance(centre) <= radius).then_some(())?;
        Self::move_knob(engine, id, point);
        Some(report(engine, id))
    }
}

impl SaturationPicker {
    pub fn init(
        engine: &mut Engine,
        id: NodeId,
        target: NodeId,
        corner: Point,
    ) -> Result<(), EngineError> {
        if let Some(disc) = Control::class_mut::<Self>(engine, id) {
            disc.corner = corner;
        }
        let sprites = [
            (Part::Background, "colourPickerBackground.png", 0.0),
            (Part::Overlay, "colourPickerOverlay.png", 0.0),
            (Part::Shadow, "colourPickerShadow.png", 0.0),
            KNOB,
        ];
        add_sprites(engine, id, target, corner, &sprites)
    }

    /// The corner and the side of the square across which saturation and brightness vary.
    fn square(engine: &Engine, id: NodeId) -> Option<(Point, f32)> {
        let side = (Control::part_size(engine, id, Part::Background)?.width / 2.0).trunc();
        Some((Control::class::<Self>(engine, id)?.corner + SQUARE_INSET, side))
    }

    fn move_knob(engine: &mut Engine, id: NodeId, point: Point) -> Option<()> {
        let (centre, radius) = circle(engine, id, Control::class::<Self>(engine, id)?.corner)?;
        let point = centre + (point - centre).clamp_length_max(radius.max(0.0));
        Control::part_mut(engine, id, Part::Thumb)?.position = point;
        let (corner, side) = Self::square(engine, id)?;
        let shares = (point - corner).min(Point::new(side - 1.0, side)).max(Point::ZERO) / side;
        let disc = Control::class_mut::<Self>(engine, id)?;
        (disc.saturation, disc.brightness) = (1.0 - shares.x, shares.y);
        Some(())
    }
}

/// A part, the name of its frame, and its anchor on both axes.
type Picture = (Part, &'static str, f32);

const KNOB: Picture = (Part::Thumb, "colourPicker.png", 0.5);

fn add_sprites(
    engine: &mut Engine,
    id: NodeId,
    parent: NodeId,
    position: Point,
    pictures: &[Picture],
) -> Result<(), EngineError> {
    const NO_SHEET: &str =
        "a colour picker needs the frames of extensions/CCControlColourPickerSpriteSheet.plist";
    for &(part, name, anchor) in pictures {
        let frame = engine.cached_frame(name).and_then(|frame| engine.get(frame).copied());
        let mut sprite = Sprite::new(frame.ok_or(EngineError::Assertion(NO_SHEET))?).into_node();
        (sprite.position, sprite.anchor) = (position, Point::splat(anchor));
        let sprite = engine.create(Sprite::CLASS, sprite)?;
        Control::mount(engine, id, part, sprite, parent)?;
    }
    Ok(())
}

fn is_held(phase: TouchPhase) -> bool {
    matches!(phase, TouchPhase::Down | TouchPhase::Move)
}

/// The centre and the radius of a ring or a disc whose picture starts at `corner`.
fn circle(engine: &Engine, id: NodeId, corner: Point) -> Option<(Point, f32)> {
    let size = engine.get(Control::part(engine, id, Part::Background)?)?.bounding_box().size;
    Some((corner + size.to_point() / 2.0, size.width / 2.0))
}

/// Tells of a change in a ring or a disc: first the picker that it is in, and then its own handler.
fn report(engine: &mut Engine, id: NodeId) -> Operation {
    let whole = engine.parent(id).and_then(|parent| ColourPicker::follow(engine, parent, id));
    whole.unwrap_or_default().and(Control::send(engine, id, event::VALUE_CHANGED))
}

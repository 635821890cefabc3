//! A key frame: one value of one property, at one moment.

use glam::Vec4;

use super::{ActionTimeline, Bone, Clip, TimelineId};
use crate::display::BlendFunc;
use crate::nodes::ccui::Widget;
use crate::nodes::particles::ParticleSystem;
use crate::systems::actions::{ActionId, Easing};
use crate::{Color, Engine, EngineError, Id, Links, NodeId, Object, Operation, Point};

pub type FrameId = Id<Frame>;

/// The name of the component that a playable frame starts and stops.
const PLAYABLE_COMPONENT: &str = "playable_extension";

/// The name by which an inner action asks for the whole of a timeline.
const WHOLE_TIMELINE: &str = "-- ALL --";

/// What a frame changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Property {
    Position,
    Scale,
    Rotation,
    Skew,
    RotationSkew,
    Anchor,
    Color,
    /// A colour that was also given an alpha.
    ColorAndOpacity,
    Opacity,
    Visible,
    ZOrder,
    Texture,
    Blend,
    Event,
    Playable,
    InnerAction,
}

/// How to play the timeline that a nested file is running.
#[derive(Clone, Copy)]
pub struct InnerAction {
    pub mode: i32,
    pub single_frame: i32,
    pub clip: Clip,
    /// Whether the frame's text names the clip instead.
    pub is_named: bool,
}

impl InnerAction {
    const LOOP: i32 = 0;
    const ONCE: i32 = 1;
    const SINGLE_FRAME: i32 = 2;
}

/// Each property uses only the fields that it needs.
#[derive(Clone)]
pub struct Frame {
    pub property: Property,
    pub index: u32,
    /// The numbers that can be tweened: a point, an angle, or a colour with its alpha in `w`.
    pub value: Vec4,
    /// The name of a picture, an event, an act or a clip.
    pub text: String,
    pub visible: bool,
    pub z: i32,
    pub blend: BlendFunc,
    pub inner: InnerAction,
    pub tweens: bool,
    /// As `tweenfunc::TweenType` numbers the curves.
    pub easing: i32,
    pub easing_parameters: Vec<f32>,
    /// Neither of these is retained.
    pub timeline: Option<TimelineId>,
    pub node: Option<NodeId>,
    /// How far the next frame's value was from this one's, when this one was last entered.
    change: Vec4,
}

impl Object for Frame {
    fn links(&self, links: &mut Links) {
        links.bytes += self.text.len() + 4 * self.easing_parameters.len();
    }
}

impl Frame {
    pub fn new(property: Property) -> Self {
        let (mode, clip) = (InnerAction::SINGLE_FRAME, Clip::default());
        Self {
            property,
            index: 0,
            value: Vec4::splat(match property {
                Property::Scale => 1.0,
                Property::Anchor => 0.5,
                Property::Color | Property::Opacity => 255.0,
                _ => 0.0,
            }),
            text: String::new(),
            visible: true,
            z: 0,
            blend: BlendFunc::default(),
            inner: InnerAction { mode, single_frame: 0, clip, is_named: false },
            tweens: true,
            easing: 0,
            easing_parameters: Vec::new(),
            timeline: None,
            node: None,
            change: Vec4::ZERO,
        }
    }

    /// A copy that belongs to no timeline and no node.
    pub fn copy(engine: &mut Engine, id: FrameId) -> Result<Option<FrameId>, EngineError> {
        let Some((class, frame)) = engine.objects.class(id).zip(engine.get(id).cloned()) else {
            return Ok(None);
        };
        engine.charge_bytes(frame.text.len() + 4 * frame.easing_parameters.len());
        engine.create(class, Self { timeline: None, node: None, ..frame }).map(Some)
    }

    /// Whether it is entered even when a step passes over it.
    pub fn is_never_skipped(&self) -> bool {
        self.property == Property::Event
    }

    /// Sets the property, and aims at `next`. `depth` counts the inner actions that led here.
    pub(super) fn enter(
        engine: &mut Engine,
        [id, next]: [FrameId; 2],
        now: u32,
        depth: u32,
    ) -> Option<Operation> {
        let aim = engine.get(next)?.value;
        let frame = engine.get_mut(id)?;
        frame.change = aim - frame.value;
        let Self { property, value, visible, z, blend, node, .. } = *frame;
        match property {
            Property::Event => return Self::announce(engine, id, now),
            Property::InnerAction => return Self::play_inner_action(engine, id, depth),
            Property::Playable => return Self::play_or_stop(engine, id),
            Property::Texture => Self::show_picture(engine, id)?,
            Property::Visible => engine.get_mut(node?)?.visible = visible,
            Property::ZOrder => engine.set_z(node?, z),
            Property::Blend if engine.state::<Bone>(node?).is_some() => {
                Bone::set_blend(engine, node?, blend)?
            }
            Property::Blend => *engine.get_mut(node?)?.class_mut().blend_mut()? = blend,
            _ => property.set(engine, node?, value)?,
        }
        None
    }

    /// Shows the moment at share `t` of the time until the next frame.
    pub fn apply(engine: &mut Engine, id: FrameId, t: f32) -> Option<()> {
        let frame = engine.get(id).filter(|frame| frame.tweens)?;
        // A property that stands still is left to others, except that opacity never is.
        if frame.change == Vec4::ZERO && frame.property != Property::Opacity {
            return None;
        }
        let (property, node) = (frame.property, frame.node?);
        property.set(engine, node, frame.value + frame.change * frame.eased(t, engine.quirks))
    }

    fn eased(&self, t: f32, quirks: &crate::Quirks) -> f32 {
        Easing::numbered(self.easing, &self.easing_parameters).map_or(t, |it| it.at(t, quirks))
    }

    fn action(engine: &Engine, id: FrameId) -> Option<ActionId> {
        engine.get(engine.get(id)?.timeline?)?.action
    }

    /// Tells the script of an event that has been reached, if it is within the clip being played.
    fn announce(engine: &mut Engine, id: FrameId, now: u32) -> Option<Operation> {
        let (index, action) = (engine.get(id)?.index.cast_signed(), Self::action(engine, id)?);
        let ActionTimeline { clip, on_event, .. } = *engine.custom_action(action)?;
        let is_due = (clip.start..=clip.end).contains(&index) && now.cast_signed() >= index;
        on_event.filter(|_| is_due).map(|handler| Operation::call(handler, [id.into()]))
    }

    /// The inner timeline is cut short so as to end with the outer one.
    fn play_inner_action(engine: &mut Engine, id: FrameId, depth: u32) -> Option<Operation> {
        let Self { inner, index, node, text, .. } = engine.get(id)?.clone();
        let action = engine.actions_tagged(node?, engine.get(node?)?.tag).ok()?.next()?;
        let outer = Self::action(engine, id)?;
        let time_left = engine.custom_action::<ActionTimeline>(outer)?.duration;
        let time_left = time_left.wrapping_sub(index.cast_signed());
        let timeline = engine.custom_action::<ActionTimeline>(action)?;
        let clip = match &*text {
            _ if !inner.is_named => inner.clip,
            WHOLE_TIMELINE => Clip { start: 0, end: timeline.duration },
            name => timeline.clips.get(name).copied().unwrap_or(inner.clip),
        };
        let clip = Clip { end: clip.end.min(clip.start.saturating_add(time_left)), ..clip };
        match inner.mode {
            InnerAction::SINGLE_FRAME => timeline.pause_at(inner.single_frame),
            InnerAction::LOOP => timeline.play(clip, clip.start, true),
            InnerAction::ONCE => timeline.play(clip, clip.start, false),
            _ => return None,
        }
        Some(ActionTimeline::show(engine, action, depth + 1))
    }

    fn play_or_stop(engine: &mut Engine, id: FrameId) -> Option<Operation> {
        let frame = engine.get(id)?;
        let (act, node) =
            (["start", "stop"].into_iter().find(|&act| act == frame.text)?, frame.node?);
        match engine.state_mut::<ParticleSystem>(node) {
            Some(_) if act == "start" => ParticleSystem::reset(engine, node),
            Some(particles) => particles.stop(),
            None => {
                let component = engine.component(node, PLAYABLE_COMPONENT)?;
                return Some(engine.tell_component(component, act));
            }
        }
        None
    }

    /// The name is a sprite frame's, or else a file's. The sprite keeps its blending.
    fn show_picture(engine: &mut Engine, id: FrameId) -> Option<()> {
        let Self { text: name, node, .. } = engine.get(id)?.clone();
        let blend = engine.get(node?)?.sprite()?.blend_func(engine);
        let picture = match engine.cached_frame(&name) {
            Some(frame) => *engine.get(frame)?,
            None if name.is_empty() => engine.empty_frame().ok()?,
            None => {
                let texture = engine.load_texture(&name).ok()?;
                engine.frame_of_texture(texture, None)
            }
        };
        engine.set_sprite_frame(node?, picture);
        engine.get_mut(node?)?.sprite_mut()?.blend = Some(blend);
        Some(())
    }
}

impl Property {
    /// Sets a property that can be tweened.
    fn set(self, engine: &mut Engine, id: NodeId, value: Vec4) -> Option<()> {
        let point = Point::new(value.x, value.y);
        // A curve that overshoots makes a channel wrap, as in C.
        let [r, g, b, a] = value.to_array().map(|channel| channel as i32 as u8);
        let fades = engine.quirks.color_frame_sets_opacity;
        let node = engine.get_mut(id)?;
        match self {
            Self::Position => engine.place(id, point),
            Self::Scale => {
                node.scale = point * node.state::<Widget>().map_or(Point::ONE, |it| it.mirror)
            }
            Self::Rotation => node.rotation = Point::splat(value.x),
            Self::Skew => node.skew = point,
            Self::RotationSkew => node.rotation = point,
            Self::Anchor => node.anchor = point,
            Self::Opacity => engine.set_opacity(id, a),
            Self::Color | Self::ColorAndOpacity => {
                engine.set_color(id, Color { r, g, b, a });
                if fades && self == Self::ColorAndOpacity {
                    engine.set_opacity(id, a);
                }
            }
            _ => {}
        }
        Some(())
    }
}

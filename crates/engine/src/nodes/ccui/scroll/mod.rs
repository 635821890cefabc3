//! Scroll views, and the lists and page views that derive from them.
//!
//! A scroll view is a clipping panel whose one real child, the container, holds all that scripts
//! add. Scrolling is moving the container. A finger on a widget inside reaches the view too. Once
//! it has travelled, the view takes over and the widget loses its highlight, which turns its click
//! into a cancelled touch.
//!
//! The versions of the original move the container in two ways, and each has a [`Motion`]. A list
//! or a page view steers whichever is in force, through [`Scroller`].

mod bars;
mod braking;
mod elastic;
mod indicator;
mod list_view;
mod magnet;
mod page_view;
mod view;

pub use bars::ScrollBars;
pub use indicator::Indicator;
pub use list_view::ListView;
pub use magnet::Magnet;
pub use page_view::PageView;
pub use view::{Direction, ScrollView};

use super::Finger;
use crate::{Engine, NodeId, Operation, Point};

/// What a kind of scroll view adds to plain scrolling.
#[expect(unused_variables, reason = "the defaults name their parameters for the reader")]
pub trait Scroller {
    /// How far within a view of this size the start of the content, and its end, may come to rest.
    fn leeway(&self, engine: &Engine, view: Point) -> [Point; 2] {
        [Point::ZERO; 2]
    }

    /// How far a throw goes, which would go `by` if left alone.
    fn aim(&self, engine: &Engine, id: NodeId, by: Point) -> Option<Point> {
        None
    }

    /// How close to its end a scroll must come to be over, as a fraction of its length.
    fn tolerance(&self) -> f32 {
        f32::EPSILON
    }

    fn pressed(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        None
    }

    /// A finger has let go at this speed, and the view has begun to coast or bounce if it will.
    fn released(&self, engine: &mut Engine, id: NodeId, velocity: Point) -> Option<()> {
        None
    }

    fn moved(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        None
    }

    /// A scroll that went on by itself is over.
    fn stopped(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        None
    }
}

/// How the container follows a finger and moves by itself.
trait Motion {
    /// Whether a finger on a widget inside has gone far enough, in the world, to start scrolling.
    fn is_drag(&self, engine: &Engine, direction: Direction, travel: Point) -> bool;

    fn drag(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<()>;

    fn release(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<()>;

    fn jump(&self, engine: &mut Engine, id: NodeId, to: Point) -> Option<()>;

    /// Lets `dt` seconds of a scroll pass.
    fn step(&self, engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation>;

    /// Places a container whose height has just grown by this much.
    fn follow_content(&self, engine: &mut Engine, id: NodeId, growth: f32) -> Option<()>;
}

fn motion(engine: &Engine) -> &'static dyn Motion {
    if engine.quirks.scroll_view_brakes_evenly { &braking::Braking } else { &elastic::Elastic }
}

/// An edge of the content, in the order of the events that name one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    /// The way that the container moves to bring this edge into view.
    fn inwards(self) -> Point {
        [Point::NEG_Y, Point::Y, Point::X, Point::NEG_X][self as usize]
    }
}

/// What a scroll view's listener hears.
#[derive(Clone, Copy)]
enum Event {
    Reached(Edge),
    Scrolling,
    Bounced(Edge),
    ContainerMoved,
    ScrollingBegan,
    ScrollingEnded,
    AutoScrollEnded,
}

impl Event {
    /// The engine's own numbers. `ccui.ScrollviewEventType` is wrong about the last of them.
    fn number(self) -> i32 {
        match self {
            Self::Reached(edge) => edge as i32,
            Self::Scrolling => 4,
            Self::Bounced(edge) => 5 + edge as i32,
            Self::ContainerMoved => 9,
            Self::ScrollingBegan => 10,
            Self::ScrollingEnded => 11,
            Self::AutoScrollEnded => 12,
        }
    }
}

//! How scene coordinates map onto the window: the original's `GLView`.

use crate::{Point, Rect, Size};

/// The window's size until a program sets another.
const DEFAULT_FRAME: Size = Size::new(960.0, 640.0);

/// How to fit the design resolution into a window of another shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResolutionPolicy {
    /// Stretches it.
    ExactFit,
    /// Fills the window and crops the excess.
    NoBorder,
    /// Shows all of it, with bars at two sides.
    ShowAll,
    /// Keeps its height and changes its width.
    FixedHeight,
    /// Keeps its width and changes its height.
    FixedWidth,
}

/// Who gave the window its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SizedBy {
    Nobody,
    Program,
    /// The program cannot change it.
    User,
}

/// The window, and the design resolution that a program lays itself out in.
#[derive(Clone, Debug)]
pub struct View {
    frame: Size,
    design: Size,
    policy: Option<ResolutionPolicy>,
    scale: Point,
    sized_by: SizedBy,
}

impl Default for View {
    fn default() -> Self {
        Self {
            frame: DEFAULT_FRAME,
            design: DEFAULT_FRAME,
            policy: None,
            scale: Point::ONE,
            sized_by: SizedBy::Nobody,
        }
    }
}

fn is_usable(size: Size) -> bool {
    !size.is_empty() && size.to_point().is_finite()
}

impl View {
    /// The window's size in pixels.
    pub fn frame_size(&self) -> Size {
        self.frame
    }

    /// Resizes the window, which also resets the design resolution.
    pub fn set_frame_size(&mut self, frame: Size) {
        if is_usable(frame) && self.sized_by != SizedBy::User {
            *self = Self { frame, design: frame, sized_by: SizedBy::Program, ..Self::default() };
        }
    }

    /// Sets the window and the design resolution for good, whatever the program asks for.
    pub fn pin_frame_size(&mut self, frame: Size) {
        self.set_frame_size(frame);
        self.sized_by = SizedBy::User;
    }

    pub fn design_size(&self) -> Size {
        self.design
    }

    /// `None` until a design resolution is set.
    pub fn policy(&self) -> Option<ResolutionPolicy> {
        self.policy
    }

    /// Pixels to a unit of the scene, along each axis.
    pub fn scale(&self) -> Point {
        self.scale
    }

    pub fn set_design_size(&mut self, mut design: Size, policy: ResolutionPolicy) {
        if !is_usable(design) {
            return;
        }
        match self.sized_by {
            SizedBy::User => design = self.frame,
            // A portrait game's native host would have opened a portrait window.
            SizedBy::Nobody if design.height > design.width => self.set_frame_size(design),
            _ => {}
        }
        let stretch = self.frame.to_point() / design.to_point();
        self.scale = match policy {
            ResolutionPolicy::ExactFit => stretch,
            ResolutionPolicy::NoBorder => Point::splat(stretch.max_element()),
            ResolutionPolicy::ShowAll => Point::splat(stretch.min_element()),
            ResolutionPolicy::FixedHeight => {
                design.width = (self.frame.width / stretch.y).ceil();
                Point::splat(stretch.y)
            }
            ResolutionPolicy::FixedWidth => {
                design.height = (self.frame.height / stretch.x).ceil();
                Point::splat(stretch.x)
            }
        };
        self.design = design;
        self.policy = Some(policy);
    }

    /// The part of the scene that can be seen.
    pub fn visible_rect(&self) -> Rect {
        if self.policy != Some(ResolutionPolicy::NoBorder) {
            return Rect::of_size(self.design);
        }
        let size = self.frame.to_point() / self.scale;
        Rect { origin: (self.design.to_point() - size) / 2.0, size: size.into() }
    }

    /// Where the scene lies in the window, in pixels.
    pub fn viewport(&self) -> Rect {
        let size = self.design.to_point() * self.scale;
        Rect { origin: (self.frame.to_point() - size) / 2.0, size: size.into() }
    }

    /// Turns a scene position into one measured down from the top, or back again.
    pub fn flip(&self, point: Point) -> Point {
        Point::new(point.x, self.design.height - point.y)
    }
}

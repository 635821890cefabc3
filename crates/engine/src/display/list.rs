//! The display list's types. Scene coordinates have their origin at the bottom left, with y up.

use std::rc::Rc;

use formats::Image;

use super::{Blend, BlendFunc, Equation, Rendering};
use crate::{Affine, Color, Font, Point, Rect, Size};

/// One moment of the stage.
#[derive(Clone, Debug, PartialEq)]
pub struct DisplayList {
    /// The part of the scene that fills the canvas.
    pub stage: Rect,
    pub background: Color,
    /// From back to front. What lies outside the stage or its clip has been left out.
    pub items: Vec<Item>,
}

/// A drawing, or the start or end of an effect on the drawings in between. Effects nest.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Draw(Drawing),
    /// Until the `End`, only what is inside this polygon of the scene shows.
    Clip(Vec<Point>),
    /// What follows, until the `End`, is faded as one picture, to this opacity from 0 to 1.
    Fade(f32),
    /// What follows, until the `Mask`, is not shown, but gives that mask its shape.
    Stencil,
    /// Until the `End`, only what is inside the stencil shows, or if `inverted`, outside. Nothing
    /// shows beyond `bounds`.
    Mask {
        inverted: bool,
        bounds: Rect,
    },
    End,
}

impl Item {
    #[inline]
    pub fn as_picture(&self) -> Option<(&Picture, &Paint)> {
        match self {
            Item::Draw(Drawing { figure: Figure::Picture(picture), paint }) => {
                Some((picture, paint))
            }
            _ => None,
        }
    }

    /// Whether both are pictures that differ only in their sources and transforms.
    pub fn batches_with(&self, other: &Item) -> bool {
        let look = |(picture, paint): (&Picture, &Paint)| {
            let Picture { ref image, rendering: _, source: _, smooth, abuts, filter } = *picture;
            (Rc::as_ptr(image), smooth, abuts, filter, paint.color, paint.blend)
        };
        self.as_picture().zip(other.as_picture()).is_some_and(|(a, b)| look(a) == look(b))
    }
}

/// A figure, placed and coloured.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub figure: Figure,
    pub paint: Paint,
}

/// Where and how something is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// From the figure's own space to the scene's.
    pub transform: Affine,
    /// Multiplies the figure's own colours and opacity.
    pub color: Color,
    pub blend: Blend,
}

impl Paint {
    /// The same paint for a space that `inner` places within this one.
    pub fn within(self, inner: Affine) -> Self {
        Self { transform: self.transform * inner, ..self }
    }

    pub fn blended(self, function: BlendFunc) -> Self {
        Self { blend: function.mode(), ..self }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }
}

/// Something to draw, in a space of its own.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A white rectangle at the origin.
    Fill(Size),
    /// The unit square, blending from one colour to another along the line between two points.
    Gradient([(Point, Color); 2]),
    /// A disc of the first colour, which from a share of its radius blends into the second.
    Glow {
        radius: f32,
        core: f32,
        colors: [Color; 2],
    },
    Picture(Picture),
    Text(Rc<TextBlock>),
    Shapes(Rc<Vec<Shape>>),
    Mesh(Rc<Mesh>),
    Blended(Rc<Blended>),
}

impl Figure {
    /// The picture that it shows, if it shows one.
    pub fn picture(&self) -> Option<&Picture> {
        match self {
            Self::Picture(picture) => Some(picture),
            Self::Mesh(mesh) => Some(&mesh.picture),
            Self::Blended(blended) => blended.source.figure.picture(),
            _ => None,
        }
    }
}

/// A drawing whose blending a canvas has no mode for. Its space is the scene's.
#[derive(Clone, Debug, PartialEq)]
pub struct Blended {
    pub equation: Equation,
    /// With ordinary blending.
    pub source: Drawing,
    /// Opaque wherever the source has a pixel, however transparent that is.
    pub geometry: Drawing,
    pub bounds: Rect,
}

/// A picture stretched over triangles that meet edge to edge.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    pub picture: Picture,
    /// Around all the triangles.
    pub bounds: Rect,
    pub triangles: Vec<Triangle>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triangle {
    pub corners: [Point; 3],
    /// The points of the picture that lie at those corners.
    pub sources: [Point; 3],
    pub color: Color,
}

/// Part of an image. Its space is the image's, with y down, and starts at the corner of `source`.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub image: Rc<Image>,
    /// What stands for the pixels of an image that was drawn, and not loaded.
    pub rendering: Option<Rc<Rendering>>,
    /// In the image's points, from its top-left corner.
    pub source: Rect,
    pub smooth: bool,
    /// Whether it meets other pictures edge to edge, where no seam may show.
    pub abuts: bool,
    pub filter: Filter,
}

/// A change to each pixel of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Filter {
    #[default]
    None,
    Gray,
    /// Its colour is multiplied by its alpha, as `SRC_ALPHA` does to a premultiplied texture.
    Dimmed,
    /// Opaque where the alpha is above this, and clear elsewhere.
    Cutout(u8),
}

/// Lines of white text in one font.
#[derive(Clone, Debug, PartialEq)]
pub struct TextBlock {
    pub font: Font,
    pub runs: Vec<Run>,
    /// How far to thicken the letters on every side.
    pub spread: f32,
    /// How far their edges fade out.
    pub blur: f32,
}

/// A piece of text, and where its baseline starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    pub origin: Point,
}

/// One of a DrawNode's shapes.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A polygon, filled wherever its outline winds.
    Fill { points: Vec<Point>, color: Color },
    /// A closed outline with sharp corners.
    Border { points: Vec<Point>, width: f32, color: Color },
    /// Everything within `radius` of a line segment, which for a dot has no length.
    Capsule { ends: [Point; 2], radius: f32, color: Color },
    /// A path whose width is in the scene's points, whatever the node's scale. A path of one
    /// point is a square.
    Hairline { points: Vec<Point>, width: f32, color: Color },
}

impl Shape {
    pub fn color(&self) -> Color {
        match *self {
            Self::Fill { color, .. }
            | Self::Border { color, .. }
            | Self::Capsule { color, .. }
            | Self::Hairline { color, .. } => color,
        }
    }

    /// The points that it passes through.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Fill { points, .. }
            | Self::Border { points, .. }
            | Self::Hairline { points, .. } => points,
            Self::Capsule { ends, .. } => ends,
        }
    }
}

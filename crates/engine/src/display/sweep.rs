//! The shapes through which a progress timer or a scene transition shows part of a picture.

use std::f32::consts::TAU;

use crate::{Point, Rect};

/// A picture that is uncovered as a percentage grows.
#[derive(Clone, Copy)]
pub struct Sweep {
    pub form: SweepForm,
    /// The original cuts the picture only when the percentage changes, so a new form waits for that.
    cut: Option<SweepForm>,
    /// From 0 to 100.
    percent: f32,
}

/// Points are in the picture's unit square.
#[derive(Clone, Copy)]
pub struct SweepForm {
    /// A pie, clockwise from the top, rather than a bar.
    pub radial: bool,
    /// The pie's centre, or the point from which the bar grows.
    pub midpoint: Point,
    /// For each axis, how much of the bar grows; the rest always shows.
    pub change_rate: Point,
    /// A pie goes anticlockwise, and a bar leaves what is beside it instead.
    pub reversed: bool,
}

impl Sweep {
    pub const fn pie(reversed: bool) -> Self {
        let (midpoint, change_rate) = (Point::splat(0.5), Point::ONE);
        Self::new(SweepForm { radial: true, midpoint, change_rate, reversed })
    }

    pub const fn bar(midpoint: Point, change_rate: Point) -> Self {
        Self::new(SweepForm { radial: false, midpoint, change_rate, reversed: false })
    }

    const fn new(form: SweepForm) -> Self {
        Self { form, cut: None, percent: 0.0 }
    }

    pub fn percent(&self) -> f32 {
        self.percent
    }

    pub fn set_percent(&mut self, percent: f32) {
        if percent != self.percent {
            self.percent = if percent > 0.0 { percent.min(100.0) } else { 0.0 };
            self.cut = Some(self.form);
        }
    }

    /// Shows nothing until the percentage next changes.
    pub fn blank(&mut self) {
        self.cut = None;
    }

    /// A polygon around what shows of a picture that lies in `bounds`. It may reach past them.
    pub(crate) fn outline(&self, bounds: Rect) -> impl Iterator<Item = Point> {
        let share = self.percent / 100.0;
        let points = match self.cut {
            Some(form) if form.radial => form.wedge(share),
            Some(form) => form.band(share),
            None => vec![Point::ZERO; 3],
        };
        points.into_iter().map(move |point| bounds.origin + point * bounds.size.to_point())
    }
}

impl SweepForm {
    fn wedge(&self, share: f32) -> Vec<Point> {
        // Five spokes this long keep the rim outside the square, wherever the centre is.
        const SPOKE_LENGTH: f32 = 2.1;
        let turn = share * if self.reversed { TAU } else { -TAU };
        let spoke =
            |quarter: u8| Point::from_angle(turn * f32::from(quarter) / 4.0).perp() * SPOKE_LENGTH;
        let rim = (0..=4).map(|quarter| self.midpoint + spoke(quarter));
        // A whole pie has no centre, and so no seam.
        rim.chain((share < 1.0).then_some(self.midpoint)).collect()
    }

    fn band(&self, share: f32) -> Vec<Point> {
        let extent = Point::ONE - self.change_rate * (1.0 - share);
        let min = (self.midpoint - extent / 2.0).max(Point::ZERO).min(Point::ONE - extent);
        let max = min + extent;
        let (top_left, bottom_right) = (Point::new(min.x, max.y), Point::new(max.x, min.y));
        if !self.reversed {
            return vec![min, bottom_right, max, top_left];
        }
        // The two sides, joined by a line that encloses nothing.
        let (left, right) = (
            [min, top_left, Point::Y, Point::ZERO, min],
            [bottom_right, Point::X, Point::ONE, max, bottom_right],
        );
        [left, right].concat()
    }
}

//! Easing shapes out of each other. Bodies are given a second velocity for that, which moves them
//! for one step and is then forgotten. So a body that starts inside a wall is not shot out of it.

use super::{Collision, ITERATIONS, Mover};
use crate::Point;

/// How far shapes are left to overlap, so that resting ones stay in contact.
const SLOP: f32 = 0.1;

/// How much of the rest remains after 1/60 s.
const REMAINDER: f32 = 0.9;

/// One point at which two bodies overlap.
struct Penetration {
    movers: [usize; 2],
    arms: [Point; 2],
    normal: Point,
    /// How fast they are to part.
    speed: f32,
    mass: f32,
    impulse: f32,
}

/// Sets each mover's `correction`.
pub(super) fn correct(movers: &mut [Mover], collisions: &[Collision], dt: f32) {
    let rate = (1.0 - libm::powf(REMAINDER, 60.0 * dt)) / dt;
    let mut overlaps = Vec::with_capacity(2 * collisions.len());
    for Collision { movers: [a, b], manifold, .. } in collisions {
        let normal = manifold.normal;
        for point in manifold.points() {
            let across = point.position + normal * point.distance;
            let arms = [point.position - movers[*a].origin, across - movers[*b].origin];
            let inverse = movers[*a].inverse_mass_along(normal, arms[0])
                + movers[*b].inverse_mass_along(normal, arms[1]);
            let mass = inverse.recip();
            let speed = rate * (-point.distance - SLOP).max(0.0);
            if mass.is_finite() {
                overlaps.push(Penetration {
                    movers: [*a, *b],
                    arms,
                    normal,
                    speed,
                    mass,
                    impulse: 0.0,
                });
            }
        }
    }
    for _ in 0..ITERATIONS {
        overlaps.iter_mut().for_each(|overlap| overlap.ease(movers));
    }
}

impl Penetration {
    fn ease(&mut self, movers: &mut [Mover]) {
        let ([a, b], [arm_a, arm_b]) = (self.movers, self.arms);
        let parting = movers[b].correction.at(arm_b) - movers[a].correction.at(arm_a);
        let change = ((self.speed - parting.dot(self.normal)) * self.mass).max(-self.impulse);
        self.impulse += change;
        movers[a].correction =
            movers[a].correction + movers[a].response_to(self.normal * -change, arm_a);
        movers[b].correction =
            movers[b].correction + movers[b].response_to(self.normal * change, arm_b);
    }
}

//! An emitter's particles: their births, their ageing and their drawing.

use std::rc::Rc;

use formats::Region;
use glam::{Mat2, Vec4};

use super::particle::Particle;
use super::rng::Rng;
use super::settings::UNCHANGING;
use super::{ParticleBatchNode, Settings};
use crate::assets::SpriteFrame;
use crate::display::{Blend, BlendFunc, Paint, Recorder};
use crate::{Affine, Color, Engine, Point};

/// The state of a particle system.
#[derive(Clone, Default)]
pub struct ParticleSystem {
    pub settings: Settings,
    pub blend: BlendFunc,
    /// Whether the node leaves its parent when its last particle dies.
    pub removes_itself: bool,
    /// Whether no particle is born. The emitter's time goes on, and it is still active.
    pub paused: bool,
    /// Whether a file's source position says where particles are born, and not where the node is.
    pub file_moves_source: bool,
    /// The path of the file that it was last read from.
    pub(super) file: Option<Rc<str>>,
    /// What each particle looks like. Its texture is retained.
    pub(super) picture: Option<SpriteFrame>,
    /// The most particles that can be alive at once.
    pub(super) capacity: usize,
    pub(super) rng: Rng,
    particles: Vec<Particle>,
    stopped: bool,
    elapsed: f32,
    /// Time that has passed and not yet been turned into births.
    unspent: f32,
}

/// Where an emitter is, in the space that its position type ties particles to.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub position: Point,
    /// From a displacement in that space to one in the emitter's own.
    pub to_own: Mat2,
}

impl ParticleSystem {
    pub fn picture(&self) -> Option<SpriteFrame> {
        self.picture
    }

    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// How many particles are alive.
    pub fn count(&self) -> usize {
        self.particles.len()
    }

    pub fn is_full(&self) -> bool {
        self.count() >= self.capacity
    }

    /// Whether it is still emitting.
    pub fn is_active(&self) -> bool {
        !self.stopped
    }

    /// Stops emitting. The living particles live out their lives.
    pub fn stop(&mut self) {
        (self.stopped, self.elapsed, self.unspent) = (true, self.settings.duration, 0.0);
    }

    pub(super) fn restart(&mut self) {
        (self.stopped, self.elapsed) = (false, 0.0);
        self.particles.iter_mut().for_each(|particle| particle.life_left = 0.0);
    }

    pub(super) fn resize(&mut self, capacity: usize) {
        self.capacity = capacity;
        self.particles.truncate(capacity);
        self.particles.shrink_to(capacity);
        self.settings.pace_for(capacity);
        self.restart();
    }

    /// Gives birth to a particle, if there is room for one.
    pub(super) fn emit(&mut self, at: Origin) -> bool {
        let has_room = !self.is_full() && !self.paused;
        if has_room {
            self.particles.push(Particle::new(&self.settings, &mut self.rng, at.position));
        }
        has_room
    }

    /// Lets time pass. Returns how many particles it moved, counting those that died.
    pub(super) fn advance(&mut self, at: Origin, dt: f32) -> usize {
        if !self.stopped && self.settings.emission_rate != 0.0 {
            self.emit_for(at, dt);
        }
        let moved = self.count();
        self.particles.retain_mut(|particle| {
            let alive = particle.advance(&self.settings, dt);
            particle.shown_at = particle.position + at.to_own * (particle.birthplace - at.position);
            alive
        });
        moved
    }

    fn emit_for(&mut self, at: Origin, dt: f32) {
        let interval = 1.0 / self.settings.emission_rate;
        if !self.is_full() && !self.paused {
            self.unspent += dt;
        }
        while self.unspent > interval && self.emit(at) {
            self.unspent -= interval;
        }
        self.elapsed += dt;
        if self.settings.duration != UNCHANGING && self.settings.duration < self.elapsed {
            self.stop();
        }
    }

    /// Draws each particle as a square. The node's own colour and opacity have no part in it.
    pub(super) fn draw_particles(
        &self,
        engine: &Engine,
        batch: Option<&ParticleBatchNode>,
        paint: Paint,
        out: &mut Recorder,
    ) {
        let Some(own) = self.picture else { return };
        let picture = batch.map_or(own, |batch| batch.picture_for(engine, own));
        let function = batch.map_or(self.blend, |batch| batch.blend);
        let Some(texture) = engine.get(picture.texture) else {
            return;
        };
        let region = Region::plain(picture.region.rect);
        let extent = region.rect.size.to_point();
        let unit_square =
            Affine::from_translation(Point::splat(-0.5)) * Affine::from_scale(extent.recip());
        let blend = function.mode();
        // Light that is added with a factor of one takes no notice of its alpha.
        let ignores_alpha =
            blend.on_opaque() == Blend::Add && function.source != BlendFunc::ADDITIVE.source;
        let filter = texture.filter_for(function);
        for particle in &self.particles {
            let size = Point::splat(particle.size.now.max(0.0));
            let place = Affine::from_scale_angle_translation(
                size,
                -particle.spin.now.to_radians(),
                particle.shown_at,
            );
            let color = to_color(particle.color.now);
            let color = if ignores_alpha { color.with_alpha(255) } else { color };
            out.frame(
                texture,
                &region,
                filter,
                Paint { color, blend, ..paint.within(place * unit_square) },
            );
        }
    }
}

fn to_color(channels: Vec4) -> Color {
    let [r, g, b, a] = channels.to_array().map(|channel| (channel * 255.0) as u8);
    Color { r, g, b, a }
}

//! Playing on for a little, in a copy of the world that nobody sees.

use bindings::EngineHost;
use engine::{Engine, Input};
use runtime::{Progress, World};

use crate::changes::{Author, Watch};

/// The most fuel that one trial takes, and the most steps when it is watched.
const MAX_FUEL: u64 = 5_000_000;
const MAX_STEPS: usize = 200_000;

#[derive(Clone)]
pub struct Trial {
    pub world: World,
    deadline: u64,
}

impl Trial {
    /// Begins at the end of the present frame. Nothing if that is far off, or is the last.
    pub fn new(world: &World) -> Option<Trial> {
        let mut trial = Trial { world: world.clone(), deadline: world.moment().fuel + MAX_FUEL };
        trial.finish_frame()?;
        Some(trial)
    }

    pub fn engine(&self) -> &Engine {
        &self.world.host().engine
    }

    pub fn engine_mut(&mut self) -> &mut Engine {
        &mut self.world.lua_mut().host_mut::<EngineHost>().engine
    }

    /// Nothing if the frame is too long, or the program ends in it.
    pub fn play_frame(&mut self, inputs: &[Input]) -> Option<()> {
        self.world.begin_frame(inputs);
        self.finish_frame()
    }

    /// Plays a frame, and says who was the last to change something in it.
    pub fn watch_frame(&mut self, watch: &Watch) -> Option<Author> {
        self.world.begin_frame(&[]);
        let mut last = None;
        for _ in 0..MAX_STEPS {
            let before = watch.read(&self.world);
            let author = Author::of_next_step(&self.world, watch);
            let progress = self.world.step();
            if watch.read(&self.world).is_changed_from(before) {
                last = Some(author);
            }
            if progress != Progress::Working {
                return last;
            }
        }
        None
    }

    fn finish_frame(&mut self) -> Option<()> {
        let left = self.deadline.saturating_sub(self.world.moment().fuel);
        (self.world.run(left) == Progress::BetweenFrames).then_some(())
    }
}

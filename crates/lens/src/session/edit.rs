//! An edit of a running program. The old session stays whole, and on show, until the new code has
//! caught up with it, so an edit is cancelled by dropping it.

use engine::Files;
use project::Project;
use runtime::World;

use super::Session;
use crate::nodes::Selection;
use crate::time::{Arrival, Bookmark, CatchUp, ReplayProgress};

pub struct Edit(CatchUp);

impl Edit {
    /// Goes a slice further. Gives nothing once it has arrived.
    pub fn work(&mut self) -> Option<ReplayProgress> {
        self.0.work()
    }

    /// Where the edited code has got to.
    pub fn world(&self) -> &World {
        self.0.world()
    }
}

impl Session {
    /// Notes the present for edits to come back to, unless an earlier edit has yet to get back.
    pub fn keep_moment(&mut self, is_playing: bool) -> &Bookmark {
        self.bookmark
            .get_or_insert_with(|| Bookmark::new(&self.playback, &self.stepper, is_playing))
    }

    /// Begins to run `project` through this run's inputs, to the moment that is kept.
    pub fn edit(&mut self, project: &Project, files: Files, is_playing: bool) -> Edit {
        let bookmark = self.keep_moment(is_playing).clone();
        Edit(CatchUp::new(&self.playback, bookmark, project, files))
    }

    /// Goes on as the edited program, from wherever that has got to.
    pub fn adopt(&mut self, edit: Edit) -> Arrival {
        let (playback, stepper, arrival, bookmark) = edit.0.finish();
        let selection = std::mem::take(&mut self.selection).leave(self.playback.world());
        *self = Session { bookmark, selection, ..Session::of(playback, stepper) };
        arrival
    }

    /// Says which node, by its serial number, is to stay selected through edits.
    pub fn select_node(&mut self, serial: Option<u32>) {
        self.selection = serial.map_or(Selection::Nothing, Selection::Node);
    }

    /// That node in this run, once it has been made.
    pub fn selected_node(&mut self) -> Option<u32> {
        self.selection.find(self.playback.world())
    }
}

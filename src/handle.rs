//! The page's one handle: a program, and the canvas that it is painted on.

use std::cell::RefCell;
use std::rc::Rc;

use engine::Input;
use engine::systems::sound::Speaker;
use js_sys::Promise;
use js_sys::futures::{JsFuture, future_to_promise};
use lens::Stall;
use lens::adjust::Adjustment;
use lens::nodes::{Diagnosis, PathSearch, SetterSearch};
use lens::origins::OriginSearch;
use lens::profile::{FrameSurvey, Profiler};
use lens::time::{Command, OccurrenceSearch, Position};
use lens::{Edit, Session};
use project::Language;
use project::Project;
use runtime::framework;
use runtime::{Progress, Recording, SavedData, files_of};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvas;

use super::painter::Painter;
use super::records::to_js;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Start {
    seed: u32,
    /// Seconds since 1970.
    start_time: f64,
    /// What a link said of where to go. Its seed, time and saved data then win. `work` goes there.
    #[tsify(optional)]
    position: Option<String>,
    /// What the program's last run saved.
    #[serde(default)]
    #[tsify(optional)]
    saved: SavedData,
}

fn local_zone(start_time: f64) -> runtime::TimeZone {
    runtime::TimeZone::survey(start_time, |time| {
        let date = js_sys::Date::new(&JsValue::from(time as f64 * 1000.0));
        (date.get_timezone_offset() * -60.0) as i32
    })
}

#[wasm_bindgen]
pub struct Moonlens {
    pub(super) painter: Painter,
    speaker: Speaker,
    pub(super) language: Language,
    pub(super) occurrence_search: Option<OccurrenceSearch>,
    pub(super) origin_search: Option<OriginSearch>,
    pub(super) diagnosis: Option<Diagnosis>,
    pub(super) setter_search: Option<SetterSearch>,
    pub(super) adjustment: Option<Adjustment>,
    pub(super) frame_survey: Option<FrameSurvey>,
    pub(super) profiler: Option<Profiler>,
    stall: Stall,
    /// The copy of the run that a clip is being made of.
    pub(super) pictured: Option<runtime::Replay>,
    pub(super) path_search: Option<PathSearch>,
    /// What the page has been told of. A run that a link set up saves nothing over the user's own.
    pub(super) last_saved: Option<SavedData>,
    /// Shared with a `load` that is waiting for images and fonts.
    pub(super) session: Rc<RefCell<Option<Session>>>,
    /// The run of edited code that is to take the session's place. It is shared likewise.
    pub(super) edit: Rc<RefCell<Option<Edit>>>,
}

#[wasm_bindgen]
impl Moonlens {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: OffscreenCanvas) -> Result<Moonlens, JsValue> {
        Ok(Moonlens {
            painter: Painter::new(canvas)?,
            speaker: Speaker::default(),
            language: Language::default(),
            occurrence_search: None,
            origin_search: None,
            diagnosis: None,
            setter_search: None,
            adjustment: None,
            frame_survey: None,
            profiler: None,
            stall: Stall::default(),
            pictured: None,
            path_search: None,
            last_saved: None,
            edit: Rc::default(),
            session: Rc::default(),
        })
    }

    /// Makes `project` the program, unless it has a syntax error. The old one then stays.
    #[wasm_bindgen(unchecked_return_type = "Promise<Problem | undefined>")]
    pub fn load(&mut self, project: Ts<Project>, start: Ts<Start>) -> Result<Promise, JsError> {
        let (project, Start { seed, start_time, position, saved }) =
            (project.to_rust()?, start.to_rust()?);
        if let Some(problem) = Session::syntax_problem(&project, self.session.borrow().as_ref()) {
            return Ok(Promise::resolve(&to_js(&problem)?));
        }
        self.forget_run();
        let files = files_of(&project);
        let ready = JsFuture::from(self.painter.load(&files));
        let device = self.painter.text_measure();
        let position: Option<Position> = position.and_then(|json| serde_json::from_str(&json).ok());
        let recording = match &position {
            Some(position) => position.recording.clone(),
            None => Recording::blank(seed, start_time, saved).in_zone(local_zone(start_time)),
        };
        self.last_saved = position.is_none().then(|| recording.saved.clone());
        let session = self.session.clone();
        Ok(future_to_promise(async move {
            ready.await?;
            // The old run's memory is free before the new one takes any.
            session.take();

            let mut fresh = Session::new(&project, files, recording, device);
            if let Some(position) = position {
                fresh.go_to(&position);
            }
            session.replace(Some(fresh));
            Ok(JsValue::UNDEFINED)
        }))
    }

    /// Sets the language of all that the handle says from now on.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, language: Ts<Language>) -> Result<(), JsError> {
        self.language = language.to_rust()?;
        Ok(())
    }

    /// Plays for a few milliseconds. `frame` means that the main file or a frame has finished.
    #[wasm_bindgen(unchecked_return_type = "\"working\" | \"frame\" | \"breakpoint\" | \"ended\"")]
    pub fn play(&self) -> String {
        match self.with(|session| (session.play(), session.has_position())) {
            Some((_, true)) => "breakpoint",
            Some((Progress::Working, _)) => "working",
            Some((Progress::BetweenFrames, _)) => "frame",
            Some((Progress::Ended, _)) | None => "ended",
        }
        .to_owned()
    }

    /// The function that a frame which is taking long is in. Ask again and again as it goes on.
    #[wasm_bindgen(js_name = stalledIn, unchecked_return_type = "FunctionName | null")]
    pub fn stalled_in(&mut self) -> Result<JsValue, JsError> {
        let (edit, session) = (self.edit.borrow(), self.session.borrow());
        let world = edit.as_ref().map(Edit::world).or(session.as_ref().map(Session::world));
        to_js(&world.and_then(|world| self.stall.look(world)))
    }

    /// Gives an input to the next frame.
    pub fn input(&self, input: Ts<Input>) -> Result<(), JsError> {
        let input = input.to_rust()?;
        self.with(|session| session.input(input));
        Ok(())
    }

    /// Chooses the present as the position to step from.
    pub fn pause(&self) {
        self.with(Session::pause);
    }

    /// Begins a command. Call `work` until it says that it is done.
    pub fn command(&self, command: Ts<Command>, enter_framework: bool) -> Result<(), JsError> {
        let command = command.to_rust()?;
        self.with(|session| session.command(command, enter_framework));
        Ok(())
    }

    pub fn work(&self) -> bool {
        self.with(Session::work).unwrap_or(true)
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> Result<JsValue, JsError> {
        to_js(&self.with(|session| session.view(self.language)).unwrap_or_default())
    }

    #[wasm_bindgen(unchecked_return_type = "ConsolePage")]
    pub fn console(&self, from: usize) -> Result<JsValue, JsError> {
        to_js(&self.with(|session| session.console(from)).unwrap_or_default())
    }

    /// The text of one of the framework's files, or of the running check's.
    pub fn source(&self, path: &str) -> Option<String> {
        let of_check = |it: &mut Session| Some(it.world().check()?.script.source(path)?.to_owned());
        framework::source(path).map(str::to_owned).or_else(|| self.with(of_check)?)
    }

    pub fn paint(&mut self, pixel_width: u32, pixel_height: u32) {
        if let Some(list) = self.with(|session| session.display_list()).flatten() {
            self.painter.paint(&list, pixel_width, pixel_height);
        }
    }

    /// What to play, stop or change since the last call. Only live play should ask.
    #[wasm_bindgen(unchecked_return_type = "SoundCommand[]")]
    pub fn sounds(&mut self) -> Result<JsValue, JsError> {
        let session = self.session.borrow();
        let engine = session.as_ref().and_then(|session| session.world().engine());
        to_js(&engine.map(|engine| self.speaker.follow(engine)).unwrap_or_default())
    }

    /// All that the program has saved, if that has changed since the last call. Only live play should ask.
    #[wasm_bindgen(unchecked_return_type = "SavedData | undefined")]
    pub fn saved(&mut self) -> Result<JsValue, JsError> {
        match (self.with(|session| session.world().saved()), &mut self.last_saved) {
            (Some(now), Some(last)) if now != *last => {
                *last = now;
                to_js(last)
            }
            _ => Ok(JsValue::UNDEFINED),
        }
    }

    /// Settles when images that the last `paint` lacked are ready. Paint again then.
    pub fn pending(&self) -> Option<Promise> {
        self.painter.pending()
    }
}

impl Moonlens {
    /// Drops what belongs to the run that another is about to replace.
    pub(super) fn forget_run(&mut self) {
        self.speaker = Speaker::default();
        self.occurrence_search = None;
        self.origin_search = None;
        self.diagnosis = None;
        (self.setter_search, self.adjustment) = (None, None);
        (self.frame_survey, self.profiler, self.stall) = (None, None, Stall::default());
        self.pictured = None;
    }

    pub(super) fn with<T>(&self, act: impl FnOnce(&mut Session) -> T) -> Option<T> {
        self.session.borrow_mut().as_mut().map(act)
    }
}

//! Sound, which is output only.
//!
//! The engine keeps a list of the voices that should be heard, and that list is part of the world
//! like anything else. A [`Speaker`] stands outside the world, remembers what it has set playing,
//! and turns the difference into commands. So replaying and seeking make no noise, and playing on
//! from any moment brings back the music of that moment.
//!
//! Nothing comes back from the speaker, so the engine times a voice itself, in frames, against the
//! length that its file states. A voice that has ended stays on the list until its room is needed,
//! so that a speaker which began late is not cut short.

mod speaker;

use std::rc::Rc;

use formats::{AssetError, sound_length};

pub use self::speaker::{SoundCommand, Speaker};
use crate::files::File;
use crate::{Arg, Engine, FRAME_TIME, Handler, Links, Operation, System};

/// The most effects that sound at once. One more takes the place of the oldest.
pub const MAX_VOICES: usize = 32;

const MAX_PITCH: f32 = 16.0;

/// Measuring a file decodes none of it, and so is cheap for its size.
const BYTES_PER_WORK: usize = 256;

/// Which part of the API a voice belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Channel {
    /// `SimpleAudioEngine`'s one piece of music.
    Music,
    /// `SimpleAudioEngine`'s effects.
    Effects,
    /// `AudioEngine`, whose voices have only their own volume.
    Free,
}

/// How to play a file.
#[derive(Clone, Copy, PartialEq)]
pub struct PlayOptions {
    pub looping: bool,
    /// From 0 to 1, before the channel's own.
    pub volume: f32,
    /// The speed of playing.
    pub pitch: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

impl PlayOptions {
    /// Whatever is not given is as the file has it, and a number out of range is brought into it.
    pub fn new(
        looping: Option<bool>,
        level: Option<f32>,
        pitch: Option<f32>,
        pan: Option<f32>,
    ) -> Self {
        Self {
            looping: looping.unwrap_or(false),
            volume: level.map_or(1.0, volume),
            pitch: pitch.filter(|&pitch| pitch > 0.0).map_or(1.0, |pitch| pitch.min(MAX_PITCH)),
            pan: pan.filter(|pan| !pan.is_nan()).map_or(0.0, |pan| pan.clamp(-1.0, 1.0)),
        }
    }
}

/// One playing of one file.
#[derive(Clone)]
pub struct Voice {
    pub id: u32,
    pub channel: Channel,
    pub path: Rc<str>,
    pub options: PlayOptions,
    pub paused: bool,
    /// Seconds, if the file says. An effect has none, since no script can ask about one.
    pub length: Option<f32>,
    /// Hears of its end, with its id and the name that it was played by.
    pub on_finish: Option<Handler>,
    name: Rc<str>,
    /// How many frames had been drawn when it began.
    began: u32,
    frames_played: u32,
    has_ended: bool,
}

impl Voice {
    /// How many seconds into its file it is.
    pub fn time(&self) -> f32 {
        self.frames_played as f32 * FRAME_TIME
    }

    /// Lets a frame pass, and returns the call that tells of its end, if that has come.
    fn advance(&mut self) -> Option<Operation> {
        self.frames_played = self.frames_played.saturating_add(1);
        if self.time() < self.length? {
            return None;
        }
        (self.frames_played, self.has_ended) = (0, !self.options.looping);
        let handler = self.on_finish.take_if(|_| !self.options.looping)?;
        Some(Operation::call(
            handler,
            [Arg::Number(self.id.into()), Arg::Text(self.name.to_string())],
        ))
    }
}

/// What should be heard.
#[derive(Clone)]
pub struct Sound {
    pub music_volume: f32,
    pub effects_volume: f32,
    voices: Vec<Voice>,
    voices_made: u32,
}

impl Default for Sound {
    fn default() -> Self {
        Self { music_volume: 1.0, effects_volume: 1.0, voices: Vec::new(), voices_made: 0 }
    }
}

impl Sound {
    /// The voices of one channel that have not ended, oldest first.
    pub fn voices(&mut self, channel: Channel) -> impl Iterator<Item = &mut Voice> {
        self.voices.iter_mut().filter(move |voice| voice.channel == channel && !voice.has_ended)
    }

    /// Stops the voices of one channel that pass a test.
    pub fn stop(&mut self, channel: Channel, test: impl Fn(&Voice) -> bool) {
        self.voices.retain(|voice| voice.channel != channel || !test(voice));
    }

    fn loudness(&self, voice: &Voice) -> f32 {
        let channel = match voice.channel {
            Channel::Music => self.music_volume,
            Channel::Effects => self.effects_volume,
            Channel::Free => 1.0,
        };
        voice.options.volume * channel
    }

    /// A voice that has ended goes first. One that loops would be missed the most, so it goes last.
    fn make_room(&mut self, channel: Channel) {
        let room = if channel == Channel::Music { 1 } else { MAX_VOICES };
        let voices = || self.voices.iter().filter(|voice| voice.channel == channel);
        if voices().count() >= room {
            let spare =
                voices().min_by_key(|it| (!it.has_ended, it.options.looping)).map(|it| it.id);
            self.stop(channel, |voice| Some(voice.id) == spare);
        }
    }
}

impl System for Sound {
    fn links(&self, links: &mut Links) {
        links.stored(self.voices.iter().filter_map(|voice| voice.on_finish));
    }

    fn size(&self) -> usize {
        self.voices.len() * size_of::<Voice>()
    }

    /// The scheduler's time scale does not apply to sound.
    fn step(engine: &mut Engine, _: f32) -> Operation {
        let playing = engine.sound.voices.iter_mut().filter(|it| !it.paused && !it.has_ended);
        playing.filter_map(Voice::advance).fold(Operation::done(), Operation::and)
    }
}

/// Any number as a volume, from 0 to 1.
pub fn volume(number: f32) -> f32 {
    if number > 0.0 { number.min(1.0) } else { 0.0 }
}

impl Engine {
    /// The project's file for a sound's name. A missing one is warned of.
    pub fn find_sound(&mut self, name: &str) -> Option<File> {
        let file = self.find_file(name);
        if file.is_none() {
            self.warn_of_file("sound", name, &AssetError::Missing);
        }
        file
    }

    /// Starts a voice and returns its id, unless the file is missing.
    pub fn play_sound(
        &mut self,
        channel: Channel,
        name: &str,
        options: PlayOptions,
    ) -> Option<u32> {
        let File { path, bytes } = self.find_sound(name)?;
        let length = if channel == Channel::Effects {
            None
        } else {
            self.charge(bytes.len() / BYTES_PER_WORK);
            sound_length(&bytes)
        };
        let (began, sound) = (self.director.frames(), &mut self.sound);
        sound.make_room(channel);
        sound.voices_made = sound.voices_made.wrapping_add(1);
        sound.voices.push(Voice {
            id: sound.voices_made,
            channel,
            path,
            options,
            paused: false,
            length,
            on_finish: None,
            name: name.into(),
            began,
            frames_played: 0,
            has_ended: false,
        });
        Some(sound.voices_made)
    }

    /// Plays the current music again from its start, even if it has ended.
    pub fn rewind_music(&mut self) {
        let music = self.sound.voices.iter().find(|voice| voice.channel == Channel::Music).cloned();
        if let Some(Voice { channel, path, options, .. }) = music {
            self.play_sound(channel, &format!("/{path}"), options);
        }
    }
}

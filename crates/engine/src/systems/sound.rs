//! Sound, which is output only.
//!
//! The engine keeps a list of the voices that should be heard, and that list is part of the world
//! like anything else. A [`Speaker`] stands outside the world, remembers what it has set playing,
//! and turns the difference into commands. So replaying and seeking make no noise, and playing on
//! from any moment brings back the music of that moment.
//!
//! Nothing comes back from the speaker, so the engine never learns that a sound has ended.

use std::rc::Rc;

use formats::AssetError;
use serde::Serialize;
use tsify::Tsify;

use crate::{Engine, Links, System};

/// The most effects that sound at once. One more takes the place of the oldest.
pub const MAX_VOICES: usize = 32;

const MAX_PITCH: f32 = 16.0;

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
    /// How many frames had been drawn when it began.
    began: u32,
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
    /// The voices of one channel, oldest first.
    pub fn voices(&mut self, channel: Channel) -> impl Iterator<Item = &mut Voice> {
        self.voices.iter_mut().filter(move |voice| voice.channel == channel)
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

    /// A voice that loops would be missed the most, so it goes last.
    fn make_room(&mut self, channel: Channel) {
        if channel == Channel::Music {
            self.stop(channel, |_| true);
        } else if self.voices(channel).count() >= MAX_VOICES {
            let oldest = self
                .voices(channel)
                .min_by_key(|voice| voice.options.looping)
                .map(|voice| voice.id);
            self.stop(channel, |voice| Some(voice.id) == oldest);
        }
    }
}

impl System for Sound {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        self.voices.len() * size_of::<Voice>()
    }
}

/// Any number as a volume, from 0 to 1.
pub fn volume(number: f32) -> f32 {
    if number > 0.0 { number.min(1.0) } else { 0.0 }
}

impl Engine {
    /// The project's path for a sound's name. A missing one is warned of.
    pub fn find_sound(&mut self, name: &str) -> Option<Rc<str>> {
        let path = self.find_file(name).map(|file| file.path);
        if path.is_none() {
            self.warn_of_file("sound", name, &AssetError::Missing);
        }
        path
    }

    /// Starts a voice and returns its id, unless the file is missing.
    pub fn play_sound(
        &mut self,
        channel: Channel,
        name: &str,
        options: PlayOptions,
    ) -> Option<u32> {
        let path = self.find_sound(name)?;
        Some(self.start_voice(channel, path, options))
    }

    /// Plays the current music again from its start.
    pub fn rewind_music(&mut self) {
        let music = self.sound.voices(Channel::Music).next().cloned();
        if let Some(Voice { channel, path, options, .. }) = music {
            self.start_voice(channel, path, options);
        }
    }

    fn start_voice(&mut self, channel: Channel, path: Rc<str>, options: PlayOptions) -> u32 {
        let began = self.director.frames();
        let sound = &mut self.sound;
        sound.make_room(channel);
        sound.voices_made = sound.voices_made.wrapping_add(1);
        let id = sound.voices_made;
        sound.voices.push(Voice { id, channel, path, options, paused: false, began });
        id
    }
}

/// What the page is to do with a voice. It ignores one that has ended.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum SoundCommand {
    Play { id: u32, path: String, looping: bool, volume: f32, pitch: f32, pan: f32 },
    Volume { id: u32, volume: f32 },
    Pause { id: u32 },
    Resume { id: u32 },
    Stop { id: u32 },
}

/// Remembers what the page has been told to play.
#[derive(Default)]
pub struct Speaker {
    /// Each voice as the page has it, with its loudness.
    playing: Vec<(Voice, f32)>,
}

impl Speaker {
    /// The commands that bring the page in line with the world, after a frame of live play.
    pub fn follow(&mut self, engine: &Engine) -> Vec<SoundCommand> {
        let sound = &engine.sound;
        let voices = if engine.director.has_ended() { &[] } else { &sound.voices[..] };
        let mut commands = Vec::new();
        self.playing.retain(|(heard, _)| {
            let goes_on = voices.iter().any(|voice| voice.continues(heard));
            commands.extend((!goes_on).then_some(SoundCommand::Stop { id: heard.id }));
            goes_on
        });
        for voice in voices {
            let fresh = engine.director.frames().wrapping_sub(voice.began) <= 1;
            self.follow_voice(voice, sound.loudness(voice), fresh, &mut commands);
        }
        commands
    }

    fn follow_voice(
        &mut self,
        voice: &Voice,
        volume: f32,
        fresh: bool,
        commands: &mut Vec<SoundCommand>,
    ) {
        let id = voice.id;
        let known = self.playing.iter_mut().find(|(heard, _)| heard.id == id);
        let Some((heard, loudness)) = known else {
            // An effect from before a seek has had its moment.
            let PlayOptions { looping, pitch, pan, .. } = voice.options;
            if !voice.paused && (fresh || looping || voice.channel == Channel::Music) {
                let path = voice.path.to_string();
                commands.push(SoundCommand::Play { id, path, looping, volume, pitch, pan });
                self.playing.push((voice.clone(), volume));
            }
            return;
        };
        if std::mem::replace(loudness, volume) != volume {
            commands.push(SoundCommand::Volume { id, volume });
        }
        match (std::mem::replace(&mut heard.paused, voice.paused), voice.paused) {
            (false, true) => commands.push(SoundCommand::Pause { id }),
            (true, false) => commands.push(SoundCommand::Resume { id }),
            _ => {}
        }
    }
}

impl Voice {
    /// After a step back, the same id can go to another sound.
    fn continues(&self, heard: &Self) -> bool {
        (self.id, self.began, self.options.looping)
            == (heard.id, heard.began, heard.options.looping)
            && self.path == heard.path
    }
}

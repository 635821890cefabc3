//! Telling the page what to play.

use serde::Serialize;
use tsify::Tsify;

use super::{Channel, PlayOptions, Voice};
use crate::Engine;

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
            let lasts = !voice.has_ended && (looping || voice.channel == Channel::Music);
            if !voice.paused && (fresh || lasts) {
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

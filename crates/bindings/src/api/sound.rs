//! `cc.SimpleAudioEngine`, and its successor `ccexp.AudioEngine`.

use engine::systems::sound::Channel::{self, Effects, Free, Music};
use engine::systems::sound::{MAX_VOICES, PlayOptions, Voice, volume};

use crate::objects::Stateless;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[SIMPLE, EXPERIMENTAL, EXPERIMENTAL_STOCK, PROFILE];

const SIMPLE: Class = class! { "cc.SimpleAudioEngine": "", |cx, this: Singleton| {
    static getInstance | sharedEngine() => cx.singleton("cc.SimpleAudioEngine")?;
    static destroyInstance() => for channel in [Music, Effects] {
        stop(cx, channel, None);
    };

    fn preloadMusic | preloadBackgroundMusic | preloadEffect(file: String) =>
        _ = cx.engine().find_sound(&file);
    fn playMusic | playBackgroundMusic(file: String, looping: Option<bool>) =>
        _ = cx.engine().play_sound(Music, &file, PlayOptions::new(looping, None, None, None));
    fn stopMusic | stopBackgroundMusic(_releases_data: Option<bool>) => stop(cx, Music, None);
    fn pauseMusic | pauseBackgroundMusic() => set_paused(cx, Music, None, true);
    fn resumeMusic | resumeBackgroundMusic() => set_paused(cx, Music, None, false);
    fn rewindMusic | rewindBackgroundMusic() => cx.engine().rewind_music();
    fn willPlayMusic | willPlayBackgroundMusic() => true;
    #[partly_ignored(NO_ENDING, if may_have_ended(cx, Music, None))]
    fn isMusicPlaying | isBackgroundMusicPlaying() =>
        cx.engine().sound.voices(Music).any(|voice| !voice.paused);
    fn getMusicVolume | getBackgroundMusicVolume() => cx.engine().sound.music_volume;
    fn setMusicVolume | setBackgroundMusicVolume(level: f32) =>
        cx.engine().sound.music_volume = volume(level);

    fn playEffect(
        file: String, looping: Option<bool>,
        pitch: Option<f32>, pan: Option<f32>, gain: Option<f32>,
    ) => {
        let options = PlayOptions::new(looping, gain, pitch, pan);
        cx.engine().play_sound(Effects, &file, options).unwrap_or(0)
    };
    fn stopEffect(id: u32) => stop(cx, Effects, Some(id));
    fn pauseEffect(id: u32) => set_paused(cx, Effects, Some(id), true);
    fn resumeEffect(id: u32) => set_paused(cx, Effects, Some(id), false);
    fn stopAllEffects() => stop(cx, Effects, None);
    fn pauseAllEffects() => set_paused(cx, Effects, None, true);
    fn resumeAllEffects() => set_paused(cx, Effects, None, false);
    fn unloadEffect(file: String) => stop_file(cx, Effects, &file);
    fn getEffectsVolume() => cx.engine().sound.effects_volume;
    fn setEffectsVolume(level: f32) => cx.engine().sound.effects_volume = volume(level);
}};

/// What `ccexp.AudioEngine` answers for a voice that it does not have.
const UNKNOWN: i32 = -1;
const PLAYING: i32 = 1;
const PAUSED: i32 = 2;

const EXPERIMENTAL: Class = class! {
    "ccexp.AudioEngine": "" in [Quick3, Cocos3], |cx, this: Singleton| {
        static lazyInit() => true;
        static preload(file: String) => _ = cx.engine().find_sound(&file);
        #[partly_ignored("a profile does not limit how often a sound plays", if profile.is_some())]
        static play2d(
            file: String, looping: Option<bool>, level: Option<f32>, profile: Option<Id<Stateless>>,
        ) => {
            let options = PlayOptions::new(looping, level, None, None);
            cx.engine().play_sound(Free, &file, options).map_or(UNKNOWN.into(), f64::from)
        };
        static stop(id: u32) => stop(cx, Free, Some(id));
        static pause(id: u32) => set_paused(cx, Free, Some(id), true);
        static resume(id: u32) => set_paused(cx, Free, Some(id), false);
        static stopAll | uncacheAll | end | endToLua() => stop(cx, Free, None);
        static pauseAll() => set_paused(cx, Free, None, true);
        static resumeAll() => set_paused(cx, Free, None, false);
        static uncache(file: String) => stop_file(cx, Free, &file);
        #[partly_ignored(NO_ENDING, if may_have_ended(cx, Free, Some(id)))]
        static getState(id: u32) =>
            free_voice(cx, id).map_or(UNKNOWN, |voice| if voice.paused { PAUSED } else { PLAYING });
        static getVolume(id: u32) => free_voice(cx, id).map_or(0.0, |voice| voice.options.volume);
        static setVolume(id: u32, level: f32) => if let Some(voice) = free_voice(cx, id) {
            voice.options.volume = volume(level);
        };
        static isLoop(id: u32) => free_voice(cx, id).is_some_and(|voice| voice.options.looping);
        static setLoop(id: u32, looping: bool) => if let Some(voice) = free_voice(cx, id) {
            voice.options.looping = looping;
        };
        #[partly_ignored(NO_ENDING, if may_have_ended(cx, Free, Some(id)))]
        static setFinishCallback(id: u32, handler: Handler) =>
            if let Some(voice) = free_voice(cx, id) {
                voice.on_finish = Some(handler);
            };
        #[partly_ignored(NO_ENDING, if free_voice(cx, id).is_some_and(|it| it.length.is_none()))]
        static getDuration(id: u32) =>
            free_voice(cx, id).and_then(|voice| voice.length).unwrap_or(UNKNOWN as f32);
        static getCurrentTime(id: u32) => free_voice(cx, id).map_or(0.0, |voice| voice.time());
        #[ignored("a sound always plays from its start")]
        static setCurrentTime(_id: u32, _seconds: f32) => false;
        static getMaxAudioInstance() => MAX_VOICES;
    }
};

const EXPERIMENTAL_STOCK: Class = class! { "ccexp.AudioEngine" in [Cocos3], |cx, this: Singleton| {
    #[partly_ignored(NO_ENDING, if may_have_ended(cx, Free, None))]
    static getPlayingAudioCount() => cx.engine().sound.voices(Free).count();
}};

const PROFILE: Class = class! { "ccexp.AudioProfile" in [Quick3, Cocos3], |cx, this: Stateless| {
    static new() => {
        let profile = cx.engine().create("ccexp.AudioProfile", Stateless)?;
        cx.give_to_lua(profile)
    };
}};

const NO_ENDING: &str = "a sound whose length cannot be read plays until it is stopped";

/// Whether one voice of a channel, or any of them, could have ended without our knowing.
fn may_have_ended(cx: &mut Cx, channel: Channel, only: Option<u32>) -> bool {
    let mut voices = cx.engine().sound.voices(channel).filter(|voice| voice.length.is_none());
    voices.any(|it| only.is_none_or(|id| it.id == id) && !it.paused && !it.options.looping)
}

fn free_voice<'a>(cx: &'a mut Cx, id: u32) -> Option<&'a mut Voice> {
    cx.engine().sound.voices(Free).find(|voice| voice.id == id)
}

/// Stops one voice of a channel, or all of them.
fn stop(cx: &mut Cx, channel: Channel, only: Option<u32>) {
    cx.engine().sound.stop(channel, |voice| only.is_none_or(|id| voice.id == id));
}

fn stop_file(cx: &mut Cx, channel: Channel, name: &str) {
    if let Some(file) = cx.engine().find_file(name) {
        cx.engine().sound.stop(channel, |voice| voice.path == file.path);
    }
}

/// Pauses or resumes one voice of a channel, or all of them.
fn set_paused(cx: &mut Cx, channel: Channel, only: Option<u32>, paused: bool) {
    let voices = cx.engine().sound.voices(channel);
    for voice in voices.filter(|voice| only.is_none_or(|id| voice.id == id)) {
        voice.paused = paused;
    }
}

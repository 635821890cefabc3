//! What the page is told to play.

use engine::systems::sound::{SoundCommand, Speaker};
use lens::hints::Hints;
use project::{Dialect, File, Project};
use runtime::{Progress, Setup, World, files_of};

fn world(source: &str) -> World {
    let mut project =
        Project::snippet(File::new("main.lua", source.as_bytes().to_vec()), Dialect::Quick3);
    project.files.extend(["tune.mp3", "ding.wav"].map(|path| File::new(path, vec![0])));
    let mut world = World::new(&project, files_of(&project), &Setup::headless(&Hints));
    while world.run(1_000_000) == Progress::Working {}
    world
}

fn play(world: &mut World, frames: usize) {
    for _ in 0..frames {
        world.begin_frame(&[]);
        while world.run(1_000_000) == Progress::Working {}
    }
}

fn playing(id: u32, path: &str, looping: bool, volume: f32) -> SoundCommand {
    SoundCommand::Play { id, path: path.to_owned(), looping, volume, pitch: 1.0, pan: 0.0 }
}

const TUNE_AND_DING: &str = r#"
    audio.playMusic("tune.mp3")
    audio.setSoundsVolume(0.5)
    local ding = audio.playSound("ding.wav")
    require("framework.scheduler").performWithDelayGlobal(function()
        audio.pauseMusic()
        audio.stopSound(ding)
    end, 0.5)
"#;

#[test]
fn each_change_is_told_once() {
    let (mut world, mut speaker) = (world(TUNE_AND_DING), Speaker::default());
    let started = [playing(1, "tune.mp3", true, 1.0), playing(2, "ding.wav", false, 0.5)];
    assert_eq!(speaker.follow(&world.host().engine), started);
    play(&mut world, 1);
    assert_eq!(speaker.follow(&world.host().engine), []);
    play(&mut world, 40);
    let changes = [SoundCommand::Stop { id: 2 }, SoundCommand::Pause { id: 1 }];
    assert_eq!(speaker.follow(&world.host().engine), changes);
}

#[test]
fn playing_on_after_a_seek_brings_back_the_music_alone() {
    let mut world = world(TUNE_AND_DING);
    play(&mut world, 10);
    let commands = Speaker::default().follow(&world.host().engine);
    assert_eq!(commands, [playing(1, "tune.mp3", true, 1.0)]);
}

#[test]
fn a_flood_of_effects_keeps_the_newest_and_those_that_loop() {
    let world = world(
        r#"audio.playSound("tune.mp3", true) for _ = 1, 999 do audio.playSound("ding.wav") end"#,
    );
    let commands = Speaker::default().follow(&world.host().engine);
    assert_eq!(commands.len(), 32);
    assert_eq!(commands[0], playing(1, "tune.mp3", true, 1.0));
    assert_eq!(commands[31], playing(1000, "ding.wav", false, 1.0));
}

//! Any armature's file is refused, or has its bones after their parents and a key in every track.

#![no_main]

use formats::armature::ArmatureFile;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: &[u8]| {
    for name in ["a.json", "a.xml", "a.csb"] {
        let Ok(file) = ArmatureFile::parse(name, input) else { continue };
        for bones in file.skeletons.iter().map(|skeleton| &skeleton.bones) {
            for (index, bone) in bones.iter().enumerate().filter(|(_, it)| !it.parent.is_empty()) {
                assert!(bones[..index].iter().any(|earlier| earlier.name == bone.parent));
            }
        }
        let movements = file.animations.iter().flat_map(|animation| &animation.movements);
        assert!(movements.flat_map(|it| it.tracks.values()).all(|track| !track.keys.is_empty()));
    }
});

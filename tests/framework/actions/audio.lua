-- run: --dialect quick3
-- run: --dialect quick2
audio.playMusic("absent.mp3") -- warns: cannot load the sound "absent.mp3"
audio.setMusicVolume(3)
print(audio.isMusicPlaying(), audio.getMusicVolume()) -- prints: false 1

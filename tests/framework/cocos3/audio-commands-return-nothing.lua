-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
print(select("#", AudioEngine.setMusicVolume(1)), select("#", AudioEngine.stopMusic())) -- prints: 0 0
print(AudioEngine.isMusicPlaying()) -- prints: false

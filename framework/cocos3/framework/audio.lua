local audio = require("moonlens.audio")

audio.logPrefix_ = "[audio] "
audio.stopAllEffects = audio.stopAllSounds

return audio

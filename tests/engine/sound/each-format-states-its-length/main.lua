-- run: --dialect cocos3 --frames 1
-- These files have headers, and no sound.
local engine = ccexp.AudioEngine
local function length(file)
    return engine:getDuration(engine:play2d(file))
end

-- 125 frames of 1,152 samples, at 48 kHz
print(length("frames.mp3")) -- prints: 3
-- The last page counts 12,000 samples, at 8 kHz.
print(length("pages.ogg")) -- prints: 1.5
print(length("cut-off.ogg")) -- prints: -1
-- warns: plays until it is stopped

-- run: --dialect cocos3 --frames 1
-- These files have headers, and no sound. Each MP3's length is what FFmpeg decodes of it.
local engine = ccexp.AudioEngine
local function length(file)
    return engine:getDuration(engine:play2d(file))
end

-- 125 frames of 1,152 samples, at 48 kHz
print(length("frames.mp3")) -- prints: 3
-- 25 such frames, with stray bytes after them
print(length("stray-bytes.mp3")) -- prints: 0.60000002384186
-- The same, after a tag that holds what look like five more
print(length("tagged.mp3")) -- prints: 0.60000002384186
-- The same, of which the encoder says that it added 576 samples at the start and 624 at the end
print(length("padded.mp3")) -- prints: 0.57499998807907
-- Another format, which holds what look like frames
print(length("other.m4a")) -- prints: -1
-- warns: plays until it is stopped
-- The last page counts 12,000 samples, at 8 kHz.
print(length("pages.ogg")) -- prints: 1.5
print(length("cut-off.ogg")) -- prints: -1

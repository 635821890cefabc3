-- What `display` does with the engine's caches in every dialect.

local ignored = require("moonlens.ignored")

local textures = cc.Director:getInstance():getTextureCache()
local frames = cc.SpriteFrameCache:getInstance()
local animations = cc.AnimationCache:getInstance()

---By image. Kept for programs that read it back.
---@type table<string, integer>
display.TEXTURES_PIXEL_FORMAT = {}

local warnOfFormat =
    ignored.wholly("display.setTexturePixelFormat", "images are always drawn in full colour")

---@param image string
---@param format integer
function display.setTexturePixelFormat(image, format)
    warnOfFormat()
    display.TEXTURES_PIXEL_FORMAT[image] = format
end

---Drops every frame and image that only the caches still hold.
function display.removeUnusedSpriteFrames()
    frames:removeUnusedSpriteFrames()
    textures:removeUnusedTextures()
end

---Keeps an animation alive under a name. One that nothing retains is freed after this frame.
---@param name string
---@param animation cc.Animation
function display.setAnimationCache(name, animation)
    animations:addAnimation(animation, name)
end

---@param name string
---@return cc.Animation?
function display.getAnimationCache(name)
    return animations:getAnimation(name)
end

---@param name string
function display.removeAnimationCache(name)
    animations:removeAnimation(name)
end

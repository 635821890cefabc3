-- Images, the frames that are cut from them, and animations made of frames. Each has a cache.

require("moonlens.displayCaches")

local textures = cc.Director:getInstance():getTextureCache()
local frames = cc.SpriteFrameCache:getInstance()

---@param file string
---@param onLoaded fun(texture: cc.Texture2D)? with this, the texture comes in a later frame
---@return cc.Texture2D?
function display.loadImage(file, onLoaded)
    if not onLoaded then
        return textures:addImage(file)
    end
    textures:addImageAsync(file, onLoaded)
end

---@param file string
---@return cc.Texture2D? texture nil unless it has been loaded
function display.getImage(file)
    return textures:getTextureForKey(cc.FileUtils:getInstance():fullPathForFilename(file))
end

---@param file string
function display.removeImage(file)
    textures:removeTextureForKey(file)
end

---Loads a sprite sheet, whose frames `display.newSprite("#name")` can then show.
---@param plist string
---@param image string
---@param onLoaded fun(plist: string, image: string)? with this, the frames come in a later frame
function display.loadSpriteFrames(plist, image, onLoaded)
    if not onLoaded then
        frames:addSpriteFrames(plist, image)
        return
    end
    textures:addImageAsync(image, function()
        frames:addSpriteFrames(plist, image)
        onLoaded(plist, image)
    end)
end

---@param plist string
---@param image string? is unloaded too
function display.removeSpriteFrames(plist, image)
    frames:removeSpriteFramesFromFile(plist)
    if image then
        display.removeImage(image)
    end
end

---@param name string
function display.removeSpriteFrame(name)
    frames:removeSpriteFrameByName(name)
end

---@param source string|cc.Texture2D a frame's name, with or without "#", or a texture
---@param ... any for a texture, the rectangle to cut from it
---@return cc.SpriteFrame
function display.newSpriteFrame(source, ...)
    if tolua.type(source) == "cc.Texture2D" then
        return cc.SpriteFrame:createWithTexture(source, ...)
    elseif type(source) ~= "string" then
        error("display.newSpriteFrame() - invalid parameters", 0)
    end
    local name = source:gsub("^#", "")
    return frames:getSpriteFrame(name)
        or error(string.format('display.newSpriteFrame() - invalid frame name "%s"', name), 0)
end

---The frames with consecutive numbers in their names.
---@param pattern string such as "walk%02d.png"
---@param first integer
---@param count integer
---@param isReversed boolean?
---@return cc.SpriteFrame[]
function display.newFrames(pattern, first, count, isReversed)
    local list = {}
    for index = 1, count do
        local name = pattern:format(first + (isReversed and count - index or index - 1))
        list[index] = frames:getSpriteFrame(name)
            or error("display.newFrames() - invalid frame name " .. name, 0)
    end
    return list
end

---The last argument is the seconds for each frame. Unlike quick's, it cannot be left out.
---
---    display.newAnimation(frames, seconds)
---    display.newAnimation(pattern, first, count [, isReversed], seconds)
---@param ... any
---@return cc.Animation
---@return cc.Sprite sprite that shows the first frame
function display.newAnimation(...)
    local arguments = { ... }
    local list, count = arguments[1], #arguments
    if count == 4 or count == 5 then
        list = display.newFrames(unpack(arguments, 1, count - 1))
    elseif count ~= 2 then
        error("display.newAnimation() - invalid parameters")
    end
    assert(#list > 0, "display.newAnimation() - invalid frames")
    local animation = cc.Animation:createWithSpriteFrames(list, arguments[count] or (1 / #list))
    return animation, cc.Sprite:createWithSpriteFrame(list[1])
end

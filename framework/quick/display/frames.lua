-- Images, the frames that are cut from them, and animations made of frames. Each has a cache.

require("moonlens.displayCaches")

local textures = cc.Director:getInstance():getTextureCache()
local frames = cc.SpriteFrameCache:getInstance()

---@param image string
---@param onLoaded fun(texture: cc.Ref) in quick 2, the text "addImageAsync" comes first
function display.addImageAsync(image, onLoaded)
    textures:addImageAsync(image, onLoaded)
end

---Loads an atlas, whose frames can then be used as "#name".
---@param plist string
---@param image string
---@param onLoaded fun(plist: string, image: string)? if given, the atlas loads in a later frame
function display.addSpriteFrames(plist, image, onLoaded)
    if type(onLoaded) ~= "function" then
        frames:addSpriteFrames(plist, image)
        return
    end

    textures:addImageAsync(image, function()
        local texture = textures:getTextureForKey(image)
        assert(texture, string.format("The texture %s, %s is unavailable.", plist, image))
        frames:addSpriteFrames(plist, texture)
        onLoaded(plist, image)
    end)
end

---@param plist string
---@param image string?
function display.removeSpriteFramesWithFile(plist, image)
    frames:removeSpriteFramesFromFile(plist)
    if image then
        display.removeSpriteFrameByImageName(image)
    end
end

---@param image string
function display.removeSpriteFrameByImageName(image)
    frames:removeSpriteFrameByName(image)
    textures:removeTextureForKey(image)
end

---A frame from a loaded atlas.
---@param name string without "#"
---@return cc.Ref?
function display.newSpriteFrame(name)
    local frame = frames:getSpriteFrame(name)
    if not frame then
        printError("display.newSpriteFrame() - invalid frameName %s", tostring(name))
    end
    return frame
end

---A run of numbered frames: `display.newFrames("walk%02d.png", 1, 8)`.
---@param pattern string
---@param first integer
---@param count integer
---@param reversed boolean?
---@return cc.Ref[]? frames nil if any is missing
function display.newFrames(pattern, first, count, reversed)
    local list = {}
    for position = 1, count do
        local name = string.format(pattern, first + (reversed and count - position or position - 1))
        list[position] = frames:getSpriteFrame(name)
        if not list[position] then
            printError("display.newFrames() - invalid frame, name %s", name)
            return nil
        end
    end
    return list
end

---@param list cc.Ref[] sprite frames
---@param secondsEach number? by default the whole animation takes one second
---@return cc.Ref
function display.newAnimation(list, secondsEach)
    return cc.Animation:createWithSpriteFrames(list, secondsEach or (1 / #list))
end

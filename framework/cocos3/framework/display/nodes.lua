---@return cc.Node
function display.newNode()
    return cc.Node:create()
end

---A layer that is empty, coloured or graded, by what it is given:
---
---    display.newLayer()
---    display.newLayer(color [, size])
---    display.newLayer(color, width, height)
---    display.newLayer(startColor, endColor [, direction])
---@param color table?
---@param second any
---@param third any
---@return cc.Layer
function display.newLayer(color, second, third)
    if color == nil then
        return cc.Layer:create()
    end

    color = cc.convertColor(color, "4b")
    if second == nil then
        return cc.LayerColor:create(color)
    elseif type(second) == "table" and second.r then
        return cc.LayerGradient:create(color, cc.convertColor(second, "4b"), third or cc.p(0, -1))
    elseif third then
        return cc.LayerColor:create(color, second, third)
    end
    -- The misspelling is the original's.
    assert(type(second) == "table" and second.width, "display.newLayer() - invalid paramerter 2")
    return cc.LayerColor:create(color, second.width, second.height)
end

---@class display.SpriteOptions
---@field scale9 boolean? makes a `ccui.Scale9Sprite`
---@field capInsets cc.Rect? its middle slice; giving one implies `scale9`
---@field rect cc.Rect? the part of the file that it shows
---@field size cc.Size?

local WHOLE = cc.rect(0, 0, 0, 0)

---@param source any
---@param options display.SpriteOptions
---@return cc.Sprite
local function createSprite(source, options)
    local isSliced = options.scale9 or options.capInsets
    local Sprite = isSliced and ccui.Scale9Sprite or cc.Sprite
    local insets = isSliced and { options.capInsets or WHOLE } or {}

    local kind = tolua.type(source)
    if not source then
        return Sprite:create()
    elseif kind == "cc.SpriteFrame" then
        return Sprite:createWithSpriteFrame(source, unpack(insets))
    elseif kind == "cc.Texture2D" then
        return Sprite:createWithTexture(source)
    elseif kind ~= "string" then
        error(string.format('display.newSprite() - invalid source type "%s"', kind), 0)
    elseif source:sub(1, 1) == "#" then
        return Sprite:createWithSpriteFrameName(source:sub(2), unpack(insets))
    elseif isSliced then
        return Sprite:create(source, options.rect or WHOLE, insets[1])
    end
    return Sprite:create(source)
end

---@param source string|cc.SpriteFrame|cc.Texture2D|nil a file, or "#" and the name of a frame
---@param x number|table|nil a point here is ignored: use `move` for that
---@param y number?
---@param options display.SpriteOptions?
---@return cc.Sprite
function display.newSprite(source, x, y, options)
    if type(x) == "table" and not x.x then
        options, x = x, nil
    end
    options = options or {}

    local sprite = createSprite(source, options)
    if x and y then
        sprite:setPosition(x, y)
    end
    if options.size then
        sprite:setContentSize(options.size)
    end
    return sprite
end

---A file name, "#" and a frame's name, a sprite frame, or a texture.
---@alias ImageSource string|cc.Ref

-- 3.x moved this class from `cc` to `ccui`.
local Scale9Sprite = cc.Scale9Sprite or ccui.Scale9Sprite

---@param Class table `cc.Sprite`, or another class with the same constructors
---@param name string a file name, or "#" and a frame's name
---@param insets cc.Rect?
---@return cc.Sprite?
local function createByName(Class, name, insets)
    local frameName = name:match("^#(.*)")
    if not frameName then
        if insets then
            return Class:create(insets, name)
        end
        return Class:create(name)
    end

    local frame = display.newSpriteFrame(frameName)
    if frame and insets then
        return Class:createWithSpriteFrame(frame, insets)
    end
    return frame and Class:createWithSpriteFrame(frame)
end

---@param Class table
---@param source ImageSource?
---@param insets cc.Rect?
---@return cc.Sprite?
local function create(Class, source, insets)
    local kind = tolua.type(source):gsub("^CC", "cc.")
    if kind == "string" then
        return createByName(Class, source --[[@as string]], insets)
    elseif kind == "cc.SpriteFrame" then
        return Class:createWithSpriteFrame(source)
    elseif kind == "cc.Texture2D" then
        return Class:createWithTexture(source)
    elseif source then
        printError("display.newSprite() - invalid filename value type")
    end
    return Class:create()
end

---A sprite anchored at its centre. If it cannot be made, the result is an empty sprite.
---@param source ImageSource?
---@param x number?
---@param y number?
---@param options { class: table?, size: cc.Size?, capInsets: cc.Rect? }?
---@return cc.Sprite
function display.newSprite(source, x, y, options)
    options = options or {}
    local Class = options.class or cc.Sprite

    local sprite = create(Class, source, options.capInsets)
    if not sprite then
        printError("display.newSprite() - create sprite failure, filename %s", tostring(source))
        return Class:create()
    end

    if x and y then
        sprite:setPosition(x, y)
    end
    if options.size then
        sprite:setContentSize(options.size)
    end
    return sprite
end

---A sprite that can take any size: its middle stretches and its corners do not.
---@param source ImageSource?
---@param x number?
---@param y number?
---@param size cc.Size?
---@param middle cc.Rect? the part that stretches; the middle third by default
---@return cc.Sprite
function display.newScale9Sprite(source, x, y, size, middle)
    return display.newSprite(
        source,
        x,
        y,
        { class = Scale9Sprite, size = size, capInsets = middle }
    )
end

---A sprite that repeats an image over `area`, or over the screen.
---@param file string
---@param area cc.Rect?
---@return cc.Sprite?
function display.newTilesSprite(file, area)
    local sprite = cc.Sprite:create(file, area or cc.rect(0, 0, display.width, display.height))
    if not sprite then
        printError("display.newTilesSprite() - create sprite failure, filename %s", tostring(file))
        return nil
    end
    sprite:getTexture():setTexParameters(gl.LINEAR, gl.LINEAR, gl.REPEAT, gl.REPEAT)
    return sprite:align(display.LEFT_BOTTOM, 0, 0)
end

---A parent for sprites that all come from one image.
---@param image string
---@param capacity integer?
---@return cc.Node
function display.newBatchNode(image, capacity)
    return cc.SpriteBatchNode:create(image, capacity or 100)
end

---Covers `size`, or the screen, with copies of one sprite.
---@param source ImageSource
---@param image string the image that `source` comes from
---@param size cc.Size?
---@param overlapX number?
---@param overlapY number?
---@return cc.Node batch
---@return number width as in quick, of all the rows laid end to end
---@return number height
function display.newTiledBatchNode(source, image, size, overlapX, overlapY)
    size = size or display.size
    local tile = display.newSprite(source):getContentSize()
    local stepX, stepY = tile.width - (overlapX or 0), tile.height - (overlapY or 0)
    local columns, rows = math.ceil(size.width / stepX), math.ceil(size.height / stepY)

    local batch = display.newBatchNode(image, columns * rows)
    for row = 0, rows - 1 do
        for column = 0, columns - 1 do
            batch:addChild(
                display.newSprite(source):align(display.LEFT_BOTTOM, column * stepX, row * stepY)
            )
        end
    end

    local width, height = columns * rows * stepX, rows * stepY
    batch:setContentSize(cc.size(width, height))
    return batch, width, height
end

---@param image string|cc.Sprite
---@param kind integer `display.PROGRESS_TIMER_BAR` or `display.PROGRESS_TIMER_RADIAL`
---@return cc.Node
function display.newProgressTimer(image, kind)
    local timer =
        cc.ProgressTimer:create(type(image) == "string" and display.newSprite(image) or image)
    timer:setType(kind)
    return timer
end

-- A game is designed for one size, and shown in a window of another. CONFIG_SCREEN_AUTOSCALE says
-- which side keeps its designed length; the other side follows the window's shape. In Moonlens the
-- window takes the designed size, so the two agree unless the project asks for something else.

local quickWindow = require("moonlens.design").quickWindow

local screen = {}

local DEFAULT_WINDOW = { width = 960, height = 640 }

---@param name string
---@return any
local function setting(name)
    return rawget(_G, "CONFIG_SCREEN_" .. name)
end

---@return cc.Size? size nil unless both sides are configured
local function designedSize()
    local width, height = setting("WIDTH"), setting("HEIGHT")
    return width and height and { width = width, height = height }
end

---@param mode string
---@param design cc.Size
---@param window cc.Size
---@return number width of the scene
---@return number height
---@return number scale window pixels to one unit of the scene
local function fit(mode, design, window)
    if mode == "NONE" or mode == "FILL_ALL" then
        return window.width, window.height, 1
    end

    local choose, scaleX, scaleY = setting("AUTOSCALE_CALLBACK"), nil, nil
    if type(choose) == "function" then
        scaleX, scaleY = choose(window.width, window.height, "unknown")
    end
    if not (scaleX and scaleY) then
        scaleX, scaleY = window.width / design.width, window.height / design.height
    end

    if mode == "FIXED_WIDTH" then
        return design.width, window.height / scaleX, scaleX
    elseif mode == "FIXED_HEIGHT" then
        return window.width / scaleY, design.height, scaleY
    end
    printError('display - invalid CONFIG_SCREEN_AUTOSCALE "%s"', mode)
    return design.width, design.height, 1
end

---@param scene cc.Size
---@param window cc.Size
local function publishMeasurements(scene, window)
    local width, height = scene.width, scene.height
    display.size, display.width, display.height = { width = width, height = height }, width, height
    display.cx, display.cy = width / 2, height / 2
    display.left, display.right, display.bottom, display.top = 0, width, 0, height

    -- The edges as seen from the centre
    display.c_left, display.c_right = -width / 2, width / 2
    display.c_bottom, display.c_top = -height / 2, height / 2

    display.sizeInPixels = window
    display.widthInPixels, display.heightInPixels = window.width, window.height
    display.screenScale = 2
end

---Sizes the stage from the CONFIG_SCREEN_ globals, and writes the outcome back into them.
function screen.configure()
    local window = assert(quickWindow(DEFAULT_WINDOW))
    local usualMode = window.width > window.height and "FIXED_HEIGHT" or "FIXED_WIDTH"
    local mode = setting("AUTOSCALE") or usualMode
    local width, height, scale
    if type(mode) == "function" then
        -- quick 2.2.1 lets a function set the scene's size itself.
        mode(window.width, window.height)
        local size = designedSize() or window
        width, height, scale = size.width, size.height, 1
    else
        mode = string.upper(mode)
        width, height, scale = fit(mode, designedSize() or window, window)
    end

    local director = cc.Director:getInstance()
    local view = director:getOpenGLView()
    view:setFrameSize(window.width, window.height)
    view:setDesignResolutionSize(width, height, cc.ResolutionPolicy.NO_BORDER)

    -- The project's settings can overrule the program, so ask what came of it.
    local scene = director:getWinSize()
    CONFIG_SCREEN_WIDTH, CONFIG_SCREEN_HEIGHT = scene.width, scene.height
    CONFIG_SCREEN_AUTOSCALE = mode
    display.contentScaleFactor = scale
    publishMeasurements(scene, view:getFrameSize())
end

return screen

-- A game is designed for one size, and shown in a window of another. A design resolution says how
-- the one is fitted into the other.

local director = cc.Director:getInstance()
local view = director:getOpenGLView()

---@class display.Resolution
---@field width number
---@field height number
---@field autoscale "FIXED_WIDTH"|"FIXED_HEIGHT"|"EXACT_FIT"|"NO_BORDER"|"SHOW_ALL"|"FILL_ALL"
---@field callback (fun(window: cc.Size): table?)? returns fields to use instead in this window

local function publishMeasurements()
    local size = director:getWinSize()
    local width, height = size.width, size.height
    display.size, display.width, display.height = size, width, height
    display.sizeInPixels = view:getFrameSize()
    display.contentScaleFactor = director:getContentScaleFactor()

    local cx, cy = width / 2, height / 2
    display.left, display.cx, display.right = 0, cx, width
    display.bottom, display.cy, display.top = 0, cy, height

    -- The edges as seen from the centre
    display.c_left, display.c_right, display.c_bottom, display.c_top = -cx, cx, -cy, cy

    display.left_top = cc.p(0, height)
    display.top_center = cc.p(cx, height)
    display.right_top = cc.p(width, height)
    display.left_center = cc.p(0, cy)
    display.center = cc.p(cx, cy)
    display.right_center = cc.p(width, cy)
    display.left_bottom = cc.p(0, 0)
    display.top_bottom = cc.p(cx, 0) -- the original's name for the middle of the bottom edge
    display.right_bottom = cc.p(width, 0)
end

---@param design display.Resolution
local function tidy(design)
    design.width, design.height = checknumber(design.width), checknumber(design.height)
    design.autoscale = string.upper(design.autoscale)
    if design.width <= 0 or design.height <= 0 then
        error(
            ("display - invalid design resolution size %d, %d"):format(design.width, design.height)
        )
    end
end

---@param design display.Resolution
---@param window cc.Size
local function fit(design, window)
    local mode, width, height = design.autoscale, design.width, design.height
    if mode == "FIXED_WIDTH" then
        mode, height = "NO_BORDER", window.height * width / window.width
    elseif mode == "FIXED_HEIGHT" then
        mode, width = "NO_BORDER", window.width * height / window.height
    elseif mode == "FILL_ALL" then
        mode, width, height = "NO_BORDER", window.width, window.height
    end

    if mode == "NO_BORDER" or mode == "EXACT_FIT" or mode == "SHOW_ALL" then
        view:setDesignResolutionSize(width, height, cc.ResolutionPolicy[mode])
    else
        printError('display - invalid r.autoscale "%s"', mode)
    end
end

---Fits a design into the window, and brings `display.width` and the rest up to date.
---@param design display.Resolution
function display.setAutoScale(design)
    if type(design) ~= "table" then
        return
    end
    local window = view:getFrameSize()
    tidy(design)
    if type(design.callback) == "function" then
        table.merge(design, design.callback(window) or {})
        tidy(design)
    end
    fit(design, window)
    publishMeasurements()
end

publishMeasurements()

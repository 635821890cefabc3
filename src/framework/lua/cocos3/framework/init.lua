-- Acts on the switches that a project has set as globals in its config.lua.

if type(DEBUG) ~= "number" then
    DEBUG = 0
end

local design = CC_DESIGN_RESOLUTION
if type(design) == "table" then
    -- The window takes the designed size, unless the project's settings give it another.
    local view = cc.Director:getInstance():getOpenGLView()
    view:setFrameSize(design.width or display.width, design.height or display.height)
    display.setAutoScale(design)
end

if CC_DISABLE_GLOBAL then
    cc.disable_global()
end

-- Acts on the switches that a project has set as globals in its config.lua.

if type(DEBUG) ~= "number" then
    DEBUG = 0
end

local window = require("moonlens.design").stockWindow()
if window then
    -- The window takes the designed size, unless the project's settings give it another.
    cc.Director:getInstance():getOpenGLView():setFrameSize(window.width, window.height)
    display.setAutoScale(assert(CC_DESIGN_RESOLUTION))
end

if CC_DISABLE_GLOBAL then
    cc.disable_global()
end

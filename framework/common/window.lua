-- The real player opens a window before any script runs. Ours takes the designed size, just before
-- a project's own `display` module measures it.

local design = require("moonlens.design")

local size = design.stockWindow() or design.quickWindow()
if size then
    cc.Director:getInstance():getOpenGLView():setFrameSize(size.width, size.height)
end

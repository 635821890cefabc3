-- `display` knows the screen's measurements, and makes scenes, sprites and shapes. Labels and
-- menus come from `ui`.

---@class display
display = {}

require("framework.display.constants")
require("framework.display.screen").configure()
require("framework.display.scenes")
require("framework.display.align")
require("framework.display.nodes")
require("framework.display.sprites")
require("framework.display.frames")
require("framework.display.shapes")
require("framework.display.filtered")
require("framework.display.canvases")

display.addSpriteFramesWithFile = display.addSpriteFrames

return display

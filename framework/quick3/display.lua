-- `display` knows the screen's measurements, and makes scenes, sprites, labels and shapes.

---@class display
display = {}

require("framework.display.constants")
require("framework.display.screen").configure()
require("framework.display.scenes")
require("framework.display.align")
require("framework.display.nodes")
require("framework.display.sprites")
require("framework.display.frames")
require("framework.display.filtered")
require("framework.display.labels")
require("framework.display.shapes")

require("moonlens.unsupported")(display, "display", {
    "newPhysicsScene",
})

---@param handler fun(succeeded: boolean, path: string)
---@param name string
function display.captureScreen(handler, name)
    cc.utils:captureScreen(handler, name)
end

return display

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

---As `display.newScene`, with a physics world.
---@param name string?
---@return cc.Scene
function display.newPhysicsScene(name)
    local scene = cc.Scene:createWithPhysics():setNodeEventEnabled(true)
    scene.name = name or "<unknown-scene>"
    scene:setAutoCleanupEnabled()
    return scene
end

---@param handler fun(succeeded: boolean, path: string)
---@param name string
function display.captureScreen(handler, name)
    cc.utils:captureScreen(handler, name)
end

return display

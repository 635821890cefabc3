local scene = display.newScene()

local Dialog = class("Dialog", display.newNode)
function Dialog:onExit() end -- hint: node-events-off
Dialog.new():addTo(scene)
Dialog.new():addTo(scene)

local Toast = class("Toast", display.newNode)
function Toast:ctor()
    self:setNodeEventEnabled(true)
end
function Toast:onEnter() end
function Toast:fade() end
local toast = Toast.new():addTo(scene)
scene:performWithDelay(function()
    toast:removeFromParent()
    toast:fade() -- hint: freed-node
end, 0.1)
-- error: attempt to call method 'fade'

local stray = display.newNode()
scene:performWithDelay(function()
    scene:addChild(stray) -- hint: freed-node
end, 0.1)
-- error: must be non-nil

local function spin()
    toast:setRotation(90)
end
require("framework.scheduler").scheduleGlobal(spin, 0.25) -- hint: timer-outlives-node
-- error: invalid 'cobj'

local icon = cc.ui.UIImage.new("coin.png")
icon:clone()
icon:setSpriteFrame(display.newSprite("star.png"):getSpriteFrame())
icon:clone() -- hint: clone-replays-arguments

local caption = cc.ui.UILabel.new({ text = "first" })
caption:setString("second")
caption:clone():addTo(scene):setString(caption:getString())

display.replaceScene(scene)

local Torch = class("Torch", function()
    return display.newSprite("star.png")
end)

function Torch:ctor()
    self:center()
    self:onEnter()
end

function Torch:onEnter()
    print("lit")
end

function Torch:onExit()
    print("out")
end

local scene = display.newScene()
local torch = Torch.new():addTo(scene)

scene:performWithDelay(function()
    torch:onExit()
    torch:removeFromParent()
end, 0.5)

return scene

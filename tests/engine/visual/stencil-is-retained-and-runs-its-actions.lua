-- prints: 100 true
local scene = cc.Scene:create()
local stencil = cc.Sprite:create("star.png")
local clip = cc.ClippingNode:create(stencil)
assert(clip:getAlphaThreshold() == 1 and not clip:isInverted() and stencil:getParent() == nil)
scene:addChild(clip)

stencil:runAction(
    cc.Sequence:create(
        cc.MoveBy:create(0.1, cc.p(100, 0)),
        cc.CallFunc:create(function()
            print(stencil:getPositionX() .. " " .. tostring(stencil:isRunning()))
        end)
    )
)
return scene

-- run: --dialect cocos3 --frames 3
-- Confirmed on cocos2d-x 3.17.2.
local function stencil(name)
    local node = cc.Node:create()
    node:registerScriptHandler(function(event)
        print(name, event)
    end)
    return node
end
local scene, clip = cc.Scene:create(), cc.ClippingNode:create()
scene:addChild(clip)
scene:runAction(cc.CallFunc:create(function()
    clip:setStencil(stencil("plain"))
    -- prints: plain enter
    -- prints: plain enterTransitionFinish

    -- The event also reaches the stencil of a stencil.
    clip:setStencil(cc.ClippingNode:create(stencil("inner")))
    -- prints: plain exitTransitionStart
    -- prints: plain exit
    -- prints: inner enter
    -- prints: inner enterTransitionFinish
end))
return scene

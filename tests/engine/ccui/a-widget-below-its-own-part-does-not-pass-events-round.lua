-- run: --dialect cocos3 --frames 3
-- The original overflows its stack on each of these.
local button = ccui.Button:create("button.png")
button:getRendererNormal():addChild(button)
button:cleanup()

local inner, label = ccui.Button:create("button.png"), cc.Label:create()
inner:setTitleLabel(label)
label:addChild(inner)
local outer = ccui.Button:create("button.png")
outer:setTitleLabel(label)

-- The cycle can run through a stencil too.
local host = ccui.Button:create("button.png")
host:getRendererNormal():addChild(cc.ClippingNode:create(host))
outer:addChild(host)

local scene = cc.Scene:create()
scene:addChild(outer)
outer:setVisible(false)
scene:runAction(cc.CallFunc:create(function()
    print(label:isRunning()) -- prints: true
    outer:removeFromParent()
    print(label:isRunning()) -- prints: false
end))
return scene

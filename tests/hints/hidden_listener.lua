-- run: --dialect cocos3 --tap 50,50@5 --tap 50,50@15
local scene, button = cc.Scene:create(), ccui.Layout:create()
button:setContentSize(cc.size(100, 100))
button:setTouchEnabled(true)
scene:addChild(button)

local function cover(onBegan)
    local layer, listener = cc.Layer:create(), cc.EventListenerTouchOneByOne:create()
    listener:setSwallowTouches(true)
    listener:registerScriptHandler(onBegan, cc.Handler.EVENT_TOUCH_BEGAN)
    scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, layer)
    scene:addChild(layer)
    return layer
end

local function block() -- hint: hidden-node-takes-touch
    return true
end
cover(block):setVisible(false)

-- This one was in view when it took the first touch, and lets the second pass.
local splash
splash = cover(function()
    local wasShown = splash:isVisible()
    splash:setVisible(false)
    return wasShown
end)
cc.Director:getInstance():runWithScene(scene)

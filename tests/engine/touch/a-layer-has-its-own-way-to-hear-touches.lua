-- run: --frames 4 --tap 30,40@2
local layer = cc.Layer:create()
layer:setTouchEnabled(true)
layer:addNodeEventListener(cc.NODE_TOUCH_EVENT, error)
layer:registerScriptTouchHandler(function(name, x, y)
    print(name, x, y)
    return true
end)
cc.Director:getInstance():runWithScene(cc.Scene:create():addChild(layer))
-- prints: began 30 40
-- prints: ended 30 40

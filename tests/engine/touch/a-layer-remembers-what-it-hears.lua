-- run: --dialect cocos3 --frames 10 --tap 100,100@2 --key escape@4 --key escape@7
-- Confirmed on cocos2d-x 3.17.2.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
local layer = cc.Layer:create()
scene:addChild(layer)
layer:registerScriptTouchHandler(print)
layer:setTouchEnabled(true)
layer:setTouchMode(cc.TOUCHES_ONE_BY_ONE)
layer:setSwallowsTouches(false)
print(layer:isTouchEnabled(), layer:getTouchMode(), layer:isSwallowsTouches()) -- prints: true 1 false
layer:unregisterScriptTouchHandler()

layer:setKeyboardEnabled(true)
print(layer:isKeyboardEnabled()) -- prints: true
layer:registerScriptKeypadHandler(function(name)
    print(name) -- prints: backClicked
    layer:unregisterScriptKeypadHandler()
end)

-- run: --dialect quick3 --frames 4 --tap 55,40@2
local scene, slider =
    cc.Scene:create(), cc.ControlSlider:create("button.png", "button.png", "ball.png")
slider:setMaximumValue(180)
slider:setPosition(100, 40)
scene:addChild(slider)
local listener = cc.EventListenerTouchOneByOne:create()
listener:registerScriptHandler(function(touch, event)
    print(slider:onTouchBegan(touch, event), slider:isSelected()) -- prints: true true
    slider:onTouchMoved(touch, event)
    slider:onTouchCancelled(touch, event)
    print(slider:isSelected(), slider:getValue()) -- prints: true 45
    slider:onTouchEnded(touch, event)
    print(slider:isSelected()) -- prints: false
    return true
end, cc.Handler.EVENT_TOUCH_BEGAN)
listener:setSwallowTouches(true)
scene:getEventDispatcher():addEventListenerWithFixedPriority(listener, -1)
return scene

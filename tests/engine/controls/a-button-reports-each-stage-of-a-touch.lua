-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 34 --tap 200,200@2 --drag 200,200,200,300@8 --tap 200,200@30
local scene, button =
    cc.Scene:create(), cc.ControlButton:create(ccui.Scale9Sprite:create("button.png"))
button:setPosition(200, 200)
button:setScaleRatio(1.5)
print(button:getScaleRatio(), button:getZoomOnTouchDown(), button:hasVisibleParents())
scene:addChild(button)
button:registerControlEventHandler(function(sender, event)
    local scale = string.format("%.2f", sender:getScale())
    print(event, sender:getState(), sender:isPushed(), sender:isHighlighted(), scale)
    if event == cc.CONTROL_EVENTTYPE_TOUCH_UP_OUTSIDE then
        sender:setZoomOnTouchDown(false)
        sender:setEnabled(false)
    end
end, 255)
return scene
-- prints: 1.5 true true
-- prints: 1 2 true true 1.00
-- prints: 32 1 false false 1.00
-- prints: 1 2 true true 1.00
-- prints: 2 2 true true 1.00
-- prints: 2 2 true true 1.17
-- prints: 2 2 true true 1.33
-- prints: 2 2 true true 1.50
-- prints: 16 1 true false 1.50
-- prints: 4 1 true false 1.50
-- prints: 4 1 true false 1.33
-- prints: 4 1 true false 1.17
-- prints: 4 1 true false 1.00
-- prints: 4 1 true false 1.00
-- prints: 64 1 false false 1.00

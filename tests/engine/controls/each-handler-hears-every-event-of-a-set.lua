-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 4 --tap 30,40@2
local scene, control = cc.Scene:create(), cc.Control:create()
scene:addChild(control)
for _, event in ipairs({ 1, 4 }) do
    control:registerControlEventHandler(function(_, events)
        print(event, events)
    end, event)
end
control:sendActionsForControlEvents(5)
control:unregisterControlEventHandler(1)
control:sendActionsForControlEvents(1)
control:setSelected(true)
control:setHighlighted(true)
print(
    control:isSelected(),
    control:isHighlighted(),
    control:getState(),
    control:getContentSize().width
)

-- A control can also place a script's own touches.
local slider = cc.ControlSlider:create("button.png", "button.png", "ball.png")
local switch = cc.ControlSwitch:new()
slider:setMaximumValue(180)
slider:setPosition(100, 40)
control:addChild(slider)
local listener = cc.EventListenerTouchOneByOne:create()
listener:registerScriptHandler(function(touch)
    local function x(point)
        return math.floor(point.x + 0.5)
    end
    print(x(slider:getTouchLocation(touch)), x(slider:locationFromTouch(touch)))
    print(slider:isTouchInside(touch), x(switch:locationFromTouch(touch)))
    return true
end, cc.Handler.EVENT_TOUCH_BEGAN)
listener:setSwallowTouches(true)
switch:retain()
scene:getEventDispatcher():addEventListenerWithFixedPriority(listener, -1)
return scene
-- prints: 1 5
-- prints: 4 5
-- prints: 1 5
-- prints: 4 5
-- prints: true true 1 960
-- prints: 20 20
-- prints: true 30

-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --tap 100,100@3 --tap 445,100@6
-- prints: selected true
-- prints: 75
local scene = display.newScene()
local box = ccui.CheckBox:create("panel.png", "star.png"):move(100, 100):addTo(scene)
box:onEvent(function(event)
    print(event.name, box:isSelected())
end)

local slider = ccui.Slider:create("button.png", "ball.png"):move(400, 100):addTo(scene)
slider:addEventListener(function(_, event)
    if event == ccui.SliderEventType.slideBallUp then
        print(slider:getPercent())
    end
end)
assert(ccui.LoadingBar:create("button.png"):setPercent(140):getPercent() == 100)
return scene

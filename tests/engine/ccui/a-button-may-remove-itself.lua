-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --tap 0,0@3
-- prints: clicked
local scene = display.newScene()
local button = ccui.Button:create("button.png"):addTo(scene)
button:addTouchEventListener(function(_, event)
    if event == ccui.TouchEventType.ended then
        button:removeFromParent()
    end
end)
button:addClickEventListener(function(sender)
    print(sender:getParent() or "clicked")
end)
return scene

-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --tap 100,100@3 --drag 100,100,600,100@10 --tap 300,100@30
-- prints: 0 2 click 0 3
-- shows: Go
local scene, heard = display.newScene(), {}
local button = ccui.Button:create("button.png"):move(100, 100):addTo(scene)
button:setTitleText("Go")
button:addTouchEventListener(function(_, event)
    if event ~= ccui.TouchEventType.moved then
        table.insert(heard, event)
    end
end)
button:addClickEventListener(function(sender)
    assert(sender == button and math.round(sender:getTouchEndPosition().x) == 100)
    table.insert(heard, "click")
end)
performWithDelay(scene, function()
    print(table.concat(heard, " "))
end, 0.9)
return scene
